"""What a person would call a vehicle, and what a story can ask of it."""

import re

from kitgen.generate.names import STOCK
from kitgen.rules.vehicle import Vehicle

NOUN_FOR: dict[str, str] = {word: noun for noun, words in STOCK["vehicles"].items() for word in words.split()}
ROOMY = {"van", "truck", "bus", "ambulance", "hearse", "carrier", "armoured carrier", "SUV", "train"}
FLYING = {"helicopter", "drone", "aircraft"}
OFF_THE_ROAD = FLYING | {"train", "tram", "boat"}
NO_CABIN = {"bike", "buggy", "drone", "tractor"}


def everyday_noun(vehicle: Vehicle) -> str:
    """``van`` for a Downtown Delivery Van. The type is asked first, since a name may be a pet name."""
    # In a name the noun comes last (Tank Truck), and in an icon's slug it comes first (van-utility).
    nouns = [
        *reversed(_nouns_in(getattr(vehicle, "type", ""))),
        *reversed(_nouns_in(vehicle.name)),
        *_nouns_in(vehicle.icon),
    ]
    if vehicle.has("Exposed Rider"):
        return "bike"
    if vehicle.has("Railbound"):
        return "tram" if "tram" in nouns else "train"
    if vehicle.has("Aircraft"):
        return next((noun for noun in nouns if noun in FLYING), "aircraft")
    noun = nouns[0] if nouns else "truck" if vehicle.has("Large") else "car"
    if noun in ("car", "carrier") and vehicle.has("Armoured"):
        return f"armoured {noun}"
    return "patrol car" if noun == "car" and vehicle.has("Sirens") else noun


def _nouns_in(text: str) -> list[str]:
    return [NOUN_FOR[word] for word in re.findall(r"[a-z]+", text.casefold()) if word in NOUN_FOR]


def verb_for(vehicle: Vehicle) -> str:
    noun = everyday_noun(vehicle)
    if noun in FLYING:
        return "flies"
    return "rides" if noun == "bike" else "drives"


def qualities(vehicle: Vehicle) -> set[str]:
    """Which of a premise's needs it meets."""
    noun = everyday_noun(vehicle)
    cabin = noun not in NO_CABIN and not vehicle.has("Open")
    meets = {
        "cargo": cabin and (noun in ROOMY or vehicle.has("Large")),
        "cabin": cabin,
        "bike": noun == "bike",
        "road": noun not in OFF_THE_ROAD,
        "sirens": vehicle.has("Sirens"),
        "armour": vehicle.has("Armoured"),
    }
    return {need for need, met in meets.items() if met}
