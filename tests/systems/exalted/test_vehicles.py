import pytest
from msgspec.structs import astuple

from kitgen.library.catalogue.load import load_library
from kitgen.systems.exalted.rules.vehicle import VehicleStats
from tests.systems.exalted.garage import RULES, rulebook

SOURCE = {
    "Bug": (1, 9, 3, "Small", 2),
    "Four Door": (0, 9, 2, "Medium", 2),
    "Sports Car": (1, 12, 3, "Medium", 3),
    "Luxury Car": (2, 11, 4, "Medium", 4),
    "Motorcycle": (-1, 13, 4, "Very Small", 2),
    "Police Car": (-1, 12, 3, "Medium", 4),
    "SUV": (-2, 10, 2, "Large", 3),
    "Speed Racer": (2, 18, 5, "Medium", 5),
}


def machine(name):
    return VehicleStats(rulebook().vehicle(name), RULES)


@pytest.mark.parametrize("name", SOURCE)
def test_the_source_vehicles_are_exact(name):
    car = rulebook().vehicle(name)
    assert (car.control, car.max_speed, car.acceleration, car.size, car.resources) == SOURCE[name]


@pytest.mark.parametrize(
    ("name", "soak", "levels"),
    [
        ("Motorcycle", (6, 4), "014"),
        ("Bug", (8, 5), "01224"),
        ("Four Door", (10, 6), "01122244"),
        ("SUV", (12, 7), "00111222244"),
        ("Big Rig", (14, 8), "00111122222444"),
    ],
)
def test_each_size_has_the_source_soak_and_health(name, soak, levels):
    sized = machine(name)
    assert (sized.bashing, sized.lethal) == soak
    assert sized.health == tuple(-int(level) for level in levels)
    assert sized.wrecked_at == len(levels) + 1


def test_wounds_lower_speed_and_acceleration_to_no_less_than_one():
    levels = [astuple(machine("Police Car").levels[wounds])[:3] for wounds in (0, 1, 2, 4, 7)]
    assert levels == [(0, 12, 3), (0, 12, 3), (-1, 11, 2), (-2, 10, 1), (-4, 8, 1)]


def test_a_stat_block_reads_as_the_source_writes_it(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "system: exalted\nvehicles:\n"
        "- {Name: Scooter, Control: -1*, Max Speed: 6, Acceleration: 2, Size: V.Small+, Resources: 1}\n"
        "- {Name: Hauler, Control: −2**, Max Speed: 7, Acceleration: 1, Size: very large, Resources: •••}\n",
        encoding="utf-8",
    )
    *_, scooter, hauler = load_library([path], systems=["exalted"]).vehicles("exalted")
    assert (scooter.control, scooter.halves, scooter.half_soak, scooter.has("Small")) == (-1, ("traffic",), True, True)
    assert (hauler.halves, hauler.half_soak, hauler.size, hauler.resources) == (
        ("environment",),
        False,
        "Very Large",
        3,
    )


def test_cover_follows_the_traits():
    assert [machine(name).cover for name in ("Motorcycle", "Four Door", "Big Rig", "Armoured Car")] == [1, 2, 3, 4]
