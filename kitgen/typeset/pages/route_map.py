"""A map on paper: one page with its notes, or four sheets that are large enough for miniatures."""

from collections.abc import Iterator
from itertools import accumulate, islice, product

from msgspec.structs import replace

from kitgen.pieces.faces import Footer, Sheet
from kitgen.rules.route_map import HEIGHT, WIDTH, Point, RouteMap
from kitgen.typeset.blocks.layout import fit, lay_out
from kitgen.typeset.canvas.fonts import Face
from kitgen.typeset.canvas.pen import SHIFT, Align, Paint, Pen
from kitgen.typeset.canvas.strips import Column, paginate, paint_stack, stack_height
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
Window = tuple[float, float, float, float]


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


class WindowPen(Pen):
    """Leaves out the letters beyond its window, which a clip would hide but leave in the file."""

    window: Window | None = None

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
        if self.window is None:
            return super().text(x, y, text, size, face, colour, align)
        left, low, right, top = self.window
        x -= self.width(text, size, face) * SHIFT[align]
        edges = list(accumulate((self.width(letter, size, face) for letter in text), initial=x))
        corner = self.canvas.absolutePosition
        if corner(x, y + size * 0.7)[1] < low or corner(x, y)[1] > top:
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
    whole_width = WIDTH * MM * scale
    whole_height = HEIGHT * MM * scale
    width = (whole_width + OVERLAP) / 2
    height = (whole_height + OVERLAP) / 2
    left = (paper_width - width) / 2
    low = MARGIN
    for number, (upper, eastern) in enumerate(product((True, False), (False, True)), 1):
        with pen.page(landscape=True):
            x, y = left - eastern * (width - OVERLAP), low - upper * (height - OVERLAP)
            pen.write(f"q {left - 1:.2f} {low - 1:.2f} {width + 2:.2f} {height + 2:.2f} re W n")
            pen.window = (left, low, left + width, low + height)
            draw_map(pen, route_map, x, y, sites=False, scale=scale)
            pen.window = None
            seam_x = x + whole_width / 2
            seam_y = y + whole_height / 2
            for across, up in _clear_spots(route_map):
                _target(pen, x + across * MM * scale, y + up * MM * scale)
            pen.write("Q")
            for start, end in ((low - 9, low - 2), (low + height + 2, low + height + 9)):
                pen.line(seam_x, start, seam_x, end, "ink")
            for start, end in ((left - 14, left - 2), (left + width + 2, left + width + 14)):
                pen.line(start, seam_y, end, seam_y, "ink")
            corner = f"{'top' if upper else 'bottom'} {'right' if eastern else 'left'}"
            edge, angle = (left + width, -90) if eastern else (left, 90)
            with pen.moved(edge, paper_height / 2, angle):
                pen.text(0, 34, f"Sheet {number} of 4, {corner} · {footer.left}", CAPTION, "bold", "muted", "centre")
                pen.text(0, 23, HOW_TO_JOIN, CAPTION, "regular", "muted", "centre")
    return pen.finish()
