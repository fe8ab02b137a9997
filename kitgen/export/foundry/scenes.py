"""The players' map and the mats as Foundry's scenes."""

from typing import Any

from PIL import ImageOps

from kitgen.export.foundry.journals import GM_JOURNAL, obstacle_page
from kitgen.export.foundry.store import EVERYONE, Json, Store
from kitgen.export.images import map_picture
from kitgen.export.table import Sized, arrange
from kitgen.pieces.blocks import Marker
from kitgen.rules.route_map import HEIGHT, PLACE_RADIUS, SITE_RADIUS, Point

SCENE_DPI = 300
PIXELS_A_MILLIMETRE = SCENE_DPI / 25.4
PIN_SIZE = round(2.6 * SITE_RADIUS * PIXELS_A_MILLIMETRE)
CHASE_MARKER_SIZE = round(2.6 * PLACE_RADIUS * PIXELS_A_MILLIMETRE)
CHASE_MARKER = Marker("Chase", "map-marker", "pursuer", solid=True)
GRIDLESS = 0

MARKER_SIZE = 110
"""As large, beside a mat's picture, as it is on paper."""
TABLE_WIDTH = 5400
TABLE_GAP = 40
THUMBNAIL = (300, 100)


def map_scene(store: Store, *, linked: bool) -> Json:
    """The players' map, with each obstacle's site marked for the GM alone.

    Foundry hides a pin from whoever may not read its page, but shows one whose page is missing. So unless the scene
    stays `linked` to the GM's journal, the sites are hidden tiles.
    """
    kit = store.kit
    key = "scene-map"
    picture = map_picture(kit, store.images.setup, SCENE_DPI)
    marker = store.keep("markers/chase", store.images.marker(CHASE_MARKER))
    tiles = [_centred_tile(f"{key}/chase", marker, kit.map.start.at, CHASE_MARKER_SIZE, store, hidden=False)]
    notes = []
    cards = {card.number: card for card in kit.deck}
    for site in kit.map.sites:
        if site.obstacle not in cards:
            continue
        card = cards[site.obstacle]
        pin = store.keep(f"markers/site-{card.number}", store.images.site_pin(card.number))
        if not linked:
            tiles.append(_centred_tile(f"{key}/{card.number}", pin, site.site_at, PIN_SIZE, store, hidden=True))
            continue
        x, y = _pixels(site.site_at)
        note = store.placeable(
            f"{key}/{card.number}",
            entryId=store.id_of(GM_JOURNAL),
            pageId=store.id_of(obstacle_page(card.number)),
            x=x,
            y=y,
            texture={"src": pin},
            iconSize=PIN_SIZE,
            text=f"{card.number}. {card.name}",
        )
        notes.append(note)
    return _scene(
        "Map",
        store,
        background={"src": store.keep(key, picture, SCENE_DPI)},
        thumb=store.keep(f"{key}-thumb", ImageOps.fit(picture, THUMBNAIL)),
        width=picture.width,
        height=picture.height,
        notes=notes,
        tiles=tiles,
        journal=store.id_of(GM_JOURNAL) if linked else None,
    )


def table_scene(store: Store) -> Json:
    """The tracker and the dashboards, locked in place, under a row of markers that the GM can move."""
    mats = [Sized(store.keep_page(mat), *mat.picture.size) for mat in store.images.mats]
    markers = [Sized(store.keep(each.name, each.picture), MARKER_SIZE, MARKER_SIZE) for each in store.images.markers]
    table = arrange([markers, mats], TABLE_WIDTH, TABLE_GAP)
    tiles = [
        store.placeable(
            f"scene-table/{number}",
            texture={"src": each.thing},
            x=round(each.left) + TABLE_GAP,
            y=round(each.top) + TABLE_GAP,
            width=each.width,
            height=each.height,
            locked=number >= len(markers),
            sort=1 if number < len(markers) else 0,
        )
        for number, each in enumerate(table.placed)
    ]
    return _scene(
        "Table",
        store,
        thumb=store.keep("scene-table-thumb", ImageOps.fit(store.images.mats[0].picture, THUMBNAIL)),
        width=round(table.width) + 2 * TABLE_GAP,
        height=round(table.height) + 2 * TABLE_GAP,
        tiles=tiles,
    )


def _scene(title: str, store: Store, **fields: Any) -> Json:
    """With no padding, a scene's coordinates are its picture's pixels."""
    return store.document(
        f"scene-{title.lower()}",
        name=f"{title}: {store.title}",
        navName=title,
        **fields,
        ownership=EVERYONE,
        navigation=True,
        padding=0,
        backgroundColor=store.images.setup.theme.colours.ink,
        grid={"type": GRIDLESS},
        tokenVision=False,
        fog={"exploration": False},
    )


def _pixels(point: Point) -> tuple[int, int]:
    """A map is measured up from its foot, and a scene down from its top."""
    return round(point[0] * PIXELS_A_MILLIMETRE), round((HEIGHT - point[1]) * PIXELS_A_MILLIMETRE)


def _centred_tile(key: str, path: str, centre: Point, size: int, store: Store, *, hidden: bool) -> Json:
    x, y = _pixels(centre)
    return store.placeable(
        key, texture={"src": path}, x=x - size // 2, y=y - size // 2, width=size, height=size, hidden=hidden
    )
