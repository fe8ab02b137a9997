"""Dealing a deck: a card for each of the map's sites, then spares."""

import math
from collections.abc import Mapping, Sequence
from itertools import islice
from random import Random

from kitgen.generate.forks import Forks
from kitgen.generate.pile import Faults, Pile, drawable, grandest, numbered
from kitgen.generate.pins import NO_PINS, RoutePins
from kitgen.rules.dice import stream
from kitgen.rules.district import District
from kitgen.rules.effects import Effect, Twist
from kitgen.rules.errors import KitgenError
from kitgen.rules.names import fold
from kitgen.rules.obstacle import Condition, DealtObstacle, Obstacle
from kitgen.rules.route_map import RouteMap, Stretch

Twists = Mapping[str, Twist] | None


def idle_twists(route_map: RouteMap, site: Stretch, twists: Twists) -> set[str]:
    """Returns the folded names of those with an effect that some way on from the site leaves unused."""
    ways = route_map.ways_from(site.to) if twists else []
    return {
        fold(name)
        for name, twist in (twists or {}).items()
        if not all(_acts(effect, way, route_map) for _, effect in twist.effects() for way in ways)
    }


def _acts(effect: Effect, way: Sequence[Stretch], route_map: RouteMap) -> bool:
    """`way` is the rest of the chase, after the twist's own stretch."""
    if effect.next_notches and not way:
        return False
    if effect.route == "bypass" and all(stretch.obstacle for stretch in way[:-1]):
        return False
    if effect.route != "diversion" and not effect.next_fork:
        return True
    fork = next((stretch.origin for stretch in way if len(route_map.leaving(stretch.origin)) > 1), None)
    return fork is not None and (effect.route != "diversion" or _has_one_shortest_branch(fork, route_map))


def _has_one_shortest_branch(fork: str, route_map: RouteMap) -> bool:
    lengths = [min(map(len, route_map.ways_from(branch.to))) for branch in route_map.leaving(fork)]
    return lengths.count(min(lengths)) == 1


RANKS = (1, 2, 3)
KEEN_STEPS = 6
MOST_STEPS = 100
"""Swaps spent on making each short way strictly the more dangerous, and on making it at least no safer."""
SLOPES = (1, 0.6, 0.3, 0)
"""How steeply severity rises in each try at a fair deal. The sites are so placed that a level deal is always fair."""
LEAST_SWING = 0.65
"""How far the gentlest and harshest sites stand from the middle, so that luck cannot round them all to one rank."""


def deal(
    route_map: RouteMap,
    pool: Sequence[Obstacle],
    random: Random,
    cards: int,
    lean: float = 0,
    pins: RoutePins = NO_PINS,
    world: str | None = None,
    twists: Twists = None,
) -> tuple[DealtObstacle, ...]:
    """Returns the sites' cards in order, then spares up to `cards`.

    `lean` runs from −1 (gentlest) to 1 (harshest). `pins` has the cards for the map's set pieces. `world` is the kit's
    system, whose own cards are favoured. Each of its `twists` is dealt where it can act.
    """
    known = {card.name: card for card in (*pool, *(piece.obstacle for piece in pins.set_pieces))}
    set_pieces = {index: known[each.set_piece] for index, each in enumerate(route_map.stretches) if each.set_piece}
    pinned = {fold(card.name) for card in set_pieces.values()}
    others = [card for card in drawable(route_map, pool) if fold(card.name) not in pinned]
    last = route_map.finale
    if last and not last.set_piece and (finale := grandest(others, last, random)):
        set_pieces[route_map.stretches.index(last)] = finale
        others.remove(finale)
    others = [card for card in others if not card.finale]
    pile = Pile(others, list(set_pieces.values()), random, world, by_road=True)
    pile.one_sheet = last is not None
    return _Deal(route_map, pile, random, cards, list(set_pieces), twists).deck(lean)


def deal_overhead(
    route_map: RouteMap,
    pool: Sequence[Obstacle],
    random: Random,
    cards: int,
    world: str | None = None,
    twists: Twists = None,
) -> tuple[DealtObstacle, ...]:
    """What a flyer meets above each site, then spares."""
    pile = Pile(drawable(route_map, pool), (), random, world, by_road=False)
    return _Deal(route_map, pile, random, cards, (), twists).deck(0)


