"""Actors and roll tables as Foundry's Export Data writes them."""

import json
from pathlib import Path

import pytest

from kitgen.library.catalogue.load import load_library

FIXTURES = Path(__file__).parent / "fixtures" / "foundry"
ACTOR = (FIXTURES / "actor.json").read_text()
TABLE = (FIXTURES / "rolltable.json").read_text()
ORA = {"drive": 55, "stealth": 35, "nerve": 30, "spot": 45, "hp": 14}


def item(kind, name="", flags=None, **system):
    return {"name": name, "type": kind, "system": system, "flags": flags or {}}


def actor(*items, kind="character", **system):
    """Ora Venn, who has CON 14, SIZ 13, POW 15 and 10 in the rest, with more items."""
    document = json.loads(ACTOR) | {"type": kind}
    document["items"] += items
    document["system"] |= system
    return json.dumps(document)


def table(*results):
    return json.dumps({"name": "Trouble", "formula": "1d4", "results": results})


MENTAL = item("skillcat", "Mental", {"brp": {"brpidFlag": {"id": "i.skillcat.mental"}}}, stat="pow", mod=2)
STATS = json.loads(ACTOR)["system"]["stats"]


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        (ACTOR, {}),
        (ACTOR.replace("\n ", "\r\n\t").encode("utf-16"), {}),
        (actor(biography="x" * 50_000, res5={"value": 3, "max": 99}), {}),
        (actor(MENTAL), {"drive": 55 + 8 + 2}),
        (actor(MENTAL, creationMode=True, skillPools={"creationCap": 60}), {"drive": 60}),
        (actor(item("skill", "Stealth", base=70, xp="20"), creationMode=True), {"stealth": 75}),
        (actor(item("skill", "Stealth", base=10), item("skill", "Pilot", base=90)), {}),
        (actor(item("skill", "Firearm (Pistol)", base=20), item("skill", "Firearm (SMG)", base=48)), {"shoot": 48}),
        (actor(item("skill", "Ebb Awareness", base=90), item("gear", "Drive", base=90)), {}),
        (actor(stats=STATS | {"con": {"base": 14, "redist": -1, "exp": 3, "cost": 1}}), {"hp": 15}),
        (actor(health={"max": 10, "mod": 3}), {"hp": 17}),
        (actor(item("armour", av1=4, equipStatus="worn"), item("armour", av1=9, equipStatus="stored")), {"armour": 4}),
        (actor(*(item("armour", av1=4, equipStatus="worn", hitlocID=place) for place in "aabc")), {"armour": 8}),
    ],
    ids=range(13),
)
def test_a_characters_figures_are_added_up_as_its_system_does(people, load, text, changes):
    assert people(text, "fvtt-Actor-ora.json") == {"Ora Venn": ORA | changes}
    assert load(text, "fvtt-Actor-ora.json").warnings == ()


def test_an_npc_has_only_base_skills_and_its_own_formula_for_health(people):
    stats = STATS | {"pow": {"base": 0}}
    text = actor(MENTAL, kind="npc", ap=6, stats=stats, hp={"stat1": "siz", "stat2": "none", "multi": 2})
    assert people(text, "mine.json") == {"Ora Venn": {"drive": 20, "stealth": 10, "spot": 25, "hp": 26, "armour": 6}}


def test_active_effects_are_named_since_they_are_not_added(load):
    effects = [{"name": "Rush", "changes": [{}]}, {"name": "Spent", "changes": [{}], "disabled": True}]
    [warning] = load(actor(item("gear") | {"effects": effects}), "mine.json").warnings
    assert "leave out active effects (Rush)" in warning.message


def test_a_roll_table_gives_obstacles(added):
    obstacles = {
        "Shed Load": {"text": "Drainpipes roll off a flatbed."},
        "Toll Arm": {"text": "The barrier drops early."},
    }
    assert added(TABLE, "mine.json") == (obstacles, [])


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"text": "<b>Oil:</b> It is black &amp; wide."}, "It is black & wide."),
        ({"name": "", "description": "<p>Oil — It is black.</p>"}, "It is black."),
        ({"name": "Oil: It is black.", "description": ""}, "It is black."),
        ({"name": "Oil", "description": "<p>One.</p><ul><li>Two.</li></ul>"}, "One.\nTwo."),
        ({"name": "Oil", "description": '<p>Black.</p><section class="secret"><p>Jo did it.</p></section>'}, "Black."),
        ({"name": "Oil", "description": "@UUID[Actor.x]{Jo} spills [[/r 1d6]].<!-- no -->"}, "Jo spills 1d6."),
    ],
)  # fmt: skip
def test_a_result_gives_the_words_that_players_would_see(added, result, text):
    entries, [warning] = added(table(result, result, {"name": "No complication"}), "mine.json")
    assert entries == {"Oil": {"text": text}}
    assert warning.startswith("mine.json: row 3: warning: 'No complication' is no obstacle")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (ACTOR[:-30], "mine.json:120: the JSON is broken"),
        (ACTOR.replace('"base": 20', '"base": "lots"'), "mine.json:1: this is not an actor or a roll table"),
        ('{"name": "Elf", "system": {"abilities": {}}, "items": []}', "mine.json:1: this Foundry export is neither"),
        ('{"name": "Rope", "type": "gear", "_stats": {}}', "mine.json:1: this Foundry export is neither"),
    ],
    ids=range(4),
)
def test_an_export_that_cannot_be_read_gets_one_short_message(problems, text, start):
    [problem] = problems(text, "mine.json")
    assert problem.startswith(start)
    assert len(problem) < 200


def test_a_folder_gives_its_exports_and_passes_over_other_json(write):
    write(ACTOR, "camp/ora.json")
    write(TABLE, "camp/tables/road.json")
    write(ACTOR[:-9], "camp/cut.json")
    write('{"items": [], "obstacles": [{"name": "Stray", "text": "x"}]}', "camp/other.json")
    write("[1, 2", "camp/broken.json")
    library = load_library(["camp"])
    assert sorted(name for _, name in library.sources) == ["Ora Venn", "Shed Load", "Toll Arm"]
    [warning] = library.warnings
    assert (warning.spot.file, "the file was left out" in warning.message) == ("camp/cut.json", True)


def test_kitgens_own_export_is_not_read_back_from_a_folder(kitgen):
    assert kitgen("build map --seed 1 --out camp")[0] == 0
    assert kitgen("export foundry camp/kit.json --out camp/foundry")[0] == 0
    assert list(Path("camp").rglob("table-*.json"))
    library = load_library(["camp"])
    assert (library.files, library.warnings) == ((), ())


def test_a_content_file_may_still_be_json(added):
    assert added('{"obstacles": [{"name": "Ice", "text": "Slick."}]}', "mine.json") == ({"Ice": {"text": "Slick."}}, [])
