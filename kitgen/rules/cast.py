"""Who is in a chase, the road under each of its rounds, and the ways that it can end."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from kitgen.rules.obstacle import DealtObstacle, RoadName
from kitgen.rules.person import NO_CREW, Crew, Person
from kitgen.rules.route_map import TerrainName
from kitgen.rules.values import SideName
from kitgen.rules.vehicle import Vehicle

V = TypeVar("V", bound=Vehicle)
ActorId = str
Role = Literal["pursuer", "quarry", "escort"]
QUARRY_ID = "quarry"


class Actor(Struct, frozen=True):
    """Whoever makes a decision or a roll: a vehicle's driver, a runner or a passenger."""

    id: ActorId
    """Such as ``pursuer-2``. States, orders and saved chases know an actor by this alone."""
    name: str
    side: SideName

    @property
    def is_passenger(self) -> bool:
        return "/" in self.id


class Entrant(NamedTuple, Generic[V]):
    """One vehicle or runner in the chase."""

    actor: Actor
    role: Role
    vehicle: V
    crew: Crew = NO_CREW

    @property
    def runner(self) -> Person | None:
        """The person whom this entrant is, if it is neither a vehicle nor a stock runner."""
        driver = self.crew.driver
        return driver if driver and driver.name == self.vehicle.name else None

    def passenger(self, index: int) -> Actor:
        return Actor(f"{self.actor.id}/crew-{index + 1}", self.crew.passengers[index].name, self.actor.side)


class Cast(NamedTuple, Generic[V]):
    pursuers: tuple[Entrant[V], ...]
    hunted: tuple[Entrant[V], ...]
    """The quarry, then its escorts."""

    @property
    def entrants(self) -> tuple[Entrant[V], ...]:
        return self.pursuers + self.hunted


def vehicle_ids(pursuers: int, escorts: int) -> list[ActorId]:
    """Each pursuer's, the quarry's, and then each escort's."""
    chasing = [f"pursuer-{number}" for number in range(1, pursuers + 1)]
    return [*chasing, QUARRY_ID, *(f"escort-{number}" for number in range(1, escorts + 1))]


def make_cast(
    pursuers: Sequence[V], quarry: V, escorts: Sequence[V] = (), crews: Mapping[ActorId, Crew] | None = None
) -> Cast[V]:
    """A vehicle that is in the chase more than once is numbered, as in ``Van 1`` and ``Van 2``."""
    copies = Counter(vehicle.name for vehicle in (*pursuers, quarry, *escorts))
    seen = Counter[str]()

    ids = iter(vehicle_ids(len(pursuers), len(escorts)))

    def enter(role: Role, vehicle: V) -> Entrant[V]:
        actor_id = next(ids)
        seen[vehicle.name] += 1
        name = f"{vehicle.name} {seen[vehicle.name]}" if copies[vehicle.name] > 1 else vehicle.name
        side: SideName = "pursuer" if role == "pursuer" else "quarry"
        return Entrant(Actor(actor_id, name, side), role, vehicle, (crews or {}).get(actor_id, NO_CREW))

    chasing = [enter("pursuer", vehicle) for vehicle in pursuers]
    running = enter("quarry", quarry)
    escorting = [enter("escort", vehicle) for vehicle in escorts]
    return Cast(pursuers=tuple(chasing), hunted=(running, *escorting))


Ending = Literal["caught", "run_down", "quarry_wrecked", "pursuer_wrecked", "lost", "got_away"]
PURSUER_WINS: tuple[Ending, ...] = ("caught", "run_down", "quarry_wrecked")
WRECKS: tuple[Ending, ...] = ("quarry_wrecked", "pursuer_wrecked")


class Leg(Struct, frozen=True):
    """The road under one round. With no `road` it is clear and endless, and no map rule applies."""

    road: RoadName | None = None
    terrain: TerrainName | None = None
    """Set where the district overrides the system's terrain for this road."""
    obstacle: DealtObstacle | None = None
    overhead: DealtObstacle | None = None
    """What a flyer meets here instead of `obstacle`."""
    number: int = 0
    """Which round of the chase this is, from 1. Off the map it is 0."""
    label: str = ""
    """How to name this way at a fork."""
    origin: str = ""
    to: str = ""
    """The ids of the places where it begins and ends."""
    turn: int = 0
    """Which of the ways on from its place this is."""
    forked: bool = False
    """It leaves a fork."""
    left: int = 0
    """The fewest stretches to an exit by this way, this one included."""
    sign: str = ""
    """What can be told from the fork of the next obstacle this way."""
