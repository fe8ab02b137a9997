"""The plates in this folder are painted just as they are written, in inks that the caller gives."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import asdict, replace

from kitgen.art.palette import Palette
from kitgen.art.plates.reader import Mark, Use, plate
from kitgen.pieces.drawing import Colour, Group, Part, Shape

KEYLINE = 3.5
"""The width of the white stroke behind a shape that is marked ``*``, of which half shows."""


def painted(name: str, palette: Palette, **other_inks: Colour) -> tuple[Part, ...]:
    """Returns the plate's parts. Its inks are the palette's, and any others that are named."""
    return tuple(_parts(plate(name), asdict(palette) | other_inks))


class PropInks(NamedTuple):
    body: Colour
    side: Colour
    """Where the light catches it."""
    lamp: Colour
    pale: Colour


@lru_cache(maxsize=4096)
def prop(name: str, inks: PropInks) -> tuple[Part, ...]:
    """Returns a lamp, a tree, a monument or the like: 100 tall, with its foot at the origin."""
    return tuple(_parts(plate(f"prop-{name}"), inks._asdict()))


def _parts(marks: Iterable[Mark], inks: Mapping[str, Colour]) -> Iterator[Part]:
    for mark in marks:
        if isinstance(mark, Use):
            (name,) = mark.choices
            yield mark.place(_parts(plate(name), inks))
            continue
        if mark.in_silhouette:
            yield Shape(mark.contours, stroke=inks["white"], width=KEYLINE, low_ink="omit")
        shape = Shape(mark.contours, opacity=mark.opacity, low_ink=mark.low_ink)
        if mark.line_width:
            shape = replace(shape, stroke=inks[mark.edge or mark.ink], width=mark.line_width)
        is_line = mark.line_width and not mark.edge
        yield shape if is_line else replace(shape, fill=inks[mark.ink])
        if mark.inside:
            yield Group(tuple(_parts(mark.inside, inks)), clip=mark.contours)
            # What is inside covers half of the edge, so that goes on again.
            yield shape
