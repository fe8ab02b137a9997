"""Seeds that a GM can remember and read out."""

from collections.abc import Iterable
from random import Random, SystemRandom
from typing import Any

from kitgen.rules.dice import stream

FIRST = """acid amber ash black blue bone brass brick chrome cinder coal cold copper damp dark dead dim dusk dust fog
frost glass grey grim grit hot iron jade last late lead lone lost loud mud neon night oil old pale rain red rust salt
slate slick smog smoke soot sour steel storm tar tin wet wild wire zinc"""
SECOND = """adder axle badger bat bolt cat chain clutch crab crane crow dog drain eel ferret flare fox gate gear goat
gull hare hawk hound jackal kerb kite lamp lynx magpie mole moth mule newt owl pig pike piston ramp rat raven roach
rook shark shrike siren spark stoat toad tram viper wasp wheel wolf wren"""


def fresh_seed(random: Random | None = None) -> str:
    """A new seed, such as ``ash-rat-41``."""
    random = random or SystemRandom()
    return f"{random.choice(FIRST.split())}-{random.choice(SECOND.split())}-{random.randint(10, 99)}"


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
