"""An illustrated card's face. The art gives way to the words before the words go small."""

from functools import partial

from msgspec.structs import replace

from kitgen.pieces.faces import Card
from kitgen.typeset.cards.design import HEIGHT, WIDTH, FaceDesign, Paintable
from kitgen.typeset.cards.footer import footer
from kitgen.typeset.cards.title_band import title_band
from kitgen.typeset.cards.window import draw_window
from kitgen.typeset.layout import lay_out
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Column, Strip, paginate, paint_stack, stack_height

BODY_SIZE = 7.5
"""Only a card with room to spare goes above it, and only one whose art is at its least goes below."""
ABOVE_BODY = 3


def _body(card: Card, column: Column, sizes: list[float], room: float, least: float, most: float) -> list[Strip]:
    """The blocks in the largest type that the art, between its least and its most, leaves room for."""
    usual = lay_out(card.blocks, replace(column, size=BODY_SIZE))
    if stack_height(usual) + least > room:
        return lay_out(card.blocks, replace(column, size=sizes[-1]))
    for size in sizes:
        if size > BODY_SIZE and stack_height(usual) * size / BODY_SIZE + most <= room:
            larger = lay_out(card.blocks, replace(column, size=size))
            if stack_height(larger) + most <= room:
                return larger
    return usual


def illustrated_faces(pen: Pen, card: Card, design: FaceDesign) -> list[Paintable]:
    inset = design.inset * MM
    frame = design.frame * MM
    column = Column(pen, WIDTH - 2 * inset, BODY_SIZE, card.side or card.accent)
    band = title_band(pen, card, design)
    foot_height, foot = footer(pen, card.footer if "footer" in design.regions else (), "", inset)
    below_band = HEIGHT - frame - ABOVE_BODY - foot_height - inset
    room = below_band - band.height
    least, most = (design.art.least * MM, design.art.most * MM) if "art" in design.regions else (0, 0)
    strips = _body(card, column, design.body.sizes, room, least, design.art.fair * MM or most)
    # A little air between the blocks is worth more than the last of the art.
    spare = room - stack_height(strips)
    art_height = max(least, min(most, least + (spare - least) * 0.85))
    first = paginate(strips, room - art_height + 0.01)[0]
    if len(first) < len(strips):
        art_height = max(least, min(most, room - stack_height(first)))

    def paint(band: Strip, art_height: float, part: list[Strip]) -> None:
        top = HEIGHT - frame
        width = WIDTH - 2 * frame
        head = band.height + art_height
        radius = pen.corner(design.radius * MM)
        with pen.clipped(frame, top - head, width, head, radius):
            for region in design.regions:
                if region == "title":
                    band.paint(frame, top, band.height)
                    top -= band.height
                elif region == "art" and art_height:
                    with pen.clipped(frame, top - art_height, width, art_height):
                        draw_window(pen, card, design.art, frame, top - art_height, width, art_height)
                    top -= art_height
            if art_height and design.regions[0] == "art" and not pen.low_ink:
                # A dark scene would otherwise run into the band.
                pen.rule(frame, top + band.height, width, "signal", 0.9)
        if pen.low_ink:
            pen.rect(frame, top, width, head, None, card.accent, 0.5, radius)
        loosen = design.body.loosen * MM
        air = max(0, min(loosen, (below_band - head - stack_height(part)) / 4))
        paint_stack(part, inset, top - ABOVE_BODY - air, below_band - head - air, loosen)
        foot()

    faces: list[Paintable] = [partial(paint, band, art_height, first)]
    if rest := strips[len(first) :]:
        band = title_band(pen, card, design, continued=True)
        faces += [partial(paint, band, 0, part) for part in paginate(rest, below_band - band.height)]
    return faces
