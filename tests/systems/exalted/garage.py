"""The built-in Exalted content, and short ways to set up a turn or a kit with it."""

from functools import cache
from random import Random

from msgspec.structs import replace

from kitgen.engine.decisions import Dice
from kitgen.generate.deck import deal
from kitgen.library.catalogue.load import load_library
from kitgen.rules.cast import Leg, make_cast
from kitgen.rules.obstacle import DealtObstacle
from kitgen.systems.exalted.rules.chase import ExaltedRulebook, ExaltedRules
from kitgen.systems.exalted.rules.setting import CALM, Setting
from kitgen.systems.exalted.rules.state import Checked, Order
from kitgen.systems.exalted.system import SYSTEM
from tests.generate.sample_maps import generate_map

LIBRARY = load_library(systems=["exalted"])
RULES = LIBRARY.rules("exalted")
CITY = next(district for district in LIBRARY.districts if district.key == "city-centre")


def rulebook(*options, library=LIBRARY):
    return ExaltedRulebook(
        system="exalted",
        options=options,
        vehicles=library.vehicles("exalted"),
        rules=library.rules("exalted"),
        house_rules=library.house_rules("exalted"),
    )


def with_house_rules(folder, rules):
    path = folder / "house.yaml"
    path.write_text(f"system: exalted\nrules: {rules}\n", encoding="utf-8")
    return load_library([path], systems=["exalted"])


def chase(pursuer="Four Door", quarry="Four Door", lead=7, conditions=CALM, book=None):
    book = book or rulebook()
    cast = make_cast([book.vehicle(pursuer)], book.vehicle(quarry))
    return ExaltedRules(Setting(book.rules, cast, book.options, conditions), lead)


@cache
def _dealt(seed):
    route_map = generate_map(CITY, seed)
    return route_map, deal(route_map, LIBRARY.obstacles_for(CITY), Random(seed), 18)


def kit(pursuer="Police Car", quarry="Bug", seed="one", terrain=None, conditions=CALM, book=None):
    route_map, deck = _dealt(seed)
    if terrain:
        roads = {road: local.model_copy(update={"terrain": terrain}) for road, local in route_map.roads.items()}
        route_map = route_map.model_copy(update={"roads": roads})
    return SYSTEM.kit_model(
        **dict(book or rulebook()),
        district=CITY.key,
        district_name=CITY.name,
        seed=seed,
        pursuers=(pursuer,),
        quarry=quarry,
        start="7",
        conditions=conditions,
        map=route_map,
        deck=deck,
    )


def obstacle(**fields):
    return DealtObstacle(name="Snag", text="In the way.", number=1, **fields)


class Loaded(Dice):
    """Each check scores as told, or botches. Every damage die shows `damage`."""

    def __init__(self, *scores, damage=7):
        super().__init__(Random(0))
        self.scores, self.damage = iter(scores), damage

    def pool(self, actor, kind, number):
        score = next(self.scores)
        return [1] * number if score == "botch" else ([7] * score + [2] * number)[:number]

    def roll(self, number, sides):
        return [self.damage] * number


def play(game, cards, scores, terrain="closed", number=0, snag=None, state=None, damage=7, lead=None, **changes):
    """One turn from the opening state, with `changes` made to it. A card is a name or a whole Order."""
    state = replace((state or game.start), **changes)
    if lead is not None:
        state = replace(state, pursuers=(replace(state.nearest, lead=lead),))
    orders = [card if isinstance(card, Order) else Order(card, 7) for card in cards]
    leg = Leg("street", terrain, snag, None, number)
    by_id = {car.id: order for car, order in zip(state.cars, orders, strict=True)}
    return game.resolve(state, leg, by_id, Loaded(*scores, damage=damage))


def checks(events):
    return [event for event in events if isinstance(event, Checked)]


def pools(events):
    return tuple(len(check.faces) for check in checks(events))
