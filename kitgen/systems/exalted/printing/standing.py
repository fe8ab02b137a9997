"""How a vehicle starts the chase, for the job sheet."""

from kitgen.pieces.briefing_blocks import Standing
from kitgen.pieces.words import counted, signed, small
from kitgen.rules.chase import Leg
from kitgen.rules.route_map import TerrainName
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, State


def standing(car: Car, start: State, setting: Setting, terrain: TerrainName) -> Standing:
    """The figure is for a clear road in the terrain that the chase starts in, as the dashboard's dial is."""
    rival = start.prey if car in start.pursuers else start.nearest
    road = setting.road(Leg(terrain=terrain))
    footing = setting.footing(road, car.id, car.wounds, rival.id, rival.wounds, "bold")
    pool = max(car.pool + footing.dice, road.ground.danger + setting.rules.dice.above_danger)
    level = setting.stats[car.id].levels[car.wounds]
    damage = f"{counted(car.wounds, 'health level')} lost" if car.wounds else "Unhurt"
    state = f"{damage}. Control {signed(level.control)}, Max Speed {level.max_speed}."
    return Standing((str(pool), small(" dice")), f"in {terrain.title()} terrain", state)
