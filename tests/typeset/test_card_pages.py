import numpy
import pytest

from kitgen import load_theme
from kitgen.looks import look_files
from kitgen.pieces.blocks import Text
from kitgen.pieces.faces import Back, Card, Deck
from kitgen.typeset.cards.pages import cards_pdf
from tests.paper import MM, darkness, letters, pages, print_faults, setup, text, texts

PAPERS = pytest.mark.parametrize("paper", ["a4", "letter"])
WIDTH, HEIGHT = 63.5 * MM, 88.9 * MM


def card(number, words="Plain."):
    back = Back(f"B{number}", "Obstacle", "alert", "obstacle", str(number))
    return Card(f"F{number}", "Minor", "obstacle", "alert", (Text(words),), back, ("foot",))


def sheets(cards, **choices):
    cards = tuple(map(card, range(cards))) if isinstance(cards, int) else cards
    return cards_pdf([Deck("Deck", cards)], "Deck", "seed s", setup(**choices))


def slots(page, prefix, turn=lambda x, y, page: (x, y)):
    """The column and row of each numbered title, seen through the front of the sheet."""
    left, top, found = (page.width - 3 * WIDTH) / 2, (page.height - 3 * HEIGHT) / 2, {}
    for word in page.extract_words():
        if (name := word["text"][:: 1 if word["text"][0] == prefix else -1]).lstrip(
            prefix
        ).isdigit() and prefix in name:
            x, y = turn((word["x0"] + word["x1"]) / 2, (word["top"] + word["bottom"]) / 2, page)
            digits = name[1:]
            found[digits] = (x - left) // WIDTH, (y - top) // HEIGHT
    return found


def runs(inked):
    """The middle of each run of True."""
    edges = numpy.flatnonzero(numpy.diff(numpy.r_[0, inked, 0]))
    return (edges[::2] + edges[1::2]) / 2


@PAPERS
def test_a_rendered_card_is_poker_size(paper):
    (page,) = darkness(sheets(9, paper=paper), dpi=254)
    across, down = runs(page[40] > 0.3), runs(page[:, 40] > 0.3)
    assert numpy.diff(across) / 10 == pytest.approx([63.5] * 3, abs=0.11)
    assert numpy.diff(down) / 10 == pytest.approx([88.9] * 3, abs=0.11)
    assert all(page[int(y) - 1 : int(y) + 2, int(x) + 10].max() > 0.3 for x in across[:-1] for y in down)
    assert not page[:29].any()
    assert not page[:, :29].any()


