"""The blocks that cards and sheets are stacked from. Lengths are in millimetres."""

from typing import Literal

from msgspec import Struct

from kitgen.pieces.drawing import Illustration
from kitgen.pieces.words import Accent as Accent
from kitgen.pieces.words import Words


class Block(Struct, frozen=True):
    """Any of them, here or in the other `*_blocks.py`. `typeset/blocks/layout.py` lists how each is drawn."""


class Text(Block, frozen=True):
    """A paragraph. A story is to read aloud, a note is smaller and grey, and a caption heads the next block."""

    words: Words
    tone: Literal["body", "story", "note", "caption"] = "body"
    close: bool = False
    """It sits directly under the block above."""


class Heading(Block, frozen=True):
    """A small capitalised label in the accent colour."""

    text: str
    accent: Accent | None = None
    remark: Words = ""
    """In ordinary type, at the right of the same line if it fits."""


class Stats(Block, frozen=True):
    """Big numbers side by side, each as (figure, label). An empty figure is a box to fill in."""

    figures: tuple[tuple[Words, str], ...]


class Chips(Block, frozen=True):
    """Rising labels, as arrows. Those also in `struck` are crossed out."""

    labels: tuple[str, ...]
    struck: tuple[str, ...] = ()


class Table(Block, frozen=True):
    """Ruled rows. `align` has l, c or r for each column. Columns size themselves and cells wrap."""

    head: tuple[str, ...]
    rows: tuple[tuple[Words, ...], ...]
    align: str = ""
    scale: float = 1
    """Of the rows' type, against body text."""
    lit: int | None = None
    """The index of a column that stands out."""


WRECK_SHADE = 3


class Box(Struct, frozen=True):
    label: str = ""
    shade: int = 0
    """0, 1 or 2, each darker and with a mark that survives grey, or `WRECK_SHADE`."""
    struck: bool = False
    """It is already crossed off."""
    icon: str = ""


class Boxes(Block, frozen=True):
    """Boxes to cross off, at most `size` high, in as few rows as will stay legible."""

    boxes: tuple[Box, ...]
    size: float = 3.8
    label: str = ""
    """Before the first row."""
    key: tuple[tuple[Box, Words], ...] = ()
    """A sample of each kind of box, and what it means."""


class Blanks(Block, frozen=True):
    """One row of labelled lines to write on."""

    labels: tuple[str, ...]


class Steps(Block, frozen=True):
    """A numbered list."""

    steps: tuple[Words, ...]


class Space(Struct, frozen=True):
    title: str
    note: Words = ""
    mark: Literal["", "start", "end", "shaded"] = ""
    """A start is flagged, an end is dashed, and a shaded space has its corner cut."""
    side: Accent | None = None
    """Whom it favours."""


class Track(Block, frozen=True):
    """Spaces to stand markers on, `per_row` to a row (0: all in one), each at least `height` tall.

    With one to a row it is a ladder, which takes any spare height.
    """

    spaces: tuple[Space, ...]
    height: float = 16
    per_row: int = 0
    large: bool = False
    """It is the page's chief track, in larger type."""


class GapTrack(Track, frozen=True, kw_only=True):
    """The coin's spaces, between the two drivers who pull it."""

    ends: tuple[str, str]
    title: str


class Marker(Struct, frozen=True):
    label: str
    icon: str
    accent: Accent = "rules"
    solid: bool = False
    """Solid and hollow markers tell the sides apart in grey."""
    art: Illustration | None = None
    """A side view, which takes the icon's place on a longer marker."""
    picture: bytes | None = None
    """A user's own, which takes the side view's place."""


class Markers(Block, frozen=True):
    """Counters to cut out, under a cut line."""

    markers: tuple[Marker, ...]
    size: float = 14


class Series(Struct, frozen=True):
    label: str
    values: tuple[float, ...]
    accent: Accent
    fill: Literal["solid", "hatched", "crossed", "light"]


class Chart(Block, frozen=True):
    """Stacked columns of chances, one for each label, with a key."""

    labels: tuple[str, ...]
    series: tuple[Series, ...]
    caption: str
    height: float = 40


class Picture(Block, frozen=True):
    """Art across the column. The plain look leaves it out."""

    art: Illustration
    height: float
    grow: float = 0
    """Its share of what is left of the sheet's height."""
    framed: bool = False


class Columns(Block, frozen=True):
    """Stacks side by side. `weights` share out the width, equally by default."""

    columns: tuple[tuple[Block, ...], ...]
    weights: tuple[float, ...] = ()
