"""What a saved kit can get wrong while still having the right shape."""

from collections import Counter
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from typing import get_args

from kitgen.levels import start_named
from kitgen.library.limits import MOST_PLACES, MOST_WAYS
from kitgen.library.validation.entry_checks import person_faults
from kitgen.rules.cast import Ending, vehicle_ids
from kitgen.rules.errors import Fault, UsageError
from kitgen.rules.kit import AnyKit, Playtest
from kitgen.rules.names import slug
from kitgen.rules.obstacle import ROADS
from kitgen.rules.route_map import RouteMap
from kitgen.systems.protocol import AnySystem

ROUNDING = 0.02
"""How far from 1 the shares of a playtest may add up to."""


def kit_faults(kit: AnyKit, system: AnySystem) -> Iterator[Fault]:
    yield from _within(("map",), _map_faults(kit.map))
    yield from _deck_faults(kit)
    if kit.afoot:
        yield from _within(("getaway", "map"), _map_faults(kit.afoot.map))
        yield from _within(("getaway",), _deck_faults(kit.afoot))
    if kit.playtest:
        yield from _within(("playtest",), _playtest_faults(kit, kit.playtest))
    yield from _cast_faults(kit, system)
    if kit.system != system.key or not (kit.level == "quick" or system.has_full_rules):
        yield Fault(("system",), f"'{kit.system}' at the {kit.level} level is not the game in its rules")
    if kit.district != slug(kit.district):
        yield Fault(("district",), f"'{kit.district}' is not a district's key")

    rules_faults = list(_within(("rules",), system.table_faults(kit.rules)))
    yield from rules_faults
    if not all(fault.warning for fault in rules_faults):
        return  # What follows is judged by the rules.
    if kit.level == "quick" and (quick_faults := list(_quick_faults(kit))):
        yield from quick_faults
        return
    if not _can_start(kit):
        yield Fault(("start",), f"a chase cannot start at '{kit.start}'")
    for index, vehicle in enumerate(kit.vehicles):
        yield from _within(("vehicles", index), system.vehicle_faults(vehicle, kit.rules))
    yield from _people_faults(kit, system)


def _people_faults(kit: AnyKit, system: AnySystem) -> Iterator[Fault]:
    ids = vehicle_ids(len(kit.pursuers), len(kit.escorts))
    names = dict(zip(ids, (*kit.pursuers, kit.quarry, *kit.escorts), strict=True))
    drivers = Counter(person.vehicle for person in kit.people if person.driving)
    for index, person in enumerate(kit.people):
        yield from _within(("people", index), person_faults(person, system, kit.rules))
        if person.vehicle not in names:
            yield Fault(("people", index, "vehicle"), f"there is no vehicle '{person.vehicle}'")
        elif person.vehicle.startswith("pursuer") != (person.side == "pursuer"):
            yield Fault(("people", index, "side"), f"{person.vehicle} is on the other side")
        elif person.driving and drivers[person.vehicle] > 1:
            yield Fault(("people", index, "driving"), f"{person.vehicle} has two drivers")
    vehicles = {vehicle.name: vehicle for vehicle in kit.vehicles}
    for vehicle_id, lost in kit.damage.items():
        vehicle = vehicles.get(names.get(vehicle_id, ""))
        if vehicle is None:
            yield Fault(("damage",), f"there is no vehicle '{vehicle_id}'")
        elif not any(system.vehicle_faults(vehicle, kit.rules)) and lost >= system.wrecked_at(vehicle, kit.rules):
            yield Fault(("damage", vehicle_id), f"{vehicle.name} would start as a wreck")


def _quick_faults(kit: AnyKit) -> Iterator[Fault]:
    """A full kit does not become a quick one by a change to its `level` alone."""
    if kit.rules.quick is None:
        yield Fault(("level",), "the kit has no quick rules")
    if kit.options:
        yield Fault(("level",), "the quick level has no options")
    if any(stretch.obstacle is None for stretch in kit.map.stretches):
        yield Fault(("level",), "the quick level needs a card on every stretch")


def _can_start(kit: AnyKit) -> bool:
    try:
        return start_named(kit, kit.start) == kit.start
    except UsageError:
        return False


def _within(path: tuple[str | int, ...], faults: Iterable[Fault]) -> Iterator[Fault]:
    return (fault._replace(path=path + fault.path) for fault in faults)


