"""Every Foundry document of a kit."""

from typing import NamedTuple

from kitgen.export.foundry import decks, journals, scenes
from kitgen.export.foundry.macro import macros
from kitgen.export.foundry.store import GAME_SYSTEMS, Json, Store
from kitgen.export.images import KitImages
from kitgen.rules.kit import AnyKit

HOW_TO_DEAL = """
To show a card, open its deck under Card Stacks, and deal or pass it to the pile "In play". Each side also has a hand,
for cards that are played in secret. Reset on a deck calls its cards back.
"""
OTHER_CHASE_RULES = """
The {} game system has a chase assistant of its own, with other rules.
This kit's figures and odds do not hold for it, so leave it closed during this chase.
"""


def advice_on_play(kit: AnyKit) -> str:
    """Returns the paragraphs that end either export's README."""
    system = GAME_SYSTEMS.get(kit.system)
    return HOW_TO_DEAL + (OTHER_CHASE_RULES.format(system) if system else "")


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
