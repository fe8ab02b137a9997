"""The passengers of a single turn, from flags such as ``--predator-job call:7``."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.pieces.words import counted
from kitgen.rules.cast import ActorId
from kitgen.rules.chase import Leg
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find
from kitgen.rules.person import SKILLS, Person
from kitgen.systems.exalted.rules.chase import MOST_POOL, ExaltedRules
from kitgen.systems.exalted.rules.riders import seats_in, tasks_of
from kitgen.systems.exalted.rules.state import Order
from kitgen.systems.exalted.rules.tables import ExaltedTables

NEEDS = {"obstacle": "an obstacle; name one with --obstacle", "clear": "a clear stretch; leave out --obstacle"}


class PickedJob(NamedTuple):
    option: str
    person: Person


def read_job(typed: str, gun: str | None, tables: ExaltedTables) -> PickedJob:
    name, _, pool = (part.strip() for part in typed.partition(":"))
    seats = {option: seat for seat, row in (tables.seats or {}).items() for option in tasks_of(row, tables)}
    option = find(name, seats, "job")
    if pool and pool not in map(str, range(1, MOST_POOL + 1)):
        raise UsageError(f"'{pool}' is not a pool of dice; use 1 to {MOST_POOL}, as in {name}:7")
    weapon = find(gun, tables.guns, "gun") if gun else None
    ratings: dict[str, int] = dict.fromkeys(SKILLS, int(pool)) if pool else {}
    person = {"name": f"The {seats[option]}", "seat": seats[option], "weapon": weapon, **ratings}
    return PickedJob(option, Person.model_validate(person))


def job_orders(
    rules: ExaltedRules, car: ActorId, jobs: Sequence[PickedJob], leg: Leg, lead: int
) -> dict[ActorId, Order]:
    setting = rules.setting
    vehicle = setting.stats[car].vehicle
    orders = {}
    taken: list[str] = []
    for rider, (option, _) in zip(setting.riders[car][1:], jobs, strict=True):
        task = rider.tasks.get(option)
        if task is None:
            room = counted(seats_in(vehicle, setting.rules) - 1, "passenger")
            raise UsageError(f"the {vehicle.name} holds {room}, so nobody is aboard to {option}; leave out a job")
        if task.name in taken:
            raise UsageError(f"two in one vehicle cannot both {task.name}; leave one out")
        if option not in rules.open_jobs(rider, setting.road(leg), lead):
            needs = NEEDS.get(task.job.when, f"a Lead of less than {lead}; pick another job")
            raise UsageError(f"{option} needs {needs}")
        taken.append(task.name)
        orders[rider.actor.id] = Order(job=option)
    return orders
