"""The booklet's worked example: a script from the phrasebook, played through the real rules and told as it falls."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from kitgen.engine.decisions import GivenDice, OptionId, Orders
from kitgen.engine.protocols import Chase
from kitgen.pieces.insets import GapStrip, Rivals
from kitgen.rules.cast import ActorId, Leg, vehicle_ids
from kitgen.rules.kit import AnyKit, Rulebook
from kitgen.rules.obstacle import Condition, DealtObstacle, RoadName
from kitgen.rules.person import CastPerson
from kitgen.rules.vehicle import Vehicle
from kitgen.systems import system_of

SHORT_SENTENCE = 70
MOST_STOPS = 13
"""A strip shows only the part of a long track that the story needs."""


class Scripted(Struct, frozen=True):
    """One round. Whatever it does not choose, or the rules do not allow, is left to the simulated drivers."""

    heading: str
    attempt: str
    closer: str
    held: str
    farther: str
    """How it is told if the gap shrinks, stays or grows."""
    road: RoadName
    at_the_card: bool = False
    choices: dict[ActorId, dict[str, OptionId]] = {}
    if_chosen: dict[str, str] = {}
    """A sentence for an option, told only if the rules allow it."""
    rolls: dict[ActorId, int] = {}


class Script(Struct, frozen=True):
    seed: str
    vehicles: tuple[str, str]
    """The pursuer's and the quarry's. The first and the last stand in for any that the book lacks."""
    passenger: dict[str, Any]
    conditions: dict[str, str]
    card: dict[str, Any]
    stops: str
    """Every space of the gap, nearest first, with a blank between."""
    rounds: tuple[Scripted, ...]
    endings: dict[str, str]
    drivers: tuple[str, ...] = ()
    """If given, the working calls the vehicles by these names."""
    first_stop: int = 0
    options: tuple[str, ...] = ()
    """Those that it shows. The others add rules that have chapters of their own."""

    @property
    def obstacle(self) -> DealtObstacle:
        return DealtObstacle.model_validate(self.card)


class Told(NamedTuple):
    """One round. The `attempt` says only what was chosen, and the `outcome` is picked by what the rules made of it."""

    heading: str
    attempt: str
    outcome: str
    working: Sequence[str]
    strip: GapStrip


def example_vehicles(book: Rulebook[Any, Any], script: Script) -> list[Vehicle]:
    by_name = {vehicle.name: vehicle for vehicle in book.vehicles}
    return [by_name.get(script.vehicles[0], book.vehicles[0]), by_name.get(script.vehicles[1], book.vehicles[-1])]


def example_kit(book: Rulebook[Any, Any], script: Script) -> AnyKit:
    """Returns a kit with a cast and a night, and no map."""
    system = system_of(book)
    vehicles = example_vehicles(book, script)
    if script.drivers:
        vehicles = [each.model_copy(update={"name": name}) for each, name in zip(vehicles, script.drivers, strict=True)]
    people = []
    if book.rules.seats and not book.on_foot:
        people.append(CastPerson(**script.passenger, side="pursuer", vehicle=vehicle_ids(1, 0)[0]))
    rulebook = {field: getattr(book, field) for field in Rulebook.model_fields}
    rulebook["vehicles"] = tuple(vehicles)
    rulebook["options"] = tuple(option for option in book.options if option in script.options)
    return system.kit_model.model_construct(
        **rulebook,
        pursuers=(vehicles[0].name,),
        quarry=vehicles[1].name,
        people=tuple(people),
        start=system.starts(book.rules)[0],
        conditions=Condition.model_validate(script.conditions),
    )


def _orders(chase: Chase[Any], state: Any, leg: Leg, scripted: Scripted, random: Random) -> tuple[Orders, list[str]]:
    """Returns the round's orders, and the sentences for those that are the script's own."""
    orders = dict(chase.policy.orders(state, leg, random))
    sentences = []
    for decision in chase.rules.decisions(state, leg, orders):
        actor_id = decision.actor.id
        wanted = scripted.choices.get(actor_id, {})
        if decision.kind in wanted and wanted[decision.kind] in decision.options:
            orders[actor_id] = replace(orders[actor_id], **{decision.kind: wanted[decision.kind]})
            sentences.append(scripted.if_chosen.get(str(wanted[decision.kind]), ""))
    return orders, list(filter(None, sentences))


def _in_paragraphs(sentences: Sequence[str]) -> list[str]:
    """Returns the working with short sentences run on."""
    paragraphs: list[str] = []
    for sentence in sentences:
        if paragraphs and len(sentence) < SHORT_SENTENCE:
            paragraphs[-1] += f" {sentence}"
        else:
            paragraphs.append(sentence)
    return paragraphs


def worked_example(kit: AnyKit, script: Script, rivals: Rivals) -> dict[str, object]:
    """House rules may end it sooner than the script does, or not at all."""
    chase = system_of(kit).chase(kit, None)
    rules = chase.rules
    random = Random(script.seed)
    state = start = rules.opening(Leg(script.rounds[0].road, number=1))
    track = tuple(script.stops.split())
    rounds = []
    for number, scripted in enumerate(script.rounds, 1):
        leg = Leg(scripted.road, obstacle=script.obstacle if scripted.at_the_card else None, number=number)
        orders, sentences = _orders(chase, state, leg, scripted, random)
        given = {(actor_id, rules.roll_kinds[0]): [roll] for actor_id, roll in scripted.rolls.items()}
        before = rules.gap(state) + script.first_stop
        state, events = rules.resolve(state, leg, orders, GivenDice(random, given))
        after = min(rules.gap(state) + script.first_stop, len(track) - 1)
        outcome = scripted.held
        if after != before:
            outcome = scripted.closer if after < before else scripted.farther
        first = min(before, after, max(0, max(before, after) + 1 - MOST_STOPS))
        stops = track[first : max(first + MOST_STOPS, max(before, after) + 1)]
        told = Told(
            heading=scripted.heading,
            attempt=" ".join((scripted.attempt, *sentences)),
            outcome=script.endings.get(state.ending or "", outcome),
            working=_in_paragraphs(chase.wording.working(events)),
            strip=GapStrip(rivals, stops, before - first, after - first),
        )
        rounds.append(told)
        if state.ending:
            break
    passenger = kit.people[0] if kit.people else None
    return {"passenger": passenger, "start": start, "rounds": rounds, "ending": state.ending}
