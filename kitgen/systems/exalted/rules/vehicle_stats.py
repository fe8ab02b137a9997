"""A vehicle's figures under the tables: soak, cover, and what each wound does to it."""

from msgspec import Struct

from kitgen.rules.names import named
from kitgen.rules.obstacle import KindName, Obstacle
from kitgen.systems.exalted.rules.tables import ExaltedTables
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle


class Level(Struct, frozen=True):
    """How a vehicle performs with some health levels lost."""

    penalty: int
    max_speed: int
    acceleration: int
    control: int


class VehicleStats:
    def __init__(self, vehicle: ExaltedVehicle, rules: ExaltedTables) -> None:
        size = named(rules.sizes, vehicle.size)
        if size is None:
            raise KeyError(vehicle.size)
        self.vehicle = vehicle
        self.name = vehicle.name
        self.control = vehicle.control
        self.bashing = size.bashing
        self.lethal = size.lethal
        self.health = size.health
        self.wrecked_at = len(size.health) + 1

        def lowered(figure: int, penalty: int) -> int:
            return max(figure + penalty, min(figure, rules.speed.least_when_wounded))

        self.levels = tuple(
            Level(penalty, lowered(vehicle.max_speed, penalty), lowered(vehicle.acceleration, penalty), vehicle.control)
            for penalty in (0, *size.health, size.health[-1])
        )
        """By the number of health levels lost, up to a wreck."""
        by_trait = [cover for trait, cover in rules.cover.by_trait.items() if vehicle.has(trait)]
        self.cover = max(by_trait, default=rules.cover.usual) if vehicle.cover is None else vehicle.cover
        self._trait_signs: dict[tuple[tuple[str, ...], tuple[str, ...]], int] = {}

    @property
    def passenger_soak(self) -> tuple[int, int]:
        """The bashing and the lethal soak that it lends to those aboard."""
        share = 2 if self.vehicle.half_soak else 1
        return self.bashing // share, self.lethal // share

    def eased(self, penalty: int, kind: KindName) -> int:
        """A penalty of some kind, as this vehicle feels it."""
        return -(-penalty // 2) if kind in self.vehicle.halves else penalty

    def trait_sign(self, obstacle: Obstacle) -> int:
        """1 if the obstacle's traits help it, −1 if they hinder it, and 0 for both or neither."""
        traits = (obstacle.helps, obstacle.hinders)
        if traits not in self._trait_signs:
            helped, hindered = self.vehicle.named_by(obstacle)
            self._trait_signs[traits] = helped - hindered
        return self._trait_signs[traits]
