"""A place without its subject. Each road has a few, which are drawn once and then shared by its cards."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from kitgen.art.palette import art_style
from kitgen.art.scenes import on_foot, roads
from kitgen.art.scenes.districts import LOOKS
from kitgen.art.scenes.districts.underground import TUNNEL_END, TUNNEL_HEIGHTS, paint_tunnel
from kitgen.art.scenes.land import paint_ground, paint_land, paint_railway
from kitgen.art.scenes.look import Look
from kitgen.art.scenes.sky import paint_sky, paint_storm_sky, paint_weather
from kitgen.art.scenes.stage import FOCUS, LEFT, RIGHT, Stage, WayName, light_of, softened
from kitgen.pieces.drawing import Part

VARIANTS = 12
VANISHING_POINTS = (0.3, 0.66, 0.4, 0.5, 0.72)
"""As shares of the width. Their count shares no factor with that of the skies, so the pairs all differ."""
EYE_LEVELS = (1, 0.75, 1.3, 0.9, 1.15, 0.7, 1.4)


class Place(NamedTuple):
    world: str
    plan: str
    way: WayName
    weather: str
    beside: tuple[str, ...]
    variant: int
    width: float
    height: float
    has_subject: bool


class Camera(NamedTuple):
    half: float
    eye: float
    horizon: float
    """As a share of the frame's height."""
    bend: float = 0


CAMERAS: dict[WayName, Camera] = {
    "alley": Camera(half=2.4, eye=1.8, horizon=0.64, bend=0.001),
    "street": Camera(half=4.2, eye=2.4, horizon=0.65, bend=0.0025),
    "arterial": Camera(half=8, eye=3.2, horizon=0.64, bend=0.001),
    "skyway": Camera(half=4.4, eye=3.4, horizon=0.54, bend=0.006),
    "interior": Camera(half=4.6, eye=1.7, horizon=0.62),
    "stairs": Camera(half=3.7, eye=1.7, horizon=0.62),
    "pavement": Camera(half=3, eye=1.6, horizon=0.65),
    "roof": Camera(half=5.4, eye=2.2, horizon=0.54),
    "aloft": Camera(half=3, eye=3, horizon=0.55, bend=0.002),
}


@lru_cache(maxsize=256)
def backdrop(place: Place) -> tuple[Part, ...]:
    look = LOOKS[place.plan]
    stage = _stage(place, look)
    if place.way in ("skyway", "roof", "aloft") and not (place.way == "skyway" and look.ground == "salt"):
        _from_above(stage, look, place.beside)
    elif look.underground and place.way in TUNNEL_HEIGHTS:
        _below_ground(stage, look, place.beside)
    else:
        _at_ground_level(stage, look, place.beside)
    stage.settle()
    paint_weather(stage, drizzle=look.rainy and art_style(place.world).drizzle, sheltered=look.underground)
    stage.settle()
    if place.way == "interior":
        outside = tuple(stage.parts)
        stage.parts.clear()
        on_foot.paint_room(stage, look, outside, place.variant)
        stage.settle()
    return tuple(stage.parts)


def _off_centre(place: Place) -> float:
    """How far the vanishing point is from the middle, as a share of the width."""
    off_centre = VANISHING_POINTS[place.variant % len(VANISHING_POINTS)] - 0.5
    is_narrow = place.height > place.width or place.way in ("interior", "stairs", "alley")
    return off_centre * 0.55 if is_narrow else off_centre


def subject_share(place: Place) -> float:
    """Where across the frame a subject stands: away from the vanishing point, to leave the distance in view."""
    return 0.5 - _off_centre(place) * 0.3


def _stage(place: Place, look: Look) -> Stage:
    random = Random(f"{place.plan} {place.way} {place.variant}")
    camera = CAMERAS[place.way]
    is_upright = place.height > place.width
    horizon = place.height * (camera.horizon + random.uniform(-0.03, 0.03) + (0.07 if is_upright else 0))
    off_centre = _off_centre(place)
    vanish = place.width * (0.5 + off_centre)
    eye = camera.eye * (1.25 if is_upright else 1)
    if place.way in ("street", "arterial"):
        eye *= EYE_LEVELS[place.variant % len(EYE_LEVELS)]
    # Standing off the middle of the road keeps its near end under the subject, wherever its far end is.
    stand = 0.75 * place.width * off_centre * eye / (place.height - horizon)
    towards_middle = -1 if off_centre > 0 else 1
    bend = camera.bend * (3 if look.coastal and place.way == "street" else 1) * random.uniform(0.3, 1) * towards_middle
    light = light_of(place.world, place.weather, place.variant)
    return Stage(
        width=place.width,
        height=place.height,
        horizon=horizon,
        vanish=vanish,
        way=place.way,
        half=camera.half * (0.75 if is_upright and place.way != "alley" else 1),
        eye=eye,
        stand=min(max(stand, -camera.half * 0.55), camera.half * 0.55),
        bend=bend,
        lean=0 if place.way == "interior" else art_style(place.world).lean,
        light=softened(light) if place.has_subject else light,
        random=random,
        weather=place.weather,
        sun=vanish + bend * 60 * FOCUS + random.uniform(-6, 6),
    )


