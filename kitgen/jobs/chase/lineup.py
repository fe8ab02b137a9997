"""Who is in tonight's chase: the vehicles, their damage and their people."""

from collections.abc import Sequence
from typing import Any

from kitgen.jobs.request import Request
from kitgen.library.catalogue.kinds import people_of
from kitgen.library.catalogue.library import Library
from kitgen.library.chase_file.model import Entry, Trail
from kitgen.library.problems import ContentError, Problems, refusal
from kitgen.library.readers.tree import Keyed
from kitgen.library.validation.entry_checks import check_scale, person_faults
from kitgen.pieces.words import joined
from kitgen.rules.arc import Parked
from kitgen.rules.cast import QUARRY_ID, ActorId
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import Rulebook
from kitgen.rules.names import did_you_mean, find, fold
from kitgen.rules.person import CastPerson, Person
from kitgen.rules.values import SideName
from kitgen.rules.vehicle import Vehicle
from kitgen.systems import SYSTEM_KEYS, get_system, system_of

NOTHING_GIVEN = Entry.model_construct()
OPEN = ""
"""Stands for a vehicle that the seed is to pick."""


class Lineup:
    """Raises `ContentError` with every problem in the chase file's cast, or `UsageError` for a flag's."""

    def __init__(self, library: Library, request: Request, book: Rulebook[Any, Any]) -> None:
        self._chase = request.chase
        self._book = book
        self._system = system_of(book)
        self._known = {fold(person.name): person for person in library.people(book.system)}
        self._garage = library.vehicles(book.system)
        self._written_here: set[str] = set()
        self._problems = Problems()
        self.people: list[CastPerson] = []
        self.damage: dict[ActorId, int] = {}
        self.parked: dict[ActorId, Parked] = {}
        self.runners: list[Vehicle] = []
        """On foot, the named people as the rules see them."""
        self.styled: set[ActorId] = set()
        """The vehicles whose drivers came with a style of their own."""
        file = request.chase.file
        for index, person in enumerate(file.people):
            if fold(person.name) in self._written_here:
                self._problem(("people", index), f"the name '{person.name}' is used twice; rename one")
            self._written_here.add(fold(person.name))
            self._check(person, ("people", index))
            self._known[fold(person.name)] = person
        self.pursuers = self._side("pursuers", request.pursuers, file.pursuers)
        quarry = self._side(
            "quarry", [] if request.quarry is None else [request.quarry], [file.quarry or NOTHING_GIVEN]
        )
        self.quarry = quarry[0] if quarry else OPEN
        self.escorts = self._side("escorts", request.escorts, file.escorts)
        self._problems.settle()
        self._refuse_to_drop()

    def _refuse_to_drop(self) -> None:
        """Flags may leave the file's people with no vehicle to ride in."""
        cast = {fold(person.name) for person in self.people}
        dropped = [(trail, person.name) for trail, person in self._chase.file.seated() if fold(person.name) not in cast]
        if dropped:
            trails, names = zip(*dropped, strict=True)
            advice = "leave the flag out, give one for each of this file's entries, or move them in the file"
            raise refusal(self._chase.at(*trails[0]), f"the flags leave no place for {joined(names)}; {advice}")

    def _side(self, key: str, typed: Sequence[str], entries: Sequence[Entry]) -> tuple[str, ...]:
        """The vehicles under one key. A flag changes the vehicles, and the file's people ride in those."""
        flagged = key in self._chase.overridden or key not in self._chase.tree
        side: SideName = "pursuer" if key == "pursuers" else "quarry"
        names = []
        for index, name in enumerate(typed):
            entry = entries[index] if index < len(entries) else NOTHING_GIVEN
            trail: Trail = (key,) if key == "quarry" else (key, index)
            vehicle_id = QUARRY_ID if key == "quarry" else f"{key.removesuffix('s')}-{index + 1}"
            try:
                if self._book.on_foot and self._book.level == "quick" and (index or key == "escorts"):
                    self._friend(name, entry, trail, side, flagged)
                elif self._book.on_foot:
                    names.append(self._runner(name, entry, trail, side, vehicle_id, flagged))
                else:
                    names.append(self._vehicle(name, entry, trail, side, vehicle_id, flagged))
            except ContentError as error:
                self._problems.extend(error.problems)
        return tuple(names)

    def _named_vehicle(self, typed: str, trail: Trail) -> str:
        if typed == OPEN:
            return OPEN
        with self._chase.blaming(*trail, "vehicle"):
            what = "runner" if self._book.on_foot else "vehicle"
            return find(typed, [vehicle.name for vehicle in self._book.vehicles], what)

    def _vehicle(self, typed: str, entry: Entry, trail: Trail, side: SideName, vehicle_id: str, flagged: bool) -> str:
        if entry.driver:
            self._seat(entry.driver, (*trail, "driver"), side, vehicle_id, driving=True)
        for index, passenger in enumerate(entry.crew):
            self._seat(passenger, (*trail, "crew", index), side, vehicle_id, driving=False)
        name = self._named_vehicle(typed, trail)
        if not flagged or (entry.vehicle and fold(entry.vehicle) in fold(name)):
            self._note_damage(name, entry, trail, vehicle_id)
        return name

    def _runner(self, typed: str, entry: Entry, trail: Trail, side: SideName, vehicle_id: str, flagged: bool) -> str:
        if entry.crew and self._book.level != "quick":
            self._problem((*trail, "crew"), "on foot there is no crew; list each of them as a runner")
        else:
            for index, friend in enumerate(entry.crew):
                self._seat(friend, (*trail, "crew", index), side, vehicle_id, driving=False)
        if fold(typed) in self._known and fold(typed) not in [fold(each.name) for each in self._book.vehicles]:
            person = self._seat(self._known[fold(typed)], trail, side, vehicle_id, driving=True)
        elif entry.driver and not flagged:
            person = self._seat(entry.driver, (*trail, "driver"), side, vehicle_id, driving=True)
        elif not flagged and self._park(entry, vehicle_id):
            return OPEN
        else:
            name = self._named_vehicle(typed, trail)
            if not flagged:
                self._note_damage(name, entry, trail, vehicle_id)
            return name
        runner = self._system.runner_for(person, self._book.rules)
        if runner not in self.runners:
            self.runners.append(runner)
        if wounds := person.boxes_lost(self._system.wrecked_at(runner, self._book.rules)):
            self.damage[vehicle_id] = wounds
        if not self._park(entry, vehicle_id):
            self._note_damage(runner, entry, trail, vehicle_id)
        return str(runner.name)

    def _park(self, entry: Entry, vehicle_id: ActorId) -> bool:
        """Sets aside an entry's vehicle, with its damage, unless it names a runner."""
        typed = fold(entry.vehicle or "")
        if not entry.vehicle or any(typed in fold(runner.name) for runner in self._book.vehicles):
            return False
        if not entry.driver and not any(typed in fold(vehicle.name) for vehicle in self._garage):
            return False  # More likely a runner's name, mistyped.
        self.parked[vehicle_id] = Parked(vehicle=entry.vehicle, hull=entry.hull, wounds=entry.wounds)
        return True

    def _friend(self, typed: str, entry: Entry, trail: Trail, side: SideName, flagged: bool) -> None:
        """In a quick chase on foot the first runner rolls for the side, and the others help."""
        leader = QUARRY_ID if side == "quarry" else "pursuer-1"
        if entry.driver and not flagged:
            self._seat(entry.driver, (*trail, "driver"), side, leader, driving=False)
        elif fold(typed) in self._known:
            self._seat(self._known[fold(typed)], trail, side, leader, driving=False)
        else:
            name = self._named_vehicle(typed, trail) or "A friend"
            self.people.append(CastPerson(name=name, side=side, vehicle=leader))
        for index, friend in enumerate(entry.crew):
            self._seat(friend, (*trail, "crew", index), side, leader, driving=False)

    def _note_damage(self, vehicle: str | Vehicle, entry: Entry, trail: Trail, vehicle_id: ActorId) -> None:
        for key, figure in (("hull", entry.hull), ("wounds", entry.wounds)):
            if figure is None:
                continue
            if vehicle == OPEN:
                self._problem((*trail, key), f"{key} needs a vehicle; name one beside it")
                continue
            known = self._book.vehicle(vehicle) if isinstance(vehicle, str) else vehicle
            try:
                if lost := self._system.damage_from(key, figure, known, self._book.rules):
                    self.damage[vehicle_id] = lost
            except UsageError as error:
                self._problem((*trail, key), str(error))

    def _seat(self, typed: Person, trail: Trail, side: SideName, vehicle_id: ActorId, driving: bool) -> Person:
        """A name that is known brings that person's ratings, under any that are written beside it."""
        known = self._known.get(fold(typed.name))
        if known is None and self._chase.is_bare_name(*trail):
            typical = f"write {{name: {typed.name}}} for somebody with typical ratings, or add them under 'people'"
            advice = did_you_mean(typed.name, [person.name for person in self._known.values()]) or typical
            self._problem(trail, f"there is no person '{typed.name}'; {advice}")
        changes = {field: getattr(typed, field) for field in typed.model_fields_set - {"name"}}
        person = known.model_copy(update=changes) if known else typed
        if typed is not known:
            self._check(typed, trail)
        is_stock = known is not None and fold(person.name) not in self._written_here
        if not is_stock and any(fold(other.name) == fold(person.name) for other in self.people):
            self._problem(trail, f"{person.name} is in this chase twice; take one out, or rename one")
        if driving and "style" in person.model_fields_set:
            self.styled.add(vehicle_id)
        from_library = is_stock and (typed is known or changes.keys() <= {"hp_left"})
        self.people.append(
            CastPerson.model_construct(
                **dict(person), side=side, vehicle=vehicle_id, driving=driving, from_library=from_library
            )
        )
        return person

    def _check(self, person: Person, trail: Trail) -> None:
        for fault in person_faults(person, self._system, self._book.rules):
            self._problems.add(self._chase.at(*trail, *fault.path), fault.message, fault.warning)
        typed = self._chase.as_typed(*trail)
        own_game = self._chase.file.system
        if own_game and fold(own_game) != fold(self._system.key) and person.ratings:
            title = get_system(own_game).title if own_game in SYSTEM_KEYS else own_game
            cause = f"{person.name}'s ratings are for {title}, as this file's system says"
            self._problem(trail, f"{cause}; leave out --system, or change the system and the ratings in the file")
        elif isinstance(typed, Keyed):
            check_scale(people_of(self._system.key), typed, self._problems, names_its_game=own_game is not None)

    def _problem(self, trail: Trail, message: str) -> None:
        self._problems.add(self._chase.at(*trail), message)
