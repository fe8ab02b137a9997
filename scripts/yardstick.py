"""The benchmark's unit of time: plain cards straight from ReportLab, with nothing read, checked or fitted.

Each has a frame, a disc, a title, a 40-word paragraph and three ruled rows. Usage: yardstick.py COUNT
"""

import sys

import fontpkg
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

WIDTH = 180
HEIGHT = 252
INSET = 12
ROW = 17
BODY = ParagraphStyle("body", fontName="Regular", fontSize=8, leading=10)
WORDS = " ".join(["smoke covers these narrow lanes where market traders gather daily"] * 4)


def draw_card(canvas: Canvas, left: float, low: float, number: int) -> None:
    inner = WIDTH - 2 * INSET
    canvas.rect(left, low, WIDTH, HEIGHT)
    canvas.circle(left + WIDTH - 2 * INSET, low + HEIGHT - 2 * INSET, 9)
    canvas.setFont("Bold", 11)
    canvas.drawString(left + INSET, low + HEIGHT - 28, f"Card {number}")
    story = Paragraph(WORDS, BODY)
    _, depth = story.wrap(inner, HEIGHT / 2)
    story.drawOn(canvas, left + INSET, low + HEIGHT - 46 - depth)
    canvas.setFont("Regular", 8)
    for top, stat in zip(range(80, 30, -ROW), ("Severity", "Handling", "Roads"), strict=True):
        canvas.rect(left + INSET, low + top - ROW, inner, ROW)
        canvas.drawString(left + 16, low + top - 11, stat)
        canvas.drawString(left + 110, low + top - 11, str(number))


def main(count: int) -> None:
    for face, weight in (("Regular", 400), ("Bold", 700)):
        registerFont(TTFont(face, str(fontpkg.path("Fira Sans Condensed", weight=weight))))
    canvas = Canvas("yardstick.pdf", pagesize=A4)
    for first in range(0, count, 9):
        for slot in range(min(9, count - first)):
            row, column = divmod(slot, 3)
            draw_card(canvas, 28 + column * WIDTH, 43 + row * HEIGHT, first + slot)
        canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(int(sys.argv[1]))
