"""The quick kit as a GM gets it: its route, its three pages, and what asks for the full rules."""

import io
import json
import re
from pathlib import Path
from random import Random

import pytest

import kitgen as api
from kitgen.chase.contest import short_name
from kitgen.chase.round import Drove
from kitgen.generate.pins import RoutePins, SetPiece, itinerary, quick_sections
from kitgen.levels import chase_of, contest_of
from kitgen.playtest.simulate import play_many
from kitgen.rules.obstacle import Obstacle
from tests.paper import kit, letters, library, pages, print_faults, printed, text, texts

EXAMPLE = Path(__file__).parents[2] / "layouts" / "campaign" / "chase.yaml"
KINDS = {"sla": {}, "on foot": {"on_foot": True}, "exalted": {"system": "exalted"}}


def quick(kind="sla", **request):
    return kit(level="quick", **KINDS[kind], **request)


def from_file(tmp_path, written, content=None):
    (tmp_path / "chase.yaml").write_text(written, encoding="utf-8")
    return api.generate_kit(content or library(), api.load_chase(tmp_path / "chase.yaml", seed="pins"))


def saved(folder="kit"):
    return json.loads(Path(folder, "kit.json").read_bytes())


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("district", [each.name for each in library().districts])
def test_every_district_gives_a_card_a_fork_a_card_a_fork_and_a_finale(district, kind):
    made = quick(kind, district=district)
    assert sorted([stretch.obstacle for stretch in way] for way in made.map.ways) == [
        [1, first, 4, second, 7] for first in (2, 3) for second in (5, 6)
    ]
    assert [card.finale for card in made.deck] == [card.number == 7 for card in made.deck]
    roads = {site.obstacle: site.road for site in made.map.sites}
    assert roads[2] != roads[3]
    assert roads[5] != roads[6]
    assert made.playtest.met[1] == 1
    assert made.playtest.met[2] + made.playtest.met[3] == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("choices", [{}, {"paper": "letter"}, {"paper": "letter", "ink": "low"}], ids=str)
def test_kit_pdf_is_three_clean_numbered_pages(kind, choices):
    files = printed(quick(kind), "kit", **choices)
    sheets = texts(files["kit.pdf"])
    assert set(files) == {"kit.pdf", "kit.json"}
    assert [f"{number} of 3" in sheet for number, sheet in enumerate(sheets, 1)] == [True] * 3
    assert len(" ".join(sheets).split()) <= 1300
    assert print_faults(files["kit.pdf"]) == []
    assert all(words.split()[-1] in sheets[0] for words in quick(kind).aftermath.model_dump().values())


@pytest.mark.parametrize("kind", KINDS)
def test_the_boards_rules_are_nine_points_or_more_even_with_low_ink_on_letter(kind):
    (page,) = pages(printed(quick(kind), "board", paper="letter", ink="low")["board.pdf"], paths=False)
    top = page.search("Read the next")[0]["top"]
    assert min(char["size"] for char in letters(page) if top <= char["top"] < page.height - 40) >= 8.99


@pytest.mark.parametrize("kind", KINDS)
def test_the_figures_on_the_cards_are_the_ones_that_are_rolled(kind):
    made = quick(kind)
    cards = re.findall(r"(\d+) (?:Sp \d+|dice) (\d+) (?:Sp \d+|dice)", texts(printed(made, "kit")["kit.pdf"])[2])
    moves = ["bold", "careful"] if made.system == "sla" else [None]
    assert len(cards) == 7 * len(moves)
    for run in play_many(chase_of(made), made, 30, Random(1)):
        for played in run.rounds:
            for side, roll in enumerate(event for event in played.events if isinstance(event, Drove)):
                row = moves.index(played.orders[roll.attempt.actor.id].move) if len(moves) > 1 else 0
                assert roll.attempt.figure == int(cards[(played.leg.obstacle.number - 1) * len(moves) + row][side])


def test_the_playtests_opponent_keeps_to_the_job_sheets_sentence():
    made = quick()
    sentence = re.search(
        r"Go bold on (.*?), until box (\d+) is crossed off", text(printed(made, "briefing")["briefing.pdf"])
    )
    cards = {7, *map(int, re.findall(r"\d", sentence[1]))}
    labels = [box.label for box in contest_of(made).drivers[1].track]
    seen = set()
    for run in play_many(chase_of(made), made, 200, Random(1)):
        lost = 0
        for played in run.rounds:
            expected = played.leg.obstacle.number in cards and sentence[2] not in labels[:lost]
            assert (played.orders["quarry"].move == "bold") == expected
            seen.add(expected)
            lost = played.after.lost[1]
    assert seen == {True, False}


