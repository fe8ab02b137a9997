"""Blocks to strips."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from kitgen.pieces import blocks, page_blocks, play_blocks
from kitgen.pieces.blocks import Block
from kitgen.pieces.page_blocks import Beats, Fork, ReadAloud
from kitgen.pieces.play_blocks import Badges
from kitgen.typeset.blocks import briefing, dashboard, figures, text, tracks
from kitgen.typeset.blocks.dial import dial
from kitgen.typeset.canvas.strips import Column, Strip, beside, paint_stack, stack_height

COLUMN_GAP = 14


def _columns(block: blocks.Columns, column: Column) -> list[Strip]:
    def set_stack(stack: Sequence[Block], column: Column) -> Strip:
        strips = lay_out(stack, column)
        return Strip(stack_height(strips), partial(paint_stack, strips), grow=sum(strip.grow for strip in strips))

    return [beside(block.columns, set_stack, column, COLUMN_GAP, block.weights)]


SETTERS: dict[type, Callable[[Any, Column], list[Strip]]] = {
    blocks.Text: text.text,
    blocks.Heading: text.heading,
    blocks.Stats: figures.stats,
    blocks.Chips: figures.chips,
    blocks.Table: text.table,
    blocks.Blanks: text.blanks,
    blocks.Steps: text.steps,
    blocks.Boxes: tracks.boxes,
    blocks.Track: tracks.track,
    blocks.Markers: tracks.markers,
    blocks.Chart: figures.chart,
    blocks.Picture: figures.picture,
    blocks.Columns: _columns,
    ReadAloud: briefing.read_aloud,
    Beats: briefing.beats,
    Fork: briefing.fork,
    play_blocks.TwistStrip: dashboard.twist,
    play_blocks.JobBox: dashboard.job,
    play_blocks.Signs: figures.signs,
    play_blocks.Dial: dial,
    Badges: dashboard.badges,
    page_blocks.FigureTable: briefing.figure_table,
    page_blocks.Feature: briefing.feature,
    page_blocks.Itinerary: briefing.itinerary,
    blocks.GapTrack: tracks.gap_track,
    page_blocks.RoundSteps: briefing.round_steps,
    page_blocks.Throws: briefing.throws,
    page_blocks.Notes: briefing.notes,
}


def _gap(above: Block | None, block: Block, column: Column) -> float:
    roomy = column.roomy
    if (isinstance(block, blocks.Text) and block.close) or (isinstance(above, blocks.Text) and above.tone == "caption"):
        return 0
    if isinstance(block, play_blocks.JobBox | page_blocks.RoundSteps | page_blocks.Throws | page_blocks.Notes):
        return column.size * 0.7
    if isinstance(above, blocks.Heading):
        return 2 if roomy else 0.01
    if isinstance(block, blocks.Heading | blocks.Columns | Badges):
        return column.size * (0.95 if roomy else 0.5)
    return column.size * (0.45 if roomy else 0.3)


def lay_out(stack: Sequence[Block], column: Column) -> list[Strip]:
    strips: list[Strip] = []
    above = None
    for block in stack:
        if laid := SETTERS[type(block)](block, column):
            strips += [replace(laid[0], gap=_gap(above, block, column)), *laid[1:]]
            above = block
    return strips


def fit(stack: Sequence[Block], column: Column, room: float, sizes: Sequence[float]) -> list[Strip]:
    """The stack at the first text size that fits the room, or else at the last."""
    for size in sizes:
        strips = lay_out(stack, replace(column, size=size))
        if stack_height(strips) <= room:
            break
    return strips
