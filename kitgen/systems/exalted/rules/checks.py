"""A Drive check: its pool, its Danger and its difficulty."""

from kitgen.rules.chase import Leg
from kitgen.rules.dice import Dice
from kitgen.rules.obstacle import Condition, Obstacle
from kitgen.rules.route_map import TerrainName
from kitgen.rules.values import EDGE_SIGN
from kitgen.systems.exalted.rules.fields import named
from kitgen.systems.exalted.rules.pools import Scoring
from kitgen.systems.exalted.rules.report import NO_CHECK, Check
from kitgen.systems.exalted.rules.state import WHO, Car, Choices
from kitgen.systems.exalted.rules.tables import ExaltedTables, TerrainRules
from kitgen.systems.exalted.rules.vehicle_stats import Level, VehicleStats

OFF_MAP: TerrainName = "closed"
PURPOSES = tuple(f"The {who}'s Drive check" for who in WHO)


def difficulty(speed: int, rules: ExaltedTables) -> int:
    """What a check that is not opposed must reach."""
    return max(1, -(-speed // rules.speed.difficulty_divisor))


def opening_speed(first: VehicleStats, second: VehicleStats, rules: ExaltedTables) -> int:
    slower = min(first.vehicle.max_speed, second.vehicle.max_speed)
    return min(-(-slower // rules.speed.start_divisor), rules.speed.most)


def control_dice(control: int, ground: TerrainRules) -> int:
    return control * ground.control_times if control > 0 else control


def speed_dice(own: Level, other: Level, ground: TerrainRules) -> int:
    return max(0, min(own.max_speed - other.max_speed, ground.speed_dice))


def road_dice(own: Car, other: Car, ground: TerrainRules) -> int:
    """All that the terrain and the two vehicles do to a pool."""
    vehicle = control_dice(own.machine.control, ground) + own.level.penalty
    return ground.difficulty + vehicle + speed_dice(own.level, other.level, ground)


def plain_pool(own: Car, other: Car, ground: TerrainRules, rules: ExaltedTables) -> int:
    """A table driver's dice on a clear road, with a card that adds none."""
    return max(rules.drivers.pool + road_dice(own, other, ground), ground.danger + rules.dice.above_danger)


def obstacle_dice(obstacle: Obstacle, careful: bool, rules: ExaltedTables) -> int:
    bold = rules.obstacles.severity[obstacle.severity]
    return min(0, bold + rules.obstacles.careful.dice) if careful else bold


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


class Checks:
    """Makes the Drive checks of one chase."""

    def __init__(self, rules: ExaltedTables, conditions: Condition) -> None:
        self.rules, self.scoring, self.kind = rules, Scoring(rules.dice), conditions.kind
        self.weather = condition_dice(conditions, rules)
        self.edges = [EDGE_SIGN[edge] * rules.dice.edge for edge in (conditions.pursuer, conditions.quarry)]
        self.style_dice = style_dice(rules)
        self._trait_dice: dict[tuple[VehicleStats, tuple[str, ...], tuple[str, ...]], int] = {}

    def terrain_of(self, leg: Leg) -> TerrainName:
        return leg.terrain or (self.rules.roads[leg.road] if leg.road else OFF_MAP)

    def trait_dice(self, machine: VehicleStats, obstacle: Obstacle) -> int:
        key = (machine, obstacle.helps, obstacle.hinders)
        if key not in self._trait_dice:
            helped, hindered = machine.vehicle.named_by(obstacle)
            self._trait_dice[key] = (helped - hindered) * self.rules.dice.edge
        return self._trait_dice[key]

    def roll(
        self,
        side: int,
        cars: tuple[Car, Car],
        choices: Choices,
        terrain: TerrainName,
        obstacle: Obstacle | None,
        speed: int,
        dice: Dice,
    ) -> Check:
        name, pool, careful, stunt, passenger, modifier = choices[side]
        if name is None:
            return NO_CHECK
        rules, rival, (machine, wounds, rattled, _, _) = self.rules, choices[1 - side].manoeuvre, cars[side]
        card, ground, level = rules.manoeuvres[name], rules.terrain[terrain], machine.levels[wounds]
        danger, hindrance, traits, job = ground.danger + card.danger, 0, 0, 0
        if obstacle:
            hindrance = machine.eased(obstacle_dice(obstacle, careful, rules), obstacle.kind)
            traits = self.trait_dice(machine, obstacle)
            job = rules.dice.passenger * passenger
            danger = max(0, danger - rules.obstacles.careful.danger * careful)
        if rival is None:
            danger = 0
        # In the order of report.POOL_PARTS.
        parts = (
            pool,
            control_dice(machine.control, ground),
            level.penalty,
            ground.difficulty,
            ground.speed_dice and speed_dice(level, cars[1 - side].level, ground),
            card.dice,
            self.style_dice.get((name, rival), 0),
            -rattled,
            hindrance,
            traits,
            job,
            self.weather and machine.eased(self.weather, self.kind),
            self.edges[side],
            stunt,
            modifier,
        )
        faces = dice.pool(max(sum(parts), danger + rules.dice.above_danger), PURPOSES[side])
        successes, botched = self.scoring.read(faces, danger)
        return Check(
            parts, danger, difficulty(speed, rules) if card.against == "speed" else 0, faces, successes, botched
        )
