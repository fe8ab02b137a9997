"""The sums and values that the phrasebook's cards, the reference sheet and the booklet print."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from kitgen.art.illustrations import Diagram, SideView
from kitgen.art.views import Move, Ride
from kitgen.dice.pool import FACES, opposed, pool_odds
from kitgen.pieces.blocks import WRECK_SHADE, Box, Boxes
from kitgen.pieces.faces import Deck
from kitgen.pieces.insets import Cycle, Topic
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.play_blocks import TwistStrip
from kitgen.pieces.words import Accent, Words, bold, icon, signed
from kitgen.rules.names import named
from kitgen.rules.values import SideName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.policy import tactics_rows
from kitgen.systems.exalted.printing.dashboard import health_tally
from kitgen.systems.exalted.rules.chase import ExaltedRulebook
from kitgen.systems.exalted.rules.dice_sums import control_dice, difficulty, plain_pool, style_dice
from kitgen.systems.exalted.rules.riders import UNNAMED, health_track, seats_in
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables, Manoeuvre
from kitgen.systems.exalted.rules.vehicle import Level, VehicleStats

STYLE_ACCENTS: tuple[Accent, ...] = ("pace", "force", "guile")
"""In the order of the styles table. A style that a house rule adds is in the colour for extras."""


def manoeuvre_deck(side: SideName, rules: ExaltedTables, say: Phrasebook) -> Deck:
    cards = []
    for name, card in rules.hand(side).items():
        style = named(rules.styles, card.style)
        suit, accent = _badge(card.style, rules)
        kicker = (f"{SIDES[side]} · ", icon(suit), f"{card.style} beats {style.beats}" if style else card.style)
        parts = {"art": Diagram(move_of(card), side), "matchups": _style_strips(name, card, rules), "kicker": kicker}
        cards.append(say.card("manoeuvre_card", name=name, card=card, suit=suit, accent=accent, **parts))
    return Deck(f"{SIDES[side]} manoeuvres", tuple(cards))


def _badge(style_name: str, rules: ExaltedTables) -> tuple[str, Accent]:
    """A style's symbol and its colour."""
    style = named(rules.styles, style_name)
    accents = (accent for each, accent in zip(rules.styles.values(), STYLE_ACCENTS, strict=False) if each is style)
    return (style and style.icon) or "steering", next(accents, "extra")


def move_of(card: Manoeuvre) -> Move:
    """The diagram for what the card does, so that a GM's own card gets a true one."""
    hunting = card.side == "pursuer"
    moves: tuple[tuple[object, Move, Move], ...] = (
        (card.finishes and card.speed < 0, "box_in", "hide"),
        (card.finishes, "cut_off", "break_away"),
        (card.hits or card.crashes, "ram", "brake"),
        (card.steers, "fork", "fork"),
        (card.steadies, "shoot", "surge"),
        (card.rattles, "tailgate", "scatter"),
        (card.danger, "short_cut", "crossing"),
        (card.strain, "redline", "redline"),
        (card.speed < 0, "short_cut", "u_turn"),
    )
    return next((chasing if hunting else fleeing for applies, chasing, fleeing in moves if applies), "surge")


def _style_strips(name: str, card: Manoeuvre, rules: ExaltedTables) -> Iterator[TwistStrip]:
    """A strip for each style that it beats or that beats it, under that style's symbol."""
    bonuses = style_dice(rules)
    rivals = {rival: other for rival, other in rules.manoeuvres.items() if other.side != card.side}
    for who in ("You", "They"):
        found: dict[tuple[str, int], list[str]] = {}
        for rival, other in rivals.items():
            if dice := bonuses.get((name, rival) if who == "You" else (rival, name)):
                found.setdefault((other.style, dice), []).append(rival)
        for (style, dice), names in found.items():
            suit, accent = _badge(style, rules)
            words = (bold(f"{who} {phrases.signed_dice(dice)}"), f" if they play {style}: {', '.join(names)}")
            yield TwistStrip(suit, "", "", words, accent)


def health_boxes(stats: VehicleStats, size: float, wounds: int = 0) -> Boxes:
    worst = min(stats.health)
    boxes = [
        Box(phrases.wound(penalty), int(penalty == worst < 0), struck=index < wounds)
        for index, penalty in enumerate(stats.health)
    ]
    return Boxes((*boxes, Box("Out", WRECK_SHADE)), size)


def wound_rows(stats: VehicleStats, rules: ExaltedTables) -> tuple[tuple[Words, ...], ...]:
    """Each wound's speeds, and the dice that vehicle and terrain add to a check."""
    return tuple(
        (
            phrases.wound(level.penalty),
            str(level.max_speed),
            str(level.acceleration),
            *(
                (bold(signed(control_dice(stats.control, ground) + level.penalty + ground.difficulty)),)
                for ground in rules.terrain.values()
            ),
        )
        for level in dict.fromkeys(stats.levels)
    )


def side_view(stats: VehicleStats) -> SideView:
    vehicle = stats.vehicle
    ride = Ride("exalted", vehicle.name, size=vehicle.size, traits=vehicle.traits, icon=vehicle.icon)
    return SideView(ride._replace(paint=vehicle.paint))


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
