"""A kit's rules at its own level: the quick chase that every game shares, or the game's full rules."""

from collections.abc import Sequence
from typing import Any

from kitgen.chase.contest import Contest, Setting
from kitgen.chase.game import QuickGame, layers_off
from kitgen.chase.round import QuickRules
from kitgen.chase.tactics import QuickPolicy
from kitgen.chase.wording import QuickWording
from kitgen.engine.course import MapCourse
from kitgen.engine.protocols import Chase
from kitgen.rules.cast import Entrant
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit, HouseRule, Rulebook
from kitgen.rules.names import fold
from kitgen.rules.person import Person
from kitgen.rules.seats import take_seats
from kitgen.systems import system_of


def quick_game(book: Rulebook[Any, Any]) -> QuickGame:
    return system_of(book).quick(book, book.rules.quick)


def contest_of(kit: AnyKit) -> Contest:
    """Returns the drivers and the figures of a quick kit."""
    setting = Setting(kit.cast(), kit.players, kit.conditions, kit.start, kit.handicap, kit.on_foot)
    return Contest(quick_game(kit), kit.rules.quick, setting)


def chase_of(kit: AnyKit) -> Chase[Any]:
    """Returns all that the engine needs to play a kit."""
    if kit.level != "quick":
        return system_of(kit).chase(kit, MapCourse(kit))
    contest = contest_of(kit)
    rounds = MapCourse(kit).rounds()
    return Chase(QuickRules(contest), QuickPolicy(contest, rounds), QuickWording(contest, rounds))


def on_comms(book: Rulebook[Any, Any], entrant: Entrant[Any]) -> list[Person]:
    """Returns the passengers for whom a vehicle has no seat."""
    if book.on_foot or not entrant.crew.passengers:
        return []
    room = system_of(book).room(entrant.vehicle, book.rules)
    sitters = take_seats(entrant.crew.passengers, book.rules.seats or {}, room)
    return [sitter.person for sitter in sitters if not sitter.aboard]


def starts_of(book: Rulebook[Any, Any]) -> Sequence[str]:
    """Returns the opening gaps that a GM may fairly pick, the usual one first."""
    starts = system_of(book).starts(book.rules)
    if book.level != "quick":
        return starts
    gap = book.rules.quick.gap
    return list(dict.fromkeys([gap.start or starts[0], *(start for start in starts if start in gap.spaces)]))


def start_named(book: Rulebook[Any, Any], typed: str) -> str:
    """Returns the opening gap that a GM means, as a kit stores it. Raises `UsageError` if the rules bar it."""
    system = system_of(book)
    if book.level != "quick":
        return system.start_named(typed, book.rules)
    spaces: Sequence[str] = book.rules.quick.gap.spaces
    start = next((space for space in spaces if fold(space) == fold(typed)), None)
    start = start or system.start_named(typed, book.rules)
    if start not in spaces:
        raise UsageError(f"a quick chase cannot start at '{typed}'; give {spaces[0]} to {spaces[-1]}")
    return start


def unused_house_rules(book: Rulebook[Any, Any]) -> list[HouseRule]:
    """Returns those that change nothing at the rulebook's level."""

    def is_under(change: HouseRule, tables: Sequence[str]) -> bool:
        return any(f"{change.rule.lower()},".startswith(f"{table},") for table in tables)

    if book.level != "quick":
        unused = ["quick"]
        if book.level == "source":
            for layer in layers_off(system_of(book).options, book.options):
                unused += [key.replace(".", ", ").replace("_", " ") for key in layer.without]
        return [change for change in book.house_rules if is_under(change, unused)]
    read = ["quick", *quick_game(book).house_rules_read]
    return [change for change in book.house_rules if not is_under(change, read)]
