"""What a game's full pages say, from `content/games/GAME-words.yaml`.

Each phrase is a Jinja template. In it, `**` opens and closes bold type, and `[ ]` is a box to tick. An entry of a list
may have `if`, an expression that must hold, and `each`, an expression for whose every item, as `it`, it is repeated.
A mapping with `piece` is that card or block, one with `value` is an expression's value, and one with `item` is that.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from kitgen.own_files import built_in_yaml
from kitgen.pieces import blocks, faces, page_blocks, play_blocks
from kitgen.pieces.words import TICK, Run, Words, capital, counted, joined, percent, plain, signed

if TYPE_CHECKING:
    import jinja2

T = TypeVar("T")

# The marks are swapped for control characters before any user's text is filled in, so that text stays text.
BOLD_MARK = "\x01"
TICK_MARK = "\x02"

PIECES = {**vars(play_blocks), **vars(page_blocks), **vars(blocks), **vars(faces)}


@cache
def _environment() -> "jinja2.Environment":
    import jinja2  # Late, since no page of a quick kit has a template.

    environment = jinja2.Environment(undefined=jinja2.StrictUndefined)
    environment.filters.update(signed=signed, counted=counted, joined=joined, percent=percent, capital=capital)
    return environment


@cache
def _phrases(game: str) -> Any:
    return built_in_yaml("content", f"games/{game}-words.yaml")


@cache
def _template(phrase: str) -> "jinja2.Template":
    return _environment().from_string(phrase.replace("**", BOLD_MARK).replace("[ ]", TICK_MARK))


@cache
def _expression(source: str) -> Callable[[Mapping[str, object]], Any]:
    return _environment().compile_expression(source)


def _filled(entry: Any, facts: Mapping[str, object]) -> Any:
    if isinstance(entry, list):
        return tuple(_filled(item, seen) for item in entry for seen in _repeats(item, facts))
    if isinstance(entry, str) and re.search(r"[{*[]", entry):
        return re.sub("[ \n]+", " ", _template(entry).render(facts)).strip(" ")
    if not isinstance(entry, dict):
        return entry
    if "value" in entry:
        return _expression(entry["value"])(facts)
    if "item" in entry:
        return _filled(entry["item"], facts)
    fields = {key: _filled(value, facts) for key, value in entry.items() if key not in ("if", "each", "piece")}
    if "piece" in entry:
        return PIECES[entry["piece"]](**{key: _with_styles(value) for key, value in fields.items()})
    return fields


def _with_styles(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(_with_styles, value))
    if isinstance(value, str) and (BOLD_MARK in value or TICK_MARK in value):
        return styled(value)
    return value


def _repeats(item: Any, facts: Mapping[str, object]) -> list[Mapping[str, object]]:
    """Returns the facts for each time that an entry of a list is printed."""
    if not isinstance(item, dict):
        return [facts]
    repeats = [facts]
    if "each" in item:
        repeats = [{**facts, "it": each} for each in _expression(item["each"])(facts) or ()]
    return [seen for seen in repeats if _expression(item.get("if", "true"))(seen)]


def styled(phrase: str) -> Words:
    """Returns a filled phrase with its bold type and its boxes."""
    words: list[Run] = []
    for index, part in enumerate(phrase.split(BOLD_MARK)):
        for piece in filter(None, re.split(f"({TICK_MARK})", part)):
            words.append(TICK if piece == TICK_MARK else Run(piece, "bold" if index % 2 else "plain"))
    return tuple(words)


class Phrasebook:
    """A game's phrases, with the facts that fill them in. Each call may add more."""

    def __init__(self, game: str, facts: Mapping[str, Any]) -> None:
        self._game = game
        self.facts = {**facts, "phrase": self.pieces}

    def read(self, key: str, kind: type[T], **more: object) -> T:
        """Returns the entry under a key, as a record or a list of them."""
        return msgspec.convert(self.pieces(key, **more), kind, strict=False)

    def pieces(self, key: str, **more: object) -> Any:
        """Returns the entry under a key, filled in."""
        return _filled(_phrases(self._game)[key], {**self.facts, **more})

    def card(self, key: str, **more: object) -> faces.Card:
        card: faces.Card = self.pieces(key, **more)
        return card

    def working(self, events: Iterable[object]) -> list[str]:
        """Returns the sentences for some events, each from the phrase that has its class's name."""
        sentences: list[str] = []
        for event in events:
            said = self.pieces(type(event).__name__, e=event)
            sentences += filter(None, [said] if isinstance(said, str) else said)
        return sentences

    def text(self, key: str, **more: object) -> str:
        return plain(self.words(key, **more))

    def words(self, key: str, **more: object) -> Words:
        return styled(self.read(key, str, **more))

    def lines(self, key: str, **more: object) -> tuple[Words, ...]:
        """Returns those of a list of phrases that say anything."""
        return tuple(map(styled, filter(None, self.read(key, list[str], **more))))
