"""Vehicles, runners and subjects, judged by the pixels that they print as."""

from pathlib import Path
from typing import get_args

import pypdfium2
import pytest
import yaml
from material_design_icons_pack import get_icon
from PIL import ImageChops, ImageStat

from kitgen import PrintSetup, load_theme
from kitgen.art import subjects, vehicles
from kitgen.art.illustrations import WEAPONS_BY_MOUNT, Diagram, WeaponView
from kitgen.art.palette import palette_of
from kitgen.art.plates.flat import painted
from kitgen.art.plates.painter import Inks, Painter
from kitgen.art.plates.reader import HEADING, sources
from kitgen.art.subjects import subject
from kitgen.art.vehicles import side_view
from kitgen.art.views import Move, Ride
from kitgen.pieces.drawing import Drawing, Group
from kitgen.rules.obstacle import SubjectName
from kitgen.typeset.canvas.drawings import draw
from kitgen.typeset.canvas.pen import Pen
from tests.generate.sample_maps import library

ROOT = Path(__file__).parents[2]
SUBJECTS = [name for name in get_args(SubjectName) if name]
SETUPS = {ink: PrintSetup(load_theme(), ink=ink) for ink in ("full", "low")}
MARGIN = 10
FLAT_INKS = "body side lamp rival beam planks blocks skin neck shadow coat collar hair"


def printed(drawing, ink="full", ground="#808080"):
    """In grey at a pixel a unit, with a margin that shows whatever the frame would cut off."""
    size = (drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN)
    moved = Group(drawing.parts, Group(()).transform._replace(x=MARGIN, y=MARGIN))
    pen = Pen(SETUPS[ink], "Figure", size)
    pen.canvas.setFillColor(ground)
    pen.canvas.rect(0, 0, *size, stroke=0, fill=1)
    draw(pen, Drawing(*size, (moved,)), 0, 0, *size)
    pen.canvas.showPage()
    return pypdfium2.PdfDocument(pen.finish())[0].render().to_pil().convert("L")


def assert_stands_in_its_frame(drawing, flies=False):
    picture = printed(drawing)
    left, top, right, bottom = (edge - MARGIN for edge in picture.point(lambda grey: abs(grey - 128) > 12).getbbox())
    assert min(left, top) >= -1, drawing.description
    assert right <= drawing.width + 1, drawing.description
    assert drawing.height - (20 if flies else 6) <= bottom <= drawing.height + 1, drawing.description
    assert right - left > drawing.width * 0.35, drawing.description


def built_in_rides():
    def read(name):
        return yaml.safe_load((ROOT / "content" / name).read_text(encoding="utf-8"))

    def entries_under(key, value):
        if isinstance(value, dict):
            for name, inner in value.items():
                yield from [inner] if name == key else entries_under(key, inner)

    vehicles = [("sla", entry) for entry in entries_under("joins", read("sla/expansions.yaml"))]
    vehicles += [(world, entry) for world in ("sla", "exalted") for entry in read(f"{world}/vehicles.yaml")["vehicles"]]
    for world, entry in vehicles:
        size = entry.get("size", "Medium")
        yield Ride(world, entry["name"], entry.get("type", ""), size, tuple(entry["traits"]), entry["icon"])
    for name, entry in next(entries_under("runners", read("sla/rules.yaml"))).items():
        yield Ride("sla", name, traits=tuple(entry.get("traits", ())), icon=entry["icon"], on_foot=True)


def test_every_built_in_vehicle_and_runner_has_a_body_of_its_own():
    rides = list(built_in_rides())
    assert len(rides) >= 25
    assert len({(ride.world, vehicles.design_for(ride).body) for ride in rides}) == len(rides)


@pytest.mark.parametrize(
    ("entry", "body", "slots"),
    [
        ({"name": "Black Cab"}, "saloon", {"roof": "taxi-sign", "door": "chequers"}),
        ({"name": "Meat Wagon", "type": "AMBULANCE"}, "van", {"roof": "light-bar", "door": "medic-star"}),
        ({"name": "Grav Limo"}, "limousine", {"wheel": "grav-pod"}),
        ({"name": "Pick-up Truck"}, "pickup", {}),
        ({"name": "Police Bike"}, "motorcycle", {"roof": "light-bar", "door": "badge"}),
        ({"name": "Wasp", "type": "Bike", "traits": ("Airborne",)}, "grav-bike", {"wheel": "grav-pod"}),
        ({"name": "Old Bess", "icon": "bus-side"}, "bus", {}),
        ({"name": "Old Bess", "icon": "bike"}, "bicycle", {}),
        ({"name": "Old Bess", "size": "Very Large"}, "rig", {}),
        ({"name": "Old Bess", "traits": ("Aircraft",), "icon": "car"}, "lifter", {}),
        ({"name": "Business Vanguard"}, "saloon", {}),
        ({"name": "Ласточка"}, "saloon", {}),
        ({"name": "Dr Vance", "on_foot": True}, "runner-suit", {}),
        ({"name": "Vex", "on_foot": True, "side": "pursuer"}, "runner-operative", {}),
        ({"name": "Dov Marrow", "on_foot": True, "side": "quarry"}, "runner-civilian", {}),
    ],
)
def test_a_gms_own_entry_gets_a_fitting_design(entry, body, slots):
    assert vehicles.design_for(Ride("sla", **entry)) == (body, slots)


