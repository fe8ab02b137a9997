"""Naming a map and its places, and those names in a sentence. Plain names make up for any that a district lacks."""

from collections.abc import Container, Iterable, Sequence
from itertools import chain
from random import Random

from kitgen.own_files import built_in_yaml
from kitgen.rules.district import District, Landmark
from kitgen.rules.names import fold
from kitgen.rules.obstacle import RoadName

STOCK = built_in_yaml("content", "stock-words.yaml")
COMMON_NOUNS = frozenset(STOCK["common_nouns"].split())


def locality(district: District, random: Random) -> str:
    localities: Sequence[str] = district.localities or STOCK["localities"]
    return random.choice(localities)


def landmarks(district: District, on_foot: bool, random: Random) -> list[Landmark]:
    """More than any map needs, shuffled, with the district's own first."""
    field = "foot_landmarks" if on_foot else "landmarks"
    return _distinct([getattr(district, field), _plain(field)], random)


def pinned(name: str, district: District, on_foot: bool) -> Landmark:
    """A place as the GM spelt it, with the icon and the needs of the landmark of that name, if there is one."""
    own = (district.foot_landmarks, district.landmarks) if on_foot else (district.landmarks, district.foot_landmarks)
    known = chain(*own, _plain("landmarks"), _plain("foot_landmarks"))
    matches = (each for each in known if fold(each.name) == fold(name))
    return next(matches, Landmark(name="Anywhere")).model_copy(update={"name": " ".join(name.split())})


def take_suited(unused: list[Landmark], waterside: bool, roads: Container[RoadName]) -> Landmark:
    """Takes the next landmark for a place. One that needs its water or roads goes before one that stands anywhere."""
    fitting = [each for each in unused if (waterside or not each.waterside) and (not each.road or each.road in roads)]
    landmark = next((each for each in fitting if each.waterside or each.road), (fitting or unused)[0])
    unused.remove(landmark)
    return landmark


def exits(district: District, on_foot: bool, random: Random) -> list[Landmark]:
    lists = [district.foot_exits, STOCK["foot_exits"]] if on_foot else [district.exits, STOCK["exits"]]
    return _distinct(([Landmark(name=name, icon="exit-run") for name in names] for names in lists), random)


def _plain(field: str) -> list[Landmark]:
    return [Landmark(name=name, icon=icon) for name, icon in STOCK[field].items()]


def _distinct(lists: Iterable[Sequence[Landmark]], random: Random) -> list[Landmark]:
    found: dict[str, Landmark] = {}
    for entries in lists:
        for landmark in random.sample(entries, len(entries)):
            found.setdefault(fold(landmark.name), landmark)
    return list(found.values())


def place_in_prose(name: str) -> str:
    """
    >>> [place_in_prose(name) for name in ("The Stacks", "Chop Shop", "Noodle Row", "Vex’s Garage")]
    ['the Stacks', 'the Chop Shop', 'Noodle Row', 'Vex’s Garage']
    """
    first, _, rest = name.partition(" ")
    if first.casefold() in ("the", "a", "an") and rest:
        return f"{first.lower()} {rest}"
    return f"the {name}" if _takes_the(name.casefold()) else name


def _takes_the(name: str) -> bool:
    words = name.split()
    if name in STOCK["descriptions"]:
        return True
    if name in STOCK["proper_names"] or words[0] in ("st", "st.", "my", "our", "your", "their", "his", "her"):
        return False
    if "’" in name or "'" in name:
        return False
    if words[-1] == "road":
        return words[0] in STOCK["roads_with_the"]
    # In "Hall of Records", the noun that matters comes before "of".
    head = name.partition(" of ")[0].split()[-1]
    return head in COMMON_NOUNS
