"""What a chase waits for: somebody's choice, or somebody's dice."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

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
