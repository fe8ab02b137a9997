import re
from functools import cache
from io import BytesIO

import pypdfium2
import pytest
from pypdf import PdfReader

from kitgen import Request, load_library, load_theme
from kitgen.compose.full.documents import booklet as booklet_document
from kitgen.jobs.documents import set_documents
from kitgen.jobs.request import make_rulebook
from kitgen.typeset.documents.markup import to_html
from tests.paper import print_faults, setup, texts

SYSTEMS = ("sla", "exalted")
NAMES = ("booklet", "booklet-folded", "reference")
library = cache(load_library)


def rulebook(system, **request):
    return make_rulebook(library(), Request(system=system, level="full", **request))


@cache
def documents(system, paper="a4", ink="full"):
    return set_documents(rulebook(system), setup(paper=paper, ink=ink), NAMES).pdfs


def example(book):
    return booklet_document(book).context["example"]


def house_ruled(tmp_path, system, rules):
    (tmp_path / "rules.yaml").write_text(f"system: {system}\nrules: {rules}\n")
    return make_rulebook(load_library([tmp_path]), Request(system=system, level="full"))


def ink_on(pdf, page):
    greys = pypdfium2.PdfDocument(pdf)[page].render(scale=2.5).to_pil().convert("L").tobytes()
    return 1 - sum(greys) / len(greys) / 255


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_contents_are_true_and_both_documents_are_tagged(system):
    booklet = documents(system)["booklet"]
    reader = PdfReader(BytesIO(booklet))
    contents = texts(booklet)[1]
    assert len(reader.outline[1]) >= 10
    for mark in reader.outline[1]:
        number = reader.get_destination_page_number(mark) + 1
        assert re.search(rf"(?i){mark.title} ?\.+ ?{number}\b", contents)
    assert "unofficial fan work" in contents
    for name in ("booklet", "reference"):
        assert PdfReader(BytesIO(documents(system)[name])).root_object["/StructTreeRoot"]["/K"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_folded_booklet_has_both_covers_outside_and_no_blank_page(system):
    pages = texts(documents(system)["booklet"])
    sides = texts(documents(system)["booklet-folded"])
    assert len(sides) == 2 * -(-len(pages) // 4) <= 10
    assert set(sides[0].split()) == set(f"{pages[0]} {pages[-1]}".split())
    assert "THE CHASE AT A GLANCE" in pages[-1]
    assert " ".join(sides).count("CHASE LOG") == -len(pages) % 4


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("paper", "ink"), [("a4", "full"), ("letter", "low")])
def test_nothing_overlaps_and_the_reference_is_two_sides(system, paper, ink):
    pdfs = documents(system, paper, ink)
    assert print_faults(pdfs["booklet-folded"]) == []
    assert print_faults(pdfs["reference"]) == []
    assert len(texts(pdfs["reference"])) == 2


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_cover_is_a_picture_which_low_ink_draws_as_lines(system):
    assert ink_on(documents(system)["booklet"], 0) > 0.3
    assert 0.02 < ink_on(documents(system, "letter", "low")["booklet"], 0) < 0.12


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_diagrams_are_on_the_page(system):
    read = " ".join(texts(documents(system)["booklet"]))
    for label in ("FOR THE GM ONLY", "READ THIS ALOUD", "THE TWIST", "NAVIGATOR"):
        assert label in read


def test_the_odds_table_has_the_exact_figures():
    assert "#2 SLA Interceptor (Grav Car), 70% 75 50 86" in " ".join(texts(documents("sla")["booklet"]))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("paper", "ink"), [("a4", "full"), ("letter", "low")])
def test_the_booklet_folds_from_four_sheets_and_keeps_its_twists_together(system, paper, ink):
    pages = texts(documents(system, paper, ink)["booklet"])
    assert len(pages) <= 16
    assert any(all(name in page for name in rulebook(system).rules.twists) for page in pages)


def test_the_sla_reference_gives_the_tiers_of_any_target():
    _, back = texts(documents("sla")["reference"])
    for scale in (
        "CRITICAL 01–03 SPECIAL 04–12 SUCCESS 13–60 FAILURE 61–97 FUMBLE 98–100",
        "Target 53–57 58–62 63–67 68–72 73–77 78–82 83–87 88–92 93–97 98–100",
        "Special up to 11 12 13 14 15 16 17 18 19 20",
        "Critical up to 01 02 03 04 05",
        "Fumble from 96 97 98 99 100",
    ):
        assert scale in back


def test_the_plain_look_has_no_pictures():
    page = to_html(booklet_document(rulebook("sla")), setup(theme=load_theme("plain")), half=True)
    assert not page.insets
    assert "<figure" not in page.html


def test_the_sla_example_shows_a_job_a_twist_and_flooring_it():
    told = example(rulebook("sla"))
    assert [each.strip.stops[each.strip.after] for each in told["rounds"]] == ["Engaged", "Close", "Engaged", "Caught"]
    working = " ".join(line for each in told["rounds"] for line in each.working)
    for shown in ("Handling 70% −10 rain = 60%. Rolls 41: Success.", "+20 Floor it", "+10 Brace", "+20 Toll"):
        assert shown in working


def test_the_exalted_example_shows_a_job_a_twist_and_willpower():
    told = example(rulebook("exalted"))
    assert (len(told["rounds"]), told["ending"]) == (3, "caught")
    working = " ".join(line for each in told["rounds"] for line in each.working)
    for shown in ("Sergeant Oke, Call", "Run-up", "with Willpower"):
        assert shown in working


def test_a_house_rule_that_changes_a_round_changes_its_story(tmp_path):
    usual = example(rulebook("sla"))["rounds"][1]
    changed = example(house_ruled(tmp_path, "sla", "{floor_it_bonus: 5}"))["rounds"][1]
    assert "room to breathe" in usual.outcome
    assert "= 40%. Rolls 44: Failure." in changed.working[1]
    assert "brick for brick" in changed.outcome
    assert changed.strip.before == changed.strip.after


def test_a_foot_chase_has_no_passenger_in_its_story():
    told = example(rulebook("sla", on_foot=True))
    assert told["passenger"] is None
    assert not any("Sliver" in each.attempt for each in told["rounds"])
