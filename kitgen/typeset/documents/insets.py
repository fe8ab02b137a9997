"""A document's pictures and diagrams. WeasyPrint leaves a box for each, and they are drawn here, much faster."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from kitgen.pieces import insets
from kitgen.pieces.drawing import Illustration
from kitgen.pieces.faces import Sheet
from kitgen.pieces.insets import Inset, Topic
from kitgen.typeset.blocks.layout import lay_out
from kitgen.typeset.canvas.drawings import draw_art
from kitgen.typeset.canvas.lines import Type
from kitgen.typeset.canvas.ornaments import ORNAMENTS, chevron, disc, polygon
from kitgen.typeset.canvas.pen import Align, Paint, Pen
from kitgen.typeset.canvas.strips import Column, Frame, Paragraph, stack_height
from kitgen.typeset.cards.design import HEIGHT, WIDTH, designs
from kitgen.typeset.cards.faces import card_faces
from kitgen.typeset.pages.sheet import masthead
from kitgen.typeset.setup import MM, PrintSetup

NOTE_SIZE = 8
TITLE_SIZE = 10.5
SIDE_VIEW_ASPECT = 2.5

TRIM = 11
OPENER_BAND = 21
"""The height of a chapter's title, which `booklet.css` leaves room for."""
NAME_BAND = 13

POINT = 6
"""How far a chevron's point sticks out."""
NOTE_ROOM = 32
STOP_HEIGHT = 12
GAP_PLATE = 50

KEY_ACROSS = 3
KEY_ROW = 41
CAR_WIDTH = 92


def caption(pen: Pen, words: str, frame: Frame, size: float, colour: Paint) -> None:
    """Capitals in the middle of the frame, made smaller if they must be."""
    paragraph = Paragraph.shrunk(pen, words.upper(), frame.width - 4, Type(size, "heavy", colour, "centre"))
    if len(paragraph.lines) > 1:
        paragraph.draw(frame.x + 2, frame.level + paragraph.height / 2)
    else:
        pen.centred(frame.middle, frame.level, words.upper(), paragraph.type.size, colour)


def note(pen: Pen, words: str, x: float, top: float, width: float, align: Align = "left") -> None:
    Paragraph.of(pen, words, width, Type(NOTE_SIZE, align=align)).draw(x, top)


def titled_note(pen: Pen, topic: Topic, x: float, top: float, width: float, align: Align = "left") -> None:
    title = Paragraph.of(pen, topic.title.upper(), width, Type(TITLE_SIZE, "heavy", topic.colour, align))
    title.draw(x, top)
    note(pen, topic.note, x, top - title.height + 1, width, align)


def stand(pen: Pen, view: Illustration, x: float, ground: float, width: float) -> None:
    """A side view, with its tail at `x`."""
    draw_art(pen, view, x, ground, width, width / SIDE_VIEW_ASPECT)


def masthead_band(pen: Pen, _: insets.Masthead, frame: Frame) -> None:
    masthead(pen, Sheet("", "", ()), frame.width).paint(frame)


def poster(pen: Pen, inset: insets.Poster, frame: Frame) -> None:
    radius = pen.corner(12)
    # Only its upper corners are round, since the title's panel joins it below.
    with pen.clipped(*frame), pen.clipped(*frame.trimmed(bottom=-radius), radius):
        draw_art(pen, inset.scene, *frame)
        if inset.rivals:
            width = frame.width
            stand(pen, inset.rivals.quarry, frame.x + width * 0.52, frame.y + width * 0.17, width * 0.46)
            stand(pen, inset.rivals.pursuer, frame.x + width * 0.01, frame.y + width * 0.045, width * 0.72)
    if pen.look.trim == "rule":
        pen.rule(frame.x, frame.y + 2, frame.width, "signal", 4)
    else:
        for edge in (frame.lower(TRIM), frame.upper(TRIM)):
            pen.rect(*edge, "paper")
            ORNAMENTS[pen.look.trim](pen, *edge, "rules")
    if pen.low_ink:
        pen.rect(*frame, None, "rules", 0.5)


