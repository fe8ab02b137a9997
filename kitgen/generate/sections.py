"""Pins to the sections of a chain: forks that rejoin, and single stretches that every route takes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from kitgen.generate.pins import RoutePins, Stop
from kitgen.rules.obstacle import Obstacle

FORKS = 3
"""Each doubles the ways through the map."""


@dataclass(frozen=True)
class Section:
    kind: Literal["fork", "exits", "road", "set piece"]
    """A fork rejoins. `exits` is a last fork whose branches leave the map apart."""
    obstacle: Obstacle | None = None
    name: str | None = None
    """Of the place where it ends, if the GM named it."""

    @property
    def forks(self) -> bool:
        return self.kind in ("fork", "exits")


def plan_sections(pins: RoutePins, stops: Sequence[Stop], random: Random, forks: int = FORKS) -> list[Section]:
    """Returns the sections from the start to the exit, of which `forks` are forks."""
    gaps = [_opening(pins, stop) for stop in stops]  # The sections from each stop to the next.
    last = len(gaps) - 1
    between_vias = random.sample(range(1, last), max(0, last - 1))
    ends = sorted({0, last}, key=lambda gap: (len(gaps[gap]), random.random()))
    queue = [*between_vias, *ends]
    if pins.to is None:
        queue = [last, *(gap for gap in queue if gap != last)]
    for turn in range(forks):
        gaps[queue[turn % len(queue)]].append(Section("fork"))
    if pins.to is None:
        gaps[last][-1] = Section("exits")
    _spread_loose_pieces(pins, gaps)
    if gaps[0] and gaps[0][0].forks:  # A fork at the start would have one answer.
        gaps[0].insert(0, Section("road"))
    names = [*(stop.name for stop in stops[1:]), pins.to]
    sections: list[Section] = []
    for gap, name in zip(gaps, names, strict=True):
        for section in gap or [Section("road")]:
            # Few corners have streets enough for one fork to end there and another to begin.
            if section.forks and sections and sections[-1].forks and random.random() < 0.85:
                sections.append(Section("road"))
            sections.append(section)
        sections[-1] = replace(sections[-1], name=name)
    return sections


def _opening(pins: RoutePins, stop: Stop) -> list[Section]:
    if stop.set_piece is None:
        return []
    return [Section("set piece", obstacle=pins.set_pieces[stop.set_piece].obstacle)]


def _spread_loose_pieces(pins: RoutePins, gaps: list[list[Section]]) -> None:
    """Puts the set pieces that follow no named place where they keep farthest from the others, in their order."""
    loose = [piece.obstacle for piece in pins.set_pieces if piece.after is None]
    for _ in loose:
        chain = [section for gap in gaps for section in gap]
        taken = [index + 0.5 for index, section in enumerate(chain) if section.kind == "set piece"]
        slots = []
        passed = 0
        for number, gap in enumerate(gaps):
            first = 1 if gap and gap[0].obstacle else 0
            final = len(gap) - 1 if gap and gap[-1].kind == "exits" else len(gap)
            for index in range(first, final + 1):
                room = min(abs(passed + index - other) for other in (-0.2, len(chain) + 0.1, *taken))
                slots.append((room + 0.5 * (not gap), number, index))
            passed += len(gap)
        _, number, index = max(slots)
        gaps[number].insert(index, Section("set piece"))
    for gap in gaps:
        for index, section in enumerate(gap):
            if section.kind == "set piece" and section.obstacle is None:
                gap[index] = replace(section, obstacle=loose.pop(0))
