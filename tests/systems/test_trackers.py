"""The board in the middle of the table, in both systems."""

from io import BytesIO

import pytest
from PIL import Image

from kitgen import load_theme
from kitgen.compose.full.pieces import FullPieces
from kitgen.export.table import markers_of
from kitgen.jobs.render import render
from kitgen.pieces.blocks import Track
from tests.paper import kit, pages, print_faults, printed, setup, texts
from tests.systems.exalted.test_table import CREWED

CONVOY = kit(pursuers=("compact", "bike"), quarry="van")


@pytest.mark.parametrize("made", [CONVOY, CREWED], ids=["sla", "exalted"])
def test_each_pursuer_has_a_marker_of_its_own_vehicle_and_the_gap_starts_at_the_quarry(made):
    (board,) = FullPieces(made).tracker()
    cast = made.cast()
    drawn = [marker.art.ride.name for marker in markers_of(board) if marker.art and marker.accent == "pursuer"]
    assert sorted(drawn) == sorted(each.vehicle.name for each in cast.pursuers)
    (gap,) = (block for block in board.blocks if isinstance(block, Track))
    assert [space.side for space in gap.spaces[:2]] == ["quarry", None]


@pytest.mark.parametrize("made", [CONVOY, CREWED], ids=["sla", "exalted"])
def test_damage_is_left_to_the_dashboards_and_route_twists_have_a_place(made):
    (page,) = texts(printed(made, "tracker", paper="letter")["tracker.pdf"])
    assert "MARK DAMAGE ON THE DASHBOARDS" in page
    assert not [word for word in ("armour", "soak ", "worn") if word in page.casefold()]
    assert [page.count(twist) for twist in ("DETOUR", "DIVERSION")] == [2, 2]


@pytest.mark.parametrize("look", ["default", "plain"])
@pytest.mark.parametrize("options", [("altitude",), ("heat",), ("altitude", "heat")], ids="+".join)
def test_altitude_and_heat_fit_one_more_page_with_every_stratum_and_response(options, look):
    made = kit(options=options)
    pdf = render(made, "tracker", setup(paper="letter", theme=load_theme(look)))
    _, page = texts(pdf)
    names = {"altitude": made.rules.altitude.strata, "heat": made.rules.heat.responses}
    assert [name for option in options for name in names[option] if name.upper() not in page.upper()] == []
    assert print_faults(pdf) == []


@pytest.mark.parametrize("look", ["default", "plain"])
@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_a_users_picture_stands_for_its_vehicle_on_every_mat(system, look):
    plain = kit(system=system)
    photo = BytesIO()
    Image.new("RGB", (60, 30), "purple").save(photo, "PNG")
    vehicles = tuple(
        each.model_copy(update={"picture": "own.png"}) if each.name == plain.quarry else each for each in plain.vehicles
    )
    made = plain.changed(vehicles=vehicles, pictures={"own.png": photo.getvalue()})
    # The tracker shows it on its marker. The job sheet has it again on the banner, in a look that has one.
    for piece, count in (("dashboards", 1), ("tracker", 1), ("briefing", 1 if look == "plain" else 2)):
        pdf = render(made, piece, setup(theme=load_theme(look)))
        assert len(pages(pdf)[0].images) == count
