import io
import json
import re
from pathlib import Path

import pytest

from kitgen.library.kit_file.storage import kit_files
from tests.paper import EXPANSIONS, kit

ENDED = re.compile(r"(?:Round|Turn) \d+: The .*(caught|run down|away|gone)")


@pytest.fixture
def play(kitgen, tmp_path, monkeypatch):
    def session(typed, flags="", seed="--seed 1", **request):
        (tmp_path / "kit.json").write_bytes(kit_files(kit(**request))["kit.json"])
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status, output, errors = kitgen(f"play kit.json {seed} {flags}")
        assert (status, errors) == (0, "")
        return output

    return session


@pytest.mark.parametrize("request_", [{}, {"system": "exalted"}, {"on_foot": True}, {"options": EXPANSIONS}], ids=str)
def test_enter_alone_plays_a_whole_chase(play, request_):
    outputs = [play("\n" * 500, f"--seed {seed}", **request_) for seed in range(3)]
    assert all(map(ENDED.search, outputs))
    revealed = re.findall(r"Card (\d+): (.*) \(", "".join(outputs))
    assert revealed
    assert set(revealed) <= {(str(card.number), card.name) for card in kit(**request_).deck}


def test_undo_takes_back_a_step_and_its_dice(play):
    straight, undone = play("\n" * 500), play("\n" * 4 + "2\nu\nu\n" + "\n" * 500)
    after = undone.split("Undone.\n")
    assert len(after) == 3
    assert "Rolls" in after[2]
    assert straight.endswith(after[2][after[2].index("Rolls") :])


def test_a_wrong_answer_is_asked_again_and_q_quits(play):
    output = play("sideways\nq\n")
    assert "there is no answer 'sideways'" in output
    assert not ENDED.search(output)


def test_the_players_own_dice_decide(play):
    assert set(re.findall(r"Rolls\s+(\d+)", play("1\n" * 200, "--own-dice"))) == {"01"}


@pytest.mark.parametrize("system", ["sla", "exalted"])
@pytest.mark.parametrize("auto", ["pursuers", "quarry"])
def test_with_the_other_side_on_auto_a_round_asks_at_most_three_questions(play, monkeypatch, capsys, system, auto):
    monkeypatch.setattr("builtins.input", lambda prompt: print("\n<asked>") or "")
    for seed in range(6):
        output = play("", f"--auto {auto}", f"--seed {seed}", system=system)
        *rounds, _ = re.split(r"(?m)^  (?:Band|Lead)  ", output)[1:]
        assert 1 <= max(each.count("<asked>") for each in rounds) <= 3


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_auto_both_asks_nothing(play, system):
    assert ENDED.search(play("", "--auto both", system=system))


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_a_chase_that_is_cut_off_resumes_to_the_same_end(play, system):
    straight = play("\n" * 500, "--auto quarry", system=system)
    assert "Carry on with --resume night.json" in play("\n\n", "--auto quarry --save night.json", system=system)
    resumed = play("\n" * 500, "--resume night.json", seed="", system=system)
    assert re.findall(r"[Rr]olls [\d ]+", resumed) == re.findall(r"[Rr]olls [\d ]+", straight)
    assert ENDED.search(resumed)[0] == ENDED.search(straight)[0]
    assert ENDED.search(play("", "--resume night.json", seed="", system=system))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_chase_that_windows_saved_again_resumes(play, encoding):
    play("\n\n", "--auto quarry --save night.json")
    saved = Path("night.json")
    saved.write_text(saved.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert ENDED.search(play("\n" * 500, "--resume night.json", seed=""))


def test_it_saves_after_every_answer(play, monkeypatch):
    saved = []

    def answer(prompt):
        saved.append(len(json.loads(Path("night.json").read_bytes())["steps"]))
        return "" if len(saved) < 4 else "q"

    monkeypatch.setattr("builtins.input", answer)
    play("", "--save night.json")
    assert saved == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[: len(text) // 2], "is damaged"),
        (lambda text: "", "not a saved chase"),
        (lambda text: text.replace('"saved_chase": 2', '"saved_chase": 3'), "newer kitgen"),
        (lambda text: text.replace('"saved_chase": 2', '"saved_chase": null'), "damaged at saved_chase"),
        (lambda text: text.replace('"round": 1', '"round": 4', 1), "step 1 cannot be played"),
        (lambda text: re.sub(r'"option": .*', '"option": "fly"', text), "'fly' is not one of the options"),
        (lambda text: re.sub(r'"kit": ".', '"kit": "x', text), "another build of this kit"),
    ],
)
def test_a_damaged_save_gets_a_clear_error_and_is_left_alone(play, kitgen, damage, words):
    play("\n\n\n", "--save night.json")
    damaged = damage(Path("night.json").read_text())
    Path("night.json").write_text(damaged)
    status, _, errors = kitgen("play kit.json --resume night.json")
    assert (status, Path("night.json").read_text()) == (1, damaged)
    assert errors.startswith("night.json: ")
    assert words in errors


def test_a_save_as_windows_writes_it_resumes(play):
    play("\n\n\n", "--save night.json")
    Path("night.json").write_text(Path("night.json").read_text(), encoding="utf-8-sig", newline="\r\n")
    assert ENDED.search(play("\n" * 500, "--resume night.json"))


