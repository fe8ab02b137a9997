"""Blocks that put a rule in a player's hands: twists, jobs and dashboards."""

from typing import Literal

from msgspec import Struct

from kitgen.pieces.blocks import Block, Boxes
from kitgen.pieces.words import Accent, Words


class TwistStrip(Block, frozen=True):
    """A special rule beside its icon, set as one paragraph of about 45 characters a line."""

    icon: str
    name: str
    colour_text: str
    """A few words of story, in italics between the name and the rule. It may be empty."""
    rule: Words
    accent: Accent | None = None
    """The colour behind the icon, if not the card's own."""


class JobBox(Block, frozen=True):
    """A passenger's job. Two fill a seat card. Any part but the name may be empty."""

    name: str
    quote: str
    """What the character shouts, without quotation marks."""
    terms: Words
    """When it may be done, and any cost that is paid whatever the roll."""
    passed: Words
    failed: Words


class Sign(Struct, frozen=True):
    figure: str
    """If empty, the sign is blank to write in."""
    label: str
    shape: Literal["diamond", "roundel", "plate", "triangle"] = "plate"


class Signs(Block, frozen=True):
    """Figures side by side, each on a road sign. Looks without road signs set them as `Stats`."""

    signs: tuple[Sign, ...]


class DialStep(Struct, frozen=True):
    figure: str
    readings: tuple[str, ...] = ()
    """One for each of the dial's rings. With no rings, they go under the figure."""
    offset: str = ""
    """In the coin's socket, such as ``−10``."""


class Dial(Block, frozen=True):
    """An arc of about nine steps to move a coin along, worst first."""

    steps: tuple[DialStep, ...]
    start: int
    """The index of the step that the coin starts on. Those before it are shaded."""
    title: str = ""
    lines: tuple[Words, ...] = ()
    """Under the title in the hub, which has room for three lines of about 28 characters."""
    rings: tuple[str, ...] = ()
    """What each ring of readings is, from the outside in, in two letters. Rings move the figures into the sockets."""
    warning: str = ""
    """One more line in the hub, which stands out."""


class Badge(Struct, frozen=True):
    role: str
    icon: str
    name: str
    """If empty, there is a line to write it on."""
    figure: str
    """If empty, there is a box to write it in."""
    unit: str
    """What the figure is a rating of."""
    lines: tuple[Words, ...] = ()
    tallies: tuple[Boxes, ...] = ()


class Badges(Block, frozen=True):
    """The people in a vehicle, side by side. The first is its driver, and stands out."""

    badges: tuple[Badge, ...]
