from functools import partial
from io import BytesIO
from itertools import combinations
from pathlib import Path

import numpy as np
import pdfplumber
import pytest

from kitgen import PrintSetup, load_kit, load_theme
from kitgen.rules.obstacle import ROADS
from kitgen.rules.route_map import HEIGHT, WIDTH, Layer
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.maps.artwork import draw_map, draw_road_sample
from kitgen.typeset.maps.heights import heights_of, outlines_of
from kitgen.typeset.setup import MM
from tests.generate.sample_maps import sample
from tests.typeset.maps.test_artwork import darkness, letters_in

LOOKS = ("sla", "exalted", "modern")
BLOCK = "500 500,700 500,700 700,500 700"


def printed(draw, look, ink="full", size=(WIDTH * MM, HEIGHT * MM)):
    pen = Pen(PrintSetup(load_theme(look), ink=ink), "Map", size)
    draw(pen)
    pen.canvas.showPage()
    return pen.finish()


def map_pdf(route_map, look, ink="full", sites=True):
    return printed(lambda pen: draw_map(pen, route_map, 0, 0, sites=sites), look, ink)


def only(*layers):
    return sample("downtown").model_copy(update={"places": (), "stretches": (), "scenery": layers})


def at(picture, x, y):
    """The darkness at a point in millimetres, of a picture at two pixels to the point."""
    return picture[round((HEIGHT - y) * MM * 2), round(x * MM * 2)]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("key", ["downtown", "lower-downtown", "industrial-docks", "cliff-road"])
def test_the_route_is_far_darker_than_the_map_and_the_map_spares_the_printer(key, look):
    route_map = sample(key)
    full = darkness(map_pdf(route_map, look))
    ground = darkness(map_pdf(route_map.model_copy(update={"stretches": (), "places": ()}), look))
    route = darkness(map_pdf(route_map.model_copy(update={"scenery": (), "places": ()}), look)) > 0.2
    assert full[route].mean() > ground.mean() + 0.3
    assert full.mean() < 0.34
    assert darkness(map_pdf(route_map, look, "low")).mean() < 0.1


@pytest.mark.parametrize("look", LOOKS)
def test_in_grey_water_is_well_short_of_the_lightest_road(look):
    water = at(darkness(map_pdf(only(Layer(kind="water", shapes=BLOCK)), look)), 60, 60)
    for road in ROADS:
        swatch = darkness(printed(partial(draw_road_sample, road=road, x=0, y=8, width=40), look, size=(40, 16)), 4)
        inked_rows = swatch.max(axis=1) > 0.1
        assert swatch[inked_rows].mean() > water + 0.1, road


@pytest.mark.parametrize("look", LOOKS)
def test_a_block_shows_a_wall_that_is_darker_than_its_roof(look):
    picture = darkness(map_pdf(only(Layer(kind="building", shapes=BLOCK)), look))
    assert at(picture, 55, 50.3) > at(picture, 55, 60) + 0.1


def test_a_thing_on_a_roof_starts_at_the_roofs_height_and_a_courtyard_shares_it():
    courtyard = "520 620,520 680,580 680,580 620"
    tank = "600 550,650 550,650 600,600 600"
    layers = (Layer(kind="building", shapes=f"{BLOCK};{courtyard}"), Layer(kind="machinery", shapes=tank))
    bases, tops, _ = heights_of(outlines_of(layers))
    assert bases.tolist() == [0, 0, tops[0]]
    assert 0 < tops[0] == tops[1] < tops[2]


def test_scenery_of_lone_points_and_lines_still_prints():
    odd = only(Layer(kind="building", shapes="500 500;100 100,900 900"))
    assert (darkness(map_pdf(odd, "sla")) != darkness(map_pdf(only(), "sla"))).any()


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("on_foot", [False, True])
def test_the_road_classes_differ_in_grey(look, on_foot):
    def swatch(road):
        return darkness(printed(lambda pen: draw_road_sample(pen, road, 0, 8, 40, on_foot), look, size=(40, 16)), 4)

    for a, b in combinations(map(swatch, ROADS), 2):
        assert (np.abs(a - b) > 0.3).sum() > 0.25 * (np.maximum(a, b) > 0.1).sum()


@pytest.mark.parametrize("look", LOOKS)
def test_names_and_numbers_are_text_in_their_places(look):
    route_map = sample("mort-central").model_copy(update={"scenery": ()})
    chars = pdfplumber.open(BytesIO(map_pdf(route_map, look))).pages[0].chars
    for place in route_map.places:
        assert letters_in(chars, place.label.box) == "".join(place.label.lines)
    for site in route_map.sites:
        x, y = site.site_at
        assert letters_in(chars, (x - 3, y - 3, x + 3, y + 3)) == str(site.obstacle)


def test_the_players_map_is_the_same_wherever_the_obstacles_are():
    route_map = sample("downtown")
    cleared = tuple(stretch.model_copy(update={"obstacle": None}) for stretch in route_map.stretches)
    assert map_pdf(route_map, "sla", sites=False) == map_pdf(route_map.model_copy(update={"stretches": cleared}), "sla")


def test_an_old_kits_buildings_stand_up_too():
    stored = load_kit(Path(__file__).parents[2] / "fixtures" / "format-1" / "sla").map
    raised = [layer for layer in stored.scenery if layer.kind.startswith("building")]
    heights = heights_of(outlines_of(raised))
    assert np.median(heights.tops - heights.bases) >= 5
    assert map_pdf(stored, "sla") != map_pdf(stored.with_scenery(()), "sla")
