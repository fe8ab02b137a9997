"""A virtual table: sheets as mats with loose markers, and things of any size set out in rows."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from kitgen.pieces.blocks import Block, Columns, GapTrack, Marker, Markers
from kitgen.pieces.faces import Sheet
from kitgen.pieces.play_blocks import Dial

COIN = Marker("Dial", "circle-double", solid=True)
"""On paper, the players bring their own."""


def flattened(blocks: Iterable[Block]) -> Iterator[Block]:
    """In reading order, with each column after the last."""
    for block in blocks:
        if isinstance(block, Columns):
            for column in block.columns:
                yield from flattened(column)
        else:
            yield block


def markers_of(sheet: Sheet) -> list[Marker]:
    """Those that it has to cut out, and a coin for each dial or gap."""
    markers: list[Marker] = []
    for block in flattened(sheet.blocks):
        if isinstance(block, Markers):
            markers += block.markers
        elif isinstance(block, Dial | GapTrack):
            markers.append(COIN if isinstance(block, Dial) else replace(COIN, label="Gap"))
    return markers


def without_markers(sheet: Sheet) -> Sheet:
    return replace(sheet, blocks=tuple(block for block in sheet.blocks if not isinstance(block, Markers)))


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
