"""The cards that a map can draw, shuffled, and which of them each stretch can take."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest
from random import Random
from typing import Any, NamedTuple

from kitgen.rules.names import fold
from kitgen.rules.obstacle import DealtObstacle, Obstacle
from kitgen.rules.route_map import RouteMap, Stretch

MOST_ALIKE = 2
"""How many sites may share a twist."""
RARE_TWISTS = ("jam", "spread")
"""Each moves the odds so far that one site with it is enough."""
LEAST_NATIVE = 1 / 3
USUAL_NATIVE = 0.45
"""The shares of a deck, and of its sites, that belong to the kit's own world."""


class Faults(NamedTuple):
    """What is against dealing a card beside some others, worst first."""

    foreign: bool = False
    idle_twist: bool = False
    repeats_twist: bool = False
    repeats_picture: bool = False
    crowds_out_natives: bool = False


def drawable(route_map: RouteMap, pool: Sequence[Obstacle]) -> list[Obstacle]:
    """Returns the cards that need nothing that the map wholly lacks."""
    offered = {need for stretch in route_map.stretches for need in stretch.beside}
    return [card for card in pool if offered.issuperset(card.needs)]


def suits(card: Obstacle, stretch: Stretch) -> bool:
    return stretch.road in card.roads and set(card.needs) <= set(stretch.beside)


def numbered(card: Obstacle, number: int) -> DealtObstacle:
    fields: dict[str, Any] = vars(card) | {"number": number}
    return DealtObstacle.model_construct(**fields)


def grandest(pool: Sequence[Obstacle], stretch: Stretch, random: Random) -> Obstacle | None:
    """Returns a card that is written as a finale, or else one of the severest. Local ones are likelier."""
    suited = [card for card in pool if suits(card, stretch)]
    if not suited:
        return None
    best = max((card.finale, card.finale or card.rank) for card in suited)
    grand = [card for card in suited if (card.finale, card.finale or card.rank) == best]
    return random.choices(grand, [_local_flavour(card) for card in grand])[0]


class Pile:
    """A card is known by its index. The set pieces come last, and are never offered."""

    def __init__(
        self, pool: Sequence[Obstacle], set_pieces: Sequence[Obstacle], random: Random, world: str | None, by_road: bool
    ) -> None:
        self.cards = [*sorted(pool, key=lambda card: random.expovariate(_local_flavour(card))), *set_pieces]
        self.offered = range(len(pool))
        self.by_road = by_road
        self.ranks = [card.rank for card in self.cards]
        self.twists = [fold(card.twist) for card in self.cards]
        self.native = [world is not None and card.setting == world for card in self.cards]
        self.foreign = [world is not None and card.setting not in (None, world) for card in self.cards]
        self.one_sheet = False
        """The sites' cards will be seen side by side, so each should have a picture of its own."""
        self.has_natives = any(self.native)
        self._suited: dict[object, list[int]] = {}

    def suited(self, stretch: Stretch, rank: int) -> list[int]:
        """The cards of one severity that allow a stretch's road, and need only what is beside it."""
        key = (stretch.road, stretch.beside, rank)
        if key not in self._suited:
            beside = set(stretch.beside)
            self._suited[key] = [
                index
                for index, card in zip(self.offered, self.cards, strict=False)
                if self.ranks[index] == rank
                and (stretch.road in card.roads or not self.by_road)
                and beside.issuperset(card.needs)
            ]
        return self._suited[key]

    def faults(self, card: int, others: Collection[int], idle: Collection[str]) -> Faults:
        """`idle` are the twists that would do nothing at the card's site."""
        twist = self.twists[card]
        alike = sum(self.twists[other] == twist for other in others) if twist else 0
        return Faults(
            foreign=self.foreign[card],
            idle_twist=twist in idle,
            repeats_twist=alike >= (1 if twist in RARE_TWISTS else MOST_ALIKE),
            repeats_picture=self.one_sheet and any(self._picture(other) == self._picture(card) for other in others),
            crowds_out_natives=not self.native[card] and self._lacks_natives(others, LEAST_NATIVE),
        )

    def _picture(self, card: int) -> str:
        shown = self.cards[card]
        return shown.picture or shown.subject or shown.icon or shown.name

    def best(self, stretch: Stretch, rank: int, others: Collection[int], idle: Collection[str]) -> int | None:
        """An undealt card with the fewest faults: of the next two such, the one whose kind is scarcer."""
        wants_native = self._lacks_natives(others, USUAL_NATIVE - 0.5 / (len(others) + 1))
        found: dict[tuple[Faults, bool], list[int]] = {}
        for card in self.suited(stretch, rank):
            if card not in others:
                standing = (self.faults(card, others, idle), wants_native and not self.native[card])
                found.setdefault(standing, []).append(card)
                if len(found.get((Faults(), False), ())) == 2:
                    break
        kinds = Counter(self.cards[other].kind for other in others)
        return min(found[min(found)][:2], key=lambda card: kinds[self.cards[card].kind]) if found else None

    def _lacks_natives(self, others: Collection[int], share: float) -> bool:
        """Whether one more card from outside the kit's world would leave it less than its share."""
        return self.has_natives and sum(self.native[other] for other in others) < share * (len(others) + 1) - 1e-9

    def spares(self, dealt: Collection[int]) -> Iterator[int]:
        """The undealt cards. The kit's own world keeps its share, and the other world's come last."""
        queue = [card for card in self._varied(dealt) if not self.foreign[card]]
        natives = sum(self.native[card] for card in dealt)
        for size in range(len(dealt) + 1, len(dealt) + len(queue) + 1):
            position = 0
            if self.has_natives and natives < USUAL_NATIVE * size - 0.5:
                position = next((at for at, card in enumerate(queue) if self.native[card]), 0)
            card = queue.pop(position)
            natives += self.native[card]
            yield card
        yield from (card for card in self._varied(dealt) if self.foreign[card])

    def _varied(self, dealt: Collection[int]) -> list[int]:
        """The undealt cards, taking each severity and kind in turn, and first those that the sites lack."""
        used = Counter((self.ranks[card], self.cards[card].kind) for card in dealt)
        piles: dict[tuple[int, str], list[int | None]] = {}
        for card in self.offered:
            if card not in dealt:
                sort = (self.ranks[card], self.cards[card].kind)
                if sort not in piles:
                    piles[sort] = [None] * min(2, used[sort])
                piles[sort].append(card)
        return [card for row in zip_longest(*piles.values()) for card in row if card is not None]


def _local_flavour(card: Obstacle) -> float:
    """How much likelier a card is to be dealt than one that is open everywhere."""
    return 1 if not card.districts else 6 if len(card.districts) == 1 else 2
