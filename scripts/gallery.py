"""Renders the pages and maps that docs/gallery.md shows: python -m scripts.gallery"""

from collections.abc import Sequence
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

from kitgen import PrintSetup, load_library, load_theme, write_box
from kitgen.generate.route_map import generate_route
from kitgen.rules.district import District
from kitgen.rules.route_map import HEIGHT, WIDTH, RouteMap
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.maps.artwork import draw_map
from kitgen.typeset.setup import MM
from scripts.pictures import Printed, exalted_kit, in_rows, page_of, present_day_kit, save, sla_kit

SEED = "ash-rat-41"
COLUMNS = 4
GUTTER = 3 * MM
HEADING = 11 * MM
PIXELS_A_POINT = 0.8
QUALITY = 50
BOX_PAGES = ((0, 2, 16), (4, 5, 14))
"""The GM's page, the board and the tuck box. Then obstacles, their backs and the finales."""

Panel = tuple[str, RouteMap]
"""A caption and the map under it."""


def generate_map(district: District, seed: str, on_foot: bool = False) -> RouteMap:
    bare, scenery = generate_route(district, seed, on_foot)
    return bare.with_scenery(scenery())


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
    districts = load_library().districts
    for world in ("sla", "exalted"):
        panels = [(each.name, generate_map(each, SEED)) for each in districts if each.setting == world]
        save(contact_sheet(panels, PrintSetup(load_theme(world))), f"gallery/districts-{world}", QUALITY)
    walked = [(each.name, generate_map(each, SEED, on_foot=True)) for each in districts if each.setting == "sla"]
    save(contact_sheet(walked[:COLUMNS], PrintSetup(load_theme("sla"))), "gallery/on-foot", QUALITY)


def full_kit(printed: Printed, other_cards: str) -> Image.Image:
    return in_rows(
        [printed.page(piece) for piece in ("briefing", "tracker", "dashboards")],
        [printed.page(piece) for piece in ("deck", "vehicles", other_cards)],
        [printed.page("map-players"), printed.page("booklet"), printed.page("booklet", 2)],
    )


def box() -> Image.Image:
    with TemporaryDirectory() as scratch:
        pdf = write_box(load_library(), scratch, "d20")[0].read_bytes()
    return in_rows(*([page_of(pdf, index) for index in row] for row in BOX_PAGES))


def main() -> None:
    save(in_rows(sla_kit().three_pages(), exalted_kit().three_pages()), "gallery/quick", QUALITY)
    save(box(), "gallery/box", QUALITY)
    save(full_kit(sla_kit(level="full"), "seats"), "gallery/sla", QUALITY)
    save(full_kit(exalted_kit(level="full"), "manoeuvres"), "gallery/exalted", QUALITY)
    save(in_rows(present_day_kit().three_pages()).convert("L"), "gallery/grey", QUALITY)
    save(in_rows(present_day_kit(PrintSetup(load_theme(), ink="low")).three_pages()), "gallery/low-ink", QUALITY)
    save(in_rows(present_day_kit(PrintSetup(load_theme("plain"))).three_pages()), "gallery/plain", QUALITY)
    save_maps()


if __name__ == "__main__":
    main()
