"""Searching what a GM may fairly change for a kit with a given catch rate."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitgen.generate.deck import deal
from kitgen.generate.pins import dealt_pins
from kitgen.levels import quick_game
from kitgen.pieces.words import percent
from kitgen.playtest.simulate import catch_rate, playtest
from kitgen.rules.dice import stream
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import Condition, Obstacle
from kitgen.systems import system_of

TOLERANCE = 0.05
SWEEP_CHASES = 160
PASSES = 2
MOST_NIGHTS = 10
MOST_NOTCHES = 3
FINALS = ((9, 350), (3, 1100))
"""How many of the nearest candidates play on, and how many more chases each gets."""
LEANS = (-1, -0.6, -0.3, 0, 0.3, 0.6, 1)

Progress = Callable[[int, int], None]
"""Is told how much is done, and out of how much."""


class Knobs(NamedTuple):
    start: str
    conditions: Condition
    deal: tuple[int, float] | None
    """Which shuffle, and how harsh. None is the kit's own deck."""
    handicap: int


@dataclass
class Candidate:
    knobs: Knobs
    kit: AnyKit
    chases: int = 0
    catches: float = 0

    @property
    def caught(self) -> float:
        return self.catches / self.chases


class Search:
    def __init__(self, kit: AnyKit, pool: Sequence[Obstacle], target: float, budget: int, progress: Progress) -> None:
        self.kit = kit
        self.pool = pool
        self.target = target
        self.budget = budget
        self.progress = progress
        self.random = stream(kit.seed, "tuning")
        self.spent = 0
        self.tried: dict[Knobs, Candidate] = {}

    def dealt(self, knobs: Knobs, cards: int = 0) -> AnyKit:
        deck = self.kit.deck
        if knobs.deal:
            random = stream(self.kit.seed, f"deal {knobs.deal}")
            pins = dealt_pins(self.kit.map, deck)
            deck = deal(
                self.kit.map,
                self.pool,
                random,
                cards,
                lean=knobs.deal[1],
                pins=pins,
                world=self.kit.world,
                twists=self.kit.twists,
            )
        return self.kit.changed(start=knobs.start, conditions=knobs.conditions, deck=deck, handicap=knobs.handicap)

    def play(self, knobs: Knobs, chases: int) -> Candidate:
        if knobs not in self.tried:
            self.tried[knobs] = Candidate(knobs, self.dealt(knobs))
        candidate = self.tried[knobs]
        candidate.catches += chases * catch_rate(candidate.kit, chases, self.random)
        candidate.chases += chases
        self.spent += chases
        self.progress(self.spent, self.budget)
        return candidate

    def nearest(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        return sorted(candidates, key=lambda candidate: abs(candidate.caught - self.target))

    def sweep(self, settings: Iterable[Knobs]) -> Knobs:
        return self.nearest([self.play(knobs, SWEEP_CHASES) for knobs in settings])[0].knobs


class Leeway(NamedTuple):
    """What the search may change, besides the deal."""

    starts: Sequence[str]
    nights: Sequence[Condition]
    redeals: int = 0
    """How many times the deck has been rerolled. Each time brings shuffles that were not tried before."""


class Tuned(NamedTuple):
    miss: float
    """How far the playtested kit is from the target."""
    kit: AnyKit


def _shortfall(kit: AnyKit, caught: float, target: float, tried: int) -> str:
    stronger = system_of(kit).sides["pursuer" if caught > target else "quarry"]
    return (
        f"{percent(target)} is out of reach: the closest of {tried} settings of the cards, conditions and start gives "
        f"{percent(caught)}, {abs(caught - target) * 100:.0f} points away. The cast decides the rest, and on this map "
        f"the {stronger}’s side is too strong for that target. Try other vehicles or drivers, or another seed."
    )


def _distinct_nights(nights: Iterable[Condition]) -> list[Condition]:
    """One for each effect on the dice, the last listed."""
    effects = {(night.kind, night.severity, night.pursuer, night.quarry): night for night in nights}
    return list(effects.values())[:MOST_NIGHTS]


def _handicaps(kit: AnyKit) -> range:
    """A quick card's severity falls on both drivers alike, so the opponent's talent must do most of the tuning."""
    if kit.level != "quick":
        return range(0)
    reach = MOST_NOTCHES * kit.rules.quick.notch
    return range(kit.handicap - reach, kit.handicap + reach + 1, quick_game(kit).mechanic.step)


def _tune(kit: AnyKit, pool: Sequence[Obstacle], leeway: Leeway, target: float, progress: Progress) -> Tuned:
    """Returns the closest kit that it finds. One knob turns at a time, and the best few settings are retried."""
    nights = _distinct_nights((*leeway.nights, kit.conditions))
    handicaps = _handicaps(kit)
    sweeps = PASSES * (len(handicaps) + len(leeway.starts) + len(nights) + len(LEANS)) * SWEEP_CHASES
    search = Search(kit, pool, target, sweeps + sum(count * chases for count, chases in FINALS), progress)
    best = Knobs(kit.start, kit.conditions, None, kit.handicap)
    for shuffle in range(leeway.redeals * PASSES, (leeway.redeals + 1) * PASSES):
        if handicaps:
            best = search.sweep(best._replace(handicap=handicap) for handicap in handicaps)
        best = search.sweep(best._replace(conditions=night) for night in nights)
        best = search.sweep(best._replace(start=start) for start in leeway.starts)
        search.sweep(best._replace(deal=(shuffle, lean)) for lean in LEANS)
        best = search.nearest(search.tried.values())[0].knobs
    field = list(search.tried.values())
    for count, chases in FINALS:
        field = [search.play(finalist.knobs, chases) for finalist in search.nearest(field)[:count]]
    winner = search.nearest(field)[0]
    tuned = search.dealt(winner.knobs, len(kit.deck))
    result = playtest(tuned)
    miss = abs(result.caught - target)
    shortfall = _shortfall(tuned, result.caught, target, len(search.tried)) if miss > TOLERANCE else ""
    return Tuned(miss, tuned.changed(playtest=result.model_copy(update={"target": target, "shortfall": shortfall})))


def tune_any(
    casts: Iterable[AnyKit], pool: Sequence[Obstacle], leeway: Leeway, target: float, progress: Progress
) -> AnyKit:
    """Returns the first cast that can be tuned to `target`, or else the nearest."""
    attempts = []
    for kit in casts:
        attempts.append(_tune(kit, pool, leeway, target, progress))
        if attempts[-1].miss <= TOLERANCE:
            break
    return min(attempts, key=lambda attempt: attempt.miss).kit
