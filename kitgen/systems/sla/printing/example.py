"""The booklet's worked example: set dice, played through the real round."""

from random import Random
from typing import NamedTuple

from kitgen.rules.chase import Leg
from kitgen.rules.dice import GivenDice
from kitgen.rules.obstacle import Condition, DealtObstacle
from kitgen.systems.sla.rules.chase import SlaChase
from kitgen.systems.sla.rules.scene import Setting
from kitgen.systems.sla.rules.state import Order, Orders
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.vehicle import SlaVehicle

PURSUER, QUARRY = "SLA Interceptor (Grav Car)", "Downtown Delivery Van"
RAIN = Condition(name="rain", severity="minor")
RUBBLE = DealtObstacle(number=1, name="rubble", text="Part of the road has fallen in.", severity="minor")
PRESS = Orders((Order("aggressive"),), (Order("evasive"),))
SCRIPT = (
    ("a clear road", Leg("street", number=1), PRESS, (41, 77)),
    ("a faster one", Leg("arterial", number=2), PRESS, (18, 29)),
    (
        "rubble, a minor obstacle",
        Leg("street", obstacle=RUBBLE, number=3),
        Orders((Order(way="bold", passenger=True),), (Order(way="careful"),)),
        (52, 99),
    ),
    ("clear again", Leg("street", number=4), PRESS, (9, 22)),
)


class ExampleRound(NamedTuple):
    heading: str
    working: list[str]


def worked_example(
    pursuer: SlaVehicle, quarry: SlaVehicle, rules: SlaTables, options: tuple[str, ...], on_foot: bool
) -> tuple[list[ExampleRound], str | None]:
    """Its rounds, and its ending. House rules may end it sooner, or not at all."""
    short = [vehicle.model_copy(update={"name": name}) for vehicle, name in ((pursuer, "Pursuer"), (quarry, "Quarry"))]
    chase = SlaChase(Setting(rules, options, RAIN, on_foot=on_foot), short[:1], short[1:], rules.start_band)
    state, damage, rounds = chase.opening(SCRIPT[0][1]), Random("example"), []
    for heading, leg, orders, rolls in SCRIPT:
        state, report = chase.play_round(state, leg, orders, GivenDice(damage, rolls))
        rounds.append(ExampleRound(heading, report.working))
        if state.ending:
            break
    return rounds, state.ending
