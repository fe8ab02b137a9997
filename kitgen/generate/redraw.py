"""Changing one card of a deck, and leaving the rest."""

from collections.abc import Mapping, Sequence

from kitgen.generate.pile import suits
from kitgen.generate.twist_fit import idle_twists
from kitgen.rules.dice import stream
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import fold
from kitgen.rules.obstacle import DealtObstacle, Obstacle


def redrawn(kit: AnyKit, pool: Sequence[Obstacle], rerolls: Mapping[int, int]) -> tuple[DealtObstacle, ...]:
    """`rerolls` says how many times each card, by its number, has been drawn again. A site's keeps its severity."""
    deck = {card.number: card for card in kit.deck}
    sites = {site.obstacle: site for site in kit.map.sites}
    for number, times in rerolls.items():
        site = sites.get(number)
        if number not in deck or (site and site.set_piece):
            raise UsageError(f"card {number} is {'a set piece' if site else 'not in the deck'}; leave it out")
        dealt = {card.name for card in (*kit.deck, *deck.values())}
        others = [card for card in pool if card.name not in dealt]
        finales = [card for card in others if card.finale and site and site.finale and suits(card, site)]
        others = finales or [card for card in others if not card.finale]
        if site and not finales:
            others = [card for card in others if suits(card, site)]
            idle = idle_twists(kit.map, site, kit.twists)
            others = [card for card in others if fold(card.twist) not in idle] or others
            others = [card for card in others if card.severity == deck[number].severity] or others
        if times and not others:
            raise UsageError(f"no other obstacle can stand in for card {number}; leave it out, or add obstacles")
        if times:
            stream(kit.seed, f"card {number}").shuffle(others)
            deck[number] = DealtObstacle.model_construct(**dict(others[(times - 1) % len(others)]), number=number)
    return tuple(deck.values())
