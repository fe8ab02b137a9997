"""Rules in a few words, for cards and sheets. Every number comes from the tables."""

from itertools import groupby

from kitgen.pieces.words import GLUE, joined, signed
from kitgen.rules.obstacle import Condition, RoadName
from kitgen.systems.sla.rules.tables import SlaTables, Speed, row_number


def modifier(amount: int) -> str:
    return f"{signed(amount)}%"


def crash_range(speed: Speed) -> str:
    """Glancing, then head-on."""
    return f"{GLUE}/{GLUE}".join(map(str, dict.fromkeys((speed.glancing, speed.head_on))))


def condition_rows(rules: SlaTables) -> list[tuple[list[str], int]]:
    """Conditions that play alike, together, with their penalty."""
    alike = groupby(rules.conditions.items(), key=lambda row: (row[1].penalty, row[1].unsafe_at))
    return [([name for name, _ in rows], penalty) for (penalty, _), rows in alike]


def road_note(road: RoadName, rules: SlaTables, on_foot: bool) -> str:
    if on_foot:
        return f"Test {rules.skills[rules.foot.roads[road]]}"
    name = list(rules.speeds)[row_number(rules.roads[road], rules.speeds)]
    return f"{name} speed"


def conditions_note(tonight: Condition, rules: SlaTables, on_foot: bool) -> str:
    who = "runner" if on_foot else "driver"
    effects = [f"every {who}’s test is at {modifier(-rules.modifiers['minor'])}"] if tonight.severity == "minor" else []
    edges = {"the pursuer": tonight.pursuer, "the quarry": tonight.quarry}
    if tonight.pursuer == tonight.quarry != "normal":
        effects.append(f"both sides have {tonight.pursuer.title()}")
    else:
        effects += [f"{side} has {edge.title()}" for side, edge in edges.items() if edge != "normal"]
    sentence = joined(effects)
    return f"{sentence[0].upper()}{sentence[1:]}." if effects else "No effect on any test."
