"""Content that loads without complaint must also print as it was meant."""

from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image
from pypdfium2 import PdfDocument

CARD = "build vehicles --seed 1 --pursuer Eel --quarry van --out kit --content "


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.csv", 'Name,Handling,Hull,Notes\r\nEel,45%,22,"Front: ram bar\r\n\r\nrear: smoke pot"'),
        ("mine.md", "Name|Handling|Hull|Notes\n-|-|-|-\nEel|45%|22|Front: ram bar<br>rear: smoke pot"),
    ],
)
def test_two_lines_print_as_two(write, kitgen, name, text):
    write(text.encode(), name)
    assert kitgen(CARD + name)[0] == 0
    with closing(PdfDocument("kit/vehicles.pdf")) as pdf:
        lines = [line for page in pdf for line in page.get_textpage().get_text_range().splitlines()]
    assert {"Front: ram bar", "rear: smoke pot"} <= set(lines)


def test_a_line_that_was_only_wrapped_runs_on(load):
    first = "A tram has stalled across the junction, and its passengers"
    text = f"obstacles:\n  - name: Tram\n    text: |\n      {first}\n      are getting off.\n"
    assert load(text).obstacles[-1].text == f"{first} are getting off."


@pytest.mark.parametrize("size", [(60, 40), (3000, 2000)])
@pytest.mark.parametrize(("mode", "grey"), [("I;16", 0x4000), ("L", 0x40), ("LA", (0x40, 255)), ("RGB", "#404040")])
def test_a_dark_grey_picture_prints_dark_grey(write, kitgen, mode, grey, size):
    saved = BytesIO()
    Image.new(mode, size, grey).save(saved, "PNG")
    write(saved.getvalue(), "eel.png")
    write("Name,Handling,Hull,Picture\nEel,45,22,eel.png", "mine.csv")
    assert kitgen(CARD + "mine.csv")[0] == 0
    with closing(PdfDocument("kit/vehicles.pdf")) as pdf:
        assert sum(page.render().to_pil().convert("L").histogram()[0x40] for page in pdf) > 2000


@pytest.mark.parametrize("name", ["מונית לילה", "Cab تاكسي"])
def test_text_that_would_print_backwards_is_refused_whatever_the_fonts(problems, name):
    [problem] = problems(f"Name,Handling,Hull\n{name},50,20", "mine.csv", printable=lambda character: True)
    assert problem.startswith("mine.csv:2: row 2, column A (Name): ")
    assert "reads from right to left, and kitgen would print it backwards" in problem