def opener(pen: Pen, inset: insets.Opener, frame: Frame) -> None:
    band = frame.lower(OPENER_BAND)
    with pen.window(*frame, 6, "rules"):
        draw_art(pen, inset.scene, *frame.upper(frame.height - OPENER_BAND))
        pen.solid(*band, "rules")
        pen.rule(band.x, band.top, band.width, "signal", 1.2)
    tab = band.leftmost(26)
    fill, stroke = (None, "rules") if pen.low_ink else ("signal", None)
    if pen.look.chapter_number == "slant":
        slant = polygon((tab.x, tab.y), (tab.right - 2, tab.y), (tab.right + 5, tab.top), (tab.x, tab.top))
        pen.shape(slant, fill, stroke)
        caption(pen, str(inset.number), tab, 14, "ink")
    else:
        tab = Frame(band.x + 7, band.y + 2.5, 16, 16)
        pen.rect(*tab, fill, stroke, radius=8)
        caption(pen, str(inset.number), tab, 11, "ink")


def lineup(pen: Pen, inset: insets.Lineup, frame: Frame) -> None:
    for (name, view), cell in zip(inset.views, frame.columns(inset.across, 4), strict=False):
        band = cell.lower(NAME_BAND + 3)
        with pen.clipped(*cell, pen.corner(4)):
            backdrop(pen, cell.upper(cell.height - band.height))
            stand(pen, view, cell.x + 3, band.top + 1, cell.width - 6)
            caption(pen, name, band, 8.5, pen.solid(*band, "rules"))


def backdrop(pen: Pen, frame: Frame) -> None:
    """What stands behind a vehicle on its card."""
    ORNAMENTS[pen.look.backdrop](pen, *frame, "rules")


def gaps(pen: Pen, inset: insets.Gaps, frame: Frame) -> None:
    pitch = (frame.height + 2) / len(inset.gaps)
    car = (pitch - 5) * SIDE_VIEW_ASPECT
    for place, gap in enumerate(inset.gaps):
        row = Frame(frame.x, frame.top - (place + 1) * pitch + 2, frame.width * 0.66, pitch - 2)
        plate = row.leftmost(GAP_PLATE)
        road = row.trimmed(left=GAP_PLATE)
        # At the last, only the quarry's tail is left in sight.
        gap_width = (road.width - car * 1.3) * place / (len(inset.gaps) - 1) - (0 if place else car * 0.2)
        with pen.clipped(*row, pen.corner(4)):
            if not pen.low_ink:
                pen.rect(*road, "wash")
            pen.rule(road.x, road.y + 1, road.width, "rules")
            caption(pen, gap.title, plate, 11.5, pen.solid(*plate, "rules"))
            stand(pen, inset.rivals.quarry, road.x + 2 + car + gap_width, road.y + 2, car)
            stand(pen, inset.rivals.pursuer, road.x + 2, road.y + 2, car)
        note(pen, gap.note, row.right + 6, row.top - 1, frame.right - row.right - 6)


def gap_strip(pen: Pen, inset: insets.GapStrip, frame: Frame) -> None:
    car = (frame.height - STOP_HEIGHT) * 2.4
    track = Frame(frame.x + car, frame.y, frame.width - car * 1.3, STOP_HEIGHT)
    cells = track.columns(len(inset.stops), 1)
    on_road = pen.solid(*frame.lower(STOP_HEIGHT), "rules", pen.corner(3))
    for place, (stop, cell) in enumerate(zip(inset.stops, cells, strict=True)):
        if place == inset.after:
            pen.rect(*cell, None if pen.low_ink else "signal", "rules", 1.2 if pen.low_ink else 0.6)
        caption(pen, stop, cell, 8.5, "ink" if place == inset.after else on_road)
    before = cells[inset.before].middle
    after = cells[inset.after].middle
    stand(pen, inset.rivals.pursuer, frame.x, track.top + 0.5, car)
    quarry_x = min(max(after - car / 2, frame.x + car), frame.right - car)
    stand(pen, inset.rivals.quarry, quarry_x, track.top + 0.5, car)
    if inset.before != inset.after:
        nose = quarry_x - 2 if before < after else quarry_x + car + 2
        tail = min(before, nose - 14) if before < after else max(before, nose + 14)
        _arrow(pen, tail, nose, track.top + 7, "rules", 1.2)


