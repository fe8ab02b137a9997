import io
import re

import pytest

from kitgen.library.kit_file.storage import kit_files
from tests.paper import EXPANSIONS, kit

ENDED = re.compile(r"Round \d+: The .*(caught|run down|away|gone)")


@pytest.fixture
def play(kitgen, tmp_path, monkeypatch):
    def session(typed, flags="", **request):
        (tmp_path / "kit.json").write_bytes(kit_files(kit(**request))["kit.json"])
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status, output, errors = kitgen(f"play kit.json --seed 1 {flags}")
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
    assert straight.endswith(after[2])


def test_a_wrong_answer_is_asked_again_and_q_quits(play):
    output = play("sideways\nq\n")
    assert "there is no answer 'sideways'" in output
    assert not ENDED.search(output)


def test_the_players_own_dice_decide(play):
    assert set(re.findall(r"Rolls\s+(\d+)", play("1\n" * 200, "--own-dice"))) == {"01"}