def test_a_save_for_another_kit_names_that_kit(play, kitgen):
    play("\n", "--save night.json", system="exalted")
    play("")
    status, _, errors = kitgen("play kit.json --resume night.json")
    assert status == 1
    assert "another kit (City Centre, seed ash-rat-41)" in errors


def test_saving_never_destroys_a_file(play, kitgen):
    play("\n\n", "--save night.json")
    before = {name: Path(name).read_bytes() for name in ("kit.json", "night.json")}
    assert kitgen("play kit.json --save kit.json")[0] == 1
    assert "now night-1.json" in kitgen("play kit.json --save night.json")[2]
    assert [Path(name).read_bytes() for name in ("kit.json", "night-1.json")] == list(before.values())


@pytest.mark.parametrize(
    ("typed", "whose"), [("+20", "van"), ("quarry +20%", "van"), ("interceptor −20", "Interceptor")]
)
def test_the_gm_modifies_anybodys_roll(play, typed, whose):
    output = play(f"{typed}\n" + "\n" * 500, pursuers=("interceptor",), quarry="van")
    (modified,) = [line for line in re.sub(r"\n    ", " ", output).splitlines() if "20 GM" in line]
    assert whose.lower() in modified.lower()


def test_exalteds_pools_and_stunts_are_offered_and_never_asked(play):
    output = play("\npool 15, stunt 4\npool 15, stunt 2\n" + "\n" * 500, "--auto quarry", system="exalted")
    said = " ".join(output.split())
    assert "'4' is not a figure from 0 to 3" in said
    assert said.count("stunt +2") == 1
    assert "Predator: Wits + Drive 15" in said


def test_two_exalted_players_see_nothing_of_each_others_pick(play):
    before_the_reveal = play("\n" * 500, system="exalted").partition("The Predator plays")[0]
    assert re.findall(r"\[([^]]*)\]: ", before_the_reveal).count("in secret; Enter picks for you") == 2


def test_closed_input_quits_quietly(play, kitgen, monkeypatch):
    play("")
    monkeypatch.setattr("sys.stdin", None)
    assert kitgen("play kit.json")[::2] == (0, "")


@pytest.mark.parametrize("level", ["quick", "full"])
def test_rulings_are_typed_shown_and_saved(play, level):
    typed = "gap far\nhull quarry 12\nhp first pursuer 4\ncard\ncard 18\nend caught\nhp driver quarry 1\n\n"
    first = play(typed, "--save night.json", level=level, crewed=True)
    spare = kit(level=level).deck[-1].name
    assert "say which spare card: " in first
    assert "[Far]" in first
    assert f"Card 18: {spare}" in first
    for output in (first, play("", "--resume night.json", level=level, crewed=True)):
        assert re.findall(r"The GM rules: .*?(\w+)\.", output) == ["Far", "12", "4", "1"]
        assert f"The GM swaps the card for {spare}." in output
        assert output.count("Round 1: The Quarry is caught.") >= 1


@pytest.mark.parametrize(
    ("typed", "request_", "said"),
    [
        ("lead 9", {"system": "exalted"}, "Lead 9."),
        ("gap 9", {"system": "exalted", "level": "quick"}, "The GM rules: Lead 9."),
        ("hull prey 2", {"system": "exalted"}, "Health levels 2."),
        ("hull quarry 3", {"on_foot": True}, "Hit points 3."),
        ("hull quarry", {}, "a ruling is written like"),
        ("hull quarry lots", {}, "'lots' is not a figure from 0 to"),
        ("gap yonder", {}, "there is no Band 'yonder'"),
        ("hp Nobody 3", {}, "there is no name 'Nobody'"),
        ("end", {}, "caught or escaped"),
        ("+10", {"level": "quick"}, "+10% on this round's drive roll"),
        ("+2", {"system": "exalted"}, "+2 dice on this round's drive roll"),
    ],
)
def test_what_a_ruling_or_a_modifier_is_answered_with(play, typed, request_, said):
    assert said in play(f"{typed}\n", **request_)


def test_a_round_is_undone_and_redone(play):
    play("\n\n\n", "--save straight.json", level="quick")
    output = play("\n\n\nundo round\nu\nredo\nredo\n", "--save redone.json", level="quick")
    assert re.findall("Undone|Redone|nothing to undo|nothing to redo", output) == [
        "Undone",
        "nothing to undo",
        "Redone",
        "nothing to redo",
    ]
    assert Path("redone.json").read_text() == Path("straight.json").read_text()


def test_a_simulated_driver_declares_before_the_players_choose_and_shows_no_card_early(play):
    assert re.search(r": move: (Bold|Careful)\n.*bold or careful", play("", "--auto quarry", level="quick"))
    before, after = play("1\n", "--auto quarry", system="exalted", level="quick").split("Pace, Force or Guile?")
    assert "move: " not in before
    assert after.count("move: ") == 2


def test_exalted_takes_a_count_of_successes(play):
    assert ", 3 successes." in play("1\n1\nnothing\n3\n0\n", "--own-dice", system="exalted", level="quick")
