"""What a GM has fixed about a route: its ends, places on the way, and obstacles that every route meets."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.rules.arc import Streets
from kitgen.rules.errors import KitgenError
from kitgen.rules.names import fold
from kitgen.rules.obstacle import DealtObstacle, Obstacle
from kitgen.rules.route_map import RouteMap

LONGEST_NAME = 60
MOST_VIAS = 6
MOST_SET_PIECES = 5
WORDS_FOR_THE_START = ("start", "thestart")

KeyPath = tuple[str | int, ...]
"""Leads from the top of a chase file to a value, as ``("route", "via", 0)`` does."""


class PinError(KitgenError):
    """A pin that cannot be met. The message says what to change, and `path` says where."""

    def __init__(self, path: KeyPath, message: str) -> None:
        super().__init__(path, message)
        self.path = path
        self.message = message

    def __str__(self) -> str:
        return self.message


class SetPiece(NamedTuple):
    obstacle: Obstacle
    after: str | None = None
    """The place that its stretch leaves. Without one, the seed decides."""


class RoutePins(NamedTuple):
    start: str | None = None
    via: tuple[str, ...] = ()
    to: str | None = None
    set_pieces: tuple[SetPiece, ...] = ()
    streets: Streets | None = None

    @property
    def shape_the_route(self) -> bool:
        """A name for the start alone asks nothing of the roads."""
        return bool(self.via or self.to or self.set_pieces or self.streets)


NO_PINS = RoutePins()


class Stop(NamedTuple):
    """The start, or a place that every route passes."""

    name: str | None
    path: KeyPath
    """Where the GM named it."""
    set_piece: int | None = None
    """The index of the set piece that comes right after it."""


def dealt_pins(route_map: RouteMap, deck: Sequence[DealtObstacle]) -> RoutePins:
    """The set pieces in a deck, as `deal` needs them to deal that map again."""
    numbers = {stretch.obstacle for stretch in route_map.stretches if stretch.set_piece}
    return RoutePins(set_pieces=tuple(SetPiece(card) for card in deck if card.number in numbers))


def itinerary(pins: RoutePins, on_foot: bool) -> list[Stop]:
    """Returns the start and then each via, in order. Raises `PinError` if the pins contradict each other."""
    stops = [Stop(pins.start, ("route", "from"))]
    stops += [Stop(name, ("route", "via", index)) for index, name in enumerate(pins.via)]
    _check_names([*stops, Stop(pins.to, ("route", "to"))])
    _check_obstacles(pins.set_pieces, on_foot)
    # Last first, so that a new place can go before the place of the set piece that is listed next.
    position = len(stops)
    for index, piece in reversed(list(enumerate(pins.set_pieces))):
        if piece.after is not None:
            position = _attach(stops, pins, index, position)
    if len(stops) - 1 > MOST_VIAS:
        message = f"a map has room for {MOST_VIAS} places on the way, and this chase names {len(stops) - 1}"
        raise PinError(stops[-1].path, f"{message}; leave some out")
    return stops


def _attach(stops: list[Stop], pins: RoutePins, index: int, new_position: int) -> int:
    """Ties a set piece to its stop, which is added if it is new. Returns that stop's position."""
    name = pins.set_pieces[index].after or ""
    path = ("set_pieces", index, "after")
    _check_names([Stop(name, path)])
    if pins.to and fold(name) == fold(pins.to):
        raise PinError(path, f"nothing comes after '{name}', which is the exit; name an earlier place")
    known = [position for position, stop in enumerate(stops) if stop.name and fold(stop.name) == fold(name)]
    if not known and fold(name) not in WORDS_FOR_THE_START:
        position = max(1, new_position)
        stops.insert(position, Stop(name, path, set_piece=index))
        return position
    position = known[0] if known else 0
    if (later := stops[position].set_piece) is not None:
        message = f"'{pins.set_pieces[index].obstacle.name}' already comes right after '{name}'"
        raise PinError(("set_pieces", later, "after"), f"{message}; name another place, or leave out 'after'")
    stops[position] = stops[position]._replace(set_piece=index)
    return position


def _check_names(stops: Sequence[Stop]) -> None:
    seen = set()
    for stop in stops:
        if stop.name is None:
            continue
        if not stop.name.strip():
            raise PinError(stop.path, "this place has no name; give it one, or leave it out")
        if len(stop.name) > LONGEST_NAME:
            message = f"this name has {len(stop.name)} characters, and a map has room for {LONGEST_NAME}; shorten it"
            raise PinError(stop.path, message)
        if fold(stop.name) in seen:
            raise PinError(stop.path, f"a route passes '{stop.name}' only once; rename this one, or leave it out")
        seen.add(fold(stop.name))


def _check_obstacles(set_pieces: Sequence[SetPiece], on_foot: bool) -> None:
    if len(set_pieces) > MOST_SET_PIECES:
        message = f"a map has room for {MOST_SET_PIECES} set pieces, and this chase has {len(set_pieces)}"
        raise PinError(("set_pieces", MOST_SET_PIECES), f"{message}; leave some out")
    travel = "foot" if on_foot else "vehicle"
    seen = set()
    for index, piece in enumerate(set_pieces):
        card = piece.obstacle
        path = ("set_pieces", index, "obstacle")
        if card.travel != travel:
            message = f"'{card.name}' is not for a chase {'on foot' if on_foot else 'by road'}"
            raise PinError(path, f"{message}; pick another obstacle, or give it 'travel: {travel}'")
        if not card.roads:
            raise PinError(path, f"'{card.name}' suits no road; give it some roads")
        if fold(card.name) in seen:
            raise PinError(path, f"'{card.name}' is a set piece already, and no card repeats; pick another obstacle")
        seen.add(fold(card.name))
