"""Tabletop Simulator's objects, each with the room that it takes on the table. Lengths are in its own units."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote

from kitgen.export.arrangement import Sized
from kitgen.export.images import Face, Picture, is_secret
from kitgen.export.tts.deck_sheets import DeckSheet
from kitgen.pieces.faces import Deck
from kitgen.pieces.reading import lines_of
from kitgen.pieces.words import plain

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
