"""A game's names, options and layers, as `content/games` gives them."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import convert

from kitgen.own_files import built_in_yaml
from kitgen.rules.kit import Tables
from kitgen.rules.obstacle import TravelName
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
