"""Every card in each look, read from its PDF."""

import re
from functools import cache
from io import BytesIO
from itertools import combinations

import numpy
import pytest
from msgspec.structs import replace
from PIL import Image

from kitgen import Request, load_theme
from kitgen.compose.decks import all_decks, obstacle_card, obstacle_decks, vehicle_deck
from kitgen.compose.full.pieces import FullPieces
from kitgen.jobs.generate import draft_kit, quietly
from kitgen.pieces.blocks import Text
from kitgen.pieces.faces import Deck
from kitgen.pieces.play_blocks import TwistStrip
from kitgen.rules.obstacle import DealtObstacle, Obstacle
from kitgen.rules.person import CastPerson
from kitgen.typeset.cards.design import HEIGHT, WIDTH
from kitgen.typeset.cards.pages import cards_pdf
from tests.paper import MM, darkness, letters, library, pages, print_faults, setup, text, texts

GAMES = pytest.mark.parametrize("game", ["sla", "exalted"])
LONG_RULE = "If the quarry goes bold and passes, the pursuer is at −20% on this same obstacle, whichever way."


@cache
def kit(game):
    options = ("weapons", "heat", "altitude") if game == "sla" else ()
    return draft_kit(library(), Request(system=game, seed="ash-rat-41", options=options, level="full"), quietly)[0]


def pieces(game):
    return FullPieces(kit(game))


def printed(cards, look, **choices):
    return cards_pdf([Deck("Deck", tuple(cards))], "Deck", "", setup(theme=load_theme(look), **choices))


def card_for(game, **fields):
    obstacle = DealtObstacle(**{"name": "Snag", "text": "It is in the way.", "number": 1} | fields)
    return obstacle_card(obstacle, kit(game), pieces(game))


def one_of_each_kind(game):
    rating = 55 if game == "sla" else 7
    dov = CastPerson(name="Dov Marrow", side="quarry", vehicle="quarry", driving=True, drive=rating, notes="No sleep.")
    cards = [
        *(card for deck in all_decks(kit(game), pieces(game)) for card in deck.cards),
        pieces(game).vehicles().blank,
        *FullPieces(kit(game).changed(people=(dov,))).extra_decks()["seats"][0].cards,
    ]
    return list({card.kind: card for card in cards}.values())


def first_card(page, dpi=72):
    """The top left card of a rendered page."""
    scale = dpi / 72
    left = round((page.shape[1] - 3 * WIDTH * scale) / 2)
    top = round((page.shape[0] - 3 * HEIGHT * scale) / 2)
    return page[top : top + round(HEIGHT * scale), left : left + round(WIDTH * scale)]


@pytest.mark.parametrize(
    ("game", "look", "paper"),
    [("sla", "sla", "letter"), ("exalted", "exalted", "a4"), ("sla", "exalted", "a4"), ("exalted", "plain", "letter")],
)
def test_every_kind_of_card_prints_cleanly_inside_its_cut(game, look, paper):
    cards = one_of_each_kind(game)
    pdf = printed(cards, look, paper=paper, backs="duplex")
    assert print_faults(pdf) == []
    front, _ = pages(pdf, paths=False)
    left = (front.width - 3 * WIDTH) / 2
    top = (front.height - 3 * HEIGHT) / 2
    for char in letters(front):
        assert 3 * MM <= (char["x0"] - left) % WIDTH <= (char["x1"] - left) % WIDTH <= WIDTH - 3 * MM, char["text"]
        assert 3 * MM <= (char["top"] - top) % HEIGHT <= (char["bottom"] - top) % HEIGHT <= HEIGHT - 3 * MM, char[
            "text"
        ]
    words = text(pdf).casefold()
    assert [card.title for card in cards if card.title.casefold() not in words] == []


@GAMES
def test_no_card_carries_a_dagger_or_runs_on(game):
    cards = [card for deck in all_decks(kit(game), pieces(game)) for card in deck.cards]
    words = text(printed(cards, game))
    assert "†" not in words
    assert "continued" not in words


@GAMES
def test_an_illustrated_back_stays_8_mm_inside_the_cut(game):
    _, backs = darkness(printed([card_for(game, sign="Smoke")], game, backs="duplex"))
    back = first_card(numpy.flip(backs, 1))
    margin = int(8 * MM)
    assert numpy.count_nonzero(back[margin:-margin, margin:-margin]) == numpy.count_nonzero(back) > 0


def test_a_sites_back_has_its_sign_and_a_spares_does_not():
    cards = [card_for("sla", sign="Smoke ahead"), card_for("sla", sign="Sirens ahead", number=40)]
    _, backs = texts(printed(cards, "sla", backs="duplex"))
    assert "Smoke ahead" in backs
    assert "Sirens" not in backs


