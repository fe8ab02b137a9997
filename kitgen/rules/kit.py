"""A kit: everything that its pages are made from."""

from functools import cache, cached_property
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import Field, create_model

from kitgen.rules.arc import Parked, SoFar
from kitgen.rules.cast import Cast, Ending, Leg, make_cast, vehicle_ids
from kitgen.rules.district import LawName, PlanName
from kitgen.rules.effects import Twist
from kitgen.rules.obstacle import ROADS, Condition, DealtObstacle, RoadName
from kitgen.rules.person import CastPerson, Crew
from kitgen.rules.quick import LevelName, QuickTables
from kitgen.rules.route_map import RouteMap, Stretch
from kitgen.rules.seats import Seat
from kitgen.rules.story import Aftermath
from kitgen.rules.values import Count, Model, Modifier, Name, Phrase, Prose, SideName
from kitgen.rules.vehicle import Vehicle

FORMAT = 3
"""Of `kit.json`. Each format after the first has a step in `library/kit_file/migrations.py`."""

Chance = Annotated[float, Field(ge=0, le=1)]
Tally = Annotated[int, Field(ge=1, le=10**9)]


class Tables(Model):
    """What every system's rules tables have. A layer that is off has None for its table."""

    traits: dict[Name, Phrase]
    """Each trait, and what a card says of it."""
    sheltered_stretches: Count
    """For this many stretches of a map, distance cannot end the chase."""
    twists: Annotated[dict[Name, Twist], Field(max_length=60)] | None = None
    seats: Annotated[dict[Name, Seat], Field(max_length=8)] | None = None
    two_ways: bool = True
    """An obstacle has a bold and a careful way through."""
    quick: QuickTables | None = None

    @property
    def borrowed_world(self) -> str:
        """For a game that has no world of its own."""
        return ""


V = TypeVar("V", bound=Vehicle)
T = TypeVar("T", bound=Tables)


class HouseRule(Model):
    """One value that a user's `rules` block changed, or added if it `was` nothing."""

    rule: str
    was: str | None
    now: str


class Rulebook(Model, Generic[V, T]):
    """The part of a kit that no seed touches. The reference sheet and the booklet are made from it alone."""

    format: int = FORMAT
    system: str
    level: LevelName = "full"
    on_foot: bool = False
    options: tuple[str, ...] = ()
    vehicles: tuple[V, ...]
    rules: T
    house_rules: tuple[HouseRule, ...] = ()

    def __class_getitem__(cls, models: Any) -> Any:
        """The types in brackets are for mypy alone. Pydantic would build schemas for them as every command starts."""
        return cls

    @property
    def world(self) -> str:
        """Whose districts, cards, stories and look it uses."""
        return self.rules.borrowed_world or self.system

    @property
    def twists(self) -> dict[str, Twist] | None:
        """Those that are in play."""
        return self.rules.twists if self.level != "quick" else None

    def vehicle(self, name: str) -> V:
        return next(vehicle for vehicle in self.vehicles if vehicle.name == name)


class RouteOdds(Model):
    places: tuple[str, ...]
    chases: Tally
    caught: Chance


class CardToll(Model):
    number: int
    met: Tally
    wrecks: Tally


class Playtest(Model):
    """How simulated chases went. Chances are fractions of 1."""

    chases: Tally
    caught: Chance
    margin: Chance
    """Half the 95% confidence interval of `caught`."""
    median_rounds: Tally
    mean_rounds: float = Field(ge=1, allow_inf_nan=False)
    endings: dict[Ending, Chance]
    by_round: tuple[dict[Ending, Chance], ...] = Field(min_length=1)
    routes: tuple[RouteOdds, ...] = ()
    """From chases of their own, in which the quarry keeps to one route. No page of a quick kit shows them."""
    met: dict[int, Chance] = Field(default={})
    """The share of chases that meet each card on the map, by its number."""
    gap_unmoved: Chance | None = None
    """The share of rounds, the last of each chase aside, that leave the gap as it was."""
    deadliest: CardToll | None = None
    botched: Chance | None = None
    """The share of chases that an Exalted botch ends."""
    caught_with_crew: Chance | None = None
    """Where the players have no passengers: the catch rate if they had a typical crew."""
    target: Chance | None = None
    """The catch rate that the kit was tuned for."""
    shortfall: str = ""
    """Why the target was out of reach."""


class Getaway(Model):
    """A short route on foot, for a quarry that leaves its vehicle. Its cards' numbers follow the deck's."""

    map: RouteMap
    deck: tuple[DealtObstacle, ...]


