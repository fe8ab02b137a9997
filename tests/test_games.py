"""Games that are written as data."""

import json
from itertools import product
from random import Random
from statistics import fmean

import pypdfium2
import pytest

import kitgen
from kitgen.cli.play.typed import take_line
from kitgen.dice.mechanic import Attempt
from kitgen.dice.plain import Counted, Total, Under
from kitgen.engine.decisions import Dice
from kitgen.jobs.campaign import Campaign
from kitgen.jobs.play import start_session
from kitgen.levels import contest_of
from kitgen.rules.cast import WRECKS, Actor
from kitgen.rules.dice import Throw
from scripts.balance.quick_solver import plain_scores

NEON = """games:
  - name: Neon Streets
    test: total
    dice: 1d10
    typical: 10
    notch: 2
    skills: {drive: Drive Land Vehicle, nerve: Concentration}
"""
OTHER_DICE = """games:
  - {name: Bell, test: under, dice: 3d6, typical: 12}
  - {name: Fudge, test: total, dice: 4d3-8, typical: 2}
  - {name: Sixes, test: pool, dice: d6, success: 6}
"""


def library_with(tmp_path, **files):
    for name, text in files.items():
        (tmp_path / name.replace("_", ".")).write_text(text, "utf-8")
    return kitgen.load_library([tmp_path], usual_system="neon-streets")


def text_of(path):
    pages = pypdfium2.PdfDocument(path)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


@pytest.mark.parametrize(
    ("system", "rule"),
    [
        ("d20", "roll d20 and add their figure"),
        ("d100", "roll d100, and pass at or under"),
        ("2d6", "roll 2d6 and add their figure"),
        ("d6-pool", "d6s, and 5+ succeeds"),
    ],
)
def test_a_shipped_game_prints_three_pages_in_its_own_dice(system, rule, tmp_path):
    kit = kitgen.generate_kit(kitgen.load_library(), kitgen.Request(system, seed="7"))
    kitgen.write_kit(kit, tmp_path, pieces=["kit"])
    pages = text_of(tmp_path / "kit.pdf")
    assert len(pages) == 3
    assert rule in pages[1]
    assert "Sp" not in " ".join(pages).split()
    assert {card.setting for card in kit.deck} <= {None, "modern"}
    assert kitgen.load_kit(tmp_path).model_dump() == kit.model_dump()


@pytest.mark.parametrize(("system", "on_foot"), list(product(["bell", "fudge", "sixes"], [False, True])))
def test_other_dice_are_fair_with_no_tuning(system, on_foot, tmp_path):
    library = library_with(tmp_path, games_yaml=OTHER_DICE)
    odds = [kitgen.generate_kit(library, kitgen.Request(system, seed=seed, on_foot=on_foot)).playtest for seed in "abc"]
    assert 0.38 < fmean(each.caught for each in odds) < 0.62
    assert fmean(sum(each.endings[ending] for ending in WRECKS) for each in odds) < 0.3


@pytest.mark.parametrize("edge", [-1, 0, 1])
@pytest.mark.parametrize(
    ("mechanic", "test", "figure"),
    [(Total(Throw(2, 6), 1), "total", -1), (Under(Throw(1, 100)), "under", 60), (Under(Throw(3, 6)), "under", 11)],
)
def test_rolls_match_the_exact_odds(mechanic, test, figure, edge):
    dice = Dice(Random(1))
    attempt = Attempt(Actor("quarry", "Vex", "quarry"), "drive", figure, edge=edge)
    rolls = [mechanic.roll(attempt, dice) for _ in range(6000)]
    exact = plain_scores(test, mechanic.throw, 0, figure, edge, mechanic.most)
    least_pass = mechanic.difficulty if test == "total" else int(not mechanic.by_margin)
    passes = sum(chance for (score, _), chance in exact.items() if score >= least_pass)
    assert fmean(roll.passed for roll in rolls) == pytest.approx(passes, abs=0.02)
    if not edge:
        assert mechanic.pass_chance(figure) == pytest.approx(passes)


def test_a_pools_chance_matches_brute_force():
    pool = Counted(6, 5, 7)
    passes = [sum(face >= 5 for face in faces) >= pool.difficulty for faces in product(range(1, 7), repeat=5)]
    assert pool.pass_chance(5) == pytest.approx(fmean(passes))


@pytest.mark.parametrize(
    ("keys", "line", "cause"),
    [
        ("test: total\n    dice: 1d2", 4, "most rolls would tie"),
        ("test: under\n    dice: 1d20\n    typical: 50", 5, "would never fail"),
        ("test: pool\n    dice: d6\n    success: 7", 5, "no die would ever succeed"),
        ("test: pool\n    dice: d6\n    success: 1", 5, "every die would succeed"),
        ("test: pool\n    dice: 5d6", 4, "names one die"),
        ("test: total\n    dice: 2d6\n    notch: 10", 5, "would outweigh the dice"),
        ("test: total\n    dice: d20\n    success: 5", 5, "only a pool has success"),
        ("test: cards\n    dice: d20", 3, "'cards' is not known"),
    ],
)
def test_a_definition_that_makes_no_contest_is_refused_with_its_line(keys, line, cause, tmp_path):
    with pytest.raises(kitgen.ContentError) as refused:
        library_with(tmp_path, game_yaml=f"games:\n  - name: Mine\n    {keys}\n")
    (problem,) = refused.value.problems
    assert problem.spot.line == line
    assert cause in problem.message


def test_a_game_cannot_take_a_built_in_name(tmp_path):
    with pytest.raises(kitgen.ContentError, match="taken for another system"):
        library_with(tmp_path, game_yaml="games: [{name: SLA Lite, test: total, dice: d20}]")


