"""The content files that the Library writes."""

from io import BytesIO

import pytest
from PIL import Image

from kitgen.jobs.campaign import Campaign
from kitgen.studio.shelves import find_entry

SKIFF = {"name": "Eel Skiff", "handling": "60%", "hull": "18"}


def save(client, values, was=""):
    return client.post("/api/library/save", system="sla", section="vehicles", values=values, was=was)


def skiff(folder):
    """As the command line reads it."""
    return find_entry(Campaign(folder).library(), "vehicles", "sla", "Eel Skiff")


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
    assert client.post("/api/library/save", values=entry["values"], was=entry["name"], **shelf)["notes"] == []
    assert client.post("/api/library/list", **shelf)["entries"][0] == entry | {"deletable": True}


def delete(client, name):
    return client.post("/api/library/delete", system="sla", section="vehicles", was=name)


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
