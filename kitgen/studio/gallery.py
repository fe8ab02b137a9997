"""Pictures for the browser. Each has an address from its inputs, and is drawn when it is first fetched."""

import secrets
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import NamedTuple

from PIL.Image import Image

from kitgen.export.images import PdfPages, map_picture, picture_of
from kitgen.pieces.drawing import Illustration
from kitgen.pieces.faces import Card
from kitgen.rules.kit import AnyKit
from kitgen.studio.memo import Memo, Once, digest
from kitgen.typeset.canvas.svg import svg
from kitgen.typeset.cards.design import HEIGHT, WIDTH
from kitgen.typeset.cards.faces import card_faces
from kitgen.typeset.setup import PrintSetup

PAGE_DPI = 130
CARD_DPI = 230
MAP_DPI = 190
MOST_PICTURES = 900
MOST_PDFS = 60
JPEG = "image/jpeg"
SVG = "image/svg+xml"


class Picture(NamedTuple):
    media_type: str
    data: Callable[[], bytes]


def map_digest(kit: AnyKit) -> str:
    return digest(kit.map.model_dump_json())


def _photograph(pdf: bytes, index: int) -> bytes:
    with closing(PdfPages(pdf)) as pages:
        return _jpeg(pages.picture(index, PAGE_DPI))


def _jpeg(image: Image) -> bytes:
    """It is many times quicker to write than PNG."""
    output = BytesIO()
    image.save(output, "JPEG", quality=90, subsampling=0)
    return output.getvalue()


class Gallery:
    """It serves only the pictures that it has given an address to. Addresses are relative to the page."""

    def __init__(self) -> None:
        self._pictures = Memo[Picture](MOST_PICTURES)
        self._pdfs = Memo[Once[bytes]](MOST_PDFS)
        self._salt = secrets.token_hex()

    def find(self, name: str) -> Picture | None:
        return self._pictures.get(name)

    def _register(self, inputs: object, media_type: str, draw: Callable[[], bytes]) -> str:
        name = digest(self._salt, inputs)
        self._pictures.keep(name, Picture(media_type, Once(draw)))
        return f"picture/{name}"

    def pages(self, inputs: object, render: Callable[[], bytes]) -> list[str]:
        """The address of each page of a PDF, which is rendered now unless its `inputs` have been seen."""
        key = digest(inputs)
        pdf = self._pdfs.keep(key, Once(render))()
        with closing(PdfPages(pdf)) as pages:
            indexes = range(len(pages))
        return [self._register((key, index), JPEG, partial(_photograph, pdf, index)) for index in indexes]

    def card(self, card: Card, system: str, setup: PrintSetup) -> str:
        def draw() -> bytes:
            poker = replace(setup.for_system(system), card_size="poker")
            return _jpeg(picture_of(lambda pen: card_faces(pen, card)[0](), poker, (WIDTH, HEIGHT), CARD_DPI))

        return self._register((card, system, setup.theme, setup.ink), JPEG, draw)

    def map(self, kit: AnyKit, setup: PrintSetup, *, sites: bool) -> str:
        inputs = (map_digest(kit), kit.system, setup.theme, setup.ink, sites)
        return self._register(inputs, JPEG, lambda: _jpeg(map_picture(kit, setup, MAP_DPI, sites)))

    def art(self, art: Illustration, system: str, aspect: float) -> str:
        def draw() -> bytes:
            return svg(art.drawn(system, aspect), fit="cover" if art.fills else "contain").encode()

        return self._register((art, system, aspect), SVG, draw)

    def portrait(self, card: Card, system: str, aspect: float = 2.2) -> str:
        """What a card shows in its window: the user's picture, or else its art."""
        if picture := card.picture:
            return self._register(picture, "image/png" if picture.startswith(b"\x89PNG") else JPEG, lambda: picture)
        return self.art(card.art, system, aspect) if card.art else ""
