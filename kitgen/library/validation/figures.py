"""Figures that are allowed, and were more likely copied from a game with another scale."""

import re
from collections.abc import Iterable

from kitgen.library.problems import Problems
from kitgen.library.readers.tree import Keyed

SMALL_FIGURE = re.compile(r"\+?(?:[1-9]|1[0-2])")
"""Up to the highest face of a d12, and with no % sign."""


def check_percentages(tree: Keyed, keys: Iterable[str], problems: Problems) -> None:
    for key in keys:
        typed = tree.get(key)
        if isinstance(typed, str) and SMALL_FIGURE.fullmatch(typed):
            cause = f"{key.capitalize()} is a percentage, so {typed} is only {int(typed)}%"
            problems.add(tree.spots[key], f"{cause}; most are 30 to 70, so raise it, or add the % sign", warning=True)