def _arrow(pen: Pen, tail: float, tip: float, y: float, colour: Paint, weight: float) -> None:
    head = (3 + 1.5 * weight) * (1 if tip > tail else -1)
    pen.line(tail, y, tip - head, y, colour, weight)
    pen.shape(polygon((tip, y), (tip - head, y + head * 0.6), (tip - head, y - head * 0.6)), colour)


def flow(pen: Pen, inset: insets.Flow, frame: Frame) -> None:
    for step, cell in zip(inset.steps, frame.columns(len(inset.steps), 2), strict=True):
        sign = cell.upper(cell.height - NOTE_ROOM)
        body = sign.trimmed(right=POINT) if step is inset.steps[-1] else sign
        outline = chevron(body, POINT, notch=0 if step is inset.steps[0] else POINT)
        pen.shape(outline, None if pen.low_ink else "rules", "rules" if pen.low_ink else None)
        on_it = "rules" if pen.low_ink else "paper"
        pen.icon(step.icon, sign.middle - 7, sign.top - 21, 18, pen.bright(on_it))
        caption(pen, step.title, sign._replace(x=sign.x + 2, y=sign.y + 2, height=13), 11, on_it)
        note(pen, step.note, cell.x + 1, sign.y - 2, cell.width - 2, "centre")


def cycle(pen: Pen, inset: insets.Cycle, frame: Frame) -> None:
    cells = frame.columns(len(inset.styles), 6)
    radius = 19
    level = frame.top - 16 - radius
    for place, (style, prize, cell) in enumerate(zip(inset.styles, inset.prizes, cells, strict=True)):
        on_it = pen.solid(*Frame.around(cell.middle, level, radius), style.colour, radius)
        disc(pen, cell.middle, level, radius + 2.5, None, "signal", 0.5 if pen.low_ink else 1.6)
        pen.centred_icon(style.icon, cell.middle, level, 24, on_it)
        name = Frame(cell.x, level - radius - 19, cell.width, 14)
        caption(pen, style.title, name, 14, style.colour)
        note(pen, style.note, cell.x + 4, name.y, cell.width - 8, "centre")
        words = f"beats, for {prize}"
        if place + 1 < len(cells):
            beaten = cells[place + 1].middle
            _arrow(pen, cell.middle + radius + 6, beaten - radius - 6, level, style.colour, 2.2)
            pen.text((cell.middle + beaten) / 2, level + 6, words, 8, "bold", style.colour, "centre")
            continue
        # The last one's arrow goes back over the others' heads.
        first = cells[0].middle
        high = frame.top - 3
        low = level + radius + 4
        route = f"{cell.middle:.2f} {low:.2f} m {cell.middle:.2f} {high:.2f} l {first:.2f} {high:.2f} l"
        pen.shape(f"{route} {first:.2f} {low + 5:.2f} l", None, style.colour, 2.2)
        pen.shape(polygon((first, low), (first - 4, low + 6), (first + 4, low + 6)), style.colour)
        label_x = (cells[-2].middle + cell.middle) / 2
        pen.text(label_x, high - 10, words, 8, "bold", style.colour, "centre")


