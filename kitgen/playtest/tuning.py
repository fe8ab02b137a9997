"""Searching what a GM may fairly change for a kit with a given catch rate."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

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
PASSES = 2
MOST_NIGHTS = 10
MOST_NOTCHES = 3
TRIALS = ((160, 0.08), (500, 0.05), (1200, 0.025))
"""After so many chases in all, a setting must be so near the target to play on. One that passes all is playtested."""
FINALS = ((6, 500), (2, 1200))
"""If no setting passes: how many of the nearest play on, and to how many chases in all."""
USUAL_BUDGET = 8000
"""The chases that progress is shown against. Most searches stop sooner."""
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
    def __init__(self, kit: AnyKit, pool: Sequence[Obstacle], target: float, progress: Progress) -> None:
        self.kit = kit
        self.pool = pool
        self.target = target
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
        """Plays on until a setting has had so many chases in all."""
        if knobs not in self.tried:
            self.tried[knobs] = Candidate(knobs, self.dealt(knobs))
        candidate = self.tried[knobs]
        if (more := chases - candidate.chases) > 0:
            candidate.catches += more * catch_rate(candidate.kit, more, self.random)
            candidate.chases = chases
            self.spent += more
            self.progress(min(self.spent, USUAL_BUDGET - 1), USUAL_BUDGET)
        return candidate

    def miss(self, candidate: Candidate) -> float:
        return abs(candidate.caught - self.target)

    def nearest(self) -> list[Knobs]:
        return [candidate.knobs for candidate in sorted(self.tried.values(), key=self.miss)]

    def passes(self, knobs: Knobs) -> bool:
        return all(self.miss(self.play(knobs, chases)) <= near for chases, near in TRIALS)

    def talents(self, knobs: Knobs, handicaps: range) -> Iterator[Knobs]:
        """Halves the range at each step, since more talent always helps the players' opponent."""
        while handicaps:
            middle = len(handicaps) // 2
            setting = knobs._replace(handicap=handicaps[middle])
            yield setting
            catches_too_few = self.tried[setting].caught < self.target
            needs_more = catches_too_few == (self.kit.players == "quarry")
            handicaps = handicaps[middle + 1 :] if needs_more else handicaps[:middle]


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


def _settings(search: Search, leeway: Leeway) -> Iterator[Knobs]:
    """Turns one knob at a time, from the nearest setting so far. Each must be played before the next is asked for."""
    kit = search.kit
    yield Knobs(kit.start, kit.conditions, None, kit.handicap)
    for shuffle in range(leeway.redeals * PASSES, (leeway.redeals + 1) * PASSES):
        yield from search.talents(search.nearest()[0], _handicaps(kit))
        turns: dict[str, Sequence[Any]] = {
            "conditions": _distinct_nights((*leeway.nights, kit.conditions)),
            "start": leeway.starts,
            "deal": [(shuffle, lean) for lean in LEANS],
        }
        for knob, values in turns.items():
            best = search.nearest()[0]
            yield from (best._replace(**{knob: value}) for value in values)


def _promising(search: Search, leeway: Leeway) -> Iterator[Knobs]:
    """Yields each setting that passes its trials, and last the nearest of all."""
    yield from filter(search.passes, _settings(search, leeway))
    field = search.nearest()
    for count, chases in FINALS:
        field = sorted(field[:count], key=lambda knobs: search.miss(search.play(knobs, chases)))
    yield field[0]


def _tune(kit: AnyKit, pool: Sequence[Obstacle], leeway: Leeway, target: float, progress: Progress) -> Tuned:
    """Returns the first kit whose playtest is near enough, or else the closest that it finds."""
    search = Search(kit, pool, target, progress)
    for knobs in _promising(search, leeway):
        tuned = search.dealt(knobs, len(kit.deck))
        result = playtest(tuned)
        if (miss := abs(result.caught - target)) <= TOLERANCE:
            break
    progress(USUAL_BUDGET, USUAL_BUDGET)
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
