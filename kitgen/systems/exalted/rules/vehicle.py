"""An Exalted Modern vehicle, read as the source's table writes it."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, model_validator

from kitgen.rules.names import fold
from kitgen.rules.obstacle import Kind
from kitgen.rules.values import Listed, Name, whole_number
from kitgen.rules.vehicle import SIZE_LETTERS, Vehicle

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
