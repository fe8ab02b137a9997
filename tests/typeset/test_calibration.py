import numpy
import pytest

from kitgen.typeset.pages.calibration import calibration_pdf
from tests.paper import MM, pages, print_faults, setup


def crossing(page, weight):
    """Where the two lines of this weight cross."""
    lines = [line for line in page.lines if line["linewidth"] == weight]
    (upright,), (level,) = ([line for line in lines if not line[flat]] for flat in ("width", "height"))
    return numpy.array([upright["x0"], level["y0"]])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("offset", [(0, 0), (2, -1)])
def test_the_grid_is_behind_the_cross_but_for_the_offset(paper, offset):
    pdf = calibration_pdf(setup(paper=paper, offset=offset))
    front, back = pages(pdf)
    assert crossing(front, 1) == pytest.approx([front.width / 2, front.height / 2], abs=0.01)
    assert (crossing(back, 0.7) - crossing(front, 1)) / MM == pytest.approx(offset, abs=0.01)
    assert {150, 152.4} <= {round(line["width"] / MM, 1) for line in front.lines}
    assert print_faults(pdf) == []
