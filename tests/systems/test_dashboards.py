"""Dashboards print the figures that the engine rolls against, and fit their share of a page."""

import re
from dataclasses import replace
from functools import cache
from itertools import product
from math import dist
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import astuple

import kitgen
from kitgen.compose.full.pieces import FullPieces
from kitgen.engine.decisions import RollRequest
from kitgen.export.table import flattened
from kitgen.jobs.play import start_session
from kitgen.jobs.render import render
from kitgen.pieces.blocks import Boxes, Steps, Table, Text
from kitgen.pieces.page_blocks import Notes
from kitgen.pieces.play_blocks import Badges, Dial
from kitgen.pieces.words import plain, runs
from kitgen.rules.cast import Leg
from kitgen.rules.person import CastPerson
from kitgen.systems.exalted.rules.state import Checked
from kitgen.systems.sla.rules.state import Collided
from tests import paper

ROOT = Path(__file__).parents[2]
ACTORS = ("pursuer-1", "quarry")
SLA_CHASE = """
seed: mat-1
conditions: {name: Sleet, severity: minor}
pursuers:
  - vehicle: compact
    hull: 8
    driver: {name: Vex, drive: 72, nerve: 65, hp: 13}
    crew: [{name: Orrin, repair: 65, hp: 16}, {name: Sixpence, navigate: 70}]
quarry: {vehicle: interceptor}
"""
EXALTED_CHASE = """
system: exalted
seed: mat-1
conditions: {name: Sleet, severity: minor}
pursuers:
  - vehicle: sports car
    wounds: 2
    driver: {name: Jade, drive: 11, willpower: 5, motes: 12, charms: [{name: Swerve, cost: 3, effect: {notches: 3}}]}
    crew: [{name: Arianna, navigate: 8}]
quarry: {vehicle: four door, driver: {name: Ledger, drive: 10}}
"""


@pytest.fixture(scope="module")
def chase(tmp_path_factory):
    @cache
    def made(text):
        path = tmp_path_factory.mktemp("chase") / "chase.yaml"
        path.write_text(text, encoding="utf-8")
        return kitgen.generate_kit(paper.library(), kitgen.load_chase(path, level="full"))

    return made


def mats(kit):
    return FullPieces(kit).dashboards()


def blocks_of(mat, kind):
    return [block for block in flattened(mat.blocks) if isinstance(block, kind)]


def hit_row(mat, road):
    (found,) = [row for block in blocks_of(mat, Table) for row in block.rows if plain(row[0]) == road]
    return [plain(cell) for cell in found]


def roads(kit):
    return {road: kit.map.roads[road] for road in sorted({stretch.road for stretch in kit.map.stretches})}


def first_round(kit, road, **choices):
    """On a clear stretch: the rolls that it asks for, by actor and kind, and the round as it was played."""
    leg = Leg(road, kit.map.roads[road].terrain, number=1)
    course = SimpleNamespace(start="", plans=[{"": 0}], informed=True, getaway=None, legs=lambda *_: [leg])
    session = replace(start_session(kit, "dice"), course=course).played_by(own_dice=True)
    requests = {}
    while (pending := session.pending) and session.round_number == 1:
        if isinstance(pending, RollRequest):
            requests[pending.actor.id, pending.kind] = pending
            session = session.answer(None)
        else:
            wanted = choices.get(pending.kind, pending.options[0])
            session = session.answer(wanted if wanted in pending.options else pending.options[0])
    return requests, session.position.rounds[0]


@pytest.mark.parametrize(("approach", "offset"), [("aggressive", ""), ("neutral", "+10"), ("floor-it", "+20")])
def test_an_sla_dial_holds_the_target_that_is_rolled(chase, approach, offset):
    for kit in (chase(SLA_CHASE), paper.kit()):
        requests, _ = first_round(kit, "street", approach=approach)
        for actor, mat in zip(ACTORS, mats(kit), strict=True):
            (dial,) = blocks_of(mat, Dial)
            (step,) = [step for step in dial.steps if step.offset == offset]
            assert int(step.figure) == requests[actor, "drive"].target


