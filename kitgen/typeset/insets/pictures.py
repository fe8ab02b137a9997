"""Covers, mastheads, chapter openers and rows of vehicles. Their titles are the document's own text."""

from kitgen.pieces.faces import Sheet
from kitgen.pieces.insets import Lineup, Masthead, Opener, Poster
from kitgen.typeset.art_window import draw_art
from kitgen.typeset.insets.frame import Frame, caption, stand
from kitgen.typeset.masthead import masthead
from kitgen.typeset.ornaments import ORNAMENTS, polygon
from kitgen.typeset.pen import Pen

TRIM = 11
OPENER_BAND = 21
"""The height of a chapter's title, which `booklet.css` leaves room for."""
NAME_BAND = 13


def masthead_band(pen: Pen, _: Masthead, frame: Frame) -> None:
    band = masthead(pen, Sheet("", "", ()), frame.width)
    band.paint(frame.x, frame.top, band.height)


def poster(pen: Pen, inset: Poster, frame: Frame) -> None:
    radius = pen.corner(12)
    # Only its upper corners are round, since the title's panel joins it below.
    with pen.clipped(*frame), pen.clipped(frame.x, frame.y - radius, frame.width, frame.height + radius, radius):
        draw_art(pen, inset.scene, *frame)
        if inset.rivals:
            width = frame.width
            stand(pen, inset.rivals.quarry, frame.x + width * 0.52, frame.y + width * 0.17, width * 0.46)
            stand(pen, inset.rivals.pursuer, frame.x + width * 0.01, frame.y + width * 0.045, width * 0.72)
    if pen.look.trim == "rule":
        pen.rule(frame.x, frame.y + 2, frame.width, "signal", 4)
    else:
        for edge in (frame.lower(TRIM), frame.upper(TRIM)):
            pen.rect(*edge, "paper")
            ORNAMENTS[pen.look.trim](pen, *edge, "rules")
    if pen.low_ink:
        pen.rect(*frame, None, "rules", 0.5)


def opener(pen: Pen, inset: Opener, frame: Frame) -> None:
    band = frame.lower(OPENER_BAND)
    radius = pen.corner(6)
    with pen.clipped(*frame, radius):
        draw_art(pen, inset.scene, *frame.upper(frame.height - OPENER_BAND))
        pen.solid(*band, "rules")
        pen.rule(band.x, band.top, band.width, "signal", 1.2)
    if pen.low_ink:
        pen.rect(*frame, None, "rules", 0.5, radius)
    tab = band._replace(width=26)
    fill, stroke = (None, "rules") if pen.low_ink else ("signal", None)
    if pen.look.chapter_number == "slant":
        slant = polygon((tab.x, tab.y), (tab.right - 2, tab.y), (tab.right + 5, tab.top), (tab.x, tab.top))
        pen.shape(slant, fill, stroke)
        caption(pen, str(inset.number), tab, 14, "ink")
    else:
        tab = Frame(band.x + 7, band.y + 2.5, 16, 16)
        pen.rect(*tab, fill, stroke, radius=8)
        caption(pen, str(inset.number), tab, 11, "ink")


def lineup(pen: Pen, inset: Lineup, frame: Frame) -> None:
    for (name, view), cell in zip(inset.views, frame.columns(inset.across, 4), strict=False):
        band = cell.lower(NAME_BAND + 3)
        with pen.clipped(*cell, pen.corner(4)):
            backdrop(pen, cell.upper(cell.height - band.height))
            stand(pen, view, cell.x + 3, band.top + 1, cell.width - 6)
            caption(pen, name, band, 8.5, pen.solid(*band, "rules"))


def backdrop(pen: Pen, frame: Frame) -> None:
    """What stands behind a vehicle on its card."""
    ORNAMENTS[pen.look.backdrop](pen, *frame, "rules")
