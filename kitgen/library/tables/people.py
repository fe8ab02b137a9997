"""Telling which system a table of people is for, since both have the same keys."""

import re
from collections.abc import Iterable

from kitgen.library.catalogue.kinds import PERCENTILE_SYSTEM, POOL_SYSTEM
from kitgen.library.validation.figures import LARGEST_LIKELY_POOL
from kitgen.rules.names import fold

FIGURE = re.compile(r"[0-9]{1,3}")
PERCENTAGE = re.compile(r".*%|0?[.,][0-9]+")
PERCENTILE_HEADINGS = {"cool", "mobility", "driveground", "drivegrav"}
POOL_HEADINGS = {"willpower", "motes", "stunt", "charms"}
ATTRIBUTES = {"wits", "dexterity", "stamina", "perception"}
"""In Exalted, each is half of some pool."""


def system_of_people(headings: Iterable[str], ratings: list[str]) -> str:
    """The ratings decide if any is a percentage, and then the headings. Small figures are otherwise pools."""
    figures = [int(rating) for rating in ratings if FIGURE.fullmatch(rating)]
    if any(map(PERCENTAGE.fullmatch, ratings)) or max(figures, default=0) > LARGEST_LIKELY_POOL:
        return PERCENTILE_SYSTEM
    folded = set(map(fold, headings))
    if folded & POOL_HEADINGS:
        return POOL_SYSTEM
    return PERCENTILE_SYSTEM if folded & PERCENTILE_HEADINGS or not figures else POOL_SYSTEM


def has_attributes(headings: Iterable[str]) -> bool:
    return not ATTRIBUTES.isdisjoint(map(fold, headings))
