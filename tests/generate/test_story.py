import re
from itertools import product
from random import Random

import pytest

from kitgen.generate.names import place_in_prose
from kitgen.generate.story import Facts, everyday_noun, suitable_premises, tell_story
from kitgen.rules.errors import UsageError
from kitgen.rules.obstacle import Condition
from kitgen.rules.story import Premise
from kitgen.rules.vehicle import Vehicle
from tests.generate.sample_maps import district
from tests.paper import library

SYSTEMS = ("sla", "exalted")
VEHICLE_WORDS = r"\b(car|van|bike|truck|SUV|buggy|carrier|aircraft|drives|rides|flies|driver|brakes?|dashboard|rams)\b"
BULKY = r"\b(crate|coffins?|nineteen children|back doors|axles|at the window|on the floor of|in the back of your)\b"


def vehicle(system, name):
    return next(each for each in library().vehicles(system) if name in each.name)


def facts(**changes):
    usual = {
        "district": district("downtown"),
        "title": "Tallow Ward",
        "start": "The Stacks",
        "exits": ("Ring Road", "Underpass Six"),
        "conditions": Condition(name="Acid rain", weather="storm"),
        "pursuers": (vehicle("sla", "Interceptor"),),
        "quarry": (vehicle("sla", "Van"),),
    }
    return Facts(**usual | changes)


def premise(hook, **changes):
    usual = {"name": "A Test", "opponents": ["Dov Marrow"], "wants": "Out.", "caught": "{name} weeps."}
    return Premise(hook=hook, escaped="Gone.", wrecked="Ouch.", **usual | changes)


def random_facts(system, random):
    where = random.choice(library().districts)
    on_foot = system == "sla" and random.random() < 0.3
    places = [place.name for place in (where.foot_landmarks if on_foot else where.landmarks)]
    return Facts(
        district=where,
        title=random.choice(where.localities),
        start=random.choice(places),
        vias=tuple(random.sample(places, random.randint(0, 2))),
        exits=tuple(random.sample(where.foot_exits if on_foot else where.exits, random.randint(1, 3))),
        conditions=random.choice(where.conditions),
        pursuers=(random.choice(library().vehicles(system)),),
        quarry=(random.choice(library().vehicles(system)),),
        on_foot=on_foot,
        players=random.choice(("pursuer", "quarry")),
        opponent=random.choice(("", "Sam Okonkwo-Reyes")),
    )


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_story_agrees_with_its_chase_and_fits_the_briefing(system):
    premises = library().stories(system)
    by_title = {title: each for each in premises for title in (each.name, *each.other_titles)}
    for seed in range(300):
        chase = random_facts(system, Random(seed))
        story = tell_story(premises, chase, str(seed))
        lines = (story.wants, story.drives, *story.aftermath.model_dump().values())
        whole = " ".join((story.hook, *lines))

        assert len(story.title) <= 32
        assert len(story.hook) <= 400
        assert all(0 < len(line) <= 150 for line in lines)
        assert not re.search(r"[{}]|\b[Tt]he [Tt]he\b|[a-z] The [A-Z]|\b[Aa] (SUV|aircraft|armoured)", whole), whole
        assert by_title[story.title].players == chase.players
        assert chase.opponents_vehicle.name not in whole or chase.opponents_vehicle.name == "SUV"
        if chase.opponent:
            assert story.quarry.name == chase.opponent
            assert chase.opponent in whole
            assert not re.search(r"(?i)\b(he|him|his|she|her)\b", f"{story.title} {whole}"), whole
        if chase.on_foot:
            assert not re.search(VEHICLE_WORDS, whole), whole
        elif chase.opponents_vehicle.has("Exposed Rider") and chase.players_vehicle.has("Exposed Rider"):
            assert not re.search(BULKY, whole), whole
        assert not re.search(r"\bin(to)? (a|the|that|your)( [\w’]+)? bike", whole), whole
        if chase.conditions.weather not in ("rain", "storm", "wind"):
            assert not re.search(r"\b(rain|thunder|puddle)\b", whole), whole
        assert not re.search(r"\b(sunshine|sunlit|sunny day)\b", whole), whole


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_kind_of_chase_has_several_stories(system):
    vehicles = library().vehicles(system)
    pairs = [((each,), (each,), False) for each in vehicles] + [((), (), True)]
    places = (district("downtown"), district("salt-flats"))
    for where, (pursuers, quarry, on_foot), players in product(places, pairs, ("pursuer", "quarry")):
        chase = facts(
            district=where, pursuers=pursuers, quarry=quarry, on_foot=on_foot, players=players, opponent="Sam Reyes"
        )
        # Exalted has no chase on foot, so only a few of its stories allow for one.
        fewest = 2 if on_foot and system == "exalted" else 3
        assert len(suitable_premises(library().stories(system), chase)) >= fewest, (where.name, quarry, players)


