"""What holds for a whole SLA chase, with the tables in the order that rounds look them up."""

from collections.abc import Sequence
from functools import cache, partial

from kitgen.rules.cast import Actor, ActorId
from kitgen.rules.chase import Leg
from kitgen.rules.dice import Throw
from kitgen.rules.district import LawName
from kitgen.rules.obstacle import Condition
from kitgen.rules.values import EDGE_SIGN
from kitgen.systems.sla.rules.tables import SlaTables, row_number
from kitgen.systems.sla.rules.terms import WRECKED
from kitgen.systems.sla.rules.tiers import thresholds
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

CLEAR_NIGHT = Condition(name="Clear")


class Setting:
    def __init__(
        self,
        rules: SlaTables,
        options: Sequence[str] = (),
        tonight: Condition = CLEAR_NIGHT,
        *,
        on_foot: bool = False,
        law: LawName = "steady",
    ) -> None:
        self.rules = rules
        self.options = options
        self.tonight = tonight
        self.on_foot = on_foot
        self.law = law
        self.speeds = list(rules.speeds.values())
        self.road_speeds = {road: row_number(speed, rules.speeds) for road, speed in rules.roads.items()}
        self.condition_names = [*rules.conditions, WRECKED]
        self.penalties = [0 if on_foot else wear.penalty for wear in rules.conditions.values()]
        self.unsafe_from = [
            row_number(wear.unsafe_at, rules.speeds) if wear.unsafe_at else len(rules.speeds)
            for wear in rules.conditions.values()
        ]
        self.tonight_modifier = (-rules.modifiers["minor"] if tonight.severity == "minor" else 0, tonight.name)
        self.tonight_edges = {"pursuer": EDGE_SIGN[tonight.pursuer], "quarry": EDGE_SIGN[tonight.quarry]}
        self.thresholds = cache(partial(thresholds, tiers=rules.tiers))
        self.actors: dict[ActorId, Actor] = {}
        self.stats: dict[ActorId, VehicleStats] = {}

    def enter(self, actor: Actor, stats: VehicleStats) -> None:
        """Makes known, before play, a vehicle that is in the chase or may join it."""
        self.actors[actor.id] = actor
        self.stats[actor.id] = stats

    def sheltered(self, leg: Leg) -> bool:
        return 0 < leg.number <= self.rules.sheltered_stretches

    def speed_on(self, leg: Leg, otherwise: int) -> int:
        return otherwise if leg.road is None else self.road_speeds[leg.road]

    def crash_dice(self, stats: VehicleStats, speed: int, head_on: bool = False) -> Throw:
        if self.on_foot:
            return self.rules.foot.fall
        row = self.speeds[min(speed, stats.top_speed)]
        return row.head_on if head_on else row.glancing
