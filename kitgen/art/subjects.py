"""The thing in the road on an obstacle's card: which plate shows it, from its icon, and how it is drawn."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from random import Random

from material_design_icons_pack import get_icon

from kitgen.art.plates.painter import Inks, Painter
from kitgen.art.plates.reader import Paint
from kitgen.art.shapes import path, placed
from kitgen.pieces.drawing import Drawing, Group, Part

ICONS: Mapping[str, str] = {
    "crowd": "account-group account-multiple human-queue human-handsup bullhorn run run-fast umbrella vote draw-pen "
    "clipboard-account glass-cocktail coffee bag-suitcase bell-ring cake-variant",
    "procession": "flag-variant candle",
    "gang": "pistol glass-mug-variant boxing-glove drama-masks sunglasses bank",
    "police": "police-badge shield-account badge-account-alert car-tire-alert",
    "killer": "halloween incognito sword shield-sword knife axe skull sword-cross crosshairs-gps",
    "giant": "arm-flex robot robot-angry",
    "creatures": "hockey-sticks crown silverware-fork-knife spider spider-thread",
    "beast": "dog dog-side dog-service paw pig-variant",
    "vermin": "rodent bee beehive-outline bug",
    "birds": "bird",
    "livestock": "pig sheep cow horse horse-variant elephant",
    "bodies": "coffin grave-stone",
    "wreck": "car-off car-wrench car-brake-alert sail-boat-sink",
    "truck": "truck truck-alert truck-flatbed truck-trailer tanker-truck dump-truck tow-truck caravan ambulance tire",
    "traffic": "car car-side car-multiple car-sports car-estate car-convertible car-pickup taxi flag-checkered",
    "bus": "bus bus-side",
    "bikes": "bike motorbike moped racing-helmet",
    "train": "train train-variant train-car-box train-car-hopper-full tram",
    "digger": "bulldozer excavator robot-industrial",
    "crane": "crane magnet-on",
    "drones": "quadcopter drone",
    "aircraft": "helicopter airplane airplane-landing airballoon radar hospital-box",
    "flood": "waves home-flood water-alert pool flask-round-bottom",
    "wave": "waves-arrow-right tsunami",
    "slick": "oil gas-station biohazard barrel spray-bottle",
    "fire": "fire pine-tree-fire torch gas-cylinder",
    "explosion": "bomb mine firework",
    "smoke": "smoke smog factory spray scent mushroom",
    "lightning": "flash lightning-bolt weather-lightning weather-pouring",
    "cables": "cable-data transmission-tower radio-tower antenna kite",
    "barricade": "link-variant",
    "checkpoint": "boom-gate boom-gate-alert boom-gate-up",
    "gate": "gate shield-home",
    "fence": "fence fence-electric",
    "rubble": "office-building-remove home-variant home-export-outline wall pillar arrow-collapse-horizontal",
    "scaffold": "hammer-wrench screw-machine-flat-top",
    "rockfall": "landslide terrain",
    "hole": "image-broken-variant texture-box layers-triple",
    "gap": "bridge stairs-down",
    "tunnel": "tunnel",
    "cargo": "package-variant package-variant-closed forklift barcode-scan piano sofa "
    "sofa-single bed-king wardrobe fridge trash-can",
    "stalls": "noodles store storefront fruit-citrus",
    "roadworks": "traffic-cone shovel account-hard-hat sign-caution road-variant",
    "screens": "advertisements television television-classic television-off",
    "cameras": "cctv camera speedometer movie-open microphone-variant",
    "searchlight": "spotlight-beam car-light-high weather-sunset weather-sunny-alert white-balance-sunny",
    "pipes": "pipe pipe-leak fountain storage-tank fan",
    "laundry": "tshirt-crew",
    "tree": "tree pine-tree sprout",
    "door": "door door-open",
    "ladder": "ladder",
    "glass": "glass-fragile window-closed-variant mirror-rectangle chandelier",
    "shrine": "hands-pray temple-buddhist",
    "serpent": "snake",
    "ghosts": "ghost",
    "sorcery": "rotate-3d-variant auto-fix pentagram",
    "whirlwind": "weather-tornado weather-windy windsock",
}
"""Each subject, with the icons that it can stand for."""

PLATES: Mapping[str, str] = {
    "police": "riot-line",
    "killer": "killer swordsman",
    "creatures": "creatures ghoul-pack",
    "wreck": "wreck pile-up",
    "truck": "truck oncoming-truck",
    "traffic": "traffic tailback",
    "bus": "bus-front leaning-bus",
    "sorcery": "sorcery portal",
}
"""The plates that the seed chooses among. Any other subject has one, of its own name."""

VARIANTS: Mapping[str, Mapping[str, str]] = {
    "crowd": {
        "barbecue": "grill",
        "stampede": "run run-fast cart",
        "queue": "human-queue bag-suitcase escalator",
        "umbrellas": "umbrella",
        "wingsuits": "parachute",
        "paper-storm": "cash-multiple",
        "speakers": "speaker",
    },
    "procession": {"umbrellas": "umbrella", "tailback": "car-convertible", "queue": "coffee"},
    "gang": {"gunfight": "pistol bank sunglasses", "harpoon-gun": "hook"},
    "police": {"patrol-stop": "car-multiple car-tire-alert speedometer flag-variant"},
    "killer": {
        "rifleman": "crosshairs crosshairs-gps",
        "swordsman": "sword sword-cross shield-sword",
        "stranger": "incognito",
        "killer": "skull axe coffin",
        "pumpkin": "halloween",
    },
    "giant": {
        "war-machine": "robot robot-angry robot-industrial",
        "vending-machine": "food-variant",
        "tycoon": "billboard",
    },
    "creatures": {"spider": "spider spider-thread", "wasp": "bee", "hanging-bags": "hook", "ants": "bug"},
    "vermin": {"swarm": "bee beehive-outline bug", "eels": "snake", "pets": "dog-side"},
    "wreck": {"pile-up": "car-multiple", "shipwreck": "sail-boat-sink ferry", "tow-rope": "tow-truck"},
    "truck": {
        "runaway-wheel": "tire",
        "truck": "tanker-truck truck-alert truck-trailer car-pickup ambulance",
        "house-on-trailer": "home-variant",
        "transporter": "truck-flatbed",
        "turbine-blade": "wind-turbine",
        "ice-cream-vans": "ice-cream",
        "mirage": "weather-hazy",
        "oncoming-truck": "table-chair",
    },
    "traffic": {
        "street-race": "car-sports flag-checkered",
        "taxi-rank": "taxi",
        "tailback": "car-convertible head-question",
        "land-yachts": "sail-boat",
        "caravan": "caravan",
        "hearse": "coffin",
        "stretch-limousine": "car-estate flag-variant",
        "learner": "school",
        "rocket-car": "rocket-launch",
    },
    "bikes": {"peloton": "bike", "pedal-bar": "glass-cocktail"},
    "crane": {"magnet-crane": "magnet-on", "hoisted-house": "home-export-outline"},
    "aircraft": {"hot-air-balloon": "airballoon"},
    "slick": {"skid": "spray-bottle sign-caution", "spill": "dots-hexagon", "turf-roll": "grass"},
    "fire": {"burning-block": "home-alert office-building fire-alert", "cook-pot": "pot-steam", "ladle": "anvil"},
    "smoke": {
        "toadstools": "mushroom",
        "chimneys": "factory",
        "downpour": "water-alert",
        "gas-cloud": "spray scent chili-hot",
    },
    "cables": {"moorings": "anchor", "kites": "kite", "aerials": "antenna", "neck-wire": "racing-helmet"},
    "barricade": {
        "furniture": "sofa",
        "bollards": "boom-gate-up badge-account-alert",
        "signpost": "sign-direction",
        "painted-flat": "image-filter-hdr",
        "quarantine": "biohazard",
        "child-guard": "human-child balloon",
    },
    "rubble": {"leaning-blocks": "office-building-remove arrow-collapse-horizontal", "ripples": "sine-wave"},
    "gap": {
        "lifting-bridge": "bridge credit-card-off",
        "roof-gap": "run-fast",
        "stairs": "stairs-down",
        "barges": "ferry",
        "fallen-tower": "office-building",
        "wide-stairs": "church",
    },
    "cargo": {
        "piano": "piano",
        "furniture": "sofa sofa-single bed-king wardrobe stove",
        "dustbins": "trash-can",
        "containers": "crane",
        "handcart": "fridge",
        "tarpaulin": "ghost",
        "spill": "fruit-citrus food-apple",
        "salt-cones": "cone",
    },
    "cameras": {"film-crew": "movie-open microphone-variant", "missile-battery": "radar", "turrets": "shield-home"},
    "searchlight": {
        "full-beam": "car-light-high",
        "sun-glare": "weather-sunset weather-sunny-alert white-balance-sunny",
        "laser-spot": "laser-pointer",
        "lighthouse": "lighthouse-on",
        "turrets": "crosshairs",
    },
    "pipes": {"fan": "fan"},
    "tree": {"thorns": "sprout", "oasis": "palm-tree"},
    "screens": {"neon-arrow": "sign-text"},
    "livestock": {"pack-mule": "donkey"},
    "hole": {"pit": "ladder elevator-passenger"},
    "glass": {"chandelier": "chandelier", "butterflies": "butterfly"},
    "scaffold": {"conveyor": "cog", "cradle": "spray-bottle", "falling-mast": "radio-tower"},
    "whirlwind": {"gale": "weather-windy windsock", "downpour": "weather-pouring", "paper-storm": "shredder"},
    "explosion": {"fireworks": "firework", "forklift-bomb": "forklift", "minefield": "mine"},
    "lightning": {"pylons": "transmission-tower"},
    "flood": {"downpour": "weather-pouring", "raft": "link-variant"},
    "birds": {"bats": "bat", "thunderbird": "weather-lightning", "firebird": "fire", "flamingos": "feather"},
    "sorcery": {"arrow": "bow-arrow"},
    "digger": {"borer": "saw-blade", "bulldozer": "bulldozer"},
    "drones": {"mowers": "robot-mower"},
    "ladder": {"wide-stairs": "stairs-up", "escalator": "escalator"},
    "tunnel": {"car-park": "parking", "fatberg": "shovel"},
    "wave": {"geyser": "fountain", "water-tank": "storage-tank"},
    "rockfall": {"stone-head": "skull", "slates": "home-roof"},
    "bodies": {"bone-chimes": "bone", "foam": "chart-bubble", "coffin": "candle", "hanging-bags": "snowflake"},
    "door": {"revolving-door": "rotate-360", "same-houses": "home-group"},
    "roadworks": {"pillars": "pillar"},
    "spirit": {"junction-god": "traffic-light", "toll-god": "boom-gate"},
    "ghosts": {"hitcher": "thumb-up"},
}
"""A subject's more particular plates, each with the icons that call for it."""

