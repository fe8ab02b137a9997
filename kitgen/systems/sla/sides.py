"""A side as a GM describes it for a single round."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.rules.errors import UsageError
from kitgen.rules.names import find
from kitgen.rules.values import EDGE_SIGN, EdgeName, whole_number
from kitgen.systems.sla.rules.expansions.altitude import MOVES, ceiling
from kitgen.systems.sla.rules.state import Car, Order
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import Aim, Approach, Way
from kitgen.systems.sla.rules.vehicle import Armour, SlaVehicle

STAND_IN_HULL, STAND_IN_ARMOUR = 20, Armour(front=2, side=2)


class Side(NamedTuple):
    names: Sequence[str]
    """Vehicles, or bare target numbers."""
    approach: Approach
    edge: EdgeName = "normal"
    modifier: int = 0
    hull: int | None = None
    """Of the first vehicle."""
    way: Way = "bold"
    ram: bool = False
    aim: Aim | None = None
    stratum: str | None = None
    move: str = "hold"

    def vehicles(self, role: str, known: Sequence[SlaVehicle], rules: SlaTables) -> list[SlaVehicle]:
        """A bare number stands for an ordinary car with every speed band."""
        by_name, found = {vehicle.name: vehicle for vehicle in known}, []
        for typed in self.names:
            try:
                target = None if typed in by_name else whole_number(typed)
            except ValueError:
                target = None
            if target is None:
                found.append(by_name[find(typed, by_name, "vehicle")])
            else:
                stats = {"hull": STAND_IN_HULL, "armour": STAND_IN_ARMOUR, "speed": tuple(rules.speeds)}
                found.append(SlaVehicle.model_construct(name=role, handling=target, **stats))  # type: ignore[arg-type]
        return found

    def order(self) -> Order:
        edge, climb = EDGE_SIGN[self.edge], MOVES[self.move]
        return Order(self.approach, self.way, self.ram, edge=edge, modifier=self.modifier, aim=self.aim, climb=climb)

    def placed(self, cars: Sequence[Car], rules: SlaTables) -> tuple[Car, ...]:
        """The side's cars, with its damage and its height."""
        first, strata = cars[0], list(rules.altitude.strata)
        if self.hull and self.hull > first.hull:
            raise UsageError(f"{first.name} has only {first.hull} Hull; give that or less")
        level = strata.index(find(self.stratum, strata, "stratum")) if self.stratum else 0
        if max(level, level + MOVES[self.move]) > max(ceiling(car.machine) for car in cars):
            raise UsageError(f"{first.name} cannot go above {strata[ceiling(first.machine)]}; keep it lower")
        cars = [first._replace(hull=self.hull or first.hull), *cars[1:]]
        return tuple(car._replace(stratum=min(level, ceiling(car.machine))) for car in cars)
