"""A dashboard's finished figures: the pool in each terrain, and the dial of its chances of a botch."""

from kitgen.pieces.blocks import Table
from kitgen.pieces.play_blocks import Dial, DialStep
from kitgen.pieces.words import Words, bold, heavy, percent, signed
from kitgen.rules.route_map import TerrainName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.odds import pool_odds
from kitgen.systems.exalted.rules.road import Road
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car
from kitgen.systems.exalted.rules.tables import ExaltedTables

DIAL_STEPS = 9
STEPS_BELOW = 3
"""Under the pool of the worst terrain."""
MOST_RINGS = 3

Terrains = dict[TerrainName, list[str]]
"""Each terrain on a map, with the map's names for its roads."""


def pool(setting: Setting, car: Car, rival: Car, terrain: TerrainName, wounds: int) -> int:
    """Before any card, and before it is raised to the smallest pool."""
    road = Road(terrain, None, setting.rules)
    return car.pool + setting.footing(road, car.id, wounds, rival.id, rival.wounds, "bold").dice


def _dangers(terrains: Terrains, side_dangers: set[int], rules: ExaltedTables) -> list[int]:
    """The terrains' own Dangers come first, and then those that a card can raise them to."""
    grounds = sorted({rules.terrain[terrain].danger for terrain in terrains})
    raised = sorted({danger + more for danger in grounds for more in side_dangers})
    possible = [danger for danger in dict.fromkeys((*grounds, *raised)) if danger > 0]
    return sorted(possible[:MOST_RINGS])


def _botch(dice: int, danger: int, rules: ExaltedTables) -> str:
    rolled = max(dice, danger + rules.dice.above_danger)
    return percent(pool_odds(rolled, danger, rules.dice).botch).removesuffix("%")


def pool_dial(setting: Setting, car: Car, rival: Car, terrains: Terrains, first: TerrainName) -> Dial:
    """The sockets name each terrain at its pool, and the coin starts in the `first`."""
    rules = setting.rules
    pools = {terrain: max(1, pool(setting, car, rival, terrain, car.wounds)) for terrain in terrains}
    hand = rules.hand(setting.actors[car.id].side).values()
    dangers = _dangers(terrains, {card.danger for card in hand}, rules)
    lowest = max(1, min(pools.values()) - STEPS_BELOW, max(pools.values()) - DIAL_STEPS + 2)
    lowest = min(lowest, pools[first])
    steps = tuple(
        DialStep(
            figure=str(dice),
            readings=tuple(_botch(dice, danger, rules) for danger in dangers),
            offset="/".join(terrain.upper() for terrain in pools if pools[terrain] == dice),
        )
        for dice in range(lowest, lowest + DIAL_STEPS)
    )
    successes = (bold(f"{rules.dice.success}+ is a success."), f" A {rules.dice.double} is two.")
    lines = (successes, "Rings: the % chance of a botch at each Danger (D)." if dangers else "")
    return Dial(steps, pools[first] - lowest, "Dice pool", lines, tuple(f"D{danger}" for danger in dangers))


def pool_table(setting: Setting, car: Car, rival: Car, terrains: Terrains) -> Table:
    """A column for each of the vehicle's wound penalties."""
    levels = setting.stats[car.id].levels
    columns = {level.penalty: wounds for wounds, level in reversed(list(enumerate(levels)))}
    wounded = sorted(columns.values())
    rows: list[tuple[Words, ...]] = []
    for terrain, roads in terrains.items():
        danger = setting.rules.terrain[terrain].danger
        pools = (pool(setting, car, rival, terrain, wounds) for wounds in wounded)
        cells = ((heavy(signed(dice) if dice < 0 else str(dice)),) for dice in pools)
        rows.append(((bold(f"{terrain.title()}, D{danger}"), f" {', '.join(roads)}"), *cells))
    speeds = (f"{levels[wounds].max_speed}/{levels[wounds].acceleration}" for wounds in wounded)
    rows.append(("Max Speed/Acceleration", *speeds))
    head = ("Your pool, at wound", *(phrases.wound(levels[wounds].penalty) for wounds in wounded))
    return Table(head, tuple(rows), "l" + "c" * len(wounded))
