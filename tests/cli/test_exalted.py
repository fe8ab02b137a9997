import pytest

from tests.cli.json_output import result

PAIR = "round exalted --pursuer police --quarry bug"


def test_odds_are_exact_and_add_up(kitgen):
    odds = result(kitgen, "odds exalted --pool 3 --danger 2")
    assert odds["botch"] == pytest.approx(0.19)
    assert odds["successes"]["0"] == pytest.approx(0.125)
    assert odds["botch"] + sum(odds["successes"].values()) == pytest.approx(1)


def test_odds_print_as_a_table(kitgen):
    rows = [line.split() for line in kitgen("odds exalted --pool 3 --danger 2")[1].splitlines()]
    assert ["Botch", "19.0%"] in rows
    assert ["3", "13.5%", "19.0%"] in rows


def test_odds_against_another_pool(kitgen):
    odds = result(kitgen, "odds exalted --pool 1 --against 1")
    assert odds["opposed"] == pytest.approx({"win": 0.27, "tie": 0.46, "lose": 0.27})
    assert ["Tie", "46.0%"] in [line.split() for line in kitgen("odds exalted --pool 1 --against 1")[1].splitlines()]


def test_the_sides_answer_to_their_printed_names(kitgen):
    line = f"{PAIR} --pursuer-manoeuvre herd --quarry-manoeuvre lure --quarry-stunt 2 --seed a"
    assert result(kitgen, line.replace("pursuer", "predator").replace("quarry", "prey")) == result(kitgen, line)


def test_odds_follow_house_rules(kitgen, tmp_path):
    (tmp_path / "easy.yaml").write_text("system: exalted\nrules: {dice: {success: 6}}", encoding="utf-8")
    assert result(kitgen, "odds exalted --pool 1 --content easy.yaml")["successes"] == {"0": 0.5, "1": 0.4, "2": 0.1}


def test_a_round_takes_the_players_own_dice(kitgen):
    cards = "--lead 10 --terrain tight --pursuer-manoeuvre herd --quarry-manoeuvre scatter"
    turn = result(kitgen, f"{PAIR} {cards} --pursuer-rolls 0,7,2 --quarry-rolls '9 8 1 2 3 4'")
    assert (turn["pursuer"]["successes"], turn["quarry"]["successes"]) == (3, 2)
    assert (turn["winner"], turn["lead"], turn["speed"], turn["ending"]) == ("pursuer", 5, 5, None)


def test_every_figure_reaches_the_working(kitgen):
    predator = "--pursuer-manoeuvre gun --pursuer-pool 9 --pursuer-stunt 2 --pursuer-edge advantage --pursuer-wounds 2"
    snag = "--obstacle severe --pursuer-way careful --pursuer-passenger --pursuer-modifier -1"
    _, output, _ = kitgen(f"{PAIR} --terrain open --speed 3 {predator} {snag} --quarry-manoeuvre scatter --seed a")
    assert "Chase Speed goes from 3 to 5." in output
    assert (
        "Predator: Wits + Drive 9, Control −1, wounds −1, higher Max Speed +2, careful way −2, edge +1, Gun It +1,"
        " Pace beats Force +2, passenger +1, stunt +2, modifier −1 = 13 dice at Danger 0."
    ) in output


def test_the_dice_go_to_the_side_that_rolls(kitgen):
    turn = result(kitgen, f"{PAIR} --pursuer-manoeuvre none --quarry-manoeuvre lure --quarry-rolls 7,1,1,1,1,1,1")
    assert (turn["pursuer"]["pool"], turn["quarry"]["successes"], turn["lead"]) == (0, 1, 14)


@pytest.mark.parametrize(
    ("extra", "ending"),
    [("", "pursuer_wrecked"), ("--with skid", None), ("--with skid --pursuer-skidded", "pursuer_wrecked")],
)
def test_a_botch_ends_the_chase_unless_a_skid_is_left(kitgen, extra, ending):
    cards = "--terrain tight --pursuer-manoeuvre herd --quarry-manoeuvre scatter"
    turn = result(kitgen, f"{PAIR} {cards} --pursuer-rolls 1,7,2 --quarry-rolls 9,8,2,2,3,4 {extra}")
    assert turn["ending"] == ending


def test_the_driver_tables_pick_by_the_lead_and_a_seed_repeats(kitgen):
    turn = result(kitgen, f"{PAIR} --lead 15 --seed a")
    assert turn["quarry"]["manoeuvre"] in ("Break Away", "Scatter", "Vanish")
    assert result(kitgen, f"{PAIR} --lead 15 --seed a") == turn


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("--pursuer-manoeuvre 'box in'", "Box In needs a Lead of 0–2, and the Lead is 7"),
        ("--pursuer-manoeuvre redlime", "did you mean 'Redline'?"),
        ("--quarry-manoeuvre ram", "there is no Prey manoeuvre 'ram'"),
        ("--pursuer-manoeuvre herd --quarry-manoeuvre scatter --pursuer-rolls 7,7", "takes 5 dice and 2 were given"),
        ("--pursuer-rolls 11", "cannot be rolled on a d10"),
        ("--pursuer-manoeuvre none --pursuer-rolls 7", "is not rolling"),
        ("--lead 21", "use 0 to 20"),
        ("--speed 21", "use 0 to 20"),
        ("--quarry-wounds 6", "use 0 to 5"),
        ("--quarry-stunt 4", "use 0 to 3"),
        ("--quarry-way careful", "--obstacle"),
        ("--obstacle zzzz", "there is no obstacle 'zzzz'"),
    ],
)
def test_a_mistake_says_how_to_mend_it(kitgen, mistake, message):
    status, output, errors = kitgen(f"{PAIR} {mistake}")
    assert (status, output) == (2, "")
    assert message in errors


def test_a_round_takes_willpower_motes_easing_off_and_jobs(kitgen):
    cards = "--pursuer-manoeuvre herd --quarry-manoeuvre scatter --seed 1"
    spending = "--predator-willpower --predator-motes 3 --prey-ease-off --prey-job call:40 --prey-job shoot-tyre:1"
    turn = result(kitgen, f"{PAIR} {cards} {spending} --prey-gun rifle --predator-rolls 1,2,2,2,2,2,2,2")
    assert (turn["pursuer"]["successes"], turn["pursuer"]["botch"], turn["quarry"]["danger"]) == (1, False, 0)
    assert [(job["job"], job["passed"]) for job in turn["quarry"]["jobs"]] == [("Call", True), ("Shoot tyre", False)]


def test_a_named_cards_twist_reaches_the_round(kitgen):
    _, output, _ = kitgen(f"{PAIR} --obstacle 'Her Territory' --pursuer-way bold --seed 1")
    assert "Toll, for the Predator: +2 dice and take 3 dice of unsoakable damage." in output


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--prey-job brace", "Brace needs an obstacle"),
        ("--prey-job call --prey-job call", "cannot both Call"),
        ("--prey-job call:lots", "is not a pool of dice"),
        ("--prey-job shoot-car --lead 15", "a Lead of less than 15"),
        ("--prey-motes 8", "use 0 to 7"),
    ],
)
def test_a_job_or_a_spend_that_cannot_be_is_refused(kitgen, flags, message):
    status, _, errors = kitgen(f"{PAIR} {flags}")
    assert status != 0
    assert message in " ".join(errors.split())
