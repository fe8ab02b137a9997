"""Heat: incidents raise it, and the law answers."""

from kitgen.rules.cast import Actor, Entrant
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import NO_ORDER, Driver, Scene
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.tables import Response, SlaTables
from kitgen.systems.sla.rules.terms import BANDS, CAUGHT, ENGAGED, within_sight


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
                self.joiners[name] = setting.enter(Entrant(actor, "pursuer", vehicle), BANDS.index(response.band))
        self.the_law = {car.id for car in self.joiners.values()}

    def before_tests(self, scene: Scene) -> None:
        penalties = [(-each.penalty, name) for name, each in self.responses if each.at <= scene.heat]
        for driver in [scene.quarry] if scene.blamed == "quarry" else self._suspects(scene):
            driver.modifiers += penalties

    def _suspects(self, scene: Scene) -> list[Driver]:
        """The pursuers, apart from the law's own."""
        return [pursuer for pursuer in scene.pursuers if pursuer.actor.id not in self.the_law]

    def after_shifts(self, scene: Scene) -> None:
        culprits = {
            "a crash": [driver for driver in scene.drivers if driver.crashed],
            "gunfire": [driver for driver in scene.drivers if driver.fired],
            "a crowd in danger": list(filter(_endangered_a_crowd, scene.drivers)),
        }
        causes = tuple(cause for cause, drivers in culprits.items() if drivers)
        before = scene.heat
        scene.heat = min(self.hottest, before + self.pace * len(causes))
        if scene.heat != before:
            scene.note("HeatRose", heat=scene.heat, causes=causes)
        if self.rules.heat.blame and self.pace:
            self._blame(scene, [driver for drivers in culprits.values() for driver in drivers])
        bands = [pursuer.band for pursuer in scene.pursuers if pursuer.running]
        still_on = scene.quarry.hull and bands and CAUGHT not in bands
        for name, response in self.responses:
            if still_on and before < response.at <= scene.heat:
                self._respond(scene, name)

    def _blame(self, scene: Scene, culprits: list[Driver]) -> None:
        sides = {driver.actor.side for driver in culprits if driver.actor.id not in self.the_law}
        if len(sides) == 1 and scene.blamed not in sides:
            scene.blamed = sides.pop()
            scene.note("Blamed", side=scene.blamed)

    def _respond(self, scene: Scene, name: str) -> None:
        joiner = self.joiners.get(name)
        if joiner and scene.blamed == "pursuer":
            scene.note("CutOff", response=name)
            for pursuer in self._suspects(scene):
                if pursuer.running:
                    pursuer.band = within_sight(pursuer.band + 1)
            return
        scene.note("LawResponded", response=name)
        if joiner:
            scene.pursuers.append(scene.working_copy(joiner, NO_ORDER, obstacle=None))

    def exit_band(self, state: State) -> int:
        if state.blamed == "pursuer":
            return ENGAGED
        in_force = [response for _, response in self.responses if response.at <= state.heat]
        return max((BANDS.index(response.exit_band) for response in in_force), default=ENGAGED)
