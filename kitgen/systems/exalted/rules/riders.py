"""The people in one vehicle, with their sums done: who sits where, what they roll, and how much they can take."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.rules.cast import Actor, Entrant
from kitgen.rules.errors import UsageError
from kitgen.rules.names import named, suggest
from kitgen.rules.person import Charm, Person, SkillName
from kitgen.rules.seats import Job, Seat, take_seats
from kitgen.systems.exalted.rules.crew_tables import Gun, TargetName
from kitgen.systems.exalted.rules.state import Body, Car
from kitgen.systems.exalted.rules.tables import ExaltedTables
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle

UNNAMED = Person.model_construct(name="The driver")


class Task(Struct, frozen=True):
    """One thing that a passenger can pick: a job, with its target if it is a shot."""

    name: str
    job: Job
    target: TargetName | None = None
    steadies: int = 0


class Rider:
    """A driver or a passenger."""

    def __init__(
        self,
        actor: Actor,
        person: Person,
        rules: ExaltedTables,
        seat: str | None = None,
        aboard: bool = True,
        is_player: bool = False,
    ) -> None:
        self.actor = actor
        self.person = person
        self.aboard = aboard
        self.seat_name = seat
        self.seat = rules.seats[seat] if seat and rules.seats else None
        self.skill: SkillName = self.seat.skill if self.seat else "drive"
        """What every job of their seat rolls."""
        self.tasks = tasks_of(self.seat, rules) if self.seat else {}
        self.drive = person.drive or rules.drivers.pool
        usual_stunt = rules.crew.stunt if is_player else 0
        self.stunt = 0 if person.extras else min(person.stunt or usual_stunt, rules.dice.most_stunt)
        self.charms = {charm.name: charm for charm in person.charms}
        self.gun_name, self.gun = gun_of(person, rules)
        self.penalties = health_track(person, rules)
        """By the health levels lost. With as many lost as there are here, they are down."""
        self.down_at = len(self.penalties)
        self._most_for_numbers = rules.crew.extras.most_dice
        self.heroic = not person.extras
        self.job_pool = person.rating(self.skill) or rules.crew.pool

    def numbers(self, hurt: int) -> int:
        """The dice that a group of extras adds."""
        return max(0, min(self.person.extras - hurt - 1, self._most_for_numbers))

    def affordable(self, motes: int) -> list[Charm]:
        return [charm for charm in self.charms.values() if charm.cost <= motes]

    def fresh(self, usual_willpower: int) -> Body:
        if self.person.extras:
            return Body()
        willpower = usual_willpower if self.person.willpower is None else self.person.willpower
        return Body(self.down_at - self.person.starting_hp(self.down_at), willpower, self.person.motes)


def tasks_of(seat: Seat, rules: ExaltedTables) -> dict[str, Task]:
    """By the id of the option that picks each, such as ``Call`` or ``Shoot tyre``."""
    gunfire = rules.gunfire
    tasks = {}
    for name, job in seat.jobs.items():
        if not job.shoots:
            tasks[name] = Task(name, job, steadies=named(gunfire.steadying_jobs, name) or 0)
        else:
            tasks |= {f"{name} {target}": Task(name, job, target) for target in gunfire.targets}
    return tasks


def gun_of(person: Person, rules: ExaltedTables) -> tuple[str, Gun]:
    wanted = person.weapon or rules.gunfire.usual
    gun = named(rules.guns, wanted)
    if gun is None:
        raise UsageError(f"{person.name} has a '{wanted}', and there is no such gun; {suggest(wanted, rules.guns)}")
    return next(name for name, each in rules.guns.items() if each is gun), gun


def health_track(person: Person, rules: ExaltedTables) -> tuple[int, ...]:
    """The wound penalty when unhurt, and at each level before Incapacitated. A longer track is the usual stretched."""
    if person.extras:
        return (0,) * person.extras
    usual = rules.crew.health
    boxes = len(usual) if person.hp is None else person.hp - 1
    return (0, *(usual[(2 * box + 1) * len(usual) // (2 * boxes)] for box in range(boxes)))


def seats_in(vehicle: ExaltedVehicle, rules: ExaltedTables) -> int:
    """How many it holds, the driver included."""
    size = named(rules.sizes, vehicle.size)
    return vehicle.seats or (size.seats if size else None) or rules.crew.seats


def riders_of(entrant: Entrant[ExaltedVehicle], rules: ExaltedTables, are_players: bool) -> tuple[Rider, ...]:
    """The driver, named or not, and then each passenger."""
    driver = Rider(entrant.actor, entrant.crew.driver or UNNAMED, rules, is_player=are_players)
    sitters = take_seats(entrant.crew.passengers, rules.seats or {}, seats_in(entrant.vehicle, rules) - 1)
    passengers = [
        Rider(entrant.passenger(index), sitter.person, rules, sitter.seat, sitter.aboard, are_players)
        for index, sitter in enumerate(sitters)
    ]
    return (driver, *passengers)


def fit_to_drive(riders: Sequence[Rider], people: Sequence[Body]) -> list[int]:
    """Who is aboard and on their feet, the best driver first."""
    able = [index for index, rider in enumerate(riders) if rider.aboard and people[index].hurt < rider.down_at]
    return sorted(able, key=lambda index: -riders[index].drive)


def at_work(riders: Sequence[Rider], car: Car) -> list[int]:
    """Which passengers have a seat, are on their feet and are not driving."""
    return [
        index
        for index, rider in enumerate(riders)
        if rider.seat and index != car.wheel and car.people[index].hurt < rider.down_at
    ]