def _distance(stage: Stage, look: Look) -> None:
    if not look.underground:
        paint_sky(stage)
        if stage.weather == "storm":
            paint_storm_sky(stage)
    look.horizon(stage)
    stage.settle()
    paint_ground(stage, look)


def _at_ground_level(stage: Stage, look: Look, beside: tuple[str, ...]) -> None:
    _distance(stage, look)
    edge = stage.half + roads.PAVEMENTS.get(stage.way, 1)
    if stage.way == "interior":
        paint_land(stage, look, beside, edge + 3)
        return
    paint_land(stage, look, beside, edge)
    if stage.way == "skyway":
        if "rail" in beside:
            paint_railway(stage, edge)
        roads.paint_course(stage)
    elif stage.way == "pavement":
        on_foot.paint_pavement(stage, far=120)
    else:
        roads.paint_surface(stage, look)
    stage.depth = float("inf")
    for side in (LEFT, RIGHT):
        is_shore = side == RIGHT and ("water" in beside or (look.coastal and stage.way != "alley"))
        if is_shore or "bridge" in beside:
            roads.paint_rail(stage, side, edge, stage.palette.paper)
    if "bridge" in beside:
        roads.paint_bridge(stage, edge)
    elif stage.way in ("alley", "street", "arterial", "pavement") and "rail" not in beside:
        roads.paint_kerbside(stage, look)
    if "tunnel" in beside:
        roads.paint_portal(stage)
    elif look.overhead and not {"bridge", "water", "open", "park"}.intersection(beside):
        look.overhead(stage)
    if stage.way == "stairs":
        stage.settle()
        on_foot.paint_stairs(stage)


def _below_ground(stage: Stage, look: Look, beside: tuple[str, ...]) -> None:
    edge = stage.half + roads.PAVEMENTS[stage.way]
    has_channel = stage.way == "arterial" or "water" in beside or "bridge" in beside
    wall = edge + (3.5 if "rail" in beside else 1.5 if has_channel else 0)
    paint_tunnel(stage, wall)
    stage.fill(stage.light.tone(0.1), [stage.ribbon((-wall, 0), (wall, 0), TUNNEL_END)])
    if has_channel:
        ripples = [
            stage.slab(side * (edge + 0.3), side * (wall - 0.3), z, z + 0.25)
            for side in (LEFT, RIGHT)
            for z in stage.depths(stage.near, 1.6, 30)
        ]
        stage.fill(stage.palette.glow, ripples)
    if "rail" in beside:
        paint_railway(stage, edge - 0.7)
    if stage.way == "pavement":
        on_foot.paint_pavement(stage, TUNNEL_END)
    else:
        roads.paint_surface(stage, look, TUNNEL_END)
    roads.paint_kerbside(stage, look, last=30)


def _from_above(stage: Stage, look: Look, beside: tuple[str, ...]) -> None:
    eye = stage.eye
    stage.eye += look.drop * (1.35 if stage.way == "aloft" else 1)
    _distance(stage, look)
    if stage.way == "aloft":
        stage.fill(stage.light.road, [stage.ribbon((-2, 0), (2, 0))])
    paint_land(stage, look, beside, edge=stage.half + (2 if stage.way == "aloft" else 5))
    stage.settle()
    stage.eye = eye
    if stage.way == "skyway":
        if "rail" in beside:
            paint_railway(stage, stage.half + 0.6)
            stage.settle()
        roads.paint_deck(stage, look)
        if "bridge" in beside:
            roads.paint_bridge(stage, stage.half + 0.3)
        if "tunnel" in beside:
            roads.paint_portal(stage)
    elif stage.way == "roof":
        on_foot.paint_roof(stage, look)
    else:
        on_foot.paint_flight(stage, look)
