"""The SLA macro, run under Node, against kitgen's own round."""

import json
import re
import shlex
from html import unescape
from random import Random

import pytest
from msgspec.structs import replace

from kitgen import Request, generate_kit, load_kit, load_library, load_theme
from kitgen.dice.percentile import thresholds
from kitgen.engine.decisions import GivenDice
from kitgen.export.foundry.macro import helpers
from kitgen.levels import chase_of
from kitgen.rules.cast import Leg
from kitgen.rules.obstacle import Condition
from kitgen.systems.sla.rules.state import DRIVE, Order, Shifted
from kitgen.systems.sla.rules.state import Tested as Rolled
from tests.export.node_tools import HERE, play
from tests.paper import kit

SIDES = ("pursuer", "quarry")
BANDS = {-1: "caught", 0: "engaged", 1: "close", 2: "far", 3: "lost"}
TIERS = {-1: "fumble", 0: "failure", 1: "success", 2: "special", 3: "critical"}
EDGES = {-1: "disadvantage", 0: "normal", 1: "advantage"}
HOUSE_RULES = """
system: sla
rules:
  neutral_bonus: 15
  floor_it_bonus: 25
  tiers: {critical_divisor: 10, special_divisor: 4, highest_success: 90}
"""


def script_of(made, stage=0):
    return list(helpers(made, load_theme().for_system("sla")))[stage].script


def tables_of(script):
    return json.loads(script.partition("\n")[0].removeprefix("const KIT = ").removesuffix(";"))


def any_form(random, tables, entrants):
    """A GM's answers, with rolls that lean to the ends of the dice, where the tiers change."""
    form = {"band": random.randrange(3), "road": random.choice(list(tables["roads"]))}
    approaches = ["aggressive", "neutral", "evasive"] + ["floor-it"] * bool(tables["floorIt"])
    for side, index in zip(SIDES, entrants, strict=True):
        form |= {
            f"{side}Entrant": index,
            f"{side}Approach": random.choice(approaches),
            f"{side}Edge": random.choice(list(EDGES)),
            f"{side}Modifier": random.choice([0, 0, -70, -20, 7, 30, 70]),
            f"{side}Hull": random.randint(1, len(tables["entrants"][index]["conditionAt"]) - 1),
            f"{side}Roll": random.choice([random.randint(1, 100), random.randint(1, 20), random.randint(1, 50), 99]),
        }
    return form


def outcomes(script, forms):
    return [each["message"]["flags"]["kitgen"] for each in play(script, [{"typed": [form]} for form in forms])]


def test_it_agrees_with_kitgen_round_under_house_rules(kitgen, tmp_path):
    (tmp_path / "house.yaml").write_text(HOUSE_RULES)
    made = generate_kit(
        load_library([tmp_path / "house.yaml"]), Request(seed="macro", cards=1, options=["surge"], level="full")
    )
    script = script_of(made.changed(people=()))
    tables = tables_of(script)
    random = Random(1)
    forms = [any_form(random, tables, random.sample(range(len(tables["entrants"])), 2)) for _ in range(40)]
    forms = [form | {"tonight": False, "stretch": None} for form in forms]
    winners = set()
    for form, macro in zip(forms, outcomes(script, forms), strict=True):
        flags = f"--band {BANDS[form['band']]} --rolls {form['pursuerRoll']},{form['quarryRoll']}"
        flags += f" --road {form['road']}" * (form["road"] != "none")
        for side, test in zip(SIDES, macro["tests"], strict=True):
            flags += f" --{side} {shlex.quote(test['name'])} --{side}-edge {EDGES[form[f'{side}Edge']]}"
            flags += "".join(f" --{side}-{key.lower()} {form[side + key]}" for key in ("Approach", "Modifier", "Hull"))
        status, output, errors = kitgen(f"round sla {flags} --with surge --content house.yaml --seed 1 --json")
        assert status == 0, errors
        wanted = json.loads(output)
        for side, test in zip(SIDES, macro["tests"], strict=True):
            assert (test["target"], TIERS[test["tier"]]) == (wanted[side]["target"], wanted[side]["tier"]), flags
        if wanted["pursuer"]["hull"] and wanted["quarry"]["hull"]:  # The macro leaves damage to the GM.
            outcome = macro["outcome"]
            assert (outcome["winner"], BANDS[outcome["band"]]) == (wanted["winner"], wanted["band"]), flags
            winners.add(wanted["winner"])
    assert winners == {"pursuer", "quarry", "hold"}


def stormy():
    night = Condition(name="Storm", severity="minor", pursuer="disadvantage", quarry="advantage")
    return kit(cards=1, options=("bail-out",)).changed(conditions=night)


