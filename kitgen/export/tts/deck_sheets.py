"""A deck's cards in grids, as Tabletop Simulator reads them."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image

from kitgen.export.images import CARD_DPI, Face, File, KitImages, png
from kitgen.pieces.faces import Deck
from kitgen.rules.names import slug

MOST_COLUMNS = 10
MOST_ROWS = 7
MOST_PIXELS = 4096
MOST_CARDS = MOST_COLUMNS * MOST_ROWS - 1
"""The last slot is the face that others see while a card is in a hand."""


class DeckSheet(NamedTuple):
    """A picture of faces, and one of their backs."""

    faces_file: str
    backs_file: str
    columns: int
    rows: int
    faces: list[Face]


def sheet_grid(cards: int) -> tuple[int, int, int]:
    """The columns and rows that give the largest cells, and a cell's size in fifths of its width."""
    grids = [(columns, max(2, ceil((cards + 1) / columns))) for columns in range(2, MOST_COLUMNS + 1)]
    sized = [
        (columns, rows, min(CARD_DPI // 2, MOST_PIXELS // (5 * columns), MOST_PIXELS // (7 * rows)))
        for columns, rows in grids
        if rows <= MOST_ROWS
    ]
    return max(sized, key=lambda grid: (grid[2], -grid[0] * grid[1]))


def deck_sheets(deck: Deck, images: KitImages) -> list[DeckSheet]:
    faces = images.faces(deck)
    sheets = []
    for number, start in enumerate(range(0, len(faces), MOST_CARDS), 1):
        part = faces[start : start + MOST_CARDS]
        name = slug(deck.title) + (f"-{number}" if len(faces) > MOST_CARDS else "")
        columns, rows, _ = sheet_grid(len(part))
        sheets.append(DeckSheet(f"{name}-faces.png", f"{name}-backs.png", columns, rows, part))
    return sheets


def sheet_pictures(sheet: DeckSheet, deck: Deck, images: KitImages) -> Iterator[File]:
    first = deck.cards[0]
    anonymous = replace(first, back=replace(first.back, number="", sign=""))
    hidden = images.faces(replace(deck, cards=(anonymous,)))[0]
    columns, rows, unit = sheet_grid(len(sheet.faces))
    fronts, backs = (Image.new("RGB", (columns * 5 * unit, rows * 7 * unit), "white") for _ in range(2))
    for slot, face in (*enumerate(sheet.faces), (columns * rows - 1, hidden._replace(front=hidden.back))):
        corner = (slot % columns * 5 * unit, slot // columns * 7 * unit)
        fronts.paste(face.front(2 * unit), corner)
        backs.paste(face.back(2 * unit), corner)
        if slot < len(sheet.faces):
            images.step()
    yield sheet.faces_file, png(fronts)
    yield sheet.backs_file, png(backs)