@pytest.mark.parametrize("fittings", ["", "grav taxi ram rally", "tracked armed armoured", "sirens ambulance"])
def test_every_body_stands_in_its_frame_whatever_is_fitted(fittings):
    for words in vehicles.vocabularies().bodies.values():
        ride = Ride("sla", fittings or words, type=words.split()[0])
        assert_stands_in_its_frame(side_view(ride._replace(name=f"{ride.type} {fittings}")), flies="airship" in words)


def test_every_runner_stands_in_its_frame():
    for name in [*vehicles.vocabularies().runners, "Nobody"]:
        assert_stands_in_its_frame(side_view(Ride("exalted", name, on_foot=True)))


def test_the_two_sides_wear_different_colours():
    for ride in built_in_rides():
        assert side_view(ride._replace(side="pursuer")) != side_view(ride._replace(side="quarry")), ride.name


@pytest.mark.parametrize("name", SUBJECTS)
def test_a_subject_stands_in_its_frame_and_varies_with_the_seed(name):
    drawings = {subject(name, "", "sla", str(seed)) for seed in range(6)}
    assert len(drawings) > 1
    for drawing in drawings:
        assert_stands_in_its_frame(drawing)


def test_every_particular_subject_stands_in_its_frame():
    table = subjects.subject_table()
    for name, entry in table.subjects.items():
        for slugs in entry.variants.values():
            assert_stands_in_its_frame(subject(name, slugs.split()[0], "exalted", "1"))
    for slug in table.casting:
        assert_stands_in_its_frame(subject("", slug, "exalted", "1"), flies=True)


@pytest.mark.parametrize(
    ("card", "plate"),
    [
        ("Land Yacht Regatta", "land-yachts"),
        ("Barge Bridge", "barges"),
        ("Wingsuit Club", "wingsuits"),
        ("High-Tension Lines", "pylons"),
        ("Riot Foam", "foam"),
        ("Lifting Bridge", "lifting-bridge"),
    ],
)
def test_a_card_shows_the_thing_that_it_names(card, plate):
    (obstacle,) = (each for each in library().obstacles if each.name == card)
    assert subjects.plates_for(obstacle.subject, obstacle.icon) == [plate]


def test_a_letter_is_never_mirrored():
    assert subject("traffic", "school", "sla", "1", take=0) == subject("traffic", "school", "sla", "1", take=1)


def test_a_seed_always_gives_the_same_subject():
    assert subject.__wrapped__("crowd", "", "sla", "eel") == subject.__wrapped__("crowd", "", "sla", "eel")


def test_an_icon_alone_picks_a_subject_or_stands_there_itself():
    assert subject("", "rodent", "sla", "1") == subject("vermin", "", "sla", "1")
    assert_stands_in_its_frame(subject("", "cake", "sla", "1"))
    assert subject("", "", "sla", "1").parts == ()


def test_the_tables_name_real_icons_and_subjects():
    table = subjects.subject_table()
    lists = [slugs for entry in table.subjects.values() for slugs in (entry.icons, *entry.variants.values())]
    assert [slug for slug in [*" ".join(lists).split(), *table.casting] if get_icon(slug) is None] == []
    assert set(table.subjects) <= set(SUBJECTS)


def test_figures_show_on_black_and_take_little_ink_as_lines():
    drawings = [side_view(ride) for ride in built_in_rides()] + [subject(name, "", "sla", "1") for name in SUBJECTS]
    for drawing in drawings:
        light_pixels = sum(printed(drawing, ground="#000000").histogram()[150:])
        assert light_pixels > 2 * drawing.width, drawing.description
        ink = ImageStat.Stat(ImageChops.invert(printed(drawing, ink="low", ground="#ffffff"))).mean[0] / 255
        assert 0.005 < ink < 0.14, drawing.description


def test_every_plate_has_a_name_of_its_own_and_can_be_painted():
    def names_in(files):
        return [name for file in files for name in HEADING.findall(file.read_text(encoding="utf-8"))]

    figures = names_in(ROOT.glob("kitgen/art/plates/*.plates"))
    flat = names_in(ROOT.glob("kitgen/art/plates/flat/*.plates"))
    assert sorted(figures + flat) == sorted(sources())
    assert [name for name in figures if not Painter(Inks("exalted", "plain")).paint(name)] == ["nothing"]
    inks = dict.fromkeys(FLAT_INKS.split(), "#808080")
    assert [name for name in flat if not painted(name, palette_of("exalted"), **inks)] == []


@pytest.mark.parametrize("side", ["pursuer", "quarry"])
def test_each_move_has_a_diagram_of_its_own(side):
    moves = get_args(Move)
    assert len({Diagram(move, side).drawn("exalted", 2.3).parts for move in moves}) == len(moves)


def test_a_weapon_is_drawn_from_its_icon_or_else_its_mount():
    def parts(icon, mount):
        return WeaponView(icon, mount).drawn("sla", 2.5).parts

    assert parts("pistol", "front") == parts("pistol", "rear") != parts("cake", "rear")
    assert len({parts("cake", mount) for mount in WEAPONS_BY_MOUNT}) == len(WEAPONS_BY_MOUNT)
