"""The board on its page, and the two things that print as one file: the quick kit, and the box with its tuck box."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from kitgen.pieces.drawing import Illustration
from kitgen.pieces.faces import Deck, Footer, JobSheet, Sheet
from kitgen.pieces.page_blocks import ForkSign
from kitgen.rules.route_map import SITE_RADIUS, WIDTH, RouteMap
from kitgen.typeset.blocks.layout import fit
from kitgen.typeset.canvas.drawings import draw_art
from kitgen.typeset.canvas.lines import Type
from kitgen.typeset.canvas.ornaments import ORNAMENTS, diamond, polygon
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Column, Paragraph, paginate, paint_stack, stack_height
from kitgen.typeset.cards.design import CARD_SIZES
from kitgen.typeset.cards.pages import draw_decks
from kitgen.typeset.maps.artwork import draw_map
from kitgen.typeset.maps.fork_signs import draw_fork_signs
from kitgen.typeset.pages.job_sheet import draw_job_sheet
from kitgen.typeset.pages.sheet import Furniture, draw_sheet
from kitgen.typeset.setup import MM, PrintSetup

SIZES = (10, 9.5, 9)
BELOW_THE_MAP = 5
LEAST_SCALE = 0.6
USUAL_PAGES = 3


class Board(NamedTuple):
    route_map: RouteMap
    signs: Sequence[ForkSign]
    sheet: Sheet


def _draw_route(pen: Pen, board: Board, x: float, top: float, scale: float) -> None:
    route_map = board.route_map
    origin = top - route_map.window[3] * MM * scale
    draw_map(pen, route_map, x, origin, sites=False, scale=scale, window=route_map.window)
    with pen.moved(x, origin):
        draw_fork_signs(pen, route_map, board.signs, MM * scale)
        for site in route_map.sites:
            across, up = (part * MM * scale for part in site.site_at)
            diamond(pen, str(site.obstacle), across, up, SITE_RADIUS * MM * max(0.85, scale), site.finale)


def _draw_board(pen: Pen, board: Board, footer: Footer) -> None:
    """The map gives way before the rules go small, and the rules run on only if it can give no more."""
    furniture = Furniture(pen, board.sheet, footer)
    area = furniture.area.trimmed(top=BELOW_THE_MAP)
    _, low, _, high = board.route_map.window
    depth = (high - low) * MM
    widest = area.width / (WIDTH * MM)
    strips = fit(board.sheet.blocks, Column(pen, area.width, SIZES[0], "rules"), area.height - depth * widest, SIZES)
    scale = max(LEAST_SCALE, min(widest, (area.height - stack_height(strips)) / depth))
    rules = area.trimmed(top=depth * scale)
    first = paginate(strips, rules.height + 0.01)[0]
    with furniture.page():
        _draw_route(pen, board, area.middle - scale * WIDTH * MM / 2, furniture.area.top, scale)
        paint_stack(first, rules, loosen=15)
    if rest := strips[len(first) :]:
        furniture.fill_pages(rest, loosen=9)


def board_pdf(board: Board, title: str, footer: Footer, setup: PrintSetup) -> bytes:
    pen = Pen(setup, title)
    _draw_board(pen, board, footer)
    return pen.finish()


def begin_section(pen: Pen, bookmark: str) -> None:
    """For a two-sided job each starts on a fresh sheet, since the players must not hold the GM's page."""
    if pen.setup.backs == "duplex" and pen.canvas.getPageNumber() % 2 == 0:
        with pen.page():
            pass
    pen.bookmark(bookmark)


def quick_kit_pdf(job: JobSheet, board: Board, cards: Deck, title: str, footer: Footer, setup: PrintSetup) -> bytes:
    """Each page says how many there are, so a kit of an unusual length is drawn twice."""

    def drawn(page_count: int) -> Pen:
        pen = Pen(setup, title)
        pen.page_count = page_count
        begin_section(pen, "Job sheet")
        draw_job_sheet(pen, job, footer)
        begin_section(pen, "Board")
        _draw_board(pen, board, footer)
        begin_section(pen, "Cards")
        draw_decks(pen, [cards], footer.left)
        return pen

    pen = drawn(USUAL_PAGES)
    page_count = pen.canvas.getPageNumber() - 1
    if page_count != USUAL_PAGES:
        pen = drawn(page_count)
    return pen.finish()


DEPTH = 19 * MM
"""Holds 54 cards of 0.33 mm, which is playing-card stock."""
SLACK = 2 * MM
TAB = 11 * MM
TAPER = 3 * MM
BAND = 58
PADDING = 12
FOLDING = (
    "Print this page on card. Cut along the solid lines, and score and fold the dashed ones away from you. "
    "Glue the tab inside the far side. At each end, fold in the two small flaps and tuck in the lid."
)


