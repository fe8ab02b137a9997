"""What the built-in obstacle library promises."""

import re
from collections import Counter
from itertools import combinations

import pytest

from kitgen.rules.names import fold, trait_key
from kitgen.rules.obstacle import ROADS, SEVERITIES, Obstacle
from kitgen.systems import get_system
from tests.generate.sample_maps import DISTRICTS, district, library

SOURCE_EXAMPLES = {
    "Collapsed Scaffold", "Checkpoint Wall", "Flood Lane", "Jack-knifed Cargo Truck", "Panicked Civilian Wave",
    "Maintenance Drone Swarm",
}  # fmt: skip
RULES_WORDS = re.compile(
    r"(?i:\b(\d*d\d+|dice|(dis)?advantage|fumbles?|botch(es)?|successes|difficulty|hull|damage|hit points|quarry"
    r"|pursuer|willpower|dexterity)\b)|\b(COOL|Mobility|Stealth|Survival|Essence|Legs|Engaged)\b"
)
SENTENCE_END = re.compile(r"[.!?]”?(?: (?=[A-Z“])|$)")
SMALL_WORDS = """a an and are as at be been by for from has have her his in into is it its of off on one out over road
that the their them they this through to up way which who with you your"""


def obstacles(travel=None):
    return [each for each in library().obstacles if travel in (None, each.travel)]


def printed(obstacle):
    return obstacle.name, obstacle.text, obstacle.bold, obstacle.careful, obstacle.passenger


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


def test_downtown_has_the_six_examples_from_the_rules():
    assert {each.name for each in library().obstacles_for(district("downtown"))} >= SOURCE_EXAMPLES


def test_foot_obstacles_test_the_four_foot_skills():
    assert {each.test for each in obstacles("foot")} == {"agility", "stealth", "endurance", "nerve"}


def test_each_is_read_aloud_in_a_few_whole_sentences():
    for each in obstacles():
        assert each.text.endswith((".", "!", "?", "”")), each.name
        assert len(SENTENCE_END.findall(each.text)) <= 4, each.name


@pytest.mark.parametrize("field", ["name", "text", "bold", "careful", "passenger"])
def test_each_has_words_of_its_own(field):
    used = Counter(fold(getattr(each, field)) for each in obstacles())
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
        walked = {trait for each in get_system(key).runners(rules) for trait in each.traits}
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
