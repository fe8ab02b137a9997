"""A manoeuvre from above. The car that makes it is gold, with a star on its roof."""

from functools import partial

from kitgen.art.palette import Palette, mix, palette_of
from kitgen.art.request import Move
from kitgen.art.road_plan import LANE, arrow, car, crash, ghost, roads, roofs, star, streaks
from kitgen.art.shapes import circle, path, placed, polygon, rectangle
from kitgen.pieces.drawing import Drawing, Group, Part, Shape
from kitgen.rules.values import SideName

ACROSS = 254
DOWN = 88
"""The part of the road that is always in the frame."""

BRANCHES: dict[Move, str] = {
    "fork": "M-10-20L110-100H165L50-20Z",
    "short_cut": "M-112-20L-92-47H62L90-20H62L54-29H-84L-90-20Z",
    "crossing": "M-14-150H38V150H-14Z",
    "hide": "M44 20H80V150H44Z",
}
"""Side roads."""


def diagram(move: Move, side: SideName, world: str, aspect: float) -> Drawing:
    palette = palette_of(world)
    width = max(ACROSS, DOWN * aspect)
    height = width / aspect
    parts = [
        Group(tuple(roofs(palette)), key=f"roofs {world}"),
        *roads(palette, BRANCHES.get(move, "")),
        *_action(move, side, palette),
    ]
    return Drawing(
        width, height, (placed(parts, width / 2, height / 2),), f"Two cars from above: {move.replace('_', ' ')}"
    )


def _action(move: Move, side: SideName, palette: Palette) -> list[Part]:
    hunting = side == "pursuer"
    you = partial(car, palette, palette.accent, marked=True)
    them = partial(car, palette, palette.quarry if hunting else palette.pursuer)
    was = partial(ghost, palette)
    route = partial(arrow, palette.accent)
    rush = partial(streaks, palette.paper)
    rival_x = 95 if hunting else -98

    match move:
        case "surge":
            x = -45 if hunting else 20
            return [them(rival_x, LANE), rush(x - 28, -LANE, 42), you(x, -LANE), *route(f"M{x + 31} -13.5h52")]
        case "redline":
            x = -5 if hunting else 45
            smoke = (circle(x - 56 - 13 * puff, -LANE + 3 * (-1) ** puff, 6 + 1.5 * puff) for puff in range(4))
            flame = path(f"M{x - 22} -21l-20 1l6 3.5l-18 3l18 3l-6 3.5l20 1Z")
            trail = [Shape(tuple(smoke), palette.mid), Shape(flame, palette.pursuer, palette.glow, 1.2)]
            return [them(rival_x, LANE), *trail, you(x, -LANE), *route(f"M{x + 31} -13.5h38")]
        case "break_away":
            return [them(-102, LANE), rush(36, -LANE, 120), you(64, -LANE), *route("M94-13.5h20")]
        case "cut_off":
            swing = route("M-72-13.5H10Q28-13.5 38-11")
            return [was(-100, -LANE), *swing, them(28, LANE), you(68, 2, 58), *crash(palette, 54, 13)]
        case "box_in":
            wall = Shape((rectangle(88, -27, 8, 54),), palette.paper)
            bars = Shape(tuple(rectangle(88, y, 8, 7) for y in (-27, -11, 4, 20)), palette.pursuer, low_ink="solid")
            return [
                was(-95, LANE),
                *route("M-68 13.5C-35 13.5-35-13.5-5-13.5H8"),
                wall,
                bars,
                them(58, 16),
                you(52, -12, 16),
            ]
        case "fork" if hunting:
            return [you(-48, 9, -12), rush(-76, 14, 36), them(8, -14, -24), *arrow(palette.paper, "M36-26L58-39")]
        case "fork":
            return [them(-98, LANE), *route("M-68 13.5C-40 13.5-30 4-18-2"), you(14, -18, -30), *route("M40-32L50-38")]
        case "ram":
            return [
                rush(-48, LANE, 65),
                you(-20, LANE),
                them(30, 7, -16),
                *crash(palette, 6, 12),
                *route("M-70-13.5h55"),
            ]
        case "brake":
            skids = Shape((rectangle(-100, 5, 70, 2.5), rectangle(-100, 19.5, 70, 2.5)), palette.mid)
            return [skids, them(-14, LANE, 5), you(36, LANE), *crash(palette, 10, 12), *route("M70-13.5h-40")]
        case "shoot":
            shots = Shape(path("M-18-9l18 3.5M10-3.5l18 3.5M38 2l14 2.8"), stroke=palette.glow, width=2)
            flash = star(palette.white, -29, -11, 9)
            return [rush(-86, -LANE, 32), you(-58, -LANE), flash, shots, them(82, LANE), star(palette.white, 62, 7, 7)]
        case "short_cut":
            way = [*route("M-92-13.5L-80-38H-48"), *route("M18-38H56L72-20")]
            return [was(-112, -LANE), *way, you(-10, -38), them(84, LANE), rush(56, LANE, 50)]
        case "tailgate":
            beam = Shape(
                (polygon((-12, 6), (60, -8), (60, 27), (20, 27), (-12, 21)),), mix(palette.glow, palette.ink, 0.35)
            )
            wobble = arrow(palette.paper, "M64 8q7-14 14-2t14 0t14-4")
            return [beam, rush(-62, LANE, 45), you(-34, LANE), them(34, 11, -7), *wobble]
        case "scatter":
            spots = ((-28, -14, 20), (-8, 12, 70), (12, -6, 140), (-34, 16, 200), (26, 16, 260), (-4, -19, 310))
            cone = [Shape((polygon((-5, 5), (5, 5), (0, -8)),), palette.pursuer, palette.paper, 1.2)]
            cones = [placed(cone, x, y, turn=turn) for x, y, turn in spots]
            return [them(-88, 4, -18), *cones, you(68, LANE), *route("M98 13.5h14")]
        case "crossing":
            traffic = [car(palette, palette.pale, 25, -30, 90), car(palette, palette.pale, -1, 48, -90)]
            stop = [
                Shape((rectangle(-22, 1, 3, 26),), palette.paper),
                Shape((circle(-28, 36, 6),), palette.pursuer, palette.ink, 2.5),
            ]
            return [*traffic, *stop, them(-84, LANE), *route("M-50 13.5H42"), you(82, LANE)]
        case "u_turn":
            spin = route("M48 13.5H76C104 13.5 104-13.5 76-13.5H28")
            return [them(-48, LANE), rush(-76, LANE, 40), was(22, LANE), *spin, you(-12, -LANE, 180)]
        case "hide":
            past = arrow(palette.paper, "M-62-13.5H108")
            return [them(-92, -LANE), *past, was(-25, LANE), *route("M2 13.5H34"), you(62, 27, 80)]
