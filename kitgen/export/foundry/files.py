"""Documents for Foundry VTT 13, one to a file."""

import json
from collections.abc import Iterator

from kitgen.export.foundry.contents import advice_on_play, contents
from kitgen.export.foundry.store import GM_ONLY, Store, chase_title, json_bytes
from kitgen.export.images import CARD_DPI, File, KitImages
from kitgen.rules.names import slug

HOW_TO = """\
Importing into Foundry VTT 13

1. Copy everything in this folder into Data/{home}/ in Foundry's user data, so that the pictures are found.
2. For each JSON file, create an empty document of its kind, right-click it and choose Import Data:
{kinds}
3. Import Data drops each document's permissions, so at first only you can see them. When all are in, run the macro
   from macro-share.json once. It shows the players what is theirs, and nothing else.
4. Keep journal-briefing.json and map-gm.png to yourself. On the map's scene, only you see the obstacles' numbers.
{advice}
To import it all in one step, use kitgen export foundry-module.
These files follow Foundry's published type definitions. No real import has been tried.
"""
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
SHARE_SCRIPT = """\
const KIT = %s;
let shared = 0;
for (const collection of [game.items, game.cards, game.tables, game.scenes, game.macros, game.journal]) {
  for (const document of collection) {
    const wanted = document.flags[KIT.flag];
    if (wanted?.kit !== KIT.id) continue;
    await document.update({ "ownership.default": wanted.level });
    shared += 1;
  }
}
ui.notifications.info(`Set the permissions of ${shared} documents.`);
"""
"""Import Data keeps a document's flags, where each has the level that it should have."""


def export_foundry(images: KitImages) -> Iterator[File]:
    kit = images.kit
    store = Store(kit, home=f"kitgen/{kit.system}-{slug(kit.district)}-{slug(kit.seed)}", picture_format="png")
    # Import Data keeps the id of the empty document, so no link between two would survive.
    made = contents(images, store, card_dpi=CARD_DPI, linked=False)
    yield from store.pictures.items()
    for documents in made:
        for document in documents.values():
            level = document.get("ownership", GM_ONLY)["default"]
            document.setdefault("flags", {})[OWNERSHIP_FLAG] = {"kit": store.module_id, "level": level}
    made.macros["share"] = store.document(
        "macro/share",
        name=f"Share with the players: {chase_title(kit)}",
        type="script",
        scope="global",
        command=SHARE_SCRIPT % json.dumps({"flag": OWNERSHIP_FLAG, "id": store.module_id}),
    )
    yield "journal.json", json_bytes(made.journal.pop("rules"))
    listed = []
    for kind, (pattern, where) in KINDS.items():
        documents = getattr(made, kind)
        for name, document in documents.items():
            yield pattern.format(name), json_bytes(document)
        if documents:
            listed.append(f"     {pattern.format('*'):<18}{where}")
    yield "README.txt", HOW_TO.format(home=store.home, kinds="\n".join(listed), advice=advice_on_play(kit)).encode()
