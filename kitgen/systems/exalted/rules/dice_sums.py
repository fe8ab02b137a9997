"""The dice that terrain, vehicles, obstacles and cards add to a pool. Turns and printed pieces both use these."""

from msgspec import Struct

from kitgen.chase.full_rules import quarry_rolls_first
from kitgen.rules.effects import Twist, find_twist
from kitgen.rules.names import named
from kitgen.rules.obstacle import Condition, Obstacle
from kitgen.rules.route_map import TerrainName
from kitgen.systems.exalted.rules.state import Part, Way
from kitgen.systems.exalted.rules.tables import ExaltedTables, Manoeuvre, TerrainRules
from kitgen.systems.exalted.rules.vehicle import Level, VehicleStats


def difficulty(speed: int, rules: ExaltedTables) -> int:
    """What a check that is not opposed must reach."""
    return max(1, -(-speed // rules.speed.difficulty_divisor))


def opening_speed(vehicles: list[VehicleStats], rules: ExaltedTables) -> int:
    slowest = min(stats.vehicle.max_speed for stats in vehicles)
    return min(-(-slowest // rules.speed.start_divisor), rules.speed.most)


def control_dice(control: int, ground: TerrainRules) -> int:
    return control * ground.control_times if control > 0 else control


def speed_dice(own: Level, other: Level, ground: TerrainRules) -> int:
    return max(0, min(own.max_speed - other.max_speed, ground.speed_dice))


def road_dice(own: Level, other: Level, ground: TerrainRules) -> int:
    """All that the terrain and the two vehicles do to a pool."""
    return ground.difficulty + control_dice(own.control, ground) + own.penalty + speed_dice(own, other, ground)


def upper_hand(own: Level, other: Level, ground: TerrainRules) -> int:
    """How many more dice than its rival a vehicle has in some terrain."""
    return road_dice(own, other, ground) - road_dice(other, own, ground)


def plain_pool(own: Level, other: Level, ground: TerrainRules, rules: ExaltedTables) -> int:
    """A table driver's dice on a clear road, with a card that adds none."""
    return max(rules.drivers.pool + road_dice(own, other, ground), ground.danger + rules.dice.above_danger)


def obstacle_dice(obstacle: Obstacle, careful: bool, rules: ExaltedTables) -> int:
    bold = rules.obstacles.severity[obstacle.severity]
    return min(0, bold + rules.obstacles.careful.dice) if careful else bold


def eased_danger(danger: int, way: Way, at_obstacle: bool, rules: ExaltedTables) -> int:
    if way == "ease off":
        return 0
    return max(0, danger - rules.obstacles.careful.danger) if way == "careful" and at_obstacle else danger


def lengths_given_up(way: Way, at_obstacle: bool, rules: ExaltedTables) -> int:
    if way == "ease off" and rules.ease_off:
        return rules.ease_off.at_obstacle if at_obstacle else rules.ease_off.lengths
    return rules.obstacles.careful.lengths if way == "careful" and at_obstacle else 0


def ram_dice(
    card: Manoeuvre, own: VehicleStats, other: VehicleStats, speed: int, rules: ExaltedTables
) -> tuple[int, int]:
    """The lethal dice, before soak, to the other vehicle and to the rammer. Each size is a point of lethal soak."""
    if not card.rams:
        return card.hits, card.recoil
    for_speed = max(0, speed - rules.ramming.above_speed)
    for_size = (own.lethal - other.lethal) * rules.ramming.per_size
    return max(1, card.hits + for_size + for_speed), card.recoil + for_speed


def condition_dice(conditions: Condition, rules: ExaltedTables) -> int:
    return 0 if conditions.severity == "none" else rules.obstacles.severity[conditions.severity]


def style_dice(rules: ExaltedTables) -> dict[tuple[str | None, str | None], int]:
    """The bonus of each manoeuvre against each one that it beats."""
    styles = {name: named(rules.styles, card.style) for name, card in rules.manoeuvres.items()}
    beaten = {name: named(rules.styles, style.beats) for name, style in styles.items() if style}
    return {
        (own, other): style.dice
        for own, style in styles.items()
        for other, theirs in styles.items()
        if style and beaten[own] is theirs
    }


class Footing(Struct, frozen=True):
    """All that the road, the vehicles and the night do to one driver's pool."""

    dice: int
    parts: tuple[Part, ...]


class Road:
    def __init__(self, terrain: TerrainName, obstacle: Obstacle | None, rules: ExaltedTables) -> None:
        self.terrain = terrain
        self.ground = rules.terrain[terrain]
        self.obstacle = obstacle
        self.twist_name = ""
        self.twist: Twist | None = None
        self.gap = 0
        """The Lengths that its twist adds to every Lead before anybody chooses."""
        self.prey_first = False
        """The Predator's dice wait on the Prey's roll."""
        self._most = rules.lead.most
        found = find_twist(obstacle.twist, rules.twists) if obstacle and obstacle.twist else None
        if found:
            self.twist_name, self.twist = found
            self.gap = self.twist.gap * rules.units.step
            self.prey_first = quarry_rolls_first(self.twist)

    def lead(self, before: int) -> int:
        """A Lead as it stands when the cards are picked."""
        return min(max(before + self.gap, 0), self._most) if self.gap else before
