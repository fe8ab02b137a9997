"""What a heading may mean, and what kind of entry a row of headings is for."""

import re
from collections.abc import Collection, Iterable, Mapping
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from kitgen.library.catalogue.kinds import OBSTACLES, TABLE_KINDS, Kind
from kitgen.library.readers.spelling import keys_of, required_keys
from kitgen.library.tables.grid import Cell
from kitgen.rules.names import fold, is_slip
from kitgen.rules.person import SKILLS

LONGEST_HEADING = 60
ROLL_HEADING = re.compile(
    r"(?:roll ?)?\(?[0-9]?d(?:[0-9]{1,3}|%)\)?(?: roll)?|roll|dic?e|#|no\.?|number", re.IGNORECASE
)
OBSTACLE_WORD = re.compile(r"\b(?:obstacle|complication|hazard)s?\b", re.IGNORECASE)
OUTCOME_WORD = re.compile(r"(?:event|encounter|result|outcome)s?|what happens\??", re.IGNORECASE)
"""Beside a roll, these head a column of obstacles too."""

OWN_WORDS: Mapping[str, Mapping[str, str]] = {
    "obstacles": {
        "name": "title, card, card name, card title, hazard, complication, event, encounter",
        "text": "desc, details, read aloud, boxed text, flavour, flavor, flavour text, flavor text, card text, body, "
        "effect, what happens",
        "severity": "difficulty, diff, level, danger, threat, rating, penalty, modifier",
        "test": "skill, check, skill test, skill check, roll, pool, dice pool",
        "careful_test": "careful skill",
        "kind": "type, category",
        "districts": "area, zone, location, where",
        "bold": "bold way, bold option, risky, fast way",
        "careful": "careful way, careful option, safe, safe way",
        "picture": "art, photo",
    },
    "vehicles": {
        "name": "title, model, car, ride, card name",
        "notes": "note, description, desc, text, details, special, comments, remarks",
        "traits": "trait, tags, qualities, features, keywords",
        "type": "class, category",
        "cost": "price, value",
        "resources": "cost, res",
        "hull": "hp, hit points, hull points, structure",
        "armour": "av, ap, armour points, armour value",
        "max_speed": "speed, max",
        "control": "control modifier, control mod, manoeuvrability",
        "picture": "art, photo",
    },
    "people": {
        "name": "character name, pc, npc, operative, driver, who",
        "notes": "note, concept, details",
        "drive": "driving, drive civilian, drive military",
        "stealth": "sneak, sneaking",
        "navigate": "streetwise",
        "spot": "spot hidden, detect, notice",
        "repair": "mechanic, mechanics, mechanical repair, technical",
        "shoot": "firearm, pistol, rifle, gunnery",
        "willpower": "wp",
    },
}
"""By section and key, headings that GMs use. Each counts only if its key is free, and its cells suit the key."""

COMMON_KEYS = {"name", "text", "notes", "kind", "districts", "icon", "picture", "setting"}
"""Keys that a table of anything might have."""


class Match(IntEnum):
    """How closely a heading names its key, closest first."""

    EXACT = 0
    CLOSE = 1
    """As ``Handling (%)`` does. So do a system's names for skills, as a character may have two for one key."""
    OWN_WORD = 2


class Meaning(NamedTuple):
    match: Match
    key: str


@lru_cache(maxsize=4096)
def meaning(heading: Cell, kind: Kind) -> Meaning | None:
    if not isinstance(heading, str) or len(heading) > LONGEST_HEADING:
        return None
    whole = fold(heading)
    without_aside = fold(re.split(r"[(\[]", heading)[0])
    keys = keys_of(kind.model) | {kind.noun: "name", kind.noun + "name": "name"}
    own_key = _own_words(kind).get(without_aside)
    if own_key and without_aside not in map(fold, kind.model.model_fields):
        return Meaning(Match.OWN_WORD, own_key)
    if whole in keys:
        is_skill_name = kind.section == "people" and whole != keys[whole]
        return Meaning(Match.CLOSE if is_skill_name else Match.EXACT, keys[whole])
    if without_aside in keys:
        return Meaning(Match.CLOSE, keys[without_aside])
    return None


@lru_cache
def _own_words(kind: Kind) -> dict[str, str]:
    """Each key that the kind has, by the folded form of its other headings."""
    words = OWN_WORDS.get(kind.section, {})
    return {fold(word): key for key in words if key in kind.model.model_fields for word in words[key].split(",")}