@PAPERS
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("count", [1, 8, 9, 10, 13])
def test_each_back_lands_behind_its_own_front(paper, flip, count):
    pdf = sheets(count, paper=paper, backs="duplex", flip=flip)
    turn = (lambda x, y, page: (page.width - x, y)) if flip == "long" else (lambda x, y, page: (x, page.height - y))
    read, seen = pages(pdf), darkness(pdf)
    assert len(read) == 2 * -(-count // 9)
    for side in range(0, len(read), 2):
        fronts = slots(read[side], "F")
        assert len(fronts) == min(9, count - side // 2 * 9)
        assert slots(read[side + 1], "B", turn) == fronts
        through, allowed = numpy.flip(seen[side + 1], int(flip == "long")), numpy.zeros_like(seen[side], bool)
        for column, row in fronts.values():
            x = (read[side].width - 3 * WIDTH) / 2 + column * WIDTH
            y = (read[side].height - 3 * HEIGHT) / 2 + row * HEIGHT
            inside = numpy.s_[
                int(y + 8 * MM) : int(y + HEIGHT - 8 * MM) + 2, int(x + 8 * MM) : int(x + WIDTH - 8 * MM) + 2
            ]
            allowed[inside] = True
            assert through[inside].any()
        assert not through[~allowed].any()


def test_an_offset_moves_every_back_and_no_front():
    plain, moved = (pages(sheets(10, backs="duplex", offset=offset)) for offset in ((0, 0), (2, -1.5)))
    for number, (before, after) in enumerate(zip(plain, moved, strict=True)):
        shifts = {
            (round((new["x0"] - old["x0"]) / MM, 1), round((new["y0"] - old["y0"]) / MM, 1))
            for old, new in zip(before.chars, after.chars, strict=True)
        }
        assert shifts == {(2, -1.5) if number % 2 else (0, 0)}


@PAPERS
def test_a_folded_card_has_its_back_beside_it(paper):
    pdf = sheets(5, paper=paper, backs="fold")
    words = {word["text"]: word for page in pages(pdf) for word in page.extract_words()}
    for number in range(5):
        front, back = words[f"F{number}"], words[f"B{number}"]
        assert (back["x0"] + back["x1"]) / 2 - front["x0"] == pytest.approx(1.5 * WIDTH - 3.4 * MM, abs=0.5)
        assert 0 < back["top"] - front["top"] < HEIGHT - 2 * 8 * MM
    assert print_faults(pdf) == []


@pytest.mark.parametrize(("words", "size", "faces"), [(60, 8, 1), (175, 7.5, 1), (200, 7, 1), (260, 7, 2)])
def test_long_text_shrinks_to_7_pt_and_then_continues(words, size, faces):
    story = [f"w{number:03}" for number in range(words)]
    pdf = sheets((card(1, " ".join(story)),))
    assert [word for word in text(pdf).split() if word[0] == "w"] == story
    assert {char["size"] for char in letters(pages(pdf)[0]) if char["text"] == "w"} == {size}
    assert (text(pdf).count("F1"), text(pdf).count("continued")) == (faces, faces - 1)
    assert print_faults(pdf) == []


def test_text_stays_3_mm_inside_the_cut_however_long_a_word_is():
    long = Card("W" * 60, "K" * 70, "obstacle", "alert", (Text("M" * 300),), card(1).back, ("f" * 90, "g" * 90), "5400")
    (page,) = pages(sheets((long,)))
    left, top = (page.width - 3 * WIDTH) / 2, (page.height - 3 * HEIGHT) / 2
    for char in letters(page):
        assert 3 * MM <= (char["x0"] - left) % WIDTH <= (char["x1"] - left) % WIDTH <= WIDTH - 3 * MM
        assert 3 * MM <= (char["top"] - top) % HEIGHT <= (char["bottom"] - top) % HEIGHT <= HEIGHT - 3 * MM


def test_blanks_fill_the_last_page():
    pdf = cards_pdf([Deck("Deck", tuple(map(card, range(10))), card(99))], "Deck", "", setup())
    assert [page.count("F99") for page in texts(pdf)] == [0, 8]


TAROT_WIDTH, TAROT_HEIGHT = 70 * MM, 120 * MM


@PAPERS
@pytest.mark.parametrize(("backs", "columns"), [("none", [70, 70]), ("fold", [140])])
def test_the_cut_marks_of_tarot_cards_are_70_by_120_mm_apart(paper, backs, columns):
    pdf = sheets(4, paper=paper, backs=backs, card_size="tarot")
    page = darkness(pdf, dpi=254)[0]
    assert numpy.diff(runs(page[40] > 0.3)) / 10 == pytest.approx(columns, abs=0.11)
    assert numpy.diff(runs(page[:, 40] > 0.3)) / 10 == pytest.approx([120, 120], abs=0.11)
    assert print_faults(pdf) == []


def middles(page, prefix):
    """The middle of each numbered title, from the middle of the page."""
    return {
        word["text"].strip(prefix): (
            (word["x0"] + word["x1"] - page.width) / 2,
            (word["top"] + word["bottom"] - page.height) / 2,
        )
        for word in page.extract_words()
        if prefix in word["text"] and word["text"].strip(prefix).isdigit()
    }


@PAPERS
@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_tarot_back_is_centred_behind_its_own_front(paper, flip):
    read = pages(sheets(7, paper=paper, backs="duplex", flip=flip, card_size="tarot"))
    assert len(read) == 4
    for front, back in (read[:2], read[2:]):
        fronts, backs = middles(front, "F"), middles(back, "B")
        assert fronts.keys() == backs.keys() != set()
        for number, (x, y) in backs.items():
            x, y = (-x, y) if flip == "long" else (x, -y)
            assert x == pytest.approx(numpy.sign(fronts[number][0]) * TAROT_WIDTH / 2, abs=0.5)
            assert y // TAROT_HEIGHT == fronts[number][1] // TAROT_HEIGHT


@PAPERS
def test_a_folded_tarot_card_has_its_back_beside_it(paper):
    read = pages(sheets(3, paper=paper, backs="fold", card_size="tarot"))
    assert [list(middles(page, "F")) for page in read] == [["0", "1"], ["2"]]
    for page in read:
        for number, (x, y) in middles(page, "B").items():
            assert x == pytest.approx(TAROT_WIDTH / 2, abs=0.5)
            assert y // TAROT_HEIGHT == middles(page, "F")[number][1] // TAROT_HEIGHT


@pytest.mark.parametrize("look", look_files())
@pytest.mark.parametrize("words", [40, 130])
def test_a_tarot_card_has_larger_type(look, words):
    def size(card_size):
        pdf = sheets((card(1, "zzzz " * words),), theme=load_theme(look), card_size=card_size)
        assert print_faults(pdf) == []
        return min(char["size"] for char in letters(pages(pdf)[0]) if char["text"] == "z")

    assert size("tarot") >= size("poker") * 1.15
