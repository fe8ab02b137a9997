"""What a look changes on a page: the `pages` section of its file. Colours are named as in the theme."""

from functools import cache
from typing import Literal

from msgspec import Struct, convert

from kitgen.looks import look_section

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
