"""The dice that a round is resolved with."""

from collections.abc import Mapping, Sequence
from math import floor
from random import Random

from msgspec import Struct

from kitgen.engine.decisions import RollRequest
from kitgen.rules.cast import Actor, ActorId
from kitgen.rules.dice import Throw
from kitgen.rules.errors import UsageError

D100 = Throw(1, 100)
POOL_SIDES = 10


class Percentile(Struct, frozen=True):
    kept: int
    set_aside: int | None = None
    """The other result of a roll with an edge."""


PLAIN_RESULTS = [Percentile(kept) for kept in range(101)]
"""Made once, since a playtest rolls tens of thousands."""


class Dice:
    """Rolls from a random stream. `percentile` and `pool` are the tests, which a player may roll by hand."""

    def __init__(self, random: Random) -> None:
        self._chance = random.random

    def roll(self, number: int, sides: int) -> list[int]:
        chance = self._chance
        faces = []
        for _ in range(number):  # A comprehension is slower for so few dice.
            faces.append(floor(chance() * sides) + 1)
        return faces

    def total(self, throw: Throw) -> int:
        total = sum(self.roll(throw.number, throw.sides)) + throw.bonus
        return total if total > 0 else 0

    def modifier(self, actor: Actor, kind: str) -> int:
        """What the GM adds to a test that is about to be rolled, in the system's own unit."""
        return 0

    def percentile(self, actor: Actor, kind: str, target: int, edge: int) -> Percentile:
        """A d100. An edge rolls the tens die again: 1 keeps the lower result, and −1 the higher."""
        chance = self._chance
        units = floor(chance() * 10)
        first = floor(chance() * 10) * 10 + units or 100
        if not edge:
            return PLAIN_RESULTS[first]
        second = floor(chance() * 10) * 10 + units or 100
        keeps_first = (first < second) == (edge > 0)
        return Percentile(first, second) if keeps_first else Percentile(second, first)

    def pool(self, actor: Actor, kind: str, number: int) -> list[int]:
        """The faces of a pool of d10."""
        return self.roll(number, POOL_SIDES)

    def test(self, request: RollRequest) -> list[int]:
        """The faces of a test with any other dice."""
        return self.roll(request.dice.number, request.dice.sides)


class GivenDice(Dice):
    """Takes the results that it is given for some tests, by who rolls and the kind of roll, and rolls the rest."""

    def __init__(self, random: Random, given: Mapping[tuple[ActorId, str], Sequence[int]]) -> None:
        super().__init__(random)
        self._given = given

    def percentile(self, actor: Actor, kind: str, target: int, edge: int) -> Percentile:
        faces = self._given.get((actor.id, kind))
        return Percentile(faces[0]) if faces else super().percentile(actor, kind, target, edge)

    def pool(self, actor: Actor, kind: str, number: int) -> list[int]:
        faces = self._given.get((actor.id, kind))
        if not faces:
            return super().pool(actor, kind, number)
        if len(faces) != number:
            raise UsageError(
                f"the {kind} check of {actor.name} takes {number} dice and {len(faces)} were given; "
                "give one face for each die"
            )
        return list(faces)
