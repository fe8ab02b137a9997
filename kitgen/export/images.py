"""Cards and maps as pictures, rendered from the same drawing as the printed ones."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image

from kitgen.compose.decks import all_decks
from kitgen.compose.footer import footer
from kitgen.compose.map_notes import map_notes
from kitgen.pieces.faces import Card, Deck
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug
from kitgen.systems import get_system
from kitgen.typeset.card import HEIGHT, WIDTH, card_faces, draw_back
from kitgen.typeset.lock import DRAWING
from kitgen.typeset.maps.page import map_pdf
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import PrintSetup

CARD_DPI = 300
MAP_DPI = 200
MAPS = {"map-gm.png": True, "map-players.png": False}
"""Each file, and whether it shows what only the GM knows."""
BLEED = 9
"""An eighth of an inch, in points."""

File = tuple[str, bytes]
"""A path within the export, and its contents."""


class Face(NamedTuple):
    name: str
    """Safe as a file name, and in the deck's order."""
    card: Card
    front: Callable[[float], Image]
    back: Callable[[float], Image]
    """Each renders at so many dots an inch."""


def png(image: Image, dpi: float = CARD_DPI) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", dpi=(dpi, dpi), compress_level=3)
    return output.getvalue()


class PdfPages:
    """A PDF's pages as pictures.

    Everything of PDFium's is closed by hand, under the lock, since the garbage collector may run on any thread.
    """

    def __init__(self, pdf: bytes) -> None:
        with DRAWING:
            self._document = pypdfium2.PdfDocument(pdf)

    def picture(self, index: int, dpi: float) -> Image:
        with DRAWING, closing(self._document[index]) as page, closing(page.render(scale=dpi / 72)) as bitmap:
            width, height = (round(side * dpi / 72) for side in page.get_size())
            image: Image = bitmap.to_pil().crop((0, 0, width, height))
        return image.convert("RGB")

    def close(self) -> None:
        with DRAWING:
            self._document.close()


class KitImages:
    """Renders one kit, and says each time that it has finished a card or a map. Close it afterwards."""

    def __init__(self, kit: AnyKit, setup: PrintSetup, progress: Callable[[int, int], None]) -> None:
        self.kit = kit
        self.setup = replace(setup.for_system(kit.system), backs="none")
        self.pieces = get_system(kit.system).pieces(kit)
        self.decks = all_decks(kit, self.pieces)
        self._progress = progress
        self._done = 0
        self._total = sum(len(deck.cards) for deck in self.decks) + len(MAPS)
        self._opened: list[PdfPages] = []

    def step(self) -> None:
        self._done = min(self._total, self._done + 1)
        self._progress(self._done, self._total)

    def faces(self, deck: Deck, bleed: float = 0) -> list[Face]:
        with DRAWING:
            pen = Pen(self.setup, deck.title, (WIDTH + 2 * bleed, HEIGHT + 2 * bleed))
            drawn = [(card, face) for card in deck.cards for face in card_faces(pen, card)]
            for card, face in drawn:
                for draw in (face, partial(draw_back, pen, card.back)):
                    with pen.moved(bleed, bleed):
                        draw()
                    pen.canvas.showPage()
            pages = PdfPages(pen.finish())
        self._opened.append(pages)
        digits = max(2, len(str(len(drawn))))
        return [
            Face(
                name=f"{index + 1:0{digits}}-{slug(card.title) or 'blank'}",
                card=card,
                front=partial(pages.picture, 2 * index),
                back=partial(pages.picture, 2 * index + 1),
            )
            for index, (card, _) in enumerate(drawn)
        ]

    def maps(self) -> Iterator[File]:
        for name, for_gm in MAPS.items():
            notes = map_notes(self.kit, self.pieces, for_gm=for_gm)
            with DRAWING:
                pdf = map_pdf(self.kit.map, notes, footer(self.kit), self.setup, sites=for_gm)
            with closing(PdfPages(pdf)) as pages:
                picture = pages.picture(0, MAP_DPI)
            yield name, png(picture, MAP_DPI)
            self.step()

    def close(self) -> None:
        for pages in self._opened:
            pages.close()


def export_png(images: KitImages, bleed: bool = False) -> Iterator[File]:
    for deck in images.decks:
        for face in images.faces(deck, BLEED if bleed else 0):
            yield f"{slug(deck.title)}/{face.name}.png", png(face.front(CARD_DPI))
            yield f"{slug(deck.title)}/backs/{face.name}.png", png(face.back(CARD_DPI))
            images.step()
    yield from images.maps()
