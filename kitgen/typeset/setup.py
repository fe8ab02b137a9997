"""How a kit is to be printed, and what its look changes on a page: the `pages` section of the look's file."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from msgspec import Struct, convert

from kitgen.library.settings.settings_file import BacksName, CardSizeName, FlipName, InkName, PaperName
from kitgen.library.settings.theme import Theme
from kitgen.looks import look_section

MM = 72 / 25.4
PAPERS: dict[PaperName, tuple[float, float]] = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}


@dataclass(frozen=True)
class PrintSetup:
    theme: Theme
    paper: PaperName = "a4"
    backs: BacksName = "none"
    flip: FlipName = "long"
    offset: tuple[float, float] = (0, 0)
    """Millimetres to move every duplex back to the right and up, as its own page is read."""
    ink: InkName = "full"
    card_size: CardSizeName = "poker"

    def for_system(self, system: str) -> "PrintSetup":
        """Returns the setup for a game's world, by its key. A theme that names no look takes that world's."""
        return replace(self, theme=self.theme.for_system(system))

    def page_size(self, landscape: bool = False) -> tuple[float, float]:
        width, height = PAPERS[self.paper]
        return (height, width) if landscape else (width, height)


OrnamentName = Literal["none", "tape", "rule", "grid", "target", "sunburst", "sunrise", "stripes", "sunset"]
NumberShape = Literal["slant", "ring"]


class Sizes(Struct, frozen=True, forbid_unknown_fields=True):
    """Of small capitals, in points, since the families differ in width."""

    label: float = 8
    kicker: float = 8.5
    job_kicker: float = 8.5
    footer: float = 7.5
    heading_step: float = 0
    table_head_step: float = 0
    """Each step is added to a column's size for labels."""
    subheading: float = 1.2
    """In ems: a document's third-level heading."""


class PageLook(Struct, frozen=True, forbid_unknown_fields=True):
    illustrated: bool = True
    """Without art, pages are ruled and not banded, and the look's file needs no `art` or `map`."""
    sizes: Sizes = Sizes()
    separator: str = " · "
    """Between the parts of a kicker."""
    ground: str = "tint"
    """Of a panel, and of every other row in a document's table."""
    heading_rule: str = "ink"
    table_head_rule: str = "line"
    striped_tables: bool = False
    road_signs: bool = False
    """Whether a vehicle's figures are drawn as signs."""
    trim: OrnamentName = "none"
    """Along the job sheet's title, the cover's picture and the end of a track."""
    masthead: OrnamentName = "none"
    backdrop: OrnamentName = "none"
    """Behind a vehicle."""
    stamp: Literal["rubber", "seal"] = "rubber"
    stamp_lift: float = 0
    stamp_inks: dict[str, tuple[str, str]] = {}
    """The ground and lettering of a rubber stamp that starts with this word."""
    map_corner: Literal["tape", "sunrise", "stripes"] = "tape"
    map_mount: bool = False
    cover: Literal["title_first", "picture_first"] = "title_first"
    chapter_number: NumberShape = "ring"
    subheading_face: Literal["label", "heavy"] = "heavy"


@cache
def load_look(key: str) -> PageLook:
    return convert(look_section(key, "pages"), PageLook)
