"""Seeds that a GM can remember and read out."""

from collections.abc import Iterable
from random import Random, SystemRandom
from typing import Any

from kitgen.generate.names import STOCK
from kitgen.rules.dice import stream


def fresh_seed(random: Random | None = None) -> str:
    """A new seed, such as ``ash-rat-41``."""
    random = random or SystemRandom()
    first, second = (random.choice(STOCK[key].split()) for key in ("seed_first", "seed_second"))
    return f"{first}-{second}-{random.randint(10, 99)}"


def draws_until(state: tuple[Any, ...], fresh: Random) -> int:
    """Returns how many 32-bit draws take a fresh stream to a state that it is known to reach."""
    *words, position = state[1]
    draws = position - len(words)
    while list(fresh.getstate()[1][:-1]) != words:
        fresh.getrandbits(32 * len(words))
        draws += len(words)
    return int(draws)


def next_after(current: str, names: Iterable[str], purpose: str) -> str:
    """Returns the name that follows in a shuffled ring, so that rerolls offer each once before any comes again."""

    def place(name: str) -> float:
        return stream(purpose, name).random()

    ring = sorted(names, key=place)
    return next((name for name in ring if place(name) > place(current)), ring[0])
