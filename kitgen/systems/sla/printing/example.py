"""The booklet's worked example: set dice, played through the real round."""

from random import Random
from typing import NamedTuple

from kitgen.engine.dice import GivenDice
from kitgen.engine.script import Beat, play_script
from kitgen.rules.cast import QUARRY_ID, make_cast
from kitgen.rules.chase import Leg
from kitgen.rules.kit import Rulebook
from kitgen.rules.obstacle import Condition, DealtObstacle
from kitgen.systems.sla.rules.chase import SlaRules
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Order, Roll
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.wording import SlaWording

PURSUER = "SLA Interceptor (Grav Car)"
QUARRY = "Downtown Delivery Van"
RAIN = Condition(name="rain", severity="minor")
RUBBLE = DealtObstacle(number=1, name="rubble", text="Part of the road has fallen in.", severity="minor")


class Scripted(NamedTuple):
    heading: str
    leg: Leg
    pursuer_rolls: int
    quarry_rolls: int
    pursuer: Order = Order(approach="aggressive")
    quarry: Order = Order(approach="evasive")


SCRIPT = (
    Scripted("a clear road", Leg("street", number=1), pursuer_rolls=41, quarry_rolls=77),
    Scripted("a faster one", Leg("arterial", number=2), pursuer_rolls=18, quarry_rolls=29),
    Scripted(
        "rubble, a minor obstacle",
        Leg("street", obstacle=RUBBLE, number=3),
        pursuer_rolls=52,
        quarry_rolls=99,
        pursuer=Order(way="bold", passenger=True),
        quarry=Order(way="careful"),
    ),
    Scripted("clear again", Leg("street", number=4), pursuer_rolls=9, quarry_rolls=22),
)


class ExampleRound(NamedTuple):
    heading: str
    working: list[str]


def worked_example(
    pursuer: SlaVehicle, quarry: SlaVehicle, tables: SlaTables, options: tuple[str, ...], on_foot: bool
) -> tuple[list[ExampleRound], str | None]:
    """Its rounds, and its ending. House rules may end it sooner, or not at all."""
    cast = make_cast([pursuer.model_copy(update={"name": "Pursuer"})], quarry.model_copy(update={"name": "Quarry"}))
    rules = SlaRules(Setting(tables, options, RAIN, on_foot=on_foot), cast, tables.start_band)
    pursuer_id = cast.pursuers[0].actor.id
    damage = Random("example")

    def beat(scripted: Scripted) -> Beat:
        orders = {pursuer_id: scripted.pursuer, QUARRY_ID: scripted.quarry}
        rolls: dict[tuple[str, str], list[int]] = {
            (pursuer_id, Roll.DRIVE): [scripted.pursuer_rolls],
            (QUARRY_ID, Roll.DRIVE): [scripted.quarry_rolls],
        }
        return Beat(scripted.leg, lambda state: orders, GivenDice(damage, rolls))

    played = play_script(rules, [beat(scripted) for scripted in SCRIPT])
    wording = SlaWording(rules.setting)
    rounds = [
        ExampleRound(scripted.heading, wording.working(each.events))
        for scripted, each in zip(SCRIPT, played, strict=False)
    ]
    return rounds, played[-1].after.ending


def vehicles(book: Rulebook[SlaVehicle, SlaTables]) -> tuple[SlaVehicle, SlaVehicle]:
    """The pursuer's and the quarry's. The first and the last stand in for any that the book lacks."""
    by_name = {vehicle.name: vehicle for vehicle in book.vehicles}
    return by_name.get(PURSUER, book.vehicles[0]), by_name.get(QUARRY, book.vehicles[-1])
