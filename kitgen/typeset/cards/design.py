"""What every card shares: its size, its footer, and its design from a look's file, which is in millimetres."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from kitgen.library.settings.settings_file import CardSizeName
from kitgen.looks import look_section
from kitgen.pieces.faces import CardKind
from kitgen.pieces.words import Run, Words, runs
from kitgen.typeset.canvas.fonts import Face
from kitgen.typeset.canvas.lines import Type, natural_width
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Column, Frame, Strip, beside, stacked
from kitgen.typeset.setup import MM, NumberShape, OrnamentName

WIDTH = 63.5 * MM
HEIGHT = 88.9 * MM
"""Of a poker card. Every card is laid out at this width, and a larger one is then enlarged."""
BACK_INSET = 8 * MM + 1
"""Printers drift by 3 to 4 mm between the two sides."""

Paintable = Callable[[], None]

BADGE = 9


class CardSize(Struct, frozen=True):
    """A card as it is cut, in points."""

    width: float
    height: float
    grid: tuple[int, int]
    folded_grid: tuple[int, int]
    """The columns and rows that fit both papers: of faces alone, and of faces with their backs beside them."""
    type_step: float = 0
    """Added to the size of the body's type, before the card is enlarged."""

    @property
    def scale(self) -> float:
        return self.width / WIDTH

    @property
    def layout_height(self) -> float:
        return self.height / self.scale


CARD_SIZES: dict[CardSizeName, CardSize] = {
    "poker": CardSize(WIDTH, HEIGHT, grid=(3, 3), folded_grid=(2, 2)),
    "tarot": CardSize(70 * MM, 120 * MM, grid=(2, 2), folded_grid=(1, 2), type_step=1.5),
}


class TitleDesign(Struct, frozen=True):
    size: float
    face: Face
    kicker_size: float
    """0 leaves the kicker out."""
    kicker_face: Face
    separator: str = " · "
    """Between the parts of the kicker."""
    padding: float = 0.9
    emblem: float = 0
    """The size of the card's icon at the right. 0 leaves it out."""
    trim: OrnamentName = "none"
    """Along the lower edge."""
    trim_height: float = 0


class ArtDesign(Struct, frozen=True):
    most: float = 0
    least: float = 0
    """The window shrinks from `most` to this before the type goes below its usual size."""
    backdrop: OrnamentName = "none"
    """Behind art that does not fill the window."""
    number: NumberShape = "ring"
    fair: float = 0
    """The type goes above its usual size if that leaves the window this much. At 0 it must leave `most`."""
    tag_size: float = 6.5


class BodyDesign(Struct, frozen=True):
    sizes: list[float]
    """Type sizes, largest first. Text that overflows at the last continues on another card."""
    usual: float = 7.5
    """Only a card with room to spare goes above it, and only one whose art is at its least goes below."""
    loosen: float = 1.1
    """Spare room widens each gap between blocks by up to this."""


class FaceDesign(Struct, frozen=True):
    regions: list[Literal["title", "art", "body", "footer"]]
    """From the top. The title and the art come before the body, in either order."""
    title: TitleDesign
    art: ArtDesign
    body: BodyDesign
    inset: float
    """From the cut to any text."""
    frame: float = 0
    """From the cut to the title's band and the art."""
    radius: float = 2
    """Of their corners, if the theme's are round."""


class BackDesign(Struct, frozen=True):
    backdrop: OrnamentName = "none"
    trim: OrnamentName = "none"
    trim_height: float = 0
    number: NumberShape = "ring"
    radius: float = 3


class Designs(Struct, frozen=True):
    faces: Mapping[CardKind, FaceDesign]
    back: BackDesign


@cache
def designs(look: str) -> Designs:
    tree = look_section(look, "cards")
    every = tree["every"]

    def face(kind: CardKind) -> FaceDesign:
        own = tree["kinds"].get(kind, {})
        regions = {
            name: model(**every.get(name, {}) | own.get(name, {}))
            for name, model in (("title", TitleDesign), ("art", ArtDesign), ("body", BodyDesign))
        }
        return FaceDesign(**every | own | regions)

    return Designs({kind: face(kind) for kind in get_args(CardKind)}, BackDesign(**tree["back"]))


def face_design(pen: Pen, kind: CardKind) -> FaceDesign:
    """Returns the design for the pen's look and card size. A taller card has larger type, and room for more art."""
    design = designs(pen.look_key).faces[kind]
    size = CARD_SIZES[pen.setup.card_size]
    # A long text may still take any of the poker card's sizes before it runs on.
    sizes = {*design.body.sizes, *(each + size.type_step for each in design.body.sizes)}
    body = replace(design.body, sizes=sorted(sizes, reverse=True), usual=design.body.usual + size.type_step)
    taller = (size.layout_height - HEIGHT) / MM
    art = replace(design.art, most=design.art.most + taller, least=design.art.least + taller / 2)
    return replace(design, body=body, art=replace(art, fair=(art.fair or design.art.most) + taller / 4))


def card_frame(pen: Pen) -> Frame:
    """Returns a card's edges as it is laid out."""
    return Frame(0, 0, WIDTH, CARD_SIZES[pen.setup.card_size].layout_height)


def footer(column: Column, notes: tuple[Words, ...], number: str = "") -> Strip:
    """It is painted at the foot of its frame: the notes side by side if they fit, and otherwise as two paragraphs."""
    pen = column.pen
    if not notes and not number:
        return stacked()
    type_ = Type(6.5, colour="muted")
    badge = max(2 * BADGE, pen.width(number, BADGE * 1.25, "heavy") + BADGE * 0.5) if number else 0
    column = column.less(badge + 4 if badge else 0)
    spans = [natural_width(pen, words, type_) for words in notes]
    space = (column.width - sum(spans)) / max(1, len(spans) - 1)
    if space >= 5 and any(spans) and not number:
        words = beside(notes, lambda note, cell: cell.paragraph(note, type_), column, space, spans)
    else:
        rest = tuple(run for note in notes[1:] for run in (Run(" · "), *runs(note)))[1:]
        words = stacked(*(column.paragraph(note, type_) for note in (*notes[:1], rest)))

    def paint(frame: Frame) -> None:
        rule = frame.y + words.height + 2
        if notes:
            pen.line(frame.x, rule, frame.x + column.width, rule, weight=0.4)
        words.paint(frame.lower(words.height))
        if number:
            pen.badge(frame.right - badge / 2, frame.y + BADGE, BADGE, number)

    return Strip(max(words.height + 2, 2 * BADGE - 1 if number else 0) + 2, paint)
