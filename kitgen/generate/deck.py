"""Dealing a deck: a card for each of the map's sites, then spares."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, zip_longest
from random import Random
from typing import Any

from kitgen.generate.forks import Forks
from kitgen.rules.errors import KitgenError
from kitgen.rules.obstacle import ROADS, DealtObstacle, Obstacle, RoadName
from kitgen.rules.route_map import RouteMap

RANKS = (1, 2, 3)
KEEN_STEPS, MOST_STEPS = 6, 100
"""Swaps spent on making each short way strictly the more dangerous, and on making it at least no safer."""
SLOPES = (1, 0.6, 0.3, 0)
"""How steeply severity rises in each try at a fair deal. The sites are so placed that a level deal is always fair."""
LEAST_SWING = 0.65
"""How far the gentlest and harshest sites stand from the middle, so that luck cannot round them all to one rank."""


def deal(
    route_map: RouteMap, pool: Sequence[Obstacle], random: Random, cards: int, lean: float = 0
) -> tuple[DealtObstacle, ...]:
    """The sites' cards in order, then spares up to `cards`. `lean` runs from −1 (gentlest) to 1 (harshest)."""
    return _Deal(route_map, pool, random, cards, by_road=True).deck(lean)


def deal_overhead(
    route_map: RouteMap, pool: Sequence[Obstacle], random: Random, cards: int
) -> tuple[DealtObstacle, ...]:
    """What a flyer meets above each site, then spares."""
    return _Deal(route_map, pool, random, cards, by_road=False).deck(0)


