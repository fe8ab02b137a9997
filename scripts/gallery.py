"""Renders the pages and maps that docs/gallery.md shows: python -m scripts.gallery"""

from collections.abc import Sequence

import pypdfium2
from PIL import Image

from kitgen import PrintSetup, load_library, load_theme
from kitgen.generate.route_map import generate_map
from kitgen.rules.route_map import HEIGHT, WIDTH, RouteMap
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.maps.artwork import draw_map
from kitgen.typeset.setup import MM
from scripts.pictures import Printed, exalted_kit, in_rows, save, sla_kit

SEEDS = ("ash-rat-41", "tin-owl-17", "fog-eel-63")
COLUMNS = 3
GUTTER = 3 * MM
HEADING = 11 * MM
PIXELS_A_POINT = 0.9
QUALITY = 55

Panel = tuple[str, RouteMap]
"""A caption and the map under it."""


def contact_sheet(panels: Sequence[Panel], setup: PrintSetup) -> Image.Image:
    across = WIDTH * MM + GUTTER
    down = HEIGHT * MM + HEADING
    rows = -(-len(panels) // COLUMNS)
    pen = Pen(setup, "Gallery", (COLUMNS * across + GUTTER, rows * down + GUTTER))
    for index, (caption, route_map) in enumerate(panels):
        x = GUTTER + index % COLUMNS * across
        y = GUTTER + (rows - 1 - index // COLUMNS) * down
        draw_map(pen, route_map, x, y, sites=True)
        pen.text(x, y + (HEIGHT + 2) * MM, caption, 18, "bold")
    pen.canvas.showPage()
    # Drawn large and then reduced, since the renderer thickens any line that is under a pixel wide.
    picture: Image.Image = pypdfium2.PdfDocument(pen.finish())[0].render(scale=3 * PIXELS_A_POINT).to_pil()
    return picture.reduce(3)


def save_maps() -> None:
    walked: list[Panel] = []
    for district in load_library().districts:
        maps = [generate_map(district, seed) for seed in SEEDS]
        panels = [(f"{each.title}, seed {seed}", each) for each, seed in zip(maps, SEEDS, strict=True)]
        save(contact_sheet(panels, PrintSetup(load_theme(district.setting))), f"gallery/{district.key}", QUALITY)
        if district.setting == "sla":
            walked.append((district.name, generate_map(district, SEEDS[0], on_foot=True)))
    save(contact_sheet(walked[: 2 * COLUMNS], PrintSetup(load_theme("sla"))), "gallery/on-foot", QUALITY)


def full_kit(printed: Printed, other_cards: str) -> Image.Image:
    return in_rows(
        [printed.page(piece) for piece in ("briefing", "tracker", "dashboards")],
        [printed.page(piece) for piece in ("deck", "vehicles", other_cards)],
        [printed.page("map-players"), printed.page("booklet"), printed.page("booklet", 2)],
    )


def sample(printed: Printed) -> list[Image.Image]:
    return [printed.page("kit", index) for index in range(3)]


def main() -> None:
    sla = sla_kit()
    save(in_rows(sample(sla), sample(exalted_kit())), "gallery/quick", QUALITY)
    save(full_kit(sla_kit(level="full"), "seats"), "gallery/sla", QUALITY)
    save(full_kit(exalted_kit(level="full"), "manoeuvres"), "gallery/exalted", QUALITY)
    save(in_rows(sample(sla)).convert("L"), "gallery/grey", QUALITY)
    save(in_rows(sample(sla_kit(PrintSetup(load_theme(), ink="low")))), "gallery/low-ink", QUALITY)
    save(in_rows(sample(sla_kit(PrintSetup(load_theme("plain"))))), "gallery/plain", QUALITY)
    save_maps()


if __name__ == "__main__":
    main()
