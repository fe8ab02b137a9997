"""What a chase file fixes about the route and the night, and notes on how the file was taken."""

from collections.abc import Iterator

from kitgen.generate.pins import RoutePins, SetPiece
from kitgen.levels import on_comms
from kitgen.library.catalogue.library import Library
from kitgen.library.chase_file.model import Trail
from kitgen.library.chase_file.reading import Chase
from kitgen.library.problems import ContentError, Problem, Problems
from kitgen.pieces.words import counted, joined
from kitgen.playtest.casting import has_open_parts
from kitgen.rules.district import District
from kitgen.rules.effects import find_twist
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit, Tables
from kitgen.rules.names import did_you_mean, find, fold, suggest
from kitgen.rules.obstacle import Condition, Obstacle
from kitgen.systems import system_of


def route_pins(chase: Chase, library: Library, district: District, rules: Tables, on_foot: bool) -> RoutePins:
    problems = Problems()
    set_pieces = []
    for index, piece in enumerate(chase.file.set_pieces):
        try:
            set_pieces.append(SetPiece(_obstacle(chase, index, library, rules, on_foot), piece.after))
        except ContentError as error:
            problems.extend(error.problems)
    problems.settle()
    route = chase.file.route
    streets = chase.file.so_far.streets_for(on_foot)
    if streets and fold(streets.district) != fold(district.name):
        streets = None
    return RoutePins(route.origin, route.via, route.to, tuple(set_pieces), streets)


def _obstacle(chase: Chase, index: int, library: Library, rules: Tables, on_foot: bool) -> Obstacle:
    """A named card may come from any district."""
    trail = ("set_pieces", index, "obstacle")
    written = chase.file.set_pieces[index].obstacle
    if chase.is_bare_name(*trail):
        cards = {card.name: card for card in library.obstacles}
        with chase.blaming(*trail):
            return cards[find(written.name, cards, "obstacle")]
    with chase.blaming(*trail, "twist"):
        if written.twist and not find_twist(written.twist, rules.twists):
            raise UsageError(f"there is no twist '{written.twist}'; {suggest(written.twist, rules.twists or ())}")
    if on_foot and "travel" not in written.model_fields_set:
        test = written.test if "test" in written.model_fields_set else "agility"
        return written.model_copy(update={"travel": "foot", "test": test})
    return written


def pinned_conditions(chase: Chase, library: Library, district: District) -> Condition | None:
    """A name is looked for in this district, and then in the others."""
    written = chase.file.conditions
    if written is None or written.model_fields_set != {"name"}:
        return written
    local = {night.name: night for night in district.conditions}
    anywhere = {night.name: night for each in library.districts for night in each.conditions} | local
    for name, night in anywhere.items():
        if fold(name) == fold(written.name):
            return night
    if not chase.is_bare_name("conditions"):
        return written
    with chase.blaming("conditions"):
        for nights in (local, anywhere):
            if any(fold(written.name) in fold(name) for name in nights):
                return nights[find(written.name, nights, "conditions")]
        own = f"write your own, as in {{name: {written.name}, severity: minor}}"
        advice = did_you_mean(written.name, anywhere) or own
        raise UsageError(f"no district has the conditions '{written.name}'; {advice}")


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
