"""The ``.plates`` files as marks. A plate is read when it is first drawn."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from kitgen.art.plates.outlines import outlines
from kitgen.art.shapes import placed
from kitgen.pieces.drawing import Contour, Group, LowInk, Part

HEADING = re.compile(r"^\[([\w-]+)\]$", re.MULTILINE)
BRUSH = re.compile(
    r"(?P<flags>[*.~]*)(?P<ink>[a-z]+[-+]*)(:(?P<edge>[a-z]+))?(/(?P<width>[\d.]+))?(@(?P<opacity>[\d.]+))?"
)


class Use(Struct, frozen=True):
    """One plate within another."""

    choices: tuple[str, ...]
    slot: str
    apart: bool
    """Whether it has a keyline of its own."""
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0

    def place(self, parts: Iterable[Part]) -> Group:
        return placed(parts, self.x, self.y, abs(self.scale), self.turn, mirrored=self.scale < 0)


class Paint(Struct, frozen=True):
    pieces: tuple[tuple[Contour, ...], ...]
    """The contours of each outline."""
    ink: str
    line_width: float
    """Nought for a shape that is only filled."""
    opacity: float
    low_ink: LowInk
    in_silhouette: bool
    edge: str = ""
    """The ink of a filled shape's edge, which is then `line_width` wide."""
    inside: tuple["Paint | Use", ...] = ()

    @property
    def contours(self) -> tuple[Contour, ...]:
        return tuple(contour for piece in self.pieces for contour in piece)


Mark = Paint | Use


@cache
def sources() -> Mapping[str, str]:
    """The text of every plate, by name."""
    found: dict[str, str] = {}
    for file in Path(__file__).parent.rglob("*.plates"):
        _, *pieces = HEADING.split(file.read_text(encoding="utf-8"))
        found.update(zip(pieces[::2], pieces[1::2], strict=True))
    return found


def plate_for(name: str, otherwise: str) -> str:
    """Returns the name, if there is such a plate."""
    return name if name in sources() else otherwise


@cache
def plate(name: str) -> tuple[Mark, ...]:
    marks: list[Mark] = []
    for line in sources()[name].splitlines():
        if not line.strip() or line.startswith("#"):
            continue
        mark = _mark(line.strip())
        if line.startswith(" ") and isinstance(marks[-1], Paint):
            marks[-1] = replace(marks[-1], inside=(*marks[-1].inside, mark))
        else:
            marks.append(mark)
    return tuple(marks)


def _mark(line: str) -> Mark:
    word, rest = line.split(maxsplit=1)
    if word.lstrip("*") in ("use", "slot"):
        words = rest.split()
        slot = words.pop(0) if word.endswith("slot") else ""
        choices = tuple(words.pop(0).split("|"))
        return Use(choices, slot, word.startswith("*"), *map(float, words))
    brush = BRUSH.fullmatch(word)
    if brush is None:
        raise ValueError(f"'{word}' is not an ink, in the plate's line: {line}")
    return Paint(
        pieces=outlines(rest),
        ink=brush["ink"],
        line_width=float(brush["width"] or 0),
        opacity=float(brush["opacity"] or 1),
        low_ink=_low_ink(brush),
        in_silhouette="*" in brush["flags"],
        edge=brush["edge"] or "",
    )


def _low_ink(brush: re.Match[str]) -> LowInk:
    if "." in brush["flags"]:
        return "solid"
    is_shading = brush["ink"].endswith(("-", "+")) and not brush["width"] and "*" not in brush["flags"]
    return "omit" if is_shading or brush["opacity"] or "~" in brush["flags"] else "outline"
