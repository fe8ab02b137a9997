"""What holds for a whole Exalted chase."""

from collections.abc import Collection, Sequence
from functools import cache, partial

from kitgen.dice.pool import Scoring
from kitgen.rules.cast import ActorId, Cast, Entrant, Leg
from kitgen.rules.obstacle import Condition, KindName
from kitgen.rules.route_map import TerrainName
from kitgen.rules.values import EDGE_SIGN, SideName
from kitgen.systems.exalted.rules.dice_sums import (
    Footing,
    Road,
    condition_dice,
    control_dice,
    difficulty,
    obstacle_dice,
    speed_dice,
    style_dice,
)
from kitgen.systems.exalted.rules.riders import riders_of
from kitgen.systems.exalted.rules.state import Car, Way
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle, Level, VehicleStats

CALM = Condition.model_construct(name="Calm")
OFF_MAP: TerrainName = "closed"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class Setting:
    def __init__(
        self,
        rules: ExaltedTables,
        cast: Cast[ExaltedVehicle],
        options: Collection[str] = (),
        tonight: Condition = CALM,
        players: SideName | None = None,
        in_town: bool = True,
    ) -> None:
        self.rules = rules
        self.cast = cast
        self.skid = "skid" in options
        self.margin = rules.margin if "margin" in options else None
        self.scoring = Scoring(rules.dice)
        self.difficulty = cache(partial(difficulty, rules=rules))
        """By the Chase Speed."""
        self.style_dice = style_dice(rules)
        self.actors = {entrant.actor.id: entrant.actor for entrant in cast.entrants}
        self.escorts = frozenset(entrant.actor.id for entrant in cast.hunted[1:])
        self.titles = _titles(cast.pursuers, SIDES["pursuer"]) | _titles(cast.hunted[1:], "escort")
        """What each vehicle is called after ``the``, such as ``Prey`` or ``second Predator``."""
        self.titles[cast.hunted[0].actor.id] = SIDES["quarry"]
        self.stats = {entrant.actor.id: VehicleStats(entrant.vehicle, rules) for entrant in cast.entrants}
        self.riders = {
            entrant.actor.id: riders_of(entrant, rules, entrant.actor.side == players) for entrant in cast.entrants
        }
        self.crewed = any(len(riders) > 1 for riders in self.riders.values())
        penalty = condition_dice(tonight, rules)
        self.weather = {actor_id: stats.eased(penalty, tonight.kind) for actor_id, stats in self.stats.items()}
        """Tonight's dice, as each vehicle feels them."""
        self.edges = {
            "pursuer": EDGE_SIGN[tonight.pursuer] * rules.dice.edge,
            "quarry": EDGE_SIGN[tonight.quarry] * rules.dice.edge,
        }
        self._terrain_kind: KindName = "traffic" if in_town else "environment"
        self._roads: dict[tuple[object, ...], Road] = {}
        self._footings: dict[tuple[object, ...], Footing] = {}

    def sheltered(self, leg: Leg) -> bool:
        return 0 < leg.number <= self.rules.sheltered_stretches

    def level(self, car: Car) -> Level:
        return self.stats[car.id].levels[car.wounds]

    def road(self, leg: Leg) -> Road:
        key = (leg.road, leg.terrain, id(leg.obstacle))  # The road keeps its card alive, so the id is never reused.
        road = self._roads.get(key)
        if road is None:
            terrain = leg.terrain or (self.rules.roads[leg.road] if leg.road else OFF_MAP)
            road = self._roads[key] = Road(terrain, leg.obstacle, self.rules)
        return road

    def footing(self, road: Road, own: ActorId, wounds: int, rival: ActorId, rivals_wounds: int, way: Way) -> Footing:
        key = (road, own, wounds, rival, rivals_wounds, way)
        footing = self._footings.get(key)
        if footing is not None:
            return footing
        stats = self.stats[own]
        level = stats.levels[wounds]
        terrain = road.ground.difficulty
        if self.rules.halves_terrain:
            terrain = stats.eased(terrain, self._terrain_kind)
        parts = [
            ("Control", control_dice(level.control, road.ground)),
            ("wounds", level.penalty),
            (f"{road.terrain.title()} terrain", terrain),
            ("higher Max Speed", speed_dice(level, self.stats[rival].levels[rivals_wounds], road.ground)),
        ]
        if obstacle := road.obstacle:
            careful = way != "bold"
            penalty = stats.eased(obstacle_dice(obstacle, careful, self.rules), obstacle.kind)
            label = "careful way" if careful else "bold way"
            parts.append((label if self.rules.two_ways else obstacle.name, penalty))
            parts.append(("traits", stats.trait_sign(obstacle) * self.rules.dice.edge))
        parts.append(("conditions", self.weather[own]))
        parts.append(("edge", self.edges[self.actors[own].side]))
        footing = self._footings[key] = Footing(sum(dice for _, dice in parts), tuple(parts))
        return footing

    def bold_dice(self, road: Road, car: Car, rival: Car) -> int:
        """A driver's dice on the bold way, before any card and before the smallest pool."""
        return car.pool + self.footing(road, car.id, car.wounds, rival.id, rival.wounds, "bold").dice

    def pool(self, road: Road, car: Car, rival: Car) -> int:
        return max(self.bold_dice(road, car, rival), road.ground.danger + self.rules.dice.above_danger)


def _titles(entrants: Sequence[Entrant[ExaltedVehicle]], role: str) -> dict[ActorId, str]:
    if len(entrants) == 1:
        return {entrants[0].actor.id: role}
    return {
        entrant.actor.id: f"{ORDINALS[index] if index < len(ORDINALS) else f'no. {index + 1}'} {role}"
        for index, entrant in enumerate(entrants)
    }
