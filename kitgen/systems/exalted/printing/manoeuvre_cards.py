"""The cards that each side picks from in secret."""

from collections.abc import Iterator

from kitgen.art.illustrations import Diagram
from kitgen.art.request import Move
from kitgen.pieces.blocks import Accent, Text
from kitgen.pieces.faces import Back, Card, Deck
from kitgen.pieces.play_blocks import Sign, Signs, TwistStrip, Way
from kitgen.pieces.words import bold, icon, signed
from kitgen.rules.values import SideName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.dice_sums import style_dice
from kitgen.systems.exalted.rules.fields import named
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables, Manoeuvre, MarginRules

SIDE_ICONS: dict[SideName, str] = {"pursuer": "paw", "quarry": "rabbit"}
STYLE_ACCENTS: tuple[Accent, ...] = ("pace", "force", "guile")
"""In the order of the styles table. A style that a house rule adds is in the colour for extras."""
FOOTER = ("Exalted Modern", "A kitgen manoeuvre")


def manoeuvre_deck(side: SideName, rules: ExaltedTables, margin: MarginRules | None = None) -> Deck:
    cards = tuple(_card(name, card, rules, margin) for name, card in rules.hand(side).items())
    return Deck(f"{SIDES[side]} manoeuvres", cards)


def _card(name: str, card: Manoeuvre, rules: ExaltedTables, margin: MarginRules | None) -> Card:
    """It reads in the order of play: may I pick it, what did they pick, what must I roll, and what do I get."""
    style = named(rules.styles, card.style)
    suit, accent = _badge(card.style, rules)
    beats = f" beats {style.beats}" if style else ""
    return Card(
        title=name,
        kicker=(f"{SIDES[card.side]} · ", icon(suit), f"{card.style}{beats}"),
        accent=accent,
        icon=card.icon or suit,
        suit=suit,
        blocks=(
            Text(card.text, "story"),
            _figures(card, rules),
            *_matchups(name, card, rules),
            _result(card, rules, margin),
        ),
        back=Back(SIDES[card.side], "Manoeuvre", SIDE_ICONS[card.side], card.side),
        footer=FOOTER,
        kind="manoeuvre",
        art=Diagram(move_of(card), card.side),
    )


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


def _figures(card: Manoeuvre, rules: ExaltedTables) -> Signs:
    signs = [
        Sign(phrases.leads(card.lead, rules), "At Lead", "plate"),
        Sign(signed(card.dice), "Dice", "diamond"),
        Sign(signed(card.speed), "Speed", "roundel"),
    ]
    if card.danger:
        signs.append(Sign(signed(card.danger), "Your Danger", "triangle"))
    return Signs(tuple(signs))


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


def _result(card: Manoeuvre, rules: ExaltedTables, margin: MarginRules | None) -> Way:
    rival = next(name for side, name in SIDES.items() if side != card.side)
    sentences = phrases.effects(card, rules, margin)
    if card.finishes and rules.sheltered_stretches:
        sentences.append(f"Not before stretch {rules.sheltered_stretches + 1}.")
    if card.strain:
        sentences.append(phrases.strain(card))
    unit, _, figure = phrases.headline(card, margin).rpartition(" ")
    return Way(
        label="Roll",
        words="Meet the Speed’s difficulty" if card.against == "speed" else f"Beat the {rival}’s roll",
        outcome=(" ".join(("Works if only you succeed.", *sentences)),),
        figure=figure.capitalize(),
        unit=unit,
        bold=True,
    )
