"""A drawing comes out the same in a PDF and as SVG."""

from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat
from weasyprint import HTML

import kitgen
from kitgen.art.scenes import scene
from kitgen.art.shapes import rectangle
from kitgen.art.views import View
from kitgen.pieces.drawing import Drawing, Group, Shape, Transform
from kitgen.typeset.canvas.drawings import draw
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.svg import svg

THEME = kitgen.load_theme()
SQUARE = (rectangle(0, 0, 10, 10),)


def as_pdf(drawing, ink="full"):
    pen = Pen(kitgen.PrintSetup(THEME, ink=ink), "Drawing", (drawing.width, drawing.height))
    draw(pen, drawing, 0, 0, drawing.width, drawing.height)
    return pen.finish()


def picture(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil().convert("RGB")


@pytest.mark.parametrize(("shapes", "forms"), [(1, 0), (50, 1)])
def test_a_keyed_group_is_drawn_in_each_place_and_a_large_one_written_once(shapes, forms):
    red = (Shape(SQUARE, fill="#ff0000"),) * shapes
    pdf = as_pdf(Drawing(30, 10, (Group(red, key="red"), Group(red, Transform(x=20), key="red"))))
    assert pdf.count(b"/Subtype /Form") == forms
    assert [picture(pdf).getpixel((x, 10)) for x in (10, 30, 50)] == [(255, 0, 0), (255, 255, 255), (255, 0, 0)]


def test_a_keyed_group_keeps_its_opacity():
    veil = Group((Shape(SQUARE, fill="#000000", opacity=0.5),), key="veil")
    assert picture(as_pdf(Drawing(10, 10, (veil,)))).getpixel((10, 10))[0] == pytest.approx(128, abs=2)


def test_a_faint_group_has_lighter_lines():
    def darkest(faint):
        group = Group((Shape(SQUARE, fill="#000000"),), Transform(x=5, y=5), key="square", faint=faint)
        return picture(as_pdf(Drawing(20, 20, (group,)), ink="low")).convert("L").getextrema()[0]

    assert darkest(faint=False) + 30 < darkest(faint=True) < 240


def test_weasyprint_draws_the_svg_as_the_pdf_is_drawn():
    drawing = scene(View("sla", "warren", "alley", travel="foot", weather="rain", subject="crowd"))
    element = svg(drawing)
    style = "@page {size: 230pt 100pt; margin: 0} body {margin: 0} svg {display: block; width: 230pt; height: 100pt}"
    page = picture(HTML(string=f"<style>{style}</style>{element}").write_pdf())
    difference = ImageChops.difference(page, picture(as_pdf(drawing)))
    assert max(ImageStat.Stat(difference).mean) < 3


def test_a_description_stays_text():
    description = '"><b>Tom & Jo'
    assert ElementTree.fromstring(svg(Drawing(10, 10, (), description))).get("aria-label") == description