@pytest.mark.parametrize(
    ("make", "stage"),
    [
        (stormy, 0),
        (stormy, 1),
        (lambda: load_kit(HERE.parent / "fixtures" / "format-1" / "sla-plain"), 0),
        (lambda: load_kit(HERE.parent / "fixtures" / "format-1" / "sla-on-foot"), 0),
    ],
    ids=["storm", "getaway", "format 1", "format 1 on foot"],
)
def test_it_agrees_with_the_kits_own_chase(make, stage):
    """`kitgen round` knows nothing of a kit's drivers, its weather or its first stretches."""
    made = make()
    rules = chase_of(made).rules
    rules = rules.afoot if stage else rules
    script = script_of(made, stage)
    tables = tables_of(script)
    random = Random(2)
    entrants = [[each.get("side") for each in tables["entrants"]].index(side) for side in SIDES]
    forms = [any_form(random, tables, entrants) | {"stretch": random.randint(1, 3)} for _ in range(250)]
    reached = set()
    for form, macro in zip(forms, outcomes(script, forms), strict=True):
        leg = Leg(None if form["road"] == "none" else form["road"], number=form["stretch"])
        opening = rules.opening(leg)
        cars = (
            replace(opening.pursuers[0], band=form["band"], hull=form["pursuerHull"], health=()),
            replace(opening.quarry, hull=form["quarryHull"], health=()),
        )
        orders = {}
        rolls = {}
        for side, car in zip(SIDES, cars, strict=True):
            orders[car.id] = Order(
                approach=form[f"{side}Approach"], edge=form[f"{side}Edge"], modifier=form[f"{side}Modifier"]
            )
            rolls[car.id, DRIVE] = [form[f"{side}Roll"]]
        state = replace(opening, pursuers=cars[:1], hunted=cars[1:])
        _, events = rules.resolve(state, leg, orders, GivenDice(random, rolls))
        wanted = [(event.target, event.edge, event.tier) for event in events if isinstance(event, Rolled)]
        assert [(test["target"], test["edge"], test["tier"]) for test in macro["tests"]] == wanted, form
        for shift in (event for event in events if isinstance(event, Shifted)):
            assert (macro["outcome"]["winner"], macro["outcome"]["band"]) == (shift.verdict, shift.after), form
            reached.add(shift.after)
    assert reached == set(BANDS)


def test_every_targets_tiers_change_at_the_right_rolls():
    made = stormy()
    script = script_of(made)
    calm = {"tonight": False, "road": "none", "quarryRoll": 50}
    (plain,) = outcomes(script, [calm | {"pursuerRoll": 1}])
    forms = []
    wanted = []
    for target in range(1, 101):
        marks = thresholds(target, made.rules.tiers)
        for roll in {min(100, mark + step) for mark in (*marks[1:4], marks.fumble - 1) for step in (0, 1)}:
            forms.append(calm | {"pursuerModifier": target - plain["tests"][0]["target"], "pursuerRoll": roll})
            wanted.append(marks.tier(roll))
    assert [each["tests"][0]["tier"] for each in outcomes(script, forms)] == wanted


def test_an_edge_rolls_the_tens_die_again():
    throws = [(0, [7, 4], 47), (0, [10, 10], 100), (0, [3, 10], 3), (1, [10, 10, 6], 60), (-1, [10, 10, 6], 100)]
    throws += [(1, [5, 8, 2], 25), (-1, [5, 2, 8], 85)]
    calm = {"tonight": False, "road": "none", "quarryRoll": 50}
    rounds = [{"typed": [calm | {"pursuerEdge": edge}], "dice": dice} for edge, dice, _ in throws]
    messages = [each["message"] for each in play(script_of(stormy()), rounds)]
    assert [each["flags"]["kitgen"]["tests"][0]["roll"] for each in messages] == [kept for *_, kept in throws]
    assert [len(each["rolls"]) for each in messages] == [1] * len(throws)


def test_a_chase_goes_on_from_its_last_message_and_starts_again_once_it_has_ended():
    win = {"typed": [{"pursuerRoll": 1, "quarryRoll": 100}]}
    played = play(script_of(stormy().changed(start="Close")), [win, win, {"typed": []}, win, win], one_chat=True)
    assert played.pop(2)["message"] is None
    said = [re.search(r"(Stretch \d).* wins\.<br>(.*?)<", each["message"]["content"], re.S).groups() for each in played]
    assert said == [
        ("Stretch 1", "Close → Engaged."),
        ("Stretch 2", "The band holds at Engaged."),
        ("Stretch 3", "Engaged → Caught."),
        ("Stretch 1", "Close → Engaged."),
    ]


def test_a_bad_figure_is_named_and_nothing_typed_is_lost():
    typed = [{"pursuerRoll": 101, "quarryRoll": 12, "band": 2}, {"pursuerRoll": 9, "quarryHull": 0}, {"quarryHull": 3}]
    (played,) = play(script_of(stormy()), [{"typed": typed}])
    assert re.search("Own roll for .* must be a whole number from 1 to 100", played["forms"][1])
    assert "Hull left for" in played["forms"][2]
    result = played["message"]["flags"]["kitgen"]
    assert ([test["roll"] for test in result["tests"]], result["outcome"]["before"]) == ([9, 12], 2)


def test_users_text_stays_text():
    name = "<img src=x> \"'`${process.exit(1)}` \\ */ [[1d6]] @UUID[a] \N{LINE SEPARATOR}é"
    made = stormy()
    renamed = tuple(
        each.model_copy(update={"name": name}) if each.name == made.quarry else each for each in made.vehicles
    )
    roads = {key: road.model_copy(update={"name": name}) for key, road in made.map.roads.items()}
    made = made.changed(
        vehicles=renamed,
        quarry=name,
        conditions=made.conditions.model_copy(update={"name": name}),
        map=made.map.model_copy(update={"roads": roads}),
    )
    (played,) = play(script_of(made), [{"typed": [{"quarryRoll": 0}, {"pursuerRoll": 100, "quarryRoll": 1}]}])
    for html in (*played["forms"], played["message"]["content"]):
        assert not re.search(r"<img|\[\[|@UUID\[", html)
        assert unescape(html).replace("\N{WORD JOINER}", "").count(name) >= 4
