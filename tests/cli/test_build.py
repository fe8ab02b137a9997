import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.paper import texts


def saved(folder):
    return json.loads(Path(folder, "kit.json").read_bytes())


def held(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_a_bare_build_says_what_it_wrote_and_how_to_make_it_again(kitgen):
    status, output, errors = kitgen("build")
    (folder,) = Path("dist").iterdir()
    assert (status, errors) == (0, "")
    assert re.fullmatch(r"[a-z]+-[a-z]+-\d+", saved(folder)["seed"])
    pieces = "briefing map-gm map-players board tracker vehicles deck reference booklet booklet-folded kit"
    assert set(held(folder)) == {".kitgen-files", "kit.json", *(f"{name}.pdf" for name in pieces.split())}
    assert all(name in output for name in held(folder) if name != ".kitgen-files")
    assert kitgen(output.partition("Make it again: kitgen ")[2] + " --out again")[0] == 0
    assert held("again") == held(folder)


def test_tarot_cards_are_four_to_a_page_and_the_flag_is_given_back(kitgen):
    _, output, _ = kitgen("build deck --level full --cards 12 --card-size tarot --out big")
    assert len(texts("big/deck.pdf")) == 3
    assert "--card-size tarot" in output


def test_another_kit_from_the_same_seed_does_not_replace_the_first(kitgen):
    for quarry in ("van", "bike", "van"):
        kitgen(f"build deck --seed s --pursuer compact --quarry {quarry}")
    assert [saved(folder)["quarry"][-4:] for folder in sorted(Path("dist").iterdir())] == [" Van", "Bike"]


def test_from_reprints_after_the_content_has_gone(kitgen):
    Path("mine.yaml").write_text("system: sla\nvehicles:\n- {name: Hearse, handling: 50, hull: 20}")
    kitgen("build vehicles --content mine.yaml --quarry hearse --pursuer van --out first")
    Path("mine.yaml").unlink()
    assert kitgen("build vehicles --from first/kit.json --out second")[0] == 0
    assert held("second") == held("first")


def test_avoid_leaves_out_earlier_cards_and_says_when_too_few_remain(kitgen):
    line = "build deck --seed s --pursuer van --quarry van --cards 25"
    kitgen(f"{line} --out one")
    kitgen(f"{line} --out two --avoid one/kit.json")
    assert len({card["name"] for folder in ("one", "two") for card in saved(folder)["deck"]}) == 50
    status, _, errors = kitgen(f"{line} --avoid one/kit.json --avoid two/kit.json")
    assert (status, "--avoid leaves only" in errors) == (1, True)


def test_too_many_cards_gives_the_number_that_list_shows(kitgen):
    there_are = sum(not card["finale"] for card in json.loads(kitgen("list obstacles --district uptown --json")[1]))
    status, _, errors = kitgen(f"build deck --district uptown --cards {there_are + 1}")
    assert (status, f"has {there_are} obstacles" in errors, Path("dist").exists()) == (1, True, False)
    assert kitgen(f"build deck --district uptown --cards {there_are} --out all")[0] == 0
    assert len(texts("all/deck.pdf")) == -(-there_are // 9)


def test_a_second_pursuer_or_an_escort_makes_a_convoy(kitgen):
    kitgen("build tracker --pursuer van --quarry bike --escort van --out kit")
    assert saved("kit")["options"] == ["convoy"]
    assert "Downtown Delivery Van 2" in texts("kit/tracker.pdf")[0]


@pytest.mark.usefixtures("full_playtest")
def test_count_builds_different_kits_that_can_each_be_made_again(kitgen):
    batch = subprocess.run(
        [sys.executable, "-m", "kitgen", *["build", "map", "--seed", "con", "--count", "3", "--out", "con"]],
        capture_output=True,
        text=True,
    )
    assert (batch.returncode, batch.stderr) == (0, "Building kits\n")
    assert len({str(saved(folder)["map"]) for folder in Path("con").iterdir()}) == 3
    kitgen("build map --seed con-2 --out again")
    assert held("again") == held("con/con-2")


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("build --quarry vna", 2, "did you mean"),
        ("build --district uptwon", 2, "did you mean 'Uptown'"),
        ("build --with wepons", 2, "did you mean 'weapons'"),
        ("build dekc", 2, "did you mean 'deck'"),
        ("build manoeuvres", 2, "this kit has no manoeuvres"),
        ("build --system exalted --on-foot", 2, "no foot chase"),
        ("build --system exalted --with heat", 2, "belongs to SLA Industries BRP"),
        ("build --on-foot --with altitude", 2, "cannot be used on foot"),
        ("build deck --quarry van" + " --pursuer bike" * 5, 2, "at most 4"),
        ("build --target 140", 2, "0 to 100"),
        ("build --target most", 2, "not a percentage"),
        ("build --cards 0", 2, "1 to 10,000"),
        ("build --start lost", 2, "cannot start"),
        ("build --offset far", 2, "--offset"),
        ("build --seed ' '", 2, "seed"),
        ("build deck --seed 追跡", 1, "'fonts' in kitgen.yaml"),
        ("build --from kit.json --seed s", 2, "leave out --seed"),
        ("build --from kit.json", 1, "no such file"),
        ("build --content nowhere", 1, "nowhere"),
        ("export tts kit.json", 1, "no such file"),
        ("play kit.json", 1, "no such file"),
    ],
)
def test_a_mistake_gets_one_clear_message_and_writes_nothing(kitgen, line, status, message):
    result = kitgen(line)
    assert result[:2] == (status, "")
    assert message in result[2]
    assert not list(Path().iterdir())


def test_help_imports_nothing_heavy():
    probe = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "kitgen", "--help"], capture_output=True, text=True
    )
    assert "Usage: kitgen" in probe.stdout
    assert not re.findall(r"\| +(reportlab|numpy|shapely|weasyprint|yaml|jinja2|rich)$", probe.stderr, re.MULTILINE)
