"""One round at a time, with set dice."""

from random import Random

from kitgen.rules.chase import Leg
from kitgen.rules.dice import GivenDice
from kitgen.rules.names import find
from kitgen.rules.obstacle import DealtObstacle
from kitgen.systems.sla.rules.chase import SlaChase
from kitgen.systems.sla.rules.scene import Setting
from kitgen.systems.sla.rules.state import Order, Orders
from tests.paper import library

RULES = library().rules("sla")
VEHICLES = {vehicle.name: vehicle for vehicle in library().vehicles("sla")}
PRESS, FLEE = Order("aggressive"), Order("evasive")
BOLD, CAREFUL = Order(way="bold"), Order(way="careful")
CLEAR = Leg()


class SetDice(GivenDice):
    """Tests take `kept` in order, and any that is left over or lacking fails the test. Other dice show `face`."""

    def __init__(self, kept, face):
        super().__init__(Random(0), kept)
        self.unused, self.faces = len(kept), iter(face) if isinstance(face, list) else iter(lambda: face, None)

    def percentile(self, edge, purpose):
        self.unused -= 1
        return super().percentile(edge, purpose)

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
    def __init__(self, pursuers="interceptor", hunted="van", start="Close", options=(), road="street", **setting):
        sides = ([vehicle(name) for name in _several(side)] for side in (pursuers, hunted))
        self.chase = SlaChase(Setting(RULES, options, **setting), *sides, start)
        self.state = self.chase.opening(Leg(road))

    def set(self, side, index=0, **fields):
        cars = list(getattr(self.state, side))
        cars[index] = cars[index]._replace(**fields)
        self.state = self.state._replace(**{side: tuple(cars)})
        return self

    def play(self, *kept, leg=CLEAR, pursuers=PRESS, hunted=FLEE, face=3):
        dice, orders = SetDice(kept, face), Orders(tuple(_several(pursuers)), tuple(_several(hunted)))
        self.state, self.scene = self.chase.play_round(self.state, leg, orders, dice)
        assert dice.unused == 0
        return self

    @property
    def band(self):
        return self.state.pursuers[0].band

    @property
    def hulls(self):
        return tuple(car.hull for car in self.state.pursuers + self.state.hunted)

    @property
    def tests(self):
        """Each driver's chase or obstacle test, as its target and edge."""
        drivers = self.scene.pursuers + self.scene.hunted
        return [driver.test and (driver.test.target, driver.test.edge) for driver in drivers]

    @property
    def said(self):
        return " ".join(self.scene.working)
