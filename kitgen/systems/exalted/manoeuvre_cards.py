"""The cards that each side picks from in secret."""

from kitgen.pieces.blocks import Block, Chips, Panel, Stats, Table, Text
from kitgen.pieces.faces import Back, Card, Deck
from kitgen.pieces.words import RULING, Words, bold, joined, signed
from kitgen.rules.values import SideName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.checks import style_dice
from kitgen.systems.exalted.fields import named
from kitgen.systems.exalted.tables import SIDES, ExaltedTables, Manoeuvre

SIDE_ICONS: dict[SideName, str] = {"pursuer": "paw", "quarry": "rabbit"}
FOOTER = ("Exalted Modern", f"{RULING} Every manoeuvre is a ruling")


def manoeuvre_deck(side: SideName, rules: ExaltedTables) -> Deck:
    back, bonuses = Back(SIDES[side], "Manoeuvre", SIDE_ICONS[side], side), style_dice(rules)
    rivals = [name for name, card in rules.manoeuvres.items() if card.side != side]
    cards = []
    for name, card in rules.hand(side).items():
        ours = {rival: bonuses.get((name, rival), 0) for rival in rivals}
        theirs = {rival: bonuses.get((rival, name), 0) for rival in rivals}
        rows = (*_matchups("You", ours), *_matchups("They", theirs))
        blocks = (*_rules(card, rules), *[Table(("Dice", "If they play"), rows, "ll")] * bool(rows))
        style = named(rules.styles, card.style)
        icon = card.icon or (style.icon if style else "") or "steering"
        cards.append(Card(name, f"{SIDES[side]} · {card.style}", side, icon, blocks, back, FOOTER))
    return Deck(f"{SIDES[side]} manoeuvres", tuple(cards))


def _rules(card: Manoeuvre, rules: ExaltedTables) -> list[Block]:
    style, betters = named(rules.styles, card.style), phrases.beaten_by(card.style, rules)
    figures: list[tuple[Words, str]] = [(phrases.leads(card.lead, rules), "At Lead"), (signed(card.dice), "Dice")]
    figures += [(signed(card.speed), "Speed")] + [(signed(card.danger), "Danger")] * bool(card.danger)
    chips = ([f"Beats {style.beats}"] if style else []) + [f"Loses to {joined(betters)}"] * bool(betters)
    blocks: list[Block] = [
        Stats(tuple(figures)),
        Chips(tuple(chips)),
        Panel(phrases.goal(card, rules), phrases.headline(card), " ".join(_small_print(card, rules))),
    ]
    if card.strain:
        blocks.append(Text((bold("Win or lose "), f"{phrases.cost(card)} The Speed may pass your Max Speed.")))
    return blocks + [Text(card.text, "story")] * bool(card.text)


def _small_print(card: Manoeuvre, rules: ExaltedTables) -> list[str]:
    sentences = phrases.effects(card)
    if card.finishes:
        sentences.insert(0, "You win the chase.")
        if rules.sheltered_stretches:
            sentences.append(f"On a map, only from stretch {rules.sheltered_stretches + 1}.")
    elif card.gain:
        verb = "Close in by" if card.side == "pursuer" else "Pull away by"
        sentences.insert(0, f"{verb} {card.gain * rules.lead.yards} yards.")
    if card.against == "speed":
        sentences.append("If you both succeed, neither card works.")
    return sentences


def _matchups(who: str, bonuses: dict[str, int]) -> list[tuple[Words, ...]]:
    """A row for each size of bonus, with the other side's cards that bring it about."""
    return [
        (
            (bold(f"{who}\N{NO-BREAK SPACE}{signed(dice)}"),),
            ", ".join(name for name in bonuses if bonuses[name] == dice),
        )
        for dice in sorted(set(bonuses.values()) - {0})
    ]
