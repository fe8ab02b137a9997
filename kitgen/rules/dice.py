"""Dice, and the seeded streams that they are rolled from."""

import re
from collections.abc import Iterable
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


class Dice:
    """Rolls from a random stream. `percentile` and `pool` are the tests that a player may roll by hand."""

    def __init__(self, random: Random) -> None:
        self.chance = random.random

    def roll(self, number: int, sides: int) -> list[int]:
        chance = self.chance
        return [int(chance() * sides) + 1 for _ in range(number)]

    def total(self, throw: Throw) -> int:
        return max(0, sum(self.roll(throw.number, throw.sides)) + throw.bonus)

    def percentile(self, edge: int, purpose: str) -> tuple[int, int | None]:
        """A d100's kept result, and the one set aside. An edge of 1 keeps the lower, and −1 the higher."""
        units = int(self.chance() * 10)
        first = int(self.chance() * 10) * 10 + units or 100
        if not edge:
            return first, None
        second = int(self.chance() * 10) * 10 + units or 100
        return (first, second) if (first < second) == (edge > 0) else (second, first)

    def pool(self, number: int, purpose: str) -> list[int]:
        """The faces of a pool of d10."""
        return self.roll(number, 10)


class GivenDice(Dice):
    """Takes the players' own results in order, and rolls once they run out."""

    def __init__(self, random: Random, kept: Iterable[int] = (), pools: Iterable[list[int] | None] = ()) -> None:
        super().__init__(random)
        self.kept, self.pools = iter(kept), iter(pools)

    def percentile(self, edge: int, purpose: str) -> tuple[int, int | None]:
        given = next(self.kept, None)
        return super().percentile(edge, purpose) if given is None else (given, None)

    def pool(self, number: int, purpose: str) -> list[int]:
        given = next(self.pools, None)
        if given is not None and len(given) != number:
            raise UsageError(f"{purpose} takes {number} dice and {len(given)} were given; give one face for each die")
        return super().pool(number, purpose) if given is None else given


def read_faces(typed: str, sides: int, number: int | None = None) -> list[int]:
    """Results as a player types them, between commas or spaces. A 0 or 00 is the top face."""
    words = typed.replace(",", " ").split()
    if not all(re.fullmatch(r"[0-9]{1,3}", word) and int(word) <= sides for word in words):
        raise UsageError(f"'{typed}' cannot be rolled on a d{sides}; give numbers from 1 to {sides}")
    if number is not None and len(words) != number:
        raise UsageError(f"'{typed}' has the wrong number of results; give {number}")
    return [int(word) or sides for word in words]
