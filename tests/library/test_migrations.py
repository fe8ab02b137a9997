"""How `kit.json` grows. The steps and the tables here are made up."""

import json
import re
from functools import partial
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from kitgen.library.catalogue.load import load_library
from kitgen.library.catalogue.schemas import editor_schemas
from kitgen.library.kit_file import storage
from kitgen.library.kit_file.migrations import FIRST_FORMAT, STEPS, migrated
from kitgen.library.kit_file.storage import kit_files, load_kit
from kitgen.library.problems import ContentError
from kitgen.rules.kit import FORMAT, kit_model_for
from kitgen.rules.values import Count, Model, Name
from kitgen.systems import get_system

OLD_KIT = Path(__file__).parents[1] / "fixtures" / "format-1" / "sla-plain"


def test_every_format_has_its_step():
    assert list(STEPS) == list(range(FIRST_FORMAT + 1, FORMAT + 1))


@pytest.mark.parametrize(("saved_as", "taken"), [(1, [2, 3]), (2, [3]), (3, [])])
def test_a_kit_takes_the_steps_after_its_own_format_in_order(saved_as, taken):
    steps = {3: lambda data: data["taken"].append(3), 2: lambda data: data["taken"].append(2)}
    saved = {"format": saved_as, "taken": []}
    assert migrated(saved, steps, newest=3) == {"format": 3, "taken": taken}
    assert saved == {"format": saved_as, "taken": []}


@pytest.fixture
def before_a_rename(monkeypatch):
    """A kit of today, as if the next format were to rename `rules.paces` to `rules.speeds`."""

    def rename(data):
        data["rules"]["speeds"] = data["rules"].pop("paces")

    kit = load_kit(OLD_KIT)
    data = json.loads(kit_files(kit)["kit.json"])
    data["rules"]["paces"] = data["rules"].pop("speeds")
    data["row_order"]["/rules/paces"] = data["row_order"].pop("/rules/speeds")
    data["playtest_digest"] = storage.playtest_digest(data)
    monkeypatch.setattr(storage, "migrated", partial(migrated, steps={FORMAT + 1: rename}, newest=FORMAT + 1))
    return kit, data


def test_a_migrated_kit_keeps_its_odds_and_the_order_of_its_rows(write, before_a_rename):
    kit, data = before_a_rename
    loaded = load_kit(write(json.dumps(data, sort_keys=True), "kit.json"))
    assert loaded == kit.changed(format=FORMAT + 1)
    assert list(loaded.rules.speeds) == ["Crawl", "Street", "Highway", "Pursuit"]


def test_a_kit_that_a_step_cannot_read_is_damaged(write, before_a_rename):
    _, data = before_a_rename
    del data["rules"]["paces"]
    with pytest.raises(ContentError, match=r"^kit\.json: the kit is damaged: .*it has no 'paces'"):
        load_kit(write(json.dumps(data), "kit.json"))


class Toll(Model):
    long_delay: Count


@pytest.fixture
def with_tolls(monkeypatch):
    system = get_system("sla")

    class LaterTables(system.tables_model):
        tolls: dict[Name, Toll] | None = None
        bribe: Toll | None = None

    monkeypatch.setattr(system, "tables_model", LaterTables)
    monkeypatch.setattr(system, "kit_model", kit_model_for(system.vehicle_model, LaterTables))


TOLLS = """
    system: sla
    rules:
      Tolls: {Tunnel: {Long Delay: 2}, Bridge: {long-delay: 1}}
      bribe: {long_delay: 3}
"""


def test_an_old_kit_does_not_gain_a_new_table(write, with_tolls):
    kit = load_kit(OLD_KIT)
    assert (kit.rules.tolls, kit.rules.bribe) == (None, None)
    assert load_kit(write(kit_files(kit)["kit.json"], "kit.json")) == kit


def test_a_new_table_takes_house_rules_and_keeps_its_order(write, load, with_tolls):
    library = load(TOLLS)
    assert [(rule.rule, rule.was, rule.now) for rule in library.house_rules("sla")] == [
        ("Tolls, Tunnel", None, "long delay 2"),
        ("Tolls, Bridge", None, "long delay 1"),
        ("Bribe", None, "long delay 3"),
    ]
    saved = json.loads(kit_files(load_kit(OLD_KIT).changed(rules=library.rules("sla")))["kit.json"])
    assert list(load_kit(write(json.dumps(saved, sort_keys=True), "kit.json")).rules.tolls) == ["Tunnel", "Bridge"]


def test_a_mistake_in_a_new_table_is_located(write, with_tolls):
    with pytest.raises(ContentError, match=re.escape("mine.yaml:4: 'long_dealy' is not a key of bribe; did you mean")):
        load_library([write(TOLLS.replace("long_delay", "long_dealy"))])


def test_the_editor_schema_knows_a_new_table(with_tolls):
    schema = Draft7Validator(editor_schemas()["content.json"])
    assert schema.is_valid({"system": "sla", "rules": {"tolls": {"Bridge": {"long_delay": 1}}}})
    assert not schema.is_valid({"system": "sla", "rules": {"tolls": {"Bridge": {"delay": 1}}}})
