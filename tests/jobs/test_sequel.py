"""`kitgen next`, and what a chase keeps of the nights before it."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest
import yaml
from numpy import ptp
from PIL import Image

import kitgen as api
from kitgen.generate.story import GENDERED
from kitgen.jobs.play import Played, aftermath_of_play, start_session, write_saved
from kitgen.jobs.sequel import next_chase, with_typed_figures, write_sequel
from kitgen.levels import quick_game
from kitgen.library.kit_file.storage import kit_files
from tests.paper import kit as plain_kit
from tests.paper import library

FIXTURES = Path(__file__).parents[1] / "fixtures"
SQUAD = "{vehicle: van, driver: {name: Vex, drive: 60, hp: 13}, crew: [{name: Moth, spot: 70, hp: 11}]}"
NIGHT = f"seed: eel-1\npursuers: {SQUAD}\nquarry: interceptor\n"


def built(path, text=None):
    if text:
        Path(path).write_text(text, encoding="utf-8")
    return api.generate_kit(library(), api.load_chase(path))


def stored(kit, folder="one"):
    for name, data in kit_files(kit).items():
        (Path(folder) / name).parent.mkdir(parents=True, exist_ok=True)
        (Path(folder) / name).write_bytes(data)
    return kit


def following(kit, path, ending="escaped", same_map=False, health=(), **damage):
    played = with_typed_figures(kit, None, ending, damage, health)
    write_sequel(next_chase(kit, library(), played, same_map), path)
    return built(path)


def rival(kit):
    return next(person for person in kit.people if person.driving and person.side != kit.players)


def premise_of(kit):
    return next(each for each in library().stories(kit.system) if each.name == kit.premise)


@pytest.mark.parametrize("system", ["sla", "exalted"])
@pytest.mark.parametrize(
    ("players", "ending", "after"),
    [
        ("pursuer", "escaped", "lost"),
        ("pursuer", "crashed", "crashed"),
        ("pursuer", "caught", None),
        ("pursuer", "wrecked", None),
        ("quarry", "escaped", "escaped"),
        ("quarry", "caught", "caught"),
        ("quarry", "crashed", "crashed"),
        ("quarry", "wrecked", None),
    ],
)
def test_an_opponent_at_large_comes_back_in_a_story_that_knows_the_ending(tmp_path, system, players, ending, after):
    one = built(tmp_path / "one.yaml", f"system: {system}\nseed: eel-1\nplayers: {players}\n")
    two = following(one, tmp_path / "two.yaml", ending)
    assert (premise_of(two).after, rival(two).name == rival(one).name) == (after, after is not None)
    if after:
        assert (two.pursuers, two.quarry) == (one.pursuers, one.quarry)
        assert rival(one).name in two.hook
    assert two.premise != one.premise


@pytest.mark.parametrize("system", ["sla", "exalted", "d20"])
def test_every_sequel_can_be_told_and_none_without_a_night_before(system):
    sequels = [each for each in library().stories(system) if each.after]
    assert len(sequels) >= 8
    assert not [each.name for each in sequels if each.opponents or any(map(GENDERED.search, each.texts.values()))]
    told = {premise_of(plain_kit(f"s{number}", system=system, level="quick")).after for number in range(8)}
    assert told == {None}


def test_boxes_are_counted_as_on_the_board_with_the_armour_first(tmp_path):
    one = built(tmp_path / "one.yaml", NIGHT)
    track = quick_game(one).track(one.cast().pursuers[0])
    armour = sum(not box.label for box in track)
    assert armour > 0
    assert following(one, tmp_path / "a.yaml", boxes=[armour]).damage == {}
    two = following(one, tmp_path / "b.yaml", boxes=[armour + 5], health=["moth 4"])
    assert two.damage == {"pursuer-1": 5}
    assert quick_game(two).track(two.cast().pursuers[0])[armour].label == track[armour + 5].label
    three = following(two, tmp_path / "c.yaml", boxes=[armour + 2])
    assert (three.damage, [each.hp_left for each in three.people[:2]]) == ({"pursuer-1": 7}, [None, 4])


def test_a_wreck_and_the_fallen_come_back_at_half(tmp_path):
    one = built(tmp_path / "one.yaml", NIGHT)
    two = following(one, tmp_path / "two.yaml", "crashed", health=["Vex=0"], hull=[0])
    assert (two.damage, two.people[0].hp_left) == ({"pursuer-1": 14}, 6)


def test_runners_keep_their_wounds_and_a_stock_runner_keeps_its_figures(tmp_path):
    one = built(tmp_path / "one.yaml", "seed: eel-1\non_foot: yes\npursuers: {name: Vex, agility: 60, hp: 13}\n")
    two = following(one, tmp_path / "two.yaml", boxes=[4])
    assert (two.damage, two.quarry, rival(two).name) == ({"pursuer-1": 4}, one.quarry, rival(one).name)
    assert following(two, tmp_path / "three.yaml", boxes=[2]).damage == {"pursuer-1": 6}


@pytest.mark.parametrize(
    ("system", "squad"),
    [("sla", f"[{SQUAD}, interceptor]"), ("exalted", "{driver: {name: Vex, drive: 7}, crew: [{name: Moth}]}")],
)
def test_a_saved_chase_at_the_full_level_carries_all_that_it_left(kitgen, system, squad):
    one = stored(built("one.yaml", f"system: {system}\nlevel: full\nseed: eel-1\npursuers: {squad}\n"))
    for number in range(60):
        session = start_session(one, f"dice-{number}").played_by(auto=("pursuer", "quarry"))
        left = aftermath_of_play(one, session)
        if left.ending in ("lost", "got_away") and left.damage["pursuer-1"]:
            break
    write_saved(session, one, Path("save.json"))
    assert kitgen("next one/kit.json --played save.json --out two.yaml")[0] == 0
    two = built("two.yaml")
    assert (two.level, two.options, two.pursuers) == ("full", one.options, one.pursuers)
    assert two.damage["pursuer-1"] == left.damage["pursuer-1"] > 0
    opening = aftermath_of_play(two, start_session(two, "x")).hp_left
    assert [opening[name] for name in ("Vex", "Moth")] == [left.hp_left[name] for name in ("Vex", "Moth")]
    assert not set(left.cards_met) & {card.name for card in two.deck}


def test_a_long_arc_meets_no_card_twice_until_the_district_runs_short(tmp_path):
    kit = built(tmp_path / "0.yaml", NIGHT + "district: Salt Flats\n")
    met = {card.name for card in kit.site_cards}
    for night in range(1, 4):
        kit = following(kit, tmp_path / f"{night}.yaml")
        assert met.isdisjoint(card.name for card in kit.site_cards)
        met |= {card.name for card in kit.site_cards}
    district = next(each for each in library().districts if each.name == "Salt Flats")
    everything = Played("lost", {}, {}, tuple(card.name for card in library().obstacles_for(district)))
    write_sequel(next_chase(kit, library(), everything, same_map=False), tmp_path / "last.yaml")
    with pytest.warns(UserWarning, match="run short of new obstacles"):
        assert len(built(tmp_path / "last.yaml").site_cards) == 7


def canal(kit):
    """Ponds come and go with the parks."""
    shapes = [shape for layer in kit.map.scenery if layer.kind == "water" for shape in layer.shapes.split(";")]
    rings = [[tuple(map(int, point.split())) for point in shape.split(",")] for shape in shapes]
    return tuple(max(rings, key=lambda ring: ptp(ring, axis=0).sum()))


def roads(kit):
    return {frozenset(stretch.path) for stretch in kit.map.stretches}


@pytest.mark.parametrize(
    "more", ["", "level: full\n", "on_foot: yes\n", "route: {from: Eel Steps, via: Chapel}\nrerolls: {map: 2}\n"]
)
def test_the_same_map_has_the_same_water_and_places_and_a_new_run(tmp_path, more):
    nights = [built(tmp_path / "0.yaml", f"seed: eel-1\ndistrict: Downtown\n{more}")]
    for night in (1, 2):
        nights.append(following(nights[-1], tmp_path / f"{night}.yaml", same_map=True))
    places = {(place.name, place.at) for kit in nights for place in kit.map.places}
    assert len(places) == len({name for name, _ in places}) == len({at for _, at in places})
    for before, after in pairwise(nights):
        assert (after.map.title, after.map.survey) == (before.map.title, before.map.survey)
        assert after.map.start.name != before.map.start.name
        assert roads(after) - roads(before)
    assert len({place.name for place in nights[0].map.places} & {place.name for place in nights[1].map.places}) >= 2
    if "on_foot" not in more:
        assert len({canal(kit) for kit in nights}) == 1


def test_a_kit_that_does_not_say_how_its_streets_were_laid_is_matched_or_refused(tmp_path):
    def without_survey(kit):
        return kit.changed(map=kit.map.model_copy(update={"survey": None}))

    one = built(tmp_path / "one.yaml", NIGHT)
    assert following(without_survey(one), tmp_path / "two.yaml", same_map=True).map.survey == one.map.survey
    rerolled = without_survey(built(tmp_path / "other.yaml", NIGHT + "rerolls: {map: 1}\n"))
    with pytest.raises(api.KitgenError, match="do without the same map"):
        following(rerolled, tmp_path / "three.yaml", same_map=True)


@pytest.mark.parametrize("name", ["format-1/sla", "format-1/exalted", "format-2/sla-on-foot", "format-2/exalted"])
def test_an_old_kit_has_a_sequel(kitgen, name):
    content = FIXTURES / "format-1/campaign/content"
    status, _, errors = kitgen(f"next {FIXTURES / name} --ending escaped --content {content} --out two.yaml")
    assert status == 0, errors
    assert yaml.safe_load(Path("two.yaml").read_text(encoding="utf-8"))["so_far"]["after"] == "lost"


def test_a_picture_goes_with_its_person_into_another_folder(kitgen):
    Image.new("RGB", (40, 50), "red").save("dov.png")
    one = stored(built("one.yaml", "seed: eel-1\nquarry: {driver: {name: Dov, picture: dov.png, wants: To swim.}}\n"))
    assert kitgen("next one --ending escaped --out later/two.yaml")[0] == 0
    two = built("later/two.yaml")
    assert (two.pictures, two.wants) == (one.pictures, "To swim.")
    assert len(two.pictures) == 1


@pytest.mark.parametrize("travel", ["", "on_foot: yes\n"])
def test_a_game_with_only_the_quick_rules_carries_its_boxes_and_its_opponent(tmp_path, travel):
    one = built(tmp_path / "one.yaml", f"system: d20\nseed: eel-1\n{travel}pursuers: {{name: Vex, drive: 0, hp: 12}}\n")
    track = quick_game(one).track(one.cast().pursuers[0])
    two = following(one, tmp_path / "two.yaml", boxes=[sum(not box.label for box in track) + 2])
    assert (two.damage, two.people[0].drive, rival(two).name) == ({"pursuer-1": 2}, 0, rival(one).name)


def test_users_words_and_charms_come_through_as_they_were_typed(tmp_path):
    driver = "{name: 'No: #5 & <b>', notes: 'null', drive: 7, charms: [{name: Flow, cost: 2, effect: {notches: 1}}]}"
    one = built(tmp_path / "one.yaml", f"system: exalted\nlevel: full\nseed: eel-1\npursuers: {{driver: {driver}}}\n")
    assert following(one, tmp_path / "two.yaml", wounds=[1]).people[0].model_dump() == one.people[0].model_dump()


def test_a_vehicle_that_the_library_lacks_is_named(kitgen):
    Path("van.csv").write_text("Name,Handling,Hull\nVan,55%,20\n")
    assert kitgen("build deck --seed a --pursuer Van --content van.csv --out one")[0] == 0
    assert "no vehicle 'Van'" in kitgen("next one --ending caught --out two.yaml")[2]
    assert "--content van.csv" in kitgen("next one --ending caught --content van.csv --out two.yaml")[1]


def test_mistakes_are_named_and_no_file_is_replaced(kitgen):
    one = stored(built("one.yaml", NIGHT))
    write_saved(start_session(one, "dice"), one, Path("begun.json"))
    for flags, words in {
        "": "give --played",
        "--played begun.json": "has not ended",
        "--played one/kit.json": "not a saved chase",
        "--ending escaped --boxes 99": r"only \d+ boxes",
        "--ending escaped --boxes 1 --boxes 2": "had 1 vehicle",
        "--ending escaped --boxes 1 --hull 2": "give only one",
        "--ending escaped --hull 99": "give 1 to 28",
        "--ending escaped --wounds 1": "does not count wounds",
        "--ending escaped --hp Vex": "like --hp Vex=4",
        "--ending escaped --hp Vox=4": "Vex",
        "--ending escaped --hp Vex=14": "0 to 13",
        "--ending escaped --out one.yaml": "exists, and is left as it is",
        "--ending escaped --out one/kit.json": "no name for a chase file",
    }.items():
        status, _, errors = kitgen(f"next one --out two.yaml {flags}")
        assert status != 0
        assert re.search(words, errors), flags
    assert (Path("one.yaml").read_text(encoding="utf-8"), Path("two.yaml").exists()) == (NIGHT, False)
    assert json.loads(Path("one/kit.json").read_bytes())["seed"] == "eel-1"


@pytest.mark.filterwarnings("ignore:.*is parked")
def test_a_night_on_foot_hands_on_the_parked_vehicles_and_their_damage(tmp_path):
    one = built(tmp_path / "1.yaml", NIGHT)
    following(one, tmp_path / "2.yaml", hull=[9])
    two = built(tmp_path / "2.yaml", (tmp_path / "2.yaml").read_text("utf-8") + "on_foot: true\n")
    stored(two, tmp_path / "two")
    following(api.load_kit(tmp_path / "two"), tmp_path / "3.yaml")
    three = built(tmp_path / "3.yaml", (tmp_path / "3.yaml").read_text("utf-8").replace("on_foot: true\n", ""))
    assert two.on_foot
    assert (three.pursuers, three.quarry) == (one.pursuers, one.quarry)
    assert three.vehicle(three.pursuers[0]).hull - three.damage["pursuer-1"] == 9
    assert rival(three).name == rival(one).name


@pytest.mark.parametrize(
    ("hp", "boxes", "at_the_start", "left"), [("45", 1, 0, 42), ("40, hp_left: 22", 3, 6, 13), ("6", 2, 0, 5)]
)
def test_a_runners_boxes_are_a_share_of_their_own_hit_points(tmp_path, hp, boxes, at_the_start, left):
    one = built(tmp_path / "1.yaml", f"system: d20\nseed: a\non_foot: true\npursuers: {{name: Vex, hp: {hp}}}\n")
    assert one.damage.get("pursuer-1", 0) == at_the_start
    assert following(one, tmp_path / "2.yaml", boxes=[boxes]).people[0].hp_left == left
    untouched = aftermath_of_play(one, start_session(one, "a")).hp_left["Vex"]
    assert untouched == (one.people[0].hp_left or one.people[0].hp)


@pytest.mark.parametrize("system", ["sla", "d20"])
@pytest.mark.parametrize("players", ["pursuer", "quarry"])
def test_every_ending_has_a_sequel_on_foot(system, players):
    on_foot = [each for each in library().stories(system) if each.travel != "vehicle" and each.players == players]
    wanted = {"lost", "crashed"} if players == "pursuer" else {"escaped", "caught", "crashed"}
    assert {each.after for each in on_foot} - {None} == wanted


@pytest.mark.filterwarnings("ignore:.*is parked")
def test_a_vehicle_with_nobody_named_in_it_is_parked_too(tmp_path):
    one = built(tmp_path / "1.yaml", "system: d20\nseed: a\n")
    following(one, tmp_path / "2.yaml", boxes=[4])
    two = built(tmp_path / "2.yaml", (tmp_path / "2.yaml").read_text("utf-8") + "on_foot: true\n")
    assert premise_of(two).after == "lost"
    following(two, tmp_path / "3.yaml")
    three = built(tmp_path / "3.yaml", (tmp_path / "3.yaml").read_text("utf-8").replace("on_foot: true\n", ""))
    assert (three.pursuers, three.quarry, three.damage) == (one.pursuers, one.quarry, {"pursuer-1": 4})
    chase = start_session(three, "a").chase
    labels = [gauge.spaces[gauge.at] for gauge in chase.wording.gauges(start_session(three, "a").position.state)]
    assert labels[1:] == ["Already damaged", "Sound"]


@pytest.mark.filterwarnings("ignore:.*(is parked|new streets)")
def test_the_streets_wait_through_a_night_on_foot(tmp_path):
    one = built(tmp_path / "1.yaml", NIGHT)
    following(one, tmp_path / "2.yaml", same_map=True)
    two = built(tmp_path / "2.yaml", (tmp_path / "2.yaml").read_text("utf-8") + "on_foot: true\n")
    with pytest.raises(api.UsageError, match="nobody drove tonight"):
        following(two, tmp_path / "3.yaml", hull=[5])
    assert following(two, tmp_path / "3.yaml", same_map=True).map.survey == two.map.survey
    three = built(tmp_path / "3.yaml", (tmp_path / "3.yaml").read_text("utf-8").replace("\non_foot: true\n", "\n"))
    assert (three.map.survey, three.map.title) == (one.map.survey, one.map.title)


def test_changing_only_the_players_side_is_pointed_out(tmp_path):
    following(built(tmp_path / "1.yaml", NIGHT), tmp_path / "2.yaml")
    text = (tmp_path / "2.yaml").read_text("utf-8").replace("\nplayers: pursuer", "\nplayers: quarry")
    with pytest.warns(UserWarning, match="was the opponent last time, and is now one of the players"):
        built(tmp_path / "2.yaml", text)
