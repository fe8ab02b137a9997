"""The look of each district. Each built-in one has a plan of its own, so the plan chooses."""

from collections.abc import Mapping

from kitgen.art.scenes.districts import city, outskirts, underground
from kitgen.art.scenes.look import Look

LOOKS: Mapping[str, Look] = {
    "warren": city.DOWNTOWN,
    "grid": city.CITY_CENTRE,
    "boulevards": city.UPTOWN,
    "radial": city.MORT_CENTRAL,
    "cul-de-sacs": outskirts.SUBURBIA,
    "interchange": outskirts.FREEWAY,
    "yards": outskirts.DOCKS,
    "ruins": outskirts.RUINS,
    "tunnels": underground.TUNNELS,
    "hills": outskirts.CLIFF_ROAD,
    "flats": outskirts.SALT_FLATS,
}