def labelled(pen: Pen, inset: insets.Labelled, frame: Frame) -> None:
    rows = -(-len(inset.callouts) // KEY_ACROSS)
    window = frame.upper(frame.height - rows * KEY_ROW - 4)
    with pen.window(*window, 7, "rules"):
        draw_art(pen, inset.picture, *window)
    cells = frame.columns(KEY_ACROSS, 6)
    for place, callout in enumerate(inset.callouts):
        x = window.x + callout.across * window.width
        y = window.top - callout.down * window.height
        pen.rect(*Frame.around(x, y, 8), "paper" if pen.low_ink else "signal", radius=pen.corner(8))
        pen.badge(x, y, 6.8, str(place + 1), "rules")
        cell = cells[place % KEY_ACROSS]
        top = window.y - 5 - place // KEY_ACROSS * KEY_ROW
        pen.badge(cell.x + 6.4, top - 7, 6.4, str(place + 1), "rules")
        titled_note(pen, callout.topic, cell.x + 17, top, cell.width - 17)


def seats(pen: Pen, inset: insets.Seats, frame: Frame) -> None:
    window = frame._replace(x=frame.middle - CAR_WIDTH / 2, width=CAR_WIDTH)
    with pen.clipped(*window, pen.corner(7)):
        backdrop(pen, window)
        draw_art(pen, inset.car, *window.trimmed(top=3, bottom=3))
    width = window.x - frame.x - 36
    for place, seat in enumerate(inset.seats):
        at_left = place % 2 == 0
        top = frame.top - 4 - place // 2 * frame.height / 2
        plate = Frame(window.x - 30 if at_left else window.right + 6, top - 25, 24, 24)
        sitter_x = frame.middle + (-15 if at_left else 15)
        sitter_y = frame.top - frame.height * (0.48 if place < 2 else 0.71)
        pen.line(plate.middle, top - 13, sitter_x, sitter_y, "ink", 0.8)
        disc(pen, sitter_x, sitter_y, 1.8, "paper", "ink")
        pen.rect(*plate, "paper")
        on_it = pen.solid(*plate, "rules", pen.corner(12))
        pen.centred_icon(seat.icon, plate.middle, plate.level, 16, pen.bright(on_it))
        titled_note(pen, seat, frame.x if at_left else plate.right + 6, top, width, "right" if at_left else "left")


def card_guide(pen: Pen, inset: insets.CardGuide, frame: Frame) -> None:
    with pen.moved(frame.x, frame.top - HEIGHT):
        card_faces(pen, inset.card)[0]()
        pen.rect(0, 0, WIDTH, HEIGHT, None, "muted", 0.6, radius=7)
    edge = frame.x + WIDTH
    left = edge + 24
    levels = _block_levels(pen, inset)
    pointed = [(inset.head, HEIGHT - 22), *((topic, levels[place]) for place, topic in inset.notes.items())]
    pitch = (frame.height + 6) / len(pointed)
    for place, (topic, level) in enumerate(pointed):
        top = frame.top - place * pitch
        y = frame.top - HEIGHT + level
        pen.line(edge - 4, y, edge + 5, y, "label", 0.9)
        pen.line(edge + 5, y, left - 3, top - 7, "label", 0.9)
        disc(pen, edge - 4, y, 2.2, "label")
        titled_note(pen, topic, left, top, frame.right - left)


def _block_levels(pen: Pen, inset: insets.CardGuide) -> list[float]:
    """How far above the card's foot the middle of each block is. The art takes the spare room, so they sit low."""
    design = designs(pen.look_key).faces[inset.card.kind]
    margin = design.inset * MM
    column = Column(pen, WIDTH - 2 * margin, design.body.usual, inset.card.accent)
    blocks = inset.card.blocks
    return [
        margin + 3 + stack_height(lay_out(blocks[place:], column)) - stack_height(lay_out([block], column)) / 2
        for place, block in enumerate(blocks)
    ]


PAINTERS: dict[type, Callable[[Pen, Any, Frame], None]] = {
    insets.Masthead: masthead_band,
    insets.Poster: poster,
    insets.Opener: opener,
    insets.Lineup: lineup,
    insets.Gaps: gaps,
    insets.GapStrip: gap_strip,
    insets.Flow: flow,
    insets.Cycle: cycle,
    insets.Seats: seats,
    insets.Labelled: labelled,
    insets.CardGuide: card_guide,
}


def insets_pdf(pages: Sequence[Sequence[tuple[Inset, Frame]]], size: tuple[float, float], setup: PrintSetup) -> bytes:
    """A page for each of the document's, with nothing on it but its insets."""
    # The booklet leaves room for a poker card.
    pen = Pen(replace(setup, card_size="poker"), "", size)
    for page in pages:
        for inset, frame in page:
            PAINTERS[type(inset)](pen, inset, frame)
        pen.canvas.showPage()
    return pen.finish()
