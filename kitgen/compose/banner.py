"""What every job sheet opens with: the picture of tonight's vehicles, the stamp, and what the opponent wants."""

from typing import Any

from kitgen.art.banner import Banner
from kitgen.art.request import Ride
from kitgen.art.views import district_view
from kitgen.levels import quick_game
from kitgen.rules.cast import Entrant
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import RoadName

USUAL_STAMP = "GM’s eyes only"
SCENIC_ROADS: tuple[RoadName, ...] = ("arterial", "street", "skyway", "alley")
"""The banner shows the first of these that the map has."""


def ride_of(entrant: Entrant[Any], kit: AnyKit) -> Ride:
    """Returns a vehicle as its card draws it, in its side's colours."""
    return quick_game(kit).stat_line(entrant.vehicle).art.ride._replace(side=entrant.actor.side)


def banner(kit: AnyKit) -> Banner:
    mapped = {stretch.road for stretch in kit.map.stretches}
    cast = kit.cast()
    vehicles = [entrant.vehicle for entrant in cast.entrants]
    return Banner(
        view=district_view(kit, next(road for road in SCENIC_ROADS if road in mapped)),
        pursuers=tuple(ride_of(entrant, kit) for entrant in cast.pursuers),
        hunted=tuple(ride_of(entrant, kit) for entrant in cast.hunted),
        pictures=tuple((each.name, kit.pictures[each.picture]) for each in vehicles if each.picture in kit.pictures),
    )


def wish(wants: str) -> str:
    """A premise gives only the thing wanted. A GM may write a whole sentence.

    >>> wish("To finish the quarter."), wish("October back."), wish("She wants out.")
    ('Wants to finish the quarter.', 'Wants: October back.', 'She wants out.')
    """
    if wants.startswith(("To ", "Not to ")):
        return f"Wants {wants[0].lower()}{wants[1:]}"
    return wants if not wants or "wants" in wants.casefold().split() else f"Wants: {wants}"
