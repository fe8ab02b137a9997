"""A chase that is written in advance, such as a booklet's worked example, played through the real rules."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from kitgen.engine.decisions import Orders
from kitgen.engine.dice import Dice
from kitgen.engine.protocols import Rules
from kitgen.engine.walk import Round
from kitgen.rules.chase import Leg


class Beat(NamedTuple):
    """One round of a script."""

    leg: Leg
    orders: Callable[[Any], Orders]
    """Is given the state, since house rules may bar what the script would like."""
    dice: Dice


def play_script(rules: Rules[Any], beats: Sequence[Beat]) -> list[Round]:
    """Its rounds. House rules may end it early, or leave it unfinished."""
    state = rules.opening(beats[0].leg)
    rounds = []
    for beat in beats:
        orders = beat.orders(state)
        state, events = rules.resolve(state, beat.leg, orders, beat.dice)
        rounds.append(Round(beat.leg, orders, events, state))
        if state.ending:
            break
    return rounds
