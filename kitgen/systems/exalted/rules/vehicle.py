"""An Exalted Modern vehicle as the source's table writes it, and its soak, cover and wounds under the tables."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from msgspec import Struct
from pydantic import BeforeValidator, Field, model_validator

from kitgen.rules.names import fold, named
from kitgen.rules.obstacle import Kind, KindName, Obstacle
from kitgen.rules.values import Listed, Name, whole_number
from kitgen.rules.vehicle import SIZE_LETTERS, Vehicle
from kitgen.systems.exalted.rules.tables import ExaltedTables

FOOTNOTES = {1: "traffic", 2: "environment"}
"""The kind of penalty that a vehicle halves, by the number of asterisks after its Control."""


def _size_name(value: Any) -> Any:
    """``V.Small+`` and ``VS`` are ``Very Small``."""
    if not isinstance(value, str):
        return value
    if size := SIZE_LETTERS.get(fold(value)):
        return size
    words = re.sub(r"^v(?:ery)?[\s._-]*(?=small|large)", "very ", value.strip(" +*."), flags=re.IGNORECASE)
    return words.title()


def _resources(value: Any) -> Any:
    """Exalted's books write a rating as dots."""
    dots = isinstance(value, str) and re.fullmatch(r"[•●]+", value.replace(" ", ""))
    return len(dots[0]) if dots else whole_number(value)


class ExaltedVehicle(Vehicle):
    also_called: ClassVar[Mapping[str, str]] = {
        "vehicle": "name",
        "maximum_speed": "max_speed",
        "top_speed": "max_speed",
        "accel": "acceleration",
        "image": "picture",
    }

    control: Annotated[int, Field(ge=-10, le=10), BeforeValidator(whole_number)]
    max_speed: Annotated[int, Field(ge=1, le=40), BeforeValidator(whole_number)]
    acceleration: Annotated[int, Field(ge=1, le=40), BeforeValidator(whole_number)]
    size: Annotated[Name, BeforeValidator(_size_name)]
    resources: Annotated[int, Field(ge=0, le=10), BeforeValidator(_resources)]
    cover: Annotated[int, Field(ge=0, le=10), BeforeValidator(whole_number)] | None = None
    """Added to the difficulty of hitting a passenger. Without it, the traits decide."""
    seats: Annotated[int, Field(ge=1, le=100), BeforeValidator(whole_number)] | None = None
    """The driver's included. Without it, the size decides."""
    halves: Listed[Kind] = ()
    """The kinds of obstacle and condition whose penalties it halves."""
    half_soak: bool = False
    """Its passengers get half of its soak."""

    @model_validator(mode="before")
    @classmethod
    def _read_footnotes(cls, entry: Any) -> Any:
        if not isinstance(entry, dict):
            return entry
        marked: dict[str, object] = {}
        control = entry.get("control")
        size = entry.get("size")
        if isinstance(control, str) and control.count("*") in FOOTNOTES:
            marked["halves"] = FOOTNOTES[control.count("*")]
        if isinstance(size, str) and size.strip().endswith("+"):
            marked["half_soak"] = True
        return marked | entry

    def size_traits(self) -> tuple[str, ...]:
        return tuple(trait for trait in ("Small", "Large") if trait in self.size.split())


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
        helped, hindered = self.vehicle.named_by(obstacle)
        return helped - hindered
