import io
import re
from itertools import chain
from random import Random

import pdfplumber
import pytest
from pydantic import ValidationError

from kitgen.compose.decks import all_decks
from kitgen.compose.full import documents
from kitgen.compose.full.behind_the_screen import crashes_warning
from kitgen.compose.full.job_sheet import tactics
from kitgen.compose.full.pieces import FullPieces
from kitgen.jobs.play import start_session
from kitgen.library.settings.theme import load_theme
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import plain
from kitgen.rules.cast import PURSUER_WINS
from kitgen.rules.kit import Playtest
from kitgen.rules.obstacle import Condition, DealtObstacle
from kitgen.systems.exalted.system import SYSTEM
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.cards.faces import card_faces
from kitgen.typeset.cards.pages import cards_pdf
from kitgen.typeset.documents.markup import to_html
from kitgen.typeset.documents.press import set_page
from kitgen.typeset.pages.sheet import Footer, sheets_pdf
from kitgen.typeset.setup import PrintSetup
from tests.systems.exalted.garage import LIBRARY, RULES, kit, obstacle, rulebook, with_house_rules

LETTER = PrintSetup(load_theme(), "letter")
"""The shorter paper: what fits here fits A4."""


def pages(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [" ".join(page.extract_text(use_text_flow=True).split()) for page in document.pages]


def printed(document, half=False):
    page = to_html(document, LETTER, half=half)
    return pages(set_page(page, LETTER))


def playtest(wrecks):
    endings = {"quarry_wrecked": wrecks, "got_away": 1 - wrecks}
    return Playtest.model_construct(chases=10, caught=wrecks, margin=0, median_rounds=4, endings=endings, routes=())


def test_a_vehicle_card_has_its_sums_done():
    first, second = pages(cards_pdf([FullPieces(kit()).vehicles()], "Vehicles", "", LETTER))
    police = first[first.index("Police Car") : first.index("SUV")]
    assert "−0 −1 −1 −2 −2 −2 −4 −4 Out" in police
    assert "−2 10 1 −3 −4 −6" in police
    assert "Riders get half its soak: 3B/2L." in first
    assert second.count("YOUR OWN VEHICLE") == 8


def test_each_side_has_one_page_of_manoeuvres_with_one_back():
    decks = FullPieces(kit()).extra_decks()["manoeuvres"]
    predator, prey = pages(cards_pdf(decks, "Manoeuvres", "", LETTER))
    assert [len({each.back for each in deck.cards}) for deck in decks] == [1, 1]
    assert predator.count("You +2 dice if they play Force: Brake Check, Scatter, Run the Red") == 3
    assert prey.count("They +2 dice if they play Force: Herd, Ram, Jockey") == 3
    assert re.search("Beat the Prey’s roll[^−]* −9 Lead", predator)


def test_the_tracker_is_one_page_even_for_the_largest_vehicles():
    sheets = FullPieces(kit("Big Rig", "SUV", book=rulebook("skid"))).tracker()
    (page,) = pages(sheets_pdf(sheets, "Tracker", Footer("", ""), LETTER))
    for expected in ("20 100 yd", "Tight: Danger 2", "a card says so", "Your second is a crash"):
        assert expected in page


def test_an_obstacle_card_speaks_in_dice():
    snag = obstacle(severity="strong", kind="traffic", test="nerve", helps=["Agile"])
    blocks = FullPieces(kit("SUV", "Motorcycle")).obstacle_rules(snag)
    assert [plain(line) for block in blocks for line in lines_of(block)] == [
        "Bold: Go straight at it. Give no ground. Motorcycle: −1 die instead. −2 dice (Wits + Drive)",
        "Careful: Pick a way round. Danger −1, but lose 2 Lengths. Motorcycle: ±0 dice instead. −1 die (Wits + Drive)",
        "Lookout’s Brace +1 die: Watch ahead and call the gap.",
        "Traits add: +1 die if Agile (Motorcycle).",
    ]


@pytest.mark.parametrize("look", ["exalted", "plain"])
def test_every_built_in_card_fits_one_face(look):
    worst = kit("SUV", "Motorcycle")
    pen = Pen(PrintSetup(load_theme(look), "letter"), "")
    snags = [DealtObstacle(**dict(each), number=1) for each in LIBRARY.obstacles if each.travel == "vehicle"]
    decks = all_decks(worst.changed(deck=tuple(snags)), FullPieces(worst))
    assert [each.title for deck in decks for each in deck.cards if len(card_faces(pen, each)) > 1] == []


def test_conditions_name_their_dice_and_who_is_spared():
    rain = Condition(name="Rain", severity="minor", quarry="advantage")
    assert FullPieces(kit("SUV", conditions=rain)).conditions_note() == (
        "Every Drive check is at −1 die (environment), halved to nothing for the Predator. The Prey gets +1 die."
    )
    gale = Condition(name="Gale", pursuer="disadvantage", quarry="disadvantage")
    assert FullPieces(kit(conditions=gale)).conditions_note() == "Each side gets −1 die."


@pytest.mark.parametrize(
    ("wrecks", "options", "suggested"), [(0.6, (), True), (0.2, (), False), (0.6, ("skid",), False)]
)
def test_skid_is_suggested_when_crashes_decide_many_chases(wrecks, options, suggested):
    warning = crashes_warning(playtest(wrecks), FullPieces(kit(book=rulebook(*options))))
    assert ("--with skid" in plain(warning)) == suggested


def test_the_reference_sheet_holds_the_players_rules_on_two_sides_and_no_drivers_tables():
    front, back = printed(documents.reference(rulebook("skid")))
    assert "Danger 2 – 19 18 15 11" in front
    assert "Your first is a skid" in front
    assert "Danger 0, and lose 2 Lengths" in front
    assert "Submachine Gun +2 4L 8" in back
    assert "d10 out of sight" not in front + back


def test_the_booklet_folds_from_whole_sheets_and_marks_what_is_ours():
    folded = printed(documents.booklet(rulebook("skid")), half=True)
    assert len(folded) <= 16
    for expected in ("How long is a Length? 5 yards.", "Big Rig†", "#1 Bug Small", "Last, 0–2 Pull Ahead Fade"):
        assert expected in " ".join(folded)


def test_the_booklet_follows_house_rules_and_keeps_text_as_text(tmp_path):
    rules = "{lead: {yards: 7}, manoeuvres: {'<b>R&D': {side: prey, style: Guile, gain: 2}}}"
    text = " ".join(printed(documents.booklet(rulebook(library=with_house_rules(tmp_path, rules)))))
    for expected in (
        "unofficial fan work",
        "Lengths of 7 yards",
        "<b>R&D Guile",
        "Lead, yards 5 7",
    ):
        assert expected in text


def numbers_in(tree, path=()):
    if isinstance(tree, dict):
        for key, value in tree.items():
            yield from numbers_in(value, (*path, key))
    elif isinstance(tree, int):
        yield path


def scrambled(random):
    """The tables with many numbers pushed to extremes, keeping each change that the checks accept."""
    rules, tree = RULES, RULES.model_dump(mode="json")
    paths = list(numbers_in(tree))
    general = [path for path in paths if path[0] != "manoeuvres"]
    for *trail, key in (*random.sample(general, 40), *random.sample(paths, 40)):
        row = tree
        for step in trail:
            row = row[step]
        was, row[key] = row[key], random.choice([-10, 0, 0, 1, 2, 5, 10, 20, 40])
        try:
            changed = SYSTEM.tables_model.model_validate(tree)
        except ValidationError:
            changed = None
        if changed and all(fault.warning for fault in SYSTEM.table_faults(changed)):
            rules = changed
        else:
            row[key] = was
    return rules


@pytest.mark.parametrize("seed", range(12))
def test_any_tables_that_pass_the_checks_can_be_played_and_printed(seed):
    random = Random(seed)
    book = rulebook(*["skid"] * (seed % 2)).model_copy(update={"rules": scrambled(random)})
    pursuer, quarry = (vehicle.name for vehicle in random.sample(book.vehicles, 2))
    odd = kit(pursuer, quarry, book=book).changed(start=SYSTEM.starts(book.rules)[0])

    for dice in range(8):
        session = start_session(odd, str(dice))
        while session.pending:
            session = session.answer(random.choice(session.pending.options))
        assert session.position.ending in {*PURSUER_WINS, "pursuer_wrecked", "lost", "got_away"}
    pieces = FullPieces(odd)
    assert all(pieces.figures.advice())
    assert tactics(pieces)
    assert sheets_pdf(pieces.tracker(), "", Footer("", ""), LETTER).startswith(b"%PDF")
    assert cards_pdf([pieces.vehicles(), *chain(*pieces.extra_decks().values())], "", "", LETTER).startswith(b"%PDF")
    for document in (documents.reference(book), documents.booklet(book)):
        assert f"{book.rules.lead.yards} yards" in to_html(document, LETTER).html


@pytest.mark.parametrize("terrain", ["open", "tight"])
def test_the_job_sheet_gives_the_dice_for_the_terrain_that_the_chase_starts_in(terrain):
    made = kit("SUV", "Motorcycle")
    roads = {road: local.model_copy(update={"terrain": terrain}) for road, local in made.map.roads.items()}
    pieces = FullPieces(made.changed(map=made.map.model_copy(update={"roads": roads})))
    assert f" dice in {terrain.title()} terrain." in plain(pieces.figures.standing("quarry"))
