"""The content files that the Library writes."""

from io import BytesIO

import pytest
from PIL import Image

from kitgen.jobs.campaign import Campaign
from kitgen.library.catalogue.kinds import vehicles_of
from kitgen.studio.library.entries import find_entry
from kitgen.studio.workshop import Workshop
from tests.studio.client import OLD_KITS, Client, Shelf, Tab, confirm, good, preview_import

SKIFF = {"name": "Eel Skiff", "handling": "60%", "hull": "18"}


def save(client, values, was=""):
    return Shelf(client, "vehicles").save(values, was)


def skiff(folder):
    """As the command line reads it."""
    return find_entry(Campaign(folder).library(), vehicles_of("sla"), "Eel Skiff")


def test_an_edit_replaces_a_typed_entry_and_rewrites_no_typed_file(client, folder):
    typed = "system: sla\nvehicles: [{name: Eel Skiff, handling: 50, hull: 10}]  # mine\n"
    (folder / "kitgen.yaml").write_text("content: own")
    (folder / "own").mkdir()
    (folder / "own" / "vehicles.yaml").write_text(typed)
    first = save(client, SKIFF, was="Eel Skiff")["file"]
    assert save(client, SKIFF | {"hull": "19"}, was="Eel Skiff")["file"] == first
    edited = (folder / first).read_text() + "# mine too\n"
    (folder / first).write_text(edited)
    save(client, SKIFF | {"hull": "20"}, was="Eel Skiff")
    assert skiff(folder).hull == 20
    assert (folder / first).read_text() == edited
    assert (folder / "own" / "vehicles.yaml").read_text() == typed


def test_a_new_entry_keeps_its_picture_and_cannot_take_anothers_name(client, folder):
    picture = BytesIO()
    Image.new("RGB", (600, 300), "red").save(picture, "PNG")
    save(client, SKIFF | client.upload("/api/library/picture", "skiff.png", picture.getvalue()))
    assert skiff(folder).picture in Campaign(folder).library().pictures
    assert save(client, SKIFF)["problems"][0]["field"] == "name"


@pytest.mark.parametrize(
    ("change", "field"),
    [({"hull": ""}, "hull"), ({"size": "Vast"}, "size"), ({"armour": {"front": "x"}}, "armour.front")],
)
def test_a_mistake_is_given_its_field_and_nothing_is_written(client, folder, change, field):
    assert [problem["field"] for problem in save(client, SKIFF | change)["problems"]] == [field]
    assert not (folder / "content").exists()


@pytest.mark.parametrize("system", ["sla", "exalted"])
@pytest.mark.parametrize("section", ["vehicles", "obstacles", "people"])
def test_a_listed_entry_has_a_card_and_is_saved_as_it_was(client, section, system):
    shelf = {"system": system, "section": section}
    entry = client.post("/api/library/list", **shelf)["entries"][0]
    card = client.post("/api/library/card", values=entry["values"], **shelf)["picture"]
    assert Image.open(BytesIO(client.http.get(f"/{card}").data)).width > 500
    assert Shelf(client, section, system).edit(entry["name"])["notes"] == []
    mine = {"deletable": True, "own": True, "source": "Made here", "replaces": "Built in"}
    assert client.post("/api/library/list", **shelf)["entries"][0] == entry | mine


def delete(client, name):
    return Shelf(client, "vehicles").delete(name)


def deletable(client):
    entries = client.post("/api/library/list", system="sla", section="vehicles")["entries"]
    return [entry["name"] for entry in entries if entry["deletable"]]


def test_an_entry_that_the_studio_wrote_can_be_deleted(client, folder):
    save(client, SKIFF)
    assert deletable(client) == ["Eel Skiff"]
    assert delete(client, "Eel Skiff") == {"remains": False}
    assert skiff(folder) is None


def test_deleting_an_edit_brings_back_the_built_in_entry(client, folder):
    before = Campaign(folder).library().vehicles("sla")
    name = before[0].name
    save(client, SKIFF | {"name": name}, was=name)
    assert delete(client, name) == {"remains": True}
    assert Campaign(folder).library().vehicles("sla") == before


def test_a_file_that_the_user_has_edited_is_never_deleted(client, folder):
    path = folder / save(client, SKIFF)["file"]
    path.write_text(path.read_text() + "# mine\n")
    assert deletable(client) == []
    assert "did not write" in delete(client, "Eel Skiff")["problems"][0]["message"]
    assert path.exists()


SQUAD = "Name,Drive,HP\nVex,55%,13\nOrrin,40%,16\n"


def drives(client):
    return {name: each["values"]["drive"] for name, each in Shelf(client, "people").entries().items() if each["own"]}


def fates(plan):
    listed = {fate: plan.get(fate) for fate in ("added", "changed", "replaced", "same", "skipped", "removed")}
    return {line["name"]: (fate, line["note"]) for fate, lines in listed.items() for line in lines or ()}


def test_a_spreadsheet_that_is_dropped_again_does_what_its_preview_says(client):
    plan = preview_import(client, "Squad.csv", SQUAD + "Tally,30%,11\n")
    assert (fates(plan)["Vex"], drives(client)) == (("added", ""), {})
    confirm(client, plan)
    good(Shelf(client, "people").edit("Orrin", drive=45))
    assert Shelf(client, "people").entries()["Orrin"]["source"] == "Imported: squad"

    plan = preview_import(client, "Squad (1).csv", SQUAD.replace("55%", "60%"))
    assert fates(plan) == {
        "Vex": ("changed", "drive 55 to 60"),
        "Orrin": ("changed", "drive 45 to 40"),
        "Tally": ("removed", ""),
    }
    confirm(client, plan)
    assert drives(client) == {"Vex": 60, "Orrin": 40}
    assert client.post("/api/library/list", section="people")["imports"] == [{"name": "squad", "count": 2}]


