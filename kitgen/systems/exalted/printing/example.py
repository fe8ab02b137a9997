"""The booklet's worked example. Only the choices and the seed are written here: the rules do the rest."""

from typing import NamedTuple

from kitgen.rules.chase import Leg
from kitgen.rules.dice import Dice, stream
from kitgen.rules.obstacle import DealtObstacle
from kitgen.systems.exalted.rules import gunfire
from kitgen.systems.exalted.rules.chase import ExaltedChase, ExaltedRulebook
from kitgen.systems.exalted.rules.report import Turn
from kitgen.systems.exalted.rules.state import PREDATOR, PREY, Car, Choice, State
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle

SEED = "34"
ROADWORKS = DealtObstacle(name="Roadworks", text="Cones funnel three lanes into one.", severity="strong", number=1)
ATTACK, DAMAGE = 9, 4
INITIATIVE = {"the officer": 6, "the Prey’s driver": 5}


class Scene(NamedTuple):
    story: str
    leg: Leg
    cards: tuple[str, str]
    stunt: int = 0
    """The Predator's."""
    careful: bool = False
    """The Prey's way."""


SCENES = (
    Scene("The lights go on, two blocks from the bank.", Leg("street", number=1), ("Gun It", "Lure")),
    Scene(
        "Roadworks, a strong obstacle. The Predator goes through the cones and the Prey goes round them.",
        Leg("arterial", obstacle=ROADWORKS, number=2),
        ("Redline", "Scatter"),
        careful=True,
    ),
    Scene(
        "Up the ramp to the expressway. The Predator’s player describes sparks off the crash barrier: a stunt.",
        Leg("skyway", number=3),
        ("Cut Off", "Brake Check"),
        stunt=2,
    ),
)


class Example(NamedTuple):
    start: State
    turns: list[tuple[str, Turn]]
    order: list[tuple[str, int]]
    dodge: int
    shot: gunfire.Shot
    attack: int = ATTACK
    damage: int = DAMAGE


def worked_example(rulebook: ExaltedRulebook) -> Example:
    rules, dice = rulebook.rules, Dice(stream(SEED, "example"))
    pursuer, quarry = _vehicle(rulebook, "Police Car"), _vehicle(rulebook, "Four Door")
    chase = ExaltedChase(rulebook, [pursuer], [quarry], rules.lead.start)
    state, pool, turns = chase.start, rules.drivers.pool, []
    for story, leg, cards, stunt, careful in SCENES:
        hunter, hunted = (_card(chase, state, leg, side, cards[side]) for side in (PREDATOR, PREY))
        choices = Choice(hunter, pool, stunt=min(stunt, rules.dice.most_stunt)), Choice(hunted, pool, careful)
        state, turn = chase.play_round(state, leg, choices, dice)
        turns.append((story, turn))
        if state.ending:
            break
    target: Car = chase.start.quarry[0]
    order, dodge = gunfire.initiative(INITIATIVE, dice), gunfire.dodge_pool(pool, target)
    return Example(
        chase.start, turns, order, dodge, gunfire.shoot(ATTACK, DAMAGE, target, dodge, True, chase.scoring, dice)
    )


def _vehicle(rulebook: ExaltedRulebook, name: str) -> ExaltedVehicle:
    return next((vehicle for vehicle in rulebook.vehicles if vehicle.name == name), rulebook.vehicles[0])


def _card(chase: ExaltedChase, state: State, leg: Leg, side: int, wanted: str) -> str:
    """House rules may bar the card in the script. Then the driver's table stands in."""
    menu = chase.menus[chase.sheltered(leg)][side][state.lead]
    return wanted if wanted in menu.answers else menu.faces[0]
