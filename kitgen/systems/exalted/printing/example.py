"""The booklet's worked example. Only the choices and the seed are written here: the rules do the rest."""

from functools import partial
from typing import NamedTuple

from kitgen.engine.decisions import Orders
from kitgen.engine.dice import Dice
from kitgen.engine.script import Beat, play_script
from kitgen.rules.cast import make_cast
from kitgen.rules.chase import Leg
from kitgen.rules.dice import stream
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.values import SideName
from kitgen.systems.exalted.policy import PlainPolicy
from kitgen.systems.exalted.rules import gunfire
from kitgen.systems.exalted.rules.chase import ExaltedRulebook, ExaltedRules
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Order, State, Way
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle
from kitgen.systems.exalted.wording import ExaltedWording

SEED = "34"
ROADWORKS = DealtObstacle(name="Roadworks", text="Cones funnel three lanes into one.", severity="strong", number=1)
ATTACK = 9
DAMAGE = 4
INITIATIVE = {"the officer": 6, "the Prey’s driver": 5}


class Scripted(NamedTuple):
    story: str
    leg: Leg
    predators_card: str
    preys_card: str
    predators_stunt: int = 0
    preys_way: Way = "bold"


SCRIPT = (
    Scripted("The lights go on, two blocks from the bank.", Leg("street", number=1), "Gun It", "Lure"),
    Scripted(
        "Roadworks, a strong obstacle. The Predator goes through the cones and the Prey goes round them.",
        Leg("arterial", obstacle=ROADWORKS, number=2),
        "Redline",
        "Scatter",
        preys_way="careful",
    ),
    Scripted(
        "Up the ramp to the expressway. The Predator’s player describes sparks off the crash barrier: a stunt.",
        Leg("skyway", number=3),
        "Cut Off",
        "Brake Check",
        predators_stunt=2,
    ),
)


class Example(NamedTuple):
    predator: str
    prey: str
    start: State
    turns: list[tuple[str, list[list[str]]]]
    """Each turn's story, and the paragraphs of its working."""
    order: list[tuple[str, int]]
    dodge: int
    shot: gunfire.Shot
    attack: int = ATTACK
    damage: int = DAMAGE


def worked_example(rulebook: ExaltedRulebook) -> Example:
    tables = rulebook.rules
    dice = Dice(stream(SEED, "example"))
    predator = _vehicle(rulebook, "Police Car")
    prey = _vehicle(rulebook, "Four Door")
    setting = Setting(tables, make_cast([predator], prey), rulebook.options)
    rules = ExaltedRules(setting, tables.lead.start)
    played = play_script(rules, [Beat(each.leg, partial(_orders, rules, each), dice) for each in SCRIPT])
    wording = ExaltedWording(setting)
    target = setting.stats[rules.start.prey.id]
    order = gunfire.initiative(INITIATIVE, dice)
    dodge = gunfire.dodge_pool(tables.drivers.pool, target)
    return Example(
        predator=predator.name,
        prey=prey.name,
        start=rules.start,
        turns=[(each.story, wording.paragraphs(turn.events)) for each, turn in zip(SCRIPT, played, strict=False)],
        order=order,
        dodge=dodge,
        shot=gunfire.shoot(ATTACK, DAMAGE, target, dodge, at_passenger=True, scoring=setting.scoring, dice=dice),
    )


def _vehicle(rulebook: ExaltedRulebook, name: str) -> ExaltedVehicle:
    return next((vehicle for vehicle in rulebook.vehicles if vehicle.name == name), rulebook.vehicles[0])


def _orders(rules: ExaltedRules, scripted: Scripted, state: State) -> Orders:
    sheltered = rules.setting.sheltered(scripted.leg)

    def card(side: SideName, wanted: str) -> str:
        """House rules may bar the card in the script. Then the driver's table stands in."""
        allowed = wanted in rules.playable(side, state.lead, sheltered)
        return wanted if allowed else PlainPolicy(rules).faces(side, state.lead, sheltered)[0]

    stunt = min(scripted.predators_stunt, rules.setting.rules.dice.most_stunt)
    return {
        state.nearest.id: Order(card("pursuer", scripted.predators_card), state.nearest.pool, stunt=stunt),
        state.prey.id: Order(card("quarry", scripted.preys_card), state.prey.pool, scripted.preys_way),
    }


def vehicles(rulebook: ExaltedRulebook) -> tuple[ExaltedVehicle, ExaltedVehicle]:
    """The Predator's and the Prey's."""
    return _vehicle(rulebook, "Police Car"), _vehicle(rulebook, "Four Door")
