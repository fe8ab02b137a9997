"""The one seam through which expansions reach a chase."""

from kitgen.rules.chase import Ask, Gauge, Leg
from kitgen.systems.sla.rules.scene import Scene, Setting
from kitgen.systems.sla.rules.state import Car, Order, State
from kitgen.systems.sla.rules.terms import ENGAGED


class Expansion:
    """Each method is a moment at which an expansion may act. By default it does nothing."""

    def __init__(self, setting: Setting) -> None:
        self.setting, self.rules = setting, setting.rules

    def choose(self, state: State, leg: Leg, car: Car, order: Order, ask: Ask) -> Order:
        """Adds the expansion's choices to one driver's order."""
        return order

    def before_tests(self, scene: Scene) -> None:
        """Sets modifiers, edges and the obstacle that each driver meets."""

    def before_shifts(self, scene: Scene) -> None:
        """The tests are rolled, and no band has moved."""

    def after_shifts(self, scene: Scene) -> None:
        """The bands have moved and the collisions are taken."""

    def exit_band(self, state: State) -> int:
        """How near a pursuer must be to run the quarry down at an exit."""
        return ENGAGED

    def gauges(self, state: State) -> list[Gauge]:
        return []