LETTERED = ("learner", "car-park")
"""Plates that a mirror would spoil."""

CASTING: Mapping[str, Mapping[str, str]] = {
    "dog": {"animal": "hound"},
    "dog-side": {"animal": "hound"},
    "dog-service": {"animal": "hound"},
    "paw": {"animal": "hound"},
    "pig": {"animal": "boar"},
    "pig-variant": {"animal": "boar"},
    "cow": {"animal": "bull"},
    "sheep": {"animal": "sheep"},
    "horse": {"animal": "steed"},
    "horse-variant": {"animal": "steed"},
    "elephant": {"animal": "elephant"},
    "tanker-truck": {"vehicle": "tanker"},
    "truck-trailer": {"vehicle": "rig"},
    "truck-alert": {"vehicle": "rig"},
    "dump-truck": {"vehicle": "lorry"},
    "car-pickup": {"vehicle": "pickup"},
    "ambulance": {"vehicle": "van", "door": "medic-star", "roof": "light-bar"},
    "car-convertible": {"vehicle": "luxury"},
    "advertisements": {"vehicle": "airship"},
    "radar": {"vehicle": "airship"},
    "ferry": {"vehicle": "airship"},
    "airplane": {"vehicle": "aeroplane"},
    "airplane-landing": {"vehicle": "aeroplane"},
    "hospital-box": {"vehicle": "lifter", "door": "medic-star"},
    "fruit-citrus": {"thing": "lemon", "holder": "crate"},
    "food-apple": {"thing": "tomato", "holder": "crate"},
    "scent": {"middle": "scent-bottle"},
    "chili-hot": {"middle": "frying-pan"},
}
"""The plates that an icon asks for, where its subject has a choice."""


