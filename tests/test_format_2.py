"""Kits, saved chases and a studio's chase file, as format 2's release wrote them. Leave the fixtures as they are."""

import json
from pathlib import Path

import pytest

import kitgen as api
from tests.paper import library, texts
from tests.test_format_1 import assert_holds, without_old_drivers

FIXTURES = Path(__file__).parent / "fixtures" / "format-2"
ENDINGS = {
    "sla": "Round 4: The Pursuer can go no farther, and the Quarry is away.",
    "exalted": "Turn 4: The Prey is gone.",
    "sla-on-foot": "Round 4: The Quarry is gone.",
}


@pytest.mark.parametrize("name", ENDINGS)
def test_a_stored_kit_stays_full_and_keeps_all_that_it_had(name, kitgen):
    saved = without_old_drivers(json.loads((FIXTURES / name / "kit.json").read_bytes()))
    assert kitgen(f"build kit --from {FIXTURES / name} --out again")[::2] == (0, "")
    now = json.loads(Path("again/kit.json").read_bytes())
    assert (now["format"], now["level"]) == (3, "full")
    assert_holds(now, {key: saved[key] for key in saved.keys() - {"format", "playtest_digest", "row_order"}})
    assert len(texts("again/kit.pdf")) > 6


@pytest.mark.parametrize("name", ENDINGS)
def test_a_saved_chase_plays_on_to_the_end_that_it_had(name, kitgen):
    Path("chase.json").write_bytes((FIXTURES / name / "chase.json").read_bytes())
    status, output, _ = kitgen(f"play {FIXTURES / name} --resume chase.json --auto both")
    assert (status, output.splitlines()[-1]) == (0, ENDINGS[name])


def test_a_chase_that_the_studio_saved_is_still_the_same_full_kit():
    made = api.generate_kit(library(), api.load_chase(FIXTURES / "saved-in-the-studio.yaml"))
    stored = api.load_kit(FIXTURES / "exalted")
    route = made.map.model_copy(update={"survey": None})  # Format 2 kept none.
    assert (made.level, route, made.deck) == ("full", stored.map, stored.deck)
