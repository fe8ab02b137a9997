"""A world's vehicles and people, in the figures of a game that borrows them."""

from collections.abc import Sequence
from statistics import median
from typing import Any, get_args

from kitgen.games.model import GameTables, GradedPerson, PlainVehicle, SizeName
from kitgen.levels import quick_game
from kitgen.rules.cast import Actor, Entrant
from kitgen.rules.kit import Rulebook
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.person import SKILLS, Person
from kitgen.rules.vehicle import Vehicle
from kitgen.systems import system_of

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
