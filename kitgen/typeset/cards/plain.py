"""A card's face and back in the plain look: a ruled heading with an icon, and no art."""

from functools import partial

from msgspec.structs import replace

from kitgen.pieces.blocks import Text
from kitgen.pieces.faces import Back, Card
from kitgen.pieces.words import Run, runs
from kitgen.typeset.blocks.layout import fit
from kitgen.typeset.canvas.frame import Frame
from kitgen.typeset.canvas.lines import Type
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, Strip, paginate, paint_stack, stacked
from kitgen.typeset.cards.design import BACK_INSET, FaceDesign, Paintable, card_frame, card_title, footer
from kitgen.typeset.setup import MM

PICTURE = 46


def _header(card: Card, design: FaceDesign, column: Column, continued: bool) -> Strip:
    pen = column.pen
    style = design.title
    art = PICTURE if card.picture else style.emblem * MM
    width = column.width - art - 4
    capitals = tuple(run if run.style == "icon" else Run(run.text.upper(), run.style) for run in runs(card.kicker))
    kicker = Paragraph.of(pen, capitals, width, Type(style.kicker_size, style.kicker_face, card.accent))
    one_line = pen.display(style.size - 2)
    title = card_title(pen, card.title, width, Type(pen.display(style.size), style.face), one_line, (one_line, 9))
    if len(title.lines) == 2:
        evener = Paragraph.of(pen, card.title, title.lines[0].width - 1, title.type)
        title = evener if len(evener.lines) == 2 and " " in title.lines[0].parts[0][0].text else title
    tight = title.type.size * 1.04
    text_height = kicker.height + len(title.lines) * tight + 2
    height = max(text_height, 36, art if card.picture else 0) + 4

    def paint(frame: Frame) -> None:
        floor = frame.top - height
        start = floor + 3 + text_height if title.lines else frame.top
        kicker.draw(frame.x, start)
        for index, line in enumerate(title.lines):
            replace(title, lines=(line,)).draw(frame.x, start - kicker.height - index * tight)
        if continued:
            pen.text(frame.right, floor + 5, "continued", 7, "bold", card.accent, "right")
        elif card.picture:
            pen.picture(card.picture, frame.right - art, floor + 3.5, art, art)
        else:
            pen.icon(card.icon, frame.right - art, floor + 4.5, art)
        pen.rule(frame.x, floor, frame.width, card.accent)

    return Strip(height + 4.5, paint)


def plain_faces(pen: Pen, card: Card, design: FaceDesign) -> list[Paintable]:
    inside = card_frame(pen).inset(design.inset * MM)
    column = Column(pen, inside.width, design.body.sizes[0], card.accent)
    head = _header(card, design, column, continued=False)
    foot = footer(column, card.footer, card.number)
    body = inside.trimmed(top=head.height, bottom=foot.height)
    strips = fit((Text(card.subtitle, "note"), *card.blocks), column, body.height, design.body.sizes)

    def paint(head: Strip, part: list[Strip]) -> None:
        head.paint(inside)
        paint_stack(part, body, loosen=design.body.loosen * MM)
        foot.paint(inside)

    first, *rest = paginate(strips, body.height)
    more = [partial(paint, _header(card, design, column, continued=True), part) for part in rest]
    return [partial(paint, head, first), *more]


def plain_back(pen: Pen, back: Back) -> None:
    frame = card_frame(pen).inset(BACK_INSET)
    pen.rect(*frame.inset(1), None, back.accent, 0.5 if pen.low_ink else 2, 7)
    if not pen.low_ink:
        pen.rect(*frame.inset(5), None, back.accent, 0.4, 3.5)
    room = frame.width - 20
    title = Paragraph.shrunk(pen, back.title, room, Type(pen.display(19), "heavy", align="centre"), 8, lines=2)
    caption = Paragraph.of(pen, back.caption.upper(), room, Type(7.5, "bold", back.accent, "centre"))
    sign = Paragraph.balanced(pen, back.sign, room, Type(7.5, align="centre"))
    icon = Strip(52, lambda place: pen.centred_icon(back.icon, frame.middle, place.level, 52, back.accent))
    badge = Strip(50, lambda place: pen.badge(frame.middle, place.y + 19, 19, back.number))
    # The space above the sign is taken back below it, so that the rest sits no higher for it.
    parts = (badge, 4, sign, -4) if back.number else (16, sign, -16)
    whole = stacked(icon, 6, title, caption, *parts, indent=10)
    whole.paint(frame.centred(whole.height))
