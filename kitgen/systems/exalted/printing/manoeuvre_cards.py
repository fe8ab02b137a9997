"""The cards that each side picks from in secret."""

from kitgen.pieces.blocks import Block, Chips, Stats, Table, Text
from kitgen.pieces.faces import Back, Card, Deck
from kitgen.pieces.words import RULING, Words, bold, signed
from kitgen.rules.values import SideName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.dice_sums import style_dice
from kitgen.systems.exalted.rules.fields import named
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables, Manoeuvre

SIDE_ICONS: dict[SideName, str] = {"pursuer": "paw", "quarry": "rabbit"}
FOOTER = ("Exalted Modern", f"{RULING} Every manoeuvre is a ruling")


def manoeuvre_deck(side: SideName, rules: ExaltedTables) -> Deck:
    """A card reads in the order of play: may I pick it, what did they pick, what must I roll, and what do I get."""
    back, bonuses = Back(SIDES[side], "Manoeuvre", SIDE_ICONS[side], side), style_dice(rules)
    rivals = [name for name, card in rules.manoeuvres.items() if card.side != side]
    cards = []
    for name, card in rules.hand(side).items():
        ours = {rival: bonuses.get((name, rival), 0) for rival in rivals}
        theirs = {rival: bonuses.get((rival, name), 0) for rival in rivals}
        rows = (*_matchups("You", ours), *_matchups("They", theirs))
        blocks = (_figures(card, rules), *[Table(("Dice", "If they play"), rows)] * bool(rows), *_result(card, rules))
        style = named(rules.styles, card.style)
        kicker = f"{SIDES[side]} · {card.style}" + (f" beats {style.beats}" if style else "")
        icon = card.icon or (style.icon if style else "") or "steering"
        cards.append(Card(name, kicker, side, icon, blocks, back, FOOTER))
    return Deck(f"{SIDES[side]} manoeuvres", tuple(cards))


def _figures(card: Manoeuvre, rules: ExaltedTables) -> Stats:
    figures = [(phrases.leads(card.lead, rules), "At Lead"), (signed(card.dice), "Dice"), (signed(card.speed), "Speed")]
    return Stats((*figures, *[(signed(card.danger), "Danger")] * bool(card.danger)))


def _result(card: Manoeuvre, rules: ExaltedTables) -> list[Block]:
    rival = next(name for side, name in SIDES.items() if side != card.side)
    goal = "meet the Speed’s difficulty" if card.against == "speed" else f"outroll the {rival}"
    sentences = phrases.effects(card)
    if card.finishes and rules.sheltered_stretches:
        sentences.append(f"Not before stretch {rules.sheltered_stretches + 1}.")
    if card.strain:
        sentences.append(phrases.strain(card))
    return [
        Chips((f"To succeed, {goal}",)),
        Stats(((phrases.headline(card), "If only you succeed"),)),
        *[Text((bold(" ".join(sentences)),))] * bool(sentences),
        *[Text(card.text)] * bool(card.text),
    ]


def _matchups(who: str, bonuses: dict[str, int]) -> list[tuple[Words, ...]]:
    """A row for each size of bonus, with the other side's cards that bring it about."""
    return [
        (
            (bold(f"{who}\N{NO-BREAK SPACE}{signed(dice)}"),),
            ", ".join(name for name in bonuses if bonuses[name] == dice),
        )
        for dice in sorted(set(bonuses.values()) - {0})
    ]
