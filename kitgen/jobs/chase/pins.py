"""What a chase file fixes about the route and the night."""

from kitgen.generate.pins import RoutePins, SetPiece
from kitgen.library.catalogue.library import Library
from kitgen.library.chase_file.reading import Chase
from kitgen.library.problems import ContentError, Problems
from kitgen.rules.district import District
from kitgen.rules.effects import find_twist
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import Tables
from kitgen.rules.names import did_you_mean, find, fold, suggest
from kitgen.rules.obstacle import Condition, Obstacle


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
