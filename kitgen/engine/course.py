"""The roads that a chase can take."""

from collections.abc import Mapping, Sequence
from typing import Protocol, Self

from msgspec.structs import replace

from kitgen.rules.cast import Leg
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.route_map import Stretch

Plan = Mapping[str, int]
"""A way through a course: which turn it takes at each place."""


class Course(Protocol):
    start: str

    @property
    def getaway(self) -> Self | None:
        """The route on foot of a quarry that has left its vehicle."""

    def legs(self, place: str, number: int) -> Sequence[Leg]:
        """The ways on from a place, as the chase's `number`th round. An exit has none."""


class MapCourse:
    """A kit's map as a chase meets it, worked out once."""

    def __init__(self, kit: AnyKit) -> None:
        self._kit = kit
        self._leaving = {place.id: kit.map.leaving(place.id) for place in kit.map.places}
        self._legs: dict[tuple[str, int], list[Leg]] = {}
        self._fewest_left: dict[str, int] = {}
        self.start = kit.map.start.id
        self.getaway = MapCourse(kit.afoot) if kit.afoot else None
        self.plans: Sequence[Plan] = [
            {stretch.origin: self._leaving[stretch.origin].index(stretch) for stretch in way} for way in kit.map.ways
        ]

    def legs(self, place: str, number: int) -> Sequence[Leg]:
        legs = self._legs.get((place, number))
        if legs is None:
            stretches = self._leaving[place]
            shared = self._past_the_fork(place) if len(stretches) > 1 else set()
            legs = [
                replace(
                    self._kit.leg(stretch, number),
                    turn=turn,
                    forked=len(stretches) > 1,
                    left=1 + self._left_from(stretch.to),
                    sign=self._sign(stretch, shared),
                )
                for turn, stretch in enumerate(stretches)
            ]
            self._legs[place, number] = legs
        return legs

    def spares(self) -> Sequence[DealtObstacle]:
        """The cards that are on no stretch."""
        sites = {site.obstacle for site in self._kit.map.sites}
        return [card for card in self._kit.deck if card.number not in sites]

    def with_card(self, leg: Leg, number: int) -> Leg:
        """The stretch with a spare in place of its own card."""
        card = next(card for card in self._kit.deck if card.number == number)
        if self._kit.level != "quick":
            return replace(leg, obstacle=card)
        road = self._kit.road_of(card)  # A quick card prints the figures of its own road.
        return replace(leg, obstacle=card, road=road, terrain=self._kit.map.roads[road].terrain)

    def rounds(self) -> list[list[Leg]]:
        """Returns the stretches that each round may be played on."""
        found: list[list[Leg]] = []
        places = [self.start]
        while legs := [leg for place in places for leg in self.legs(place, len(found) + 1)]:
            found.append(legs)
            places = list(dict.fromkeys(leg.to for leg in legs))
        return found

    def _left_from(self, place: str) -> int:
        if place not in self._fewest_left:
            self._fewest_left[place] = min((1 + self._left_from(each.to) for each in self._leaving[place]), default=0)
        return self._fewest_left[place]

    def _past_the_fork(self, place: str) -> set[str]:
        """The places that a chase must pass, whichever branch it takes from here."""
        return set.intersection(*({stretch.to for stretch in way} for way in self._kit.map.ways_from(place)))

    def _sign(self, stretch: Stretch, shared: set[str]) -> str:
        """Of the first obstacle along a branch, if there is one before it forks again or joins the others."""
        if card := self._kit.leg(stretch, 0).obstacle:
            return card.sign
        onward = self._leaving[stretch.to]
        return self._sign(onward[0], shared) if len(onward) == 1 and stretch.to not in shared else ""
