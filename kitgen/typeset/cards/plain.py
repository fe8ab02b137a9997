"""A card's face and back in the plain look: a ruled heading with an icon, and no art."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kitgen.pieces.blocks import Text
from kitgen.pieces.faces import Back, Card
from kitgen.pieces.words import Run, runs
from kitgen.typeset.blocks.layout import fit
from kitgen.typeset.canvas.lines import Type, natural_width, shrink_to_fit
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, paginate, paint_stack
from kitgen.typeset.cards.design import BACK_INSET, WIDTH, FaceDesign, Paintable, footer, layout_height
from kitgen.typeset.setup import MM

PICTURE = 46


def _header(pen: Pen, card: Card, design: FaceDesign) -> tuple[float, Callable[[bool], None]]:
    style = design.title
    inset = design.inset * MM
    inner = WIDTH - 2 * inset
    art = PICTURE if card.picture else style.emblem * MM
    width = inner - art - 4
    capitals = tuple(run if run.style == "icon" else Run(run.text.upper(), run.style) for run in runs(card.kicker))
    kicker = Paragraph.of(pen, capitals, width, Type(style.kicker_size, style.kicker_face, card.accent))
    big = Type(pen.display(style.size), style.face)
    one_line = pen.display(style.size - 2)
    type_ = shrink_to_fit(pen, card.title, width, big, smallest=one_line)
    if natural_width(pen, card.title, type_) > width:
        type_ = shrink_to_fit(pen, card.title, width, replace(big, size=one_line), smallest=9, lines=2)
    title = Paragraph.of(pen, card.title, width, type_)
    if len(title.lines) == 2:
        evener = Paragraph.of(pen, card.title, title.lines[0].width - 1, type_)
        title = evener if len(evener.lines) == 2 and " " in title.lines[0].parts[0][0].text else title
    tight = type_.size * 1.04
    text_height = kicker.height + len(title.lines) * tight + 2
    height = max(text_height, 36, art if card.picture else 0) + 4

    def paint(continued: bool) -> None:
        top = layout_height(pen) - inset
        floor = layout_height(pen) - inset - height
        start = floor + 3 + text_height if title.lines else top
        kicker.draw(inset, start)
        for index, line in enumerate(title.lines):
            replace(title, lines=(line,)).draw(inset, start - kicker.height - index * tight)
        if continued:
            pen.text(WIDTH - inset, floor + 5, "continued", 7, "bold", card.accent, "right")
        elif card.picture:
            pen.picture(card.picture, WIDTH - inset - art, floor + 3.5, art, art)
        else:
            pen.icon(card.icon, WIDTH - inset - art, floor + 4.5, art)
        pen.rule(inset, floor, inner, card.accent)

    return height + 4.5, paint


def plain_faces(pen: Pen, card: Card, design: FaceDesign) -> list[Paintable]:
    inset = design.inset * MM
    head_height, head = _header(pen, card, design)
    foot_height, foot = footer(pen, card.footer, card.number, inset)
    room = layout_height(pen) - 2 * inset - head_height - foot_height
    sizes = design.body.sizes
    blocks = (Text(card.subtitle, "note"), *card.blocks)
    strips = fit(blocks, Column(pen, WIDTH - 2 * inset, sizes[0], card.accent), room, sizes)

    def paint(part: list[Strip], continued: bool) -> None:
        head(continued)
        paint_stack(part, inset, layout_height(pen) - inset - head_height, room, loosen=design.body.loosen * MM)
        foot()

    return [partial(paint, part, index > 0) for index, part in enumerate(paginate(strips, room))]


def plain_back(pen: Pen, back: Back) -> None:
    width = WIDTH - 2 * BACK_INSET
    height = layout_height(pen) - 2 * BACK_INSET
    weight = 0.5 if pen.low_ink else 2
    pen.rect(BACK_INSET + 1, BACK_INSET + 1, width - 2, height - 2, None, back.accent, weight, 7)
    if not pen.low_ink:
        pen.rect(BACK_INSET + 5, BACK_INSET + 5, width - 10, height - 10, None, back.accent, 0.4, 3.5)
    room = width - 20
    type_ = shrink_to_fit(pen, back.title, room, Type(pen.display(19), "heavy", align="centre"), smallest=8, lines=2)
    title = Paragraph.of(pen, back.title, room, type_)
    caption = Paragraph.of(pen, back.caption.upper(), room, Type(7.5, "bold", back.accent, "centre"))
    sign = Paragraph.balanced(pen, back.sign, room, Type(7.5, align="centre"))
    art = 52
    badge = 19 if back.number else 0
    words = sign.height + title.height + caption.height
    top = (layout_height(pen) + art + 6 + words + (2 * badge + 12 if badge else 0)) / 2
    pen.icon(back.icon, (WIDTH - art) / 2, top - art, art, back.accent)
    top -= art + 6
    title.draw(BACK_INSET + 10, top)
    caption.draw(BACK_INSET + 10, top - title.height)
    if badge:
        pen.badge(WIDTH / 2, top - title.height - caption.height - 12 - badge, badge, back.number)
    sign.draw(BACK_INSET + 10, top - title.height - caption.height - 16 - 2 * badge)
