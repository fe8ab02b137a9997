"""A head and shoulders for anybody, from their name, on the look's backdrop."""

import re
from random import Random

from kitgen.art.palette import art_style, mix, palette_of
from kitgen.art.plates.flat import painted
from kitgen.art.plates.reader import sources
from kitgen.art.shapes import placed
from kitgen.pieces.drawing import Drawing, Part
from kitgen.rules.values import SideName

HEIGHT = 100
SKINS = ("#f0d2b0", "#dfb088", "#c08a5c", "#8f5f3c", "#66422c")

# Each of these is a plate, with ``face-`` before its name.
HEADS = ("round-jaw", "square-jaw", "pointed-jaw")
COLLARS = ("lapels", "roll-neck", "high-collar")
MOUTHS = ("straight-mouth", "frown", "smirk")
BROWS = ("scowl", "cocked-brow", "worried-brows")
HAIR = ("side-parting", "spikes", "bob", "curls", "mohawk", "long-hair")
CALLED_FOR = {
    "helmet": r"shiver|trooper|outrider|rider|pilot|guard|thresher|soldier|biker",
    "hood": r"killer|cult|monk|brother|sister|ghost|priest|cannibal|abyssal|death",
    "cap": r"officer|sergeant|captain|cop\b|police|chauffeur|cabbie|patrol|mechanic",
    "hat": r"agent|detective|inspector|sidereal|fixer|dealer",
}
"""Headgear that a word of the name settles."""


def portrait(name: str, world: str, side: SideName, aspect: float) -> Drawing:
    width = HEIGHT * aspect
    random = Random(name)
    mirrored = random.random() < 0.5
    backdrop = painted(f"backdrop-{art_style(world).portrait_backdrop.replace('_', '-')}", palette_of(world))
    sitter = placed(_sitter(name, world, side, random), mirrored=mirrored)
    return Drawing(width, HEIGHT, (placed([*backdrop, sitter], width / 2),), f"A portrait of {name}")


def _sitter(name: str, world: str, side: SideName, random: Random) -> list[Part]:
    palette = palette_of(world)
    ink = palette.ink
    skin = random.choice(SKINS)
    coat = palette.pursuer if side == "pursuer" else palette.quarry
    head = random.choice(HEADS)
    by_chance = random.choice((*HAIR, *HAIR, "cap", "hat", "hood"))
    headgear = next((gear for gear, words in CALLED_FOR.items() if re.search(words, name.lower())), by_chance)
    hair = random.choice((ink, ink, palette.dark, "#6b3a1e", "#d8d4c8")) if headgear in HAIR else palette.dark
    inks = {
        "skin": skin,
        "neck": mix(skin, ink, 0.3),
        "shadow": mix(skin, ink, 0.22),
        "coat": coat,
        "collar": mix(coat, ink, 0.55),
        "hair": hair,
    }

    features = ["shoulders", random.choice(COLLARS), "ears", head]
    features += ["nose", random.choice(MOUTHS), random.choice(BROWS), "eyes"]
    mark = random.choice(art_style(world).portrait_marks)
    if headgear == "helmet":
        features.append("visor")
    elif mark in ("shades", "scar"):
        features.append(mark)
    if mark == "mask":
        features.append(mark)
    if f"face-{headgear}-behind" in sources():
        features.insert(0, f"{headgear}-behind")
    return [part for feature in (*features, headgear) for part in painted(f"face-{feature}", palette, **inks)]
