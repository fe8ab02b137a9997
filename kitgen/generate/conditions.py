"""Tonight's conditions."""

from kitgen.rules.dice import stream
from kitgen.rules.district import District
from kitgen.rules.obstacle import Condition


def tonight(district: District, seed: str) -> Condition:
    return stream(seed, f"conditions:{district.key}").choice(district.conditions)
