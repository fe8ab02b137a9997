"""Exalted's helper at the table: one turn from figures that a GM gives, with its working."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from kitgen.jobs.campaign import Campaign
from kitgen.jobs.request import Request, make_rulebook
from kitgen.rules.chase import Leg, follow_policy
from kitgen.rules.dice import Dice, GivenDice, read_faces, stream
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find, fold
from kitgen.rules.obstacle import SEVERITIES, Condition, DealtObstacle, Obstacle
from kitgen.rules.route_map import TerrainName
from kitgen.rules.values import EdgeName
from kitgen.systems.exalted.rules.chase import ExaltedChase
from kitgen.systems.exalted.rules.pools import FACES
from kitgen.systems.exalted.rules.report import Turn
from kitgen.systems.exalted.rules.state import SIDE_NAMES, WHO, Car, Choice
from kitgen.systems.exalted.rules.tables import NO_ROLL
from kitgen.systems.exalted.system import SYSTEM


class Side(NamedTuple):
    """Whatever is left out comes from the driver tables, or the dice."""

    vehicle: str
    manoeuvre: str | None = None
    pool: int | None = None
    edge: EdgeName = "normal"
    modifier: int = 0
    stunt: int = 0
    wounds: int = 0
    way: str | None = None
    passenger: bool = False
    skidded: bool = False
    rolls: str | None = None


class Moment(NamedTuple):
    """Where the chase stands. Whatever is left out is as at the start."""

    lead: int | None
    speed: int | None
    terrain: TerrainName
    obstacle: str | None


def _obstacle(typed: str, known: Sequence[Obstacle]) -> DealtObstacle:
    """A card by its name, or a bare severity, which no vehicle's footnote halves."""
    if fold(typed) in SEVERITIES:
        bare = {"name": "Obstacle", "text": "Unnamed.", "severity": typed, "kind": "opposition", "number": 0}
        return DealtObstacle.model_validate(bare)
    cards = {card.name: card for card in known}
    return DealtObstacle(**dict(cards[find(typed, cards, "obstacle")]), number=0)


def one_turn(
    sides: tuple[Side, Side], moment: Moment, options: Sequence[str] | None, content: Iterable[Path], seed: str | None
) -> tuple[ExaltedChase, Turn]:
    campaign, (lead, speed, terrain, obstacle) = Campaign(Path(), content), moment
    library, random = campaign.library([SYSTEM.key]), Random() if seed is None else stream(seed, "round")
    book = make_rulebook(library, Request(SYSTEM.key, options=campaign.options(SYSTEM, options)))
    leg = Leg(None, terrain, _obstacle(obstacle, library.obstacles) if obstacle else None)
    rules, names = book.rules, [vehicle.name for vehicle in book.vehicles]
    if speed is not None and speed > rules.speed.most:
        raise UsageError(f"a Chase Speed of {speed} is off the track; use 0 to {rules.speed.most}")
    pursuer, quarry = (book.vehicle(find(side.vehicle, names, "vehicle")) for side in sides)
    edges = Condition(name="Edges", pursuer=sides[0].edge, quarry=sides[1].edge)
    chase = ExaltedChase(book, [pursuer], [quarry], rules.lead.start if lead is None else lead, edges)
    hunter, hunted = (_placed(car, side) for car, side in zip(chase.start.cars, sides, strict=True))
    state = chase.start._replace(
        pursuers=(hunter,), quarry=(hunted,), speed=chase.start.speed if speed is None else speed
    )
    usual = chase.choose(state, leg, Dice(random), follow_policy)
    first, second = (_choice(chase, at, sides[at], usual[at], leg) for at in (0, 1))
    given = [
        read_faces(side.rolls, FACES) if side.rolls else None
        for side, choice in zip(sides, (first, second), strict=True)
        if choice.manoeuvre
    ]
    return chase, chase.play_round(state, leg, (first, second), GivenDice(random, pools=given))[1]


def _placed(car: Car, side: Side) -> Car:
    most = car.machine.wrecked_at - 1
    if side.wounds > most:
        raise UsageError(f"the {car.machine.name} is a wreck at {side.wounds} wounds; use 0 to {most}")
    return car._replace(wounds=side.wounds, skidded=side.skidded)


def _choice(chase: ExaltedChase, at: int, side: Side, usual: Choice, leg: Leg) -> Choice:
    rules, lead = chase.rules, chase.start.lead
    hand, name = rules.hand(SIDE_NAMES[at]), usual.manoeuvre
    if side.stunt > rules.dice.most_stunt:
        raise UsageError(f"no stunt is worth {side.stunt} dice; use 0 to {rules.dice.most_stunt}")
    if (side.way or side.passenger) and not leg.obstacle:
        raise UsageError("a way through and a passenger's job need an obstacle; name one with --obstacle")
    if side.manoeuvre is not None:
        name = _card(side.manoeuvre, list(hand), WHO[at])
    if name is None and side.rolls:
        raise UsageError(f"the {WHO[at]} is not rolling, but has dice; leave out the dice, or name a manoeuvre")
    if name and not hand[name].lead.holds(lead):
        raise UsageError(f"{name} needs a Lead of {hand[name].lead}, and the Lead is {lead}; pick another manoeuvre")
    careful = usual.careful if side.way is None else side.way == "careful"
    return Choice(name, side.pool or usual.pool, careful, side.stunt, side.passenger, side.modifier)


def _card(typed: str, hand: Sequence[str], who: str) -> str | None:
    name = NO_ROLL if fold(typed) == "none" else find(typed, (*hand, NO_ROLL), f"{who} manoeuvre")
    return None if name == NO_ROLL else name


def record(turn: Turn) -> dict[str, Any]:
    """A turn as plain data."""
    after = turn.after
    sides = {
        name: {
            "name": car.machine.name,
            "manoeuvre": choice.manoeuvre,
            "pool": len(check.faces),
            "danger": check.danger,
            "difficulty": check.difficulty or None,
            "rolls": list(check.faces),
            "successes": check.successes,
            "botch": check.botched,
            "wounds": car.wounds,
            "rattled": car.rattled,
            "skidded": car.skidded,
        }
        for name, car, choice, check in zip(SIDE_NAMES, after.cars, turn.choices, turn.checks, strict=True)
    }
    winner = "hold" if turn.winner is None else SIDE_NAMES[turn.winner]
    return sides | {
        "winner": winner,
        "lead": after.lead,
        "speed": after.speed,
        "ending": after.ending,
        "working": turn.working,
    }
