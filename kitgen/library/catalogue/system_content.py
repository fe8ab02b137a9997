"""One system's share of the store: its entries, and its tables with the house rules in force."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from statistics import median
from typing import Any, get_args

from kitgen.games.model import Game, GameTables, GradedPerson, PlainVehicle, SizeName
from kitgen.levels import quick_game
from kitgen.library.catalogue.entry_store import EntryStore, RulesBlock
from kitgen.library.catalogue.games import find_system
from kitgen.library.catalogue.house_rules import changes, merged
from kitgen.library.catalogue.kinds import people_of, stories_of, vehicles_of
from kitgen.library.catalogue.library import SystemContent
from kitgen.library.problems import Spot
from kitgen.library.readers.files import shown
from kitgen.library.readers.spelling import key_likeness
from kitgen.library.readers.tree import Keyed, locate, typed_at
from kitgen.library.validation.models import validate
from kitgen.own_files import built_in
from kitgen.rules.cast import Actor, Entrant
from kitgen.rules.kit import Rulebook
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.person import SKILLS, Person
from kitgen.rules.vehicle import Vehicle
from kitgen.systems import PRESENT_DAY, system_of

USUAL_HULL = 28
USUAL_WIND = 13
MOST_STEPS = 3
SHARED_KEYS = {"name", "notes", "style", "icon", "traits", "picture", "wants"}
A_PLAIN_CARD = Obstacle.model_construct(name="", text="")


def _steps(difference: float, notch: int, most: int = MOST_STEPS) -> int:
    return max(-most, min(most, round(difference / notch)))


def plain_vehicles(book: Rulebook[Any, Any]) -> tuple[PlainVehicle, ...]:
    """Returns a rulebook's vehicles, each as far from ordinary as it is among its own."""
    game = quick_game(book)
    figures = {}
    strengths = {}
    for vehicle in book.vehicles:
        alone = Entrant(Actor(vehicle.name, vehicle.name, "quarry"), "quarry", vehicle)
        figures[vehicle.name] = sum(amount for _, amount in game.skill(alone, A_PLAIN_CARD))
        strengths[vehicle.name] = system_of(book).wrecked_at(vehicle, book.rules)
    usual = USUAL_WIND if book.on_foot else USUAL_HULL
    plain = []
    for vehicle in book.vehicles:
        ride = game.stat_line(vehicle).art.ride
        strength = min(1.5, max(0.7, strengths[vehicle.name] / median(strengths.values())))
        plain.append(
            PlainVehicle.model_construct(
                **{field: getattr(vehicle, field) for field in Vehicle.model_fields},
                type=ride.type or "Vehicle",
                size=next((size for size in get_args(SizeName) if size == ride.size), "Medium"),
                handling=_steps(figures[vehicle.name] - median(figures.values()), book.rules.quick.notch, most=2),
                hull=round(usual * strength),
                seats=game.seats(vehicle),
            )
        )
    return tuple(plain)


def graded(people: Sequence[Person], book: Rulebook[Any, Any]) -> list[GradedPerson]:
    """Returns a rulebook's people, graded by their driving."""
    typical = quick_game(book).helper_rating
    return [
        GradedPerson.model_construct(
            **{field: value for field, value in person if field in SHARED_KEYS & person.model_fields_set},
            grade=_steps(person.rating_or("drive", typical) - typical, book.rules.quick.notch),
        )
        for person in people
    ]


def rated(person: GradedPerson, rules: GameTables) -> Person:
    assert rules.quick is not None
    ratings = rules.game.mechanic.ratings
    rating = max(ratings[0], min(ratings[-1], rules.game.usual_rating + person.grade * rules.quick.notch))
    given = {field: value for field, value in person if field in person.model_fields_set - {"grade"}}
    fields: dict[str, Any] = {str(skill): rating for skill in SKILLS}
    return Person.model_construct(**fields | given)


def game_content(store: EntryStore, game: Game, systems: Mapping[str, SystemContent]) -> SystemContent:
    """Returns a game's own entries, over those of its world."""
    shared = store.rules[PRESENT_DAY]
    from_its_dice = typed_at(shared[0].spot, {"game": game, "quick": game.quick_figures()})
    content = system_content(store, game.key, [*shared, RulesBlock(from_its_dice, shared[0].spot, users=False)])
    rules = content.rules
    if not rules:
        return content
    world = systems.get(game.world) or _entries(store, PRESENT_DAY)
    vehicles = world.vehicles
    people: Sequence[Any] = world.people
    if game.world in systems:
        if not world.rules:
            return content
        book: Rulebook[Any, Any] = Rulebook.model_construct(system=game.world, vehicles=vehicles, rules=world.rules)
        vehicles = plain_vehicles(book)
        people = graded(people, book)
        rules = rules.model_copy(update={"traits": world.rules.traits | rules.traits})
        if runners := system_of(book).runners(world.rules):
            afoot = book.model_copy(update={"on_foot": True, "vehicles": runners})
            rules = rules.model_copy(update={"runners": plain_vehicles(afoot)})

    def laid_over(entries: Iterable[Any], own: Iterable[Any]) -> tuple[Any, ...]:
        return tuple({key_likeness(entry.name): entry for entry in (*entries, *own)}.values())

    return content._replace(
        rules=rules,
        vehicles=laid_over(vehicles, content.vehicles),
        people=laid_over((rated(person, rules) for person in people), content.people),
        stories=laid_over(world.stories, content.stories),
    )


def _entries(store: EntryStore, key: str) -> SystemContent:
    vehicles, people, stories = (
        tuple(entry.value for entry in store.sound(kind(key))) for kind in (vehicles_of, people_of, stories_of)
    )
    return SystemContent(vehicles, None, (), people, stories)


def system_content(store: EntryStore, key: str, under: Sequence[RulesBlock] = ()) -> SystemContent:
    system = find_system(key, store.games)
    blocks = [*under, *store.rules[key]]
    house = [block for block in blocks if block.users]
    house_files = {block.spot.file for block in house}
    standard = reduce(merged, (block.tree for block in blocks if not block.users), Keyed())
    tree = reduce(merged, (block.tree for block in house), standard)
    spot = blocks[-1].spot if blocks else Spot(shown(built_in("content") / key))

    def wanted(found: Spot) -> bool:
        """What a house rule breaks is reported in the user's file, not in the table under it."""
        return not house or found.file in house_files

    checked = validate(system.tables_model, tree, spot, "the rules", store.problems, standard, wanted)
    if not (rules := checked.value) or not (house or store.thorough):
        return _entries(store, key)._replace(rules=rules)
    for fault in checked.own(system.table_faults(rules)):
        store.problems.add(locate(tree, fault.path, spot, wanted), fault.message, fault.warning)
    listed = changes(system.tables_model.model_validate(standard), rules) if house and not checked.refused else ()
    return _entries(store, key)._replace(rules=rules, house_rules=listed)
