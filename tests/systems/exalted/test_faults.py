from random import Random

import pytest

from kitgen.compose.full.pieces import FullPieces
from kitgen.levels import chase_of
from kitgen.library.catalogue.load import load_library
from kitgen.playtest.simulate import play_many
from kitgen.rules.errors import KitgenError
from kitgen.systems.exalted.system import SYSTEM
from tests.systems.exalted.garage import RULES, chase, kit, play, pools, rulebook, with_house_rules

NEAR = "{{drivers: {{tables: {{predator: {{Near: {}}}}}}}}}"


def complaint(error):
    return "\n".join(map(str, error.value.problems))


def test_the_built_in_content_is_sound():
    assert not list(SYSTEM.table_faults(RULES))
    assert not [fault for vehicle in rulebook().vehicles for fault in SYSTEM.vehicle_faults(vehicle, RULES)]
    assert [len(RULES.hand(side)) for side in ("pursuer", "quarry")] == [9, 9]
    assert SYSTEM.starts(RULES)[0] == "7"


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (NEAR.format("{Gun It: none}"), "no manoeuvre has a roll of 1"),
        (NEAR.format("{Gun It: 1-2}"), "Gun It and Cut Off share a roll of 2"),
        (NEAR.format("{Gun It: none, Gunit Hard: 1}"), "did you mean 'Gun It'?"),
        (NEAR.format("{Gun It: 5-1}"), "not a span of numbers"),
        ("{drivers: {tables: {prey: {Nearby: {Lure: 1-10}}}}}", "there is no zone 'Nearby'"),
        ("{drivers: {tables: {predator: Ram, prey: null}}}", "drivers.tables.predator takes keys and values"),
        ("{manoeuvres: {Ram: {style: Farce}}}", "did you mean 'Force'?"),
        ("{manoeuvres: {no roll: {side: prey, style: Pace}}}", "means playing no card"),
        ("{styles: {Pace: {beats: pace}}}", "cannot beat itself"),
        ("{styles: {Pace: {beats: Luck}}}", "there is no style 'Luck'"),
        ("{gunfire: {usual: Pistle}}", "did you mean 'Pistol'?"),
        ("{tactics: {tables: {prey: {Near: {picks: {Scatter: none}}}}}}", "no manoeuvre has a roll of 4"),
        ("{tactics: {styles: {sly: {favours: Gile}}}}", "did you mean 'Guile'?"),
        ("{lead: {start: 25}}", "the Lead track ends at 20"),
        ("{dice: {double: 5}}", "cannot count twice"),
        ("{sizes: {Small: {health: -2/-1}}}", "milder than an earlier one"),
    ],
)
def test_a_meaningless_house_rule_is_reported(tmp_path, rules, message):
    with pytest.raises(KitgenError) as error:
        with_house_rules(tmp_path, rules)
    assert message in complaint(error)


@pytest.mark.parametrize(
    ("fields", "message"), [("size: Lorge", "did you mean 'Large'?"), ("size: Small, cover: 5", "+4")]
)
def test_a_meaningless_vehicle_is_reported(tmp_path, fields, message):
    path = tmp_path / "mine.yaml"
    entry = f"{{name: X, control: 0, max_speed: 9, acceleration: 2, resources: 1, {fields}}}"
    path.write_text(f"system: exalted\nvehicles: [{entry}]", encoding="utf-8")
    with pytest.raises(KitgenError) as error:
        load_library([path], systems=["exalted"])
    assert message in complaint(error)


def test_a_new_manoeuvre_is_played_picked_and_printed(tmp_path):
    rules = (
        "{manoeuvres: {Nitro: {side: Predator, style: pace, gain: 6}},"
        " drivers: {tables: {predator: {trailing: {Tailgate: none, nitro: 10}}}}}"
    )
    book = rulebook(library=with_house_rules(tmp_path, rules))
    state, turn = play(chase(book=book), ("Nitro", "Scatter"), (2, 1))
    assert (state.lead, pools(turn)[0]) == (1, 8)

    picks, nitro = set(), kit(book=book)
    for run in play_many(chase_of(nitro), nitro, 50, Random(0)):
        picks.update(played.orders["pursuer-1"].manoeuvre for played in run.rounds)
    assert "Nitro" in picks
    assert FullPieces(nitro).extra_decks()["manoeuvres"][0].cards[-1].title == "Nitro"


def test_the_other_sides_card_in_a_drivers_table_is_named(tmp_path):
    library = with_house_rules(tmp_path, NEAR.format("{Gun It: none, Lure: 1}"))
    assert "the Predator has no manoeuvre 'Lure'" in " ".join(map(str, library.warnings))
