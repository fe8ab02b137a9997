"""How a simulated passenger picks a job. It reads each job's effects, so it can work a GM's own."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from kitgen.engine.decisions import Orders
from kitgen.rules.effects import NO_EFFECT
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.seats import Job
from kitgen.systems.sla.rules.occupants import Occupants
from kitgen.systems.sla.rules.state import Health, JobOrder
from kitgen.systems.sla.rules.tables import UnitTables

Cue = Literal["behind", "cornered", "damaged", "usual"]
"""When a job is wanted: a band from losing; that on a clear stretch; with Hull to mend; or whenever it is open."""
WORTH_ROLLING = 50
"""With less skill than this, a passenger only works when there is little to lose."""


class Plight(Struct, frozen=True):
    """All that a crew looks at."""

    gap: int
    card: Obstacle | None
    behind: bool
    damaged: bool
    frail: bool
    """One scrape could wreck the vehicle."""


def cue(job: Job) -> Cue:
    reward = job.passed or NO_EFFECT
    if reward.stakes > 0:
        return "behind"
    if reward.rival_stakes < 0:
        return "cornered"
    return "damaged" if reward.mends else "usual"


def scrapes(job: Job) -> bool:
    return any(effect and (effect.scrapes or effect.hits) for effect in (job.always, job.failed))


def by_preference(jobs: Mapping[str, Job]) -> list[str]:
    """A job that waits for its moment comes before one that is always open."""
    return sorted(jobs, key=lambda name: (cue(jobs[name]) == "usual", jobs[name].when != "obstacle"))


def worth_mending(units: UnitTables) -> int:
    """The Hull that must be lost before a repair is wanted."""
    return round(units.mend.mean)


def frail_at(units: UnitTables) -> int:
    return units.scrape.number * units.scrape.sides + units.scrape.bonus


def crew_orders(occupants: Occupants, health: Health, wheel: int, plight: Plight) -> Orders:
    wanted = {
        "behind": plight.behind,
        "cornered": plight.behind and not plight.card,
        "damaged": plight.damaged,
        "usual": True,
    }
    orders = {passenger.actor.id: JobOrder() for passenger in occupants.passengers}
    taken = set()
    for passenger in occupants.at_work(health, wheel):
        allowed = occupants.open_jobs(passenger, plight.gap, plight.card)
        for name in by_preference(passenger.jobs):
            job = passenger.jobs[name]
            too_risky = (plight.frail and scrapes(job)) or (cue(job) == "usual" and passenger.skill < WORTH_ROLLING)
            if name in allowed and name not in taken and wanted[cue(job)] and not too_risky:
                orders[passenger.actor.id] = JobOrder(name)
                taken.add(name)
                break
    return orders
