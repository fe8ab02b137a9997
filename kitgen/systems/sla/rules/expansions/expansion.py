"""The moments at which an expansion reaches a chase."""

from collections.abc import Iterable

from kitgen.engine.decisions import Decision
from kitgen.rules.cast import Leg
from kitgen.systems.sla.rules.scene import Scene
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.terms import ENGAGED


class Expansion:
    """By default it does nothing at any of them."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.rules = setting.rules

    def decisions(self, state: State, leg: Leg, car: Car) -> Iterable[Decision]:
        """What it adds to one driver's choices."""
        return ()

    def before_tests(self, scene: Scene) -> None:
        """Sets modifiers, edges and the obstacle that each driver meets."""

    def before_shifts(self, scene: Scene) -> None:
        """The tests are rolled, and no band has moved."""

    def after_shifts(self, scene: Scene) -> None:
        """The bands have moved and the collisions are taken."""

    def exit_band(self, state: State) -> int:
        """How near a pursuer must be to run the quarry down at an exit."""
        return ENGAGED
