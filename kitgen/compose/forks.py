"""What each fork offers: all of it for the GM, and for the players what a driver could see on a map."""

from collections.abc import Sequence

from kitgen.compose.pieces import CommonPieces
from kitgen.engine.course import MapCourse
from kitgen.pieces.briefing_blocks import Branch, Fork
from kitgen.pieces.words import Words, bold, italic, run_on
from kitgen.rules.chase import Leg
from kitgen.rules.kit import AnyKit
from kitgen.rules.route_map import Place
from kitgen.systems import system_of

NO_SIGN = "Nothing to be seen from here"


def _forks_in_order(kit: AnyKit) -> list[tuple[int, Place]]:
    """Each with the earliest round in which a chase can leave it."""
    earliest: dict[str, int] = {}
    for way in kit.map.ways:
        for number, stretch in enumerate(way, 1):
            earliest[stretch.origin] = min(number, earliest.get(stretch.origin, number))
    forks = [(earliest[place.id], place) for place in kit.map.places if len(kit.map.leaving(place.id)) > 1]
    return sorted(forks, key=lambda fork: fork[0])


def _picks(kit: AnyKit, pieces: CommonPieces, legs: Sequence[Leg]) -> list[Words]:
    """For each branch, when the side that the GM runs takes it."""
    side = system_of(kit).sides["quarry" if kit.players == "pursuer" else "pursuer"]
    always = (bold(f"{side}’s pick."),)
    said: dict[str, Words] = {"always": always, "never": "Only if the players pick it.", "": ""}
    return [said.get(taken, (bold(f"{side}’s pick {taken}."),)) for taken in pieces.fork_advice(legs)]


def _secrets(leg: Leg, pick: Words, tight: bool) -> tuple[Words, ...]:
    if tight:
        return (run_on((pick, (italic(leg.sign),))),)
    return pick, (italic(leg.sign or (NO_SIGN if pick else "")),)


def forks(kit: AnyKit, pieces: CommonPieces, *, for_gm: bool, tight: bool = False) -> list[Fork]:
    """If `tight`, a sign runs on from the advice, and a branch with none says nothing, to leave room for the key."""
    course = MapCourse(kit)
    found = []
    for number, place in _forks_in_order(kit):
        legs = course.legs(place.id, number)
        picks: Sequence[Words] = _picks(kit, pieces, legs) if for_gm else [""] * len(legs)
        branches = tuple(
            Branch(
                road=stretch.road,
                words=leg.label,
                left=f"{leg.left} to go",
                details=_secrets(leg, pick, tight) if for_gm else (),
            )
            for stretch, leg, pick in zip(kit.map.leaving(place.id), legs, picks, strict=True)
        )
        found.append(Fork(place.name, place.icon or "map-marker", branches, kit.on_foot))
    return found
