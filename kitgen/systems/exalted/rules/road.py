"""One stretch as the rules meet it, and the dice that it gives each vehicle. Both are worked out once."""

from msgspec import Struct

from kitgen.rules.obstacle import Obstacle
from kitgen.rules.route_map import TerrainName
from kitgen.rules.twists import Twist, find_twist
from kitgen.systems.exalted.rules.tables import ExaltedTables

Part = tuple[str, int]
"""Some dice, after the words for where they come from."""


class Footing(Struct, frozen=True):
    """All that the road, the vehicles and the night do to one driver's pool."""

    dice: int
    parts: tuple[Part, ...]


class Road:
    def __init__(self, terrain: TerrainName, obstacle: Obstacle | None, rules: ExaltedTables) -> None:
        self.terrain = terrain
        self.ground = rules.terrain[terrain]
        self.obstacle = obstacle
        self.twist_name = ""
        self.twist: Twist | None = None
        self.gap = 0
        """The Lengths that its twist adds to every Lead before anybody chooses."""
        self.prey_first = False
        """The Predator's dice wait on the Prey's roll."""
        self._most = rules.lead.most
        found = find_twist(obstacle.twist, rules.twists) if obstacle and obstacle.twist else None
        if found:
            self.twist_name, self.twist = found
            self.gap = self.twist.gap * rules.units.step
            rolled = [effect for moment, effect in self.twist.effects() if moment not in ("bold", "careful")]
            self.prey_first = self.twist.only != "pursuer" and any(effect.rival_notches for effect in rolled)

    def lead(self, before: int) -> int:
        """A Lead as it stands when the cards are picked."""
        return min(max(before + self.gap, 0), self._most) if self.gap else before
