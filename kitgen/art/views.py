"""What a picture is asked to show, and the views and weather of a kit."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from kitgen.own_files import built_in_yaml
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import Condition, RoadName, TravelName, WeatherName
from kitgen.rules.vehicle import PaintName


class View(NamedTuple):
    """A place as the road ahead shows it. The same view always gives the same drawing."""

    world: str
    """The key of the look that it is drawn in. A page puts its own look's here."""
    plan: str
    road: RoadName
    travel: TravelName = "vehicle"
    weather: str = "clear"
    seed: str = ""
    """Tells this view from others of the same road."""
    beside: tuple[str, ...] = ()
    """What must be in sight, from an obstacle's `needs`."""
    subject: str = ""
    icon: str = ""
    """Stands in for the subject where there is none."""
    take: int = 0
    """Tells this view's subject from others of the same name."""


class Ride(NamedTuple):
    """A vehicle or a runner, as much as its side view needs."""

    world: str
    name: str
    type: str = ""
    size: str = "Medium"
    traits: tuple[str, ...] = ()
    icon: str = ""
    on_foot: bool = False
    side: Literal["pursuer", "quarry"] | None = None
    """Whose colours it wears, unless it has a `paint` of its own."""
    paint: PaintName | None = None


Move = Literal[
    "surge", "redline", "cut_off", "fork", "ram", "shoot", "short_cut", "tailgate", "box_in",
    "break_away", "brake", "scatter", "crossing", "u_turn", "hide",
]  # fmt: skip
"""What a manoeuvre's diagram shows."""


WEATHER_WORDS: Mapping[WeatherName, str] = built_in_yaml("layouts", "art/weather.yaml")
SCENIC_ROADS: tuple[RoadName, ...] = ("arterial", "street", "skyway", "alley")


def weather_of(condition: Condition) -> WeatherName:
    """Returns the condition's own weather, or else what its name says, or else its text."""
    if condition.weather:
        return condition.weather
    for words in (condition.name, condition.text):
        for weather, pattern in WEATHER_WORDS.items():
            if re.search(rf"\b({pattern})\b", words, re.IGNORECASE):
                return weather
    return "clear"


def district_view(kit: AnyKit, road: RoadName) -> View:
    """A road of the kit's district in tonight's weather, with nothing on it."""
    return View(
        world=kit.world,
        plan=kit.plan or "warren",
        road=road,
        travel="foot" if kit.on_foot else "vehicle",
        weather=weather_of(kit.conditions),
        seed=kit.seed,
    )


def scenic_view(kit: AnyKit, purpose: str = "") -> View:
    """Returns the grandest road on the kit's map. Each `purpose` sees it differently."""
    mapped = {stretch.road for stretch in kit.map.stretches}
    view = district_view(kit, next(road for road in SCENIC_ROADS if road in mapped))
    return view._replace(seed=f"{kit.seed} {purpose}".strip())
