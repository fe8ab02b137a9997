"""What a sheet becomes on a screen: a mat, and the loose markers that go on it."""

from collections.abc import Iterable, Iterator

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
