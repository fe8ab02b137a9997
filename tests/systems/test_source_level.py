"""The source level against the two rule texts, whose section numbers are given, and each layer on its own."""

from random import Random

import pytest

from kitgen.compose.full import documents
from kitgen.compose.full.job_sheet import tactics
from kitgen.compose.full.pieces import FullPieces
from kitgen.levels import chase_of
from kitgen.pieces.page_blocks import FigureTable
from kitgen.pieces.play_blocks import TwistStrip
from kitgen.playtest.simulate import play_many
from kitgen.rules.obstacle import Condition
from kitgen.systems.exalted.rules.state import Order as Turn
from kitgen.systems.sla.rules.state import Order
from kitgen.systems.sla.rules.terms import CLOSE, ENGAGED, FAR, LOST
from kitgen.typeset.documents.markup import to_html
from tests import paper
from tests.systems.exalted import garage
from tests.systems.sla.track import FLEE, PRESS, Race, at, card, vehicle

NEUTRAL = Order("neutral")
EVEN = ("Herd", "Scatter")
LAYERS = ("crews", "twists", "ways", "push")
WORDS_OF = {
    "sla": {"crews": "Navigator", "twists": "Diversion", "ways": "careful way", "push": "Floor it"},
    "exalted": {"crews": "Navigator", "twists": "Diversion", "ways": "careful way", "push": "ease off"},
}


def source(system, *layers):
    pursuer, quarry = ("interceptor", "van") if system == "sla" else ("Police Car", "Bug")
    return paper.kit(system=system, level="source", options=layers, pursuers=(pursuer,), quarry=quarry)


def race(**setting):
    return Race(rules=source("sla").rules, **setting)


def turn(cards, scores, pursuer="Four Door", quarry="Four Door", **changes):
    book = garage.rulebook().model_copy(update={"rules": source("exalted").rules, "level": "source"})
    return garage.play(garage.chase(pursuer, quarry, book=book), cards, scores, **changes)


@pytest.mark.parametrize(
    ("name", "figures", "speeds"),
    [
        ("compact", (55, 2, 2, 20, "Medium", 10), 3),
        ("interceptor", (70, 4, 4, 30, "Medium", 7), 4),
        ("van", (45, 3, 2, 28, "Large", 10), 3),
        ("bike", (65, 1, 1, 16, "Small", 8), 4),
    ],
)
def test_sla_3_the_four_vehicles(name, figures, speeds):
    car = vehicle(name)
    assert (car.handling, car.armour.front, car.armour.side, car.hull, car.size, car.scl) == figures
    assert len(car.speed) == speeds


@pytest.mark.parametrize(("severity", "target"), [("minor", 60), ("strong", 50), ("severe", 40)])
def test_sla_4_3_the_modifiers(severity, target):
    assert race().play(30, 10, leg=at(obstacle=card(severity)), pursuers=Order(), hunted=Order()).tests[0][0] == target


@pytest.mark.parametrize(
    ("rolls", "pursuer", "band"),
    [
        ((60, 90), PRESS, ENGAGED),
        ((90, 40), PRESS, FAR),
        ((90, 90), PRESS, CLOSE),
        ((60, 40), PRESS, ENGAGED),  # In one tier, the higher roll wins.
        ((60, 5), PRESS, FAR),  # A Special beats a higher Success.
        ((60, 90), NEUTRAL, CLOSE),
    ],
)
def test_sla_6_who_wins_and_how_the_band_shifts(rolls, pursuer, band):
    played = race().play(*rolls, pursuers=pursuer)
    assert (played.band, played.tests) == (band, [(70, 0), (45, 0)])


def test_sla_6_there_are_three_approaches_and_a_chase_may_end_at_once():
    far = race(start="Far")
    asked = far.rules.decisions(far.state, at(number=1), {"pursuer-1": PRESS, "quarry": FLEE})
    assert {each.options for each in asked if not each.optional} == {("aggressive", "neutral", "evasive")}
    assert far.play(90, 40, leg=at(number=1)).band == LOST


@pytest.mark.parametrize(("rolls", "band"), [((30, 30), CLOSE), ((30, 80), ENGAGED), ((80, 30), FAR)])
def test_sla_7_a_pass_is_clean_and_a_failure_loses_position(rolls, band):
    played = race().play(*rolls, leg=at(obstacle=card()), pursuers=Order(), hunted=Order())
    assert (played.band, played.hulls) == (band, (30, 28))


def test_sla_8_the_ladder_of_collisions():
    ladder = [(str(speed.glancing), str(speed.head_on)) for speed in source("sla").rules.speeds.values()]
    assert ladder == [("1d6", "1d6"), ("2d6", "3d6"), ("4d6", "6d6"), ("8d6", "10d6")]


