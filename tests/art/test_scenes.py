"""Scenes, as they come out on paper."""

from itertools import combinations, product
from random import Random
from typing import get_args

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

import kitgen
from kitgen.art.scenes import scene
from kitgen.art.scenes.backdrop import VARIANTS
from kitgen.art.scenes.districts import LOOKS
from kitgen.art.views import View, weather_of
from kitgen.rules.district import PlanName
from kitgen.rules.obstacle import ROADS, Condition, NeedName, WeatherName
from kitgen.typeset.canvas.drawings import draw
from kitgen.typeset.canvas.pen import Pen

THEME = kitgen.load_theme()
STREET = View("sla", "warren", "street", seed="eel 1")
WAYS = [*product(ROADS, ("vehicle", "foot")), ("street", "air")]


def printed(view, aspect=2.3, ink="full"):
    """In grey, at a card's width."""
    return on_paper(scene(view, aspect), aspect, ink)


def on_paper(drawing, aspect, ink="full"):
    size = (164, 164 / aspect)
    pen = Pen(kitgen.PrintSetup(THEME, ink=ink), "Scene", size)
    draw(pen, drawing, 0, 0, *size)
    return pypdfium2.PdfDocument(pen.finish())[0].render(scale=1.5).to_pil().convert("L")


def difference(first, second):
    """The share of two pictures that is plainly lighter or darker in one."""
    changed = ImageChops.difference(first, second).point(lambda level: 255 * (level > 24))
    return ImageStat.Stat(changed).mean[0] / 255


def least_difference(views):
    return min(difference(*pair) for pair in combinations(map(printed, views), 2))


def test_every_plan_has_a_look_and_every_built_in_district_its_own():
    plans = [district.plan for district in kitgen.load_library().districts]
    assert sorted(plans) == sorted(LOOKS) == sorted(get_args(PlanName))


@pytest.mark.parametrize("world", ["sla", "exalted", "modern"])
def test_districts_differ_in_grey(world):
    assert least_difference(STREET._replace(world=world, plan=plan) for plan in LOOKS) > 0.25


@pytest.mark.parametrize("aspect", [0.8, 2.2])
def test_districts_differ_in_grey_under_an_altitude_ladder(aspect):
    pictures = [on_paper(scene(STREET._replace(plan=plan), aspect), aspect) for plan in LOOKS]
    assert min(difference(*pair) for pair in combinations(pictures, 2)) > 0.15


@pytest.mark.parametrize("plan", LOOKS)
def test_ways_differ_in_grey(plan):
    assert least_difference(STREET._replace(plan=plan, road=road, travel=travel) for road, travel in WAYS) > 0.15


@pytest.mark.parametrize("road", ROADS)
def test_no_two_of_nine_cards_on_one_road_are_alike(road):
    assert least_difference(STREET._replace(road=road, seed=f"eel {number}") for number in range(9)) > 0.2


@pytest.mark.parametrize("world", ["sla", "exalted", "modern"])
def test_each_weather_shows(world):
    view = STREET._replace(world=world, plan="grid")
    assert least_difference(view._replace(weather=weather) for weather in get_args(WeatherName)) > 0.01


@pytest.mark.parametrize("road", ["street", "skyway"])
@pytest.mark.parametrize("need", get_args(NeedName))
def test_what_must_be_beside_the_road_shows(need, road):
    view = STREET._replace(road=road, plan="hills" if need == "buildings" else "warren")
    assert difference(printed(view), printed(view._replace(beside=(need,)))) > 0.05


def test_no_sound_bridge_stands_behind_a_gap():
    gap = STREET._replace(subject="gap")
    assert scene(gap._replace(beside=("bridge",))) == scene(gap._replace(beside=("water",)))


def test_a_subject_stands_in_front():
    crowd = printed(STREET._replace(subject="crowd"))
    assert difference(crowd, printed(STREET._replace(subject="fire"))) > 0.08


@pytest.mark.parametrize("plan", LOOKS)
def test_low_ink_is_light_but_not_blank(plan):
    for road in ROADS:
        picture = printed(STREET._replace(plan=plan, road=road, weather="storm", subject="crowd"), ink="low")
        assert 0.02 < 1 - ImageStat.Stat(picture).mean[0] / 255 < 0.14


def test_any_view_fills_any_frame():
    random = Random(1)
    for number in range(50):
        road, travel = random.choice(WAYS)
        view = View(
            world="sla",
            plan=random.choice([*LOOKS, ""]),
            road=road,
            travel=travel,
            weather=random.choice([weather for weather in get_args(WeatherName) if weather != "snow"]),
            seed=str(number),
            beside=tuple(random.sample(get_args(NeedName), random.randint(0, 3))),
        )
        picture = printed(view, random.choice((0.7, 0.75, 1, 2.3, 3.2, 5)))
        right = picture.width - 2
        bottom = picture.height - 2
        corners = [picture.getpixel(corner) for corner in product((1, right), (1, bottom))]
        assert max(corners) < 255, view


def test_a_huge_deck_draws_each_backdrop_once():
    pen = Pen(kitgen.PrintSetup(THEME), "Deck")
    for number in range(540):
        draw(pen, scene(STREET._replace(seed=f"eel {number}")), 0, 0, 164, 71)
    assert len(pen.finish()) < VARIANTS * 20_000


@pytest.mark.parametrize(
    ("name", "text", "weather"),
    [
        ("Dust storm", "", "dust"),
        ("Thunder", "Rain hammers down.", "storm"),
        ("Pea-souper", "The FOG is thick.", "fog"),
        ("Blackout", "It is raining.", "dark"),
        ("Train strike", "The drains and windows are a mistake.", "clear"),
    ],
)
def test_weather_comes_from_a_conditions_words(name, text, weather):
    assert weather_of(Condition(name=name, text=text)) == weather


def test_a_conditions_own_weather_wins():
    assert weather_of(Condition(name="After the rain", weather="clear")) == "clear"


def test_every_built_in_condition_names_its_weather():
    districts = kitgen.load_library().districts
    assert [
        condition.name for district in districts for condition in district.conditions if not condition.weather
    ] == []
