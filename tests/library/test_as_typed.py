import codecs
import unicodedata

import pytest

STAT_BLOCKS = """
System: SLA
Vehicles:
  - Name: Pasted Interceptor
    Type: SLA Patrol Interceptor
    SCL Access: 7+
    Cost: 8000c
    Crew: 1 + 1 to 2 passengers
    Speed: Crawl / Street / Highway / Pursuit
    Handling: 70%
    Armour: 4
    Hull: 30
    Size: Medium
    Traits: Enclosed, High-Performance, Airborne (low grav).

    Notes:

      • quick off the mark,
      • hard to shake.

  - name: Pasted Van
    scl_access: 10+
    COST: 1,200c
    Speed-Bands: Crawl / Street / Highway / -
    handling: 45%
    Armor: 3 front / 2 side
    hull: 28
    size: large
    traits: Enclosed, Sluggish, High Center of Gravity.
    notes:
      - roomy
      - slow to turn
"""
CAFE = "obstacles:\n  - name: Café Tables\n    text: Chairs everywhere.\n    severity: strong\n"


def test_sla_stat_blocks_load_as_the_rulebook_writes_them(load):
    library = load(STAT_BLOCKS)
    car, van = library.vehicles("sla")[-2:]
    assert (car.scl, car.cost, car.handling, car.hull, car.crew) == (7, 8000, 70, 30, "1 + 1 to 2 passengers")
    assert car.traits == ("Enclosed", "High-Performance", "Airborne (low grav)")
    assert car.notes == "quick off the mark, hard to shake."
    assert (van.cost, van.armour.front, van.armour.side, van.size) == (1200, 3, 2, "Large")
    assert van.speed == ("Crawl", "Street", "Highway")
    assert van.has("High Centre of Gravity")
    assert van.notes == "roomy; slow to turn"
    assert library.warnings == ()


@pytest.mark.parametrize(("typed", "control"), [("-0", 0), ("-2**", -2), ("−1", -1), ("+1", 1)])
def test_exalted_figures_load_as_the_table_writes_them(load, typed, control):
    figures = f"Control: {typed}, Max Speed: 13, Acceleration: 4, Size: V.Small+, Resources: 2"
    bike = load(f"system: Exalted Modern\nvehicles:\n  - {{Name: Trail Bike, {figures}}}").vehicles("exalted")[-1]
    assert (bike.control, bike.max_speed, bike.size) == (control, 13, "Very Small")


@pytest.mark.parametrize("text", ["No", "1:3", "010", "1e3", "2001-01-01", "R&D <b>", "<img src=x>", "Null", "=1+1"])
def test_text_stays_as_typed(load, text):
    obstacle = load(f"obstacles:\n  - name: {text}\n    text: {text}").obstacles[-1]
    assert (obstacle.name, obstacle.text) == (text, text)


@pytest.mark.parametrize(
    "data",
    [
        CAFE.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + CAFE.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + CAFE.encode("utf-16-be"),
        CAFE.replace("\n", "\r\n").encode(),
        CAFE.replace("\n", "\r").encode(),
        CAFE.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        CAFE.replace("Tables", "Ta\N{SOFT HYPHEN}bles\N{ZERO WIDTH SPACE}").encode(),
        unicodedata.normalize("NFD", CAFE).encode(),
        CAFE.replace("Café Tables", r'"Cafe\u0301\e Tables"').encode(),
        f"---\n{CAFE}...\n---\n".encode(),
    ],
)
def test_the_way_a_file_was_saved_makes_no_difference(load, data):
    obstacle = load(data).obstacles[-1]
    assert (obstacle.name, obstacle.text, obstacle.severity) == ("Café Tables", "Chairs everywhere.", "strong")


def test_anchors_and_merge_keys_copy_what_an_entry_does_not_say(load):
    first, second = load("""
        x-wet: &wet {kind: traffic, Severity: severe, helps: &floats [Airborne]}
        obstacles:
          - &first {<<: *wet, name: First, text: Water.}
          - {name: Second, severity: minor, hinders: *floats, <<: [*first, {bold: Wade, text: Ignored.}]}
    """).obstacles[-2:]
    assert (first.severity, first.kind, first.helps) == ("severe", "traffic", ("Airborne",))
    assert (second.severity, second.text, second.bold, second.hinders) == ("minor", "Water.", "Wade", ("Airborne",))


def test_an_empty_value_or_all_leaves_the_default(load):
    obstacle = load(CAFE + "    bold:\n    roads: all\n    districts: [All]\n").obstacles[-1]
    assert (obstacle.bold, obstacle.districts, len(obstacle.roads)) == ("Go straight at it", (), 4)


def test_runners_roads_make_an_obstacle_one_for_runners(load):
    obstacle = load(CAFE + "    roads: Stairs, roof\n").obstacles[-1]
    assert (obstacle.travel, obstacle.roads, obstacle.test) == ("foot", ("street", "skyway"), "agility")
    assert "read as on foot" in str(load(CAFE + "    roads: street, pavement\n").warnings[0])
    assert load(CAFE + "    roads: pavement\n    travel: vehicle\n").obstacles[-1].travel == "vehicle"


@pytest.mark.parametrize("text", ["", "# Nothing yet.\n", "obstacles:\n", "system: sla\nrules:\nvehicles: []\n"])
def test_a_file_with_nothing_in_it_yet_adds_nothing(load, text):
    library = load(text)
    assert (library.warnings, library.house_rules("sla"), len(library.files)) == ((), (), 1)
