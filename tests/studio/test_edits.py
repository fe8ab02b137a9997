"""An edit to a dealt chase changes only what it names."""

import pytest

from tests.studio.client import CHASE, Shelf, Tab, good, names


@pytest.mark.parametrize("seed", ["coal-viper-22", "wet-ramp-35"])
def test_a_set_piece_takes_the_finale_and_leaves_the_map_and_the_other_cards(client, seed):
    tab = Tab(client, CHASE | {"seed": seed})
    before = tab.kit
    piece = {"name": "The Goat", "text": "It will not move.", "severity": "strong"}
    after = tab.change(set_pieces=[{"obstacle": piece}])
    assert (after.map.places, after.hook) == (before.map.places, before.hook)
    assert names(after.site_cards) == [*names(before.site_cards)[:-1], "The Goat"]
    assert tab.change(set_pieces=[]).map.places == before.map.places


def test_a_hook_keeps_the_title(client):
    tab = Tab(client, CHASE)
    title = tab.kit.title
    assert tab.change(hook="They run.").title == title


def test_somebody_whom_the_library_has_lost_can_leave_their_seat_and_come_back(client, folder):
    good(Shelf(client, "people").save({"name": "Mara", "drive": "72"}))
    seated = [{"vehicle": "compact", "driver": {"name": "Mara"}}]
    file = Tab(client, CHASE | {"pursuers": seated}).save()
    for path in (folder / "content").rglob("*.yaml"):
        path.unlink()
    tab = Tab(client, file=file)
    tab.change(pursuers=[{"vehicle": "compact", "driver": {"name": "Tally"}}])
    kit = tab.change(pursuers=seated)
    assert [person.drive for person in kit.people if person.name == "Mara"] == [72]
    assert tab.summary["gone"] == ["Mara"]
