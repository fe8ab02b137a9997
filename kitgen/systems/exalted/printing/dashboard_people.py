"""Who is aboard a dashboard's vehicle, with blanks for the seats that nobody is named for."""

from collections.abc import Iterator

from msgspec.structs import replace

from kitgen.pieces.mat_blocks import Aside, Badge, Badges, Tally
from kitgen.pieces.words import Words, bold, counted, signed
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.riders import UNNAMED, Rider, health_track, seats_in
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Body, Car
from kitgen.systems.exalted.rules.tables import ExaltedTables

MOST_BOXES = 40


def _health(penalties: tuple[int, ...]) -> Tally:
    return Tally("", (*map(phrases.wound, penalties[1:]), "Out"))


def _points(label: str, count: int) -> Tally:
    """More than a badge has boxes for are counted off in fives."""
    if count <= MOST_BOXES:
        return Tally(label, ("",) * count)
    return Tally(label, tuple(str(left) for left in range(count, 0, -5)))


def _tallies(rider: Rider, body: Body, rules: ExaltedTables) -> Iterator[Tally]:
    if rider.person.extras:
        yield _points("Extras", rider.person.extras)
    elif rider.aboard and rules.crew:
        yield _health(rider.penalties)
    yield _points("Willpower", body.willpower)
    yield _points("Motes", body.motes)


def _facts(rider: Rider, is_driver: bool, rules: ExaltedTables) -> Iterator[str]:
    person = rider.person
    if not rider.aboard:
        yield "On comms."
    if rider.gun and any(task.target for task in rider.tasks.values()):
        gun = rider.gun
        accuracy = f" {signed(gun.accuracy)}," if gun.accuracy else ""
        yield f"{rider.gun_name}{accuracy} {gun.damage}L, to Lead {gun.reach}."
    if person.drive and rider.aboard and not is_driver:
        yield f"Drives with {rider.drive}."
    if person.armour:
        yield f"Soak +{person.armour}."
    if person.extras:
        yield "Tens count once. A hit takes one out."


def _charms(rider: Rider, rules: ExaltedTables) -> Iterator[Words]:
    for charm in rider.charms.values():
        yield bold(f"{charm.name},"), f" {counted(charm.cost, 'mote')}: {phrases.effect(charm.effect, rules)}."


def _badge(rider: Rider, body: Body, is_driver: bool, rules: ExaltedTables) -> Badge:
    lines = (" ".join(_facts(rider, is_driver, rules)), *_charms(rider, rules))
    tallies = tuple(_tallies(rider, body, rules))
    name = "" if rider.person is UNNAMED else rider.person.name
    if is_driver:
        return Badge("Driver", "steering", name, str(rider.drive), phrases.pool_name("drive", rules), lines, tallies)
    if rider.seat is None or rider.seat_name is None:
        return Badge("Passenger", "account", name, "–", "", lines, tallies)
    dice = rider.rating(rider.seat.skill) + rider.numbers(0)
    pool_name = phrases.pool_name(rider.seat.skill, rules)
    return Badge(rider.seat_name, rider.seat.icon, name, str(dice), pool_name, lines, tallies)


def _empty_seats(room: int, rules: ExaltedTables) -> Iterator[Badge]:
    seats = rules.seats or {}
    health = (_health(health_track(UNNAMED, rules)),)
    for name, seat in seats.items():
        blank = Badge(name, seat.icon, "", "", phrases.pool_name(seat.skill, rules))
        if room >= len(seats) or (room and not seat.remote):
            yield replace(blank, tallies=health)
        elif seat.remote:
            yield replace(blank, lines=("Aboard, or on comms.",))


def crew_badges(setting: Setting, car: Car, with_blanks: bool) -> Badges:
    rules = setting.rules
    riders = setting.riders[car.id]
    named = [_badge(rider, car.people[place], not place, rules) for place, rider in enumerate(riders)]
    room = seats_in(setting.stats[car.id].vehicle, rules) - 1
    return Badges((*named, *(_empty_seats(room, rules) if with_blanks and len(riders) == 1 else ())))


def crew_asides(setting: Setting, car: Car) -> Iterator[Aside]:
    crew = setting.rules.crew
    if crew is None:
        return
    room = seats_in(setting.stats[car.id].vehicle, setting.rules) - 1
    seats = f" Room for {room}." if len(setting.riders[car.id]) == 1 else ""
    yield Aside(
        "account-multiple", "Aboard", f"Your wounds come off your own rolls. Unrated pools are {crew.pool}.{seats}"
    )
    takeover = f"The best aboard drives, at {phrases.signed_dice(-crew.wheel)} that turn. Nobody: a crash."
    yield Aside("account-alert", "Driver out", takeover)