def test_a_worn_car_starts_where_its_damage_and_the_weather_put_it(chase):
    mat = mats(chase(SLA_CHASE))[0]
    (dial,) = blocks_of(mat, Dial)
    (hull,) = blocks_of(mat, Boxes)
    # Handling 55, skill +22, Worn −10 and Sleet −10.
    assert astuple(dial.steps[dial.start])[:2] == ("57", ("11", "3"))
    fumbles = blocks_of(mat, Table)[0]
    assert (fumbles.head[3], fumbles.rows[0][3]) == ("≤60", "98+")
    assert dial.title == "Drive (Ground)"
    assert next(box.label for box in hull.boxes if not box.struck) == "8"
    assert [words.split(",")[0] for _, (_, words) in hull.key] == ["dial +10%", "dial at START", "dial −10%"]
    assert any(re.search(r"Mobility 40 .*Survival 40 .*COOL 55", plain(each.words)) for each in blocks_of(mat, Text))


def test_each_roads_hit_and_disadvantage_are_the_engines(chase):
    kit = chase(SLA_CHASE)
    warned = set()
    for road, local in roads(kit).items():
        requests, played = first_round(kit, road, approach="floor-it")
        hits = {event.actor.id: event.dice for event in played.events if isinstance(event, Collided)}
        for actor, mat in zip(ACTORS, mats(kit), strict=True):
            _, speed, glancing, _ = hit_row(mat, local.name)
            assert glancing == str(hits[actor])
            assert speed.endswith(": Disadvantage") == (requests[actor, "drive"].edge < 0)
            warned.add(speed.endswith(": Disadvantage"))
    assert warned == {True, False}


def test_a_passengers_badge_holds_the_target_of_their_job(chase):
    kit = chase(SLA_CHASE)
    (crew,) = blocks_of(mats(kit)[0], Badges)
    for place, job in ((1, "Patch"), (2, "Call")):
        request = first_round(kit, "street", job=job)[0][f"pursuer-1/crew-{place}", "job"]
        assert (crew.badges[place].name, int(crew.badges[place].figure)) == (request.actor.name, request.target)
    assert [len(badge.tallies[0].boxes) for badge in crew.badges[:2]] == [13, 16]


def test_a_runners_table_holds_the_target_of_each_road():
    kit = paper.kit(on_foot=True)
    for road in roads(kit):
        requests, _ = first_round(kit, road, approach="neutral")
        for actor, mat in zip(ACTORS, mats(kit), strict=True):
            table, _ = blocks_of(mat, Table)
            (row,) = [row for row in table.rows if plain(row[0]) == kit.rules.skills[kit.rules.foot.roads[road]]]
            assert int(runs(row[table.head.index("+10")])[0].text) == requests[actor, "drive"].target


def test_an_exalted_table_and_dial_hold_the_pool_that_is_rolled(chase):
    kit = chase(EXALTED_CHASE)
    for road, local in roads(kit).items():
        requests, played = first_round(kit, road)
        for actor, mat, wound in zip(ACTORS, mats(kit), ("−1", "−0"), strict=True):
            (check,) = [event for event in played.events if isinstance(event, Checked) and event.actor.id == actor]
            from_cards = kit.rules.manoeuvres[check.order.manoeuvre].dice + check.style
            (table,) = blocks_of(mat, Table)
            (row,) = [row for row in table.rows if local.name in plain(row[0])]
            pool = plain(row[table.head.index(wound)])
            assert int(pool) + from_cards == requests[actor, "drive"].dice.number
            (dial,) = blocks_of(mat, Dial)
            terrain = plain(row[0]).split(",")[0].upper()
            assert [step.figure for step in dial.steps if terrain in step.offset] == [pool]


def test_the_chance_of_a_botch_is_that_of_every_throw_counted():
    (dial,) = blocks_of(mats(paper.kit(system="exalted", pursuers=("SUV",)))[0], Dial)
    (step,) = [step for step in dial.steps if step.figure == "4"]
    throws = list(product(range(1, 11), repeat=4))
    for ring, reading in zip(dial.rings, step.readings, strict=True):
        danger = int(ring.removeprefix("D"))
        botches = sum(1 in faces and sum((face >= 7) + (face == 10) for face in faces) < danger for faces in throws)
        assert int(reading) == round(100 * botches / len(throws))


def test_an_exalted_mat_has_present_wounds_and_all_that_can_be_spent(chase):
    mat = mats(chase(EXALTED_CHASE))[0]
    (health,) = blocks_of(mat, Boxes)
    driver = blocks_of(mat, Badges)[0].badges[0]
    assert sum(box.struck for box in health.boxes) == 2
    assert {tally.label: len(tally.boxes) for tally in driver.tallies if tally.label} == {"Willpower": 5, "Motes": 12}
    assert "Swerve, 3 motes: +3 dice." in map(plain, driver.lines)


