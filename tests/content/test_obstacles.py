"""What the built-in obstacle library promises."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from kitgen.jobs.request import USUAL_CARDS
from kitgen.rules.names import fold, trait_key
from kitgen.rules.obstacle import ROADS, SEVERITIES, Obstacle
from tests.generate.sample_maps import DISTRICTS, district, library

SOURCE_EXAMPLES = {
    "Collapsed Scaffold", "Checkpoint Wall", "Flood Lane", "Jack-knifed Cargo Truck", "Panicked Civilian Wave",
    "Maintenance Drone Swarm",
}  # fmt: skip
RULES_WORDS = re.compile(
    r"(?i:\b(\d*d\d+|dice|(dis)?advantage|fumbles?|botch(es)?|successes|difficulty|hull|damage|hit points|quarry"
    r"|pursuer|willpower|dexterity)\b)|\b(COOL|Mobility|Stealth|Survival|Essence|Legs|Engaged)\b"
)
RELEASED_NAMES = Path(__file__).with_name("released_obstacles.txt")
PRESENT_DAY = ("city-centre", "freeway", "cliff-road", "salt-flats")
LONGEST = {"text": 150, "bold": 26, "careful": 26, "passenger": 60, "twist_text": 45, "sign": 60}
AIR_TWISTS = {"jump", "toll", "clinging", "run-up", "ambush", "brink"}
GROUND_TWISTS = AIR_TWISTS | {"closing", "cover", "jam", "spread", "bypass", "detour", "diversion"}
SENTENCE_END = re.compile(r"[.!?]”?(?: (?=[A-Z“])|$)")
SMALL_WORDS = """a an and are as at be been by for from has have her his in into is it its of off on one out over road
that the their them they this through to up way which who with you your"""


def obstacles(travel=None):
    return [each for each in library().obstacles if travel in (None, each.travel)]


def printed(obstacle):
    return [obstacle.name, *(getattr(obstacle, field) for field in LONGEST)]


def words(text):
    return re.findall(r"[\w’]+", text.lower())


def test_the_library_lasts_a_campaign():
    assert {each.key for each in library().districts} == set(DISTRICTS)
    assert len(obstacles("vehicle")) >= 200
    assert len(obstacles("foot")) >= 30
    assert len(obstacles("air")) >= 12


@pytest.mark.parametrize("key", DISTRICTS)
def test_a_district_has_forty_obstacles_and_twelve_of_its_own(key):
    elsewhere = {each.name for other in DISTRICTS if other != key for each in library().obstacles_for(district(other))}
    here = {each.name for each in library().obstacles_for(district(key))}
    assert len(here) >= 40
    assert len(here - elsewhere) >= 12


@pytest.mark.parametrize("travel", ["vehicle", "foot"])
def test_every_road_of_every_district_has_a_choice_of_cards_at_each_severity(travel):
    for key in DISTRICTS:
        pool = library().obstacles_for(district(key), travel)
        counts = Counter((road, each.severity) for each in pool for road in each.roads)
        assert [(key, road, rank) for road in ROADS for rank in SEVERITIES if counts[road, rank] < 3] == []


@pytest.mark.parametrize(
    ("key", "strangers"),
    [
        ("lower-downtown", {"Washing Lines", "Sliding Slates", "Crane Jib", "Falling Glass", "Aerial Thicket"}),
        ("salt-flats", {"Nineteen Floors", "Wrong Escalator", "Lift Shaft", "Falling Glass", "Six Lanes, No Crossing"}),
        ("cannibal-sector", {"Just Mopped", "Revolving Door", "The Dog Walker", "Stop and Search"}),
    ],
)
def test_a_runner_meets_nothing_that_the_district_cannot_have(key, strangers):
    assert strangers <= {each.name for each in obstacles("foot")}
    assert strangers & {each.name for each in library().obstacles_for(district(key), "foot")} == set()


@pytest.mark.parametrize("key", DISTRICTS)
def test_a_district_has_two_decks_of_foot_cards_and_lends_them_to_a_gms_own_on_its_plan(key):
    pool = library().obstacles_for(district(key), "foot")
    assert len([each for each in pool if not each.needs]) >= 2 * USUAL_CARDS
    assert library().obstacles_for(district(key).model_copy(update={"name": "Mine"}), "foot") == pool


def test_every_released_card_keeps_its_name():
    released = set(RELEASED_NAMES.read_text(encoding="utf-8").splitlines())
    assert len(released) == 295
    assert released - {each.name for each in obstacles()} == set()


def test_exalted_has_sixty_cards_of_its_own_and_none_in_mort():
    exalted = [each for each in obstacles() if each.setting == "exalted"]
    assert len(exalted) >= 60
    assert [each.name for each in exalted if not each.districts or set(each.districts) - set(PRESENT_DAY)] == []


@pytest.mark.parametrize("key", PRESENT_DAY)
def test_a_present_day_district_has_exalted_cards_for_every_road_and_severity(key):
    exalted = [each for each in library().obstacles_for(district(key)) if each.setting == "exalted"]
    covered = {(road, each.severity) for each in exalted for road in each.roads}
    assert len(exalted) >= 22
    assert covered == {(road, severity) for road in ROADS for severity in SEVERITIES}


@pytest.mark.parametrize(("travel", "fewest"), [("vehicle", 20), ("air", 13)])
def test_enough_cards_suit_any_district_of_either_world(travel, fewest):
    assert len([each for each in obstacles(travel) if not each.districts and not each.setting]) >= fewest


@pytest.mark.parametrize("travel", ["vehicle", "foot", "air"])
def test_most_cards_have_a_twist(travel):
    cards = [each for each in obstacles(travel) if not each.finale]
    assert sum(bool(each.twist) for each in cards) >= 0.7 * len(cards)


def test_no_twist_is_on_more_than_a_quarter_of_the_twisted_cards():
    counts = Counter(each.twist for each in obstacles() if each.twist)
    assert set(counts) == GROUND_TWISTS
    assert max(counts.values()) <= counts.total() / 4


def test_flyers_meet_only_twists_that_work_in_the_air():
    assert {each.twist for each in obstacles("air") if each.twist} <= AIR_TWISTS


def test_a_twist_and_its_words_come_together():
    assert [each.name for each in obstacles() if bool(each.twist) != bool(each.twist_text)] == []


def test_every_ground_card_has_a_sign_that_does_not_name_it():
    ground = obstacles("vehicle") + obstacles("foot")
    assert [each.name for each in ground if not each.sign or fold(each.name) in fold(each.sign)] == []


def test_every_card_says_what_its_picture_shows():
    assert [each.name for each in obstacles() if not each.subject] == []


def test_a_careful_skill_is_given_only_where_it_differs():
    assert [each.name for each in obstacles() if each.careful_test == each.test] == []


@pytest.mark.parametrize("key", DISTRICTS)
def test_two_thirds_of_a_districts_cards_fit_anywhere_on_its_map(key):
    pool = library().obstacles_for(district(key))
    assert len([each for each in pool if not each.needs]) >= len(pool) * 2 / 3


@pytest.mark.parametrize(("field", "longest"), LONGEST.items())
def test_the_words_fit_the_card(field, longest):
    assert [each.name for each in obstacles() if len(getattr(each, field)) > longest] == []


def test_at_most_two_traits_help_and_two_hinder():
    assert [each.name for each in obstacles() if max(len(each.helps), len(each.hinders)) > 2] == []


def test_downtown_has_the_six_examples_from_the_rules():
    assert {each.name for each in library().obstacles_for(district("downtown"))} >= SOURCE_EXAMPLES


def test_foot_obstacles_test_the_four_foot_skills():
    assert {each.test for each in obstacles("foot")} == {"agility", "stealth", "endurance", "nerve"}


def test_each_is_read_aloud_in_a_few_whole_sentences():
    for each in obstacles():
        assert each.text.endswith((".", "!", "?", "”")), each.name
        assert len(SENTENCE_END.findall(each.text)) <= 4, each.name


@pytest.mark.parametrize("field", ["name", "text", "bold", "careful", "passenger", "twist_text", "sign"])
def test_each_has_words_of_its_own(field):
    used = Counter(fold(getattr(each, field)) for each in obstacles() if getattr(each, field))
    assert [text for text, count in used.items() if count > 1] == []
    assert fold(str(Obstacle.model_fields[field].default)) not in used


def test_no_two_paint_the_same_picture():
    pictures = {each.name: set(words(f"{each.name} {each.text}")) - set(words(SMALL_WORDS)) for each in obstacles()}
    alike = [
        (a, b)
        for (a, one), (b, other) in combinations(pictures.items(), 2)
        if len(one & other) > 0.2 * len(one | other)
    ]
    assert alike == []


def test_no_text_is_assembled_from_parts():
    phrases = Counter()
    for text in (words(text) for each in obstacles() for text in printed(each)):
        phrases.update({" ".join(text[at : at + 7]) for at in range(len(text) - 6)})
    assert [phrase for phrase, count in phrases.items() if count > 1] == []


def test_every_trait_helps_or_hinders_somewhere():
    for key in library().systems:
        rules = library().rules(key)
        driven = {*rules.traits, *(trait for each in library().vehicles(key) for trait in each.traits)}
        walked = {trait for each in library().system(key).runners(rules) for trait in each.traits}
        for traits, travels in ((driven - walked, ("vehicle", "air")), (walked, ("foot",))):
            named = {trait_key(t) for each in obstacles() if each.travel in travels for t in each.helps + each.hinders}
            assert set(map(trait_key, traits)) <= named


def test_no_trait_both_helps_and_hinders_on_one_card():
    assert [each.name for each in obstacles() if set(each.helps) & set(each.hinders)] == []


def test_no_obstacle_uses_a_systems_words():
    assert [text for each in obstacles() for text in printed(each) if RULES_WORDS.search(text)] == []


def test_printed_text_has_typographic_quotation_marks():
    texts = [text for each in obstacles() for text in printed(each)]
    for home in library().districts:
        texts += [home.text, *home.localities, *home.exits, *home.foot_exits]
        texts += [each.name for each in (*home.landmarks, *home.foot_landmarks, *home.conditions)]
        texts += [each.text for each in home.conditions]
    assert [text for text in texts if {"'", '"'} & set(text)] == []


def test_no_landmark_has_a_cards_name():
    """The place and the card would lie apart on one map."""
    cards = {obstacle.name for obstacle in library().obstacles}
    for each in library().districts:
        assert not cards & {place.name for place in (*each.landmarks, *each.foot_landmarks)}
