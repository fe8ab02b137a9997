"""Cards, maps, sheets and markers as pictures, rendered from the same drawing as the printed ones."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property, partial
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import pypdfium2
from PIL.Image import Image

from kitgen.compose.decks import all_decks
from kitgen.compose.levels import pieces_of
from kitgen.compose.map_notes import map_notes
from kitgen.compose.pieces import footer
from kitgen.export.table import markers_of, without_markers
from kitgen.library.settings.settings_file import CardSizeName
from kitgen.pieces.blocks import Marker
from kitgen.pieces.faces import OBSTACLE_KINDS, Card, Deck, Sheet
from kitgen.rules import route_map
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug
from kitgen.typeset.blocks.tracks import draw_marker
from kitgen.typeset.canvas.pen import DRAWING, Pen
from kitgen.typeset.cards.design import CARD_SIZES
from kitgen.typeset.cards.faces import card_faces, draw_back
from kitgen.typeset.maps.artwork import draw_map
from kitgen.typeset.pages.mats import lone_mat_pdf
from kitgen.typeset.pages.route_map import map_pdf
from kitgen.typeset.pages.sheet import sheets_pdf
from kitgen.typeset.setup import MM, PrintSetup

CARD_DPI = 300
MAP_DPI = 200
MAPS = {True: ("map-gm", "GM’s map"), False: ("map-players", "Players’ map")}
"""Each map's name and title, by whether it shows what only the GM knows."""
MARKER_DPI = 460
MARKER_SIDE = 14 * MM
MARKER_SIZE = (MARKER_SIDE, MARKER_SIDE)
BLEED = 9
"""An eighth of an inch, in points."""

READABLE_FILE = 0o100644 << 16
UNIX = 3

File = tuple[str, bytes]
"""A path within the export, and its contents."""


class Face(NamedTuple):
    name: str
    """Safe as a file name, and in the deck's order."""
    card: Card
    front: Callable[[float], Image]
    back: Callable[[float], Image]
    """Each renders at so many dots an inch."""
    continued: bool
    """It carries on the text of the face before."""

    @property
    def title(self) -> str:
        return (self.card.title or "Blank") + (" (continued)" if self.continued else "")


class Picture(NamedTuple):
    name: str
    """Of its file, without a suffix."""
    title: str
    picture: Image


class PagePiece(NamedTuple):
    """A piece that is printed as full pages."""

    name: str
    title: str
    for_gm: bool
    pdf: Callable[[PrintSetup], bytes]
    sheets: Sequence[Sheet] = ()
    """If it is plain sheets, they are drawn afresh, with their markers loose."""
    cut_apart: bool = False
    """Its sheets share pages in print."""


def is_secret(deck: Deck) -> bool:
    """Whether the GM keeps it face down."""
    return deck.cards[0].kind in OBSTACLE_KINDS


def png(image: Image, dpi: float = CARD_DPI) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", dpi=(dpi, dpi), compress_level=3)
    return output.getvalue()


def zipped(files: Iterable[File]) -> bytes:
    """It records no time and no platform, so the same files always give the same bytes."""
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for path, data in files:
            entry = ZipInfo(path)
            entry.create_system = UNIX
            entry.external_attr = READABLE_FILE
            archive.writestr(entry, data, ZIP_STORED if path.endswith((".webp", ".png")) else ZIP_DEFLATED)
    return output.getvalue()


class PdfPages:
    """A PDF's pages as pictures.

    Everything of PDFium's is closed by hand, under the lock, since the garbage collector may run on any thread.
    """

    def __init__(self, pdf: bytes) -> None:
        with DRAWING:
            self._document = pypdfium2.PdfDocument(pdf)

    def __len__(self) -> int:
        with DRAWING:
            return len(self._document)

    def picture(self, index: int, dpi: float) -> Image:
        with DRAWING, closing(self._document[index]) as page, closing(page.render(scale=dpi / 72)) as bitmap:
            width, height = (round(side * dpi / 72) for side in page.get_size())
            image: Image = bitmap.to_pil().crop((0, 0, width, height))
        return image.convert("RGB")

    def close(self) -> None:
        with DRAWING:
            self._document.close()


def _pictures(pdf: bytes, dpi: float) -> list[Image]:
    with closing(PdfPages(pdf)) as pages:
        return [pages.picture(index, dpi) for index in range(len(pages))]


def picture_of(draw: Callable[[Pen], object], setup: PrintSetup, size: tuple[float, float], dpi: float) -> Image:
    """Returns what a pen draws on a page of this size in points."""
    with DRAWING:
        pen = Pen(setup, "", size)
        draw(pen)
        pdf = pen.finish()
    return _pictures(pdf, dpi)[0]


def map_picture(kit: AnyKit, setup: PrintSetup, dpi: float, sites: bool = False) -> Image:
    """Returns the map to the edges of its frame, with no page round it."""
    size = (route_map.WIDTH * MM, route_map.HEIGHT * MM)
    return picture_of(lambda pen: draw_map(pen, kit.map, 0, 0, sites=sites), setup.for_system(kit.world), size, dpi)


