"""Who is in a vehicle: their seats, their skills and their hit points."""

import re
from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

from kitgen.rules.cast import Actor, Entrant
from kitgen.rules.names import row_number
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.person import Person
from kitgen.rules.seats import Job, Sitter, take_seats
from kitgen.systems.sla.rules.state import Health
from kitgen.systems.sla.rules.tables import SlaTables, Weapon
from kitgen.systems.sla.rules.terms import BANDS, LOST
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import Shot, VehicleStats, fire_modifier

RANGE = re.compile(r"[0-9]+ ?(?:to|or|-|–) ?(?=[0-9])")
HEADS = re.compile(r"(?<![0-9,.])([0-9]{1,3})(?![0-9]|[,.][0-9]| ?(?:kg|kilo|ton|t\b|m\b|m3|m³|litre|crate))")
COUNTS_THE_DRIVER = re.compile(r"[0-9]+\b(?! ?passenger)")


def room_aboard(vehicle: SlaVehicle, rules: SlaTables) -> int:
    """How many passengers it takes: all that its crew line counts, less the driver."""
    line = RANGE.sub("", vehicle.crew.casefold())
    if heads := HEADS.findall(line):
        return max(0, sum(map(int, heads)) - bool(COUNTS_THE_DRIVER.match(line)))
    if re.fullmatch(r"(driver|rider|pilot)( only)?\.?", line):
        return 0
    by_size = rules.people.room
    row = row_number(vehicle.size, by_size)
    return list(by_size.values())[row] if row >= 0 else max(by_size.values(), default=0)


def own_weapon(name: str | None, rules: SlaTables) -> tuple[str, Weapon]:
    """Returns a person's weapon with its name, or else the sidearm."""
    row = row_number(name or "", rules.weapons)
    if row < 0:
        row = row_number(rules.fire.sidearm, rules.weapons)
    return list(rules.weapons.items())[row]


def is_rated(person: Person) -> bool:
    return person.hp is not None or person.hp_left is not None or bool(person.ratings)


class Passenger(Struct, frozen=True):
    actor: Actor
    person: Person
    place: int
    """Their index in a car's `health`."""
    seat: str | None
    aboard: bool
    skill_name: str = ""
    skill: int = 0
    jobs: Mapping[str, Job] = {}
    fires: bool = False
    """Every job of their seat is gunfire."""
    shots: tuple[Shot | None, ...] = ()
    """Their own weapon at each band, where it reaches."""


class Occupants:
    """A vehicle's people."""

    def __init__(self, entrant: Entrant[SlaVehicle], rules: SlaTables, options: Collection[str], on_foot: bool) -> None:
        self._rules = rules
        self._near = BANDS.index(rules.units.near)
        self.driver = entrant.crew.driver
        riders = entrant.crew.passengers
        self.room = 0 if on_foot else room_aboard(entrant.vehicle, rules)
        sitters = take_seats(riders, rules.seats or {}, self.room) if riders else []
        self.passengers = tuple(
            self._passenger(entrant.passenger(index), index + 1, sitter) for index, sitter in enumerate(sitters)
        )
        self.people = (self.driver, *riders)
        self.health = () if on_foot else self._opening_health()
        self.stats = [VehicleStats(entrant.vehicle, rules, options, on_foot, person) for person in self.people]
        """The vehicle's sums with each of its people at the wheel."""

    def _passenger(self, actor: Actor, place: int, sitter: Sitter) -> Passenger:
        rules = self._rules
        person = sitter.person
        idle = Passenger(actor, person, place, sitter.seat, sitter.aboard)
        if not (sitter.seat and rules.seats):
            return idle
        seat = rules.seats[sitter.seat]
        name, weapon = own_weapon(person.weapon, rules)
        modifiers = [fire_modifier(weapon, band, rules) for band in range(LOST)]
        return replace(
            idle,
            skill_name=rules.skill_name(seat.skill),
            skill=person.rating(seat.skill) or rules.people.passenger_skill,
            jobs=seat.jobs,
            fires=seat.skill == "shoot",
            shots=tuple(None if modifier is None else Shot(name, weapon, modifier) for modifier in modifiers),
        )

    def _opening_health(self) -> Health:
        """A driver with a name and nothing else is a typical one, whose wounds are not counted."""
        typical = self._rules.people.hit_points
        driver = self.driver.starting_hp(self.driver.hp or typical) if self.driver and is_rated(self.driver) else None
        riders = [
            each.person.starting_hp(each.person.hp or typical) if each.aboard else None for each in self.passengers
        ]
        return (driver, *riders) if driver or any(riders) else ()

    def at_work(self, health: Health, wheel: int) -> tuple[Passenger, ...]:
        """The passengers who are neither down nor driving."""
        if not wheel and 0 not in health:
            return self.passengers
        return tuple(each for each in self.passengers if each.place != wheel and health[each.place] != 0)

    def relief_driver(self, health: Health) -> Passenger | None:
        """The best driver among the passengers who can reach the wheel."""
        able = (each for each in self.passengers if each.aboard and health[each.place])
        return max(able, key=lambda each: self.stats[each.place].drive, default=None)

    def open_jobs(self, passenger: Passenger, gap: int, card: Obstacle | None) -> list[str]:
        """The jobs of their seat that this round allows."""
        return [
            name
            for name, job in passenger.jobs.items()
            if job.is_open(card, is_near=gap <= self._near) and (not job.shoots or passenger.shots[gap] is not None)
        ]
