"""Every Foundry document of a kit."""

from typing import NamedTuple

from kitgen.export.foundry import decks, journals, scenes
from kitgen.export.foundry.macro import macros
from kitgen.export.foundry.store import GAME_SYSTEMS, Json, Store
from kitgen.export.images import KitImages


class Contents(NamedTuple):
    """The fields are an Adventure's. Each holds documents by a name that is safe for a file."""

    scenes: dict[str, Json]
    journal: dict[str, Json]
    cards: dict[str, Json]
    tables: dict[str, Json]
    items: dict[str, Json]
    macros: dict[str, Json]


def contents(images: KitImages, store: Store, *, card_dpi: float, linked: bool) -> Contents:
    """Documents may be `linked` to each other only if they keep their ids when they are imported."""
    stacks = decks.stacks(images, store, card_dpi)
    vehicles = decks.vehicle_cards(images, stacks.fronts)
    has_items = images.kit.system in GAME_SYSTEMS
    return Contents(
        scenes={"map": scenes.map_scene(images, store, linked=linked), "table": scenes.table_scene(images, store)},
        journal={
            "briefing": journals.gm_journal(images, store, stacks.fronts),
            "handouts": journals.handouts(images, store),
            "rules": journals.rules_journal(images, store, () if has_items else vehicles),
        },
        cards=stacks.cards,
        tables=stacks.tables,
        items=decks.items(vehicles, images, store) if has_items else {},
        macros=macros(images, store),
    )
