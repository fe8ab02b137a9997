"""Following a chase across a kit's map."""

from random import Random
from typing import Any, NamedTuple

from kitgen.rules.chase import Ask, Chase, Ending, Leg, Report, follow_policy
from kitgen.rules.dice import Dice
from kitgen.rules.kit import AnyKit
from kitgen.rules.route_map import Stretch


class Course:
    """A kit's map as a chase meets it, worked out once."""

    def __init__(self, kit: AnyKit) -> None:
        self.kit, self.start, self.ways = kit, kit.map.start.id, kit.map.ways
        self.leaving = {place.id: kit.map.leaving(place.id) for place in kit.map.places}
        self._legs: dict[tuple[str, int], list[Leg]] = {}

    def legs(self, place: str, number: int) -> list[Leg]:
        """The ways on from a place, as the chase's `number`th stretch. An exit has none."""
        if (place, number) not in self._legs:
            self._legs[place, number] = [self.kit.leg(stretch, number) for stretch in self.leaving[place]]
        return self._legs[place, number]

    def take_fork(
        self, chase: Chase[Any, Any], state: Any, place: str, number: int, planned: int, ask: Ask
    ) -> tuple[Leg, Stretch]:
        legs = self.legs(place, number)
        taken = chase.steer(state, legs, planned, ask) if len(legs) > 1 else 0
        return legs[taken], self.leaving[place][taken]


class Run(NamedTuple):
    """How one chase went."""

    ending: Ending
    legs: list[Leg]
    """One for each round."""


class Onlooker:
    """Is shown each step of a chase, and by default looks away."""

    def opening(self, state: Any) -> None: ...

    def before_round(self, leg: Leg) -> None: ...

    def after_round(self, state: Any, report: Report) -> None: ...


NOBODY = Onlooker()


def walk(
    chase: Chase[Any, Any],
    course: Course,
    way: tuple[Stretch, ...],
    dice: Dice,
    ask: Ask = follow_policy,
    onlooker: Onlooker = NOBODY,
) -> Run:
    """Plays one chase. The quarry means to take `way`, and picks at random once it is forced off it."""
    plan = {stretch.origin: stretch for stretch in way}
    place, legs = course.start, list[Leg]()
    state = None
    while forks := course.leaving[place]:
        planned = next((at for at, stretch in enumerate(forks) if stretch is plan.get(place)), None)
        if planned is None:
            planned = int(dice.chance() * len(forks))
        if state is None:
            state = chase.opening(course.legs(place, 1)[planned])
            onlooker.opening(state)
        leg, stretch = course.take_fork(chase, state, place, len(legs) + 1, planned, ask)
        if not legs and stretch is not forks[planned]:
            state = chase.opening(leg)  # The road taken sets the opening speed.
        onlooker.before_round(leg)
        state, report = chase.play_round(state, leg, chase.choose(state, leg, dice, ask), dice)
        onlooker.after_round(state, report)
        legs.append(leg)
        if state.ending:
            return Run(state.ending, legs)
        place = stretch.to
    return Run(chase.at_exit(state), legs)


def walk_many(chase: Chase[Any, Any], kit: AnyKit, chases: int, random: Random, ask: Ask = follow_policy) -> list[Run]:
    """Chases that take the map's ways in turn, so that each way is tried equally."""
    course, dice = Course(kit), Dice(random)
    return [walk(chase, course, course.ways[index % len(course.ways)], dice, ask) for index in range(chases)]
