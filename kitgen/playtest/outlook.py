"""The odds from the middle of a chase: simulated drivers finish it many times, on dice of their own.

They know only what the player who is asked knows. The dice to come, the quarry's plan and the other side's secret
pick are all drawn afresh. In the round in play, players spend only what they have said that they will.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, cast

from kitgen.engine.decisions import Decision, Dice, Orders
from kitgen.engine.protocols import Event, Policy, Rules
from kitgen.engine.replay import replay
from kitgen.engine.session import Session
from kitgen.engine.steps import Answer, Control, Step
from kitgen.rules.cast import PURSUER_WINS, Actor, Leg
from kitgen.rules.dice import stream

ROUGH_CHASES = 20
MOST_CHASES = 300
"""For one option."""
CHASES_IN_ALL = 1400


class Outlook(NamedTuple):
    wins: float
    """The share of chases that the asker's side won."""
    chases: int
    sums: str
    """The working of the asker's roll in this round, as it most often stood."""


class _FreshDice(Dice):
    def __init__(self, random: Random, real: Dice) -> None:
        super().__init__(random)
        self._real = real

    def modifier(self, actor: Actor, kind: str) -> int:
        return self._real.modifier(actor, kind)


class _Imagined:
    """Stands in for a chase's rules and drivers: the same up to the round in play, and by chance from there."""

    def __init__(self, session: Session, seed: float) -> None:
        self._rules = session.chase.rules
        self._policy = session.chase.policy
        self._now = session.round_number
        self._first_open_fork = self._now + (session.position.leg is not None)
        self._dice = Random(seed)
        self._drivers = Random(self._dice.random())

    def __getattr__(self, name: str) -> Any:
        return getattr(self._rules, name)

    def resolve(self, state: Any, leg: Leg, orders: Orders, dice: Dice) -> tuple[Any, Sequence[Event]]:
        return self._rules.resolve(state, leg, orders, dice if leg.number < self._now else _FreshDice(self._dice, dice))

    def way(self, state: Any, ways: Sequence[Leg], planned: int | None) -> int:
        if planned is not None and ways[0].number >= self._first_open_fork:
            planned = self._drivers.randrange(len(ways))
        return self._policy.way(state, ways, planned)

    def orders(self, state: Any, leg: Leg, random: Random) -> Orders:
        return self._policy.orders(state, leg, random if leg.number < self._now else self._drivers)


def _known_steps(session: Session) -> list[Step]:
    """While a secret pick is awaited, the round's other picks are not known."""
    pending = session.pending
    if not (isinstance(pending, Decision) and pending.secret):
        return list(session.steps)
    hidden = (session.round_number, pending.kind)
    return [step for step in session.steps if not (isinstance(step, Answer) and (step.round, step.kind) == hidden)]


def outlook(
    session: Session, chases: int, answer: Answer | None = None, tick: Callable[[], None] = lambda: None
) -> Outlook:
    """For whoever the chase is waiting on, if they give this `answer`. Every answer meets the same dice."""
    pending = session.pending
    if pending is None:
        raise ValueError("the chase is over")
    now = session.round_number
    steps = [*_known_steps(session), *filter(None, [answer]), Control(round=now + 1, auto=("pursuer", "quarry"))]
    random = stream("outlook", str(now))
    catches = 0
    sums = Counter[str]()
    for _ in range(chases):
        imagined = _Imagined(session, random.random())
        chase = session.chase._replace(rules=cast(Rules[Any], imagined), policy=cast(Policy[Any], imagined))
        end = replay(chase, session.course, session.seed, steps, unasked=now)
        catches += end.ending in PURSUER_WINS
        roll_kind = None if isinstance(pending, Decision) else pending.kind
        sums[chase.wording.sums(end.rounds[now - 1].events, pending.actor, roll_kind)] += 1
        tick()
    caught = catches / chases
    return Outlook(caught if pending.actor.side == "pursuer" else 1 - caught, chases, sums.most_common(1)[0][0])


def option_outlooks(session: Session, progress: Callable[[int, int], None], rough: bool = False) -> list[Outlook]:
    """One for each option of the pending decision. A `rough` one is quick, and serves until the other is ready."""
    pending = session.pending
    if not isinstance(pending, Decision):
        return []
    chases = min(ROUGH_CHASES if rough else MOST_CHASES, CHASES_IN_ALL // len(pending.options))
    total = chases * len(pending.options)
    done = iter(range(1, total + 1))
    answers = (
        Answer(round=session.round_number, actor=pending.actor.id, kind=pending.kind, option=option)
        for option in pending.options
    )
    return [outlook(session, chases, answer, lambda: progress(next(done), total)) for answer in answers]
