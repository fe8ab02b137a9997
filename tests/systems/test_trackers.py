"""The board in the middle of the table, in both systems."""

import pytest

from kitgen.export.mats import markers_of
from kitgen.pieces.blocks import Road
from kitgen.systems import get_system
from tests.paper import kit, printed, texts
from tests.systems.exalted.test_table import CREWED

CONVOY = kit(pursuers=("compact", "bike"), quarry="van")


@pytest.mark.parametrize("made", [CONVOY, CREWED], ids=["sla", "exalted"])
def test_each_pursuer_has_a_marker_of_its_own_vehicle_and_the_road_ends_at_the_quarry(made):
    (board,) = get_system(made.system).pieces(made).tracker()
    cast = made.cast()
    drawn = [marker.art.ride.name for marker in markers_of(board) if marker.art and marker.accent == "pursuer"]
    assert sorted(drawn) == sorted(each.vehicle.name for each in cast.pursuers)
    (road,) = (block for block in board.blocks if isinstance(block, Road))
    assert road.quarry.art.ride.name == cast.hunted[0].vehicle.name


@pytest.mark.parametrize("made", [CONVOY, CREWED], ids=["sla", "exalted"])
def test_damage_is_left_to_the_dashboards_and_route_twists_have_a_place(made):
    (page,) = texts(printed(made, "tracker", paper="letter")["tracker.pdf"])
    assert "MARK DAMAGE ON THE DASHBOARDS" in page
    assert not [word for word in ("armour", "soak ", "worn") if word in page.casefold()]
    assert [page.count(twist) for twist in ("DETOUR", "DIVERSION")] == [2, 2]
