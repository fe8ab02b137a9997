"""Cards and maps as pictures, rendered from the same drawing as the printed ones."""

from collections.abc import Callable, Iterator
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
from kitgen.typeset.maps.page import map_pdf
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import PrintSetup

CARD_DPI, MAP_DPI = 300, 200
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


def _render(document: pypdfium2.PdfDocument, page: int, dpi: float) -> Image:
    size = [round(side * dpi / 72) for side in document[page].get_size()]
    image: Image = document[page].render(scale=dpi / 72).to_pil()
    return image.crop((0, 0, size[0], size[1])).convert("RGB")


class Studio:
    """Renders one kit, and says each time that it has finished a card or a map."""

    def __init__(self, kit: AnyKit, setup: PrintSetup, progress: Callable[[int, int], None]) -> None:
        self.kit, self.setup, self.progress = kit, replace(setup.for_system(kit.system), backs="none"), progress
        self.pieces = get_system(kit.system).pieces(kit)
        self.decks = all_decks(kit, self.pieces)
        self.done, self.total = 0, sum(len(deck.cards) for deck in self.decks) + 2

    def step(self) -> None:
        self.done = min(self.total, self.done + 1)
        self.progress(self.done, self.total)

    def faces(self, deck: Deck, bleed: float = 0) -> list[Face]:
        pen = Pen(self.setup, deck.title, (WIDTH + 2 * bleed, HEIGHT + 2 * bleed))
        drawn = [(card, face) for card in deck.cards for face in card_faces(pen, card)]
        for card, face in drawn:
            for draw in (face, partial(draw_back, pen, card.back)):
                with pen.moved(bleed, bleed):
                    draw()
                pen.canvas.showPage()
        render, digits = partial(_render, pypdfium2.PdfDocument(pen.finish())), max(2, len(str(len(drawn))))
        return [
            Face(
                f"{at + 1:0{digits}}-{slug(card.title) or 'blank'}",
                card,
                partial(render, 2 * at),
                partial(render, 2 * at + 1),
            )
            for at, (card, _) in enumerate(drawn)
        ]

    def maps(self) -> Iterator[File]:
        for name, for_gm in (("map-gm.png", True), ("map-players.png", False)):
            notes = map_notes(self.kit, self.pieces, for_gm=for_gm)
            pdf = map_pdf(self.kit.map, notes, footer(self.kit), self.setup, sites=for_gm)
            yield name, png(_render(pypdfium2.PdfDocument(pdf), 0, MAP_DPI), MAP_DPI)
            self.step()


def export_png(studio: Studio, bleed: bool = False) -> Iterator[File]:
    for deck in studio.decks:
        for face in studio.faces(deck, BLEED if bleed else 0):
            yield f"{slug(deck.title)}/{face.name}.png", png(face.front(CARD_DPI))
            yield f"{slug(deck.title)}/backs/{face.name}.png", png(face.back(CARD_DPI))
            studio.step()
    yield from studio.maps()
