"""How a non-player driver chooses: the printed d10 tables, and a rule for obstacles and forks."""

from collections.abc import Sequence
from functools import cache
from random import Random

from kitgen.engine.decisions import Orders
from kitgen.rules.chase import Leg
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.route_map import TerrainName
from kitgen.rules.values import SideName
from kitgen.systems.exalted.rules.chase import ExaltedRules
from kitgen.systems.exalted.rules.dice_sums import upper_hand
from kitgen.systems.exalted.rules.fields import NEVER, Span, named
from kitgen.systems.exalted.rules.pools import FACES
from kitgen.systems.exalted.rules.state import Order, State, Way
from kitgen.systems.exalted.rules.tables import ExaltedTables


def picks(rules: ExaltedTables, side: SideName, zone: str) -> list[tuple[Span, str]]:
    """One zone's d10 table: each run of faces in order, and the manoeuvre that it picks."""
    table = named(rules.drivers.tables[side], zone) or {}
    runs = {name: (named(table, name) or NEVER).up_to(FACES) for name in rules.hand(side)}
    return sorted((Span(faces[0], faces[-1]), name) for name, faces in runs.items() if faces)


def takes_care(terrain: TerrainName, obstacle: Obstacle, rules: ExaltedTables) -> bool:
    lost = rules.terrain[terrain].difficulty + rules.obstacles.severity[obstacle.severity]
    return -lost >= rules.drivers.careful_from


class ExaltedPolicy:
    def __init__(self, rules: ExaltedRules) -> None:
        self._rules = rules
        self._setting = rules.setting
        self._tables = rules.setting.rules
        self.faces = cache(self._faces)

    def _faces(self, side: SideName, lead: int, sheltered: bool) -> tuple[str, ...]:
        """The table's pick for each face of the d10 that is not rolled again."""
        zone = next(name for name, leads in self._tables.drivers.zones.items() if leads.holds(lead))
        playable = self._rules.playable(side, lead, sheltered)
        return tuple(
            name for run, name in picks(self._tables, side, zone) if name in playable for _ in run.up_to(FACES)
        )

    def way(self, state: State, ways: Sequence[Leg], planned: int | None) -> int:
        """The Prey keeps to its plan, until a side wins the forks and takes the terrain that suits it."""
        if planned is None:
            planned = min(range(len(ways)), key=lambda index: ways[index].left)
        if state.router is None:
            return planned
        predator = self._rules.level(state.nearest)
        prey = self._rules.level(state.prey)
        favour = 1 if state.router == "pursuer" else -1
        grounds = [self._tables.terrain[self._setting.terrain_of(way)] for way in ways]
        hands = [favour * upper_hand(predator, prey, ground) for ground in grounds]
        return planned if hands[planned] == max(hands) else hands.index(max(hands))

    def orders(self, state: State, leg: Leg, random: Random) -> Orders:
        setting = self._setting
        sheltered = setting.sheltered(leg)
        lead = state.lead
        careful = leg.obstacle and takes_care(setting.terrain_of(leg), leg.obstacle, self._tables)
        way: Way = "careful" if careful else "bold"
        orders = {}
        for car in state.cars:
            faces = self.faces(setting.actors[car.id].side, lead, sheltered)
            orders[car.id] = Order(faces[int(random.random() * len(faces))], car.pool, way)
        return orders
