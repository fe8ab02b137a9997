"""What a kit's pictures are views of."""

from kitgen.art.request import View
from kitgen.art.scenes.conditions import weather_of
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import RoadName


def district_view(kit: AnyKit, road: RoadName) -> View:
    """A road of the kit's district in tonight's weather, with nothing on it."""
    return View(
        world=kit.world,
        district=kit.district,
        plan=kit.plan or "warren",
        road=road,
        travel="foot" if kit.on_foot else "vehicle",
        weather=weather_of(kit.conditions),
        seed=kit.seed,
    )
