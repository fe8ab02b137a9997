"""The cliff road and the salt flats."""

from kitgen.art.palette import mix
from kitgen.art.scenes.buildings import Lot
from kitgen.art.scenes.look import Look
from kitgen.art.scenes.sky import ridge
from kitgen.art.scenes.stage import Stage


def _coast_horizon(stage: Stage) -> None:
    ridge(stage, stage.light.tone(1), 28 * stage.headroom**0.5, 17, left=-60, right=stage.vanish + 26)
    if stage.way == "skyway":
        stage.paste_prop("viaduct", stage.width * 0.72, stage.horizon + 4, 20, 0.6)
    x = stage.width * stage.random.uniform(0.8, 0.92)
    stage.paste_prop("lighthouse", x, stage.horizon + 3, stage.random.uniform(30, 46), 0.3)
    stage.paste_prop("birds", stage.width * 0.66, stage.horizon * 0.36, 13, 0.3)


def crag(stage: Stage, lot: Lot, height: float = 0) -> float:
    """A buttress of rock, with a lit facet towards the road."""
    random = stage.random
    z = lot.z + 3
    stage.depth = z
    height = height or (random.uniform(6, 8.5) + z * 0.2) * stage.headroom + max(0, stage.eye - 4) * 0.8
    levels = (0, 0.22, 0.4, 0.62, 0.8, 1)
    edge = [(lot.out(level * height * 0.3 + random.uniform(0, 0.9)), height * level, z) for level in levels]
    top = edge[-1][0]
    shoulder = [(top + lot.side * 3, height * 1.1, z), (lot.out(70), height * 1.25, z), (lot.out(70), 0, z)]
    stage.fill(stage.tone(z, random.uniform(0.02, 0.16)), [stage.outline(*edge, *shoulder)])
    inner = [(x + lot.side * random.uniform(0.4, 2.6), y * 0.94, z) for x, y, _ in reversed(edge[:-1])]
    lit = stage.sunlit(z, random.choice((stage.palette.accent, stage.palette.glow)))
    stage.fill(stage.tone(z, 0.65) if stage.light.night else lit, [stage.outline(*edge, *inner)])
    ledges = [
        stage.outline((x + lot.side * 2.8, y, z), (x + lot.side * 6.5, y + 1.3, z), (x + lot.side * 3.6, y - 0.9, z))
        for x, y, _ in edge[1:-1]
    ]
    for across in (8, 13):
        x, y, _ = random.choice(edge[2:])
        x += lot.side * across
        ledges.append(stage.outline((x, y, z), (x + lot.side * 3, y * 0.6, z), (x - lot.side, y * 0.2, z)))
    stage.fill(stage.tone(z, 0.34), ledges if z < 45 else ())
    if z > 14 and height > 4 and random.random() < 0.6:
        stage.stand_prop("pine", top + lot.side, z, 3.4, height * 0.98, facing=-lot.side)
    return 3.5 + z * 0.28


def _flats_horizon(stage: Stage) -> None:
    ridge(stage, mix(stage.light.tone(1), stage.light.sky[-1], 0.3), 11, 17)
    stage.paste_prop("mesa", stage.width * 0.1, stage.horizon + 1.5, stage.random.uniform(20, 28), 0.5)
    stage.paste_prop("mesa", stage.width * 0.84, stage.horizon + 1.5, stage.random.uniform(13, 22), 0.6, facing=-1)


def _scrub(stage: Stage, lot: Lot) -> float:
    random = stage.random
    if stage.way == "alley":
        # A dry wash runs between low banks.
        return crag(stage, lot, height=random.uniform(1.7, 2.6))
    stage.depth = lot.z
    things = (("cactus", 4.6), ("cactus", 3.2), ("rocks", 0.9), ("cattle skull", 0.8), ("wind pump", 8))
    name, height = random.choice(things if lot.z > 16 else things[:-1])
    stage.stand_prop(name, lot.out(random.uniform(1, 3 + lot.z * 0.35)), lot.z, height, facing=lot.side)
    return 5 + lot.z * 0.55


CLIFF_ROAD = Look(
    shows="a cliff above the sea, with a lighthouse",
    horizon=_coast_horizon,
    lot=crag,
    kerbside=(("cypress", 5.5), ("chevron", 1.9)),
    furniture="urn",
    rooftop=("chimneys", "urn", "cypress"),
    window="arched",
    ground="grass",
    coastal=True,
)
SALT_FLATS = Look(
    shows="a cracked white plain, with mesas far off",
    horizon=_flats_horizon,
    lot=_scrub,
    kerbside=(("telegraph pole", 6),),
    furniture="cactus",
    rooftop=("wind pump", "dish", "roof tank"),
    ground="salt",
    drop=5,
)
