"""The short route on foot of a quarry who has left the vehicle."""

from collections.abc import Sequence

from kitgen.generate import names
from kitgen.generate.deck import Twists, deal
from kitgen.generate.labels import place_labels
from kitgen.rules.dice import stream
from kitgen.rules.district import District
from kitgen.rules.kit import Getaway
from kitgen.rules.names import fold
from kitgen.rules.obstacle import NeedName, Obstacle, RoadName
from kitgen.rules.route_map import Place, Point, RouteMap, Stretch

START = "Abandoned Vehicle"
COURSES: tuple[tuple[RoadName, RoadName, RoadName], ...] = (
    ("arterial", "street", "skyway"),
    ("alley", "street", "skyway"),
    ("arterial", "alley", "street"),
    ("arterial", "street", "alley"),
    ("alley", "street", "arterial"),
    ("street", "skyway", "alley"),
)
"""Each leaves the road at ground level, and reaches a roof only by stairs."""
SPOTS: tuple[Point, ...] = ((30, 35), (75, 82), (122, 82), (166, 129))
"""Where a screen shows each place. On paper the route is a strip on the tracker, and needs no map."""
WIDEST_LABEL = 40.0
INDOORS_OR_ALOFT: tuple[RoadName, ...] = ("alley", "skyway")


def _route(district: District, seed: str) -> RouteMap:
    """Returns three stretches in a line, two of them with a site. It has no scenery."""
    random = stream(seed, f"getaway:{district.key}")
    roads = random.choice(COURSES)
    way_out = names.exits(district, on_foot=True, random=random)[0]
    unused = [each for each in names.landmarks(district, True, random) if fold(each.name) != fold(way_out.name)]
    places = [Place(id="a", name=START, role="start", icon="car-off", at=SPOTS[0])]
    for place_id, spot, road in zip("bc", SPOTS[1:], roads, strict=False):
        landmark = names.take_suited(unused, waterside=False, roads=(road,))
        places.append(Place(id=place_id, name=landmark.name, role="junction", icon=landmark.icon, at=spot))
    places.append(Place(id="d", name=way_out.name, role="exit", icon=way_out.icon, at=SPOTS[-1]))
    sites = sorted(random.sample(range(len(roads)), 2))
    stretches = tuple(
        Stretch(
            origin=places[index].id,
            to=places[index + 1].id,
            road=road,
            path=SPOTS[index : index + 2],
            obstacle=sites.index(index) + 1 if index in sites else None,
            beside=surroundings_on_foot(district, road),
        )
        for index, road in enumerate(roads)
    )
    labelled, _ = place_labels(places, stretches, WIDEST_LABEL) or (tuple(places), None)
    local_roads = district.local_roads(on_foot=True)
    return RouteMap(title="On foot", places=labelled, stretches=stretches, roads=local_roads, on_foot=True)


def make_getaway(
    district: District, foot_pool: Sequence[Obstacle], seed: str, world: str, cards_before: int, twists: Twists = None
) -> Getaway:
    """The route with its cards, which are numbered on from a deck of `cards_before`."""
    route = _route(district, seed)
    # A copy, since a map caches its ways.
    dealt = deal(route.model_copy(), foot_pool, stream(seed, "getaway deck"), cards=0, world=world, twists=twists)
    stretches = tuple(
        each.model_copy(update={"obstacle": each.obstacle and each.obstacle + cards_before}) for each in route.stretches
    )
    deck = tuple(card.model_copy(update={"number": card.number + cards_before}) for card in dealt)
    return Getaway(map=route.model_copy(update={"stretches": stretches}), deck=deck)


def surroundings_on_foot(district: District, road: RoadName) -> tuple[NeedName, ...]:
    """What a stretch on foot is among, wherever in the district it is."""
    indoors_or_aloft = road in INDOORS_OR_ALOFT
    if district.plan == "tunnels":
        return ("buildings", "tunnel") if indoors_or_aloft else ("tunnel",)
    if district.density != "sparse" or road == "alley":
        return ("buildings",)
    return ("buildings", "open") if indoors_or_aloft else ("open",)
