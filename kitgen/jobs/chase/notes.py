"""What a GM should know of how their chase file was taken: who is left out, and who has no seat."""

from collections.abc import Iterator

from kitgen.levels import on_comms
from kitgen.library.chase_file.model import Trail
from kitgen.library.chase_file.reading import Chase
from kitgen.library.problems import Problem
from kitgen.pieces.words import counted, joined
from kitgen.playtest.casting import has_open_parts
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import fold
from kitgen.systems import system_of

Note = tuple[Trail, str]


def chase_notes(chase: Chase, kit: AnyKit) -> list[Problem]:
    """Returns warnings, each at its line."""
    notes = [*_unseated(chase, kit), *_left_behind(chase, kit), *_on_comms(chase, kit), *_forgotten(chase, kit)]
    return [Problem(chase.at(*trail), message, warning=True) for trail, message in notes]


def _unseated(chase: Chase, kit: AnyKit) -> Iterator[Note]:
    cast = {fold(person.name) for person in kit.people}
    if names := [person.name for person in chase.file.people if fold(person.name) not in cast]:
        cause = (
            f"{joined(names)} {'is' if len(names) == 1 else 'are'} on neither side, and so not in the kit or its odds"
        )
        yield ("people",), f"{cause}; name each as a driver or among a crew"


def _left_behind(chase: Chase, kit: AnyKit) -> Iterator[Note]:
    parked = {each.vehicle for each in kit.parked.values()}
    for trail, entry in chase.file.entries():
        if entry.vehicle in parked:
            yield (*trail, "vehicle"), f"this chase is on foot, so the vehicle '{entry.vehicle}' is parked"
        elif kit.on_foot and entry.driver and entry.vehicle and fold(entry.vehicle) != fold(entry.driver.name):
            cause = f"{entry.driver.name} is on foot, so the stock runner '{entry.vehicle}' is not used"
            yield (*trail, "vehicle"), f"{cause}; take out one or the other"


def _forgotten(chase: Chase, kit: AnyKit) -> Iterator[Note]:
    so_far = chase.file.so_far
    for person in kit.people:
        if person.side == kit.players and fold(person.name) == fold(so_far.opponent or ""):
            cause = f"{person.name} was the opponent last time, and is now one of the players"
            yield ("players",), f"{cause}; to change sides, swap what is under pursuers and quarry as well"
    if so_far.streets and kit.map.survey not in [each.survey for each in so_far.maps]:
        cause = "this chase is in another district, or travels another way, so it has new streets"
        yield ("so_far", "streets"), f"{cause}; change that back to keep last time's"
    pinned = {site.set_piece for site in kit.map.sites}
    if again := [card.name for card in kit.site_cards if card.name in so_far.cards and card.name not in pinned]:
        cause = f"{kit.district_name} has run short of new obstacles, so the players meet {joined(again)} again"
        yield ("so_far", "cards"), f"{cause}; add some, or move to another district"


def _on_comms(chase: Chase, kit: AnyKit) -> Iterator[Note]:
    if has_open_parts(kit):
        return  # The seed has yet to pick a vehicle.
    for entrant in kit.cast().entrants:
        names = [person.name for person in on_comms(kit, entrant)]
        if not names:
            continue
        room = counted(system_of(kit).room(entrant.vehicle, kit.rules), "passenger")
        cost = "with fewer jobs to choose from" if kit.level != "quick" else "and the odds still count that help"
        cause = f"the {entrant.vehicle.name} takes {room}, so {joined(names)} must help over comms, {cost}"
        trail = next(trail for trail, person in chase.file.seated() if fold(person.name) == fold(names[0]))
        yield trail[:-1], f"{cause}; pick a larger vehicle to have everyone aboard"