def test_the_example_chase_ends_on_its_set_piece_and_names_its_people():
    made = api.generate_kit(library(), api.load_chase(EXAMPLE))
    job_sheet, board, cards = texts(printed(made, "kit")["kit.pdf"])
    assert (made.map.finale.set_piece, made.map.place(made.map.finale.origin).name) == (
        "Collapsed Scaffold",
        "Eel Market",
    )
    assert "FINALE: COLLAPSED SCAFFOLD" in job_sheet
    assert "Help from Orrin, Tally and Sixpence" in board
    assert cards.count("VEX MARROW") == 7


def test_any_pins_are_met_in_order_by_the_shortest_route_with_two_forks():
    random = Random(4)
    for _ in range(150):
        vias = tuple(f"Via {number}" for number in range(random.randint(0, 6)))
        afters = [*random.sample(("start", *vias), random.randint(0, min(3, len(vias) + 1))), None, None]
        afters = random.sample(afters, random.randint(0, len(afters)))
        pieces = tuple(SetPiece(Obstacle(name=f"Card {at}", text="x"), after) for at, after in enumerate(afters))
        pins = RoutePins(via=vias, to="End", set_pieces=pieces)
        sections = quick_sections(pins, itinerary(pins, on_foot=False), random)
        leaves = dict(zip(["start", *(section.name for section in sections)], sections, strict=False))
        assert [section.name for section in sections if section.name] == [*vias, "End"]
        assert sum(section.forks for section in sections) == 2
        assert {section.obstacle for section in sections} - {None} == {piece.obstacle for piece in pieces}
        assert all(leaves[piece.after].obstacle == piece.obstacle for piece in pieces if piece.after)
        if pieces and (afters[-1] is None or afters[-1] in vias[-1:]):
            assert sections[-1].obstacle == pieces[-1].obstacle
        if len(vias) + len(pieces) <= 2:
            assert len(sections) == 5


def test_more_pins_make_a_longer_route_and_the_pages_are_still_numbered(tmp_path):
    cards = ", ".join(f"{{name: Trap {letter}, text: It is a trap.}}" for letter in "ABCDE")
    made = from_file(tmp_path, f"route: {{via: [A Bar, B Bar, C Bar, D Bar, E Bar, F Bar]}}\nset_pieces: [{cards}]")
    pdf = printed(made, "kit", paper="letter")["kit.pdf"]
    sheets = texts(pdf)
    assert (len(made.map.ways[0]) >= 7, made.map.finale.set_piece) == (True, "Trap E")
    assert all(f"{number} of {len(sheets)}" in sheet for number, sheet in enumerate(sheets, 1))
    assert print_faults(pdf) == []


def test_on_foot_the_players_other_runners_are_friends_who_help(tmp_path):
    made = from_file(tmp_path, "on_foot: yes\npursuers: [{name: Vex, agility: 70}, {name: Orrin}, {name: Tally}]")
    assert (made.level, made.pursuers, made.options) == ("quick", ("Vex",), ())
    assert [helper.actor.name for helper in contest_of(made).drivers[0].helpers] == ["Orrin", "Tally"]


def test_naming_the_vehicles_that_the_seed_picked_gives_the_same_kit():
    picked = quick(seed="pinned-later")
    named = quick(seed="pinned-later", pursuers=picked.pursuers, quarry=picked.quarry)
    assert named.model_dump() == picked.model_dump()


@pytest.mark.parametrize("backs", ["duplex", "fold"])
def test_with_backs_the_board_never_shares_a_sheet_with_the_job_sheet(backs):
    sheets = texts(printed(quick(), "kit", backs=backs)["kit.pdf"])
    board = next(at for at, sheet in enumerate(sheets) if "FOR THE PLAYERS" in sheet)
    assert (board, len(sheets)) == {"duplex": (2, 6), "fold": (1, 4)}[backs]
    assert quick().deck[1].sign.split()[-1] in " ".join(sheets[board + 1 :])


@pytest.mark.parametrize("kind", KINDS)
def test_the_other_pieces_say_nothing_of_the_full_rules_and_the_booklet_opens_with_the_quick_chase(kind):
    files = printed(quick(kind))
    for name in ("map-gm", "map-players", "tracker", "vehicles", "deck", "reference", "briefing"):
        assert not re.search(r"(?i)aggressive|manoeuvre|dashboard|floor it:|control test", text(files[f"{name}.pdf"]))
    assert len(texts(files["reference.pdf"])) == 1
    assert re.search(r"CONTENTS 1 ?The quick chase", texts(files["booklet.pdf"])[1], re.IGNORECASE)
    for piece in ("board", "reference", "booklet"):
        assert "Roll for it in place of Help" in text(files[f"{piece}.pdf"])


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("deck --with surge", "the option surge"),
        ("deck --level quick --pursuer van --pursuer compact", "more than one on a side"),
        ("dashboards", "dashboards"),
        ("manoeuvres --system exalted", "manoeuvres"),
        ("deck --system exalted --start 15", "a start at 15"),
    ],
)
def test_asking_for_what_only_the_full_rules_have_gives_them_and_says_so(kitgen, words, why):
    status, _, errors = kitgen(f"build {words} --out kit")
    assert (status, saved()["level"]) == (0, "full")
    assert errors == f"This kit uses the full rules, since only they have {why}.\n"


