"""Field types for Exalted's tables: bounded counts of dice, and spans such as ``3-5``."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator, WithJsonSchema

from kitgen.rules.names import fold
from kitgen.rules.values import NOTHING, splitter, tidy, whole_number

Row = TypeVar("Row")
ENDLESS = 99


class Span(NamedTuple):
    """The whole numbers from `low` to `high`. It is empty if `high` is the lower."""

    low: int
    high: int

    def __str__(self) -> str:
        if self.high < self.low:
            return "none"
        if self.high == ENDLESS:
            return f"{self.low}+" if self.low else "any"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high

    def up_to(self, most: int) -> range:
        return range(self.low, min(self.high, most) + 1)


ANY = Span(0, ENDLESS)
NEVER = Span(1, 0)


def read_span(value: Any) -> Span:
    """Reads ``7``, ``3-5``, ``13+``, ``any`` and ``none``."""
    text = tidy(str(value)).casefold().replace(" ", "")
    if text == "any" or text in NOTHING:
        return ANY if text == "any" else NEVER
    match = re.fullmatch(r"([0-9]{1,2})(?:(\+)|(?:-|to)([0-9]{1,2}))?", text)
    if not match or int(match[3] or match[1]) < int(match[1]):
        raise ValueError(f"'{value}' is not a span of numbers; write it like 7, 3-5, 13+, any or none")
    return Span(int(match[1]), ENDLESS if match[2] else int(match[3] or match[1]))


def _health_levels(value: Any) -> Any:
    """Every track ends in Incapacitated, whether or not it says so."""
    levels = splitter(",;/\n")(value)
    if isinstance(levels, list) and levels and fold(str(levels[-1])) in ("incapacitated", "incap", "out"):
        return levels[:-1]
    return levels


def named(table: Mapping[str, Row], name: str) -> Row | None:
    """A table's row, however its name is spelt."""
    return table.get(name) or next((row for key, row in table.items() if fold(key) == fold(name)), None)


Spanned = Annotated[
    Span, PlainValidator(read_span), PlainSerializer(str, return_type=str), WithJsonSchema({"type": "string"})
]
Few = Annotated[int, Field(ge=0, le=10), BeforeValidator(whole_number)]
Many = Annotated[int, Field(ge=0, le=40), BeforeValidator(whole_number)]
Positive = Annotated[int, Field(ge=1, le=20), BeforeValidator(whole_number)]
Face = Annotated[int, Field(ge=2, le=10), BeforeValidator(whole_number)]
Shift = Annotated[int, Field(ge=-10, le=10), BeforeValidator(whole_number)]
Penalty = Annotated[int, Field(ge=-10, le=0), BeforeValidator(whole_number)]
TrackEnd = Annotated[int, Field(ge=5, le=40), BeforeValidator(whole_number)]
HealthLevels = Annotated[tuple[Penalty, ...], Field(min_length=1, max_length=23), BeforeValidator(_health_levels)]
