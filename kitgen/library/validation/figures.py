"""Figures that are allowed, and were more likely copied from a game with another scale."""

import re

from kitgen.library.catalogue.kinds import PERCENTILE_SYSTEM, POOL_SYSTEM, Kind, people_of
from kitgen.library.problems import Problems
from kitgen.library.readers.tree import Keyed
from kitgen.rules.person import SKILLS
from kitgen.rules.values import whole_number

SMALL_FIGURE = re.compile(r"\+?(?:[1-9]|1[0-2])")
"""Up to the highest face of a d12, and with no % sign."""
LARGEST_LIKELY_POOL = 24


def check_scale(kind: Kind, tree: Keyed, problems: Problems) -> None:
    """Warns about an entry that its model has accepted."""
    _check_percentages({key: str(tree[key]) for key in kind.percentages if key in tree}, tree, problems)
    if kind == people_of(POOL_SYSTEM):
        _check_pools(tree, problems)


def _check_percentages(typed: dict[str, str], tree: Keyed, problems: Problems) -> None:
    """One low skill among others is no surprise, so all the figures must be small."""
    if typed and all(map(SMALL_FIGURE.fullmatch, typed.values())):
        key = next(iter(typed))
        cause = f"{key.capitalize()} is a percentage, so {typed[key]} is only {int(typed[key])}%"
        problems.add(tree.spots[key], f"{cause}; most are 30 to 70, so raise it, or add the % sign", warning=True)


def _check_pools(tree: Keyed, problems: Problems) -> None:
    for key in SKILLS:
        if key in tree and (dice := whole_number(tree[key])) > LARGEST_LIKELY_POOL:
            advice = f"most are 4 to 10, and percentages belong under 'system: {PERCENTILE_SYSTEM}'"
            problems.add(tree.spots[key], f"{key.capitalize()} is a pool of {dice} dice; {advice}", warning=True)
            return