class _Deal:
    """Cards are known by their place in the pile, and sites by their stretch's index."""

    def __init__(
        self, route_map: RouteMap, pile: Pile, random: Random, cards: int, pinned: Sequence[int], twists: Twists
    ) -> None:
        self.map = route_map
        self.pile = pile
        self.random = random
        self.sites = [route_map.stretches.index(site) for site in route_map.sites]
        self.pinned = {site: len(pile.offered) + order for order, site in enumerate(pinned)}
        self.open_sites = [site for site in self.sites if site not in self.pinned]
        self.idle = {site: idle_twists(route_map, route_map.stretches[site], twists) for site in self.sites}
        self.size = max(cards, len(self.sites))
        if (count := len(pile.cards)) < self.size:
            mend = "ask for fewer cards or add obstacles" if count >= len(self.sites) else "add obstacles"
            noun = "obstacles" if pile.by_road else "aerial obstacles"
            raise KitgenError(f"the deck needs {self.size} cards and only {count} {noun} can be drawn; {mend}")
        self.held: dict[int, int] = {}
        self.forks = Forks([(stretch.origin, stretch.to) for stretch in route_map.stretches])

    def deck(self, lean: float) -> tuple[DealtObstacle, ...]:
        tries = []
        for slope in SLOPES:
            self.held = dict(self.pinned)
            wanted = {site: 1.9 + 1.5 * lean + slope * rise for site, rise in self._rises().items()}
            for site in self.open_sites:
                self._fill(site, wanted[site])
            # An early site took its card without knowing what the later ones would have to take.
            for site in self.open_sites:
                if any(self._faults(site, self.held[site])):
                    self._fill(site, wanted[site])
            unfairness = self._even_forks()
            tries.append((unfairness, self.held))
            if not unfairness:
                break
        _, self.held = min(tries, key=lambda tried: tried[0])
        self._sharpen_forks()
        dealt = [self.held[site] for site in self.sites]
        dealt += islice(self.pile.spares(set(dealt)), self.size - len(dealt))
        return tuple(numbered(self.pile.cards[card], number) for number, card in enumerate(dealt, 1))

    def _rises(self) -> dict[int, float]:
        """How much harsher than the middle rank each site should be."""
        progress = self.forks.progress
        rises = {site: 1.7 * (progress[site] - 0.5) + self.random.uniform(-0.45, 0.45) for site in self.open_sites}
        if len(rises) > 1:
            gentlest, *_, harshest = sorted(rises, key=rises.__getitem__)
            rises[gentlest] = min(rises[gentlest], -LEAST_SWING)
            rises[harshest] = max(rises[harshest], LEAST_SWING)
        return rises

    def _others(self, site: int) -> list[int]:
        return [card for holder, card in self.held.items() if holder != site]

    def _faults(self, site: int, card: int) -> Faults:
        return self.pile.faults(card, self._others(site), self.idle[site])

    def _best(self, site: int, rank: int) -> int | None:
        return self.pile.best(self.map.stretches[site], rank, self._others(site), self.idle[site])

    def _swap_for(self, site: int, rank: int) -> int | None:
        """A card of another severity for a site, that has no worse faults than the one that it holds."""
        card = self._best(site, rank) if rank in RANKS and site not in self.pinned else None
        if card is None or self._faults(site, card) > self._faults(site, self.held[site]):
            return None
        return card

    def _fill(self, site: int, wanted: float) -> None:
        """Gives a site the card with the fewest faults, and of those the nearest to the wanted severity."""
        found = []
        for rank in sorted(RANKS, key=lambda rank: abs(rank - wanted)):
            if (card := self._best(site, rank)) is not None:
                found.append(card)
                if not any(self._faults(site, card)):
                    break
        if found:
            self.held[site] = min(found, key=lambda card: self._faults(site, card))
        elif not self._borrow(site, set()):
            stretch = self.map.stretches[site]
            name = self.map.roads[stretch.road].name
            suited = sum(len(self.pile.suited(stretch, rank)) for rank in RANKS)
            raise KitgenError(
                f"too few obstacles suit the road '{name}': the map's sites use up the {suited} that can be drawn; "
                f"add obstacles with '{name.lower() if self.map.on_foot else stretch.road}' among their roads, "
                "and no needs"
            )

    def _borrow(self, site: int, tried: set[int]) -> bool:
        """Takes a card from another site that can make do with a different one."""
        holders = {card: holder for holder, card in self.held.items()}
        for rank in RANKS:
            for card in self.pile.suited(self.map.stretches[site], rank):
                if card not in tried:
                    tried.add(card)
                    if card not in holders or self._borrow(holders[card], tried):
                        self.held[site] = card
                        return True
        return False

    def _danger(self) -> list[int]:
        """Each stretch's severity, or 0."""
        stretches = range(len(self.map.stretches))
        return [self.pile.ranks[self.held[index]] if index in self.held else 0 for index in stretches]

    def _even_forks(self) -> float:
        """Swaps cards until no way is both shorter and safer. Gives the danger that short ways still save."""
        best = self.held
        least = math.inf
        for step in range(MOST_STEPS):
            danger = self._danger()
            bargains = [found for found in self.forks.bargains(danger) if found.saving or step < KEEN_STEPS]
            if not bargains:
                return 0
            saving = sum(found.saving for found in bargains)
            if saving < least:
                best = dict(self.held)
                least = saving
            short, rival, _ = self.random.choice(bargains)
            moves = [(site, 1) for site in short if site not in rival and 0 < danger[site] < 3]
            moves += [(site, -1) for site in rival if site not in short and danger[site] > 1]
            # Raising late sites and lowering early ones keeps severity rising toward the exits.
            moves.sort(key=lambda move: self.random.random() - move[1] * (self.forks.progress[move[0]] - 0.5))
            for site, change in moves:
                swaps = (self._swap_for(site, danger[site] + steps * change) for steps in (1, 2))
                if (card := next((card for card in swaps if card is not None), None)) is not None:
                    self.held[site] = card
                    break
        self.held = best
        return least

    def _dullness(self, danger: Sequence[int]) -> tuple[int, int, int, int]:
        """Worst first: danger that short ways save, forks with no trade, severities unused, and lopsided forks."""
        bargains = list(self.forks.bargains(danger))
        unused = len(set(RANKS).difference(danger))
        return sum(found.saving for found in bargains), len(bargains), unused, self.forks.lopsidedness(danger)

    def _sharpen_forks(self) -> None:
        """Moves sites a step in severity wherever that leaves fewer forks with one right answer."""
        danger = self._danger()
        dullness = self._dullness(danger)
        for site in self.open_sites * 2:
            for rank in (danger[site] + 1, danger[site] - 1):
                changed = [*danger[:site], rank, *danger[site + 1 :]]
                if rank not in RANKS or (after := self._dullness(changed)) >= dullness:
                    continue
                if (card := self._swap_for(site, rank)) is not None:
                    self.held[site] = card
                    danger = changed
                    dullness = after
                    break


def tonight(district: District, seed: str) -> Condition:
    return stream(seed, f"conditions:{district.key}").choice(district.conditions)
