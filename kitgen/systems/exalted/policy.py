"""How a non-player driver chooses: the printed d10 tables, and a rule for obstacles and forks."""

from typing import NamedTuple

from kitgen.rules.obstacle import Obstacle
from kitgen.rules.route_map import TerrainName
from kitgen.rules.values import SideName
from kitgen.systems.exalted.rules.checks import road_dice
from kitgen.systems.exalted.rules.fields import NEVER, Span, named
from kitgen.systems.exalted.rules.pools import FACES
from kitgen.systems.exalted.rules.state import Car
from kitgen.systems.exalted.rules.tables import NO_ROLL, ExaltedTables, Manoeuvre


class Menu(NamedTuple):
    """What one side may pick at one Lead."""

    answers: tuple[str, ...]
    faces: tuple[str, ...]
    """The table's pick for each face of the d10 that is not rolled again."""


def allowed(card: Manoeuvre, lead: int, sheltered: bool) -> bool:
    return card.lead.holds(lead) and not (sheltered and card.finishes)


def picks(rules: ExaltedTables, side: SideName, zone: str) -> list[tuple[Span, str]]:
    """One zone's d10 table: each run of faces in order, and the manoeuvre that it picks."""
    table = named(rules.drivers.tables[side], zone) or {}
    runs = {name: (named(table, name) or NEVER).up_to(FACES) for name in rules.hand(side)}
    return sorted((Span(faces[0], faces[-1]), name) for name, faces in runs.items() if faces)


def menus(rules: ExaltedTables, side: SideName, sheltered: bool) -> list[Menu]:
    """A side's menu at each Lead."""
    hand, by_lead = rules.hand(side), {}
    for zone, leads in rules.drivers.zones.items():
        faces = [name for run, name in picks(rules, side, zone) for _ in run.up_to(FACES)]
        for lead in leads.up_to(rules.lead.most):
            legal = [name for name, card in hand.items() if allowed(card, lead, sheltered)]
            by_lead[lead] = Menu((*legal, NO_ROLL), tuple(name for name in faces if name in legal))
    return [by_lead[lead] for lead in range(rules.lead.most + 1)]


def takes_care(terrain: TerrainName, obstacle: Obstacle, rules: ExaltedTables) -> bool:
    lost = rules.terrain[terrain].difficulty + rules.obstacles.severity[obstacle.severity]
    return -lost >= rules.drivers.careful_from


def upper_hand(own: Car, other: Car, terrain: TerrainName, rules: ExaltedTables) -> int:
    """How many more dice than its rival a vehicle has in some terrain."""
    ground = rules.terrain[terrain]
    return road_dice(own, other, ground) - road_dice(other, own, ground)
