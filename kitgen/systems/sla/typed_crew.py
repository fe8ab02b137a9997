"""A driver and passengers, from the flags of a single round."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.rules.cast import Actor
from kitgen.rules.chase import Leg
from kitgen.rules.dice import read_faces
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find
from kitgen.rules.person import Crew, Person
from kitgen.rules.values import whole_number
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import BANDS

HIGHEST_SKILL = 200


class TypedJob(NamedTuple):
    name: str
    passenger: Person
    rolled: list[int]
    """Empty if kitgen is to roll."""


def read_job(typed: str, rules: SlaTables) -> TypedJob:
    """Reads ``call``, ``call:60`` and ``call:60:34``: the job, the passenger's skill and their roll."""
    word, _, figures = typed.partition(":")
    skill, _, roll = figures.partition(":")
    seats = {job: (name, seat) for name, seat in (rules.seats or {}).items() for job in seat.jobs}
    job = find(word, seats, "job")
    seat_name, seat = seats[job]
    try:
        rating = whole_number(skill) if skill.strip() else None
    except ValueError:
        rating = 0
    if rating is not None and not 1 <= rating <= HIGHEST_SKILL:
        raise UsageError(f"'{typed}' has no skill from 1 to {HIGHEST_SKILL}; write it like {job.lower()}:60")
    passenger = Person.model_validate({"name": seat_name, "seat": seat_name, seat.skill: rating})
    return TypedJob(job, passenger, read_faces(roll, 100, 1) if roll else [])


def typed_crew(drive: int | None, jobs: Sequence[str], rules: SlaTables) -> Crew:
    read = [read_job(typed, rules) for typed in jobs]
    names = [job.name for job in read]
    for name in names:
        if names.count(name) > 1:
            raise UsageError(f"two in one vehicle cannot both {name}; give one of them another job")
    driver = Person(name="Driver", drive=drive) if drive else None
    return Crew.model_construct(driver=driver, passengers=tuple(job.passenger for job in read))


def given_jobs(
    setting: Setting, state: State, leg: Leg, car: Car, jobs: Sequence[str]
) -> Iterator[tuple[Actor, TypedJob]]:
    """Each passenger with their job, which the vehicle and the round must allow."""
    occupants = setting.occupants[car.id]
    arrived = setting.arrive(state, leg)
    gap = arrived.gap(next(each for each in arrived.cars if each.id == car.id))
    for passenger, typed in zip(occupants.passengers, jobs, strict=True):
        job = read_job(typed, setting.rules)
        if job.name not in passenger.jobs:
            vehicle = setting.actors[car.id].name
            raise UsageError(f"{vehicle} has room for {occupants.room}, so nobody aboard can {job.name}; drop a job")
        if job.name not in occupants.open_jobs(passenger, gap, leg.obstacle):
            where = "an obstacle" if leg.obstacle else "a clear stretch"
            raise UsageError(f"nobody can {job.name} at {BANDS[gap]} on {where}; pick another job")
        yield passenger.actor, job
