"""What passengers do: seats, their jobs, and who sits where."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from kitgen.rules.effects import Effect
from kitgen.rules.names import fold
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.person import Person, Skill
from kitgen.rules.values import Icon, Model, Name, Phrase, SideName, keyword

WhenName = Literal["any", "clear", "obstacle", "near"]


class Job(Model):
    """Its effects are on the passenger's own vehicle and driver."""

    quote: Phrase = ""
    when: Annotated[WhenName, keyword(WhenName)] = "any"
    """On any round, a clear stretch, an obstacle, or with the rival near."""
    always: Effect | None = None
    passed: Effect | None = None
    failed: Effect | None = None
    shoots: bool = False
    """The roll is a shot, by the system's rules for gunfire."""
    needs_driving: bool = False
    """It helps the vehicle and not the driver, so it is no use at a card that tests another skill."""

    def is_open(self, card: Obstacle | None, is_near: bool) -> bool:
        if self.needs_driving and not tests_driving(card):
            return False
        return {"any": True, "clear": card is None, "obstacle": card is not None, "near": is_near}[self.when]


def tests_driving(card: Obstacle | None) -> bool:
    return card is None or (card.test == "drive" and card.careful_test in (None, "drive"))


class Seat(Model):
    skill: Skill
    icon: Icon = "seat-passenger"
    remote: bool = False
    """It can be done over comms, by somebody who is not aboard."""
    jobs: Annotated[dict[Name, Job], Field(min_length=1, max_length=3)]


def seats_in_play(
    seats: Mapping[str, Seat], taken: Sequence[tuple[SideName, str | None]], players: SideName
) -> Mapping[str, Seat]:
    """Those that somebody has `taken`, on either side. Players who have named no passenger may take any."""
    if all(side != players for side, _ in taken):
        return seats
    filled = {name for _, name in taken}
    return {name: seat for name, seat in seats.items() if name in filled}


def obstacle_job(seats: Mapping[str, Seat]) -> tuple[str, str, Job] | None:
    """The job that an obstacle's line for a passenger describes, after its seat's name and its own."""
    for seat_name, seat in seats.items():
        for name, job in seat.jobs.items():
            if job.when == "obstacle":
                return seat_name, name, job
    return None


class Sitter(NamedTuple):
    person: Person
    seat: str | None
    """None if every seat that is open to them is full."""
    aboard: bool


def take_seats(passengers: Sequence[Person], seats: Mapping[str, Seat], room: int) -> list[Sitter]:
    """Who sits where, in the passengers' own order.

    Those past the vehicle's `room` are on comms. Then come those who name a seat, and then the best rating at any
    empty seat. A seat is shared only once all are taken, and by no more people than it has jobs.
    """
    by_folded_name = {fold(name): name for name in seats}
    named = {index: by_folded_name.get(fold(person.seat or "")) for index, person in enumerate(passengers)}
    on_comms = _on_comms(passengers, named, seats, room)
    taken = {index: seat for index, seat in named.items() if seat and (seats[seat].remote or index not in on_comms)}
    while True:
        holders = list(taken.values())
        choices = [
            (index not in on_comms, holders.count(name), -(person.rating(seat.skill) or 0), order, index, name)
            for index, person in enumerate(passengers)
            for order, (name, seat) in enumerate(seats.items())
            if index not in taken and (seat.remote or index not in on_comms) and holders.count(name) < len(seat.jobs)
        ]
        if not choices:
            return [Sitter(person, taken.get(index), index not in on_comms) for index, person in enumerate(passengers)]
        *_, index, name = min(choices)
        taken[index] = name


def _on_comms(
    passengers: Sequence[Person], named: Mapping[int, str | None], seats: Mapping[str, Seat], room: int
) -> set[int]:
    """Those who lose least by staying behind. On a tie it is the last listed."""

    def readiness(index: int) -> tuple[int, int, int]:
        seat = named[index]
        wish = 0 if seat is None else 1 if seats[seat].remote else -1
        ratings = {name: passengers[index].rating(each.skill) or 0 for name, each in seats.items()}
        remote = max((rating for name, rating in ratings.items() if seats[name].remote), default=0)
        aboard = max((rating for name, rating in ratings.items() if not seats[name].remote), default=0)
        return wish, remote - aboard, index

    surplus = max(0, len(passengers) - room)
    return set(sorted(range(len(passengers)), key=readiness, reverse=True)[:surplus])
