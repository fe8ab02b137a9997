"""The board on its page, and the quick kit's three pages as one file."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.pieces.faces import Deck, Footer, JobSheet, Sheet
from kitgen.pieces.page_blocks import ForkSign
from kitgen.rules.route_map import SITE_RADIUS, WIDTH, RouteMap
from kitgen.typeset.blocks.layout import fit
from kitgen.typeset.canvas.ornaments import diamond
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Column, paginate, paint_stack, stack_height
from kitgen.typeset.cards.pages import draw_decks
from kitgen.typeset.maps.artwork import draw_map
from kitgen.typeset.maps.fork_signs import draw_fork_signs
from kitgen.typeset.pages.job_sheet import draw_job_sheet
from kitgen.typeset.pages.sheet import Furniture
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
        with furniture.page():
            paint_stack(rest, furniture.area.upper(area.height), loosen=9)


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
