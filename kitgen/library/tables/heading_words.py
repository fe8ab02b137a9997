"""What a heading may mean, and what kind of entry a row of headings is for."""

import re
from collections.abc import Collection, Mapping
from contextvars import ContextVar
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from kitgen.library.catalogue.kinds import OBSTACLES, TABLE_KINDS, Kind, people_of
from kitgen.library.problems import Problems
from kitgen.library.readers.spelling import keys_of, required_keys
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.tables.roll_tables import OBSTACLE_WORD, is_roll_heading, outcome_heading
from kitgen.own_files import built_in
from kitgen.rules.names import fold, is_slip
from kitgen.rules.person import SKILLS
from kitgen.systems import PERCENTILE_SYSTEM

OWN_WORDS = read_yaml(built_in("content") / "headings.yaml", Problems())
SKILL_TABLE = read_yaml(built_in("content") / "skills.yaml", Problems())
ATTRIBUTES = {fold(short): name for name, others in SKILL_TABLE["attributes"].items() for short in (name, *others)}
GAME_SKILLS: ContextVar[Mapping[str, str]] = ContextVar("game_skills")
"""While a file is read, the rating that each skill of a GM's own game gives, by the skill's folded name."""
PEOPLE = people_of(PERCENTILE_SYSTEM)
"""Every system's people have the same headings."""
SHEET = "sheet"
"""In place of a key, for a heading such as STR that only a character sheet has."""
PERSON_KEYS = {*SKILLS, "hp", SHEET}

LONGEST_HEADING = 60

COMMON_KEYS = {"name", "text", "notes", "kind", "districts", "icon", "picture", "setting"}
"""Keys that a table of anything might have."""


class Match(IntEnum):
    """How closely a heading names its key, closest first."""

    EXACT = 0
    CLOSE = 1
    """As ``Handling (%)`` does. So do a system's names for skills, as a character may have two for one key."""
    OWN_WORD = 2
    STAND_IN = 3
    """A skill that gives a rating only to somebody who has no nearer one."""


class Meaning(NamedTuple):
    match: Match
    key: str


def bare(heading: str) -> str:
    """Returns a heading's folded form, without any unit or speciality in brackets."""
    return fold(re.split(r"[(\[]", heading)[0])


def meaning(heading: str, kind: Kind) -> Meaning | None:
    if len(heading) > LONGEST_HEADING:
        return None
    if kind.section == "people" and (skills := GAME_SKILLS.get(None)):
        rating = skills.get(fold(heading)) or skills.get(bare(heading))
        if rating:
            return Meaning(Match.EXACT, rating)
    return _usual_meaning(heading, kind)


@lru_cache(maxsize=4096)
def _usual_meaning(heading: str, kind: Kind) -> Meaning | None:
    known = _known_headings(kind)
    if fold(heading) in known:
        return known[fold(heading)]
    found = known.get(bare(heading))
    return found and Meaning(max(found.match, Match.CLOSE), found.key)


@lru_cache
def _known_headings(kind: Kind) -> dict[str, Meaning]:
    """Returns what each heading means, by its folded form."""
    fields = kind.model.model_fields
    known = {}
    for spelling, key in (keys_of(kind.model) | {kind.noun: "name", kind.noun + "name": "name"}).items():
        is_skill_name = kind.section == "people" and spelling != key and key != "name"
        known[spelling] = Meaning(Match.CLOSE if is_skill_name else Match.EXACT, key)
    tables = [(Match.OWN_WORD, OWN_WORDS[kind.section])]
    if kind.section == "people":
        known |= dict.fromkeys([*ATTRIBUTES, *map(fold, SKILL_TABLE["sheets"])], Meaning(Match.CLOSE, SHEET))
        tables += [(Match.OWN_WORD, SKILL_TABLE["names"]), (Match.STAND_IN, SKILL_TABLE["stand_ins"])]
    for match, table in tables:
        for key in table.keys() & fields.keys():
            known |= {fold(word): Meaning(match, key) for word in table[key] if fold(word) not in map(fold, fields)}
    return known


@lru_cache(maxsize=1024)
def misspelt_key(heading: str, kind: Kind) -> str | None:
    if len(heading) > LONGEST_HEADING:
        return None
    return next((key for spelling, key in keys_of(kind.model).items() if is_slip(heading, spelling)), None)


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
            return len(self.keys & PERSON_KEYS) > 1 and bool(self.keys & {"drive", "hp"} or SHEET in self.keys)
        return self.is_telling and (self.says_obstacle or bool(self.exact_keys - COMMON_KEYS))

    @property
    def merit(self) -> tuple[int, float, bool]:
        share = len(self.keys.intersection(self.required)) / len(self.required)
        return len(self.keys) + len(self.exact_keys), share, self.is_telling


def fit(headings: Collection[str], kind: Kind) -> Fit:
    # A bare ``Roll`` is more often a table's dice than an obstacle's test.
    meanings = [found for each in headings if (found := meaning(each, kind)) and not is_roll_heading(each)]
    keys = {each.key for each in meanings}
    exact_keys = {each.key for each in meanings if each.match < Match.OWN_WORD}
    if kind.section == "people" and not keys & PERSON_KEYS:
        # Only a name is needed, so without a figure anything would pass for a person.
        return Fit(kind, frozenset(), frozenset(), says_obstacle=False)
    says_obstacle = False
    if kind == OBSTACLES:
        short = [each for each in headings if len(each.split()) <= 2]
        says_obstacle = any(map(OBSTACLE_WORD.search, short))
        if outcome_heading(headings):
            keys |= {"name", "text"}
    return Fit(kind, frozenset(keys), frozenset(exact_keys), says_obstacle)


def best_fit(headings: Collection[str]) -> Fit:
    return max((fit(headings, kind) for kind in TABLE_KINDS), key=lambda each: each.merit)


def is_known(heading: str) -> bool:
    return any(meaning(heading, kind) for kind in TABLE_KINDS)


def are_headings(cells: Collection[str]) -> bool:
    """Whether a row heads a table of entries, even if it lacks a column or misspells one."""
    if outcome_heading(cells):
        return True
    for kind in TABLE_KINDS:
        found = fit(cells, kind)
        if len(found.exact_keys) >= 3 or (len(found.keys) >= 2 and "name" in found.keys and found.is_telling):
            return True
        if len(found.exact_keys & PERSON_KEYS) >= 2:
            return True
        if "name" in found.exact_keys:
            slips = [cell for cell in list(cells)[:20] if not meaning(cell, kind) and misspelt_key(cell, kind)]
            if len(found.exact_keys) + len(slips) >= 2:
                return True
    return False
