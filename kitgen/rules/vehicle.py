"""What every system's vehicle has."""

import re
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Literal

from kitgen.rules.names import spellings, trait_key
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.values import NOTHING, Icon, Listed, Model, Name, Prose, keyword, tidy

LONGEST_COST = 40
AMOUNT = re.compile(
    r"(?P<whole>[0-9]{1,3}(?:[,.'’ ][0-9]{3})+(?![0-9])|[0-9]+)(?:[.,](?P<fraction>[0-9]+))?"
    r" ?(?P<scale>(?:[km]|thousand|million)(?![a-z]))?",
    re.IGNORECASE,
)
SCALES = {"k": 1_000, "thousand": 1_000, "m": 1_000_000, "million": 1_000_000}
CREDITS = re.compile(r"(?:[0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]+)(?:[.,]00?)? ?(?:c|cr|credits?)?\.?", re.IGNORECASE)


def amount(typed: str) -> int | None:
    """Returns the first number in a cost, if there is one.

    >>> [amount(each) for each in ("900u", "$4,500", "1.5K", "not for sale")]
    [900, 4500, 1500, None]
    """
    if len(typed) > LONGEST_COST:
        raise ValueError(f"'{typed}' is too long for a card; keep it to {LONGEST_COST} characters, and use notes")
    found = AMOUNT.search(tidy(typed))
    if not found:
        return None
    digits = re.sub(r"[^0-9]", "", found["whole"])
    scale = SCALES.get((found["scale"] or "").lower(), 1)
    return round(Decimal(f"{digits}.{found['fraction'] or 0}") * scale)


def own_wording(typed: str) -> str:
    """Returns the cost as it was typed, or nothing if it is a plain number of credits."""
    text = tidy(typed)
    is_plain = CREDITS.fullmatch(text) or text.casefold() in NOTHING
    return "" if is_plain or len(typed) > LONGEST_COST else typed


SIZE_LETTERS: dict[str, str] = spellings("sizes")
PaintName = Literal["red", "blue", "green", "yellow", "orange", "purple", "white", "black", "pursuer", "quarry"]
Paint = Annotated[PaintName, keyword(PaintName)]


class Vehicle(Model):
    name: Name
    traits: Listed[Name] = ()
    notes: Prose = ""
    icon: Icon = ""
    picture: str = ""
    paint: Paint | None = None
    """Without one, it wears the colour of whichever side it is on."""

    @property
    def is_runner(self) -> bool:
        """Whether this entry is somebody on foot."""
        return False

    def size_traits(self) -> tuple[str, ...]:
        """The traits that its size gives it: ``Small``, ``Large`` or none."""
        return ()

    @cached_property
    def trait_keys(self) -> frozenset[str]:
        return frozenset(map(trait_key, (*self.traits, *self.size_traits())))

    def has(self, trait: str) -> bool:
        return trait_key(trait) in self.trait_keys

    def named_by(self, obstacle: Obstacle) -> tuple[bool, bool]:
        """Whether the obstacle helps it, and whether it hinders it."""
        return any(map(self.has, obstacle.helps)), any(map(self.has, obstacle.hinders))
