"""The values that the reference sheet and the booklet print."""

from functools import cache

from kitgen.pieces.faces import Document
from kitgen.pieces.words import plain
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.driver_tables import has_own_tables, tactics_rows
from kitgen.systems.exalted.options import OPTIONS
from kitgen.systems.exalted.printing import habits
from kitgen.systems.exalted.printing.booklet_art import booklet_art, rivals, styles_diagram
from kitgen.systems.exalted.printing.crew_cards import job_box
from kitgen.systems.exalted.printing.example import worked_example
from kitgen.systems.exalted.printing.tracker import convoy_rules
from kitgen.systems.exalted.rules.chase import ExaltedRulebook
from kitgen.systems.exalted.rules.dice_sums import plain_pool
from kitgen.systems.exalted.rules.odds import opposed, pool_odds
from kitgen.systems.exalted.rules.pools import FACES
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables
from kitgen.systems.exalted.rules.vehicle_stats import Level, VehicleStats

GRID_COLUMNS = 12
POOLS = range(2, 13)
BONUSES = range(-3, 5)
MOST_DANGERS = 5
SOURCE_VEHICLES = ("Bug", "Four Door", "Sports Car", "Luxury Car", "Motorcycle", "Police Car", "SUV", "Speed Racer")


def _context(book: ExaltedRulebook) -> dict[str, object]:
    rules = book.rules
    worst = max(ground.danger for ground in rules.terrain.values())
    worst += max((card.danger for card in rules.manoeuvres.values()), default=0)
    return {
        "rules": rules,
        "options": book.options,
        "sides": SIDES,
        "say": phrases,
        "rows": {side: tactics_rows(rules, side, has_own_tables(book)) for side in SIDES},
        "margin": rules.margin if "margin" in book.options else None,
        "convoy": [plain(line) for line in convoy_rules(rules)],
        "habits": habits,
        "d10": range(1, FACES + 1),
        "pools": POOLS,
        "dangers": range(1, min(max(worst, 1), MOST_DANGERS) + 1),
        "botch": lambda pool, danger: pool_odds(pool, danger, rules.dice).botch,
    }


def reference(book: ExaltedRulebook) -> Document:
    context = _context(book) | {"styles_diagram": styles_diagram(book.rules)}
    return Document("Exalted Modern: chase reference", "exalted/reference.html", context)


def booklet(book: ExaltedRulebook) -> Document:
    rules = book.rules
    garage = [VehicleStats(vehicle, rules) for vehicle in book.vehicles]
    context = _context(book) | {
        "garage": garage,
        "source_vehicles": SOURCE_VEHICLES,
        "jobs": {
            name: [job_box(job_name, job, rules) for job_name, job in seat.jobs.items()]
            for name, seat in (rules.seats or {}).items()
        },
        "house_rules": book.house_rules,
        "all_options": OPTIONS,
        "example": worked_example(book, rivals(book)),
        "grid": _matchups([stats.levels[0] for stats in garage], rules),
        "bonuses": BONUSES,
        "worth": _worth_of_dice(rules),
    }
    return Document("Exalted Modern: Crunchy Drama Drive", "exalted/booklet.html", context, booklet_art(book))


def _matchups(cars: list[Level], rules: ExaltedTables) -> list[list[list[float]]]:
    """Each vehicle's share of the decided checks against each of the first few, in each terrain."""

    @cache
    def share(own: int, other: int, danger: int) -> float:
        return opposed(pool_odds(own, danger, rules.dice), pool_odds(other, danger, rules.dice)).share

    return [
        [
            [
                share(plain_pool(own, other, ground, rules), plain_pool(other, own, ground, rules), ground.danger)
                for ground in rules.terrain.values()
            ]
            for other in cars[:GRID_COLUMNS]
        ]
        for own in cars
    ]


def _worth_of_dice(rules: ExaltedTables) -> dict[str, list[float]]:
    """In each terrain, the share of decided checks that each bonus wins against an equal driver without it."""
    worth: dict[str, list[float]] = {}
    for terrain, ground in rules.terrain.items():
        usual = rules.drivers.pool + ground.difficulty
        least = ground.danger + rules.dice.above_danger
        odds = {bonus: pool_odds(max(usual + bonus, least), ground.danger, rules.dice) for bonus in BONUSES}
        worth[terrain] = [opposed(odds[bonus], odds[0]).share for bonus in BONUSES]
    return worth
