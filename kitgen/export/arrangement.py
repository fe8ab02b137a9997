"""Things of any size set out in rows, so that none touches another."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Sized(NamedTuple, Generic[T]):
    thing: T
    width: float
    height: float


class Placed(NamedTuple, Generic[T]):
    thing: T
    left: float
    top: float
    """Measured down from the top of the whole arrangement."""
    width: float
    height: float


class Arrangement(NamedTuple, Generic[T]):
    placed: list[Placed[T]]
    width: float
    height: float


def arrange(groups: Sequence[Sequence[Sized[T]]], widest: float, gap: float) -> Arrangement[T]:
    """Each group starts a row, and runs on to more if it is wider than `widest`. Rows are centred."""
    rows = [row for group in groups for row in _wrapped(group, widest, gap)]
    width = max((_width(row, gap) for row in rows), default=0)
    placed = []
    top = 0.0
    for row in rows:
        left = (width - _width(row, gap)) / 2
        height = max(each.height for each in row)
        for each in row:
            placed.append(Placed(each.thing, left, top + (height - each.height) / 2, each.width, each.height))
            left += each.width + gap
        top += height + gap
    return Arrangement(placed, width, height=max(0, top - gap))


def _width(row: Sequence[Sized[T]], gap: float) -> float:
    return sum(each.width for each in row) + gap * (len(row) - 1)


def _wrapped(group: Sequence[Sized[T]], widest: float, gap: float) -> Iterator[list[Sized[T]]]:
    row: list[Sized[T]] = []
    for each in group:
        if row and _width([*row, each], gap) > widest:
            yield row
            row = []
        row.append(each)
    if row:
        yield row