class TuckBox(NamedTuple):
    title: str
    game: str
    art: Illustration
    words: str
    """For its back."""


def _panel_title(pen: Pen, tuck: TuckBox, width: float, height: float, size: float) -> None:
    """Fills a panel from its bottom left corner."""
    colour = "ink" if pen.low_ink else pen.solid(0, 0, width, height, "rules")
    title = Paragraph.shrunk(pen, pen.capitals(tuck.title), width - PADDING, Type(size, "heavy", colour, "centre"), 9)
    game = Paragraph.shrunk(pen, tuck.game.upper(), width - PADDING, Type(8.5, "label", pen.bright(colour), "centre"))
    top = (height + title.height + game.height) / 2
    title.draw(PADDING / 2, top)
    game.draw(PADDING / 2, top - title.height + 1)


def _fold(pen: Pen, x1: float, y1: float, x2: float, y2: float) -> None:
    """Dark on white, so that it shows on any panel."""
    pen.line(x1, y1, x2, y2, "paper", 0.6)
    pen.line(x1, y1, x2, y2, "ink", 0.6, dash=3)


def _draw_net(pen: Pen, tuck: TuckBox, width: float, height: float) -> None:
    """From the left: a side, the front, a side, the back, and the tab. Both lids hinge on the back."""
    side, front, other_side, back, end = accumulate((DEPTH, width, DEPTH, width), initial=0.0)
    if pen.illustrated:
        with pen.clipped(front, BAND, width, height - BAND):
            draw_art(pen, tuck.art, front, BAND, width, height - BAND)
    with pen.moved(front, 0):
        _panel_title(pen, tuck, width, BAND if pen.illustrated else height, 30)
        ORNAMENTS[pen.look.trim](pen, 0, BAND, width, 6, "rules")
    for x in (side, other_side):
        with pen.moved(x + DEPTH, 0, 90):
            _panel_title(pen, tuck, height, DEPTH, 22)
    words = Paragraph.of(pen, tuck.words, width - 2 * PADDING, Type(11, align="centre"))
    words.draw(back + PADDING, (height + words.height) / 2)
    with pen.moved(end + TAB / 2 + 3, height / 2, 90):
        pen.text(0, 0, "Glue", 9, colour="muted", align="centre")

    outline = []
    for edge, out in ((height, 1), (0, -1)):
        with pen.moved(*((end, height + DEPTH, 180) if out > 0 else (back, -DEPTH, 0))):
            _panel_title(pen, tuck, width, DEPTH, 20)
        flap = edge + out * (DEPTH - TAPER)
        lid = edge + out * DEPTH
        points = []
        for x in (side, other_side):
            points += [(x, edge), (x + TAPER, flap), (x + DEPTH - TAPER, flap), (x + DEPTH, edge)]
            _fold(pen, x, edge, x + DEPTH, edge)
        tip = lid + out * TAB
        points += [(back, lid), (back + TAPER, tip), (end - TAPER, tip), (end, lid), (end, edge)]
        outline += [*points, (end + TAB, edge - out * TAPER)][::out]
        for y in (edge, lid):
            _fold(pen, back, y, end, y)
    for x in (front, other_side, back, end):
        _fold(pen, x, 0, x, height)
    pen.shape(polygon(*outline), None, "ink", 0.9)


def _draw_tuck_box(pen: Pen, tuck: TuckBox, footer: Footer) -> None:
    card = CARD_SIZES[pen.setup.card_size]
    width = card.width + SLACK
    height = card.height + SLACK
    furniture = Furniture(pen, Sheet("Tuck box", tuck.title, ()), footer)
    area = furniture.area
    with furniture.page():
        folding = Paragraph.of(pen, FOLDING, area.width, Type(10))
        folding.paint(area)
        with pen.moved(area.middle - width - DEPTH - TAB / 2, area.level - (folding.height + height) / 2):
            _draw_net(pen, tuck, width, height)


def box_pdf(sheets: Sequence[Sheet], deck: Deck, tuck: TuckBox, footer: Footer, setup: PrintSetup) -> bytes:
    pen = Pen(setup, f"{tuck.title}: {tuck.game}")
    for sheet in sheets:
        begin_section(pen, sheet.title)
        draw_sheet(pen, sheet, footer, SIZES)
    begin_section(pen, deck.title)
    draw_decks(pen, [deck], footer.left)
    begin_section(pen, "Tuck box")
    _draw_tuck_box(pen, tuck, footer)
    return pen.finish()
