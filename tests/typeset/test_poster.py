import numpy
import pytest

from kitgen.rules.route_map import WIDTH
from tests.paper import MM, darkness, kit, pages, printed, text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_four_sheets_overlap_and_name_every_place(paper):
    poster = printed(kit(), "map", poster=True, paper=paper)["map-poster.pdf"]
    sheets, seen = pages(poster), darkness(poster, dpi=254)
    assert len(sheets) == 4
    frames = [max(sheet.rects, key=lambda rect: (rect["stroke"], rect["width"])) for sheet in sheets]
    assert frames[0]["width"] > 2 * WIDTH * MM
    words = [word for place in kit().map.places for word in place.name.split()]
    assert sum(word in text(poster) for word in words) >= len(words) - 3  # A seam may split a name.
    west, east = (round((frames[at]["x0"] + frames[at]["x1"]) / 2 / MM * 10) for at in (0, 1))
    shared = seen[0][200:1800, west - 55 : west + 55], seen[1][200:1800, east - 55 : east + 55]
    assert numpy.corrcoef(shared[0].ravel(), shared[1].ravel())[0, 1] > 0.9