@pytest.mark.parametrize("size", ["a4", "letter"])
@pytest.mark.parametrize("look", ["default", "plain"])
@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_a_default_kits_two_mats_share_a_page(system, look, size):
    pdf = render(paper.kit(system=system), "dashboards", paper.setup(paper=size, theme=kitgen.load_theme(look)))
    (page,) = paper.texts(pdf)
    assert page.count("seed ash-rat-41") == 2
    assert "†" not in page
    assert paper.print_faults(pdf) == []


@pytest.mark.parametrize("system", ["sla", "exalted"])
@pytest.mark.parametrize("players", ["pursuer", "quarry"])
def test_only_the_players_mat_has_reminders_and_none_repeats_the_round(system, players):
    dashboards = mats(paper.kit(system=system).changed(players=players))
    assert [mat.accent for mat in dashboards if blocks_of(mat, Notes)] == [players]
    assert not any(blocks_of(mat, Steps) for mat in dashboards)


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_a_dials_steps_are_a_coin_apart(size):
    (page,) = paper.pages(render(paper.kit(), "dashboards", paper.setup(paper=size)))
    words = [word for word in page.extract_words() if word["top"] < 250 and word["x1"] < 350]
    at = {word["text"]: ((word["x0"] + word["x1"]) / 2, word["top"]) for word in words}
    assert dist(at["+10"], at["+20"]) / 72 * 25.4 == pytest.approx(18, abs=0.2)


def test_those_who_bail_out_have_mats():
    kit = paper.kit(options=("bail-out",))
    _, van, chaser, quarry = mats(kit)
    assert [(mat.accent, "After bailing out" in mat.kicker) for mat in (chaser, quarry)] == [
        ("pursuer", True),
        ("quarry", True),
    ]
    (hit_points,) = blocks_of(van, Badges)[0].badges[0].tallies
    assert len(blocks_of(quarry, Boxes)[0].boxes) == len(hit_points.boxes)


def test_three_runners_share_a_page():
    kit = paper.kit(on_foot=True, pursuers=("Operative", "Shiver"))
    (page,) = paper.texts(render(kit, "dashboards", paper.setup(paper="letter")))
    assert page.count("seed ash-rat-41") == 3


def test_a_crowded_mat_keeps_to_one_page_and_loses_nobody():
    names = [f"Passenger Featherstonehaugh {letter}" for letter in "ABCDEFGH"]
    people = tuple(CastPerson(name=name, side="pursuer", vehicle="pursuer-1", hp=30) for name in names)
    pdf = render(paper.kit(pursuers=("van",)).changed(people=people), "dashboards", paper.setup(paper="letter"))
    crowded = paper.texts(pdf)[0]
    assert all(name in crowded for name in names)
    assert paper.print_faults(pdf) == []


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/fixtures/format-1/*/kit.json")), ids=lambda at: at.parent.name)
def test_a_kit_of_format_1_gains_no_rule(path):
    kit = kitgen.load_kit(path)
    text = " ".join(paper.text(render(kit, piece, paper.setup())) for piece in ("tracker", "dashboards"))
    assert "EACH " in text
    for later in ("Floor it", "Sprint", "ease off", "NAVIGATOR", "Bypass"):
        assert later not in text


def test_cards_that_show_a_higher_figure_than_the_dashboard_say_why(chase):
    kit = chase(SLA_CHASE.replace("interceptor}", "interceptor, driver: {name: Dov, drive: 60}}"))
    assert paper.text(render(kit, "vehicles", paper.setup())).count("Not counted: tonight’s −10%") == len(ACTORS)
    assert "Tonight’s −10% is in" in paper.text(render(kit, "dashboards", paper.setup()))


@pytest.mark.parametrize("vehicle", ["riot carrier", "shunter"])
def test_the_fullest_vehicles_keep_to_one_card_with_a_driver_in_bad_weather(chase, vehicle):
    kit = chase(SLA_CHASE.replace("compact", vehicle))
    assert paper.text(render(kit, "vehicles", paper.setup())).count(kit.pursuers[0].upper()) == 1
