"""What a chase waits for, which is somebody's choice or somebody's dice, and the dice that answer."""

import re
from collections.abc import Mapping, Sequence
from math import floor
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from kitgen.rules.cast import Actor, ActorId
from kitgen.rules.dice import Throw, read_faces
from kitgen.rules.errors import UsageError

OptionId = str | int | bool | None
"""An option as rules and saved chases know it. Its wording is the client's business."""

Orders = Mapping[ActorId, Any]
"""Each actor's choices for one round. An order is a system's own frozen struct, with a field for each decision."""

COUNT = re.compile(
    r"(?P<successes>[0-9]{1,3})(?P<said> ?s| success| successes)?(?P<one> (?:with|and) (?:a )?(?:1|one))?"
)
FORK = "fork"
"""The kind of decision whose options are the ways on from a place, by their index."""


class Decision(NamedTuple):
    actor: Actor
    kind: str
    """`FORK`, or the field of the actor's order that the answer fills."""
    options: tuple[OptionId, ...]
    secret: bool = False
    """The other side must not learn the answer before it has given its own."""
    optional: bool = False
    """It is offered and never asked. Unless a player speaks up, the first option stands."""


class RollRequest(NamedTuple):
    """A test that players may roll with their own dice. Damage is always rolled for them."""

    actor: Actor
    kind: str
    """One of the system's kinds of roll."""
    dice: Throw
    edge: int = 0
    """On a d100, 1 keeps the lower of two results, and −1 the higher."""
    target: int | None = None
    """What a roll must not exceed, or in a game of totals what is added to it."""

    def counts_successes(self, worths: Sequence[int]) -> bool:
        return len(worths) == self.dice.sides + 1

    def read(self, typed: str, worths: Sequence[int]) -> list[int]:
        """Returns the faces that a player has typed, or faces that stand for a count such as ``2 with a 1``.

        `worths` is the rules' `face_worths`.
        """
        number = self.dice.number
        count = COUNT.fullmatch(typed.lower()) if self.counts_successes(worths) else None
        if not count or (number == 1 and typed.isdecimal()):
            return read_faces(typed, self.dice.sides, number)
        faces = [1] if count["one"] else []
        wanted = int(count["successes"])
        for dice_left in range(number - len(faces), 0, -1):
            # As few doubles as will do, since they count once for extras.
            worth = max(worths) if wanted > dice_left else min(wanted, 1)
            faces.append(next((face for face in range(2, len(worths)) if worths[face] == worth), self.dice.sides))
            wanted -= worths[faces[-1]]
        if wanted:
            raise UsageError(f"'{typed}' cannot be rolled on {self.dice}; give the successes, or every face")
        return faces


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
