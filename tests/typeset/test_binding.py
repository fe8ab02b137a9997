from io import BytesIO

import pytest
from reportlab.pdfgen.canvas import Canvas

from kitgen.typeset.documents.binding import impose
from tests.paper import pages, setup


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("count", range(5, 17))
def test_a_folded_booklet_reads_in_order(count, paper):
    width, height = setup(paper=paper).page_size(landscape=True)
    output = BytesIO()
    canvas = Canvas(output, (width / 2, height))
    for number in range(1, count + 1):
        canvas.drawString(100, 100, str(number))
        canvas.showPage()
    canvas.save()
    sides = pages(impose(output.getvalue(), setup(paper=paper)))
    left, right = (
        [side.crop((x, 0, x + width / 2 - 1, height - 1)).extract_text() for side in sides] for x in (0, width / 2)
    )
    # Nested sheets: in from the cover on the fronts' right and the backs' left, then out again on the other halves.
    inward = [(left if index % 2 else right)[index] for index in range(len(sides))]
    outward = [(right if index % 2 else left)[index] for index in reversed(range(len(sides)))]
    assert inward + outward == [str(number) for number in range(1, count + 1)] + [""] * (-count % 4)
    assert {char["size"] for side in sides for char in side.chars} == {12}
