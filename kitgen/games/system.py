"""A game that is written as data, behind the system protocol."""

from collections.abc import Iterable, Sequence
from functools import cache

from msgspec.structs import replace

from kitgen.chase.description import read_description
from kitgen.games.model import RUNNER, Game, GameTables, PlainVehicle
from kitgen.games.quick import PlainQuick
from kitgen.rules.errors import Fault
from kitgen.rules.kit import Rulebook
from kitgen.rules.person import Person
from kitgen.rules.quick import QuickTables
from kitgen.rules.values import SideName
from kitgen.systems import PRESENT_DAY
from kitgen.systems.protocol import System

RUNNERS_WIND = 13
"""Hit points differ too much from game to game to be a track."""
SCALES = {
    "total": "Skills are what is added to {dice}, such as {typical}.",
    "under": "Skills are what {dice} must not exceed, such as {typical}.",
    "pool": "Skills are whole pools of dice, such as {typical}.",
}
_description_of = cache(read_description)


class PlainSystem(System[PlainVehicle, GameTables]):
    vehicle_model = PlainVehicle
    tables_model = GameTables
    has_full_rules = False

    def __init__(self, game: Game) -> None:
        world = _description_of(game.world)
        description = replace(
            _description_of(PRESENT_DAY),
            title=game.name,
            paperwork=world.paperwork,
            default_district=world.default_district,
            scale=SCALES[game.test].format(dice=game.dice, typical=game.usual_rating),
        )
        super().__init__(game.key, description)
        self.world = game.world
        self._game = game

    @property
    def ratings(self) -> range:
        return self._game.mechanic.ratings

    def table_faults(self, rules: GameTables) -> Iterable[Fault]:
        for fault in rules.game.faults():
            yield fault._replace(path=("game", *fault.path))
        if rules.quick is None:
            yield Fault(("quick",), "this game has only the quick rules, and they are missing")
        else:
            yield from rules.quick.faults_from(rules.quick.gap.spaces[0])

    def vehicle_faults(self, vehicle: PlainVehicle, rules: GameTables) -> Iterable[Fault]:
        return ()

    def runners(self, rules: GameTables) -> Sequence[PlainVehicle]:
        return rules.runners

    def runner_for(self, person: Person, rules: GameTables) -> PlainVehicle:
        return PlainVehicle(
            name=person.name,
            type=RUNNER,
            hull=RUNNERS_WIND,
            traits=person.traits,
            notes=person.notes,
            icon=person.icon or "run",
        )

    def candidates(self, rulebook: Rulebook[PlainVehicle, GameTables], side: SideName) -> Sequence[PlainVehicle]:
        able = super().candidates(rulebook, side)
        suited = [each for each in able if each.is_runner == rulebook.on_foot and not each.has("Aircraft")]
        return suited or able

    def units(self, rules: GameTables) -> None:
        return None

    def weapon_names(self, rules: GameTables) -> Iterable[str]:
        return ()

    def room(self, vehicle: PlainVehicle, rules: GameTables) -> int:
        return vehicle.seats - 1

    def wrecked_at(self, vehicle: PlainVehicle, rules: GameTables) -> int:
        return vehicle.hull

    def starts(self, rules: GameTables) -> Sequence[str]:
        assert rules.quick is not None
        gap = rules.quick.gap
        return sorted(gap.spaces, key=lambda space: space != gap.start)

    def quick(self, rulebook: Rulebook[PlainVehicle, GameTables], tables: QuickTables) -> PlainQuick:
        return PlainQuick(rulebook, tables)
