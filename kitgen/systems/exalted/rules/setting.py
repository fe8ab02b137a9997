"""What holds for a whole Exalted chase."""

from collections.abc import Collection

from kitgen.rules.cast import Cast
from kitgen.rules.chase import Leg
from kitgen.rules.obstacle import Condition
from kitgen.rules.route_map import TerrainName
from kitgen.rules.values import EDGE_SIGN
from kitgen.systems.exalted.rules.dice_sums import condition_dice, style_dice
from kitgen.systems.exalted.rules.pools import Scoring
from kitgen.systems.exalted.rules.tables import ExaltedTables
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats

CALM = Condition(name="Calm")
OFF_MAP: TerrainName = "closed"


class Setting:
    def __init__(
        self, rules: ExaltedTables, cast: Cast[ExaltedVehicle], options: Collection[str] = (), tonight: Condition = CALM
    ) -> None:
        self.rules = rules
        self.cast = cast
        self.skid = "skid" in options
        self.scoring = Scoring(rules.dice)
        self.style_dice = style_dice(rules)
        self.actors = {entrant.actor.id: entrant.actor for entrant in cast.entrants}
        self.stats = {entrant.actor.id: VehicleStats(entrant.vehicle, rules) for entrant in cast.entrants}
        penalty = condition_dice(tonight, rules)
        self.weather = {actor_id: stats.eased(penalty, tonight.kind) for actor_id, stats in self.stats.items()}
        """Tonight's dice, as each vehicle feels them."""
        self.edges = {
            "pursuer": EDGE_SIGN[tonight.pursuer] * rules.dice.edge,
            "quarry": EDGE_SIGN[tonight.quarry] * rules.dice.edge,
        }

    def sheltered(self, leg: Leg) -> bool:
        return 0 < leg.number <= self.rules.sheltered_stretches

    def terrain_of(self, leg: Leg) -> TerrainName:
        return leg.terrain or (self.rules.roads[leg.road] if leg.road else OFF_MAP)
