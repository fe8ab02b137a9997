"""Shuffling, dealing and playing the box many times, as its rules describe."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from kitgen.chase.box import DEAL, BoxContest, BoxPolicy
from kitgen.chase.contest import figures_key
from kitgen.chase.round import QuickRules
from kitgen.engine.decisions import Dice
from kitgen.engine.walk import Autopilot, Run, walk
from kitgen.generate.box import BoxCard
from kitgen.levels import quick_game, starts_of
from kitgen.rules.cast import PURSUER_WINS, WRECKS, Leg
from kitgen.rules.dice import stream
from kitgen.rules.kit import Rulebook
from kitgen.rules.values import SideName

CHASES = 2000
TRIAL_CHASES = 600
AIM = 0.54
"""The share that the players should win. A notch is coarse, and it is better to miss in their favour."""
SIDES: tuple[SideName, ...] = ("pursuer", "quarry")


class BoxOdds(NamedTuple):
    """The players chase in half of the chases, and run in the rest."""

    handicap: int
    """What the opponent's rating has over the players'."""
    chases: int
    players_win: float
    caught: float
    wrecks: float
    finales: float

    def __str__(self) -> str:
        return (
            f"In {self.chases:,} simulated deals the players won {self.players_win:.0%}, the quarry was caught in "
            f"{self.caught:.0%}, {self.wrecks:.0%} ended in a wreck, and {self.finales:.0%} reached the finale."
        )


class Deal:
    """One chase's cards as they lie on the table. A place is a round's index."""

    start = "0"
    getaway = None

    def __init__(self, obstacles: Sequence[Leg], finales: Sequence[Leg], random: Random) -> None:
        drawn = iter([*random.sample(obstacles, sum(DEAL) - 1), random.choice(finales)])
        self.rounds = [
            [replace(next(drawn), to=str(index + 1), left=len(DEAL) - index) for _ in range(count)]
            for index, count in enumerate(DEAL)
        ]

    def legs(self, place: str, number: int) -> Sequence[Leg]:
        return self.rounds[int(place)]  # The finale always ends the chase, so no place lies beyond it.


def play_deals(contest: BoxContest, cards: Sequence[BoxCard], chases: int, random: Random) -> Iterator[Run]:
    obstacles = [card.leg for card in cards if not card.obstacle.finale]
    finales = [card.leg for card in cards if card.obstacle.finale]
    habit = contest.habit(finales, obstacles)
    # The finale is all that the drivers need know of a deal.
    policies = {figures_key(finale): BoxPolicy(contest, [[finale]], habit) for finale in finales}
    for _ in range(chases):
        deal = Deal(obstacles, finales, random)
        policy = policies[figures_key(deal.rounds[-1][0])]
        yield walk(QuickRules(contest), deal, Autopilot(policy, None, random), Dice(random))


def _odds(book: Rulebook[Any, Any], cards: Sequence[BoxCard], handicap: int, chases: int, random: Random) -> BoxOdds:
    wins = caught = wrecks = finales = 0
    for side in SIDES:
        contest = BoxContest(book, quick_game(book), starts_of(book)[0], side, handicap)
        for run in play_deals(contest, cards, chases // len(SIDES), random):
            wins += (run.ending in PURSUER_WINS) == (side == "pursuer")
            caught += run.ending in PURSUER_WINS
            wrecks += run.ending in WRECKS
            finales += len(run.rounds) == len(DEAL)
    return BoxOdds(handicap, chases, wins / chases, caught / chases, wrecks / chases, finales / chases)


def playtest_box(book: Rulebook[Any, Any], cards: Sequence[BoxCard], seed: str) -> BoxOdds:
    """Finds the opponent who makes the most even chase, and then plays against them with fresh dice."""
    handicaps = (notches * book.rules.quick.notch for notches in range(4))
    trials = (_odds(book, cards, handicap, TRIAL_CHASES, stream(seed, "box trial")) for handicap in handicaps)
    fairest = min(trials, key=lambda odds: abs(odds.players_win - AIM))
    return _odds(book, cards, fairest.handicap, CHASES, stream(seed, "box playtest"))
