"""A kit: everything that its pages are made from."""

from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from pydantic import Field

from kitgen.rules.chase import Ending, Leg
from kitgen.rules.district import LawName
from kitgen.rules.obstacle import Condition, DealtObstacle
from kitgen.rules.route_map import RouteMap, Stretch
from kitgen.rules.values import Count, Model, Name, Phrase
from kitgen.rules.vehicle import Vehicle


class Tables(Model):
    """What every system's rules tables have."""

    traits: dict[Name, Phrase]
    """Each trait, and what a card says of it."""
    sheltered_stretches: Count
    """For this many stretches of a map, distance cannot end the chase."""


V = TypeVar("V", bound=Vehicle)
T = TypeVar("T", bound=Tables)


class HouseRule(Model):
    """One value that a user's `rules` block changed, or added if it `was` nothing."""

    rule: str
    was: str | None
    now: str


class Rulebook(Model, Generic[V, T]):
    """The part of a kit that no seed touches. The reference sheet and the booklet are made from it alone."""

    format: Literal[1] = 1
    system: str
    on_foot: bool = False
    options: tuple[str, ...] = ()
    vehicles: tuple[V, ...]
    rules: T
    house_rules: tuple[HouseRule, ...] = ()

    def vehicle(self, name: str) -> V:
        return next(vehicle for vehicle in self.vehicles if vehicle.name == name)


class RouteOdds(Model):
    places: tuple[str, ...]
    chases: int
    caught: float


class CardToll(Model):
    number: int
    met: int
    wrecks: int


class Playtest(Model):
    """How simulated chases went. Chances are fractions of 1."""

    chases: int
    caught: float
    margin: float
    """Half the 95% confidence interval of `caught`."""
    median_rounds: int
    mean_rounds: float
    endings: dict[Ending, float]
    by_round: tuple[dict[Ending, float], ...]
    routes: tuple[RouteOdds, ...]
    deadliest: CardToll | None = None
    target: float | None = None
    """The catch rate that the kit was tuned for."""
    shortfall: str = ""
    """Why the target was out of reach."""


class Kit(Rulebook[V, T], Generic[V, T]):
    district: str
    district_name: str
    law: LawName = "steady"
    seed: str
    pursuers: tuple[str, ...] = Field(min_length=1)
    quarry: str
    escorts: tuple[str, ...] = ()
    start: str
    """The opening band or Lead."""
    conditions: Condition
    map: RouteMap
    deck: tuple[DealtObstacle, ...]
    air_deck: tuple[DealtObstacle, ...] = ()
    playtest: Playtest | None = None
    pictures: dict[str, bytes] = Field(default={}, exclude=True, repr=False)
    """Users' pictures by their `picture` names. They are stored beside `kit.json`."""

    def changed(self, **fields: Any) -> "Kit[V, T]":
        """A copy with other values, which keeps nothing that was worked out from the old ones."""
        return self.model_construct(**{name: getattr(self, name) for name in type(self).model_fields} | fields)

    @cached_property
    def _cards(self) -> tuple[dict[int | None, DealtObstacle], dict[int | None, DealtObstacle]]:
        return {card.number: card for card in self.deck}, {card.number: card for card in self.air_deck}

    def leg(self, stretch: Stretch, number: int) -> Leg:
        """A stretch of the map, as the chase's `number`th round meets it."""
        road, (ground, air) = self.map.roads[stretch.road], self._cards
        label = f"{road.name} to {self.map.place(stretch.to).name}"
        return Leg(stretch.road, road.terrain, ground.get(stretch.obstacle), air.get(stretch.obstacle), number, label)


AnyKit = Kit[Any, Any]
