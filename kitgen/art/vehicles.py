"""A side view of any vehicle or runner, with the body and fittings that suit what its entry says of it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from kitgen.art.plates.painter import Inks, Painter
from kitgen.art.request import Ride
from kitgen.pieces.drawing import Drawing

Vocabulary = Mapping[str, str]
"""Plates, each with the words that call for it. The first that matches wins, and a hyphen stands for a space."""

BODIES: Vocabulary = {
    "drone": "drone quadcopter uav",
    "helicopter": "air-ambulance helicopter copter kilcopter gyrocopter autogyro heli",
    "airship": "airship blimp zeppelin dirigible balloon airballoon",
    "aeroplane": "aeroplane airplane plane biplane glider",
    "lifter": "lifter aircraft vtol dropship gunship shuttlecraft",
    "tug": "tug tugboat barge ferry trawler ship",
    "boat": "boat speedboat motorboat powerboat yacht skiff hovercraft hydrofoil airboat dinghy jet-ski",
    "rickshaw": "trike tricycle rickshaw tuk tuktuk three-wheeler",
    "bicycle": "bicycle pushbike bmx pedal mountain-bike",
    "scooter": "scooter moped",
    "grav-bike": "grav-bike gravbike hoverbike hover-bike jetbike jet-bike sled speeder",
    "motorcycle": "motorcycle motorbike bike superbike cycle chopper scrambler",
    "horse": "horse pony stallion mare steed",
    "tanker": "tanker bowser",
    "rig": "rig semi hauler juggernaut trailer artic articulated road-train wheeler",
    "tram": "tram streetcar trolley monorail metro subway",
    "shunter": "train shunter locomotive loco railcar",
    "bus": "bus coach omnibus",
    "carrier": "apc riot-carrier personnel-carrier troop-carrier",
    "tank": "tank panzer",
    "excavator": "digger excavator bulldozer dozer forklift tractor",
    "armoured-car": "armoured-car armored-car armoured-van armored-van armoured-truck armored-truck bullion swat",
    "limousine": "limousine limo hearse stretch",
    "pickup": "pickup pick-up ute technical tow-truck monster-truck wrecker",
    "van": "van ambulance minivan minibus camper campervan motorhome",
    "fire-engine": "fire-engine fire-truck fire-tender",
    "lorry": "lorry truck dustcart",
    "buggy": "buggy quad atv kart dune",
    "suv": "suv jeep 4x4 offroader estate wagon",
    "interceptor": "interceptor",
    "police": "police patrol squad-car sheriff cop shiver",
    "racer": "racer supercar hypercar dragster formula racing race",
    "sports": "sports sport coupe coupé roadster convertible muscle hot-rod gt",
    "luxury": "luxury vintage classic tourer veteran",
    "bug": "bug bubble microcar",
    "compact": "compact hatchback mini banger",
    "saloon": "saloon sedan four-door taxi cab",
}
BODIES_BY_TRAIT: Vocabulary = {"lifter": "aircraft", "shunter": "railbound", "motorcycle": "exposed-rider"}
CARS_BY_TRAIT: Vocabulary = {
    "armoured-car": "armoured armored",
    "police": "sirens",
    "buggy": "open",
    "suv": "offroad",
    "sports": "high-performance",
}
BODIES_BY_SIZE: Vocabulary = {
    "motorcycle": "v-small very-small tiny",
    "rig": "v-large very-large huge enormous",
    "van": "large",
    "compact": "small",
}

FITTINGS: Mapping[str, Vocabulary] = {
    "wheel": {
        "grav-pod": "grav gravcar hover hovercar airborne flying skimmer",
        "track": "tracked tracks halftrack half-track crawler snowcat",
        "rail-wheel": "railbound",
        "knobbly-wheel": "offroad rally",
    },
    "roof": {
        "taxi-sign": "taxi cab",
        "light-bar": "sirens police ambulance emergency fire-engine",
        "gun": "technical armed gun gunner battle war assault",
        "beacon": "tow works maintenance recovery",
    },
    "door": {
        "chequers": "taxi cab",
        "medic-star": "ambulance medic medical paramedic",
        "badge": "police sheriff shiver security",
        "flames": "hot-rod muscle gang ganger custom",
        "armour": "armoured armored plated",
    },
    "bed": {"tow-hook": "tow recovery breakdown wrecker"},
    "nose": {"ram": "ram plough battle war scrap gang ganger"},
    "tail": {"wing": "racing race rally turbo tuned gt"},
}
BUILT_IN_FITTINGS = {"armoured-car": "armour", "carrier": "armour", "tank": "armour"}
"""What a body's own drawing shows already."""
GRAV_BODIES = {"motorcycle": "grav-bike", "tank": "grav-tank"}
"""Bodies that need more than their wheels changing, to fly."""

RUNNERS: Vocabulary = {
    "shiver": "shiver police cop guard trooper soldier officer burdened",
    "bruiser": "bruiser brute stormer thug heavy bouncer ogre giant large arm-flex",
    "courier": "courier messenger kid child urchin thief fleet small bag",
    "feral": "carrien mutant cannibal monster creature ghoul feral",
    "operative": "operative op agent assassin killer hunter detective run-fast",
    "ganger": "ganger gang punk local",
    "suit": "suit executive clerk banker doctor dr mr informant witness tie briefcase",
}


class Design(NamedTuple):
    body: str
    slots: Mapping[str, str]


def design_for(ride: Ride) -> Design:
    traits = " ".join(ride.traits)
    if ride.on_foot:
        runner = _first(RUNNERS, ride.type, ride.name, traits, ride.size, ride.icon)
        return Design("runner-" + (runner or ("operative" if ride.side == "pursuer" else "civilian")), {})
    body = (
        _first(BODIES, ride.type, ride.name)
        or _first(BODIES_BY_TRAIT, traits)
        # Material Design's "bike" has pedals.
        or _first(BODIES, ride.icon.replace("bike", "bicycle") if ride.icon.startswith("bike") else ride.icon)
        or _first(CARS_BY_TRAIT, traits)
        or _first(BODIES_BY_SIZE, ride.size)
        or "saloon"
    )
    slots = {}
    for slot, vocabulary in FITTINGS.items():
        fitting = _first(vocabulary, f"{ride.name} {ride.type} {traits} {ride.icon}")
        if fitting and fitting != BUILT_IN_FITTINGS.get(body):
            slots[slot] = fitting
    if slots.get("wheel") == "grav-pod":
        body = GRAV_BODIES.get(body, body)
    return Design(body, slots)


def _first(vocabulary: Vocabulary, *texts: str) -> str:
    """The plate that the first text to call for any calls for, or nothing."""
    for text in texts:
        words = "-" + "-".join(re.findall(r"\w+", text.casefold())) + "-"
        for name, callers in vocabulary.items():
            if any(f"-{caller}-" in words for caller in callers.split()):
                return name
    return ""


WIDTH = 200
HEIGHT = 80


@lru_cache(maxsize=256)
def side_view(ride: Ride) -> Drawing:
    """On a clear ground, facing right and standing on the bottom edge."""
    design = design_for(ride)
    painter = Painter(Inks(ride.world, ride.paint or ride.side or "plain"), design.slots)
    return Drawing(WIDTH, HEIGHT, painter.paint(design.body), f"{ride.name}, seen from the side")
