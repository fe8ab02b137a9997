"""The parts of the vehicle and manoeuvre cards that need sums. The phrasebook lays the cards out."""

from collections.abc import Iterator

from kitgen.art.illustrations import Diagram, SideView
from kitgen.art.views import Move, Ride
from kitgen.pieces.blocks import WRECK_SHADE, Box, Boxes
from kitgen.pieces.faces import Deck
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.play_blocks import TwistStrip
from kitgen.pieces.words import Accent, Words, bold, icon, signed
from kitgen.rules.names import named
from kitgen.rules.values import SideName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.dice_sums import control_dice, style_dice
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables, Manoeuvre
from kitgen.systems.exalted.rules.vehicle import VehicleStats

STYLE_ACCENTS: tuple[Accent, ...] = ("pace", "force", "guile")
"""In the order of the styles table. A style that a house rule adds is in the colour for extras."""


def manoeuvre_deck(side: SideName, rules: ExaltedTables, say: Phrasebook) -> Deck:
    cards = []
    for name, card in rules.hand(side).items():
        style = named(rules.styles, card.style)
        suit, accent = _badge(card.style, rules)
        kicker = (f"{SIDES[side]} · ", icon(suit), f"{card.style} beats {style.beats}" if style else card.style)
        parts = {"art": Diagram(move_of(card), side), "matchups": _matchups(name, card, rules), "kicker": kicker}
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


def _matchups(name: str, card: Manoeuvre, rules: ExaltedTables) -> Iterator[TwistStrip]:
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
