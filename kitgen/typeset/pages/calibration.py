"""One two-sided sheet that checks a printer's scale and measures how far its backs drift."""

from collections.abc import Iterator
from contextlib import contextmanager

from kitgen.pieces.blocks import Block, Heading, Steps, Text
from kitgen.pieces.faces import Footer, Sheet
from kitgen.pieces.words import bold, signed
from kitgen.typeset.blocks.layout import lay_out
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Column, paint_stack
from kitgen.typeset.pages.sheet import Furniture
from kitgen.typeset.setup import MM, PrintSetup

REACH = 10
"""Millimetres of grid on each side of the centre."""
FOOTER = Footer("kitgen calibrate", "Print both sides of one sheet, at 100%")


def _ruler(pen: Pen, centre: float, y: float, units: int, unit: float, parts: int, name: str) -> None:
    left = centre - units * unit / 2
    pen.line(left, y, left + units * unit, y, "ink")
    for tick in range(units * parts + 1):
        x = left + tick * unit / parts
        whole = tick % parts == 0
        pen.line(x, y, x, y + (13 if whole else 9 if tick % (parts // 2) == 0 else 5), "ink", 0.4)
        if whole:
            pen.text(x, y + 16, str(tick // parts), 8, align="centre")
    pen.text(centre, y - 12, f"{units} {name}", 9, "bold", align="centre")


def _grid(pen: Pen) -> None:
    edge = REACH * MM
    for step in range(-REACH, REACH + 1):
        at = step * MM
        major = step % 5 == 0
        weight = 0.7 if step == 0 else 0.45 if major else 0.15
        pen.line(at, -edge, at, edge, "ink" if major else "muted", weight)
        pen.line(-edge, at, edge, at, "ink" if major else "muted", weight)
        if major:
            label = signed(step) if step else "0"
            pen.text(at, -edge - 10, label, 7, align="centre")
            pen.text(-edge - 4, at - 2.4, label, 7, align="right")
    pen.text(edge + 6, -3, "x, mm", 8, "bold")
    pen.text(0, edge + 6, "y, mm", 8, "bold", align="centre")


@contextmanager
def _page(pen: Pen, title: str, *blocks: Block) -> Iterator[None]:
    furniture = Furniture(pen, Sheet(title, "Printer calibration", blocks), FOOTER)
    with furniture.page():
        paint_stack(lay_out(blocks, Column(pen, furniture.area.width, 11, "rules")), furniture.area)
        yield


def calibration_pdf(setup: PrintSetup) -> bytes:
    pen = Pen(setup, "kitgen printer calibration")
    width, height = setup.page_size()
    across, up = setup.offset
    steps = (
        ("Print this file two-sided, flipping on the ", bold(f"{setup.flip} edge"), "."),
        ("Lay a ruler on either scale below. If they differ, print again at ", bold("100%"), " or “actual size”."),
        "Turn the sheet over.",
    )
    with _page(pen, "Front: check the scale", Steps(steps)):
        pen.line(width / 2 - 18 * MM, height / 2, width / 2 + 18 * MM, height / 2, "ink", 1)
        pen.line(width / 2, height / 2 - 18 * MM, width / 2, height / 2 + 18 * MM, "ink", 1)
        _ruler(pen, width / 2, height * 0.28, 15, 10 * MM, 10, "centimetres")
        _ruler(pen, width / 2, height * 0.17, 6, 72, 8, "inches")
    axes = (bold("x"), " along the bottom and ", bold("y"), " up the side.")
    settings = (bold("--offset 2,-1"), ", or put ", bold("offset: [2, -1]"), " in kitgen.yaml.")
    readings = (
        "Hold the sheet to a light with this side toward you, and these words upright.",
        ("Find where the front’s cross meets the grid. Read ", *axes),
        ("If it is 2 to the right and 1 down, build with ", *settings),
    )
    applied = f"The grid is already moved by {across:g}, {up:g}. If the cross is not on 0, 0, add your reading to that."
    in_use = (Heading("Offset in use"), Text(applied)) if across or up else ()
    centre = (width / 2 + across * MM, height / 2 + up * MM)
    with _page(pen, "Back: read the offset", Steps(readings), *in_use), pen.moved(*centre):
        _grid(pen)
    pen.ask_for_duplex()
    return pen.finish()