def _cast_faults(kit: AnyKit, system: AnySystem) -> Iterator[Fault]:
    vehicle_names = {vehicle.name for vehicle in kit.vehicles}
    cast = {"pursuers": kit.pursuers, "quarry": (kit.quarry,), "escorts": kit.escorts}
    for key, names in cast.items():
        for name in names:
            if name not in vehicle_names:
                yield Fault((key,), f"there is no vehicle '{name}'")

    options = {option.name: option for option in system.options}
    for name in kit.options:
        if name not in options:
            yield Fault(("options",), f"there is no option '{name}'")
    chosen = [options[name] for name in kit.options if name in options]
    is_convoy = len(kit.pursuers) > 1 or kit.escorts
    if is_convoy and not any(option.convoy for option in chosen):
        yield Fault(("pursuers",), "there are several vehicles on a side, and no option that allows it")
    if kit.on_foot and not (system.runners(kit.rules) and all(option.on_foot for option in chosen)):
        yield Fault(("on_foot",), "these rules have no chase on foot")


def _deck_faults(kit: AnyKit) -> Iterator[Fault]:
    numbers = Counter(card.number for card in kit.deck)
    for number, count in numbers.items():
        if count > 1:
            yield Fault(("deck",), f"two cards are numbered {number}")
    for index, stretch in enumerate(kit.map.stretches):
        if stretch.obstacle is not None and stretch.obstacle not in numbers:
            yield Fault(("map", "stretches", index), f"site {stretch.obstacle} has no card")


def _playtest_faults(kit: AnyKit, playtest: Playtest) -> Iterator[Fault]:
    for ending in get_args(Ending):
        if ending not in playtest.endings:
            yield Fault(("endings",), f"there is no share for '{ending}'")
    totals = {
        "endings": sum(playtest.endings.values()),
        "by_round": sum(sum(shares.values()) for shares in playtest.by_round),
    }
    for key, total in totals.items():
        if abs(total - 1) > ROUNDING:
            yield Fault((key,), f"the shares add up to {total:.2f}, not 1")

    if kit.level != "quick" and not playtest.routes:
        yield Fault(("routes",), "no route has its odds")
    place_ids = {place.id for place in kit.map.places}
    if not all(place_ids.issuperset(route.places) for route in playtest.routes):
        yield Fault(("routes",), "a route passes a place that is not on the map")
    if playtest.deadliest and playtest.deadliest.number not in {card.number for card in kit.deck}:
        yield Fault(("deadliest",), "its card is not in the deck")


def _map_faults(route_map: RouteMap) -> Iterator[Fault]:
    onward: dict[str, list[str]] = {place.id: [] for place in route_map.places}
    faults = [Fault(("roads",), f"there is no {road}") for road in ROADS if road not in route_map.roads]
    if len(onward) < len(route_map.places):
        faults.append(Fault(("places",), "two places have the same id"))
    if len(onward) > MOST_PLACES:
        faults.append(Fault(("places",), f"there are over {MOST_PLACES} places"))
    if sum(place.role == "start" for place in route_map.places) != 1:
        faults.append(Fault(("places",), "there must be exactly one start"))
    for index, stretch in enumerate(route_map.stretches):
        if unknown := [end for end in (stretch.origin, stretch.to) if end not in onward]:
            faults.append(Fault(("stretches", index), f"there is no place '{unknown[0]}'"))
        else:
            onward[stretch.origin].append(stretch.to)
    yield from faults or _route_faults(route_map, onward)


def _route_faults(route_map: RouteMap, onward: dict[str, list[str]]) -> Iterator[Fault]:
    """`onward` gives the places that are one stretch on from each place."""
    ways_from: dict[str, int] = {}
    try:
        for place_id in TopologicalSorter(onward).static_order():
            ways_from[place_id] = sum(ways_from[after] for after in onward[place_id]) or 1
    except CycleError:
        yield Fault(("stretches",), "the stretches run in a loop")
        return
    if max(ways_from.values()) > MOST_WAYS:
        yield Fault(("stretches",), f"there are over {MOST_WAYS:,} ways across the map")
    for index, place in enumerate(route_map.places):
        if place.role == "exit" and onward[place.id]:
            yield Fault(("places", index), f"{place.name} is an exit with a way on")
        elif place.role != "exit" and not onward[place.id]:
            yield Fault(("places", index), f"{place.name} is a dead end")
