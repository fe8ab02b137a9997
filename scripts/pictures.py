"""Pages of real kits as pictures, and those set out in rows, for the README and the gallery."""

from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image

import kitgen
from kitgen.jobs.render import render
from kitgen.rules.kit import AnyKit

DOCS = Path("docs")
EXAMPLE_CHASE = Path("layouts/campaign/chase.yaml")
PICTURE_WIDTH = 1800
GUTTER = 20
TABLE = "#34373f"
QUALITY = 72
PIXELS_A_POINT = 3
"""Pages are drawn large and then reduced, since the renderer thickens any line that is under a pixel wide."""


class Printed:
    """One kit's pieces, each named as its file is."""

    def __init__(self, request: kitgen.Request, setup: kitgen.PrintSetup | None = None) -> None:
        self.kit: AnyKit = kitgen.generate_kit(kitgen.load_library(), request)
        self.setup = setup or kitgen.PrintSetup(kitgen.load_theme())
        self.pdfs: dict[str, bytes] = {}

    def page(self, piece: str, index: int = 0) -> Image.Image:
        if piece not in self.pdfs:
            self.pdfs[piece] = render(self.kit, piece, self.setup)
        return page_of(self.pdfs[piece], index)

    def three_pages(self) -> list[Image.Image]:
        return [self.page("kit", index) for index in range(3)]


def page_of(pdf: bytes, index: int) -> Image.Image:
    picture: Image.Image = pypdfium2.PdfDocument(pdf)[index].render(scale=PIXELS_A_POINT).to_pil()
    return picture


def present_day_kit(setup: kitgen.PrintSetup | None = None) -> Printed:
    return Printed(kitgen.Request(system="d20", district="cliff road", seed="tin-owl-17"), setup)


def sla_kit(setup: kitgen.PrintSetup | None = None, level: str = "quick") -> Printed:
    return Printed(kitgen.load_chase(EXAMPLE_CHASE, level=level), setup)


def exalted_kit(level: str = "quick") -> Printed:
    return Printed(kitgen.Request(system="exalted", district="cliff road", seed="ash-rat-41", level=level))


def _filling_the_width(row: Sequence[Image.Image]) -> list[Image.Image]:
    room = PICTURE_WIDTH - (len(row) + 1) * GUTTER
    height = room / sum(each.width / each.height for each in row)
    return [
        each.resize((round(each.width * height / each.height), round(height)), Image.Resampling.LANCZOS) for each in row
    ]


def in_rows(*rows: Sequence[Image.Image]) -> Image.Image:
    """Each row is scaled to fill the picture's width."""
    scaled = [_filling_the_width(row) for row in rows]
    table = Image.new("RGB", (PICTURE_WIDTH, GUTTER + sum(row[0].height + GUTTER for row in scaled)), TABLE)
    top = GUTTER
    for row in scaled:
        left = GUTTER
        for picture in row:
            table.paste(picture, (left, top))
            left += picture.width + GUTTER
        top += row[0].height + GUTTER
    return table


def save(picture: Image.Image, name: str, quality: int = QUALITY) -> None:
    path = DOCS / f"{name}.webp"
    picture.save(path, quality=quality, method=6)
    print(f"{path}: {path.stat().st_size // 1000} kB")
