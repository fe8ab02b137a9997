"""Renders the maps that docs/gallery.md shows. Run it from the repository's root."""

from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image

from kitgen import PrintSetup, load_library, load_theme
from kitgen.generate.route_map import generate_map
from kitgen.rules.route_map import HEIGHT, WIDTH, RouteMap
from kitgen.typeset.maps.artwork import draw_map
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import MM

FOLDER = Path("docs/gallery")
SEEDS = ("ash-rat-41", "tin-owl-17", "fog-eel-63", "red-mule-28", "dim-wasp-90")
COLUMNS, GUTTER, HEADING = 3, 3 * MM, 11 * MM
PIXELS_A_POINT, QUALITY = 1.1, 62

Panel = tuple[str, RouteMap]
"""A caption and the map under it."""


def contact_sheet(panels: Sequence[Panel], setup: PrintSetup) -> Image.Image:
    across, down = WIDTH * MM + GUTTER, HEIGHT * MM + HEADING
    rows = -(-len(panels) // COLUMNS)
    pen = Pen(setup, "Gallery", (COLUMNS * across + GUTTER, rows * down + GUTTER))
    for index, (caption, route_map) in enumerate(panels):
        x, y = GUTTER + index % COLUMNS * across, GUTTER + (rows - 1 - index // COLUMNS) * down
        draw_map(pen, route_map, x, y, sites=True)
        pen.text(x, y + (HEIGHT + 2) * MM, caption, 15, "bold")
    pen.canvas.showPage()
    # Drawn large and then reduced, since the renderer thickens any line that is under a pixel wide.
    picture: Image.Image = pypdfium2.PdfDocument(pen.finish())[0].render(scale=3 * PIXELS_A_POINT).to_pil()
    return picture.reduce(3)


def save(picture: Image.Image, name: str) -> None:
    path = FOLDER / f"{name}.webp"
    picture.save(path, quality=QUALITY, method=6)
    print(path)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    full = PrintSetup(load_theme("sla"))
    low = PrintSetup(load_theme("sla"), ink="low")
    driven: list[Panel] = []
    walked: list[Panel] = []
    for district in load_library().districts:
        maps = [generate_map(district, seed) for seed in SEEDS]
        panels = [(f"{each.title}, seed {seed}", each) for each, seed in zip(maps, SEEDS, strict=True)]
        save(contact_sheet(panels, PrintSetup(load_theme(district.setting))), district.key)
        driven.append((district.name, maps[0]))
        walked.append((district.name, generate_map(district, SEEDS[0], on_foot=True)))
    save(contact_sheet(walked, full), "on-foot")
    save(contact_sheet(driven, full).convert("L"), "grey")
    save(contact_sheet([*driven[:2], (f"{walked[0][0]}, on foot", walked[0][1])], low).convert("L"), "low-ink")


if __name__ == "__main__":
    main()
