"""Files that users already have must go on working. If one of these fails, mend the code and leave the fixture."""

import io
import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from kitgen import export_kit, load_kit, load_library, load_theme, write_kit
from kitgen.cli.app import run
from kitgen.library.settings.settings_file import Settings, load_settings

FIXTURES = Path(__file__).resolve().parent / "fixtures" / "format-1"
CAMPAIGN = FIXTURES / "campaign"
KITS = sorted(path.parent.name for path in FIXTURES.glob("*/kit.json"))


def assert_holds(now, saved, where=""):
    """Everything saved is still there. A later kitgen may add keys."""
    if isinstance(saved, dict):
        for key, value in saved.items():
            assert_holds(now[key], value, f"{where}/{key}")
    elif isinstance(saved, list):
        for index, pair in enumerate(zip(now, saved, strict=True)):
            assert_holds(*pair, f"{where}/{index}")
    elif isinstance(saved, float):
        # The last digit of a solved linear system differs from one processor to another.
        assert now == pytest.approx(saved, rel=1e-12, abs=1e-15), where
    else:
        assert now == saved, where


def text_of(path):
    with closing(PdfDocument(path)) as pdf:
        return " ".join(word for page in pdf for word in page.get_textpage().get_text_range().split())


def squeezed(text):
    return "".join(filter(str.isalnum, text)).lower()


def without_old_drivers(saved):
    """The first simulated drivers' tables are migrated into `tactics`."""
    if drivers := saved["rules"].get("drivers"):
        saved["rules"]["drivers"] = {"pool": drivers["pool"]}
    return saved


@pytest.mark.parametrize("name", KITS)
def test_a_saved_kit_loads_whole_and_reprints(name, tmp_path):
    saved = json.loads((FIXTURES / name / "kit.json").read_bytes())
    write_kit(load_kit(FIXTURES / name / "kit.json"), tmp_path)
    rewritten = json.loads((tmp_path / "kit.json").read_bytes())
    assert rewritten.pop("format") >= saved.pop("format")
    assert rewritten["level"] == "source"
    del saved["playtest"]
    saved.pop("row_order", None)
    assert_holds(rewritten, without_old_drivers(saved) | {"options": [*saved["options"], "ways"]})
    names = {
        "deck": [card["name"] for card in saved["deck"] + saved["air_deck"]],
        "vehicles": [vehicle["name"] for vehicle in saved["vehicles"]],
        "map-players": [line for place in saved["map"]["places"] for line in place["label"]["lines"]],
        "briefing": [saved["quarry"], saved["conditions"]["name"]],
        "tracker": [saved["seed"]],
        "reference": ["Chase reference"],
        "booklet": [vehicle["name"] for vehicle in saved["vehicles"]],
        "kit": [saved["quarry"], saved["deck"][0]["name"]],
    }
    if saved["system"] == "exalted":
        names["manoeuvres"] = list(saved["rules"]["manoeuvres"])
    if "weapons" in saved["options"]:
        names["weapons"] = list(saved["rules"]["weapons"])
    if "heat" in saved["options"]:
        names["responses"] = list(saved["rules"]["heat"]["responses"])
    for piece, expected in names.items():
        printed = squeezed(text_of(tmp_path / f"{piece}.pdf"))
        assert [each for each in expected if squeezed(each) not in printed] == [], piece


@pytest.mark.parametrize("name", KITS)
def test_a_saved_kit_is_played_again_and_the_build_says_so(name, kitgen):
    status, _, errors = kitgen(f"build briefing --from '{FIXTURES / name}' --out again")
    assert status == 0
    assert "played again" in errors
    assert load_kit("again").playtest.chases
    assert "simulated chases" in text_of("again/briefing.pdf")


@pytest.mark.parametrize("name", KITS)
def test_a_saved_kit_plays_to_the_end(name, kitgen, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n" * 500))
    status, output, errors = kitgen(f"play '{FIXTURES / name / 'kit.json'}' --seed 1")
    assert (status, errors) == (0, "")
    assert re.search(r"(?:Round|Turn) \d+: The .*(caught|run down|away|gone)", output)


@pytest.mark.parametrize(("name", "target"), list(zip(KITS, ["foundry", "tts", "png"] * 2, strict=True)))
def test_a_saved_kit_exports(name, target, tmp_path):
    kit = load_kit(FIXTURES / name)
    written = [path.relative_to(tmp_path).as_posix() for path in export_kit(kit, target, tmp_path)]
    assert "map-players.png" in written
    if target == "tts":
        assert "obstacles-faces.png" in written
    else:
        assert len([path for path in written if re.fullmatch(r"obstacles/[^/]*\.png", path)]) >= len(kit.deck)


def test_the_settings_and_the_theme_mean_what_they_did():
    assert load_settings(CAMPAIGN) == Settings(
        system="sla",
        district="Old Harbour",
        paper="letter",
        content=(CAMPAIGN / "content",),
        options=("surge",),
        theme=CAMPAIGN / "theme.yaml",
        backs="duplex",
        flip="short",
        offset=(1.5, -2),
        ink="low",
    )
    assert load_theme(CAMPAIGN / "theme.yaml").colours.vehicle == "#0b4f6c"


def test_the_content_means_what_it_did():
    library = load_library([CAMPAIGN / "content"])
    entries = [*library.vehicles("sla"), *library.vehicles("exalted"), *library.obstacles, *library.districts]
    loaded = {entry.name: entry.model_dump(mode="json") for entry in entries}
    assert library.warnings == ()
    assert_holds(loaded, json.loads((FIXTURES / "campaign-entries.json").read_bytes()))
    assert (library.rules("sla").neutral_bonus, str(library.rules("sla").speeds["Highway"].head_on)) == (20, "8d6")
    assert library.rules("exalted").manoeuvres["Bootleg Turn"].gain == 6


def test_the_campaign_folder_builds(tmp_path, monkeypatch):
    monkeypatch.chdir(CAMPAIGN)
    with pytest.raises(SystemExit) as stop:
        run(["build", "vehicles", "--seed", "ash-rat-41", "--out", str(tmp_path)])
    assert stop.value.code == 0
    assert "Floats, after a fashion." in text_of(tmp_path / "vehicles.pdf")
    assert_holds(json.loads((tmp_path / "kit.json").read_bytes()), {"district": "old-harbour", "options": ["surge"]})
