"""Renders the README's picture from a real kit. Run it from the repository's root."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

import kitgen
from kitgen.typeset.card import HEIGHT, WIDTH

REQUEST = kitgen.Request(seed="tin-owl-17", pursuers=["interceptor"], quarry="bike")
GUTTER, PAGE_HEIGHT, CARDS = 16, 740, 5


def page(path: Path, pixels_a_point: float) -> Image.Image:
    picture: Image.Image = pypdfium2.PdfDocument(path)[0].render(scale=3 * pixels_a_point).to_pil()
    return picture.reduce(3)


def cut_out(sheet: Image.Image, scale: float, slot: int) -> Image.Image:
    """A card, trimmed just inside its crop marks."""
    left = sheet.width / 2 + (slot % 3 - 1.5) * WIDTH * scale
    top = sheet.height / 2 + (slot // 3 - 1.5) * HEIGHT * scale
    return ImageOps.crop(sheet.crop((left, top, left + WIDTH * scale, top + HEIGHT * scale)), 3)


def main() -> None:
    with TemporaryDirectory() as scratch:
        kit = kitgen.generate_kit(kitgen.load_library(), REQUEST)
        folder = kitgen.write_kit(kit, scratch, pieces=["map", "briefing", "vehicles", "deck"]).folder
        pages = [page(folder / "map-gm.pdf", PAGE_HEIGHT / 595), page(folder / "briefing.pdf", PAGE_HEIGHT / 842)]
        width = sum(each.width for each in pages) + GUTTER
        scale = ((width + GUTTER) / CARDS - GUTTER + 6) / WIDTH
        vehicles, deck = page(folder / "vehicles.pdf", scale), page(folder / "deck.pdf", scale)
    cards = [*(cut_out(vehicles, scale, slot) for slot in (1, 3)), *(cut_out(deck, scale, slot) for slot in (0, 4, 8))]
    cover = Image.new("RGB", (width + 2 * GUTTER, PAGE_HEIGHT + cards[0].height + 3 * GUTTER), "#2b2d33")
    for top, row in ((GUTTER, pages), (PAGE_HEIGHT + 2 * GUTTER, cards)):
        left = GUTTER
        for picture in row:
            cover.paste(picture, (left, top))
            left += picture.width + GUTTER
    cover.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save("docs/cover.png", optimize=True)


if __name__ == "__main__":
    main()
