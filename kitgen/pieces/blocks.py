"""The blocks that cards and sheets are stacked from. Lengths are in millimetres."""

from typing import Literal

from msgspec import Struct

from kitgen.pieces.briefing_blocks import Beats, Contender, Docket, Fork, Odds, ReadAloud
from kitgen.pieces.drawing import Illustration
from kitgen.pieces.play_blocks import (
    Asides,
    Badges,
    Dial,
    Gauge,
    HullBoxes,
    JobBox,
    Ladder,
    Readouts,
    Signs,
    TwistStrip,
    Way,
)
from kitgen.pieces.quick_blocks import DamageTrack, Feature, FigureTable, GapTrack, Itinerary, Notes, RoundSteps, Throws
from kitgen.pieces.words import Accent as Accent
from kitgen.pieces.words import Words


class Text(Struct, frozen=True):
    """A paragraph. A story is to read aloud; a note is smaller and grey."""

    words: Words
    tone: Literal["body", "story", "note"] = "body"
    close: bool = False
    """It sits directly under the block above."""


class Heading(Struct, frozen=True):
    """A small capitalised label in the accent colour."""

    text: str
    accent: Accent | None = None
    remark: Words = ""
    """In ordinary type, at the right of the same line if it fits."""


class Stats(Struct, frozen=True):
    """Big numbers side by side, each as (figure, label). An empty figure is a box to fill in."""

    figures: tuple[tuple[Words, str], ...]


class Chips(Struct, frozen=True):
    """A row of solid labels. Those also in `struck` are crossed out."""

    labels: tuple[str, ...]
    struck: tuple[str, ...] = ()
    rising: bool = False
    """Each is a step up from the last, and a look may draw them as arrows."""


class Table(Struct, frozen=True):
    """Ruled rows. `align` has l, c or r for each column. Columns size themselves and cells wrap."""

    head: tuple[str, ...]
    rows: tuple[tuple[Words, ...], ...]
    align: str = ""
    scale: float = 1
    """Of the rows' type, against body text."""
    lit: int | None = None
    """The index of a column that stands out."""


class Box(Struct, frozen=True):
    label: str = ""
    shade: int = 0
    """0, 1 or 2: each step is darker and has a mark that survives grey."""
    struck: bool = False
    """It is already crossed off."""


class Boxes(Struct, frozen=True):
    """Boxes to tick, at most `size` wide, and smaller if `per_row` of them would not fit."""

    boxes: tuple[Box, ...]
    per_row: int
    size: float = 6
    accent: Accent | None = None


class Panel(Struct, frozen=True):
    """A tinted box: a title on the left, a figure on the right, and words below."""

    title: str
    figure: str = ""
    words: Words = ""


class Blanks(Struct, frozen=True):
    """One row of labelled lines to write on."""

    labels: tuple[str, ...]


class Steps(Struct, frozen=True):
    """A numbered list."""

    steps: tuple[Words, ...]
    first: int = 1
    scale: float = 1
    """Of its type, against body text."""


class Space(Struct, frozen=True):
    title: str
    note: str = ""
    mark: Literal["", "start", "end", "shaded", "barred"] = ""
    """A start is heavily outlined and flagged, an end is dashed, and a barred space is crossed out."""


class Track(Struct, frozen=True):
    """Spaces to stand markers on, `per_row` to a row (0: all in one), each at least `height` tall.

    What is left of the sheet's height is shared out in proportion to `grow`.
    """

    spaces: tuple[Space, ...]
    height: float = 16
    per_row: int = 0
    grow: float = 0
    accent: Accent | None = None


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


class Road(Struct, frozen=True):
    """The gap as a board: `spaces` run back from the quarry, `per_row` to a run (0: one straight), `height` deep."""

    spaces: tuple[Space, ...]
    quarry: Marker
    view: Illustration | None
    height: float
    per_row: int = 0
    quarrys_spaces: float = 1
    """How many spaces' length the quarry takes up."""
    lanes: int = 1
    captions: tuple[str, ...] = ()
    """Under a straight road: the quarry's, and then each space's."""
    grow: float = 4


class Markers(Struct, frozen=True):
    """Counters to cut out, under a cut line."""

    markers: tuple[Marker, ...]
    size: float = 14


class Series(Struct, frozen=True):
    label: str
    values: tuple[float, ...]
    accent: Accent
    fill: Literal["solid", "hatched", "crossed", "light"]


class Chart(Struct, frozen=True):
    """Stacked columns of chances, one for each label, with a key."""

    labels: tuple[str, ...]
    series: tuple[Series, ...]
    caption: str
    height: float = 40


class RoadKey(Struct, frozen=True):
    """A map's key: each row is a road class, drawn as on the map, and its words."""

    rows: tuple[tuple[str, Words], ...]
    on_foot: bool = False


class Picture(Struct, frozen=True):
    """Art across the column. The plain look leaves it out."""

    art: Illustration
    height: float
    grow: float = 0
    framed: bool = False


class Columns(Struct, frozen=True):
    """Stacks side by side. `weights` share out the width, equally by default."""

    columns: tuple[tuple["Block", ...], ...]
    weights: tuple[float, ...] = ()


Block = (
    Text
    | Heading
    | Stats
    | Chips
    | Table
    | Boxes
    | Panel
    | Blanks
    | Steps
    | Track
    | Road
    | Markers
    | Chart
    | RoadKey
    | Picture
    | Columns
    | ReadAloud
    | Contender
    | Odds
    | Beats
    | Docket
    | Fork
    | Way
    | TwistStrip
    | JobBox
    | HullBoxes
    | Signs
    | Dial
    | Readouts
    | Badges
    | Asides
    | Ladder
    | Gauge
    | FigureTable
    | Feature
    | Itinerary
    | GapTrack
    | DamageTrack
    | RoundSteps
    | Throws
    | Notes
)
