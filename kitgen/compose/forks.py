"""What each fork offers: all of it for the GM, and for the players what a driver could see on a map."""

from collections.abc import Sequence

from kitgen.engine.course import MapCourse
from kitgen.pieces.briefing_blocks import Branch, Fork
from kitgen.pieces.words import Words, bold, italic, run_on
from kitgen.rules.chase import Leg
from kitgen.rules.kit import AnyKit
from kitgen.rules.route_map import Place
from kitgen.systems import get_system
from kitgen.systems.protocol import Pieces


def _forks_in_order(kit: AnyKit) -> list[tuple[int, Place]]:
    """Each with the earliest round in which a chase can leave it."""
    earliest: dict[str, int] = {}
    for way in kit.map.ways:
        for number, stretch in enumerate(way, 1):
            earliest[stretch.origin] = min(number, earliest.get(stretch.origin, number))
    forks = [(earliest[place.id], place) for place in kit.map.places if len(kit.map.leaving(place.id)) > 1]
    return sorted(forks, key=lambda fork: fork[0])


def _advice(kit: AnyKit, pieces: Pieces, place: Place, legs: Sequence[Leg]) -> list[str]:
    """Only the quarry can pick at the start, so nothing is said there of the pursuer."""
    at_start = place.role == "start"
    if not kit.informed_forks or (at_start and kit.players == "quarry"):
        return [""] * len(legs)
    return ["" if at_start and taken == "never" else taken for taken in pieces.fork_advice(legs)]


def _whose_pick(kit: AnyKit, taken: str) -> Words:
    """`taken` is when the side that the GM runs takes a branch."""
    if taken == "never":
        return "Only if the players pick it."
    side = get_system(kit.system).sides["quarry" if kit.players == "pursuer" else "pursuer"]
    return (bold(f"{side}’s pick." if taken == "always" else f"{side}’s pick {taken}."),) if taken else ""


def _secrets(kit: AnyKit, leg: Leg, taken: str, tight: bool) -> tuple[Words, ...]:
    lines = (_whose_pick(kit, taken), (italic(leg.sign),))
    return (run_on(lines),) if tight else lines


def forks(kit: AnyKit, pieces: Pieces, *, for_gm: bool, tight: bool = False) -> list[Fork]:
    """If `tight`, a branch's sign runs on from its advice."""
    course = MapCourse(kit)
    found = []
    for number, place in _forks_in_order(kit):
        legs = course.legs(place.id, number)
        advice = _advice(kit, pieces, place, legs) if for_gm else [""] * len(legs)
        branches = tuple(
            Branch(
                road=stretch.road,
                words=leg.label,
                left=f"{leg.left} to go",
                details=_secrets(kit, leg, taken, tight) if for_gm else (),
            )
            for stretch, leg, taken in zip(kit.map.leaving(place.id), legs, advice, strict=True)
        )
        found.append(Fork(place.name, place.icon or "map-marker", branches, kit.on_foot))
    return found
