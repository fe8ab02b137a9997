"""What a tracker has at any level: the view behind its road, and the users' pictures on it."""

from msgspec.structs import replace

from kitgen.art.banner import Speeding
from kitgen.art.illustrations import Scene, SideView
from kitgen.art.views import district_view
from kitgen.pieces.blocks import Block, Marker, Markers, Road
from kitgen.pieces.faces import Sheet
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import RoadName

SCENIC_ROADS: tuple[RoadName, ...] = ("arterial", "skyway", "street", "alley")
"""The view is of the first of these that the map has."""


def backdrop(kit: AnyKit) -> Scene:
    mapped = {stretch.road for stretch in kit.map.stretches}
    view = district_view(kit, next(road for road in SCENIC_ROADS if road in mapped))
    return Scene(view._replace(seed=f"{view.seed} tracker"))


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