def test_a_seed_keeps_its_story_and_other_seeds_differ():
    premises = library().stories("sla")
    assert tell_story(premises, facts(), "eel-1") == tell_story(premises, facts(), "eel-1")
    assert len({tell_story(premises, facts(), str(seed)).title for seed in range(20)}) >= 14


def test_placeholders_read_as_a_person_would_say_them():
    hook = "{start} is shut. {name} is {in} a {vehicle}, making for {exit} by {via}, into {distance}."
    story = tell_story([premise(hook)], facts(quarry=(vehicle("exalted", "SUV"),), vias=("Eel Market",)), "1")
    assert story.hook == (
        "The Stacks is shut. Dov Marrow is in an SUV, making for the Ring Road or Underpass Six by the Eel Market, "
        "into the spray."
    )
    assert story.aftermath.caught == "Marrow weeps."


def test_the_hunters_vehicle_is_the_opponents_when_the_players_run():
    hunted = premise("The {vehicle} is behind your {yours}.", players="quarry")
    assert tell_story([hunted], facts(players="quarry"), "1").hook == "The car is behind your van."


def test_the_gms_name_and_style_are_kept():
    sly = premise("Run, {name}.", style="sly", drives="{name} feints.")
    story = tell_story([sly], facts(opponent="Vex {start}", style="reckless"), "1")
    assert story.hook == "Run, Vex {start}."
    assert story.quarry.style == "reckless"
    assert story.drives.startswith("Vex {start} drives flat out")


@pytest.mark.parametrize(
    "needs",
    [
        {"needs": ["bike"]},
        {"needs": ["your cargo"]},
        {"districts": ["Uptown"]},
        {"weather": ["heat"]},
        {"travel": "foot"},
    ],
)
def test_a_premise_whose_needs_are_not_met_is_never_told(needs):
    with pytest.raises(UsageError, match="no story suits this chase"):
        tell_story([premise("Go.", **needs)], facts(), "1")


@pytest.mark.parametrize(
    ("own", "noun"),
    [
        (Vehicle(name="Mrs Miggins’ Ice Cream Van"), "van"),
        (Vehicle(name="Calaharvey Urbaniser", traits=["Exposed Rider"]), "bike"),
        (Vehicle(name="Old Faithful", icon="bus-school"), "bus"),
        (Vehicle(name="Kilcopter", traits=["Aircraft"]), "aircraft"),
        (Vehicle(name="Tank Truck"), "truck"),
        (Vehicle(name="Vanguard GT"), "car"),
    ],
)
def test_a_gms_own_vehicle_has_an_everyday_name(own, noun):
    assert everyday_noun(own) == noun


@pytest.mark.parametrize(
    "prose",
    ["the Safehouse", "the Hall of Records", "St Orrin’s", "Block 88", "Ashford", "Baker Street", "Mum’s Garage"],
)
def test_a_place_takes_the_only_if_its_name_describes_it(prose):
    assert place_in_prose(prose.removeprefix("the ")) == prose


@pytest.mark.parametrize(("runner", "told"), [("Street Courier", True), ("Bruiser", False), ("Shiver", False)])
def test_a_child_thief_runs_only_as_a_small_runner(runner, told):
    def named(name):
        return vehicle("sla", "Downtown Compact Car").model_copy(update={"name": name})

    chase = facts(on_foot=True, pursuers=(named("Operative"),), quarry=(named(runner),))
    names = [premise.name for premise in suitable_premises(library().stories("sla"), chase)]
    assert ("Light Fingers" in names) == told
    assert len(names) >= 3
