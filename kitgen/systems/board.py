"""What every system's tracker has: the view behind its road, the count of rounds, and the twists to the route."""

from msgspec.structs import replace

from kitgen.art.banner import Speeding
from kitgen.art.illustrations import Scene, SideView
from kitgen.art.views import district_view
from kitgen.pieces.blocks import Block, Heading, Marker, Markers, Road, Space, Track
from kitgen.pieces.faces import Sheet
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import RoadName

SCENIC_ROADS: tuple[RoadName, ...] = ("arterial", "skyway", "street", "alley")
"""The view is of the first of these that the map has."""
SMALL_SPACE = 14
"""In millimetres: the least that holds a square marker."""
MOST_ROUNDS_SHOWN = 4
BESIDE_A_DIAL = (1.44, 1)
"""The shares of a dashboard's width that leave its dial room for a coin."""

ROUTE_MARKERS = (
    Marker("Bypass", "debug-step-over", "map"),
    Marker("Detour", "arrow-u-right-top", "map"),
    Marker("Diversion", "sign-direction", "map"),
)


def backdrop(kit: AnyKit) -> Scene:
    mapped = {stretch.road for stretch in kit.map.stretches}
    view = district_view(kit, next(road for road in SCENIC_ROADS if road in mapped))
    return Scene(view._replace(seed=f"{view.seed} tracker"))


def on_the_road(marker: Marker) -> Marker:
    """The quarry, as the board itself shows it."""
    return replace(marker, art=Speeding(marker.art.ride)) if isinstance(marker.art, SideView) else marker


def with_users_pictures(sheet: Sheet, kit: AnyKit) -> Sheet:
    """Wherever the board or its markers show a vehicle that has a picture of its own."""
    pictures = {vehicle.name: kit.pictures.get(vehicle.picture) for vehicle in kit.vehicles}

    def pictured(marker: Marker) -> Marker:
        if isinstance(marker.art, SideView | Speeding):
            return replace(marker, picture=pictures.get(marker.art.ride.name))
        return marker

    def changed(block: Block) -> Block:
        if isinstance(block, Road):
            return replace(block, quarry=pictured(block.quarry))
        if isinstance(block, Markers):
            return replace(block, markers=tuple(map(pictured, block.markers)))
        return block

    return replace(sheet, blocks=tuple(map(changed, sheet.blocks)))


def route_ahead() -> tuple[Block, ...]:
    spaces = (
        Space("Bypass", "Skip the next clear stretch, unless last"),
        Space("Detour", "This road again, clear, before any fork"),
        Space("Diversion", "The next fork’s shortest way is shut"),
    )
    return Heading("Twists waiting on the route"), Track(spaces, SMALL_SPACE)


def round_count(sheltered: int, called: str) -> tuple[Block, ...]:
    """Only the first rounds are counted, since only they have a rule of their own."""
    if not sheltered:
        return ()
    titles = [str(number) for number in range(1, sheltered + 1)]
    if sheltered > MOST_ROUNDS_SHOWN:
        titles = [f"1–{sheltered}"]
    early = (Space(title, "Not caught or lost", "" if place else "start") for place, title in enumerate(titles))
    return Heading(called), Track((*early, Space(f"{sheltered + 1}+", "Anything goes")), SMALL_SPACE)
