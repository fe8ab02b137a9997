"""The look of each district. Each built-in one has a plan of its own, so the plan chooses."""

from kitgen.art.scenes import roads
from kitgen.art.scenes.districts import city, outskirts, underground
from kitgen.art.scenes.look import Look, LotPainter, Painter
from kitgen.own_files import built_in_yaml

PAINTERS: dict[str, tuple[Painter, LotPainter, Painter | None]] = {
    "warren": (city.downtown_horizon, city.tenement, roads.cables),
    "grid": (city.centre_horizon, city.office_block, roads.zebra),
    "boulevards": (city.uptown_horizon, city.glass_tower, None),
    "radial": (city.central_horizon, city.ministry, roads.arcade),
    "cul-de-sacs": (outskirts.suburb_horizon, outskirts.house, None),
    "interchange": (outskirts.freeway_horizon, outskirts.retail_shed, outskirts.interchange),
    "yards": (outskirts.docks_horizon, outskirts.containers, None),
    "ruins": (outskirts.ruins_horizon, outskirts.ruin, None),
    "tunnels": (underground.cavern, underground.pier, None),
    "hills": (outskirts.coast_horizon, outskirts.crag, None),
    "flats": (outskirts.flats_horizon, outskirts.scrub, None),
}
LOOKS = {
    plan: Look(*PAINTERS[plan], **contents) for plan, contents in built_in_yaml("layouts", "art/districts.yaml").items()
}
