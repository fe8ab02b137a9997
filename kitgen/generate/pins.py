"""What a GM has fixed about a route, and the forks and single stretches that make room for it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, islice, pairwise
from random import Random
from typing import Literal, NamedTuple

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


FORKS = 3
"""Each doubles the ways through the map."""


class Section(NamedTuple):
    kind: Literal["fork", "exits", "road", "set piece"]
    """A fork rejoins. `exits` is a last fork whose branches leave the map apart."""
    obstacle: Obstacle | None = None
    name: str | None = None
    """Of the place where it ends, if the GM named it."""

    @property
    def forks(self) -> bool:
        return self.kind in ("fork", "exits")


def plan_sections(pins: RoutePins, stops: Sequence[Stop], random: Random, forks: int) -> list[Section]:
    """Returns the sections from the start to the exit, of which `forks` are forks."""
    gaps = [_opening(pins, stop) for stop in stops]  # The sections from each stop to the next.
    last = len(gaps) - 1
    between_vias = random.sample(range(1, last), max(0, last - 1))
    ends = sorted({0, last}, key=lambda gap: (len(gaps[gap]), random.random()))
    queue = [*between_vias, *ends]
    if pins.to is None:
        queue = [last, *(gap for gap in queue if gap != last)]
    for turn in range(forks):
        gaps[queue[turn % len(queue)]].append(Section("fork"))
    if pins.to is None:
        gaps[last][-1] = Section("exits")
    _spread_loose_pieces(pins, gaps)
    if gaps[0] and gaps[0][0].forks:  # A fork at the start would have one answer.
        gaps[0].insert(0, Section("road"))
    names = [*(stop.name for stop in stops[1:]), pins.to]
    sections: list[Section] = []
    for gap, name in zip(gaps, names, strict=True):
        for section in gap or [Section("road")]:
            # Few corners have streets enough for one fork to end there and another to begin.
            if section.forks and sections and sections[-1].forks and random.random() < 0.85:
                sections.append(Section("road"))
            sections.append(section)
        sections[-1] = sections[-1]._replace(name=name)
    return sections


def _opening(pins: RoutePins, stop: Stop) -> list[Section]:
    if stop.set_piece is None:
        return []
    return [Section("set piece", obstacle=pins.set_pieces[stop.set_piece].obstacle)]


def _spread_loose_pieces(pins: RoutePins, gaps: list[list[Section]]) -> None:
    """Puts the set pieces that follow no named place where they keep farthest from the others, in their order."""
    loose = [piece.obstacle for piece in pins.set_pieces if piece.after is None]
    for _ in loose:
        chain = [section for gap in gaps for section in gap]
        taken = [index + 0.5 for index, section in enumerate(chain) if section.kind == "set piece"]
        slots = []
        passed = 0
        for number, gap in enumerate(gaps):
            first = 1 if gap and gap[0].obstacle else 0
            final = len(gap) - 1 if gap and gap[-1].kind == "exits" else len(gap)
            for index in range(first, final + 1):
                room = min(abs(passed + index - other) for other in (-0.2, len(chain) + 0.1, *taken))
                slots.append((room + 0.5 * (not gap), number, index))
            passed += len(gap)
        _, number, index = max(slots)
        gaps[number].insert(index, Section("set piece"))
    for gap in gaps:
        for index, section in enumerate(gap):
            if section.kind == "set piece" and section.obstacle is None:
                gap[index] = section._replace(obstacle=loose.pop(0))


USUAL_ROUNDS = 5
QUICK_FORKS = 2
MOST_LAYOUTS = 200

Layout = tuple[tuple[int, ...], tuple[int, ...]]
"""The rounds that are forks, and the round that leaves each stop. Both count from 0."""


def quick_sections(pins: RoutePins, stops: Sequence[Stop], random: Random, forks: int = QUICK_FORKS) -> list[Section]:
    """Returns a section for each round, of the shortest route that has room for the pins."""
    finale = _finale_piece(pins, stops)
    for rounds in count(USUAL_ROUNDS):
        layouts = list(islice(_layouts(pins, stops, rounds, forks), MOST_LAYOUTS))
        if layouts:
            break
    fork_rounds, stop_rounds = random.choice(layouts)
    pieces = {at: stop.set_piece for at, stop in zip(stop_rounds, stops, strict=True) if stop.set_piece is not None}
    loose = [index for index, piece in enumerate(pins.set_pieces) if piece.after is None]
    if finale in loose:
        pieces[rounds - 1] = loose.pop()
    free = [at for at in range(rounds - 1) if at not in fork_rounds and at not in pieces]
    pieces |= dict(zip(free[len(free) - len(loose) :], loose, strict=True))
    names = {at - 1: stop.name for at, stop in zip(stop_rounds, stops, strict=True)} | {rounds - 1: pins.to}
    sections = []
    for at in range(rounds):
        if at in pieces:
            sections.append(Section("set piece", pins.set_pieces[pieces[at]].obstacle, names.get(at)))
        else:
            sections.append(Section("fork" if at in fork_rounds else "road", name=names.get(at)))
    return sections


def _finale_piece(pins: RoutePins, stops: Sequence[Stop]) -> int | None:
    """Returns the index of the last set piece, unless it is tied to the start or to a place before another."""
    if not pins.set_pieces:
        return None
    last = len(pins.set_pieces) - 1
    if pins.set_pieces[last].after is None or (len(stops) > 1 and stops[-1].set_piece == last):
        return last
    return None


def _layouts(pins: RoutePins, stops: Sequence[Stop], rounds: int, forks: int) -> Iterator[Layout]:
    finale = _finale_piece(pins, stops)
    ends_after_a_stop = finale is not None and stops[-1].set_piece == finale
    before_the_finale = len(pins.set_pieces) - (finale is not None)
    if before_the_finale + forks > rounds - 1:
        return
    for fork_rounds in combinations(range(1, rounds - 1), forks):
        if any(later == earlier + 1 for earlier, later in pairwise(fork_rounds)):
            continue  # Few corners have streets enough for one fork to end there and another to begin.
        for vias in combinations(range(1, rounds), len(stops) - 1):
            stop_rounds = (0, *vias)
            with_pieces = [at for at, stop in zip(stop_rounds, stops, strict=True) if stop.set_piece is not None]
            if set(with_pieces).isdisjoint(fork_rounds) and (rounds - 1 in with_pieces) == ends_after_a_stop:
                yield fork_rounds, stop_rounds
