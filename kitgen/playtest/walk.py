"""Following a chase across a kit's map."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from kitgen.rules.chase import Ask, Chase, Ending, Leg, Report, follow_policy
from kitgen.rules.dice import Dice
from kitgen.rules.kit import AnyKit


class Course:
    """A kit's map as a chase meets it, worked out once."""

    def __init__(self, kit: AnyKit) -> None:
        self.kit, self.start = kit, kit.map.start.id
        self.leaving = {place.id: kit.map.leaving(place.id) for place in kit.map.places}
        self.plans = [{each.origin: self.leaving[each.origin].index(each) for each in way} for way in kit.map.ways]
        """For each way through the map, which turn it takes at each place."""
        self._legs: dict[tuple[str, int], list[Leg]] = {}

    def legs(self, place: str, number: int) -> list[Leg]:
        """The ways on from a place, as the chase's `number`th stretch. An exit has none."""
        legs = self._legs.get((place, number))
        if legs is None:
            legs = self._legs[place, number] = [self.kit.leg(stretch, number) for stretch in self.leaving[place]]
        return legs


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
    plan: Mapping[str, int],
    dice: Dice,
    ask: Ask = follow_policy,
    onlooker: Onlooker = NOBODY,
) -> Run:
    """Plays one chase. The quarry means to follow `plan`, and picks at random once it is forced off it."""
    place, legs = course.start, list[Leg]()
    state = chase.opening(course.legs(place, 1)[plan[place]])
    onlooker.opening(state)
    while ways := course.legs(place, len(legs) + 1):
        taken = 0
        if len(ways) > 1:
            taken = chase.steer(state, ways, plan[place] if place in plan else int(dice.chance() * len(ways)), ask)
        leg = ways[taken]
        if not legs and taken != plan[place]:
            state = chase.opening(leg)  # The road taken sets the opening speed.
        onlooker.before_round(leg)
        state, report = chase.play_round(state, leg, chase.choose(state, leg, dice, ask), dice)
        onlooker.after_round(state, report)
        legs.append(leg)
        if state.ending:
            return Run(state.ending, legs)
        place = course.leaving[place][taken].to
    return Run(chase.at_exit(state), legs)


def walk_many(chase: Chase[Any, Any], kit: AnyKit, chases: int, random: Random, ask: Ask = follow_policy) -> list[Run]:
    """Chases that take the map's ways in turn, so that each way is tried equally."""
    course, dice = Course(kit), Dice(random)
    return [walk(chase, course, course.plans[index % len(course.plans)], dice, ask) for index in range(chases)]
