"""Documents for Foundry VTT 13, one to a file."""

from collections.abc import Iterator

from kitgen.export.foundry.contents import contents
from kitgen.export.foundry.store import Store, json_bytes
from kitgen.export.images import CARD_DPI, File, KitImages
from kitgen.rules.names import slug

HOW_TO = """\
Importing into Foundry VTT 13

1. Copy everything in this folder into Data/{home}/ in Foundry's user data, so that the pictures are found.
2. For each JSON file, create an empty document of its kind, right-click it and choose Import Data:
{kinds}
3. Keep journal-briefing.json and map-gm.png to yourself. On the map's scene, only you see the obstacles' numbers.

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


def export_foundry(images: KitImages) -> Iterator[File]:
    kit = images.kit
    store = Store(kit, home=f"kitgen/{kit.system}-{slug(kit.district)}-{slug(kit.seed)}", picture_format="png")
    # Import Data keeps the id of the empty document, so no link between two would survive.
    made = contents(images, store, card_dpi=CARD_DPI, linked=False)
    yield from store.pictures.items()
    yield "journal.json", json_bytes(made.journal.pop("rules"))
    listed = []
    for kind, (pattern, where) in KINDS.items():
        documents = getattr(made, kind)
        for name, document in documents.items():
            yield pattern.format(name), json_bytes(document)
        if documents:
            listed.append(f"     {pattern.format('*'):<18}{where}")
    yield "README.txt", HOW_TO.format(home=store.home, kinds="\n".join(listed)).encode()
