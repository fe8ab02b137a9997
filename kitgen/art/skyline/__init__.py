"""A district from the side, from its gutters up to the open sky: what an altitude ladder stands on."""

from collections.abc import Mapping
from random import Random

from msgspec import Struct

from kitgen.art.palette import palette_of
from kitgen.art.request import View
from kitgen.art.scenes.districts import LOOKS
from kitgen.art.skyline.elevation import WIDTH, Elevation, Layer, distant, kerbside, landmarks
from kitgen.art.skyline.sky import cavern, night, rain, searchlights
from kitgen.art.skyline.street import colonnade, containers, houses, mountains, pipework, road, rubble, shops
from kitgen.art.skyline.towers import far_towers, offices, shells, tenements
from kitgen.pieces.drawing import Drawing, Group


class Profile(Struct, frozen=True):
    """Each is painted in order. The ladder's words hide the left of the frame, so the best things stand right."""

    behind: tuple[Layer, ...]
    in_front: tuple[Layer, ...]


PROFILES: Mapping[str, Profile] = {
    "warren": Profile((night, searchlights, far_towers), (tenements, shops)),
    "grid": Profile(
        (night, far_towers, distant(("spire", 0.55, 1.6), ("clock tower", 0.86, 1.4))),
        (offices, shops, kerbside(43, {"signals": 22, "tree": 20})),
    ),
    "radial": Profile(
        (night, searchlights, distant(("spire", 0.1, 1.2), ("spire", 0.3, 1.35), ("spire", 0.95, 1.3))),
        (
            landmarks(("clock tower", 0.16, 0.9), ("head office", 0.66, 1.1), ("obelisk", 0.38, 0.7)),
            colonnade,
            kerbside(33, {"banner": 40, "statue": 22}),
        ),
    ),
    "boulevards": Profile(
        (
            night,
            searchlights,
            distant(("blade tower", 0.2, 1.3), ("needle", 0.52, 1.45), ("blade tower", 0.74, 1.25)),
        ),
        (
            landmarks(("needle", 0.07, 0.9), ("spire", 0.36, 1), ("blade tower", 0.62, 1.02), ("needle", 0.88, 1.08)),
            shops,
            kerbside(22, {"palm": 36, "globe lamp": 21}),
        ),
    ),
    "cul-de-sacs": Profile(
        (night, distant(("pylon", 0.14, 1.05), ("pylon", 0.5, 1.05), ("mall", 0.62, 0.42), ("pylon", 0.96, 1.05))),
        (landmarks(("water tower", 0.76, 1)), houses, kerbside(33, {"clipped tree": 13, "globe lamp": 17})),
    ),
    "tunnels": Profile((cavern,), (pipework, kerbside(44, {"hook lamp": 22, "drums": 7}))),
    "ruins": Profile(
        (night, distant(("fallen tower", 0.12, 1.1), ("fallen tower", 0.48, 1.3), ("ferris wheel", 0.82, 1.12))),
        (shells, rubble, kerbside(29, {"dead tree": 30, "brazier": 10, "totem": 21})),
    ),
    "yards": Profile(
        (night, distant(("gas tanks", 0.3, 0.7), ("gas tanks", 0.98, 0.5))),
        (landmarks(("crane", 0.04, 0.8), ("crane", 0.58, 1.05)), containers, kerbside(86, {"floodlight": 52})),
    ),
    "interchange": Profile(
        (night, distant(("pylon", 0.2, 1.25), ("pylon", 0.62, 1.25), ("viaduct", 0.5, 0.62))),
        (
            landmarks(("billboard", 0.2, 0.42), ("fuel sign", 0.52, 0.85), ("motel sign", 0.83, 1)),
            kerbside(37, {"mast lamp": 36, "direction sign": 26}),
        ),
    ),
    "hills": Profile(
        (night, mountains),
        (
            landmarks(("viaduct", 0.2, 0.32), ("lighthouse", 0.82, 0.95)),
            kerbside(29, {"pine": 30, "chevron": 10, "cypress": 34}),
        ),
    ),
    "flats": Profile(
        (night, distant(("mesa", 0.3, 0.62), ("mesa", 1.1, 0.4))),
        (landmarks(("wind pump", 0.74, 1)), kerbside(37, {"cactus": 26, "rocks": 7, "telegraph pole": 40})),
    ),
}


class Skyline(Struct, frozen=True):
    view: View
    roofs: float
    """How far up the frame the nearest tall things reach, as a share of it."""
    fills = True

    def drawn(self, look: str, aspect: float) -> Drawing:
        height = WIDTH / aspect
        elevation = Elevation(palette_of(look), Random(f"{self.view.seed} skyline"), height, height * (1 - self.roofs))
        profile = PROFILES[self.view.plan]
        district = LOOKS[self.view.plan]
        behind = Group(tuple(part for layer in profile.behind for part in layer(elevation)), faint=True)
        parts = [behind, *(part for layer in (*profile.in_front, road) for part in layer(elevation))]
        if (district.rainy or self.view.weather in ("rain", "storm")) and not district.underground:
            parts.append(rain(elevation))
        return Drawing(WIDTH, height, tuple(parts), f"From the side, from the road upwards: {district.shows}")
