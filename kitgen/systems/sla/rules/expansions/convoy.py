"""Convoys: an initiative order, escorts that block, and pursuers that box in."""

from kitgen.rules.chase import Ask, Gauge, Leg
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import Driver, Scene
from kitgen.systems.sla.rules.state import Car, Order, State
from kitgen.systems.sla.rules.terms import BANDS, CLOSE, ENGAGED
from kitgen.systems.sla.rules.tiers import FAILURE, SPECIAL
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

IN_POSITION, TRAILING = ENGAGED, CLOSE
NOBODY = "nobody"


def initiative(machine: VehicleStats, pursuing: bool) -> tuple[int, bool]:
    """Sorts the highest Handling first, and the quarry's side first on a tie."""
    return -machine.vehicle.handling, pursuing


class Convoy(Expansion):
    def _in_reach(self, pursuer: Car | Driver) -> bool:
        return pursuer.running and pursuer.band <= BANDS.index(self.rules.convoy.block_reach)

    def choose(self, state: State, leg: Leg, car: Car, order: Order, ask: Ask) -> Order:
        """Escorts share out the pursuers, nearest first."""
        escorts = [escort for escort in state.hunted[1:] if escort.running and escort.band == IN_POSITION]
        if leg.obstacle or car not in escorts:
            return order
        threats = sorted(filter(self._in_reach, state.pursuers), key=lambda pursuer: pursuer.band)
        if not threats:
            return order
        names = [pursuer.name for pursuer in threats]
        name = ask(f"{car.name}: block whom?", [*names, NOBODY], names[escorts.index(car) % len(names)])
        return order._replace(target=next((at for at, each in enumerate(state.pursuers) if each.name == name), None))

    def before_tests(self, scene: Scene) -> None:
        scene.drivers.sort(key=lambda driver: initiative(driver.machine, driver in scene.pursuers))
        alongside = sum(pursuer.running and pursuer.band == ENGAGED for pursuer in scene.pursuers)
        if alongside >= self.rules.convoy.box_in:
            scene.quarry.edges.add(-1)
            scene.events.append(f"{scene.quarry.name} is boxed in.")

    def before_shifts(self, scene: Scene) -> None:
        for escort in scene.drivers:
            if escort in scene.hunted[1:] and escort.hull:
                if not scene.leg.obstacle and escort.band == IN_POSITION and escort.order.target is not None:
                    self._block(scene, escort, scene.pursuers[escort.order.target])
                failed = scene.leg.obstacle and escort.test and escort.test.tier <= FAILURE
                escort.band = TRAILING if failed else IN_POSITION
                if failed:
                    scene.events.append(f"{escort.name} is trailing, and cannot block next round.")

    def _block(self, scene: Scene, escort: Driver, pursuer: Driver) -> None:
        if not self._in_reach(pursuer) or pursuer.test is None:
            return
        if escort.score > pursuer.score:
            pursuer.blocked_by = escort
            scene.events.append(f"{escort.name} blocks {pursuer.name}.")
        elif pursuer.score > escort.score and pursuer.test.tier >= SPECIAL:
            scene.events.append(f"{pursuer.name} barges {escort.name} aside.")
            scene.collide(escort)

    def gauges(self, state: State) -> list[Gauge]:
        return [Gauge(car.name, ("In position", "Trailing"), car.band) for car in state.hunted[1:] if car.hull]