def test_a_flag_overrides_the_chase_files_level_and_that_the_settings(kitgen):
    Path("kitgen.yaml").write_text("level: Full\noptions: [surge]")
    Path("chase.yaml").write_text("level: quick")
    for words, level in (("", "full"), ("--chase chase.yaml", "quick"), ("--chase chase.yaml --level full", "full")):
        assert kitgen(f"build vehicles {words} --out kit")[0] == 0
        assert saved()["level"] == level


def test_a_house_rule_changes_the_pages_or_is_named(kitgen):
    Path("rules.yaml").write_text("system: sla\nrules: {neutral_bonus: 25, quick: {moves: {bold: {bonus: 30}}}}")
    _, _, errors = kitgen("build kit --content rules.yaml --out kit")
    bold, careful = re.findall(r"(\d+) Sp \d+ \d+ Sp", texts("kit/kit.pdf")[2])[:2]
    assert int(bold) - int(careful) == 30
    assert ("'Neutral bonus'" in errors, "bold" in errors) == (True, False)
    _, _, errors = kitgen("build deck --level full --content rules.yaml --out full")
    assert ("'Neutral bonus'" in errors, "'Quick, moves, bold, bonus'" in errors) == (False, True)


def test_quick_rules_that_cannot_be_played_get_their_line(kitgen):
    Path("rules.yaml").write_text("system: exalted\nrules:\n  quick:\n    moves: {Pace: {beats: Forse}}")
    status, _, errors = kitgen("check rules.yaml")
    assert (status, "rules.yaml:4" in errors, "did you mean 'Force'" in errors) == (1, True, True)


@pytest.mark.usefixtures("full_playtest")
@pytest.mark.parametrize(("kind", "target"), [("sla", 75), ("on foot", 30), ("exalted", 30)])
def test_a_target_is_met(kind, target):
    assert quick(kind, target=target).playtest.caught == pytest.approx(target / 100, abs=0.05)


def test_avoid_leaves_out_last_weeks_cards_and_its_finale(kitgen):
    kitgen("build kit --seed same --out first")
    assert kitgen("build kit --seed same --avoid first/kit.json --out kit")[0] == 0
    assert {card["name"] for card in saved()["deck"]}.isdisjoint(card["name"] for card in saved("first")["deck"])
    assert saved()["deck"][6]["finale"]


def test_a_rerolled_finale_is_another_finale_and_a_rerolled_card_is_none(tmp_path):
    before = from_file(tmp_path, "title: Before").deck
    after = from_file(tmp_path, "rerolls: {cards: {1: 1, 7: 1}}").deck
    assert [old.number for old, new in zip(before, after, strict=True) if old != new] == [1, 7]
    assert (after[0].finale, after[6].finale) == (False, True)


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_a_quick_kit_is_reprinted_played_and_exported(kitgen, monkeypatch, system):
    kitgen(f"build kit --system {system} --seed all-round --out kit")
    assert kitgen("build kit --from kit/kit.json --out again")[::2] == (0, "")
    assert Path("again/kit.pdf").read_bytes() == Path("kit/kit.pdf").read_bytes()
    monkeypatch.setattr("sys.stdin", io.StringIO("\n" * 40))
    status, output, _ = kitgen("play kit/kit.json --seed 1")
    assert (status, saved()["deck"][0]["name"] in output, "Does another player help" in output) == (0, True, True)
    assert kitgen("export foundry kit/kit.json")[0] == kitgen("export tts kit/kit.json")[0] == 0
    assert Path("kit/tts/board.png").exists()
    assert "Find" in Path("kit/foundry/journal-briefing.json").read_text("utf-8")


def test_a_full_kit_that_is_relabelled_quick_is_refused(kitgen):
    kitgen("build vehicles --level full --out kit")
    Path("kit/kit.json").write_text(json.dumps(saved() | {"level": "quick"}))
    status, _, errors = kitgen("build kit --from kit/kit.json")
    assert (status, "needs a card on every stretch" in errors) == (1, True)


def test_every_story_has_a_fourth_ending_and_every_district_its_own_finales():
    for system in ("sla", "exalted"):
        assert all(story.crashed for story in library().stories(system))
        for district in library().districts:
            for travel in ("vehicle", "foot"):
                assert sum(bool(card.districts) for card in library().finales_for(district, travel, system)) >= 2


def test_a_title_after_a_long_name_is_not_taken_for_a_surname():
    assert short_name("Vexandria Montgomery of Lower Suburb") == "Vexandria"
