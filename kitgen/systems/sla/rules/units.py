"""SLA's own figures for the neutral words of twists and jobs."""

from collections.abc import Mapping

from kitgen.pieces.words import counted, signed
from kitgen.rules.dice import Throw
from kitgen.rules.values import SideName
from kitgen.systems.sla.rules.tables import SlaTables

TIMES = {1: "a", 2: "two", 3: "three"}


def times(dice: Throw, count: int) -> Throw:
    return Throw(dice.number * count, dice.sides, dice.bonus * count)


class SlaUnits:
    round = "round"

    def __init__(self, rules: SlaTables, on_foot: bool = False) -> None:
        self.figures = rules.units
        self.sides: Mapping[SideName, str] = {"pursuer": "pursuer", "quarry": "quarry"}
        self.helped = f"{signed(rules.passenger_bonus)}%"
        self.braced = "half fall damage" if on_foot else "half collision damage"
        self.brink = f"failing is a {times(rules.foot.fall, 2)} fall" if on_foot else "failing is a head-on hit"
        self._fall = rules.foot.fall if on_foot else None

    def notches(self, count: int) -> str:
        return f"{signed(count * self.figures.notch)}%"

    def steps(self, count: int) -> str:
        return "a band" if count == 1 else counted(count, "band")

    def scrapes(self, count: int) -> str:
        dice = times(self.figures.scrape, count)
        return f"{dice} damage" if self._fall else f"{dice} Hull damage (no armour)"

    def hits(self, count: int) -> str:
        if self._fall:
            return f"a {times(self._fall, count)} fall"
        return f"{TIMES[count]} glancing {'hit' if count == 1 else 'hits'}"

    def mends(self, count: int) -> str:
        return f"{times(self.figures.mend, count)} {'hit points' if self._fall else 'Hull'}"


def modifier(amount: int) -> str:
    return f"{signed(amount)}%"
