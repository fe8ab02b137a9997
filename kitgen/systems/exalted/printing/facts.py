"""The values that the phrasebook, the reference sheet and the booklet print."""

from functools import cache, partial
from typing import Any

from kitgen.dice.pool import FACES, opposed, pool_odds
from kitgen.pieces.insets import Cycle, Topic
from kitgen.rules.names import named
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.policy import tactics_rows
from kitgen.systems.exalted.printing.cards import STYLE_ACCENTS, health_boxes, side_view, wound_rows
from kitgen.systems.exalted.printing.dashboard import health_tally
from kitgen.systems.exalted.rules.chase import ExaltedRulebook
from kitgen.systems.exalted.rules.dice_sums import difficulty, plain_pool
from kitgen.systems.exalted.rules.riders import UNNAMED, health_track, seats_in
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables
from kitgen.systems.exalted.rules.vehicle import Level, VehicleStats

GRID_COLUMNS = 12
POOLS = range(2, 13)
BONUSES = range(-3, 5)
MOST_DANGERS = 5
SOURCE_VEHICLES = ("Bug", "Four Door", "Sports Car", "Luxury Car", "Motorcycle", "Police Car", "SUV", "Speed Racer")


def styles_diagram(rules: ExaltedTables) -> Cycle | None:
    """Only where each style beats the next, which house rules can undo."""
    names = list(rules.styles)
    if len(names) != len(STYLE_ACCENTS) or [style.beats for style in rules.styles.values()] != [*names[1:], names[0]]:
        return None
    coloured = zip(rules.styles.items(), STYLE_ACCENTS, strict=True)
    return Cycle(
        styles=tuple(Topic(name, style.text, style.icon, colour) for (name, style), colour in coloured),
        prizes=tuple(phrases.signed_dice(style.dice) for style in rules.styles.values()),
    )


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


def facts(book: ExaltedRulebook) -> dict[str, Any]:
    rules = book.rules
    worst = max(ground.danger for ground in rules.terrain.values())
    worst += max((card.danger for card in rules.manoeuvres.values()), default=0)
    garage = [VehicleStats(vehicle, rules) for vehicle in book.vehicles]
    styles = styles_diagram(rules)
    return {
        "rules": rules,
        "options": book.options,
        "on_foot": False,
        "units": phrases.ExaltedUnits(rules),
        "skill_name": partial(phrases.pool_name, rules=rules),
        "usual_health": health_tally(health_track(UNNAMED, rules)),
        "diagrams": {"styles": styles} if styles else {},
        "sides": SIDES,
        "say": phrases,
        "named": named,
        "side_view": side_view,
        "seats_in": seats_in,
        "health_boxes": health_boxes,
        "wound_rows": wound_rows,
        "difficulty": partial(difficulty, rules=rules),
        "rows": {side: tactics_rows(rules, side) for side in SIDES},
        "margin": rules.margin if "margin" in book.options else None,
        "d10": range(1, FACES + 1),
        "pools": POOLS,
        "dangers": range(1, min(max(worst, 1), MOST_DANGERS) + 1),
        "botch": lambda pool, danger: pool_odds(pool, danger, rules.dice).botch,
        "garage": garage,
        "source_vehicles": SOURCE_VEHICLES,
        "matchups": partial(_matchups, [stats.levels[0] for stats in garage], rules),
        "bonuses": BONUSES,
        "worth_of_dice": partial(_worth_of_dice, rules),
    }
