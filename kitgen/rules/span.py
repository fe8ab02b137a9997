"""A span of whole numbers, as a table writes one: ``3-5``, ``13+``, ``any``."""

import re
from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from kitgen.rules.values import NOTHING, tidy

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


Spanned = Annotated[
    Span, PlainValidator(read_span), PlainSerializer(str, return_type=str), WithJsonSchema({"type": "string"})
]