@pytest.mark.parametrize(("hull", "target"), [(14, 45), (13, 35), (1, 35)])
def test_sla_9_the_condition_drops_once_below_half_hull(hull, target):
    assert race().set("hunted", hull=hull).play(90, 90).tests[1] == (target, 0)


def test_sla_11_the_worked_example():
    rain = Condition(name="Heavy rain", pursuer="disadvantage", quarry="disadvantage")
    chase = race(road="skyway", tonight=rain).play(50, 80, leg=at("skyway", number=1))
    assert (chase.band, chase.state.ending) == (ENGAGED, None)

    collapse = at("skyway", card(), number=2)
    chase.play(50, 100, leg=collapse, pursuers=Order(), hunted=Order())
    assert chase.tests == [(60, -1), (35, -1)]
    assert (chase.hulls, chase.state.ending) == ((30, 28 - (6 * 3 - 3)), None)
    assert "now Worn" in chase.said


def test_exalted_terrain():
    terrain = source("exalted").rules.terrain
    assert {name: (each.difficulty, each.danger) for name, each in terrain.items()} == {
        "open": (0, 0),
        "closed": (-1, 1),
        "tight": (-3, 2),
    }


def test_exalted_a_botch_loses_the_chase_and_deals_the_speed_less_lethal_soak():
    state, _ = turn(EVEN, ("botch", 1), speed=9)
    assert (state.ending, state.nearest.wounds) == ("pursuer_wrecked", 9 - 6)


def test_exalted_two_botches_resume_at_speed_0():
    state, _ = turn(EVEN, ("botch", "botch"), speed=7)
    assert (state.ending, state.speed) == (None, 0)


def test_exalted_each_point_over_max_speed_is_a_die_with_no_soak():
    state, _ = turn(EVEN, (1, 1), pursuer="Sports Car", speed=11)
    assert [car.wounds for car in state.cars] == [0, 2]


@pytest.mark.parametrize(("scores", "moves"), [((2, 2), False), ((3, 2), True)])
def test_exalted_a_card_works_only_if_one_driver_alone_succeeds(scores, moves):
    state, _ = turn(EVEN, scores)
    assert (state.lead != 7) == moves


def test_exalted_a_driver_who_does_not_roll_has_no_successes_and_loses_no_more():
    declined, _ = turn((Turn(None, 7), "Scatter"), (1,))
    beaten, _ = turn(EVEN, (0, 1))
    assert declined.lead == beaten.lead > 7


def test_exalted_keeps_initiative_and_the_dodge():
    sheet = to_html(documents.reference(source("exalted")), paper.setup()).html
    assert "Initiative" in sheet
    assert "Full dodge" in sheet


@pytest.mark.parametrize("system", WORDS_OF)
@pytest.mark.parametrize("layers", [(), *((layer,) for layer in LAYERS)], ids=lambda layers: "".join(layers) or "none")
def test_a_layer_alone_plays_and_prints_only_its_own_rules(system, layers):
    kit = source(system, *layers)
    on = {*layers, "ways"} if "twists" in layers else set(layers)
    assert (kit.level, set(kit.options)) == ("source", on)
    assert all(run.ending for run in play_many(chase_of(kit), kit, 20, Random(1)))

    pieces = FullPieces(kit)
    blocks = [block for each in kit.deck for block in pieces.obstacle_rules(each)]
    assert sum(len(block.rows) for block in blocks if isinstance(block, FigureTable)) == len(kit.deck) * (
        2 if "ways" in on else 1
    )
    assert any(isinstance(block, TwistStrip) for block in blocks) == ("twists" in on)
    rules = to_html(documents.reference(kit), paper.setup()).html + to_html(documents.booklet(kit), paper.setup()).html
    rules = rules[: rules.rindex("What it changes")]  # The last table names every layer.
    printed = repr((pieces.tracker(), pieces.dashboards(), pieces.extra_decks(), tactics(pieces), blocks)) + rules
    assert {layer for layer, words in WORDS_OF[system].items() if words in printed} == on


@pytest.mark.parametrize("system", WORDS_OF)
def test_a_source_kit_has_no_print_fault_and_its_example_ends_in_a_catch(system):
    pdf = paper.printed(source(system), "kit", paper="letter")["kit.pdf"]
    assert paper.print_faults(pdf) == []
    assert "seat cards" not in paper.texts(pdf)[0]
    assert documents.booklet(source(system)).context["example"]["ending"] == "caught"
