"""Who is aboard a dashboard's vehicle, with blanks for the seats that nobody is named for."""

from collections.abc import Iterator

from kitgen.pieces.mat_blocks import Aside, Badge, Badges, Tally
from kitgen.pieces.words import counted
from kitgen.rules.person import Person
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.rules.occupants import Passenger
from kitgen.systems.sla.rules.runners import typical_hit_points
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car
from kitgen.systems.sla.rules.tiers import thresholds

MOST_BOXES = 60


def _hit_points(count: int) -> Tally:
    """More than a badge has boxes for are counted off in tens."""
    by = 1 if count <= MOST_BOXES else 10
    return Tally("HP", tuple(str(left) for left in range(count, 0, -by)))


def _armour(person: Person | None) -> str:
    return f"Armour {person.armour}." if person and person.armour else ""


def _driver(setting: Setting, car: Car) -> Badge:
    stats = setting.stats[car.id]
    driver = setting.occupants[car.id].driver
    hit_points = (car.health and car.health[0]) or typical_hit_points(setting.rules)
    return Badge(
        role="Driver",
        icon="steering",
        name=driver.name if driver else "",
        figure=str(stats.skill("drive")) if stats.skilled or driver else "",
        unit=f"{setting.rules.skills['drive']} skill",
        lines=(_armour(driver),),
        tallies=(_hit_points(hit_points),),
    )


def _passenger(setting: Setting, car: Car, passenger: Passenger) -> Badge:
    seat = (setting.rules.seats or {}).get(passenger.seat or "")
    hit_points = car.health[passenger.place] if car.health else None
    facts = [_armour(passenger.person)]
    if not passenger.aboard:
        facts = ["On comms: takes no damage."]
    if passenger.fires:
        facts.append(f"Critical {thresholds(passenger.skill, setting.rules.tiers).critical}.")
    if car.health and passenger is setting.occupants[car.id].relief_driver(car.health):
        stats = setting.occupants[car.id].stats[passenger.place]
        start = setting.base(stats, "drive", stats.condition[car.hull], None).total
        facts.append(f"Next to drive: START is {start}.")
    return Badge(
        role=passenger.seat or "Passenger",
        icon=seat.icon if seat else "account",
        name=passenger.person.name,
        figure=str(passenger.skill) if seat else "–",
        unit=passenger.skill_name,
        lines=(" ".join(filter(None, facts)),),
        tallies=(_hit_points(hit_points),) if hit_points else (),
    )


def _empty_seats(setting: Setting, car: Car) -> Iterator[Badge]:
    """As many as the vehicle has room for, and then any that can be worked over comms."""
    rules = setting.rules
    room = setting.occupants[car.id].room
    boxes = (_hit_points(typical_hit_points(rules)),)
    seats = rules.seats or {}
    for name, seat in seats.items():
        if room >= len(seats) or (room and not seat.remote):
            yield Badge(name, seat.icon, "", "", rules.skill_name(seat.skill), tallies=boxes)
        elif seat.remote:
            yield Badge(name, seat.icon, "", "", rules.skill_name(seat.skill), ("Aboard, or on comms.",))


def crew_badges(setting: Setting, car: Car, with_blanks: bool) -> Badges:
    named = [_passenger(setting, car, each) for each in setting.occupants[car.id].passengers]
    if setting.on_foot:
        return Badges(tuple(named))
    blanks = _empty_seats(setting, car) if with_blanks and not named else ()
    return Badges((_driver(setting, car), *named, *blanks))


def driver_down(setting: Setting, car: Car) -> Iterator[Aside]:
    people = setting.rules.people
    if people is None:
        return
    occupants = setting.occupants[car.id]
    words = f"The best aboard drives, at {modifier(-people.takeover_penalty)} more for a round. Nobody: Wrecked."
    if not occupants.room or (occupants.passengers and not any(each.aboard for each in occupants.passengers)):
        words = "With nobody to take the wheel, you are Wrecked."
    yield Aside("account-alert", "Driver at 0 HP", words)


def seating(setting: Setting, car: Car) -> str:
    """What players need to know to fill in the blanks."""
    people = setting.rules.people
    occupants = setting.occupants[car.id]
    if people is None or occupants.passengers:
        return ""
    return f"Room for {counted(occupants.room, 'passenger')}. Unrated seats roll {people.passenger_skill}%."
