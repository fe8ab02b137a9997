"""The values that the phrasebook, the reference sheet and the booklet print."""

from functools import partial
from itertools import groupby
from typing import Any

from kitgen.chase.full_rules import quarry_rolls_first
from kitgen.dice.percentile import Tiers, pass_chance, thresholds
from kitgen.rules.effects import twist_rule
from kitgen.rules.names import named
from kitgen.systems.sla.printing.dashboard import (
    condition_rows,
    hit_points,
    hull_boxes,
    hull_zones,
    speed_chips,
    tier_row,
    vehicle_stats,
)
from kitgen.systems.sla.printing.expansion_mats import stratum_note
from kitgen.systems.sla.printing.side_view import side_view
from kitgen.systems.sla.rules.expansions import EXPANSIONS
from kitgen.systems.sla.rules.expansions.heat import responses
from kitgen.systems.sla.rules.occupants import own_weapon
from kitgen.systems.sla.rules.odds import Contender, chase_odds
from kitgen.systems.sla.rules.tables import SlaRulebook, share_text
from kitgen.systems.sla.rules.terms import BANDS
from kitgen.systems.sla.rules.units import SlaUnits, modifier, times
from kitgen.systems.sla.rules.vehicle_stats import FOOT_SKILLS, VehicleStats, fire_modifier

GRID_COLUMNS = 12
GRID_ROWS = 40
EDGE_TARGETS = (25, 40, 55, 70, 85)
SAMPLE_TARGET = 60
PERCENTILES = range(1, 101)


def _span(numbers: list[int], pattern: str) -> str:
    """Such as ``04–12``."""
    return "–".join(pattern % end for end in dict.fromkeys((numbers[0], numbers[-1])))


def _caught(book: SlaRulebook, pursuer: int, quarry: int, edge: int = 0) -> float:
    sides = Contender(pursuer, "aggressive", edge), Contender(quarry, "evasive")
    return chase_odds(*sides, BANDS.index(book.rules.start_band), book.rules, "surge" in book.options).caught


def _matchups(book: SlaRulebook) -> tuple[object, ...]:
    """Only the target matters on a clear road, so in a long list the vehicles that share one share a column."""
    garage = (VehicleStats(each, book.rules, book.options, book.on_foot) for each in book.vehicles)
    drives = {stats.vehicle.name: stats.opening_target for stats in garage}
    rows = [(f"#{number} {name}, {drive}%", drive) for number, (name, drive) in enumerate(drives.items(), 1)]
    columns = [(f"#{number}", drive) for number, drive in enumerate(drives.values(), 1)]
    if by_target := len(columns) > GRID_COLUMNS:
        columns = [(f"{drive}%", drive) for drive in sorted(set(drives.values()))]
    if len(rows) > GRID_ROWS:
        rows = columns
    odds = {
        (mine, theirs): _caught(book, mine, theirs) for mine in set(drives.values()) for theirs in set(drives.values())
    }
    parts = [columns[start : start + GRID_COLUMNS] for start in range(0, len(columns), GRID_COLUMNS)]
    return rows, parts, odds, by_target


def _threshold_runs(tiers: Tiers, tier: str) -> list[tuple[int, list[int]]]:
    """Returns each figure that a tier's threshold takes, with the targets that give it."""
    runs = groupby(PERCENTILES, key=lambda target: getattr(thresholds(target, tiers), tier))
    return [(figure, list(targets)) for figure, targets in runs]


def facts(book: SlaRulebook) -> dict[str, Any]:
    rules = book.rules
    units = SlaUnits(rules, book.on_foot)
    sample = groupby(PERCENTILES, key=thresholds(SAMPLE_TARGET, rules.tiers).tier)
    return {
        "rules": rules,
        "options": book.options,
        "on_foot": book.on_foot,
        "units": units,
        "skill_name": rules.skill_name,
        "usual_health": hit_points(rules.people.hit_points),
        "diagrams": {},
        "bands": BANDS,
        "floor_it": "Sprint" if book.on_foot else "Floor it",
        "marks": partial(thresholds, tiers=rules.tiers),
        "modifier": modifier,
        "share": share_text,
        "span": _span,
        "times": times,
        "stats_of": partial(VehicleStats, rules=rules),
        "own_weapon": partial(own_weapon, rules=rules),
        "fire_modifier": partial(fire_modifier, rules=rules),
        "twist_rule": partial(twist_rule, units=units),
        "quarry_rolls_first": quarry_rolls_first,
        "condition_rows": condition_rows(rules),
        "threshold_runs": partial(_threshold_runs, rules.tiers),
        "sample_target": SAMPLE_TARGET,
        "sample_rolls": [(tier.name.title(), list(rolls)) for tier, rolls in sample],
        "matchups": partial(_matchups, book),
        "edge_targets": EDGE_TARGETS,
        "edge_odds": lambda target, edge: (pass_chance(target, edge, rules.tiers), _caught(book, target, target, edge)),
        "expansions": [name for name in book.options if name in EXPANSIONS],
        "foot_skills": FOOT_SKILLS,
        "named": named,
        "side_view": side_view,
        "vehicle_stats": vehicle_stats,
        "speed_chips": speed_chips,
        "hull_boxes": hull_boxes,
        "hull_zones": hull_zones,
        "tier_row": tier_row,
        "stratum_note": stratum_note,
        "responses": responses(rules),
    }
