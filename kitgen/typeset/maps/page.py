"""A map on its page, with a column of notes beside it."""

from msgspec.structs import replace

from kitgen.pieces.faces import Footer, Sheet
from kitgen.rules.route_map import HEIGHT, WIDTH, RouteMap
from kitgen.typeset.layout import fit, lay_out
from kitgen.typeset.maps.artwork import draw_map
from kitgen.typeset.pen import Pen
from kitgen.typeset.setup import MM, PrintSetup
from kitgen.typeset.sheet import Furniture, text_sizes
from kitgen.typeset.strips import Column, paginate, paint_stack, stack_height

GUTTER = 4.5 * MM
LARGEST_TEXT = 9.5


def map_pdf(route_map: RouteMap, notes: Sheet, footer: Footer, setup: PrintSetup, *, sites: bool) -> bytes:
    pen = Pen(setup, f"{notes.title}: {notes.kicker}")
    furniture = Furniture(pen, notes, footer)
    x, top, width, height = furniture.area
    beside = WIDTH * MM + GUTTER
    sizes = text_sizes(pen, LARGEST_TEXT)
    column = Column(pen, width - beside, sizes[0], notes.accent)
    for blocks in (notes.blocks, *notes.shorter):
        if stack_height(lay_out(blocks, replace(column, size=sizes[-1]))) <= height:
            break
    strips = fit(blocks, column, height, sizes)
    for index, part in enumerate(paginate(strips, height)):
        with pen.page(landscape=True):
            furniture.draw()
            if index == 0:
                draw_map(pen, route_map, x, top - HEIGHT * MM, sites=sites)
            paint_stack(part, x + beside, top, height, loosen=3)
    return pen.finish()
