"""Matching names and keywords as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

import yaml

from kitgen.own_files import built_in_yaml
from kitgen.pieces.words import joined
from kitgen.rules.errors import UsageError

BRITISH = {"armor": "armour", "center": "centre", "color": "colour", "gray": "grey", "maneuver": "manoeuvre"}
MOST_LISTED = 12
TextLoader = yaml.CBaseLoader
SPELLINGS = built_in_yaml("content", "spellings.yaml", TextLoader)


def spellings(table: str) -> dict[str, Any]:
    """Returns what each word means, from one table of `content/spellings.yaml`."""
    return {word: meaning for meaning, words in SPELLINGS[table].items() for word in words}


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """What is left to compare once case, spacing, punctuation and spelling are set aside.

    >>> fold("High Center_of-Gravity")
    'highcentreofgravity'
    """
    folded = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold()) or text.strip()
    for american, british in BRITISH.items():
        folded = folded.replace(american, british)
    return folded


T = TypeVar("T")


def slug(text: str) -> str:
    """A name that is safe as a file name and easy to type: ``Lower Downtown`` gives ``lower-downtown``."""
    return "-".join(re.findall(r"[^\W_]+", text.casefold()))[:60]


def trait_key(trait: str) -> str:
    """A trait without its aside, so that ``Airborne (low grav)`` counts as ``Airborne``."""
    return fold(trait.partition("(")[0] or trait)


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """Returns the known name that `typed` is a likely slip for, whole or in one of its words, or the start of."""
    wanted = fold(typed)[:80]
    if wanted.isdigit():
        return None  # A number that is one digit out is another number.
    names = {fold(name): name for name in known}
    words = {fold(word): name for name in reversed(names.values()) for word in re.split(r"[\s_-]", name) if word}
    for candidates in (names, words):
        for near in difflib.get_close_matches(wanted, candidates, n=3, cutoff=0.6):
            if _is_likely(wanted, near):
                return candidates[near]
    begun = [name for folded, name in names.items() if folded.startswith(wanted)]
    return begun[0] if len(begun) == 1 and len(wanted) >= 3 else None


def _is_likely(typed: str, name: str) -> bool:
    """Whether two folded words differ by a letter or two. Short words that start differently are different words."""
    if sorted(typed) == sorted(name):
        return True
    if len(typed) == len(name) and typed[0] == name[0] and sum(map(str.__ne__, typed, name)) == 1:
        return True
    ratio = difflib.SequenceMatcher(None, typed, name).ratio()
    return ratio >= (0.7 if typed[:1] == name[:1] else 0.82)


def is_slip(typed: str, name: str) -> bool:
    """Whether `typed` is so near to a name that it can hardly be a different word."""
    matcher = difflib.SequenceMatcher(None, fold(typed)[:80], fold(name))
    swapped = sorted(fold(typed)) == sorted(fold(name)) and matcher.ratio() >= 0.75
    return swapped or (matcher.quick_ratio() > 0.8 and matcher.ratio() > 0.8)


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """The question, or nothing if no name is near."""
    near = nearest(typed, known)
    return f"did you mean '{near}'?" if near else ""


def suggest(typed: str, known: Iterable[str]) -> str:
    """How to mend an unknown name: the nearest known one, or else a list of them."""
    listed = list({fold(name): name for name in known}.values())
    if question := did_you_mean(typed, listed):
        return question
    if len(listed) > MOST_LISTED:
        return f"use one such as {joined(listed[:MOST_LISTED], 'or')}"
    return f"use {joined(listed, 'or')}" if listed else "there are none to choose from"


def find(typed: str, known: Iterable[str], what: str) -> str:
    """The name that is `typed`, or else the only one with it as a word, or else as any part."""
    names = list(known)
    wanted = fold(typed)
    exact = [name for name in names if fold(name) == wanted]
    worded = [name for name in names if wanted in map(fold, re.split(r"[\s-]", name))]
    matches = exact or worded or [name for name in names if wanted and wanted in fold(name)]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise UsageError(f"'{typed}' could be the {what} {joined(matches[:MOST_LISTED], 'or')}; type more of the name")
    raise UsageError(f"there is no {what} '{typed}'; {suggest(typed, names)}")


def row_number(name: str, table: Iterable[str]) -> int:
    """Where a name stands in a table, however it was typed; −1 if it is not there."""
    return next((index for index, row in enumerate(table) if fold(row) == fold(name)), -1)


def named(table: Mapping[str, T], name: str) -> T | None:
    """A table's row, however its name is spelt."""
    return table.get(name) or next((row for key, row in table.items() if fold(key) == fold(name)), None)
