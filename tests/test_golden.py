"""What a few seeds give. A deliberate change to maps, decks or rules calls for new figures, which this writes:

python -m tests.test_golden
"""

import json
from pathlib import Path

import pytest

from tests.paper import kit

GOLDEN = Path(__file__).parent / "fixtures" / "golden.json"
REQUESTS = {
    "sla": {},
    "docks": {"district": "docks"},
    "on-foot": {"on_foot": True},
    "expansions": {"options": ("convoy", "weapons", "altitude", "heat")},
    "exalted": {"system": "exalted"},
    "cliff": {"system": "exalted", "district": "cliff"},
}


def outline(made):
    return {
        "places": [place.name for place in made.map.places],
        "stretches": [f"{each.origin}-{each.to} {each.road} {each.obstacle}" for each in made.map.stretches],
        "deck": [card.name for card in made.deck],
        "conditions": made.conditions.name,
    }


def golden_kit(name, cast):
    """The vehicles are given, since the seed's own pick rests on simulated dice."""
    return kit(
        name, **REQUESTS[name], **{key: tuple(value) if key != "quarry" else value for key, value in cast.items()}
    )


@pytest.mark.parametrize("name", REQUESTS)
@pytest.mark.usefixtures("full_playtest")
def test_a_seed_gives_its_map_its_deck_and_its_odds(name):
    golden = json.loads(GOLDEN.read_bytes())[name]
    made = golden_kit(name, golden["cast"])
    assert outline(made) == golden["outline"]
    assert made.playtest.caught == pytest.approx(golden["caught"], abs=2 * made.playtest.margin)


def measured(name):
    picked = kit(name, **REQUESTS[name])
    cast = {"pursuers": picked.pursuers, "quarry": picked.quarry, "escorts": picked.escorts}
    made = golden_kit(name, cast)
    return {"cast": cast, "outline": outline(made), "caught": made.playtest.caught}


if __name__ == "__main__":
    lines = [f" {json.dumps(name)}: {json.dumps(measured(name), ensure_ascii=False)}" for name in REQUESTS]
    GOLDEN.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
