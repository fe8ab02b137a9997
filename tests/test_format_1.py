"""Files that users already have must go on working. If one of these fails, mend the code and leave the fixture."""

import json
from contextlib import closing
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from kitgen import load_kit, load_library, load_theme, write_kit
from kitgen.cli.app import run
from kitgen.library.settings import Settings, load_settings

FIXTURES = Path(__file__).resolve().parent / "fixtures" / "format-1"
CAMPAIGN = FIXTURES / "campaign"


def assert_holds(now, saved, where=""):
    """Everything saved is still there. A later kitgen may add keys."""
    if isinstance(saved, dict):
        for key, value in saved.items():
            assert_holds(now[key], value, f"{where}/{key}")
    elif isinstance(saved, list):
        for index, pair in enumerate(zip(now, saved, strict=True)):
            assert_holds(*pair, f"{where}/{index}")
    else:
        assert now == saved, where


def text_of(path):
    with closing(PdfDocument(path)) as pdf:
        return " ".join(word for page in pdf for word in page.get_textpage().get_text_range().split())


@pytest.mark.parametrize(("system", "extra"), [("sla", "weapons"), ("exalted", "manoeuvres")])
def test_a_saved_kit_loads_whole_and_reprints(system, extra, tmp_path):
    saved = json.loads((FIXTURES / system / "kit.json").read_bytes())
    pieces = ["briefing", "map", "tracker", "vehicles", "deck", extra]
    write_kit(load_kit(FIXTURES / system / "kit.json"), tmp_path, pieces=pieces)
    assert_holds(json.loads((tmp_path / "kit.json").read_bytes()), saved)
    names = {
        "deck": [card["name"] for card in saved["deck"] + saved["air_deck"]],
        "vehicles": [vehicle["name"] for vehicle in saved["vehicles"]],
        "map-players": [place["name"] for place in saved["map"]["places"]],
        "briefing": [saved["quarry"], saved["conditions"]["name"]],
        "tracker": [saved["seed"]],
        extra: list(saved["rules"][extra]),
    }
    for piece, expected in names.items():
        printed = "".join(filter(str.isalnum, text_of(tmp_path / f"{piece}.pdf"))).lower()
        assert [name for name in expected if "".join(filter(str.isalnum, name)).lower() not in printed] == []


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
