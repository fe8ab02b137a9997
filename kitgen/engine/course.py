"""The roads that a chase can take."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from kitgen.rules.chase import Leg
from kitgen.rules.kit import AnyKit

Plan = Mapping[str, int]
"""A way through a course: which turn it takes at each place."""


class Course(Protocol):
    start: str
    plans: Sequence[Plan]

    def legs(self, place: str, number: int) -> Sequence[Leg]:
        """The ways on from a place, as the chase's `number`th round. An exit has none."""


class MapCourse:
    """A kit's map as a chase meets it, worked out once."""

    def __init__(self, kit: AnyKit) -> None:
        self._kit = kit
        self._leaving = {place.id: kit.map.leaving(place.id) for place in kit.map.places}
        self._legs: dict[tuple[str, int], list[Leg]] = {}
        self.start = kit.map.start.id
        self.plans: Sequence[Plan] = [
            {stretch.origin: self._leaving[stretch.origin].index(stretch) for stretch in way} for way in kit.map.ways
        ]

    def legs(self, place: str, number: int) -> Sequence[Leg]:
        legs = self._legs.get((place, number))
        if legs is None:
            legs = [self._kit.leg(stretch, number) for stretch in self._leaving[place]]
            self._legs[place, number] = legs
        return legs
