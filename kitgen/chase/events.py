"""What a quick round is given, and what it leaves. A `side` is a driver's place in a pair."""

from typing import Literal

from msgspec import Struct

from kitgen.chase.game import Term
from kitgen.dice.mechanic import Attempt, Roll
from kitgen.rules.chase import Ending
from kitgen.rules.dice import Throw

AidName = Literal["help", "gamble"]
CauseName = Literal["move", "mishap", "pressed"]


class State(Struct, frozen=True):
    gap: int
    """The coin's space, from 0 at the nearest."""
    lost: tuple[int, int] = (0, 0)
    """Each driver's crossed boxes."""
    carried: tuple[int, int] = (0, 0)
    """What the last round's win does to each driver's roll."""
    winner: int | None = None
    """Of the last round."""
    helper: int = 0
    """Whose turn it is."""
    ending: Ending | None = None
    botched: bool = False
    route: None = None


class Order(Struct, frozen=True):
    move: str
    aid: AidName | None = None
    helper: int = 0
    skill: int = 0
    """The helper's rating in whatever they roll."""
    stunt: int = 0
    willpower: bool = False


class Chose(Struct, frozen=True):
    moves: tuple[str, str]


class Aided(Struct, frozen=True):
    aid: AidName
    attempt: Attempt
    roll: Roll


class Drove(Struct, frozen=True):
    attempt: Attempt
    roll: Roll
    printed: list[Term]
    added: list[Term]
    """What went into the card's figure, and what the table adds to it."""


class Moved(Struct, frozen=True):
    winner: int | None
    before: int
    after: int


class Hurt(Struct, frozen=True):
    side: int
    cause: CauseName
    dice: Throw | None
    boxes: int
    lost: int
    """In all."""


class Decided(Struct, frozen=True):
    """The finale is over."""

    winner: int | None
    gap: int
    caught: bool


Event = Chose | Aided | Drove | Moved | Hurt | Decided