class _Deal:
    """Cards are known by their place in the shuffled pool, and sites by their stretch's index."""

    def __init__(self, route_map: RouteMap, pool: Sequence[Obstacle], random: Random, cards: int, by_road: bool):
        self.map, self.random = route_map, random
        numbered = sorted((stretch.obstacle, i) for i, stretch in enumerate(route_map.stretches) if stretch.obstacle)
        self.sites = [index for _, index in numbered]
        self.size = max(cards, len(self.sites))
        if len(pool) < self.size:
            mend = "ask for fewer cards or add obstacles" if len(pool) >= len(self.sites) else "add obstacles"
            noun = "obstacles" if by_road else "aerial obstacles"
            raise KitgenError(f"the deck needs {self.size} cards and only {len(pool)} {noun} can be drawn; {mend}")
        self.pool = sorted(pool, key=lambda card: random.expovariate(_local_flavour(card)))
        self.ranks = [card.rank for card in self.pool]
        self.suited: dict[tuple[RoadName, int], list[int]] = {(road, rank): [] for road in ROADS for rank in RANKS}
        for index, card in enumerate(self.pool):
            for road in card.roads if by_road else ROADS:
                self.suited[road, self.ranks[index]].append(index)
        self.held: dict[int, int] = {}
        self.forks = Forks([(stretch.origin, stretch.to) for stretch in route_map.stretches])

    def deck(self, lean: float) -> tuple[DealtObstacle, ...]:
        tries = []
        for slope in SLOPES:
            self.held = {}
            for site, rise in self._rises().items():
                self._fill(site, 1.9 + 1.5 * lean + slope * rise)
            unfairness = self._even_forks()
            tries.append((unfairness, self.held))
            if not unfairness:
                break
        _, self.held = min(tries, key=lambda tried: tried[0])
        dealt = [self.held[site] for site in self.sites]
        dealt += islice(self._spares(), self.size - len(dealt))
        fields: list[dict[str, Any]] = [vars(self.pool[card]) | {"number": at} for at, card in enumerate(dealt, 1)]
        return tuple(DealtObstacle.model_construct(**card) for card in fields)

    def _rises(self) -> dict[int, float]:
        """How much harsher than the middle rank each site should be."""
        progress = self.forks.progress
        rises = {site: 1.7 * (progress[site] - 0.5) + self.random.uniform(-0.45, 0.45) for site in self.sites}
        if len(rises) > 1:
            gentlest, *_, harshest = sorted(rises, key=rises.__getitem__)
            rises[gentlest], rises[harshest] = min(rises[gentlest], -LEAST_SWING), max(rises[harshest], LEAST_SWING)
        return rises

    def _free(self, site: int, rank: int) -> int | None:
        """An undealt card for a site: of the next few, one whose kind the deck has least of."""
        taken = self.held.values()
        free = (card for card in self.suited[self.map.stretches[site].road, rank] if card not in taken)
        kinds = [self.pool[card].kind for card in taken]
        return min(islice(free, 2), key=lambda card: kinds.count(self.pool[card].kind), default=None)

    def _fill(self, site: int, wanted: float) -> None:
        for rank in sorted(RANKS, key=lambda rank: abs(rank - wanted)):
            if (card := self._free(site, rank)) is not None:
                self.held[site] = card
                return
        if not self._borrow(site, set()):
            road = self.map.stretches[site].road
            name, suited = self.map.roads[road].name, sum(len(self.suited[road, rank]) for rank in RANKS)
            raise KitgenError(
                f"too few obstacles suit the road '{name}': the map's sites use up the {suited} that can be drawn; "
                f"add obstacles with '{name.lower() if self.map.on_foot else road}' among their roads"
            )

    def _borrow(self, site: int, tried: set[int]) -> bool:
        """Takes a card from another site that can make do with a different one."""
        holders = {card: holder for holder, card in self.held.items()}
        for rank in RANKS:
            for card in self.suited[self.map.stretches[site].road, rank]:
                if card not in tried:
                    tried.add(card)
                    if card not in holders or self._borrow(holders[card], tried):
                        self.held[site] = card
                        return True
        return False

    def _even_forks(self) -> float:
        """Swaps cards until no way is both shorter and safer. Gives the danger that short ways still save."""
        best, least = self.held, math.inf
        for step in range(MOST_STEPS):
            danger = [self.ranks[self.held[i]] if i in self.held else 0 for i in range(len(self.map.stretches))]
            bargains = [found for found in self.forks.bargains(danger) if found.saving or step < KEEN_STEPS]
            if not bargains:
                return 0
            saving = sum(found.saving for found in bargains)
            if saving < least:
                best, least = dict(self.held), saving
            short, rival, _ = self.random.choice(bargains)
            moves = [(site, 1) for site in short if site not in rival and 0 < danger[site] < 3]
            moves += [(site, -1) for site in rival if site not in short and danger[site] > 1]
            # Raising late sites and lowering early ones keeps severity rising toward the exits.
            moves.sort(key=lambda move: self.random.random() - move[1] * (self.forks.progress[move[0]] - 0.5))
            for site, change in moves:
                ranks = (rank for rank in (danger[site] + change, danger[site] + 2 * change) if rank in RANKS)
                if swaps := [card for rank in ranks if (card := self._free(site, rank)) is not None]:
                    self.held[site] = swaps[0]
                    break
        self.held = best
        return least

    def _spares(self) -> Iterable[int]:
        """The undealt cards, taking each severity and kind in turn, and first those that the sites lack."""
        taken = set(self.held.values())
        used = Counter((self.ranks[card], self.pool[card].kind) for card in taken)
        piles: dict[tuple[int, str], list[int | None]] = {}
        for card, obstacle in enumerate(self.pool):
            if card not in taken:
                sort = self.ranks[card], obstacle.kind
                if sort not in piles:
                    piles[sort] = [None] * min(2, used[sort])
                piles[sort].append(card)
        return (card for row in zip_longest(*piles.values()) for card in row if card is not None)


def _local_flavour(card: Obstacle) -> float:
    """How much likelier a card is to be dealt than one that is open everywhere."""
    return 1 if not card.districts else 6 if len(card.districts) == 1 else 2