@GAMES
def test_the_fullest_built_in_obstacles_fit_one_card_at_7_5_pt_with_a_long_twist(game):
    def length(obstacle: Obstacle):
        return len(
            obstacle.text + obstacle.passenger + obstacle.twist_text + "".join(obstacle.helps + obstacle.hinders)
        )

    cards = []
    for obstacle in sorted(library().obstacles, key=length)[-9:]:
        card = card_for(game, **dict(obstacle))
        blocks = [block for block in card.blocks if not isinstance(block, TwistStrip)]
        twist = TwistStrip("alert", "Diversion", obstacle.twist_text, LONG_RULE)
        cards.append(replace(card, blocks=(*blocks, twist)))
    (page,) = pages(printed(cards, game))
    # The white lettering under a figure is a label.
    body = [char for char in letters(page) if "FiraSans" in char["fontname"] and min(char["non_stroking_color"]) < 1]
    assert min(char["size"] for char in body) >= 7.49
    assert min(char["size"] for char in letters(page)) >= 6.49


@pytest.mark.parametrize(("words", "size", "faces"), [(80, 7.5, 1), (152, 7, 1), (190, 7, 2)])
def test_the_art_gives_way_and_then_the_type_and_then_the_card_continues(words, size, faces):
    story = [f"w{number:03}" for number in range(words)]
    card = replace(card_for("sla"), blocks=(Text(" ".join(story)), Text("end\N{NO-BREAK SPACE}" * 40)))
    pdf = printed([card], "sla")
    assert [word for word in text(pdf).split() if word[0] == "w"] == story
    assert {round(char["size"], 1) for char in letters(pages(pdf)[0]) if char["text"] == "w"} == {size}
    assert (text(pdf).count("SNAG"), text(pdf).count("continued")) == (faces, faces - 1)
    assert print_faults(pdf) == []


def test_each_way_has_one_finished_figure_over_its_own_skill():
    words = text(
        printed([card_for("sla", severity="severe", careful_test="stealth", bold="Ram", careful="Creep")], "sla")
    )
    assert re.search(r"BOLD Ram\. .* −30% Drive CAREFUL Creep\. [^%]* −20% Stealth", words)


def test_a_scene_is_of_its_sites_own_road_and_differs_from_every_other_on_the_page():
    made = kit("sla")
    sites = {site.obstacle: site.road for site in made.map.sites}
    for obstacle, card in zip(made.deck, obstacle_decks(made, pieces("sla"))[0].cards, strict=True):
        assert card.art.view.road in ([sites[obstacle.number]] if obstacle.number in sites else obstacle.roads)
        assert card == obstacle_card(obstacle, made, pieces("sla"))
    alike = tuple(DealtObstacle(name="Snag", text="Ahead.", roads=["street"], number=at) for at in range(31, 40))
    (deck,) = obstacle_decks(made.changed(deck=alike, air_deck=()), pieces("sla"))
    windows = [first_card(darkness(printed([card], "sla"))[0])[32:80, 10:-10] for card in deck.cards]
    assert min(numpy.abs(one - other).mean() for one, other in combinations(windows, 2)) > 0.01


@GAMES
def test_a_users_picture_replaces_the_art(game):
    picture = BytesIO()
    Image.new("L", (230, 100), 128).save(picture, "PNG")
    (page,) = darkness(printed([replace(card_for(game), picture=picture.getvalue())], game))
    assert first_card(page)[35:70, 15:-15] == pytest.approx(0.5, abs=0.02)


def test_tonights_vehicles_wear_their_sides():
    made = kit("exalted")
    sides = {
        card.title: (card.tag, card.art.ride.side) for card in vehicle_deck(made, pieces("exalted")).cards if card.side
    }
    assert sides == {made.pursuers[0]: ("Predator", "pursuer"), made.quarry: ("Prey", "quarry")}


def test_greek_and_cyrillic_titles_fall_back_on_the_body_family():
    assert "ПОГОНЯ ΦΩΣ" in text(printed([card_for("sla", name="Погоня φως", text="Ночь.")], "sla"))


@GAMES
def test_low_ink_keeps_the_art_as_lines_and_covers_at_most_12_percent_of_a_page(game):
    decks = all_decks(kit(game), pieces(game))
    cards = [card for deck in decks for card in deck.cards[:9]]
    low = darkness(printed(cards, game, ink="low", paper="letter", backs="duplex"), dpi=100)
    assert max(page.mean() for page in low) <= 0.12
    (page,) = darkness(printed([card_for(game)], game, ink="low"), dpi=216)
    assert 0.02 < first_card(page, 216)[105:210, 45:-45].mean() < 0.35


def test_each_of_a_sides_manoeuvres_has_its_own_diagram_and_its_styles_colour():
    for deck in pieces("exalted").extra_decks()["manoeuvres"]:
        assert len({card.art.drawn("exalted", 2.5).parts for card in deck.cards}) == len(deck.cards)
        assert {(card.accent, card.suit) for card in deck.cards} == {
            ("pace", "speedometer"),
            ("force", "hammer"),
            ("guile", "drama-masks"),
        }
