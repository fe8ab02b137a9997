"""One round at a time, with set dice."""

from random import Random

from msgspec.structs import replace

from kitgen.engine.decisions import Dice, Percentile
from kitgen.rules.cast import Leg, make_cast
from kitgen.rules.names import find
from kitgen.rules.obstacle import DealtObstacle
from kitgen.systems.sla.rules import state as events
from kitgen.systems.sla.rules.chase import SlaRules
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import DRIVE, Order
from kitgen.systems.sla.wording import SlaWording
from tests.paper import library

RULES = library().rules("sla")
VEHICLES = {vehicle.name: vehicle for vehicle in library().vehicles("sla")}
PRESS, FLEE = Order("aggressive"), Order("evasive")
BOLD, CAREFUL = Order(way="bold"), Order(way="careful")
CLEAR = Leg()


class SetDice(Dice):
    """Tests take `kept` in order, and any that is left over or lacking fails the test. Other dice show `face`."""

    def __init__(self, kept, face):
        super().__init__(Random(0))
        self.unused = list(kept)
        self.faces = iter(face) if isinstance(face, list) else iter(lambda: face, None)

    def percentile(self, actor, kind, target, edge):
        return Percentile(self.unused.pop(0))

    def roll(self, number, sides):
        return [next(self.faces)] * number


def vehicle(name):
    return VEHICLES[find(name, VEHICLES, "vehicle")] if isinstance(name, str) else name


def _several(value):
    return value if isinstance(value, list) else [value]


def card(severity="minor", **fields):
    return DealtObstacle(number=1, name="Rubble", text="Rubble.", severity=severity, **fields)


def at(road="street", obstacle=None, number=5, overhead=None):
    return Leg(road, None, obstacle, overhead, number)


class Race:
    def __init__(
        self,
        pursuers="interceptor",
        hunted="van",
        start="Close",
        options=(),
        road="street",
        crews=None,
        rules=RULES,
        **setting,
    ):
        quarry, *escorts = map(vehicle, _several(hunted))
        cast = make_cast([vehicle(name) for name in _several(pursuers)], quarry, escorts, crews)
        self.rules = SlaRules(Setting(rules, options, **setting), cast, start)
        self.state = self.rules.opening(Leg(road))

    def set(self, side, index=0, **fields):
        cars = list(getattr(self.state, side))
        cars[index] = replace(cars[index], **fields)
        self.state = replace(self.state, **{side: tuple(cars)})
        return self

    def play(self, *kept, leg=CLEAR, pursuers=PRESS, hunted=FLEE, face=3, jobs=None):
        """`jobs` are by the passenger's id."""
        dice = SetDice(kept, face)
        given = [*zip(self.state.pursuers, _several(pursuers), strict=False)]
        given += zip(self.state.hunted, _several(hunted), strict=True)
        orders = {car.id: order for car, order in given} | {who: Order(job=job) for who, job in (jobs or {}).items()}
        self.state, self.events = self.rules.resolve(self.state, leg, orders, dice)
        assert not dice.unused
        return self

    @property
    def band(self):
        return self.state.pursuers[0].band

    @property
    def hulls(self):
        return tuple(car.hull for car in self.state.pursuers + self.state.hunted)

    @property
    def drive_tests(self):
        """Each vehicle's chase or obstacle test, pursuers first."""
        made = {each.actor.id: each for each in self.events if isinstance(each, events.Tested) and each.kind == DRIVE}
        return [made.get(car.id) for car in self.state.cars]

    @property
    def tests(self):
        """The target and the edge of each."""
        return [test and (test.target, test.edge) for test in self.drive_tests]

    @property
    def said(self):
        return " ".join(SlaWording(self.rules.setting).working(self.events))
