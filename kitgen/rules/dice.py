"""Dice expressions, and the seeded streams that dice are rolled from."""

import re
from random import Random
from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from kitgen.rules.errors import UsageError
from kitgen.rules.values import tidy

MOST_DICE = 100
MOST_SIDES = 100


def stream(seed: str, stage: str) -> Random:
    """A stage's own randomness, so that a change to one stage leaves the others alone."""
    return Random(f"{stage}:{seed}")


class Throw(NamedTuple):
    """A dice expression, such as ``3d6+1``."""

    number: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}" + (f"{self.bonus:+}".replace("-", "−") if self.bonus else "")

    @property
    def mean(self) -> float:
        return self.number * (self.sides + 1) / 2 + self.bonus


def read_throw(value: Any) -> Throw:
    match = re.fullmatch(r"([0-9]{0,9})d([0-9]{1,9})([-+][0-9]{1,3})?", tidy(str(value)).replace(" ", "").lower())
    if not match:
        raise ValueError(f"'{value}' is not a dice expression; write it like 3d6 or 2d10+1")
    throw = Throw(int(match[1] or 1), int(match[2]), int(match[3] or 0))
    if not (1 <= throw.number <= MOST_DICE and 2 <= throw.sides <= MOST_SIDES):
        raise ValueError(f"'{value}' cannot be rolled; use 1 to {MOST_DICE} dice of 2 to {MOST_SIDES} sides")
    return throw


DiceExpression = Annotated[
    Throw, PlainValidator(read_throw), PlainSerializer(str, return_type=str), WithJsonSchema({"type": "string"})
]


def read_faces(typed: str, sides: int, number: int | None = None) -> list[int]:
    """Results as a player types them, between commas or spaces. A 0 or 00 is the top face."""
    words = typed.replace(",", " ").split()
    if not all(re.fullmatch(r"[0-9]{1,3}", word) and int(word) <= sides for word in words):
        raise UsageError(f"'{typed}' cannot be rolled on a d{sides}; give numbers from 1 to {sides}")
    if number is not None and len(words) != number:
        raise UsageError(f"'{typed}' has the wrong number of results; give {number}")
    return [int(word) or sides for word in words]
