"""Cards on paper: nine to a page, with their backs behind them or beside them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from kitgen.pieces.faces import Back, Deck
from kitgen.typeset.canvas.lines import Type, shrink_to_fit
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.cards import HEIGHT, WIDTH, Paintable, card_faces, draw_back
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


def _slots(paper: tuple[float, float], columns: int, rows: int, width: float) -> list[tuple[float, float]]:
    """The bottom left corners of a centred grid, in reading order."""
    left = (paper[0] - columns * width) / 2
    top = (paper[1] + rows * HEIGHT) / 2
    return [(left + column * width, top - (row + 1) * HEIGHT) for row in range(rows) for column in range(columns)]


def _cut_marks(pen: Pen, paper: tuple[float, float], grid: list[tuple[float, float]], used: int, width: float) -> None:
    """Marks in the margins, and a cross at every corner for when the margins have been cut away."""
    corners = sorted(
        {(round(x + dx, 2), round(y + dy, 2)) for x, y in grid[:used] for dx in (0, width) for dy in (0, HEIGHT)}
    )
    (left, _) = grid[0]
    (_, low) = grid[-1]
    lines = [line for x, y in corners for line in ((x - CROSS, y, x + CROSS, y), (x, y - CROSS, x, y + CROSS))]
    for x in sorted({x for x, _ in corners}):
        lines += [(x, MARK_STOPS, x, low), (x, paper[1] - low, x, paper[1] - MARK_STOPS)]
    for y in sorted({y for _, y in corners}):
        lines += [(MARK_STOPS, y, left, y), (paper[0] - left, y, paper[0] - MARK_STOPS, y)]
    pen.shape(" ".join("{:.2f} {:.2f} m {:.2f} {:.2f} l".format(*line) for line in lines), None, "ink", 0.35)


def _margin_notes(pen: Pen, grid: list[tuple[float, float]], notes: Sequence[str]) -> None:
    """One note beside each row, between the crop marks: Letter has no room for a footer."""
    for note, y in zip(notes, sorted({y for _, y in grid}, reverse=True), strict=False):
        size = shrink_to_fit(pen, note, HEIGHT - 12, Type(6.5)).size
        with pen.moved(grid[0][0] - 3.2, y + HEIGHT / 2, 90):
            pen.text(0, 0, note, size, colour="muted", align="centre")


def _backs_page(pen: Pen, page: list[Printed], grid: list[tuple[float, float]]) -> None:
    across, up = (millimetres * MM for millimetres in pen.setup.offset)
    with pen.page() as (paper_width, paper_height):
        for (_, back), (x, y) in zip(page, grid, strict=False):
            # A short-edge flip turns the sheet upside down, so the backs are turned to match their fronts.
            at = (paper_width - x - WIDTH, y, 0) if pen.setup.flip == "long" else (x + WIDTH, paper_height - y, 180)
            with pen.moved(at[0] + across, at[1] + up, at[2]):
                draw_back(pen, back)


def _cards_page(pen: Pen, page: list[Printed], notes: Sequence[str]) -> None:
    folded = pen.setup.backs == "fold"
    width, count = (2 * WIDTH, 2) if folded else (WIDTH, 3)
    with pen.page(landscape=folded) as paper:
        grid = _slots(paper, count, count, width)
        for (face, back), (x, y) in zip(page, grid, strict=False):
            with pen.moved(x, y):
                face()
            if folded:
                with pen.moved(x + WIDTH, y):
                    pen.line(0, 0, 0, HEIGHT, weight=0.4, dash=3)
                    draw_back(pen, back)
        _cut_marks(pen, paper, grid, len(page), width)
        _margin_notes(pen, grid, notes)
    if pen.setup.backs == "duplex":
        _backs_page(pen, page, grid)


def cards_pdf(decks: Sequence[Deck], title: str, credit: str, setup: PrintSetup, *, shared: bool = False) -> bytes:
    """`credit` goes in the side margin of every page of faces. `shared` decks run on, with no blanks between."""
    if shared:
        decks = [Deck("Cards", tuple(card for deck in decks for card in deck.cards))]
    pen = Pen(setup, title)
    draw_decks(pen, decks, credit)
    return pen.finish()


def draw_decks(pen: Pen, decks: Sequence[Deck], credit: str) -> None:
    setup = pen.setup
    folded = setup.backs == "fold"
    how = "cut at the crosses, fold on the dashes" if folded else "cut at the crosses"
    for deck in decks:
        for number, page in enumerate(_pages(pen, deck, 4 if folded else 9), 1):
            label = f"{deck.title}, sheet {number} · print at 100% · {how}"
            if pen.page_count:
                label = f"{pen.folio()} · {how if folded else 'no need to cut'}"
            _cards_page(pen, page, (label, credit))
    if setup.backs == "duplex":
        pen.ask_for_duplex()
