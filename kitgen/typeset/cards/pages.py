"""Cards on paper: on shared cut lines, with their backs behind them or beside them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kitgen.pieces.faces import Back, Deck
from kitgen.typeset.canvas.lines import SMALLEST
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.cards.design import CARD_SIZES, Paintable
from kitgen.typeset.cards.faces import card_faces, draw_back
from kitgen.typeset.setup import MM, PrintSetup

MARK_STOPS = 3.1 * MM
"""How far short of the paper's edge a crop mark ends."""
CROSS = 1.5 * MM
Printed = tuple[Paintable, Back]


def _pages(pen: Pen, deck: Deck, per_page: int) -> Iterator[list[Printed]]:
    """Laid out a page at a time, so that a huge deck takes little memory."""
    printed = ((face, card.back) for card in deck.cards for face in card_faces(pen, card))
    while page := list(islice(printed, per_page)):
        for spare in deck.spares:
            if len(page) == per_page:
                break
            faces = card_faces(pen, spare)
            if len(page) + len(faces) <= per_page:
                page += [(face, spare.back) for face in faces]
        if deck.blank:
            page += [(card_faces(pen, deck.blank)[0], deck.blank.back)] * (per_page - len(page))
        yield page


class Grid(NamedTuple):
    """The places on a page, each of which holds a face, or a face with its back beside it."""

    paper: tuple[float, float]
    width: float
    height: float
    corners: list[tuple[float, float]]
    """The bottom left of each, in reading order."""


def _grid(setup: PrintSetup) -> Grid:
    """Centred on the paper, which is turned if the grid is wider than it is tall."""
    size = CARD_SIZES[setup.card_size]
    width = size.width
    columns, rows = size.grid
    if setup.backs == "fold":
        width = 2 * size.width
        columns, rows = size.folded_grid
    paper = setup.page_size(landscape=columns * width > rows * size.height)
    left = (paper[0] - columns * width) / 2
    top = (paper[1] + rows * size.height) / 2
    corners = [
        (left + column * width, top - (row + 1) * size.height) for row in range(rows) for column in range(columns)
    ]
    return Grid(paper, width, size.height, corners)


def _cut_marks(pen: Pen, grid: Grid, used: int) -> None:
    """Marks in the margins, and a cross at every corner for when the margins have been cut away."""
    paper, width, height, places = grid
    corners = sorted(
        {(round(x + dx, 2), round(y + dy, 2)) for x, y in places[:used] for dx in (0, width) for dy in (0, height)}
    )
    left, _ = places[0]
    _, low = places[-1]
    lines = [line for x, y in corners for line in ((x - CROSS, y, x + CROSS, y), (x, y - CROSS, x, y + CROSS))]
    for x in sorted({x for x, _ in corners}):
        lines += [(x, MARK_STOPS, x, low), (x, paper[1] - low, x, paper[1] - MARK_STOPS)]
    for y in sorted({y for _, y in corners}):
        lines += [(MARK_STOPS, y, left, y), (paper[0] - left, y, paper[0] - MARK_STOPS, y)]
    pen.shape(" ".join("{:.2f} {:.2f} m {:.2f} {:.2f} l".format(*line) for line in lines), None, "ink", 0.35)


def _margin_notes(pen: Pen, grid: Grid, notes: Sequence[str]) -> None:
    """One note beside each row, between the crop marks: Letter has no room for a footer."""
    for note, y in zip(notes, sorted({y for _, y in grid.corners}, reverse=True), strict=False):
        with pen.moved(grid.corners[0][0] - 3.2, y + grid.height / 2, 90):
            pen.text(0, 0, note, SMALLEST, colour="muted", align="centre")


def _backs_page(pen: Pen, page: list[Printed], grid: Grid) -> None:
    across, up = (millimetres * MM for millimetres in pen.setup.offset)
    with pen.page() as (paper_width, paper_height):
        for (_, back), (x, y) in zip(page, grid.corners, strict=False):
            if pen.setup.flip == "long":
                place = pen.moved(paper_width - x - grid.width + across, y + up)
            else:
                # A short-edge flip turns the sheet upside down, so the backs are turned to match their fronts.
                place = pen.moved(x + grid.width + across, paper_height - y + up, 180)
            with place:
                draw_back(pen, back)


def _cards_page(pen: Pen, page: list[Printed], grid: Grid, notes: Sequence[str]) -> None:
    with pen.page(landscape=grid.paper[0] > grid.paper[1]):
        for (face, back), (x, y) in zip(page, grid.corners, strict=False):
            with pen.moved(x, y):
                face()
            if pen.setup.backs == "fold":
                with pen.moved(x + grid.width / 2, y):
                    pen.line(0, 0, 0, grid.height, weight=0.4, dash=3)
                    draw_back(pen, back)
        _cut_marks(pen, grid, len(page))
        _margin_notes(pen, grid, notes)
    if pen.setup.backs == "duplex":
        _backs_page(pen, page, grid)


def cards_pdf(decks: Sequence[Deck], title: str, credit: str, setup: PrintSetup) -> bytes:
    """`credit` goes in the side margin of every page of faces."""
    pen = Pen(setup, title)
    draw_decks(pen, decks, credit)
    return pen.finish()


def draw_decks(pen: Pen, decks: Sequence[Deck], credit: str) -> None:
    setup = pen.setup
    folded = setup.backs == "fold"
    how = "cut at the crosses, fold on the dashes" if folded else "cut at the crosses"
    grid = _grid(setup)
    for deck in decks:
        for number, page in enumerate(_pages(pen, deck, len(grid.corners)), 1):
            label = f"{deck.title}, sheet {number} · print at 100% · {how}"
            if pen.page_count:
                label = f"{pen.folio()} · {how if folded else 'no need to cut'}"
            _cards_page(pen, page, grid, (label, credit))
    if setup.backs == "duplex":
        pen.ask_for_duplex()