class Kit(Rulebook[V, T], Generic[V, T]):
    district: str
    district_name: str
    law: LawName = "steady"
    plan: PlanName | None = None
    """The district's street plan, from which a user's own district is pictured."""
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
    getaway: Getaway | None = None
    players: SideName = "pursuer"
    title: Annotated[str, Field(max_length=80)] = ""
    hook: Prose = ""
    """To read aloud."""
    stamp: Phrase = ""
    """The word or two that is stamped on the job sheet."""
    wants: Prose = ""
    drives: Prose = ""
    """What the players' opponent wants, and how they drive."""
    aftermath: Aftermath | None = None
    premise: Phrase = ""
    """The name of the story, so that it can be told again for another map or vehicle."""
    people: Annotated[tuple[CastPerson, ...], Field(max_length=80)] = ()
    damage: dict[str, Annotated[int, Field(ge=0, le=300)]] = Field(default={})
    """The Hull or the health levels that a vehicle has lost before the chase, by its id."""
    handicap: Modifier = 0
    """At the quick level, what is added to every figure of the players' opponent."""
    so_far: SoFar | None = None
    parked: dict[str, Parked] = Field(default={})
    """By the id of the runner who drives it."""
    playtest: Playtest | None = None
    pictures: dict[str, bytes] = Field(default={}, exclude=True, repr=False)
    """Users' pictures by their `picture` names. They are stored beside `kit.json`."""

    models: ClassVar[tuple[type[Vehicle], type[Tables]]]
    """What `kit_model_for` made this class from."""

    def changed(self, **fields: Any) -> "Kit[V, T]":
        """Returns a copy with other values, and with nothing cached from the old ones. They are not validated."""
        values = {name: getattr(self, name) for name in type(self).model_fields}
        if unknown := sorted(fields.keys() - values.keys()):
            raise TypeError(f"a kit has no field '{unknown[0]}'")
        return self.model_construct(**values | fields)

    def __reduce__(self) -> tuple[Any, ...]:
        """For sending to a worker, where pickle could not find a system's model by its name."""
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return _unpickled, (self.models, fields)

    @cached_property
    def _cards(self) -> tuple[dict[int | None, DealtObstacle], dict[int | None, DealtObstacle]]:
        return {card.number: card for card in self.deck}, {card.number: card for card in self.air_deck}

    @property
    def site_cards(self) -> list[DealtObstacle]:
        """The deck without its spares."""
        sites = {site.obstacle for site in self.map.sites}
        return [card for card in self.deck if card.number in sites]

    @cached_property
    def afoot(self) -> "Kit[V, T] | None":
        """This kit with the getaway for its map and its deck."""
        if self.getaway is None:
            return None
        return self.changed(on_foot=True, map=self.getaway.map, deck=self.getaway.deck, air_deck=(), getaway=None)

    def road_of(self, card: DealtObstacle) -> RoadName:
        """Returns the road of a card's site. A spare's is one of its own that the map has, if there is one."""
        for stretch in self.map.stretches:
            if stretch.obstacle == card.number:
                return stretch.road
        mapped = {stretch.road for stretch in self.map.stretches}
        roads = [road for road in card.roads if road in mapped] or card.roads or ROADS
        return roads[card.number % len(roads)]

    def leg(self, stretch: Stretch, number: int) -> Leg:
        """A stretch of the map, as the chase's `number`th round meets it."""
        road = self.map.roads[stretch.road]
        ground, air = self._cards
        return Leg(
            road=stretch.road,
            terrain=road.terrain,
            obstacle=ground.get(stretch.obstacle),
            overhead=air.get(stretch.obstacle),
            number=number,
            label=f"{road.name} to {self.map.place(stretch.to).name}",
            origin=stretch.origin,
            to=stretch.to,
        )

    def cast(self) -> Cast[V]:
        return make_cast(
            pursuers=[self.vehicle(name) for name in self.pursuers],
            quarry=self.vehicle(self.quarry),
            escorts=[self.vehicle(name) for name in self.escorts],
            crews={each: self._crew(each) for each in vehicle_ids(len(self.pursuers), len(self.escorts))},
        )

    def _crew(self, vehicle_id: str) -> Crew:
        aboard = [person for person in self.people if person.vehicle == vehicle_id]
        return Crew.model_construct(
            driver=next((person for person in aboard if person.driving), None),
            passengers=tuple(person for person in aboard if not person.driving),
            damage=self.damage.get(vehicle_id, 0),
        )


AnyKit = Kit[Any, Any]


@cache
def kit_model_for(vehicle: type[Vehicle], tables: type[Tables]) -> type[AnyKit]:
    """The model that reads and writes one system's kits."""
    fields: dict[str, Any] = {"vehicles": tuple[vehicle, ...], "rules": tables}  # type: ignore[valid-type]
    model = create_model("Kit", __base__=Kit, **fields)
    model.models = (vehicle, tables)
    return model


def _unpickled(models: tuple[type[Vehicle], type[Tables]], fields: dict[str, Any]) -> AnyKit:
    return kit_model_for(*models).model_construct(**fields)
