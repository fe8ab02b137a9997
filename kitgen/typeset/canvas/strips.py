"""Frames on a page, and strips: measured slices of a column, which can be stacked, spread and carried over."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from kitgen.pieces.words import Words, plain
from kitgen.typeset.canvas.lines import SMALLEST, Line, Type, draw_line, shrink_to_fit, wrap
from kitgen.typeset.canvas.pen import Paint, Pen


class Frame(NamedTuple):
    """In points, from its bottom left. It unpacks into the pen's arguments: ``pen.rect(*frame, "tint")``."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def below(cls, x: float, top: float, width: float, height: float) -> "Frame":
        return cls(x, top - height, width, height)

    @classmethod
    def around(cls, x: float, y: float, half: float) -> "Frame":
        """A square that is centred on the point."""
        return cls(x - half, y - half, 2 * half, 2 * half)

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def middle(self) -> float:
        """Halfway across."""
        return self.x + self.width / 2

    @property
    def level(self) -> float:
        """Halfway up."""
        return self.y + self.height / 2

    def columns(self, count: int, gutter: float = 0) -> list["Frame"]:
        width = (self.width - gutter * (count - 1)) / count
        return [Frame(self.x + place * (width + gutter), self.y, width, self.height) for place in range(count)]

    def upper(self, height: float) -> "Frame":
        return Frame(self.x, self.top - height, self.width, height)

    def lower(self, height: float) -> "Frame":
        return Frame(self.x, self.y, self.width, height)

    def centred(self, height: float) -> "Frame":
        return Frame(self.x, self.level - height / 2, self.width, height)

    def leftmost(self, width: float) -> "Frame":
        return Frame(self.x, self.y, width, self.height)

    def trimmed(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Frame":
        return Frame(self.x + left, self.y + bottom, self.width - left - right, self.height - top - bottom)

    def inset(self, margin: float) -> "Frame":
        return self.trimmed(margin, margin, margin, margin)


T = TypeVar("T")
LEADING = 1.2
BASELINE = 0.92
"""In ems: from one line to the next, and from the top of a line to its baseline."""

Painter = Callable[[Frame], None]
"""Draws in a frame that is as wide as its column, and at least as high as its strip."""


class Strip(Struct, frozen=True):
    height: float
    paint: Painter
    gap: float = 0
    """Space above it, dropped at the top of a column."""
    grow: float = 0
    """Its share of any spare room."""

    def at_least(self, height: float) -> "Strip":
        return replace(self, height=max(self.height, height))


class Paragraph(Struct, frozen=True):
    """Wrapped words that are drawn in one piece."""

    pen: Pen
    lines: tuple[Line, ...]
    width: float
    type: Type

    @classmethod
    def of(cls, pen: Pen, words: Words, width: float, type_: Type) -> "Paragraph":
        return cls(pen, wrap(pen, words, width, type_), width, type_)

    @classmethod
    def shrunk(
        cls, pen: Pen, words: Words, width: float, type_: Type, smallest: float = SMALLEST, lines: int = 1
    ) -> "Paragraph":
        """In the largest type, down to `smallest`, that takes so many lines."""
        return cls.of(pen, words, width, shrink_to_fit(pen, words, width, type_, smallest, lines))

    @classmethod
    def balanced(cls, pen: Pen, words: Words, width: float, type_: Type) -> "Paragraph":
        """In as few lines as `of` gives, but of even length, so that no word is left alone."""
        lines = wrap(pen, words, width, type_)
        if len(lines) > 1:
            even = sum(line.width for line in lines) / len(lines)
            longest = max(pen.width(word, type_.size, type_.face) for word in plain(words).split() or [""])
            narrower = (wrap(pen, words, min(width, max(longest, even * slack)), type_) for slack in (1.1, 1.2, 1.35))
            lines = next((tried for tried in narrower if len(tried) == len(lines)), lines)
        return cls(pen, lines, width, type_)

    @property
    def height(self) -> float:
        return len(self.lines) * self.type.size * LEADING

    def in_colour(self, colour: Paint) -> "Paragraph":
        return replace(self, type=replace(self.type, colour=colour))

    def draw(self, x: float, top: float) -> None:
        for index, line in enumerate(self.lines):
            draw_line(self.pen, line, x, top - self.type.size * (BASELINE + index * LEADING), self.width, self.type)

    def paint(self, frame: Frame) -> None:
        self.draw(frame.x, frame.top)

    def strips(self) -> list[Strip]:
        """A strip for each line, so that it can break between cards."""

        def paint(line: Line, frame: Frame) -> None:
            draw_line(self.pen, line, frame.x, frame.top - self.type.size * BASELINE, self.width, self.type)

        return [Strip(self.type.size * LEADING, partial(paint, line)) for line in self.lines]


class Column(Struct, frozen=True):
    """Where blocks are being set."""

    pen: Pen
    width: float
    size: float
    """Of body text."""
    accent: str

    @property
    def roomy(self) -> bool:
        """Wider than a card."""
        return self.width > 165

    @property
    def label_size(self) -> float:
        return max(6.5, self.size - 1.5)

    @property
    def note_size(self) -> float:
        return max(7.5, self.size - 1)

    def less(self, width: float) -> "Column":
        return Column(self.pen, self.width - width, self.size, self.accent)

    def paragraph(self, words: Words, type_: Type | None = None) -> Paragraph:
        """Across the column, in the body's type unless it is given another."""
        return Paragraph.of(self.pen, words, self.width, type_ or Type(self.size))

    def shrunk(self, words: Words, type_: Type, smallest: float = SMALLEST, lines: int = 1) -> Paragraph:
        return Paragraph.shrunk(self.pen, words, self.width, type_, smallest, lines)


def stacked(*parts: Strip | Paragraph | float, indent: float = 0, ground: Painter | None = None) -> Strip:
    """One under another, as one strip. A number is a space, and a negative one closes them up.

    The `ground` is painted first, across the whole strip, and the `indent` leaves room for what it draws at the left.
    """
    heights = [part.height if isinstance(part, Strip | Paragraph) else part for part in parts]

    def paint(frame: Frame) -> None:
        if ground:
            ground(frame)
        top = frame.top
        for part, height in zip(parts, heights, strict=True):
            if isinstance(part, Strip | Paragraph):
                part.paint(Frame.below(frame.x + indent, top, frame.width - indent, height))
            top -= height

    return Strip(sum(heights), paint)


def beside(
    items: Sequence[T],
    set_one: Callable[[T, Column], Strip | Paragraph],
    column: Column,
    gutter: float = 0,
    weights: Sequence[float] = (),
) -> Strip:
    """Sets each item in its own part of the column. The `weights` share out the width, equally by default."""
    weights = weights or [1] * len(items)
    unit = (column.width - gutter * (len(items) - 1)) / sum(weights)
    widths = [unit * weight for weight in weights]
    cells = [set_one(item, replace(column, width=width)) for item, width in zip(items, widths, strict=True)]

    def paint(frame: Frame) -> None:
        for cell, width in zip(cells, widths, strict=True):
            cell.paint(frame.leftmost(width))
            frame = frame.trimmed(left=width + gutter)

    grow = max(cell.grow if isinstance(cell, Strip) else 0 for cell in cells)
    return Strip(max(cell.height for cell in cells), paint, grow=grow)


def in_rows(items: Sequence[T], per_row: int) -> list[Sequence[T]]:
    return [items[first : first + per_row] for first in range(0, len(items), per_row)]


def evened(count: int, most: int) -> int:
    """Returns how many go in a row, if the fewest rows of at most `most` are to be about equally full."""
    return ceil(count / ceil(count / most))


def stack_height(strips: Sequence[Strip]) -> float:
    return sum(strip.height + strip.gap for strip in strips) - (strips[0].gap if strips else 0)


def paint_stack(strips: Sequence[Strip], frame: Frame, loosen: float = 0) -> None:
    """Spare room goes to the strips that grow, or else widens each gap by up to `loosen`."""
    top = frame.top
    spare = max(0, frame.height - stack_height(strips))
    growing = sum(strip.grow for strip in strips)
    gaps = sum(strip.gap > 0 for strip in strips[1:])
    wider = min(loosen, spare / gaps) if gaps and not growing else 0
    for index, strip in enumerate(strips):
        if index and strip.gap:
            top -= strip.gap + wider
        height = strip.height + (spare * strip.grow / growing if growing else 0)
        strip.paint(Frame.below(frame.x, top, frame.width, height))
        top -= height


def paginate(strips: Sequence[Strip], room: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = [[]]
    used = 0.0
    for strip in strips:
        if pages[-1] and used + strip.gap + strip.height > room:
            pages.append([])
        used = used + strip.gap + strip.height if pages[-1] else strip.height
        pages[-1].append(strip)
    return pages
