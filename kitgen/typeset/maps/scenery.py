"""Painting a map's scenery. Lengths are in millimetres."""

from collections.abc import Mapping, Sequence

from kitgen.rules.route_map import Layer, SceneryName
from kitgen.typeset.maps.roads import PAPER, Coat, Surface, Tone, area, band, line, paint

Styles = Mapping[SceneryName, tuple[Coat, ...]]

EDGE: Tone = ("building", 2.6)
FAINT = area(None, ("line", 0.78), 0.08)
KERBS = (band(("line", 1), 0.2), band(PAPER))

# Each kind's coats in full colour, then with low ink.
STYLES: Mapping[SceneryName, tuple[tuple[Coat, ...], tuple[Coat, ...]]] = {
    "ground": ((area(("building", 0.4)),), ()),
    "paving": ((area(("building", 0.3), ("building", 1.5)),), ()),
    "rock": ((area(("line", 0.7)),), (FAINT,)),
    "sand": ((area(("sand", 0.62), ("sand", 1.2)),), (area(PAPER, ("line", 0.8), 0.08),)),
    "hatch": ((line(("muted", 0.48), 0.1),), ()),
    "field": ((area(("park", 0.5), ("park", 1.7)),), (FAINT,)),
    "park": ((area(("park", 1.05), ("park", 1.9)),), (area(None, ("park", 2.4), 0.1),)),
    "water": ((area(("water", 1.9), ("water", 4.6), 0.28),), (area(PAPER, ("water", 5), 0.25),)),
    "ripple": ((line(("water", 0.3), 0.17),), (line(("water", 4), 0.11),)),
    "contour": ((line(("building", 2.7), 0.12),), (line(("line", 1), 0.08),)),
    "index_contour": ((line(("brick", 1.7), 0.22),), (line(("line", 1.2), 0.12),)),
    "cliff": ((line(("muted", 0.65), 0.16),), (line(("muted", 0.5), 0.1),)),
    "crack": ((line(("building", 1.7), 0.13),), (line(("line", 0.55), 0.07),)),
    "crater": ((area(("building", 1.2), ("muted", 0.65), 0.22),), (area(PAPER, ("muted", 0.6)),)),
    "street": ((band(("building", 2.2), 0.3), band(PAPER)), KERBS),
    "tunnel": ((area(PAPER, ("muted", 0.95), 0.3),), (area(None, ("muted", 0.7), 0.18),)),
    "track": ((Coat(None, ("muted", 0.6), 0.36, 1, (1.4, 0.6), blunt=True), band(PAPER)), KERBS),
    "carriageway": ((band(("muted", 0.7), 0.45), band(("line", 0.7))), (band(("muted", 0.6), 0.25), band(PAPER))),
    "lane_marks": ((line(PAPER, 0.22, 1.4, 1.2),), (line(("line", 1), 0.1, 1.4, 1.2),)),
    "bridge": (
        (band(("muted", 1), 1.7, True), band(PAPER, 0.8, True)),
        (band(("muted", 0.9), 1.2, True), band(PAPER, 0.8, True)),
    ),
    "rail": (
        (line(("muted", 0.55), 1.3, 0.16, 0.75), line(("muted", 0.7), 0.7), line(("building", 0.4), 0.36)),
        (line(("muted", 0.5), 1.1, 0.1, 1.3), line(("muted", 0.5), 0.12)),
    ),
    "glass": ((area(("water", 1.4), ("muted", 0.75), 0.2),), (area(PAPER, ("muted", 0.6)),)),
    "shadow": ((area(("line", 0.85)),), ()),
    "building": ((area(("building", 1), EDGE),), (FAINT,)),
    "building_light": ((area(("building", 0.6), EDGE),), (FAINT,)),
    "building_dark": ((area(("building", 1.55), ("building", 3)),), (FAINT,)),
    "container": ((area(("brick", 1), ("brick", 1.9), 0.1),), (area(None, ("map", 0.35), 0.08),)),
    "machinery": ((area(PAPER, ("muted", 0.75), 0.16),), (area(PAPER, ("muted", 0.55), 0.1),)),
    "floor": ((area(("brick", 0.22), ("muted", 0.85), 0.5),), (area(PAPER, ("muted", 0.7), 0.2),)),
    "partition": ((line(("muted", 0.68), 0.27),), (line(("muted", 0.45), 0.1),)),
    "detail": ((line(("building", 2.9), 0.11),), (line(("line", 0.75), 0.07),)),
    "rubble": ((band(("building", 2.7)),), ()),
    "tree": ((band(("park", 3.3), 0.24), band(("park", 1.8))), (band(("park", 2.2), 0.16), band(PAPER))),
    "wall": ((area(("muted", 0.62), ("ink", 0.8), 0.25),), (area(PAPER, ("ink", 0.8), 0.25),)),
}


def paint_scenery(pen: Surface, layers: Sequence[Layer], restyled: Styles | None = None) -> None:
    """Paints layers flat on the ground. A kind that is not `restyled` has its plain coats."""
    pen.write("q 0.1 0 0 0.1 0 0 cm")
    for run in _runs(layers):
        coats = (restyled or {}).get(run[0].kind, STYLES[run[0].kind][pen.low_ink])
        paths = [_path(layer.shapes, coats[0].closed) for layer in run] if coats else []
        for coat in coats:
            for layer, path in zip(run, paths, strict=True):
                paint(pen, path, coat, layer.width, 10)
    pen.write("Q")


def _runs(layers: Sequence[Layer]) -> list[list[Layer]]:
    """Neighbouring layers of one kind are painted a coat at a time, so that wide and narrow streets join cleanly."""
    runs: list[list[Layer]] = []
    for layer in layers:
        if runs and layer.width and runs[-1][0].kind == layer.kind:
            runs[-1].append(layer)
        else:
            runs.append([layer])
    return runs


def _path(shapes: str, closed: bool) -> str:
    """A lone point becomes a line of no length, which round caps show as a dot."""
    end = " l h\n" if closed else " l\n"
    parts = (shape.partition(",") for shape in shapes.split(";"))
    return "".join([f"{first} m {(rest or first).replace(',', ' l ')}{end}" for first, _, rest in parts])
