"""A map on paper: one page with its notes, or four sheets that are large enough for miniatures."""

from collections.abc import Iterator
from itertools import accumulate, islice, product

from kitgen.pieces.faces import Footer, Sheet
from kitgen.rules.route_map import HEIGHT, WIDTH, Point, RouteMap
from kitgen.typeset.blocks.layout import fit, lay_out
from kitgen.typeset.canvas.fonts import Face
from kitgen.typeset.canvas.pen import SHIFT, Align, Paint, Pen
from kitgen.typeset.canvas.strips import Column, Frame, paginate, paint_stack, stack_height
from kitgen.typeset.maps.artwork import draw_map
from kitgen.typeset.pages.sheet import Furniture, text_sizes
from kitgen.typeset.setup import MM, PrintSetup

GUTTER = 4.5 * MM
LARGEST_TEXT = 9.5

OVERLAP = 12 * MM
MARGIN = 11 * MM
CAPTION = 7.5
CLEARANCE = 5
HOW_TO_JOIN = "Cut one sheet of each pair between the ticks, lay it on its neighbour with the targets met, and tape."


def map_pdf(route_map: RouteMap, notes: Sheet, footer: Footer, setup: PrintSetup, *, sites: bool) -> bytes:
    pen = Pen(setup, f"{notes.title}: {notes.kicker}")
    furniture = Furniture(pen, notes, footer)
    margin = furniture.area.trimmed(left=WIDTH * MM + GUTTER)
    sizes = text_sizes(pen, LARGEST_TEXT)
    smallest = Column(pen, margin.width, sizes[-1], notes.accent)
    for blocks in (notes.blocks, *notes.shorter):
        if stack_height(lay_out(blocks, smallest)) <= margin.height:
            break
    for index, part in enumerate(paginate(fit(blocks, smallest, margin.height, sizes), margin.height)):
        with furniture.page():
            if index == 0:
                draw_map(pen, route_map, furniture.area.x, margin.top - HEIGHT * MM, sites=sites)
            paint_stack(part, margin, loosen=3)
    return pen.finish()


class WindowPen(Pen):
    """Leaves out the letters beyond its `view`, which a clip would hide but leave in the file."""

    view: Frame | None = None

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        face: Face = "regular",
        colour: Paint = "ink",
        align: Align = "left",
    ) -> None:
        if self.view is None:
            return super().text(x, y, text, size, face, colour, align)
        left, right = self.view.x, self.view.right
        x -= self.width(text, size, face) * SHIFT[align]
        edges = list(accumulate((self.width(letter, size, face) for letter in text), initial=x))
        corner = self.canvas.absolutePosition
        if corner(x, y + size * 0.7)[1] < self.view.y or corner(x, y)[1] > self.view.top:
            return None
        seen = [at for at in range(len(text)) if corner(edges[at + 1], y)[0] > left and corner(edges[at], y)[0] < right]
        return super().text(edges[seen[0]], y, text[seen[0] : seen[-1] + 1], size, face, colour) if seen else None


def _target(pen: Pen, x: float, y: float) -> None:
    pen.rect(x - 5, y - 5, 10, 10, "paper" if pen.illustrated else None, "ink", 0.5, 5)
    pen.line(x - 8, y, x + 8, y, "ink")
    pen.line(x, y - 8, x, y + 8, "ink")


def _clear_spots(route_map: RouteMap) -> Iterator[Point]:
    """Two on each half of each seam, away from names and places."""
    boxes = [(*place.at, *place.at) for place in route_map.places]
    boxes += [place.label.box for place in route_map.places if place.label]

    def clear(spot: Point) -> bool:
        x, y = spot
        return not any(a - CLEARANCE < x < c + CLEARANCE and b - CLEARANCE < y < d + CLEARANCE for a, b, c, d in boxes)

    for start, step in ((0.04, 0.02), (0.42, -0.02), (0.58, 0.02), (0.96, -0.02)):
        shares = [start + step * tries for tries in range(9)]
        yield from islice(filter(clear, ((WIDTH / 2, HEIGHT * share) for share in shares)), 1)
        yield from islice(filter(clear, ((WIDTH * share, HEIGHT / 2) for share in shares)), 1)


def poster_pdf(route_map: RouteMap, title: str, footer: Footer, setup: PrintSetup) -> bytes:
    pen = WindowPen(setup, f"{title}: poster")
    paper_width, paper_height = setup.page_size(landscape=True)
    scale = (2 * (paper_height - 2 * MARGIN) - OVERLAP) / (HEIGHT * MM)
    whole = Frame(0, 0, WIDTH * MM * scale, HEIGHT * MM * scale)
    width = (whole.width + OVERLAP) / 2
    view = Frame((paper_width - width) / 2, MARGIN, width, (whole.height + OVERLAP) / 2)
    for number, (upper, eastern) in enumerate(product((True, False), (False, True)), 1):
        with pen.page(landscape=True):
            x, y = view.x - eastern * (view.width - OVERLAP), view.y - upper * (view.height - OVERLAP)
            with pen.clipped(*view.inset(-1)):
                pen.view = view
                draw_map(pen, route_map, x, y, sites=False, scale=scale)
                pen.view = None
                for across, up in _clear_spots(route_map):
                    _target(pen, x + across * MM * scale, y + up * MM * scale)
            for start, end in ((view.y - 9, view.y - 2), (view.top + 2, view.top + 9)):
                pen.line(x + whole.middle, start, x + whole.middle, end, "ink")
            for start, end in ((view.x - 14, view.x - 2), (view.right + 2, view.right + 14)):
                pen.line(start, y + whole.level, end, y + whole.level, "ink")
            corner = f"{'top' if upper else 'bottom'} {'right' if eastern else 'left'}"
            edge, angle = (view.right, -90) if eastern else (view.x, 90)
            with pen.moved(edge, paper_height / 2, angle):
                pen.text(0, 34, f"Sheet {number} of 4, {corner} · {footer.left}", CAPTION, "bold", "muted", "centre")
                pen.text(0, 23, HOW_TO_JOIN, CAPTION, "regular", "muted", "centre")
    return pen.finish()
