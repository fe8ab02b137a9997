from io import BytesIO
from itertools import combinations
from typing import get_args

import numpy as np
import pdfplumber
import pypdfium2
import pytest

from kitgen.library.settings.theme import load_theme
from kitgen.rules.obstacle import ROADS
from kitgen.rules.route_map import HEIGHT, WIDTH, Label, Layer, SceneryName
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.maps.artwork import draw_map, draw_road_sample
from kitgen.typeset.maps.paints import paint_scenery, paints
from kitgen.typeset.setup import MM, PrintSetup
from tests.generate.sample_maps import DISTRICTS, sample

THEME = load_theme("plain")


def printed(draw, ink="full", size=(WIDTH * MM, HEIGHT * MM)):
    pen = Pen(PrintSetup(THEME, ink=ink), "Map", size)
    draw(pen)
    pen.canvas.showPage()
    return pen.finish()


def map_pdf(route_map, ink="full", sites=True):
    return printed(lambda pen: draw_map(pen, route_map, 0, 0, sites=sites), ink)


def darkness(pdf, scale=2):
    return 1 - np.asarray(pypdfium2.PdfDocument(pdf)[0].render(scale=scale, grayscale=True).to_pil()) / 255


def letters(route_map):
    """The page's characters, without the scenery that is slow to parse."""
    return pdfplumber.open(BytesIO(map_pdf(route_map.model_copy(update={"scenery": ()})))).pages[0].chars


def letters_in(chars, box):
    left, bottom, right, top = (edge * MM for edge in box)
    return "".join(
        c["text"] for c in chars if left <= c["x0"] and c["x1"] <= right and bottom < c["matrix"][5] < top - 5
    )


@pytest.mark.parametrize("key", DISTRICTS)
def test_a_map_is_small_and_low_ink_more_than_halves_its_ink(key):
    full, low = map_pdf(sample(key)), map_pdf(sample(key), "low")
    assert len(full) < 400_000
    assert b"/Subtype /Image" not in full
    assert darkness(low).mean() < 0.5 * darkness(full).mean()


def test_every_name_is_level_text_inside_the_space_kept_for_it():
    route_map = sample("mort-central")
    chars = letters(route_map)
    assert all(char["upright"] and char["size"] >= 6.99 for char in chars)
    for place in route_map.places:
        assert letters_in(chars, place.label.box) == "".join(place.label.lines)
        assert "".join(place.label.lines).replace(" ", "").endswith(place.name.replace(" ", ""))


def test_a_name_too_wide_for_its_space_is_narrowed():
    route_map, label = sample("downtown"), Label(lines=("W" * 17,), box=(50, 50, 70, 53.6))
    place = route_map.places[1].model_copy(update={"label": label})
    assert (
        letters_in(letters(route_map.model_copy(update={"places": (place,), "stretches": ()})), label.box) == "W" * 17
    )


def test_the_gms_map_numbers_each_site():
    route_map = sample("downtown")
    chars = letters(route_map)
    for site in route_map.sites:
        x, y = site.site_at
        assert letters_in(chars, (x - 3, y - 3, x + 3, y + 3)) == str(site.obstacle)


def test_the_players_map_is_the_same_wherever_the_obstacles_are():
    route_map = sample("downtown")
    cleared = tuple(stretch.model_copy(update={"obstacle": None}) for stretch in route_map.stretches)
    assert map_pdf(route_map, sites=False) == map_pdf(route_map.model_copy(update={"stretches": cleared}))


@pytest.mark.parametrize("ink", ["full", "low"])
@pytest.mark.parametrize("on_foot", [False, True])
def test_the_road_classes_differ_in_grey(ink, on_foot):
    def swatch(road):
        return darkness(printed(lambda pen: draw_road_sample(pen, road, 0, 8, 40, on_foot), ink, (40, 16)), 4) > 0.4

    for a, b in combinations(map(swatch, ROADS), 2):
        assert (a ^ b).sum() > 0.4 * (a | b).sum()


def test_in_grey_water_is_darker_than_any_building():
    def grey(kind):
        layer = Layer(kind=kind, shapes="0 0,400 0,400 400,0 400")
        return darkness(printed(lambda pen: paint_scenery(pen, (layer,)), size=(30, 30)))[30, 30]

    assert grey("water") > 0.04 + max(map(grey, ("building", "building_dark", "rock")))


def test_with_low_ink_stairs_have_rungs_and_roofs_have_none():
    def centre_line(road):
        return darkness(printed(lambda pen: draw_road_sample(pen, road, 0, 8, 40, True), "low", (40, 16)), 4)[32, 8:-8]

    assert centre_line("street").max() > 0.5
    assert centre_line("skyway").max() == 0


def test_every_kind_of_scenery_has_a_style():
    assert set(paints(False).scenery) == set(paints(True).scenery) == set(get_args(SceneryName))
