"""Heat: incidents raise it, and the law answers."""

from kitgen.pieces.words import joined
from kitgen.rules.chase import Gauge
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import Driver, Scene, Setting
from kitgen.systems.sla.rules.state import State
from kitgen.systems.sla.rules.tables import Response, SlaTables
from kitgen.systems.sla.rules.terms import BANDS, CAUGHT, ENGAGED
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats


def responses(rules: SlaTables) -> list[tuple[str, Response]]:
    """From the mildest."""
    return sorted(rules.heat.responses.items(), key=lambda row: row[1].at)


class Heat(Expansion):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.responses = responses(self.rules)
        self.hottest = self.responses[-1][1].at
        self.pace = self.rules.heat.pace[setting.law]
        self.machines = {name: VehicleStats(each.joins, self.rules) for name, each in self.responses if each.joins}

    def before_tests(self, scene: Scene) -> None:
        scene.quarry.modifiers += [(-each.penalty, name) for name, each in self.responses if each.at <= scene.heat]

    def after_shifts(self, scene: Scene) -> None:
        drivers = scene.drivers
        incidents = {
            "a crash": any(driver.crashed for driver in drivers),
            "gunfire": any(driver.fired for driver in drivers),
            "a crowd in danger": any(
                driver.test and driver.obstacle and driver.obstacle.crowd and driver.order.way == "bold"
                for driver in drivers
            ),
        }
        causes = [cause for cause, happened in incidents.items() if happened]
        before, scene.heat = scene.heat, min(self.hottest, scene.heat + self.pace * len(causes))
        if scene.heat == before:
            return
        scene.events.append(f"Heat rises to {scene.heat} for {joined(causes)}.")
        bands = [pursuer.band for pursuer in scene.pursuers if pursuer.running]
        still_on = scene.quarry.hull and bands and CAUGHT not in bands
        for name, response in self.responses:
            if still_on and before < response.at <= scene.heat:
                self._respond(scene, name, response)

    def _respond(self, scene: Scene, name: str, response: Response) -> None:
        scene.events.append(f"The law responds with {name}. {response.text}")
        if machine := self.machines.get(name):
            vehicle = machine.vehicle
            scene.pursuers.append(
                Driver(vehicle.name, machine, vehicle.hull, BANDS.index(response.band), 0, False, False)
            )
            scene.events.append(f"{vehicle.name} joins the chase at {response.band}.")

    def exit_band(self, state: State) -> int:
        return max(
            (BANDS.index(each.exit_band) for _, each in self.responses if each.at <= state.heat), default=ENGAGED
        )

    def gauges(self, state: State) -> list[Gauge]:
        in_force = joined(name for name, response in self.responses if response.at <= state.heat)
        return [Gauge("Heat", tuple(map(str, range(self.hottest + 1))), state.heat, in_force)]
