"""Convoys: an initiative order, escorts that block, and pursuers that box in."""

from collections.abc import Iterator

from kitgen.dice.percentile import FAILURE, SPECIAL
from kitgen.engine.decisions import Decision
from kitgen.rules.cast import Leg
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import Driver, Scene
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.terms import BANDS, CLOSE, ENGAGED
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

IN_POSITION = ENGAGED
TRAILING = CLOSE


def initiative(stats: VehicleStats, pursuing: bool) -> tuple[int, bool]:
    """Sorts the highest Handling first, and the quarry's side first on a tie."""
    return -stats.vehicle.handling, pursuing


def blockers(state: State) -> list[Car]:
    return [escort for escort in state.hunted[1:] if escort.running and escort.band == IN_POSITION]


class Convoy(Expansion):
    def _in_reach(self, pursuer: Car | Driver) -> bool:
        return pursuer.running and pursuer.band <= BANDS.index(self.rules.convoy.block_reach)

    def threats(self, state: State) -> list[Car]:
        """The pursuers that an escort can block, nearest first."""
        return sorted(filter(self._in_reach, state.pursuers), key=lambda pursuer: pursuer.band)

    def decisions(self, state: State, leg: Leg, car: Car) -> Iterator[Decision]:
        if not leg.obstacle and car in blockers(state) and (threats := self.threats(state)):
            yield Decision(self.setting.actors[car.id], "block", (*(threat.id for threat in threats), None))

    def before_tests(self, scene: Scene) -> None:
        scene.drivers.sort(key=lambda driver: initiative(driver.stats, driver in scene.pursuers))
        alongside = sum(pursuer.running and pursuer.band == ENGAGED for pursuer in scene.pursuers)
        if alongside >= self.rules.convoy.box_in:
            scene.quarry.edges.add(-1)
            scene.note("BoxedIn", quarry=scene.quarry.actor)

    def before_shifts(self, scene: Scene) -> None:
        for escort in scene.drivers:
            if escort not in scene.hunted[1:] or not escort.hull:
                continue
            if not scene.leg.obstacle and escort.band == IN_POSITION and not escort.order.help:
                for pursuer in scene.pursuers:
                    if pursuer.actor.id == escort.order.block:
                        self._block(scene, escort, pursuer)
            failed = scene.leg.obstacle and escort.test and escort.test.tier <= FAILURE
            escort.band = TRAILING if failed else IN_POSITION
            if failed:
                scene.note("FellBehind", escort=escort.actor)

    def _block(self, scene: Scene, escort: Driver, pursuer: Driver) -> None:
        if not self._in_reach(pursuer) or pursuer.test is None:
            return
        if escort.score > pursuer.score:
            pursuer.blocked_by = escort
            scene.note("Blocked", escort=escort.actor, pursuer=pursuer.actor)
        elif pursuer.score > escort.score and pursuer.test.tier >= SPECIAL:
            scene.note("Barged", pursuer=pursuer.actor, escort=escort.actor)
            scene.collide(escort)
