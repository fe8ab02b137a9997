"""Naming a map and its places. Plain names make up for any that a district lacks."""

from collections.abc import Container, Iterable, Sequence
from itertools import chain
from random import Random

from kitgen.rules.district import District, Landmark
from kitgen.rules.names import fold
from kitgen.rules.obstacle import RoadName

QUARTERS = ("North End", "South End", "East Side", "West Side", "Old Quarter", "The Fringes")
EXITS = ("Ring Road", "Old Road", "The Boundary", "Back Way", "Far Gate", "Open Road")
FOOT_EXITS = ("Waiting Car", "Side Gate", "Service Tunnel", "Back Lane", "Into the Crowd", "Far Fence")
LANDMARKS = {
    "Market": "store", "Fuel Stop": "gas-station", "Water Tower": "water", "Chapel": "church", "Depot": "warehouse",
    "Clinic": "hospital-box", "Radio Mast": "radio-tower", "Car Park": "parking", "Old Works": "factory",
    "Crossroads": "sign-direction", "Toll Gate": "boom-gate", "Diner": "silverware-fork-knife", "Hotel": "bed",
    "Substation": "flash", "Scrapyard": "car-wrench", "Monument": "pillar", "School": "school", "Bank": "bank",
    "Bus Stop": "bus", "Graveyard": "grave-stone", "Clock Tower": "clock-outline", "Corner Bar": "glass-mug-variant",
    "Post Office": "email", "Fire Station": "fire-truck",
}  # fmt: skip
FOOT_LANDMARKS = {
    "Lobby": "door-open", "Loading Bay": "truck", "Fire Door": "fire-extinguisher", "Lift Shaft": "elevator",
    "Bin Store": "trash-can", "Kitchen": "stove", "Boiler Room": "water-boiler", "Landing": "stairs",
    "Water Tank": "water", "Aerial Mast": "antenna", "Skylight": "window-closed-variant", "Fuse Box": "flash",
    "Laundry": "washing-machine", "Ladder": "ladder", "Side Door": "door", "Vent Stack": "fan", "Kiosk": "store",
    "Lock-Up": "garage", "Porch": "coach-lamp", "Store Room": "package-variant", "Back Gate": "gate",
    "Camera Post": "cctv", "Workshop": "wrench", "Drainpipe": "pipe",
}  # fmt: skip


def locality(district: District, random: Random) -> str:
    return random.choice(district.localities or QUARTERS)


def landmarks(district: District, on_foot: bool, random: Random) -> list[Landmark]:
    """More than any map needs, shuffled, with the district's own first."""
    own, plain = (district.foot_landmarks, FOOT_LANDMARKS) if on_foot else (district.landmarks, LANDMARKS)
    spare = [Landmark(name=name, icon=icon) for name, icon in plain.items()]
    return _distinct([own, spare], random)


def pinned(name: str, district: District, on_foot: bool) -> Landmark:
    """A place as the GM spelt it, with the icon and the needs of the landmark of that name, if there is one."""
    own = (district.foot_landmarks, district.landmarks) if on_foot else (district.landmarks, district.foot_landmarks)
    plain = [Landmark(name=known, icon=icon) for known, icon in (LANDMARKS | FOOT_LANDMARKS).items()]
    matches = (each for each in chain(*own, plain) if fold(each.name) == fold(name))
    return next(matches, Landmark(name="Anywhere")).model_copy(update={"name": " ".join(name.split())})


def suited(unused: Sequence[Landmark], waterside: bool, roads: Container[RoadName]) -> Landmark:
    """The next landmark for a place. One that needs its water or its roads goes before one that stands anywhere."""
    fitting = [each for each in unused if (waterside or not each.waterside) and (not each.road or each.road in roads)]
    return next((each for each in fitting if each.waterside or each.road), (fitting or unused)[0])


def exits(district: District, on_foot: bool, random: Random) -> list[Landmark]:
    lists = [district.foot_exits, FOOT_EXITS] if on_foot else [district.exits, EXITS]
    return _distinct(([Landmark(name=name, icon="exit-run") for name in names] for names in lists), random)


def _distinct(lists: Iterable[Sequence[Landmark]], random: Random) -> list[Landmark]:
    found: dict[str, Landmark] = {}
    for entries in lists:
        for landmark in random.sample(entries, len(entries)):
            found.setdefault(fold(landmark.name), landmark)
    return list(found.values())
