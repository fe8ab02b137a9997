"""Pins to the rounds of a quick chase: a card, a fork, a card, a fork and the finale, and more if the pins need it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, pairwise
from random import Random

from kitgen.generate.pins import RoutePins, Stop
from kitgen.generate.sections import Section

USUAL_ROUNDS = 5
FORKS = 2
MOST_LAYOUTS = 200

Layout = tuple[tuple[int, ...], tuple[int, ...]]
"""The rounds that are forks, and the round that leaves each stop. Both count from 0."""


def quick_sections(pins: RoutePins, stops: Sequence[Stop], random: Random, forks: int = FORKS) -> list[Section]:
    """Returns a section for each round, of the shortest route that has room for the pins."""
    finale = _finale_piece(pins, stops)
    for rounds in count(USUAL_ROUNDS):
        layouts = [layout for layout, _ in zip(_layouts(pins, stops, rounds, forks), range(MOST_LAYOUTS), strict=False)]
        if layouts:
            break
    fork_rounds, stop_rounds = random.choice(layouts)
    pieces = {at: stop.set_piece for at, stop in zip(stop_rounds, stops, strict=True) if stop.set_piece is not None}
    loose = [index for index, piece in enumerate(pins.set_pieces) if piece.after is None]
    if finale in loose:
        pieces[rounds - 1] = loose.pop()
    free = [at for at in range(rounds - 1) if at not in fork_rounds and at not in pieces]
    pieces |= dict(zip(free[len(free) - len(loose) :], loose, strict=True))
    names = {at - 1: stop.name for at, stop in zip(stop_rounds, stops, strict=True)} | {rounds - 1: pins.to}
    sections = []
    for at in range(rounds):
        if at in pieces:
            sections.append(Section("set piece", pins.set_pieces[pieces[at]].obstacle, names.get(at)))
        else:
            sections.append(Section("fork" if at in fork_rounds else "road", name=names.get(at)))
    return sections


def _finale_piece(pins: RoutePins, stops: Sequence[Stop]) -> int | None:
    """Returns the index of the last set piece, unless it is tied to the start or to a place before another."""
    if not pins.set_pieces:
        return None
    last = len(pins.set_pieces) - 1
    if pins.set_pieces[last].after is None or (len(stops) > 1 and stops[-1].set_piece == last):
        return last
    return None


def _layouts(pins: RoutePins, stops: Sequence[Stop], rounds: int, forks: int) -> Iterator[Layout]:
    finale = _finale_piece(pins, stops)
    ends_after_a_stop = finale is not None and stops[-1].set_piece == finale
    before_the_finale = len(pins.set_pieces) - (finale is not None)
    if before_the_finale + forks > rounds - 1:
        return
    for fork_rounds in combinations(range(1, rounds - 1), forks):
        if any(later == earlier + 1 for earlier, later in pairwise(fork_rounds)):
            continue  # Few corners have streets enough for one fork to end there and another to begin.
        for vias in combinations(range(1, rounds), len(stops) - 1):
            stop_rounds = (0, *vias)
            with_pieces = [at for at, stop in zip(stop_rounds, stops, strict=True) if stop.set_piece is not None]
            if set(with_pieces).isdisjoint(fork_rounds) and (rounds - 1 in with_pieces) == ends_after_a_stop:
                yield fork_rounds, stop_rounds
