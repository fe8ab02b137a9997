"""The blocks that are played on, in each look, and as words."""

import numpy
import pytest
from msgspec.structs import replace

from kitgen import load_theme
from kitgen.chase.figures import way_row
from kitgen.export.html import card_html
from kitgen.pieces.blocks import Box, Boxes, Columns, Space, Text, Track
from kitgen.pieces.faces import Back, Card, Footer, Sheet
from kitgen.pieces.page_blocks import FigureTable
from kitgen.pieces.play_blocks import Dial, DialStep, JobBox, Sign, Signs, TwistStrip
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import plain, sentence
from kitgen.typeset.canvas.lines import Type
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Paragraph
from kitgen.typeset.pages.sheet import sheets_pdf
from tests.paper import darkness, pages, print_faults, setup, text

LOOKS = pytest.mark.parametrize("look", ["sla", "exalted", "plain"])
WHOLE = tuple(Box(str(left), int(left <= 5)) for left in range(12, 0, -1))
STRUCK = tuple(replace(box, struck=int(box.label) > 9) for box in WHOLE)
STEPS = tuple(DialStep(str(figure), (f"s{figure}",), f"o{figure}" * (figure != 75)) for figure in range(25, 106, 10))
DIAL = Dial(STEPS, 5, "Roll", ("hub",))
BLOCKS = (
    FigureTable("", ("",), (way_row("Bold", "Jump <it>", "Pass: gain.", "−20%", "Drive", lit=True),)),
    TwistStrip("alert", "Toll", "It scrapes", "Take a hit."),
    JobBox("Gamble", "Trust me", "Once only.", "Further.", "Nearer."),
    Boxes(STRUCK, key=((Box(shade=1), "WORN coin back one"),)),
    Signs((Sign("+1", "Control", "diamond"),)),
    DIAL,
)


def sheet(look, *blocks):
    return sheets_pdf([Sheet("Mat", "Kicker", blocks)], "Mat", Footer("", ""), setup(theme=load_theme(look)))


def test_every_block_gives_its_words():
    assert [plain(line) for block in BLOCKS[:-1] for line in lines_of(block)] == [
        "Bold: Jump <it> Pass: gain. −20% (Drive)",
        "Toll. It scrapes. Take a hit.",
        "Gamble. “Trust me” Once only.",
        "Pass: Further.",
        "Fail: Nearer.",
        "9 to 1 left.",
        "WORN coin back one",
        "Control +1",
    ]


def test_an_export_has_those_words_as_text():
    html = card_html(Card("Title", "Kicker", "rules", "alert", BLOCKS, Back("", "", "alert", "rules")))
    for expected in ("Jump &lt;it&gt;", "<em>It scrapes.</em>", "Nearer.", "coin back one", "o105: 105"):
        assert expected in html


@LOOKS
def test_every_block_prints_its_words_in_every_look(look):
    pdf = sheet(look, Columns((BLOCKS, (Text("Beside"),))))
    words = text(pdf).casefold()
    for expected in (
        "jump <it>",
        "−20",
        "drive",
        "it scrapes",
        "trust me",
        "nearer",
        "coin back one",
        "control",
        "hub",
    ):
        assert expected in words
    assert print_faults(pdf) == []


@LOOKS
def test_a_dial_runs_left_to_right_with_start_over_its_step(look):
    (page,) = pages(sheet(look, DIAL))
    at = {word["text"]: (word["x0"] + word["x1"]) / 2 for word in page.extract_words()}
    across = [at[step.figure] for step in DIAL.steps]
    assert across == sorted(across)
    assert at["o65"] < at["START"] < at["o85"]
    assert "o75" not in at


@LOOKS
def test_only_the_lost_hull_is_struck_out(look):
    whole = sheet(look, Boxes(WHOLE, size=8))
    (struck,) = darkness(sheet(look, Boxes(STRUCK, size=8)))
    changed = numpy.flatnonzero((struck - darkness(whole)[0]).max(axis=0) > 0.2)
    at = {word["text"]: word for word in pages(whole)[0].extract_words()}
    assert changed.min() < at["12"]["x0"]
    assert at["10"]["x1"] < changed.max() < at["9"]["x0"]


def test_balancing_a_note_breaks_no_word():
    pen = Pen(setup(), "")
    lines = Paragraph.balanced(pen, "Anything goes", 40, Type(8)).lines
    assert [line.parts[0][0].text for line in lines] == ["Anything", "goes"]


def test_a_name_too_wide_for_its_line_breaks_at_its_hyphen():
    lines = Paragraph.of(Pen(setup(), ""), "Montgomery-Featherstonehaugh", 75, Type(8)).lines
    assert [line.parts[0][0].text for line in lines] == ["Montgomery-", "Featherstonehaugh"]


@pytest.mark.parametrize(("typed", "closed"), [("On his “three”", "On his “three”."), ("“Go!”", "“Go!”"), ("", "")])
def test_a_way_ends_in_one_stop(typed, closed):
    assert sentence(typed) == closed


def test_only_the_marks_tell_a_start_and_a_catch_from_other_spaces_in_low_ink():
    def ink(mark):
        track = Track((Space("1", mark=mark),))
        return darkness(sheets_pdf([Sheet("", "", (track,))], "", Footer("", ""), setup(ink="low")))[0].sum()

    assert ink("start") > ink("shaded") > ink("")
