"""A game's names, options and layers from `content/games`, and what the quick chase asks of its rules."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

import msgspec
from msgspec import convert

from kitgen.art.illustrations import SideView
from kitgen.dice.mechanic import Mechanic
from kitgen.own_files import built_in_yaml
from kitgen.rules.cast import Entrant, Leg
from kitgen.rules.dice import Throw
from kitgen.rules.kit import Tables
from kitgen.rules.obstacle import Condition, Obstacle, TravelName
from kitgen.rules.values import SideName

T = TypeVar("T", bound=Tables)


class Option(msgspec.Struct, frozen=True):
    """A change to the rules, off until `--with` names it."""

    name: str
    summary: str
    convoy: bool = False
    """It allows several vehicles a side, and naming several turns it on."""
    deals: TravelName | None = None
    """It needs a second deck, of obstacles for this kind of travel."""
    on_foot: bool = True
    """It makes sense in a foot chase."""
    getaway: bool = False
    """It needs a short route on foot, with cards of its own."""
    needs: str = ""
    """Another option, which it turns on."""
    without: Mapping[str, Any] = {}
    """For a layer of the full rules: what the tables have while it is off, by their dotted keys."""


class Description(msgspec.Struct, frozen=True):
    title: str
    paperwork: str
    """What a job sheet is called in this game's world."""
    default_district: str
    sides: Mapping[SideName, str]
    """What the game calls each side."""
    round_word: str
    """What the game calls a round, in lower case."""
    distance_unit: Literal["metres", "yards"]
    extra_pieces: tuple[str, ...]
    """The names of the decks that only this game may have."""
    options: tuple[Option, ...]
    scale: str
    """A sentence that says what a rating is."""
    damage_key: tuple[str, str] = ("hull", "Hull left")
    """The key of a chase file that gives a vehicle's damage, and its label."""
    person_keys: tuple[str, ...] = ()
    """Those that no other game has."""


def read_description(key: str) -> Description:
    return convert(built_in_yaml("content", f"games/{key}.yaml"), Description)


def layers_off(options: Iterable[Option], chosen: Iterable[str]) -> list[Option]:
    """Returns the layers that a kit at the source level lacks."""
    names = set(chosen)
    return [option for option in options if option.without and option.name not in names]


def without_layers(rules: T, layers: Iterable[Option]) -> T:
    for layer in layers:
        for key, value in layer.without.items():
            rules = _with_value(rules, key.split("."), value)
    return rules


def _with_value(table: Any, trail: list[str], value: Any) -> Any:
    key, *rest = trail
    if isinstance(table, dict):
        return {name: row for name, row in table.items() if name != key}
    if rest:
        value = _with_value(getattr(table, key), rest, value)
    return table.model_copy(update={key: value})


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
