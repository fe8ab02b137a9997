"""Heat: incidents raise it, and the law answers."""

from kitgen.rules.cast import Actor
from kitgen.systems.sla.rules.events import HeatRose, LawResponded
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import NO_ORDER, Driver, Scene
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.tables import Response, SlaTables
from kitgen.systems.sla.rules.terms import BANDS, CAUGHT, ENGAGED
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats


def responses(rules: SlaTables) -> list[tuple[str, Response]]:
    """From the mildest."""
    return sorted(rules.heat.responses.items(), key=lambda row: row[1].at)


def _endangered_a_crowd(driver: Driver) -> bool:
    return bool(driver.test and driver.obstacle and driver.obstacle.crowd and driver.order.way == "bold")


class Heat(Expansion):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.responses = responses(self.rules)
        self.hottest = max(response.at for _, response in self.responses)
        self.pace = self.rules.heat.pace[setting.law]
        self.joiners: dict[str, Car] = {}
        for number, (name, response) in enumerate(self.responses, 1):
            if vehicle := response.joins:
                actor = Actor(f"law-{number}", vehicle.name, "pursuer")
                setting.enter(actor, VehicleStats(vehicle, self.rules))
                self.joiners[name] = Car(actor.id, vehicle.hull, BANDS.index(response.band))

    def before_tests(self, scene: Scene) -> None:
        scene.quarry.modifiers += [(-each.penalty, name) for name, each in self.responses if each.at <= scene.heat]

    def after_shifts(self, scene: Scene) -> None:
        incidents = {
            "a crash": any(driver.crashed for driver in scene.drivers),
            "gunfire": any(driver.fired for driver in scene.drivers),
            "a crowd in danger": any(map(_endangered_a_crowd, scene.drivers)),
        }
        causes = tuple(cause for cause, happened in incidents.items() if happened)
        before = scene.heat
        scene.heat = min(self.hottest, before + self.pace * len(causes))
        if scene.heat == before:
            return
        scene.events.append(HeatRose(scene.heat, causes))
        bands = [pursuer.band for pursuer in scene.pursuers if pursuer.running]
        still_on = scene.quarry.hull and bands and CAUGHT not in bands
        for name, response in self.responses:
            if still_on and before < response.at <= scene.heat:
                scene.events.append(LawResponded(name))
                if joiner := self.joiners.get(name):
                    scene.pursuers.append(Driver(joiner, self.setting, NO_ORDER, obstacle=None))

    def exit_band(self, state: State) -> int:
        in_force = [response for _, response in self.responses if response.at <= state.heat]
        return max((BANDS.index(response.exit_band) for response in in_force), default=ENGAGED)
