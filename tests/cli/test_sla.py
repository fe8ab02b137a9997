from pathlib import Path

import pytest

from tests.cli.json_output import result

PAIR = "--pursuer interceptor --quarry VAN"


def test_odds_for_vehicles_or_bare_targets(kitgen):
    odds = result(kitgen, f"odds sla {PAIR}")
    assert odds == result(kitgen, "odds sla --pursuer 70 --quarry 45%")
    assert odds["round"] == pytest.approx({"pursuer": 0.5949, "quarry": 0.2362, "hold": 0.1689})
    assert odds["chase"] == pytest.approx({"caught": 0.863825, "mean_rounds": 4.05715})
    assert ["Caught", "86.4%"] in [line.split() for line in kitgen(f"odds sla {PAIR}")[1].splitlines()]


def test_odds_take_edges_and_a_start(kitgen):
    odds = result(kitgen, "odds sla --pursuer 70 --quarry 65 --quarry-edge Advantage --start FAR")
    assert odds["chase"]["caught"] == pytest.approx(0.155176, abs=1e-6)


def test_odds_follow_a_house_rule(kitgen):
    Path("house.yaml").write_text("system: sla\nrules:\n  start_band: Far")
    assert result(kitgen, f"odds sla {PAIR} --content house.yaml") == result(kitgen, f"odds sla {PAIR} --start far")


@pytest.mark.parametrize(
    ("band", "rolls", "tiers", "winner", "after"),
    [
        ("close", "34,77", ("success", "failure"), "pursuer", "engaged"),
        ("engaged", "04,45", ("critical", "success"), "pursuer", "caught"),
        ("far", "00,9", ("fumble", "special"), "quarry", "lost"),
        ("close", "30,30", ("success", "success"), "hold", "close"),
    ],
)
def test_a_round_takes_the_players_dice(kitgen, band, rolls, tiers, winner, after):
    played = result(kitgen, f"round sla {PAIR} --band {band} --rolls {rolls}")
    assert (played["pursuer"]["tier"], played["quarry"]["tier"], played["winner"], played["band"]) == (
        *tiers,
        winner,
        after,
    )


def test_a_round_shows_its_working(kitgen):
    output = kitgen(f"round sla {PAIR} --band close --rolls 74,20 --pursuer-modifier -10 --pursuer-edge disadvantage")[
        1
    ]
    assert "Handling 70% −10 GM = 60% with Disadvantage. Rolls 74: Failure." in output
    assert "Engaged Close [Far] Lost" in output


def test_the_players_dice_go_to_the_right_drivers_whatever_the_initiative(kitgen):
    played = result(
        kitgen, "round sla --pursuer van --pursuer compact --quarry bike --band close --band far --rolls 40,90,70"
    )
    assert [(each["roll"], each["band"]) for each in played["pursuers"]] == [(40, "engaged"), (90, "far")]


def test_a_round_plays_the_expansions(kitgen):
    played = result(
        kitgen, f"round sla {PAIR} --rolls 5,5 --pursuer-aim vehicle --pursuer-move climb --heat 1 --seed 1"
    )
    assert (played["heat"], played["pursuer"]["stratum"]) == (3, "skim")
    assert any("Chin Gun" in line for line in played["working"])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"round sla {PAIR} --rolls 34", "give 2"),
        (f"round sla {PAIR} --rolls 34,101", "1 to 100"),
        (f"round sla {PAIR} --quarry-move climb", "cannot go above Street"),
        (f"round sla {PAIR} --quarry-hull 99", "only 28 Hull"),
        (f"odds sla {PAIR} --with heat", "read its playtest"),
        (f"odds sla {PAIR} --pursuer-approach neutral --quarry-approach neutral", "never moves"),
        ("odds sla --pursuer downtown --quarry van", "type more of the name"),
    ],
)
def test_wrong_usage(kitgen, line, message):
    status, output, errors = kitgen(line)
    assert (status, output, message in errors) == (2, "", True)
