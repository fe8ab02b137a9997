"""Blocks to strips."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from kitgen.pieces import blocks, play_blocks, quick_blocks
from kitgen.pieces.blocks import Block
from kitgen.pieces.board_blocks import Gauge, Ladder
from kitgen.pieces.briefing_blocks import Beats, Contender, Docket, Fork, Odds, ReadAloud
from kitgen.pieces.mat_blocks import Asides, Badges, Readouts
from kitgen.typeset import board_blocks, briefing_blocks, choice_blocks, figure_blocks, route_blocks, text_blocks
from kitgen.typeset.art_window import picture
from kitgen.typeset.chart import chart
from kitgen.typeset.dial import dial
from kitgen.typeset.gauge import gauge
from kitgen.typeset.hull_boxes import hull_boxes
from kitgen.typeset.ladder import ladder
from kitgen.typeset.mat_blocks import asides, badges, readouts
from kitgen.typeset.quick import text as quick_text
from kitgen.typeset.quick import tracks
from kitgen.typeset.quick.figure_table import figure_table
from kitgen.typeset.road_board import road
from kitgen.typeset.strips import Column, Strip, paint_stack, stack_height

COLUMN_GAP = 14


def _columns(block: blocks.Columns, column: Column) -> list[Strip]:
    weights = block.weights or (1,) * len(block.columns)
    unit = (column.width - COLUMN_GAP * (len(weights) - 1)) / sum(weights)
    widths = [unit * weight for weight in weights]
    stacks = [lay_out(stack, replace(column, width=width)) for stack, width in zip(block.columns, widths, strict=True)]

    def paint(x: float, top: float, height: float) -> None:
        for stack, width in zip(stacks, widths, strict=True):
            paint_stack(stack, x, top, height)
            x += width + COLUMN_GAP

    grow = max(sum(strip.grow for strip in stack) for stack in stacks)
    return [Strip(max(map(stack_height, stacks)), paint, grow=grow)]


SETTERS: dict[type, Callable[[Any, Column], list[Strip]]] = {
    blocks.Text: text_blocks.text,
    blocks.Heading: text_blocks.heading,
    blocks.Stats: figure_blocks.stats,
    blocks.Chips: figure_blocks.chips,
    blocks.Table: text_blocks.table,
    blocks.Panel: text_blocks.panel,
    blocks.Blanks: text_blocks.blanks,
    blocks.Steps: text_blocks.steps,
    blocks.RoadKey: text_blocks.road_key,
    blocks.Boxes: board_blocks.boxes,
    blocks.Track: board_blocks.track,
    blocks.Road: road,
    blocks.Markers: board_blocks.markers,
    blocks.Chart: chart,
    blocks.Picture: picture,
    blocks.Columns: _columns,
    ReadAloud: briefing_blocks.read_aloud,
    Contender: briefing_blocks.contender,
    Odds: briefing_blocks.odds,
    Docket: briefing_blocks.docket,
    Beats: route_blocks.beats,
    Fork: route_blocks.fork,
    play_blocks.Way: choice_blocks.way,
    play_blocks.TwistStrip: choice_blocks.twist,
    play_blocks.JobBox: choice_blocks.job,
    play_blocks.HullBoxes: hull_boxes,
    play_blocks.Signs: figure_blocks.signs,
    play_blocks.Dial: dial,
    Readouts: readouts,
    Badges: badges,
    Asides: asides,
    Ladder: ladder,
    Gauge: gauge,
    quick_blocks.FigureTable: figure_table,
    quick_blocks.Feature: quick_text.feature,
    quick_blocks.Itinerary: quick_text.itinerary,
    quick_blocks.GapTrack: tracks.gap_track,
    quick_blocks.DamageTrack: tracks.damage_track,
    quick_blocks.RoundSteps: quick_text.round_steps,
    quick_blocks.Throws: quick_text.throws,
    quick_blocks.Notes: quick_text.notes,
}


def _gap(above: Block | None, block: Block, column: Column) -> float:
    roomy = column.roomy
    if isinstance(block, blocks.Text) and block.close:
        return 0
    if isinstance(block, play_blocks.JobBox):
        return column.size * 0.7
    if isinstance(block, quick_blocks.RoundSteps | quick_blocks.Throws | quick_blocks.Notes):
        return column.size * 0.7
    if isinstance(above, blocks.Heading):
        return 2 if roomy else 0.01
    if isinstance(block, blocks.Heading | blocks.Columns | Badges | Asides):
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