def deck_faces(deck: Deck, setup: PrintSetup, bleed: float) -> tuple[PdfPages, list[Face]]:
    """Returns the pages that the faces render from, which the caller must close, and the faces."""
    size = CARD_SIZES[setup.card_size]
    with DRAWING:
        pen = Pen(setup, deck.title, (size.width + 2 * bleed, size.height + 2 * bleed))
        drawn = [(card, face, part) for card in deck.cards for part, face in enumerate(card_faces(pen, card))]
        for card, face, _ in drawn:
            for draw in (face, partial(draw_back, pen, card.back)):
                with pen.moved(bleed, bleed):
                    draw()
                pen.canvas.showPage()
        pages = PdfPages(pen.finish())
    digits = max(2, len(str(len(drawn))))
    return pages, [
        Face(
            name=f"{index + 1:0{digits}}-{slug(card.title) or 'blank'}",
            card=card,
            front=partial(pages.picture, 2 * index),
            back=partial(pages.picture, 2 * index + 1),
            continued=part > 0,
        )
        for index, (card, _, part) in enumerate(drawn)
    ]


def face_files(deck: Deck, face: Face) -> Iterator[File]:
    yield f"{slug(deck.title)}/{face.name}.png", png(face.front(CARD_DPI))
    yield f"{slug(deck.title)}/backs/{face.name}.png", png(face.back(CARD_DPI))


class KitImages:
    """Renders one kit, and says each time that it has finished a card or a map. Close it afterwards."""

    def __init__(
        self, kit: AnyKit, setup: PrintSetup, page_pieces: Sequence[PagePiece], progress: Callable[[int, int], None]
    ) -> None:
        self.kit = kit
        self.setup = replace(setup.for_system(kit.world), backs="none")
        self.pieces = pieces_of(kit)
        self.decks = [deck for deck in all_decks(kit, self.pieces) if deck.cards]
        self._page_pieces = page_pieces
        self._progress = progress
        self._done = 0
        self._total = sum(len(deck.cards) for deck in self.decks) + len(MAPS)
        self._opened: list[PdfPages] = []

    def step(self) -> None:
        self._done = min(self._total, self._done + 1)
        self._progress(self._done, self._total)

    def faces(self, deck: Deck, bleed: float = 0, card_size: CardSizeName = "poker") -> list[Face]:
        """A virtual tabletop zooms, so its cards are poker size whatever is printed."""
        pages, faces = deck_faces(deck, replace(self.setup, card_size=card_size), bleed)
        self._opened.append(pages)
        return faces

    def map_page(self, *, for_gm: bool) -> Picture:
        """The map as it is printed, with its key."""
        notes = map_notes(self.kit, self.pieces, for_gm=for_gm)
        with DRAWING:
            pdf = map_pdf(self.kit.map, notes, footer(self.kit), self.setup, sites=for_gm)
        self.step()
        return Picture(*MAPS[for_gm], _pictures(pdf, MAP_DPI)[0])

    @cached_property
    def briefing_pages(self) -> list[Picture]:
        return [page for piece in self._page_pieces if piece.for_gm for page in self._pages(piece)]

    @cached_property
    def mats(self) -> list[Picture]:
        """The pages that lie on the table, from the tracker on."""
        return [page for piece in self._page_pieces if not piece.for_gm for page in self._pages(piece)]

    def _pages(self, piece: PagePiece) -> list[Picture]:
        """The first has the piece's own name."""
        if piece.sheets:
            pdfs = [(sheet.title, self._mat_pdf(sheet, piece.cut_apart)) for sheet in piece.sheets]
        else:
            pdfs = [(piece.title, piece.pdf(self.setup))]
        pages = [(title, picture) for title, pdf in pdfs for picture in _pictures(pdf, MAP_DPI)]
        return [Picture(f"{piece.name}-{at}" if at > 1 else piece.name, *page) for at, page in enumerate(pages, 1)]

    def _mat_pdf(self, sheet: Sheet, cut_apart: bool) -> bytes:
        with DRAWING:
            if cut_apart:
                return lone_mat_pdf(without_markers(sheet), footer(self.kit), self.setup)
            return sheets_pdf([without_markers(sheet)], sheet.title, footer(self.kit), self.setup)

    @cached_property
    def markers(self) -> list[Picture]:
        """Every marker that goes on a mat. Those that are alike share a name."""
        markers = [marker for piece in self._page_pieces for sheet in piece.sheets for marker in markers_of(sheet)]
        pictures = {
            marker: Picture(f"markers/{number:02}-{slug(marker.label)}", marker.label, self.marker(marker))
            for number, marker in enumerate(dict.fromkeys(markers), 1)
        }
        return [pictures[marker] for marker in markers]

    def marker(self, marker: Marker) -> Image:
        return picture_of(lambda pen: draw_marker(pen, marker, 0, 0, MARKER_SIDE), self.setup, MARKER_SIZE, MARKER_DPI)

    def site_pin(self, number: int) -> Image:
        """An obstacle's number, to stand on the map."""
        half = MARKER_SIDE / 2
        return picture_of(lambda pen: pen.badge(half, half, half - 2, str(number)), self.setup, MARKER_SIZE, MARKER_DPI)

    def close(self) -> None:
        for pages in self._opened:
            pages.close()


def export_png(images: KitImages, bleed: bool = False) -> Iterator[File]:
    for deck in images.decks:
        for face in images.faces(deck, BLEED if bleed else 0, images.setup.card_size):
            yield from face_files(deck, face)
            images.step()
    for page in (images.map_page(for_gm=True), images.map_page(for_gm=False)):
        yield f"{page.name}.png", png(page.picture, MAP_DPI)