def test_an_import_says_what_it_replaces_and_can_be_removed(client, folder):
    built_in = Campaign(folder).library().vehicles("sla")
    plan = preview_import(client, "garage.csv", f"Name,Handling,Hull\n{built_in[0].name},11%,9\nMule,50%,20\n")
    assert fates(plan)[built_in[0].name][0] == "replaced"
    assert fates(plan)[built_in[0].name][1].startswith("Built in; ")
    confirm(client, plan)
    assert Campaign(folder).library().vehicles("sla")[0].hull == 9
    (folder / "run.yaml").write_text("quarry: mule")
    plan = client.post("/api/library/imports/preview-removal", name="garage")
    assert fates(plan)["Mule"] == ("removed", "used in run.yaml")
    confirm(client, plan)
    assert Campaign(folder).library().vehicles("sla") == built_in


def test_another_spreadsheet_of_the_same_name_removes_nothing(client):
    confirm(client, preview_import(client, "Sheet1.csv", SQUAD))
    confirm(client, preview_import(client, "Sheet1.csv", "Name,Drive\nBex,70%\n"))
    assert drives(client) == {"Vex": 55, "Orrin": 40, "Bex": 70}


def test_an_import_owns_up_to_a_typed_file_that_it_cannot_replace(client, folder):
    (folder / "kitgen.yaml").write_text("content: content")
    for name, person in (("early.yaml", "Orrin"), ("zoo/late.yaml", "Vex")):
        (folder / "content" / name).parent.mkdir(exist_ok=True)
        (folder / "content" / name).write_text(f"system: sla\npeople: [{{name: {person}, drive: 20}}]")
    plan = preview_import(client, "squad.csv", SQUAD)
    assert fates(plan)["Vex"] == ("skipped", "Your file: content/zoo/late.yaml")
    confirm(client, plan)
    assert drives(client) == {"Vex": 20, "Orrin": 40}
    assert "late.yaml, which is read later" in Shelf(client, "people").edit("Vex", drive=90)["problems"][0]["message"]
    assert not (folder / "content/studio/entries").exists() or not list((folder / "content/studio/entries").iterdir())


def test_a_preview_is_not_carried_out_once_the_library_has_changed(client):
    plan = preview_import(client, "squad.csv", SQUAD)
    good(Shelf(client, "people").save({"name": "Vex", "drive": "70"}))
    assert (
        "has changed since" in client.post("/api/library/imports/confirm", plan=plan["plan"])["problems"][0]["message"]
    )
    assert drives(client) == {"Vex": 70}


def test_the_last_releases_copies_of_spreadsheets_still_open_and_give_way_to_a_new_version(client, folder):
    (folder / "content/studio").mkdir(parents=True)
    (folder / "content/studio/squad.csv").write_bytes(SQUAD.replace("Vex", "Zoë").encode("cp1252"))
    client = Client(Workshop(folder, None))
    assert drives(client) == {"Zoë": 55, "Orrin": 40}
    confirm(client, preview_import(client, "squad (1).csv", SQUAD))
    assert drives(client) == {"Vex": 55, "Orrin": 40}


TYPED = """\
\ufefftitle: Vex   # not her\r
seed: a\r
pursuers:\r
  - vehicle: skiff\r
    driver: {name: vex, spot: 70}\r
quarry: {vehicle: van, crew: "Orrin, Vex"}\r
"""


def test_a_rename_changes_only_that_name_in_a_typed_chase(client, folder):
    confirm(client, preview_import(client, "squad.csv", SQUAD))
    save(client, SKIFF)
    path = folder / "mine.yaml"
    path.write_bytes(TYPED.encode())
    good(Shelf(client, "people").edit("Vex", name="Vex: the Elder"))
    good(Shelf(client, "vehicles").edit("Eel Skiff", name="Pike"))
    expected = TYPED.replace("name: vex", 'name: "Vex: the Elder"').replace(', Vex"', ', Vex: the Elder"')
    assert path.read_bytes().decode() == expected.replace("skiff", "Pike")
    assert [person.drive for person in Tab(client, file="mine.yaml").kit.people[:3]] == [55, 40, 55]


def test_a_rename_that_changes_only_punctuation_keeps_the_edit(client):
    save(client, SKIFF | {"name": "Vexs Bike"})
    good(Shelf(client, "vehicles").edit("Vexs Bike", name="Vex's Bike", hull=30))
    own = {name: each["values"]["hull"] for name, each in Shelf(client, "vehicles").entries().items() if each["own"]}
    assert own == {"Vex's Bike": 30}


def test_a_dropped_foundry_export_says_which_skills_it_takes(client):
    exports = OLD_KITS.parents[1] / "library" / "fixtures" / "foundry"
    plan = preview_import(client, "fvtt-Actor-ora-venn.json", (exports / "actor.json").read_text())
    assert plan["added"][0]["skills"] == "drive from Drive (Civilian), nerve from COOL, spot from Spot Hidden"
    confirm(client, plan)
    assert drives(client) == {"Ora Venn": 55}
    plan = preview_import(client, "fvtt-RollTable-road.json", (exports / "rolltable.json").read_text())
    assert list(fates(plan)) == ["Shed Load", "Toll Arm"]
    [problem] = client.upload("/api/library/imports/preview", "package.json", b"{}")["problems"]
    assert "not an actor or a roll table" in problem["message"]


def test_a_dropped_note_with_no_heading_is_named_after_its_file(client):
    confirm(client, preview_import(client, "Mott Greaves.md", "HP: 13\nDrive: 60%"))
    assert drives(client) == {"Mott Greaves": 60}
