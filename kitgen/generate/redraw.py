"""Changing part of a deck, and leaving the rest."""

from collections.abc import Mapping, Sequence
from typing import Any

from kitgen.generate.deck import idle_twists
from kitgen.generate.pile import drawable, numbered, suits
from kitgen.generate.pins import RoutePins
from kitgen.generate.seeds import next_after
from kitgen.rules.dice import stream
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import fold
from kitgen.rules.obstacle import DealtObstacle, Obstacle
from kitgen.rules.route_map import RouteMap


def redrawn(kit: AnyKit, pool: Sequence[Obstacle], rerolls: Mapping[int, int]) -> tuple[DealtObstacle, ...]:
    """`rerolls` says how many times each card, by its number, has been drawn again since the deal."""
    deck = {card.number: card for card in kit.deck}
    for number, times in rerolls.items():
        if times:
            held = {card.name for card in deck.values()}
            others = _stand_ins(kit, [card for card in pool if card.name not in held], number)
            stream(kit.seed, f"card {number}").shuffle(others)
            deck[number] = numbered(others[(times - 1) % len(others)], number)
    return tuple(deck.values())


def with_next_card(kit: AnyKit, pool: Sequence[Obstacle], number: int) -> AnyKit:
    """Returns the kit with one card drawn again."""
    others = {card.name: card for card in _stand_ins(kit, pool, number)}
    deck = {card.number: card for card in kit.deck}
    deck[number] = numbered(others[next_after(deck[number].name, others, kit.seed)], number)
    return kit.changed(deck=tuple(deck.values()))


def _stand_ins(kit: AnyKit, pool: Sequence[Obstacle], number: int) -> list[Obstacle]:
    """Returns the undealt cards that could take a card's place. A site's keeps its severity."""
    current = next((card for card in kit.deck if card.number == number), None)
    site = next((site for site in kit.map.sites if site.obstacle == number), None)
    if current is None or (site and site.set_piece):
        raise UsageError(f"card {number} is {'a set piece' if site else 'not in the deck'}; leave it out")
    dealt = {card.name for card in kit.deck}
    others = [card for card in pool if card.name not in dealt]
    finales = [card for card in others if card.finale and site and site.finale and suits(card, site)]
    others = finales or [card for card in others if not card.finale]
    if site and not finales:
        others = [card for card in others if suits(card, site)]
        idle = idle_twists(kit.map, site, kit.twists)
        others = [card for card in others if fold(card.twist) not in idle] or others
        others = [card for card in others if card.severity == current.severity] or others
    if not others:
        raise UsageError(f"no other obstacle can stand in for card {number}; keep this one, or add obstacles")
    return others


def carried_over(earlier: AnyKit, kit: AnyKit, size: int) -> tuple[DealtObstacle, ...]:
    """Returns a deck for a kit's map, with as many of an earlier kit's cards as that map allows."""
    pinned = {site.set_piece for site in (*earlier.map.sites, *kit.map.sites)}
    kept: list[Obstacle] = [card for card in earlier.deck if card.name not in pinned]
    on_sites: list[Obstacle]
    if _has_the_same_sites(earlier, kit):
        on_sites = []
        fresh = [card for card in kit.deck if card.name not in {*pinned, *(each.name for each in earlier.site_cards)}]
        for site, old, new in zip(kit.map.sites, earlier.site_cards, kit.site_cards, strict=True):
            if site.set_piece:
                on_sites.append(new)
            elif old.name in pinned:
                on_sites.append(next((card for card in (new, *fresh) if card in fresh and suits(card, site)), new))
                fresh = [card for card in fresh if card != on_sites[-1]]
            else:
                on_sites.append(old)
    else:
        kept = drawable(kit.map, kept)
        on_sites = _matched(kit, kept)
    spares = {card.name: card for card in (*kept, *kit.deck) if not card.finale and card.name not in pinned}
    for card in on_sites:
        spares.pop(card.name, None)
    cards = [*on_sites, *spares.values()][: max(size, len(on_sites))]
    return tuple(numbered(card, number) for number, card in enumerate(cards, 1))


def _has_the_same_sites(earlier: AnyKit, kit: AnyKit) -> bool:
    """A set piece may have changed its own site's road."""
    if len(earlier.map.sites) != len(kit.map.sites):
        return False
    return all(
        (old.beside, old.finale) == (new.beside, new.finale) and (old.road == new.road or bool(new.set_piece))
        for old, new in zip(earlier.map.sites, kit.map.sites, strict=True)
    )


def _matched(kit: AnyKit, kept: Sequence[Obstacle]) -> list[Obstacle]:
    """Swaps kept cards in for dealt ones of the same severity, so that the forks stay fair."""
    held = {card.name for card in kept}
    dealt = {card.name for card in kit.site_cards}
    free = [card for card in kept if card.name not in dealt]
    cards: list[Obstacle] = []
    for site, new in zip(kit.map.sites, kit.site_cards, strict=True):
        idle = idle_twists(kit.map, site, kit.twists)
        alike = [card for card in free if card.finale == new.finale and (card.finale or card.severity == new.severity)]
        fitting = [card for card in alike if suits(card, site) and fold(card.twist) not in idle]
        if site.set_piece or new.name in held or not fitting:
            cards.append(new)
        else:
            cards.append(fitting[0])
            free.remove(fitting[0])
    return cards


def with_set_pieces(route_map: RouteMap, pins: RoutePins) -> RouteMap | None:
    """Returns the same map with other set pieces, or None if it has no place for one that every route passes."""
    wanted = {piece.obstacle.name: piece for piece in pins.set_pieces}
    stretches = [
        each if each.set_piece in wanted else each.model_copy(update={"set_piece": ""}) for each in route_map.stretches
    ]
    on_every_way = [
        index
        for index, stretch in enumerate(route_map.stretches)
        if stretch.obstacle and all(stretch in way for way in route_map.ways)
    ]
    on_every_way.sort(key=lambda index: not stretches[index].finale)
    for name, piece in reversed(wanted.items()):
        card = piece.obstacle
        if any(each.set_piece == name for each in stretches):
            continue
        free = [
            at for at in on_every_way if not stretches[at].set_piece and set(card.needs) <= set(stretches[at].beside)
        ]
        if piece.after or not free or not card.roads:
            return None
        site = stretches[free[0]]
        road = site.road if site.road in card.roads else card.roads[0]
        stretches[free[0]] = site.model_copy(update={"set_piece": name, "road": road})
    fields: dict[str, Any] = {name: getattr(route_map, name) for name in RouteMap.model_fields}
    fields["stretches"] = tuple(stretches)
    return RouteMap.model_construct(**fields)
