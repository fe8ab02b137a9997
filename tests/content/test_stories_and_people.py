import re

import pytest

from kitgen.own_files import built_in_yaml
from kitgen.rules.effects import NO_EFFECT
from kitgen.rules.person import SKILLS
from tests.paper import library

SYSTEMS = ("sla", "exalted")
STYLES = {"steady", "reckless", "cautious", "brutal", "sly"}


@pytest.mark.parametrize("system", SYSTEMS)
def test_there_are_enough_stories_and_no_two_are_alike(system):
    premises = library().stories(system)
    assert len(premises) >= 36
    assert sum(premise.players == "quarry" for premise in premises) >= 8
    assert {premise.style for premise in premises} == STYLES
    assert all(premise.other_titles and premise.stamp for premise in premises)
    assert all(len(premise.opponents) > 1 for premise in premises if not premise.after)
    titles = [title for premise in premises for title in (premise.name, *premise.other_titles)]
    assert len(set(titles)) == len(titles)
    assert len({premise.hook[:20] for premise in premises}) == len(premises)
    assert [fault for premise in premises for fault in premise.faults()] == []


def test_sla_has_stories_on_foot_for_both_sides():
    sides = [premise.players for premise in library().stories("sla") if premise.travel == "foot"]
    assert len(sides) >= 8
    assert sides.count("quarry") >= 2


@pytest.mark.parametrize(("system", "lowest", "highest"), [("sla", 10, 95), ("exalted", 3, 12)])
def test_the_ready_opponents_are_complete(system, lowest, highest):
    people = library().people(system)
    assert len(people) >= 12
    assert {person.style for person in people} == STYLES
    for person in people:
        assert all(lowest <= person.rating(skill) <= highest for skill in SKILLS), person.name
        assert person.hp, person.name
        assert 0 < len(person.notes) <= 90, person.name


def test_sla_opponents_carry_hand_held_weapons():
    weapons = library().rules("sla").weapons
    assert {weapons[person.weapon].mount for person in library().people("sla")} == {"hand-held"}


def test_exalted_opponents_can_pay_for_their_charms():
    people = library().people("exalted")
    assert sum(person.extras > 0 for person in people) == 2
    for person in people:
        assert bool(person.charms) == bool(person.motes), person.name
        assert all(0 < charm.cost <= person.motes and charm.effect != NO_EFFECT for charm in person.charms)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_premise_leaves_it_to_the_chase_what_anybody_drives(system):
    for premise in library().stories(system):
        named = re.findall(r"\b(?:car|van|saloon|motorcycle|bike)\b", " ".join(premise.texts.values()))
        assert set(named) <= set(premise.needs), premise.name


@pytest.mark.parametrize("district", ["Salt Flats", "Cliff Road"])
def test_a_wild_district_has_stories_of_its_own_for_both_sides(district):
    sides = [premise.players for premise in library().stories("exalted") if district in premise.districts]
    assert sides.count("pursuer") >= 5
    assert "quarry" in sides


@pytest.mark.parametrize(("system", "world"), [("sla", "sla"), ("exalted", "exalted"), ("d20", "modern")])
def test_no_built_in_story_takes_the_place_of_another(system, world):
    written = [built_in_yaml("content", f"{world}/{name}.yaml")["stories"] for name in ("stories", "sequels")]
    assert len(library().stories(system)) == sum(map(len, written))
