"""Every Foundry VTT 13 document of a kit, as loose files or as a zipped module with one Adventure."""

import json
from collections.abc import Iterator

from kitgen.compose.map_notes import place_title
from kitgen.export.foundry import decks, journals, scenes
from kitgen.export.foundry.leveldb import database
from kitgen.export.foundry.macro import macros
from kitgen.export.foundry.store import GM_ONLY, Json, Store, json_bytes, module_id
from kitgen.export.html import layout, paragraph
from kitgen.export.images import CARD_DPI, File, KitImages, is_secret, zipped
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug
from kitgen.systems import system_of

HOW_TO_DEAL = """
To show a card, open its deck under Card Stacks, and deal or pass it to the pile "In play". Each side also has a hand,
for cards that are played in secret. Reset on a deck calls its cards back.
"""
OTHER_CHASE_RULES = """
The {} game system has a chase assistant of its own, with other rules.
This kit's figures and odds do not hold for it, so leave it closed during this chase.
"""

Contents = dict[str, dict[str, Json]]
"""By each of an Adventure's fields, the documents, by a name that is safe for a file."""


def advice_on_play(store: Store) -> str:
    """Returns the paragraphs that end either export's README."""
    return HOW_TO_DEAL + (OTHER_CHASE_RULES.format(store.game_system) if store.game_system else "")


def contents(store: Store, *, card_dpi: float, linked: bool) -> Contents:
    """Documents may be `linked` to each other only if they keep their ids when they are imported."""
    stacks = decks.stacks(store, card_dpi)
    secret = [slug(deck.title) for deck in store.images.decks if is_secret(deck)]
    vehicles = decks.vehicle_cards(store)
    return {
        "scenes": {"map": scenes.map_scene(store, linked=linked), "table": scenes.table_scene(store)},
        "journal": {
            "briefing": journals.gm_journal(store),
            "handouts": journals.handouts(store),
            "rules": journals.rules_journal(store, () if store.game_system else vehicles),
        },
        "cards": stacks,
        "tables": {key: decks.roll_table(f"table/{key}", stacks[key], store) for key in secret},
        "items": decks.items(vehicles, store) if store.game_system else {},
        "macros": macros(store),
    }


KINDS = {
    "items": ("items/{}.json", "Items (type gear; the stats are under flags.kitgen)"),
    "cards": ("cards-{}.json", "Card Stacks"),
    "tables": ("table-{}.json", "Rollable Tables"),
    "scenes": ("scene-{}.json", "Scenes"),
    "macros": ("macro-{}.json", "Macros"),
    "journal": ("journal-{}.json", "Journal, as is journal.json"),
}
"""How each kind of document's files are named, and where they are imported."""
OWNERSHIP_FLAG = "kitgen-import"
"""Import Data keeps a document's flags, so each has there the level that `share.js` should give it."""


def export_foundry(images: KitImages) -> Iterator[File]:
    kit = images.kit
    store = Store(images, home=f"kitgen/{kit.system}-{slug(kit.district)}-{slug(kit.seed)}", picture_format="png")
    # Import Data keeps the id of the empty document, so no link between two would survive.
    made = contents(store, card_dpi=CARD_DPI, linked=False)
    yield from store.pictures.items()
    for documents in made.values():
        for document in documents.values():
            level = document.get("ownership", GM_ONLY)["default"]
            document.setdefault("flags", {})[OWNERSHIP_FLAG] = {"kit": store.module_id, "level": level}
    settings = json.dumps({"flag": OWNERSHIP_FLAG, "id": store.module_id})
    script = f"const KIT = {settings};\n{layout('share.js')}"
    made["macros"]["share"] = store.macro("share", "Share with the players", command=script)
    yield "journal.json", json_bytes(made["journal"].pop("rules"))
    listed = []
    for kind, (pattern, where) in KINDS.items():
        for name, document in made[kind].items():
            yield pattern.format(name), json_bytes(document)
        if made[kind]:
            listed.append(f"     {pattern.format('*'):<18}{where}")
    how_to = layout("foundry-files.txt").format(home=store.home, kinds="\n".join(listed), advice=advice_on_play(store))
    yield "README.txt", how_to.encode()


MODULE_CARD_DPI = 200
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
    made = contents(store, card_dpi=MODULE_CARD_DPI, linked=True)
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
