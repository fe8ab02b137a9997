"""What the quick chase asks of a game: the figures that only its own rules can work out."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from kitgen.art.illustrations import SideView
from kitgen.dice.mechanic import Mechanic
from kitgen.rules.cast import Entrant
from kitgen.rules.chase import Leg
from kitgen.rules.dice import Throw
from kitgen.rules.obstacle import Condition, Obstacle

Term = tuple[str, int]
"""One part of a sum, after its name."""


class Box(NamedTuple):
    """One point of damage. The last box of a track is a wreck."""

    label: str
    """Empty for a point of armour."""
    penalty: int = 0
    """On every figure, once this box is crossed off."""
    condition: str = ""


class Hazard(NamedTuple):
    """What a card can do to a vehicle."""

    damage: Throw | None = None
    danger: int = 0
    crash: int = 0
    """The dice that a wreck here does to those aboard."""


class StatLine(NamedTuple):
    """A vehicle as its card shows it."""

    figures: tuple[tuple[str, str], ...]
    """Each before its label."""
    words: str
    art: SideView


class QuickGame(Protocol):
    mechanic: Mechanic
    track_name: str
    """What its boxes count, such as ``Hull``."""
    helper_rating: int
    """For a player with no rating of their own."""
    most_stunt: int
    """0 in a game with no stunts and no Willpower."""
    house_rules_read: Sequence[str]
    """The tables that the quick chase reads, or their rows, as a house rule names them."""

    def skill(self, entrant: Entrant[Any], obstacle: Obstacle) -> list[Term]:
        """What a driver brings to a card, before anything on the road."""

    def road(self, entrant: Entrant[Any], rival: Entrant[Any], leg: Leg) -> list[Term]: ...

    def severity(self, entrant: Entrant[Any], card: Obstacle | Condition) -> int:
        """What a card, or a bad night, does to a driver's figure."""

    def hazard(self, entrants: Sequence[Entrant[Any]], leg: Leg) -> Hazard: ...

    def track(self, entrant: Entrant[Any]) -> tuple[Box, ...]:
        """The boxes that it has left as the chase starts."""

    def stat_line(self, vehicle: Any, lost: int = 0) -> StatLine:
        """`lost` is the damage that it starts with."""

    def seats(self, vehicle: Any) -> int:
        """With the driver's."""


def held_to_the_frailer(damage: Throw, tracks: Iterable[Sequence[Box]]) -> Hazard:
    """Returns a road's damage, cut so that no card wrecks the frailer vehicle outright."""
    most = [max(2, len(track) // (damage.sides + 1)) for track in tracks]
    return Hazard(damage._replace(number=min([damage.number, *most])))
