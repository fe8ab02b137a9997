"""Strips: measured slices of a column, which can be stacked, spread out and carried over to another page."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from kitgen.pieces.words import Words, plain
from kitgen.typeset.canvas.lines import LEADING, SMALLEST, Line, Type, draw_lines, height_of, shrink_to_fit, wrap
from kitgen.typeset.canvas.pen import Pen

Painter = Callable[[float, float, float], None]
"""Draws at a left edge and a top edge, given the height that it may fill."""


class Strip(Struct, frozen=True):
    height: float
    paint: Painter
    gap: float = 0
    """Space above it, dropped at the top of a column."""
    grow: float = 0
    """Its share of any spare room."""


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
    def shrunk(cls, pen: Pen, words: Words, width: float, type_: Type, smallest: float = SMALLEST) -> "Paragraph":
        """In the largest type, down to `smallest`, that takes one line."""
        return cls.of(pen, words, width, shrink_to_fit(pen, words, width, type_, smallest))

    @classmethod
    def balanced(cls, pen: Pen, words: Words, width: float, type_: Type) -> "Paragraph":
        """In as few lines as `of` gives, but of even length, so that no word is left alone."""
        lines = wrap(pen, words, width, type_)
        if len(lines) > 1:
            even = sum(line.width for line in lines) / len(lines)
            narrower = (wrap(pen, words, min(width, even * slack), type_) for slack in (1.1, 1.2, 1.35))
            lines = next((tried for tried in narrower if len(tried) == len(lines) and " " in plain(words)), lines)
        return cls(pen, lines, width, type_)

    @property
    def height(self) -> float:
        return height_of(self.lines, self.type)

    def draw(self, x: float, top: float) -> None:
        draw_lines(self.pen, self.lines, x, top, self.width, self.type)

    def strips(self) -> list[Strip]:
        """A strip for each line, so that it can break between cards."""

        def paint(line: Line, x: float, top: float, height: float) -> None:
            draw_lines(self.pen, (line,), x, top, self.width, self.type)

        return [Strip(self.type.size * LEADING, partial(paint, line)) for line in self.lines]


def stack_height(strips: Sequence[Strip]) -> float:
    return sum(strip.height + strip.gap for strip in strips) - (strips[0].gap if strips else 0)


def paint_stack(strips: Sequence[Strip], x: float, top: float, room: float, loosen: float = 0) -> None:
    """Spare room goes to the strips that grow, or else widens each gap by up to `loosen`."""
    spare = max(0, room - stack_height(strips))
    growing = sum(strip.grow for strip in strips)
    gaps = sum(strip.gap > 0 for strip in strips[1:])
    wider = min(loosen, spare / gaps) if gaps and not growing else 0
    for index, strip in enumerate(strips):
        if index and strip.gap:
            top -= strip.gap + wider
        height = strip.height + (spare * strip.grow / growing if growing else 0)
        strip.paint(x, top, height)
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
