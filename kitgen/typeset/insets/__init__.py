"""A document's pictures and diagrams. WeasyPrint leaves a box for each, and they are drawn here, much faster."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from kitgen.pieces import insets
from kitgen.pieces.insets import Inset
from kitgen.typeset.insets import diagrams, guides, pictures
from kitgen.typeset.insets.frame import Frame
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import PrintSetup

PAINTERS: dict[type, Callable[[Pen, Any, Frame], None]] = {
    insets.Masthead: pictures.masthead_band,
    insets.Poster: pictures.poster,
    insets.Opener: pictures.opener,
    insets.Lineup: pictures.lineup,
    insets.Gaps: diagrams.gaps,
    insets.GapStrip: diagrams.gap_strip,
    insets.Flow: diagrams.flow,
    insets.Cycle: diagrams.cycle,
    insets.Seats: guides.seats,
    insets.Labelled: guides.labelled,
    insets.CardGuide: guides.card_guide,
}


class Placed(NamedTuple):
    inset: Inset
    frame: Frame


def insets_pdf(pages: Sequence[Sequence[Placed]], size: tuple[float, float], setup: PrintSetup) -> bytes:
    """A page for each of the document's, with nothing on it but its insets."""
    pen = Pen(setup, "", size)
    for page in pages:
        for inset, frame in page:
            PAINTERS[type(inset)](pen, inset, frame)
        pen.canvas.showPage()
    return pen.finish()
