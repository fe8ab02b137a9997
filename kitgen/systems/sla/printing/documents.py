"""The values that the reference sheet and the booklet print."""

from itertools import groupby

from kitgen.art.booklet import OpenCar
from kitgen.pieces.faces import Document
from kitgen.pieces.insets import Seats
from kitgen.pieces.play_blocks import JobBox
from kitgen.rules.effect_words import twist_rule
from kitgen.systems.sla.options import OPTIONS
from kitgen.systems.sla.printing import example, phrases
from kitgen.systems.sla.printing.booklet_art import booklet_art, rivals
from kitgen.systems.sla.printing.crew_cards import job_box
from kitgen.systems.sla.printing.expansion_cards import ARCS, response_effect
from kitgen.systems.sla.printing.expansion_mats import stratum_note
from kitgen.systems.sla.rules.chase import SlaRulebook
from kitgen.systems.sla.rules.expansions import EXPANSIONS
from kitgen.systems.sla.rules.expansions.heat import responses
from kitgen.systems.sla.rules.odds import Contender, chase_odds, pass_chance
from kitgen.systems.sla.rules.runners import FOOT_SKILLS
from kitgen.systems.sla.rules.tables import SlaTables, share_text
from kitgen.systems.sla.rules.terms import BANDS
from kitgen.systems.sla.rules.tiers import thresholds
from kitgen.systems.sla.rules.units import SlaUnits
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

GRID_COLUMNS = 12
GRID_ROWS = 40
EDGE_TARGETS = (25, 40, 55, 70, 85)
SAMPLE_TARGET = 60
PERCENTILES = range(1, 101)


def _seats(rules: SlaTables) -> list[tuple[str, str, list[JobBox]]]:
    """Each seat's name, skill and jobs."""
    if not rules.seats or not rules.units:
        return []
    units = SlaUnits(rules, rules.units)
    return [
        (name, rules.skill_name(seat.skill), [job_box(*job, rules, units) for job in seat.jobs.items()])
        for name, seat in rules.seats.items()
    ]


def _twists(book: SlaRulebook) -> dict[str, str]:
    rules = book.rules
    if not rules.twists or not rules.units:
        return {}
    units = SlaUnits(rules, rules.units, book.on_foot)
    return {name: twist_rule(twist, units) for name, twist in rules.twists.items()}


def _opening_target(vehicle: SlaVehicle, book: SlaRulebook) -> int:
    """What it rolls on a clear road, in the condition that it starts in."""
    stats = VehicleStats(vehicle, book.rules, book.options, book.on_foot)
    return stats.drive - (0 if book.on_foot else list(book.rules.conditions.values())[stats.start_condition].penalty)


def _context(book: SlaRulebook) -> dict[str, object]:
    rules = book.rules
    return {
        "rules": rules,
        "options": book.options,
        "on_foot": book.on_foot,
        "expansions": [
            name for name in sorted(EXPANSIONS, key=[option.name for option in OPTIONS].index) if name in book.options
        ],
        "marks": lambda target: thresholds(target, rules.tiers),
        "modifier": phrases.modifier,
        "share": share_text,
        "condition_rows": phrases.condition_rows(rules),
        "arcs": ARCS,
        "floor_it": "Sprint" if book.on_foot else "Floor it",
        "seats": _seats(rules),
        "twists": _twists(book),
        "stratum_note": stratum_note,
        "responses": [
            (name, response, response_effect(response, rules.heat.blame)) for name, response in responses(rules)
        ],
    }


def _span(numbers: list[int], pattern: str) -> str:
    """Such as ``04–12``."""
    return "–".join(pattern % end for end in dict.fromkeys((numbers[0], numbers[-1])))


def reference(book: SlaRulebook) -> Document:
    tiers = book.rules.tiers

    def threshold_runs(tier: str) -> list[tuple[int, list[int]]]:
        """Each figure that a tier's threshold takes, with the targets that give it."""
        runs = groupby(PERCENTILES, key=lambda target: getattr(thresholds(target, tiers), tier))
        return [(figure, list(targets)) for figure, targets in runs]

    sample = groupby(PERCENTILES, key=thresholds(SAMPLE_TARGET, tiers).tier)
    context = _context(book) | {
        "threshold_runs": threshold_runs,
        "sample_target": SAMPLE_TARGET,
        "sample_rolls": [(tier.name.title(), list(rolls)) for tier, rolls in sample],
        "span": _span,
        "open_car": Seats(OpenCar(), ()),
    }
    return Document("SLA Industries BRP: chase reference", "sla/reference.html", context)


def _caught(book: SlaRulebook, pursuer: int, quarry: int, edge: int = 0) -> float:
    sides = Contender(pursuer, "aggressive", edge), Contender(quarry, "evasive")
    return chase_odds(*sides, BANDS.index(book.rules.start_band), book.rules, "surge" in book.options).caught


def _matchups(book: SlaRulebook) -> dict[str, object]:
    """Only the target matters on a clear road, so in a long list the vehicles that share one share a column."""
    drives = {each.name: _opening_target(each, book) for each in book.vehicles}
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
    return {"grid_rows": rows, "grid_parts": parts, "grid_odds": odds, "grid_by_target": by_target}


def booklet(book: SlaRulebook) -> Document:
    rules = book.rules
    speeds = list(rules.speeds)
    edge_rows = [
        (target, [(pass_chance(target, edge, rules.tiers), _caught(book, target, target, edge)) for edge in (-1, 0, 1)])
        for target in EDGE_TARGETS
    ]
    context = (
        _context(book)
        | _matchups(book)
        | {
            "vehicles": book.vehicles,
            "top_speeds": {each.name: speeds[VehicleStats(each, rules).top_speed] for each in book.vehicles},
            "foot_skills": {
                rules.skills[test]: {
                    each.name: VehicleStats(each, rules, on_foot=True).skill(test) for each in book.vehicles
                }
                for test in FOOT_SKILLS
            },
            "house_rules": book.house_rules,
            "all_options": OPTIONS,
            "example": example.worked_example(book, rivals(book)),
            "edge_rows": edge_rows,
        }
    )
    return Document("SLA Industries BRP: vehicles and chases", "sla/booklet.html", context, booklet_art(book))
