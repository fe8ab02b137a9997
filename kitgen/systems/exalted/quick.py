"""Exalted's figures for the quick chase."""

from collections.abc import Sequence

from kitgen.chase.game import Box, Hazard, StatLine, Term
from kitgen.dice.mechanic import Mechanic
from kitgen.dice.pool import Pool
from kitgen.pieces.words import GLUE, signed
from kitgen.rules.cast import Entrant, Leg
from kitgen.rules.kit import Rulebook
from kitgen.rules.obstacle import Condition, Obstacle
from kitgen.rules.quick import QuickTables
from kitgen.rules.route_map import TerrainName
from kitgen.systems.exalted.rules.dice_sums import condition_dice, obstacle_dice
from kitgen.systems.exalted.rules.riders import seats_in
from kitgen.systems.exalted.rules.tables import ExaltedTables
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle, VehicleStats

READ = (
    "dice, success", "dice, double", "dice, most stunt", "terrain", "roads", "obstacles, severity",
    "obstacles, careful, dice", "obstacles, tests", "drivers, pool", "crew, pool", "crew, difficulty",
)  # fmt: skip


class ExaltedQuick:
    track_name = "Boxes"
    house_rules_read: Sequence[str] = READ

    def __init__(self, rulebook: Rulebook[ExaltedVehicle, ExaltedTables], tables: QuickTables) -> None:
        rules = rulebook.rules
        self._rules = rules
        self._quick = tables
        self.mechanic: Mechanic = Pool(rules.dice.success, rules.dice.double, rules.crew.difficulty)
        self.helper_rating = rules.crew.pool
        self.most_stunt = rules.dice.most_stunt

    def _terrain(self, leg: Leg) -> TerrainName:
        return leg.terrain or self._rules.roads[leg.road or "street"]

    def _top_speed(self, entrant: Entrant[ExaltedVehicle]) -> int:
        return VehicleStats(entrant.vehicle, self._rules).levels[entrant.crew.damage].max_speed

    def skill(self, entrant: Entrant[ExaltedVehicle], obstacle: Obstacle) -> list[Term]:
        driver = entrant.crew.driver
        pool = driver and (driver.rating(obstacle.test) or driver.drive)
        is_wounded = VehicleStats(entrant.vehicle, self._rules).levels[entrant.crew.damage].penalty < 0
        return [
            (self._rules.obstacles.tests[obstacle.test], pool or self._rules.drivers.pool),
            ("Control", entrant.vehicle.control),
            ("Wounds", -self._quick.notch if is_wounded else 0),
        ]

    def road(self, entrant: Entrant[ExaltedVehicle], rival: Entrant[ExaltedVehicle], leg: Leg) -> list[Term]:
        terrain = self._terrain(leg)
        ground = self._rules.terrain[terrain]
        terms = [(f"{terrain.title()} terrain", ground.difficulty)]
        if ground.speed_dice and self._top_speed(entrant) > self._top_speed(rival):
            terms.append(("Faster", self._quick.notch))
        if ground.control_times > 1 and entrant.vehicle.control > rival.vehicle.control:
            terms.append(("Nimbler", self._quick.notch))
        return terms

    def severity(self, entrant: Entrant[ExaltedVehicle], card: Obstacle | Condition) -> int:
        if isinstance(card, Condition):
            penalty = condition_dice(card, self._rules)
        else:
            penalty = obstacle_dice(card, True, self._rules)
        return VehicleStats(entrant.vehicle, self._rules).eased(penalty, card.kind)

    def hazard(self, entrants: Sequence[Entrant[ExaltedVehicle]], leg: Leg) -> Hazard:
        danger = self._rules.terrain[self._terrain(leg)].danger
        if leg.obstacle and self._quick.danger:
            danger += self._quick.danger[leg.obstacle.severity]
        speeds = [self._top_speed(entrant) for entrant in entrants]
        if self._quick.crash:
            speeds.append(self._quick.crash[leg.road or "street"])
        return Hazard(danger=danger, crash=min(speeds, default=0))

    def track(self, entrant: Entrant[ExaltedVehicle]) -> tuple[Box, ...]:
        skids = [Box("Skid", condition="Skidded")] * (self._quick.botches - 1)
        return (*skids, Box("Crash", condition="Wrecked"))

    def stat_line(self, vehicle: ExaltedVehicle, lost: int = 0) -> StatLine:
        from kitgen.systems.exalted.printing.facts import side_view

        stats = VehicleStats(vehicle, self._rules)
        figures = (
            (signed(vehicle.control), "Control"),
            (str(stats.levels[lost].max_speed), "Max Speed"),
            (f"{stats.lethal}L", "Soak"),
        )
        traits = ", ".join(dict.fromkeys((vehicle.size, *vehicle.traits)))
        return StatLine(
            figures,
            f"{traits}. Seats{GLUE}{self.seats(vehicle)}. Resources{GLUE}{vehicle.resources}.",
            side_view(stats),
        )

    def seats(self, vehicle: ExaltedVehicle) -> int:
        return seats_in(vehicle, self._rules)
