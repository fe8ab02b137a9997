"""An inset's box on the page, and the lettering that all insets share."""

from typing import NamedTuple

from kitgen.pieces.illustration import Illustration
from kitgen.pieces.insets import Topic
from kitgen.typeset.art_window import draw_art
from kitgen.typeset.lines import Type, shrink_to_fit
from kitgen.typeset.pen import CAP_HEIGHT, Align, Paint, Pen
from kitgen.typeset.strips import Paragraph

NOTE_SIZE = 8
TITLE_SIZE = 10.5
SIDE_VIEW_ASPECT = 2.5


class Frame(NamedTuple):
    """In points, from the page's bottom left."""

    x: float
    y: float
    width: float
    height: float

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    def columns(self, count: int, gutter: float) -> list["Frame"]:
        width = (self.width - gutter * (count - 1)) / count
        return [self._replace(x=self.x + place * (width + gutter), width=width) for place in range(count)]

    def upper(self, height: float) -> "Frame":
        return self._replace(y=self.top - height, height=height)

    def lower(self, height: float) -> "Frame":
        return self._replace(height=height)


def caption(pen: Pen, words: str, frame: Frame, size: float, colour: Paint) -> None:
    """Capitals in the middle of the frame, made smaller if they must be."""
    width = frame.width - 4
    type_ = shrink_to_fit(pen, words.upper(), width, Type(size, "heavy", colour, "centre"), 6.5)
    paragraph = Paragraph.of(pen, words.upper(), width, type_)
    if len(paragraph.lines) > 1:
        paragraph.draw(frame.x + 2, frame.y + (frame.height + paragraph.height) / 2)
        return
    baseline = frame.y + (frame.height - type_.size * CAP_HEIGHT) / 2
    pen.text(frame.middle, baseline, words.upper(), type_.size, "heavy", colour, "centre")


def note(pen: Pen, words: str, x: float, top: float, width: float, align: Align = "left") -> None:
    Paragraph.of(pen, words, width, Type(NOTE_SIZE, align=align)).draw(x, top)


def titled_note(pen: Pen, topic: Topic, x: float, top: float, width: float, align: Align = "left") -> float:
    """Returns the height that it took."""
    title = Paragraph.of(pen, topic.title.upper(), width, Type(TITLE_SIZE, "heavy", topic.colour, align))
    words = Paragraph.of(pen, topic.note, width, Type(NOTE_SIZE, align=align))
    title.draw(x, top)
    words.draw(x, top - title.height + 1)
    return title.height + words.height - 1


def stand(pen: Pen, view: Illustration, x: float, ground: float, width: float) -> None:
    """A side view, with its tail at `x`."""
    draw_art(pen, view, x, ground, width, width / SIDE_VIEW_ASPECT)