def subject_for(icon: str) -> str:
    """The subject that shows what the icon does, or nothing."""
    return _subjects_by_icon().get(icon, "")


@cache
def _subjects_by_icon() -> Mapping[str, str]:
    return {icon: name for name, icons in reversed(list(ICONS.items())) for icon in icons.split()}


def plates_for(name: str, icon: str) -> list[str]:
    """The plates that could show this subject on a card with this icon."""
    particular = [plate for plate, icons in VARIANTS.get(name, {}).items() if icon in icons.split()]
    return particular or PLATES.get(name, name).split()


WIDTH = 100
HEIGHT = 60
ICON_UNITS = 24
ICON_SCALE = 2.3


@lru_cache(maxsize=1024)
def subject(name: str, icon: str, world: str, seed: str, take: int = 0) -> Drawing:
    """On a clear ground, standing on the bottom edge. With no name the icon picks one, or stands there itself.

    Each `take` of one seed faces the other way from the last, and has the next plate if there are several.
    """
    name = name or subject_for(icon)
    random = Random(f"{name} {seed}")
    painter = Painter(Inks(world, "silhouette"), CASTING.get(icon, {}), Random(f"{name} {seed} {take}"))
    if not name:
        standing = Group(_standing_icon(icon, painter), key=f"icon {icon} {world} {painter.used}")
        return Drawing(WIDTH, HEIGHT, (standing,) if standing.parts else (), icon.replace("-", " "))
    plates = plates_for(name, icon)
    plate = plates[(random.randrange(len(plates)) + take) % len(plates)]
    figure = Group(painter.paint(plate), key=f"subject {plate} {world} {painter.used}")
    if (random.randrange(2) + take) % 2 and plate not in LETTERED:
        figure = placed([figure], x=WIDTH, mirrored=True)
    return Drawing(WIDTH, HEIGHT, (figure,), name)


def _standing_icon(slug: str, painter: Painter) -> tuple[Part, ...]:
    """Draws nothing for a name that is no icon's: the library reports that where it is written."""
    icon = get_icon(slug) if slug else None
    if icon is None:
        return ()
    contours = path(" ".join(re.findall(r'\bd="([^"]+)"', icon.svg)))
    foot = max(step[-1] for contour in contours for step in contour.steps)
    mark = Paint((contours,), ink="body", line_width=0, opacity=1, low_ink="outline", in_silhouette=True)
    layers = painter.layers([mark], ICON_SCALE)
    left = (WIDTH - ICON_UNITS * ICON_SCALE) / 2
    standing = placed(layers.keyline + layers.figure, x=left, y=HEIGHT - 4 - foot * ICON_SCALE, scale=ICON_SCALE)
    return (*painter.paint("icon-ground"), standing)
