"""A kit for Tabletop Simulator: its pictures, its objects, and the saved object that lays the table with them."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from msgspec.structs import replace
from PIL import Image, ImageOps

from kitgen.export.foundry.store import chase_title, json_bytes, module_id
from kitgen.export.html import layout
from kitgen.export.images import CARD_DPI, MAP_DPI, Face, File, KitImages, Picture, is_secret, png
from kitgen.export.table import Sized, arrange
from kitgen.pieces.faces import Deck
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import plain
from kitgen.rules.names import slug

MOST_COLUMNS = 10
MOST_ROWS = 7
MOST_PIXELS = 4096
MOST_CARDS = MOST_COLUMNS * MOST_ROWS - 1
"""The last slot is the face that others see while a card is in a hand."""


class DeckSheet(NamedTuple):
    """A picture of faces, and one of their backs."""

    faces_file: str
    backs_file: str
    columns: int
    rows: int
    faces: list[Face]


def sheet_grid(cards: int) -> tuple[int, int, int]:
    """The columns and rows that give the largest cells, and a cell's size in fifths of its width."""
    grids = [(columns, max(2, ceil((cards + 1) / columns))) for columns in range(2, MOST_COLUMNS + 1)]
    sized = [
        (columns, rows, min(CARD_DPI // 2, MOST_PIXELS // (5 * columns), MOST_PIXELS // (7 * rows)))
        for columns, rows in grids
        if rows <= MOST_ROWS
    ]
    return max(sized, key=lambda grid: (grid[2], -grid[0] * grid[1]))


def deck_sheets(deck: Deck, images: KitImages) -> list[DeckSheet]:
    faces = images.faces(deck)
    sheets = []
    for number, start in enumerate(range(0, len(faces), MOST_CARDS), 1):
        part = faces[start : start + MOST_CARDS]
        name = slug(deck.title) + (f"-{number}" if len(faces) > MOST_CARDS else "")
        columns, rows, _ = sheet_grid(len(part))
        sheets.append(DeckSheet(f"{name}-faces.png", f"{name}-backs.png", columns, rows, part))
    return sheets


def sheet_pictures(sheet: DeckSheet, deck: Deck, images: KitImages) -> Iterator[File]:
    first = deck.cards[0]
    anonymous = replace(first, back=replace(first.back, number="", sign=""))
    hidden = images.faces(replace(deck, cards=(anonymous,)))[0]
    columns, rows, unit = sheet_grid(len(sheet.faces))
    fronts, backs = (Image.new("RGB", (columns * 5 * unit, rows * 7 * unit), "white") for _ in range(2))
    for slot, face in (*enumerate(sheet.faces), (columns * rows - 1, hidden._replace(front=hidden.back))):
        corner = (slot % columns * 5 * unit, slot // columns * 7 * unit)
        fronts.paste(face.front(2 * unit), corner)
        backs.paste(face.back(2 * unit), corner)
        if slot < len(sheet.faces):
            images.step()
    yield sheet.faces_file, png(fronts)
    yield sheet.backs_file, png(backs)


State = dict[str, Any]
"""An object, as a save file holds it."""

CARD_WIDTH = 2.3
CARD_HEIGHT = 3.2
BAG_WIDTH = 3.2
TILE_SIDE = 2
"""The shorter side of a tile at a scale of 1. The other follows its picture."""
BOX_TILE = 0
TILE_THICKNESS = 0.1
FACING_THE_HOST = 180
FACE_DOWN = 180
WHITE = {"r": 1.0, "g": 1.0, "b": 1.0}
NEAR_BLACK = {"r": 0.1, "g": 0.1, "b": 0.1}
BB_CODE = re.compile(r"\[(?=url=|[^\]\s]*\])", re.IGNORECASE)


def as_text(words: str) -> str:
    """Names and descriptions are read for codes such as [b], unless an invisible space breaks them."""
    return BB_CODE.sub("[\N{ZERO WIDTH SPACE}", words)


class Objects:
    """Makes the objects of one save, whose pictures are in `folder`, or else in the game's own, after a `prefix`."""

    def __init__(self, folder: Path | None, prefix: str = "") -> None:
        self._folder = folder and folder.resolve()
        self._prefix = prefix
        self._guids = count(0xC4A501)
        self._sheet_keys = count(1)

    def deck(self, deck: Deck, sheets: Sequence[DeckSheet]) -> Sized[State]:
        """Obstacles lie face down, with the first on top. A deck must have two cards, so one lies by itself."""
        grids: State = {}
        cards = []
        for sheet in sheets:
            key = next(self._sheet_keys)
            grid = {str(key): self._grid(sheet)}
            grids |= grid
            cards += [self._card(face, key * 100 + slot, grid) for slot, face in enumerate(sheet.faces)]
        if len(cards) == 1:
            state = cards[0]
        else:
            state = self._object("DeckCustom", deck.title) | {
                "HideWhenFaceDown": False,
                "DeckIDs": [card["CardID"] for card in cards],
                "CustomDeck": grids,
                "ContainedObjects": cards,
            }
        state["Transform"]["rotZ"] = FACE_DOWN if is_secret(deck) else 0
        return Sized(state, CARD_WIDTH, CARD_HEIGHT)

    def tile(self, shown: Picture, shorter_side: float, *, locked: bool) -> Sized[State]:
        url = self._url(f"{shown.name}.png")
        state = self._object("Custom_Tile", shown.title, scale=round(shorter_side / TILE_SIDE, 3)) | {
            "Locked": locked,
            "Tooltip": not locked,
            "CustomImage": {
                "ImageURL": url,
                "ImageSecondaryURL": url,
                "WidthScale": 0,
                "CustomTile": {"Type": BOX_TILE, "Thickness": TILE_THICKNESS, "Stackable": False, "Stretch": True},
            },
        }
        units_a_pixel = shorter_side / min(shown.picture.size)
        return Sized(state, shown.picture.width * units_a_pixel, shown.picture.height * units_a_pixel)

    def bag(self, name: str, held: Sequence[Sized[State]]) -> Sized[State]:
        state = self._object("Bag", name) | {
            "ColorDiffuse": NEAR_BLACK,
            "ContainedObjects": [each.thing for each in held],
        }
        return Sized(state, BAG_WIDTH, BAG_WIDTH)

    def _card(self, face: Face, card_id: int, grid: State) -> State:
        """Its words are its description, so that a search of the deck finds them."""
        lines = [] if face.continued else [plain(line) for block in face.card.blocks for line in lines_of(block)]
        name = f"{face.card.number}. {face.title}" if face.card.number else face.title
        return self._object("Card", name) | {
            "Description": as_text("\n".join(lines)),
            "HideWhenFaceDown": True,
            "Hands": True,
            "CardID": card_id,
            "CustomDeck": grid,
        }

    def _grid(self, sheet: DeckSheet) -> State:
        return {
            "FaceURL": self._url(sheet.faces_file),
            "BackURL": self._url(sheet.backs_file),
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": False,
            "UniqueBack": True,
        }

    def _object(self, kind: str, name: str, scale: float = 1) -> State:
        position = {"posX": 0, "posY": 0, "posZ": 0}
        rotation = {"rotX": 0, "rotY": FACING_THE_HOST, "rotZ": 0}
        return {
            "GUID": f"{next(self._guids):06x}",
            "Name": kind,
            "Transform": position | rotation | {"scaleX": scale, "scaleY": 1, "scaleZ": scale},
            "Nickname": as_text(name),
            "Description": "",
            "ColorDiffuse": WHITE,
            "Locked": False,
            "Grid": False,
        }

    def _url(self, name: str) -> str:
        """The game writes a path as it stands, spaces and all, so only what would end a URL early is encoded."""
        if self._folder is None:
            return self._prefix + name
        path = (self._folder / name).as_posix().removeprefix("/")
        return "file:///" + re.sub("[%#?]", lambda found: quote(found[0]), path)


MAP_SIDE = 12
MARKER_SIDE = 0.7
"""The shorter side of each, in units of which a card is about 3 long."""
MAT_SCALE = 1.03
"""Units to an inch of paper, at which the tracker is as tall as the map."""
TABLE_WIDTH = 46
GAP = 0.5
TABLE_TOP = 1.0
DROP = 0.5
"""Loose things start this far above the table, and settle on it."""
THUMBNAIL = (256, 256)
COPY_IN_PLACE = 'Copy {}.json, and the PNG of that name, into "Tabletop Simulator/Saves/Saved Objects".'
READ_IN_PLACE = "The saved object reads its pictures from {}\nIf you move that before uploading, export again."
COPY_PORTABLE = 'Copy what is in Mods and Saves into the folders of the same names in "Tabletop Simulator".'
READ_PORTABLE = "The game finds the pictures by name in Mods/Images, so this works on any computer."


def export_tts(images: KitImages, folder: Path | None) -> Iterator[File]:
    """The saved object names its pictures by their full paths in `folder`. Without one, it can be sent to anybody."""
    kit = images.kit
    name = f"chase-{slug(kit.district)}-{slug(kit.seed)}"
    readme = layout("tts.txt")
    if folder:
        prefix = pictures = saves = ""
        how_to = [readme.format(copy=COPY_IN_PLACE.format(name), pictures=READ_IN_PLACE.format(folder.resolve()))]
    else:
        prefix = f"{module_id(kit)}-"  # Every mod's pictures share one folder.
        pictures, saves = f"Mods/Images/{prefix}", "Saves/Saved Objects/"
        how_to = [readme.format(copy=COPY_PORTABLE, pictures=READ_PORTABLE)]
    objects = Objects(folder, prefix)
    decks = []
    for deck in images.decks:
        sheets = deck_sheets(deck, images)
        decks.append(objects.deck(deck, sheets))
        for sheet in sheets:
            yield from ((pictures + file, data) for file, data in sheet_pictures(sheet, deck, images))
            how_to.append(
                f"{deck.title}\n  Face: {prefix}{sheet.faces_file}\n  Back: {prefix}{sheet.backs_file}\n"
                f"  Width: {sheet.columns}\n  Height: {sheet.rows}\n  Number: {len(sheet.faces)}\n"
            )

    route = images.map_page(for_gm=False)
    secrets = [*images.briefing_pages, images.map_page(for_gm=True)]
    # Markers that are alike share one file.
    shown = {each.name: each for each in (route, *secrets, *images.mats, *images.markers)}
    for each in shown.values():
        yield f"{pictures}{each.name}.png", png(each.picture, MAP_DPI)

    bag = objects.bag("GM only", [objects.tile(page, MAP_SIDE, locked=False) for page in secrets])
    tracker, *other_mats = (
        objects.tile(mat, min(mat.picture.size) / MAP_DPI * MAT_SCALE, locked=True) for mat in images.mats
    )
    rows = [
        [bag, *decks],
        [objects.tile(route, MAP_SIDE, locked=True), tracker],
        [objects.tile(marker, MARKER_SIDE, locked=False) for marker in images.markers],
        other_mats,
    ]
    save = {"SaveName": as_text(chase_title(kit)), "ObjectStates": _laid(rows)}
    yield f"{saves}{name}.json", json_bytes(save)
    yield f"{saves}{name}.png", png(ImageOps.fit(route.picture, THUMBNAIL))
    yield "README.txt", "\n".join(how_to).encode()


def _laid(rows: Sequence[Sequence[Sized[State]]]) -> list[State]:
    """About the middle of the table, with the first row farthest from the host."""
    table = arrange(rows, TABLE_WIDTH, GAP)
    for each in table.placed:
        each.thing["Transform"] |= {
            "posX": round(each.left + (each.width - table.width) / 2, 3),
            "posY": TABLE_TOP if each.thing["Locked"] else TABLE_TOP + DROP,
            "posZ": round((table.height - each.height) / 2 - each.top, 3),
        }
    return [each.thing for each in table.placed]