@lru_cache(maxsize=1024)
def misspelt_key(heading: Cell, kind: Kind) -> str | None:
    if not isinstance(heading, str) or len(heading) > LONGEST_HEADING:
        return None
    return next((key for spelling, key in keys_of(kind.model).items() if is_slip(heading, spelling)), None)


def is_roll_heading(heading: Cell) -> bool:
    return isinstance(heading, str) and ROLL_HEADING.fullmatch(heading) is not None


def outcome_heading(headings: Collection[Cell]) -> str | None:
    """Returns the heading of a roll table's obstacles, if these are a roll table's headings."""
    if not any(map(is_roll_heading, headings)):
        return None
    words = [each for each in headings if isinstance(each, str) and len(each) <= LONGEST_HEADING]
    return next((each for each in words if OBSTACLE_WORD.search(each) or OUTCOME_WORD.fullmatch(each)), None)


class Fit(NamedTuple):
    """How well some headings suit one kind of entry."""

    kind: Kind
    keys: frozenset[str]
    exact_keys: frozenset[str]
    """Those that are not in the user's own words."""
    says_obstacle: bool

    @property
    def required(self) -> list[str]:
        return required_keys(self.kind.model)

    @property
    def is_complete(self) -> bool:
        return self.keys.issuperset(self.required)

    @property
    def is_telling(self) -> bool:
        """Whether the headings could hardly be for anything else, as ``Name, Description`` could."""
        figures = set(self.required) - COMMON_KEYS
        if figures:
            return bool(figures & self.exact_keys)
        return self.says_obstacle or bool(self.keys - COMMON_KEYS)

    @property
    def is_unmistakable(self) -> bool:
        """Whether the headings tell even among a GM's notes, where ``Name, Effect, Level`` may be a list of spells."""
        if self.kind.section == "people":
            return "drive" in self.keys and len(self.keys.intersection(SKILLS)) > 1
        return self.is_telling and (self.says_obstacle or bool(self.exact_keys - COMMON_KEYS))

    @property
    def merit(self) -> tuple[int, float]:
        return len(self.keys) + len(self.exact_keys), len(self.keys.intersection(self.required)) / len(self.required)


def fit(headings: Collection[Cell], kind: Kind) -> Fit:
    # A bare ``Roll`` is more often a table's dice than an obstacle's test.
    meanings = [found for each in headings if (found := meaning(each, kind)) and not is_roll_heading(each)]
    keys = {each.key for each in meanings}
    exact_keys = {each.key for each in meanings if each.match is not Match.OWN_WORD}
    if kind.section == "people" and not keys.intersection(SKILLS):
        # Only a name is needed, so without a skill anything would pass for a person.
        return Fit(kind, frozenset(), frozenset(), says_obstacle=False)
    says_obstacle = False
    if kind == OBSTACLES:
        short = [each for each in headings if isinstance(each, str) and len(each.split()) <= 2]
        says_obstacle = any(map(OBSTACLE_WORD.search, short))
        if outcome_heading(headings):
            keys |= {"name", "text"}
    return Fit(kind, frozenset(keys), frozenset(exact_keys), says_obstacle)


def best_fit(headings: Collection[Cell]) -> Fit:
    return max((fit(headings, kind) for kind in TABLE_KINDS), key=lambda each: each.merit)


def count_headings(cells: Iterable[str]) -> int:
    headings = [cell.strip('" ') for cell in cells]
    return len(best_fit(headings).keys)


def is_known(heading: Cell) -> bool:
    return any(meaning(heading, kind) for kind in TABLE_KINDS)


def are_headings(cells: Collection[Cell]) -> bool:
    """Whether a row heads a table of entries, even if it lacks a column or misspells one."""
    if outcome_heading(cells):
        return True
    for kind in TABLE_KINDS:
        found = fit(cells, kind)
        if len(found.exact_keys) >= 3 or (len(found.keys) >= 2 and "name" in found.keys and found.is_telling):
            return True
        if "name" in found.exact_keys:
            slips = [cell for cell in list(cells)[:20] if not meaning(cell, kind) and misspelt_key(cell, kind)]
            if len(found.exact_keys) + len(slips) >= 2:
                return True
    return False
