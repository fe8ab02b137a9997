"""Deck sheets for Tabletop Simulator."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from PIL import Image

from kitgen.export.images import CARD_DPI, Face, File, KitImages, png
from kitgen.rules.names import slug

MOST_COLUMNS = 10
MOST_ROWS = 7
MOST_PIXELS = 4096
MOST_CARDS = MOST_COLUMNS * MOST_ROWS - 1
"""The last slot is the face that others see while a card is in a hand."""
HOW_TO = """\
In Tabletop Simulator, choose Objects > Components > Custom > Deck, once for each entry below.
Tick Unique Backs. Leave Sideways and Back is Hidden unticked. The maps go on a Custom Board or Tile.
"""


def sheet_grid(cards: int) -> tuple[int, int, int]:
    """The columns and rows that give the largest cells, and a cell's size in fifths of its width."""
    grids = [(columns, max(2, ceil((cards + 1) / columns))) for columns in range(2, MOST_COLUMNS + 1)]
    sized = [
        (columns, rows, min(CARD_DPI // 2, MOST_PIXELS // (5 * columns), MOST_PIXELS // (7 * rows)))
        for columns, rows in grids
        if rows <= MOST_ROWS
    ]
    return max(sized, key=lambda grid: (grid[2], -grid[0] * grid[1]))


def _sheets(images: KitImages, faces: list[Face], hidden: Face) -> tuple[Image.Image, Image.Image]:
    columns, rows, unit = sheet_grid(len(faces))
    fronts, backs = (Image.new("RGB", (columns * 5 * unit, rows * 7 * unit), "white") for _ in range(2))
    for slot, face in (*enumerate(faces), (columns * rows - 1, hidden._replace(front=hidden.back))):
        corner = (slot % columns * 5 * unit, slot // columns * 7 * unit)
        fronts.paste(face.front(2 * unit), corner)
        backs.paste(face.back(2 * unit), corner)
        if slot < len(faces):
            images.step()
    return fronts, backs


def export_tts(images: KitImages) -> Iterator[File]:
    entries = [HOW_TO]
    for deck in images.decks:
        faces = images.faces(deck)
        first = deck.cards[0]
        hidden = images.faces(replace(deck, cards=(replace(first, back=replace(first.back, number="")),)))[0]
        for start in range(0, len(faces), MOST_CARDS):
            part = faces[start : start + MOST_CARDS]
            name = slug(deck.title) + (f"-{start // MOST_CARDS + 1}" if len(faces) > MOST_CARDS else "")
            fronts, backs = _sheets(images, part, hidden)
            yield f"{name}-faces.png", png(fronts)
            yield f"{name}-backs.png", png(backs)
            columns, rows, _ = sheet_grid(len(part))
            entries.append(
                f"{deck.title}\n  Face: {name}-faces.png\n  Back: {name}-backs.png\n"
                f"  Width: {columns}\n  Height: {rows}\n  Number: {len(part)}\n"
            )
    yield from images.maps()
    yield "README.txt", "\n".join(entries).encode()
