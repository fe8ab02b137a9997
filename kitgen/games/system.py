"""A game that is written as data, behind the system protocol, with its figures for the quick chase."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from msgspec.structs import replace

from kitgen.art.illustrations import SideView
from kitgen.art.views import Ride
from kitgen.chase.game import Box, Hazard, StatLine, Term, held_to_the_frailer, read_description
from kitgen.dice.mechanic import Mechanic
from kitgen.games.model import RUNNER, Game, GameTables, PlainVehicle
from kitgen.pieces.words import signed
from kitgen.rules.cast import Entrant, Leg
from kitgen.rules.dice import Throw
from kitgen.rules.errors import Fault
from kitgen.rules.kit import Rulebook
from kitgen.rules.obstacle import Condition, Obstacle
from kitgen.rules.person import Person, SkillName
from kitgen.rules.quick import QuickTables
from kitgen.rules.values import SideName
from kitgen.systems import PRESENT_DAY
from kitgen.systems.protocol import System

FALL = Throw(1, 6)
WEAR = (("Worn", 1 / 2), ("Damaged", 3 / 4))
"""Each costs one more notch, once this share of the boxes is crossed off."""


class PlainQuick:
    most_stunt = 0
    house_rules_read: Sequence[str] = ("runners", "traits")

    def __init__(self, book: Rulebook[PlainVehicle, GameTables], quick: QuickTables) -> None:
        self._game = book.rules.game
        self._quick = quick
        self._on_foot = book.on_foot
        self.mechanic: Mechanic = self._game.mechanic
        self.track_name = "Wind" if book.on_foot else "Hull"
        self.helper_rating = self._game.usual_rating

    def skill(self, entrant: Entrant[PlainVehicle], obstacle: Obstacle) -> list[Term]:
        """A driver with no rating in the card's skill falls back on the one that moves them."""
        moving: SkillName = "agility" if self._on_foot else "drive"
        skill = moving if obstacle.test == "drive" else obstacle.test
        rating = self.helper_rating
        if driver := entrant.crew.driver:
            rating = driver.rating_or(skill, driver.rating_or(moving, rating))
        condition, penalty = self._wear(entrant.vehicle, entrant.crew.damage)
        handling = ("Pace" if self._on_foot else "Handling", entrant.vehicle.handling * self._quick.notch)
        return [(self._game.skill_name(skill), rating), handling, (condition, penalty)]

    def road(self, entrant: Entrant[PlainVehicle], rival: Entrant[PlainVehicle], leg: Leg) -> list[Term]:
        if leg.road in ("arterial", "skyway") and entrant.vehicle.has("High-Performance"):
            return [("Open road", self._quick.notch)]
        return []

    def severity(self, entrant: Entrant[PlainVehicle], card: Obstacle | Condition) -> int:
        if isinstance(card, Condition):
            return 0 if card.severity == "none" else -self._quick.notch
        return (1 - card.rank) * self._quick.notch

    def hazard(self, entrants: Sequence[Entrant[PlainVehicle]], leg: Leg) -> Hazard:
        if self._on_foot or not self._quick.damage:
            return Hazard(FALL)
        return held_to_the_frailer(self._quick.damage[leg.road or "street"], map(self.track, entrants))

    def _wear(self, vehicle: PlainVehicle, lost: int) -> Term:
        if self._on_foot:
            return "", 0
        marks = [share * vehicle.hull for _, share in WEAR]
        marks[: len(self._quick.worn_by)] = map(min, marks, self._quick.worn_by)
        drops = sum(lost >= mark for mark in marks)
        return WEAR[drops - 1][0] if drops else "", -drops * self._quick.notch

    def track(self, entrant: Entrant[PlainVehicle]) -> tuple[Box, ...]:
        vehicle = entrant.vehicle
        _, counted_in = self._wear(vehicle, entrant.crew.damage)
        boxes = []
        for lost in range(entrant.crew.damage + 1, vehicle.hull + 1):
            condition, penalty = self._wear(vehicle, lost)
            if lost == vehicle.hull:
                condition = "Down" if self._on_foot else "Wrecked"
            elif penalty == counted_in:
                condition = ""
            boxes.append(Box(str(vehicle.hull - lost + 1), penalty - counted_in, condition))
        return tuple(boxes)

    def stat_line(self, vehicle: PlainVehicle, lost: int = 0) -> StatLine:
        figures = [
            (signed(vehicle.handling * self._quick.notch), "Pace" if self._on_foot else "Handling"),
            (str(vehicle.hull - lost), self.track_name),
        ]
        words = ", ".join(dict.fromkeys((vehicle.size, *vehicle.traits))) + "."
        if not self._on_foot:
            figures.append((str(vehicle.seats), "Seats"))
            words = f"{vehicle.type}. {words}"
        ride = Ride(
            self._game.world, vehicle.name, vehicle.type, vehicle.size, vehicle.traits, vehicle.icon, self._on_foot
        )
        return StatLine(tuple(figures), words, SideView(ride._replace(paint=vehicle.paint)))

    def seats(self, vehicle: PlainVehicle) -> int:
        return vehicle.seats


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

    def field_labels(self, rules: GameTables) -> Mapping[str, str]:
        labels = {str(skill): name for skill, name in rules.game.skills.items()}
        if rules.quick and rules.quick.notch > 1:
            labels["handling"] = f"Handling, in steps of {rules.quick.notch}"
        return labels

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
