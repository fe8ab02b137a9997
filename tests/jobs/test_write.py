"""Whole kits, read back from their PDFs."""

import json
import re
from functools import cache
from io import BytesIO

import pytest
from pypdf import PdfReader

import kitgen
from kitgen.rules.obstacle import DealtObstacle
from tests.paper import EXPANSIONS, darkness, kit, letters, library, pages, print_faults, printed, text, texts

KITS = {
    "sla": {},
    "exalted": {"system": "exalted"},
    "on foot": {"on_foot": True},
    "crowded": {
        "options": ("driver-skill", *EXPANSIONS),
        "pursuers": ("interceptor", "lifter", "bike", "bulwark"),
        "quarry": "buggy",
        "escorts": ("van", "van", "shunter"),
    },
}


@cache
def whole(name="sla", /, **choices):
    return printed(kit(**KITS[name]), **choices)


@pytest.mark.parametrize(
    ("name", "paper"), [("sla", "a4"), ("exalted", "a4"), ("on foot", "letter"), ("crowded", "letter")]
)
def test_a_kit_has_no_print_fault_and_keeps_to_its_pages(name, paper):
    files = whole(name) if paper == "a4" else whole(name, paper=paper)
    assert print_faults(files["kit.pdf"]) == []
    counts = [len(texts(files[f"{piece}.pdf"])) for piece in ("map-gm", "tracker", "reference")]
    assert counts == ([1, 2, 4] if name == "crowded" else [1, 1, 2])
    assert "continued" not in text(files["kit.pdf"])
    for file, pdf in files.items():
        if file.endswith(".pdf"):
            reader = PdfReader(BytesIO(pdf))
            assert reader.metadata.title
            assert (reader.root_object["/Lang"], reader.root_object["/ViewerPreferences"]["/PrintScaling"]) == (
                "en-GB",
                "/None",
            )
            sizes = {tuple(sorted(round(side) for side in page.mediabox[2:])) for page in reader.pages}
            whole_sheet, half_sheet = ((595, 842), (421, 595)) if paper == "a4" else ((612, 792), (396, 612))
            assert sizes == {half_sheet if file == "booklet.pdf" else whole_sheet}
            assert b"Helvetica" not in pdf
            assert (
                all(("ash-rat-41" in page) != file.startswith(("ref", "book")) for page in texts(pdf))
                or file == "kit.pdf"
            )


def test_only_the_gms_map_gives_the_obstacles_away():
    names = [card.name for card in kit().deck[: len(kit().map.sites)]]
    assert all(name in text(whole()["map-gm.pdf"]) for name in names)
    assert not any(name in text(whole()["map-players.pdf"]) for name in names)


def test_the_largest_hull_leaves_the_tracker_on_one_page():
    giants = tuple(each.model_copy(update={"hull": 300}) for each in kit().vehicles)
    assert len(texts(printed(kit().changed(vehicles=giants), "tracker", paper="letter")["tracker.pdf"])) == 1


def test_the_vans_card_has_its_sums_done():
    cards = text(whole()["vehicles.pdf"])
    assert "USED Roll 45, Special 09, Crit 03, Fumble 98+ 28 27" in cards
    assert "15 14 WORN Roll 35, Special 07, Crit 02, Fumble 97+ 13 12" in cards
    assert "8 7 DAMAGED Roll 25, Special 05, Crit 02, Fumble 97+ 6 5" in cards


def test_a_house_rule_reaches_every_piece_and_the_booklet_lists_it(tmp_path):
    (tmp_path / "house.yaml").write_text("system: sla\nrules:\n  neutral_bonus: 25\n  careful_bonus: 15")
    made = kitgen.generate_kit(kitgen.load_library([tmp_path / "house.yaml"]), kitgen.Request(seed="s", level="full"))
    files = printed(made, "tracker", "deck", "booklet")
    assert "+25%. Win: the band holds" in text(files["tracker.pdf"])
    assert re.search(r"[+−]1?5 ?%", text(files["deck.pdf"]))  # Without the rule, every figure is a round ten.
    assert "Neutral rolls at +25%" in text(files["booklet.pdf"])
    assert re.search(r"(?i)neutral.bonus 10 25", text(files["booklet.pdf"]))


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_low_ink_keeps_the_words_and_saves_half(system):
    full, low = whole(system)["kit.pdf"], printed(kit(system=system), ink="low")["kit.pdf"]
    assert sum(page.sum() for page in darkness(low, 150)) < sum(page.sum() for page in darkness(full, 150)) / 2
    assert sorted(text(full).replace(" ", "")) == sorted(text(low).replace(" ", ""))
    assert print_faults(low) == []


@pytest.mark.parametrize(("system", "options"), [("sla", EXPANSIONS), ("exalted", ())])
def test_every_built_in_obstacle_fits_one_card_at_body_size(system, options):
    cards = tuple(DealtObstacle(**dict(each), number=at) for at, each in enumerate(library().obstacles, 1))
    deck = printed(kit(system=system, options=options).changed(deck=cards, air_deck=()), "deck")["deck.pdf"]
    sizes = set(
        re.findall(
            rb"rg ([0-9.]+) 0 0 ", b"".join(page.get_contents().get_data() for page in PdfReader(BytesIO(deck)).pages)
        )
    )
    assert b"7.50" in sizes
    assert b"7.00" not in sizes
    assert len(texts(deck)) == -(-len(cards) // 9)


def test_a_kit_reprints_to_the_same_bytes_and_the_paper_leaves_it_alone(tmp_path):
    (tmp_path / "kit.json").write_bytes(whole()["kit.json"])
    assert printed(kitgen.load_kit(tmp_path / "kit.json")) == whole()
    assert printed(kit(), "deck", paper="letter")["kit.json"] == whole()["kit.json"]


def test_kit_json_has_the_promised_keys():
    saved = json.loads(whole()["kit.json"])
    assert [saved[key] for key in ("format", "system", "district", "seed")] == [3, "sla", "downtown", "ash-rat-41"]
    assert {place["role"] for place in saved["map"]["places"]} == {"start", "junction", "exit"}
    assert {"id", "name"} <= saved["map"]["places"][0].keys()
    assert {"from", "to", "road"} <= saved["map"]["stretches"][0].keys()
    sites = {stretch["obstacle"] for stretch in saved["map"]["stretches"]}
    assert sites == {None, *range(1, len(sites))}
    assert [card["number"] for card in saved["deck"]] == list(range(1, 19))
    assert {"chases", "caught", "median_rounds"} <= saved["playtest"].keys()


def test_the_decks_size_leaves_the_map_and_its_cards_alone():
    assert (kit(cards=30).map, kit(cards=30).deck[:18]) == (kit().map, kit().deck)
    assert len(kit(cards=1).deck) == len(kit().map.sites)


def test_body_text_is_7_5_pt_or_more_on_the_reference_sheet():
    small = "".join(
        char["text"] for page in pages(whole()["reference.pdf"]) for char in letters(page) if char["size"] < 7.45
    )
    assert small.count("Ourruling") == 2
    assert len(small) < 250


def test_every_pdf_claims_the_version_that_its_printing_preferences_need():
    assert {pdf[:8] for name, pdf in whole().items() if name.endswith(".pdf")} == {b"%PDF-1.7"}
