"""Documents for Foundry VTT 13, one to a file."""

import json
from collections.abc import Iterator
from typing import Any

from kitgen.compose.map_notes import place_title
from kitgen.export.html import card_html, chapters
from kitgen.export.images import CARD_DPI, File, KitImages, png
from kitgen.pieces.faces import Card
from kitgen.rules.names import slug
from kitgen.systems import get_system

STATS = {"coreVersion": "13.341"}
"""Without it, Foundry migrates a document as ancient data."""
HOW_TO = """\
Importing into Foundry VTT 13

1. Copy everything in this folder into Data/{home}/ in Foundry's user data, so that the pictures are found.
2. For each JSON file, create an empty document of its kind, right-click it and choose Import Data:
     items/*.json      Items (type gear; the stats are under flags.kitgen)
     cards-*.json      Card Stacks
     table-*.json      Rollable Tables
     journal.json      Journal
3. Make a scene with map-players.png as its background. Keep map-gm.png to yourself.

These files follow Foundry's published type definitions. No real import has been tried.
"""


def _document(path: str, **fields: Any) -> File:
    return path, json.dumps(fields | {"_stats": STATS}, ensure_ascii=False, indent=2).encode()


def _roll_table(path: str, name: str, cards: tuple[Card, ...]) -> File:
    results = [
        {"type": "text", "name": card.title, "description": card_html(card), "weight": 1, "range": [roll, roll]}
        for roll, card in enumerate(cards, 1)
    ]
    return _document(path, name=name, formula=f"1d{len(cards)}", replacement=False, results=results)


def export_foundry(images: KitImages) -> Iterator[File]:
    kit = images.kit
    pieces = images.pieces
    home = f"kitgen/{kit.system}-{slug(kit.district)}-{slug(kit.seed)}"
    pictures: dict[Card, str] = {}
    for deck in images.decks:
        folder = slug(deck.title)
        cards = []
        for face in images.faces(deck):
            card = face.card
            front = f"{folder}/{face.name}.png"
            back = f"{folder}/backs/{face.name}.png"
            yield front, png(face.front(CARD_DPI))
            yield back, png(face.back(CARD_DPI))
            images.step()
            pictures.setdefault(card, f"{home}/{front}")
            name = card.title or "Blank"
            cards.append(
                {
                    "name": name,
                    "type": "base",
                    "faces": [{"name": name, "text": card_html(card), "img": f"{home}/{front}"}],
                    "face": 0,
                    "back": {
                        "name": f"{card.back.title} {card.back.number}".strip(),
                        "text": "",
                        "img": f"{home}/{back}",
                    },
                }
            )
        title = f"{deck.title}: {place_title(kit)}"
        yield _document(f"cards-{folder}.json", name=title, type="deck", cards=cards)
        if folder.endswith("obstacles"):
            yield _roll_table(f"table-{folder}.json", title, deck.cards)
    for number, vehicle in enumerate(kit.vehicles, 1):
        card = pieces.vehicle_card(vehicle.name)
        record = pieces.vehicle_record(vehicle.name)
        yield _document(
            f"items/{number:02}-{slug(vehicle.name)}.json",
            name=vehicle.name,
            type="gear",
            img=pictures.get(card) or next(path for twin, path in pictures.items() if twin.blocks == card.blocks),
            system={"description": card_html(card), "quantity": 1, "crdEach": record.get("cost") or 0},
            flags={"kitgen": record},
        )
    booklet = get_system(kit.system).booklet(kit)
    pages = [
        {"name": title, "type": "text", "text": {"format": 1, "content": text}}
        for title, text in chapters(booklet, images.setup)
    ]
    yield _document("journal.json", name=booklet.title, pages=pages)
    yield from images.maps()
    yield "README.txt", HOW_TO.format(home=home).encode()
