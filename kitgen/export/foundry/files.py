"""Documents for Foundry VTT 13, one to a file."""

import json
from collections.abc import Iterator

from kitgen.export.foundry.contents import advice_on_play, contents
from kitgen.export.foundry.store import GM_ONLY, Store, json_bytes
from kitgen.export.html import layout
from kitgen.export.images import CARD_DPI, File, KitImages
from kitgen.rules.names import slug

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
