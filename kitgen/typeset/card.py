"""One poker card's face and back, drawn from its own bottom left corner."""

from collections.abc import Callable
from functools import partial

from kitgen.pieces.faces import Back, Card
from kitgen.pieces.words import Run, Words, runs
from kitgen.typeset.layout import fit
from kitgen.typeset.lines import Type, natural_width, shrink_to_fit
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import MM
from kitgen.typeset.strips import Column, Paragraph, Strip, paginate, paint_stack

WIDTH, HEIGHT = 63.5 * MM, 88.9 * MM
INSET = 3.4 * MM
INNER = WIDTH - 2 * INSET
BACK_INSET = 8 * MM + 1
"""Printers drift by 3 to 4 mm between the two sides."""
TEXT_SIZES = (8, 7.5, 7)
ICON, PICTURE, BADGE = 31, 46, 9

Drawing = Callable[[], None]


def _header(pen: Pen, card: Card) -> tuple[float, Callable[[bool], None]]:
    art = PICTURE if card.picture else ICON
    width = INNER - art - 4
    capitals = tuple(run if run.style == "icon" else Run(run.text.upper(), run.style) for run in runs(card.kicker))
    kicker = Paragraph.of(pen, capitals, width, Type(6.8, "bold", card.accent))
    big, one_line = Type(pen.display(14.5), "heavy"), pen.display(12.5)
    type_ = shrink_to_fit(pen, card.title, width, big, smallest=one_line)
    if natural_width(pen, card.title, type_) > width:
        type_ = shrink_to_fit(pen, card.title, width, big._replace(size=one_line), smallest=9, lines=2)
    title = Paragraph.of(pen, card.title, width, type_)
    if len(title.lines) == 2:
        evener = Paragraph.of(pen, card.title, title.lines[0].width - 1, type_)
        title = evener if len(evener.lines) == 2 and " " in title.lines[0].parts[0][0].text else title
    tight = type_.size * 1.04
    text_height = kicker.height + len(title.lines) * tight + 2
    height = max(text_height, 36, art if card.picture else 0) + 4

    def paint(continued: bool) -> None:
        top, floor = HEIGHT - INSET, HEIGHT - INSET - height
        start = floor + 3 + text_height if title.lines else top
        kicker.draw(INSET, start)
        for index, line in enumerate(title.lines):
            title._replace(lines=(line,)).draw(INSET, start - kicker.height - index * tight)
        if continued:
            pen.text(WIDTH - INSET, floor + 5, "continued", 7, "bold", card.accent, "right")
        elif card.picture:
            pen.picture(card.picture, WIDTH - INSET - art, floor + 3.5, art, art)
        else:
            pen.icon(card.icon, WIDTH - INSET - art, floor + 4.5, art)
        pen.rule(INSET, floor, INNER, card.accent)

    return height + 4.5, paint


def _two_lines(footer: tuple[Words, ...]) -> tuple[Words, ...]:
    rest = tuple(run for words in footer[1:] for run in (Run(" · "), *runs(words)))[1:]
    return (*footer[:1], rest) if rest else footer


def _footer(pen: Pen, card: Card) -> tuple[float, Drawing]:
    type_ = Type(6.5, colour="muted")
    badge = max(2 * BADGE, pen.width(card.number, BADGE * 1.25, "heavy") + BADGE * 0.5) if card.number else 0
    width = INNER - badge - (4 if badge else 0)
    spans = [natural_width(pen, words, type_) for words in card.footer]
    space = (width - sum(spans)) / max(1, len(spans) - 1)
    side_by_side = space >= 5 and not card.number
    if side_by_side:
        parts = [Paragraph.of(pen, words, span, type_) for words, span in zip(card.footer, spans, strict=True)]
        height = max((part.height for part in parts), default=0) + 2
    else:
        parts = [Paragraph.of(pen, words, width, type_) for words in _two_lines(card.footer)]
        height = sum(part.height for part in parts) + 2

    def paint() -> None:
        if parts:
            pen.line(INSET, INSET + height, INSET + width, INSET + height, weight=0.4)
        x, top = INSET, INSET + height - 2
        for part in parts:
            part.draw(x, top)
            x, top = (x + part.width + space, top) if side_by_side else (x, top - part.height)
        if card.number:
            pen.badge(WIDTH - INSET - badge / 2, INSET + BADGE, BADGE, card.number)

    return max(height, 2 * BADGE - 1 if card.number else 0) + 2, paint


def card_faces(pen: Pen, card: Card) -> list[Drawing]:
    """The card's face, and as many more as overlong text runs on to."""
    (head_height, head), (foot_height, foot) = _header(pen, card), _footer(pen, card)
    room = HEIGHT - 2 * INSET - head_height - foot_height
    strips = fit(card.blocks, Column(pen, INNER, TEXT_SIZES[0], card.accent), room, TEXT_SIZES)

    def paint(part: list[Strip], continued: bool) -> None:
        head(continued)
        paint_stack(part, INSET, HEIGHT - INSET - head_height, room, loosen=3)
        foot()

    return [partial(paint, part, index > 0) for index, part in enumerate(paginate(strips, room))]


def draw_back(pen: Pen, back: Back) -> None:
    width, height = WIDTH - 2 * BACK_INSET, HEIGHT - 2 * BACK_INSET
    weight = 0.5 if pen.low_ink else 2
    pen.rect(BACK_INSET + 1, BACK_INSET + 1, width - 2, height - 2, None, back.accent, weight, 7)
    if not pen.low_ink:
        pen.rect(BACK_INSET + 5, BACK_INSET + 5, width - 10, height - 10, None, back.accent, 0.4, 3.5)
    room = width - 20
    type_ = shrink_to_fit(pen, back.title, room, Type(pen.display(19), "heavy", align="centre"), smallest=8, lines=2)
    title = Paragraph.of(pen, back.title, room, type_)
    caption = Paragraph.of(pen, back.caption.upper(), room, Type(7.5, "bold", back.accent, "centre"))
    art, badge = 52, 19 if back.number else 0
    top = (HEIGHT + art + 6 + title.height + caption.height + (2 * badge + 12 if badge else 0)) / 2
    pen.icon(back.icon, (WIDTH - art) / 2, top - art, art, back.accent)
    top -= art + 6
    title.draw(BACK_INSET + 10, top)
    caption.draw(BACK_INSET + 10, top - title.height)
    if badge:
        pen.badge(WIDTH / 2, top - title.height - caption.height - 12 - badge, badge, back.number)