def test_people_and_house_rules_may_come_before_their_game(tmp_path):
    library = library_with(
        tmp_path,
        a_yaml="system: Neon Streets\npeople: [{name: Rook, drive: 14}]\nrules: {quick: {gamble_bonus: -3}}",
        b_csv="Name,Drive Land Vehicle,Concentration\nJuno,13,9\n",
        z_yaml=NEON,
    )
    people = {person.name: person for person in library.people("neon-streets")}
    assert (people["Rook"].drive, people["Juno"].drive, people["Juno"].nerve) == (14, 13, 9)
    assert people["Somebody’s Nephew"].drive == 6
    assert [(rule.was, rule.now) for rule in library.house_rules("neon-streets")] == [("−1", "−3")]


def test_a_rating_of_nothing_or_less_counts_in_a_total(tmp_path):
    def figures(drive):
        path = tmp_path / "chase.yaml"
        path.write_text(
            f"system: d20\nseed: 2\npursuers: [{{vehicle: Hire Car, driver: {{name: Oke, drive: {drive}}}}}]\n"
            "quarry: {vehicle: Muscle Car, driver: {name: Vex, drive: 4}}",
            "utf-8",
        )
        kit = kitgen.generate_kit(kitgen.load_library(), kitgen.load_chase(path))
        return contest_of(kit).figures(kit.leg(kit.map.stretches[0], 1)).lead

    assert figures(4) - figures(0) == 4
    assert figures(4) - figures(-2) == 6
    with pytest.raises(kitgen.ContentError, match="drive is 60, too high for d20"):
        figures(60)


@pytest.mark.parametrize(("world", "district"), [("sla", "downtown"), ("exalted", "freeway")])
@pytest.mark.usefixtures("full_playtest")
def test_a_game_may_borrow_a_world(world, district, tmp_path):
    library = library_with(tmp_path, game_yaml=f"games: [{{name: Mine, test: total, dice: d20, world: {world}}}]")
    kit = kitgen.generate_kit(library, kitgen.Request("mine", district, seed="1"))
    assert [each.name for each in kit.vehicles] == [each.name for each in library.vehicles(world)]
    assert kit.premise in [story.name for story in library.stories(world)]
    assert world in {card.setting for card in kit.deck}
    assert 0.3 < kit.playtest.caught < 0.7


def test_a_kit_carries_its_game_and_plays_without_the_file(tmp_path):
    kit = kitgen.generate_kit(library_with(tmp_path, game_yaml=NEON), kitgen.Request("Neon Streets", seed="1"))
    kitgen.write_kit(kit, tmp_path / "out", pieces=["kit"])
    (tmp_path / "game.yaml").unlink()
    session = start_session(kitgen.load_kit(tmp_path / "out"), "1").played_by([], own_dice=True)
    while not hasattr(session.pending, "dice"):
        session = session.answer(session.position.suggestion)
    assert session.pending.dice == Throw(1, 10)
    assert "d10+" in session.chase.wording.roll(session.pending)


def test_a_stored_kit_cannot_name_another_system_than_its_game(tmp_path):
    kitgen.write_kit(
        kitgen.generate_kit(kitgen.load_library(), kitgen.Request("d20", seed="1")), tmp_path, pieces=["kit"]
    )
    data = json.loads((tmp_path / "kit.json").read_text("utf-8"))
    (tmp_path / "kit.json").write_text(json.dumps(data | {"system": "../elsewhere"}), "utf-8")
    with pytest.raises(kitgen.ContentError, match="is not the game in its rules"):
        kitgen.load_kit(tmp_path)


def test_the_full_level_is_refused():
    with pytest.raises(kitgen.UsageError, match="d20 has only the quick rules; leave out --level full"):
        kitgen.generate_kit(kitgen.load_library(), kitgen.Request("d20", level="full"))


def test_the_present_day_has_enough_of_everything():
    library = kitgen.load_library()
    districts = [each for each in library.districts if each.world_for("modern") == "modern"]
    assert len(districts) == 4
    assert min(len(library.obstacles_for(each, "vehicle", "d20")) for each in districts) >= 40
    assert (len(library.vehicles("d20")), len(library.people("d20"))) == (12, 12)
    assert len(library.stories("d20")) >= 30


@pytest.mark.parametrize(("typed", "rating"), [("skill -1", -1), ("skill +3", 3), ("skill 2", 2)])
def test_a_helpers_bonus_is_typed_as_a_sheet_has_it(typed, rating):
    session = start_session(kitgen.generate_kit(kitgen.load_library(), kitgen.Request("d20", seed="1")), "1")
    session, _ = take_line(session.answer("careful"), typed)
    assert session.steps[-1].option == rating


def test_ratings_may_be_typed_under_the_games_own_names(tmp_path):
    library = library_with(
        tmp_path, game_yaml=NEON, squad_yaml="system: neon-streets\npeople: [{name: Juno, concentration: 12}]"
    )
    assert next(each for each in library.people("neon-streets") if each.name == "Juno").ratings == {"nerve": 12}
    path = tmp_path / "chase.yaml"
    path.write_text("system: Neon Streets\npursuers: [{driver: {name: Rook, Drive Land Vehicle: 13}}]", "utf-8")
    chase = Campaign(tmp_path, [tmp_path / "game.yaml"]).chase(path)
    assert chase.file.pursuers[0].driver.ratings == {"drive": 13}


def test_a_cards_test_may_have_the_games_own_name(tmp_path):
    card = "{name: Static, text: It hums., test: Concentration, careful_test: drive land vehicle}"
    library = library_with(tmp_path, game_yaml=NEON, cards_yaml=f"system: neon-streets\nobstacles: [{card}]")
    static = next(each for each in library.obstacles if each.name == "Static")
    assert (static.test, static.careful_test) == ("nerve", "drive")
