"""What every Foundry document needs: a lasting id, and somewhere to keep its pictures."""

import json
import re
import unicodedata
from hashlib import sha256
from io import BytesIO
from typing import Any, Literal

from PIL.Image import Image

from kitgen.compose.map_notes import place_title
from kitgen.export.images import CARD_DPI, MAP_DPI, KitImages, Picture, png
from kitgen.pieces.faces import Card
from kitgen.rules.kit import AnyKit

Json = dict[str, Any]

CORE_VERSION = "13.341"
"""Without it, Foundry migrates a document as ancient data."""
GAME_SYSTEMS = {"sla": "sla-industries-brp"}
"""Foundry's id for each game system that has a `gear` item to hold a vehicle."""
GM_ONLY = {"default": 0}
EVERYONE = {"default": 2}
SHARED = {"default": 3}
"""Foundry's levels of ownership: None, Observer and Owner."""
WEBP_QUALITY = 88


def chase_title(kit: AnyKit) -> str:
    return kit.title or place_title(kit)


def module_id(kit: AnyKit) -> str:
    """The same for every export of one chase, so that a new one replaces the last, and different for another chase."""
    cast = [kit.pursuers, kit.quarry, kit.escorts]
    identity = json.dumps([kit.system, kit.district, kit.seed, kit.title, kit.options, kit.on_foot, cast])
    unaccented = unicodedata.normalize("NFKD", f"{kit.system} {kit.district} {kit.seed}").encode("ascii", "ignore")
    readable = "-".join(re.findall("[a-z0-9]+", unaccented.decode().lower()))[:40].strip("-")
    return f"kitgen-{readable}-{sha256(identity.encode()).hexdigest()[:6]}"


def json_bytes(value: Json) -> bytes:
    return json.dumps(value, ensure_ascii=False, indent=2).encode()


class Store:
    """Makes one export's documents, and gathers the pictures that they show."""

    def __init__(self, images: KitImages, home: str, picture_format: Literal["png", "webp"]) -> None:
        self.images = images
        self.kit = images.kit
        self.title = chase_title(images.kit)
        self.module_id = module_id(images.kit)
        self.game_system = GAME_SYSTEMS.get(images.kit.system)
        self.home = home
        """Where the pictures will be, within Foundry's Data folder."""
        self.pictures: dict[str, bytes] = {}
        self.fronts: dict[Card, str] = {}
        """The path of each card's picture, once its deck is made."""
        self._format = picture_format

    def id_of(self, key: str) -> str:
        return sha256(f"{self.module_id}/{key}".encode()).hexdigest()[:16]

    def document(self, key: str, /, **fields: Any) -> Json:
        """`key` tells it from every other document of the kit."""
        return {"_id": self.id_of(key), **fields, "_stats": {"coreVersion": CORE_VERSION}}

    def placeable(self, key: str, /, **fields: Any) -> Json:
        """A note or a tile on a scene, which has no `_stats`."""
        return {"_id": self.id_of(key), **fields}

    def macro(self, key: str, title: str, **fields: Any) -> Json:
        return self.document(f"macro/{key}", name=f"{title}: {self.title}", type="script", scope="global", **fields)

    def keep_page(self, page: Picture) -> str:
        return self.keep(page.name, page.picture, MAP_DPI)

    def keep(self, name: str, picture: Image, dpi: float = CARD_DPI) -> str:
        """Returns the path by which a document shows it."""
        path = f"{name}.{self._format}"
        if path not in self.pictures:
            self.pictures[path] = png(picture, dpi) if self._format == "png" else _webp(picture)
        return f"{self.home}/{path}"


def _webp(picture: Image) -> bytes:
    """Every player's browser downloads these, so they are small."""
    output = BytesIO()
    picture.save(output, "WEBP", quality=WEBP_QUALITY, method=1)
    return output.getvalue()
