"""A kit's pictures for Tabletop Simulator, and the saved object that lays the table with them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import ImageOps

from kitgen.export.foundry.store import chase_title, json_bytes, module_id
from kitgen.export.html import layout
from kitgen.export.images import MAP_DPI, File, KitImages, png
from kitgen.export.table import Sized, arrange
from kitgen.export.tts.objects import Objects, State, as_text, deck_sheets, sheet_pictures
from kitgen.rules.names import slug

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
