"""Lines of plain text, and the keys and values that a stat block writes on one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.library.catalogue.kinds import TABLE_KINDS
from kitgen.library.problems import Spot
from kitgen.library.tables.heading_words import PERSON_KEYS, meaning

BULLET = re.compile(r"(\s*)(?:[•◦▪●‣·]\s*|[-*–]\s+)")
RULED_LINE = re.compile(r"[-=_*~]{3,}")
WITH_MARK = re.compile(r"(?P<key>[^\W\d_][^:=\t.,;!?]{0,39}?) *[:=\t]\s*(?P<value>.*)")
WITH_FIGURE = re.compile(r"(?P<key>[^\W\d_][^:=\t\d.,;!?]{0,39}?) +(?:[-–—] )?(?P<value>[-+−$£€]?[0-9•●].{0,30})")
SEPARATOR = re.compile(r"((?: ?[,;] +| ?[|·] ?| {2,}|(?<=[0-9%]) (?:[/•] )?(?=[A-Z][A-Za-z]+:? [0-9]))(?![^()]*\)))")
"""A mark, or only a space as in ``STR 11 CON 13``, unless it is inside brackets."""
GROUP_LABEL = re.compile(
    r"((?:key |other |combat |derived )?(?:skills|stats|statistics|attributes)|abilities|characteristics|virtues|vitals"
    r"|(?:dice )?pools|physical|social|mental|combat|attacks?|stat ?block)(?::\s*|$)",
    re.IGNORECASE,
)
FIGURE_KEYS = {*PERSON_KEYS, "handling", "hull", "willpower"}
LEAST_FIGURES = 3
"""So many on a line are a list of figures, and never a name, even if kitgen knows none of them."""
PROSE_KEYS = {"text", "notes", "passenger", "bold", "careful", "sign", "twist_text"}
LONGEST_LIST = 400
"""A longer line is prose, and not several keys and values."""


class Line(NamedTuple):
    text: str
    spot: Spot
    depth: int = 0
    """0 for a line with no bullet, and more the further its bullet is indented."""
    after_gap: bool = False
    level: int = 0
    """A heading's level, or 0 for any other line."""
    is_bold: bool = False


class Pair(NamedTuple):
    heading: str
    value: str
    keys: frozenset[str]
    """What the heading would mean for each kind of entry that knows it."""

    @property
    def is_prose(self) -> bool:
        return bool(self.keys & PROSE_KEYS)


def plain_lines(text: str, start: Spot) -> Iterator[Line]:
    after_gap = True
    for number, typed in enumerate(text.split("\n"), start.line):
        bullet = BULLET.match(typed)
        words = typed[bullet.end() :].strip() if bullet else typed.strip()
        if words and not RULED_LINE.fullmatch(words):
            depth = len(bullet[1]) + 1 if bullet else 0
            yield Line(words, Spot(start.file, number), depth=depth, after_gap=after_gap)
            after_gap = False
        else:
            after_gap = True


def pairs_in(text: str) -> list[Pair]:
    """Reads ``Hull: 20``, ``Hull 20`` and ``Handling 50%, Hull 20``. Anything else gives no pairs."""
    if label := GROUP_LABEL.match(text):
        text = text[label.end() :].rstrip(",;")
    whole = _pair(text, WITH_MARK)
    if (whole and whole.is_prose) or (len(text) > LONGEST_LIST and not label):
        return [whole] if whole else []
    first, *rest = SEPARATOR.split(text)
    opening = _pair(first, WITH_MARK) or _pair(first, WITH_FIGURE)
    if label and first and not opening:
        opening = Pair(first, first, frozenset())
    if opening is None or (opening.is_prose and not whole):
        return [whole] if whole else []
    pairs = [opening]
    for separator, part in zip(rest[::2], rest[1::2], strict=True):
        pair = _pair(part, WITH_MARK) or _pair(part, WITH_FIGURE)
        # In a list of figures, one that no entry has is still a figure of its own.
        heading, _, value = part.partition(" ")
        follows_figure = pairs[-1].keys & FIGURE_KEYS and heading[:1].isupper() and value  # As in "HP 13, DB None".
        is_own = pair and (pair.keys or not whole) and pair.heading.lower() not in ("front", "side")
        if (is_own or follows_figure) and not pairs[-1].is_prose:
            pairs.append(pair or pair_of(heading, value))
        else:
            pairs[-1] = pairs[-1]._replace(value=pairs[-1].value + separator + part)
    is_list = label or len(pairs) >= LEAST_FIGURES
    return pairs if whole or is_list or any(pair.keys for pair in pairs) else []


def _pair(text: str, pattern: re.Pattern[str]) -> Pair | None:
    found = pattern.fullmatch(text)
    return pair_of(found["key"].strip(), found["value"].strip()) if found else None


def pair_of(heading: str, value: str) -> Pair:
    keys = frozenset(found.key for kind in TABLE_KINDS if (found := meaning(heading, kind)))
    return Pair(heading, value, keys)
