"""Who is in a chase."""

from collections import Counter
from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from kitgen.rules.values import SideName
from kitgen.rules.vehicle import Vehicle

V = TypeVar("V", bound=Vehicle)
ActorId = str
Role = Literal["pursuer", "quarry", "escort"]
QUARRY_ID = "quarry"


class Actor(NamedTuple):
    """Whoever makes a decision or a roll: a vehicle's driver, a runner or a passenger."""

    id: ActorId
    """Such as ``pursuer-2``. States, orders and saved chases know an actor by this alone."""
    name: str
    side: SideName


class Entrant(NamedTuple, Generic[V]):
    """One vehicle or runner in the chase."""

    actor: Actor
    role: Role
    vehicle: V


class Cast(NamedTuple, Generic[V]):
    pursuers: tuple[Entrant[V], ...]
    hunted: tuple[Entrant[V], ...]
    """The quarry, then its escorts."""

    @property
    def entrants(self) -> tuple[Entrant[V], ...]:
        return self.pursuers + self.hunted


def make_cast(pursuers: Sequence[V], quarry: V, escorts: Sequence[V] = ()) -> Cast[V]:
    """A vehicle that is in the chase more than once is numbered, as in ``Van 1`` and ``Van 2``."""
    copies = Counter(vehicle.name for vehicle in (*pursuers, quarry, *escorts))
    seen = Counter[str]()

    def enter(actor_id: ActorId, role: Role, vehicle: V) -> Entrant[V]:
        seen[vehicle.name] += 1
        name = f"{vehicle.name} {seen[vehicle.name]}" if copies[vehicle.name] > 1 else vehicle.name
        side: SideName = "pursuer" if role == "pursuer" else "quarry"
        return Entrant(Actor(actor_id, name, side), role, vehicle)

    chasing = [enter(f"pursuer-{number}", "pursuer", vehicle) for number, vehicle in enumerate(pursuers, 1)]
    running = enter(QUARRY_ID, "quarry", quarry)
    escorting = [enter(f"escort-{number}", "escort", vehicle) for number, vehicle in enumerate(escorts, 1)]
    return Cast(pursuers=tuple(chasing), hunted=(running, *escorting))
