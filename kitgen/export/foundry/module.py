"""A zipped module for Foundry VTT 13, whose one Adventure holds the whole kit."""

import json
from collections.abc import Iterator

from kitgen.compose.map_notes import place_title
from kitgen.export.foundry.contents import Contents, advice_on_play, contents
from kitgen.export.foundry.leveldb import database
from kitgen.export.foundry.store import Json, Store, json_bytes, module_id
from kitgen.export.html import layout, paragraph
from kitgen.export.images import File, KitImages, zipped
from kitgen.rules.kit import AnyKit
from kitgen.systems import system_of

CARD_DPI = 200
PACK = "packs/chase"
PACK_OWNERSHIP = {"NONE": "NONE", "PLAYER": "NONE", "TRUSTED": "NONE", "ASSISTANT": "OWNER", "GAMEMASTER": "OWNER"}
"""By each user's role. Players may not look inside."""
DOCUMENT_TYPES = {
    "scenes": "Scene",
    "journal": "JournalEntry",
    "cards": "Cards",
    "tables": "RollTable",
    "items": "Item",
    "macros": "Macro",
}
NEEDS_SYSTEM = "\n   The world must use the {} game system."
USE_THE_MACRO = '\nDrag "Chase round" from the Macro Directory to the hotbar. It rolls a round and posts it to chat.'


def export_module(images: KitImages) -> Iterator[File]:
    name = module_id(images.kit)
    store = Store(images, home=f"modules/{name}", picture_format="webp")
    made = contents(store, card_dpi=CARD_DPI, linked=True)
    adventure = _adventure(made, store)
    pack = database({f"!adventures!{adventure['_id']}": json.dumps(adventure).encode()})
    files = {"module.json": json_bytes(_manifest(store))}
    files |= {f"{PACK}/{path}": data for path, data in pack.items()}
    yield f"{name}.zip", zipped((f"{name}/{path}", data) for path, data in (files | store.pictures).items())
    how_to = layout("foundry-module.txt").format(
        id=name,
        title=store.title,
        system=NEEDS_SYSTEM.format(store.game_system) if store.game_system else "",
        macro=USE_THE_MACRO if made["macros"] else "",
        advice=advice_on_play(store),
    )
    yield "README.txt", how_to.encode()


def _summary(kit: AnyKit) -> str:
    """Players can read it in the list of modules, so it gives nothing away."""
    return paragraph(f"A chase for {system_of(kit).title}, made with kitgen from the seed {kit.seed}.")


def _adventure(made: Contents, store: Store) -> Json:
    """Each kind of document gets a folder, so that one chase stays apart from the next."""
    kit = store.kit
    ink = store.images.setup.theme.colours.rules
    folders = []
    filed = {}
    for kind, documents in made.items():
        folder = store.document(f"folder/{kind}", name=store.title, type=DOCUMENT_TYPES[kind], sorting="m", color=ink)
        filed[kind] = [
            document | {"folder": folder["_id"], "sort": place} for place, document in enumerate(documents.values())
        ]
        if documents:
            folders.append(folder)
    return store.document(
        "adventure",
        name=store.title,
        img=made["scenes"]["map"]["background"]["src"],
        caption=paragraph(place_title(kit)),
        description=(paragraph(kit.hook) if kit.hook else "") + _summary(kit),
        folders=folders,
        **filed,
    )


def _manifest(store: Store) -> Json:
    pack: Json = {"name": "chase", "label": store.title, "path": PACK, "type": "Adventure", "ownership": PACK_OWNERSHIP}
    manifest: Json = {
        "id": store.module_id,
        "title": store.title,
        "description": _summary(store.kit),
        "version": "1.0.0",
        "compatibility": {"minimum": "13"},
        "packs": [pack],
    }
    if system := store.game_system:
        pack["system"] = system
        manifest["relationships"] = {"systems": [{"id": system, "type": "system"}]}
    return manifest
