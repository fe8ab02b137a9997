"""Plates as the parts of a drawing, in each world's inks, with a light keyline round the silhouette."""

from collections.abc import Iterable, Mapping
from functools import cache
from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from kitgen.art.palette import art_style, mix, palette_of
from kitgen.art.plates.reader import Mark, Paint, Use, plate, plate_for
from kitgen.pieces.drawing import Colour, Contour, Group, Part, Shape
from kitgen.rules.vehicle import PaintName

Livery = Literal["plain", "silhouette"] | PaintName

BODYWORK = {
    "red": "#cc2f24", "blue": "#3f83b8", "green": "#3f9a55", "yellow": "#f0c020",
    "orange": "#ee7d1f", "purple": "#8656ad", "white": "#e9e6dc", "black": "#3b3d45",
}  # fmt: skip

TONE_STEP = 0.24
"""How far each ``-`` takes an ink towards `ink`, and each ``+`` towards `white`."""

IN_SILHOUETTE = {"paint": "body", "skin": "body", "green": "body", "rust": "body", "glass": "trim", "chrome": "steel"}
"""Against a street, a person or a vehicle is a dark mass with its windows lit."""


class Inks(NamedTuple):
    world: str
    livery: Livery


@cache
def colour(inks: Inks, name: str) -> Colour:
    """The colour of an ink, or of a tone of one such as ``paint--``."""
    if name.endswith(("-", "+")):
        towards = "ink" if name.endswith("-") else "white"
        return mix(colour(inks, name[:-1]), colour(inks, towards), TONE_STEP)
    if inks.livery == "silhouette":
        name = IN_SILHOUETTE.get(name, name)
    if name == "paint" and inks.livery == "pursuer":
        return palette_of(inks.world).pursuer
    if name == "paint" and inks.livery == "quarry":
        return palette_of(inks.world).quarry
    if name == "paint" and inks.livery in BODYWORK:
        return BODYWORK[inks.livery]
    return art_style(inks.world).paints[name]


KEYLINE = 2.3
"""The width of the light stroke behind a silhouette, of which half shows."""
EDGE = 0.6
"""The width of the dark line round each shape of a silhouette."""


class Layers(Struct, frozen=True):
    keyline: tuple[Part, ...]
    figure: tuple[Part, ...]


class Painter(Struct, frozen=True):
    inks: Inks
    slots: Mapping[str, str] = field(default_factory=dict)
    """The plate to put in each slot."""
    random: Random = field(default_factory=lambda: Random(0))
    used: list[str] = field(default_factory=list)
    """The plates that slots and the seed have led to so far, which tell one painting from another."""

    def paint(self, name: str) -> tuple[Part, ...]:
        layers = self.layers(plate(self._local(name)), scale=1)
        return layers.keyline + layers.figure

    def layers(self, marks: Iterable[Mark], scale: float) -> Layers:
        """`scale` is how much the marks will be enlarged, so that every keyline comes out equally wide."""
        silhouette: list[Contour] = []
        keyline: list[Part] = []
        figure: list[Part] = []
        for mark in marks:
            if isinstance(mark, Use):
                used = self._used(mark, scale)
                (figure if mark.apart else keyline).extend(used.keyline)
                figure.extend(used.figure)
                continue
            figure.extend(self._painted(mark, scale))
            if mark.in_silhouette and mark.line_width:
                keyline.append(self._keyline(mark.contours, mark.line_width + KEYLINE * 0.7 / scale))
            elif mark.in_silhouette:
                silhouette.extend(mark.contours)
        if silhouette:
            keyline.append(self._keyline(tuple(silhouette), KEYLINE / scale))
        return Layers(tuple(keyline), tuple(figure))

    def _local(self, name: str) -> str:
        return plate_for(f"{name}-{self.inks.world}", otherwise=name)

    def _keyline(self, contours: tuple[Contour, ...], width: float) -> Shape:
        return Shape(contours, stroke=colour(self.inks, "white"), width=width, low_ink="omit")

    def _painted(self, mark: Paint, scale: float) -> list[Part]:
        ink = colour(self.inks, mark.ink)
        shape = Shape(mark.contours, opacity=mark.opacity, low_ink=mark.low_ink)
        if mark.line_width:
            return [replace(shape, stroke=ink, width=mark.line_width)]
        if not mark.in_silhouette:
            # A wholly clear shape is there only to cut what is inside it.
            filled = [replace(shape, fill=ink)] if mark.opacity else []
        else:
            shape = replace(shape, stroke=colour(self.inks, "ink"), width=EDGE / max(scale, 1))
            # Painted one by one, each piece hides the edges behind it.
            filled = [replace(shape, contours=piece, fill=ink) for piece in mark.pieces]
        if not mark.inside:
            return [*filled]
        inside = Group(self.layers(mark.inside, scale).figure, clip=mark.contours)
        # What is inside covers half of the edge, so that goes on again.
        return [*filled, inside, shape] if filled else [inside]

    def _used(self, use: Use, scale: float) -> Layers:
        name = self._local(self.slots.get(use.slot) or self.random.choice(use.choices))
        self.used.append(name)
        size = abs(use.scale)
        if _is_fixed(name):
            layers = _fixed_layers(name, self.inks, round(scale * size, 2))
        else:
            layers = self.layers(plate(name), scale * size)
        keyline, figure = ((use.place(parts),) if parts else () for parts in (layers.keyline, layers.figure))
        return Layers(keyline, figure)


@cache
def _is_fixed(name: str) -> bool:
    """Whether the plate has nothing for a seed or a slot to change."""
    marks = [*plate(name), *(inner for mark in plate(name) if isinstance(mark, Paint) for inner in mark.inside)]
    uses = [mark for mark in marks if isinstance(mark, Use)]
    return all(not use.slot and len(use.choices) == 1 and _is_fixed(use.choices[0]) for use in uses)


@cache
def _fixed_layers(name: str, inks: Inks, scale: float) -> Layers:
    layers = Painter(inks).layers(plate(name), scale)
    key = f"{name}-{inks.world}-{inks.livery}-{scale}"
    return Layers(layers.keyline, (Group(layers.figure, key=key),) if layers.figure else ())
