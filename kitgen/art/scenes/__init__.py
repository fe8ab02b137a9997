"""A place as the road ahead shows it: a shared backdrop, framed anew for each card, and its subject in front."""

import string
from random import Random
from zlib import crc32

from kitgen.art.palette import art_style
from kitgen.art.scenes.backdrop import VARIANTS, Place, backdrop, subject_share
from kitgen.art.scenes.districts import LOOKS
from kitgen.art.scenes.stage import WayName
from kitgen.art.shapes import placed
from kitgen.art.subjects import subject
from kitgen.art.views import View
from kitgen.pieces.drawing import Drawing, Group, Part, Transform
from kitgen.rules.obstacle import RoadName

FOOT_WAYS: dict[RoadName, WayName] = {"alley": "interior", "street": "stairs", "arterial": "pavement", "skyway": "roof"}
USUAL_PLAN = "warren"
HEIGHT = 100
NARROWEST = 140
"""An upright frame keeps this width and grows taller, so that both sides of the road stay in it."""
SUBJECT_SCALE = 1.14


def scene(view: View, aspect: float = 2.3) -> Drawing:
    """Returns the view in a frame of this width over height.

    Seeds that differ only in a last number, as a page's cards do, get different backdrops.
    """
    width = max(NARROWEST, round(HEIGHT * aspect, 1))
    place = Place(
        world=view.world,
        plan=view.plan if view.plan in LOOKS else USUAL_PLAN,
        way=_way(view),
        weather=view.weather,
        beside=_in_sight(view),
        variant=_variant(view.seed),
        width=width,
        height=round(width / aspect, 1),
        has_subject=bool(view.subject or view.icon),
    )
    random = Random(f"{view.seed} {view.road}")
    mirrored = random.random() < 0.5
    parts: list[Part] = [_framed(place, mirrored, random)]
    description = f"{place.way.capitalize()}: {LOOKS[place.plan].shows}"
    if place.has_subject:
        figure = subject(view.subject, view.icon, view.world, view.seed.rstrip(string.digits), view.take)
        parts.append(_stood(figure, place, mirrored))
        description += f", with {figure.description} in the way"
    return Drawing(place.width, place.height, tuple(parts), description)


def _in_sight(view: View) -> tuple[str, ...]:
    """A gap is the bridge that its card needs, so no sound one stands behind it."""
    beside = set(view.beside)
    if view.subject == "gap" and "bridge" in beside:
        beside.remove("bridge")
        if view.road != "skyway":
            beside.add("water")
    return tuple(sorted(beside))


def _way(view: View) -> WayName:
    if view.travel == "air":
        return "aloft"
    return FOOT_WAYS[view.road] if view.travel == "foot" else view.road


def _variant(seed: str) -> int:
    stem = seed.rstrip(string.digits)
    number = int(seed[len(stem) :][-9:] or 0)
    return (crc32(stem.encode()) + number) % VARIANTS


def _framed(place: Place, mirrored: bool, random: Random) -> Group:
    """Turned about the middle of the frame. Some looks are seen askew, and a flier banks."""
    tilt = 7 if place.way == "aloft" else art_style(place.world).tilt
    centred = Transform(x=-place.width / 2, y=-place.height / 2)
    return placed(
        [Group(backdrop(place), centred, key=f"scene {tuple(place)}", faint=place.has_subject)],
        x=place.width / 2 + random.uniform(-5, 5),
        y=place.height / 2,
        turn=random.choice((-1, 1)) * random.uniform(0.4, 1) * tilt * min(1, 230 / place.width),
        mirrored=mirrored,
    )


def _stood(figure: Drawing, place: Place, mirrored: bool) -> Group:
    scale = min(SUBJECT_SCALE, place.width * 0.86 / figure.width)
    share = 1 - subject_share(place) if mirrored else subject_share(place)
    lift = 20 if place.way == "aloft" else 2.5
    return placed(
        figure.parts,
        x=place.width * share - figure.width * scale / 2,
        y=place.height - lift - figure.height * scale,
        scale=scale,
    )
