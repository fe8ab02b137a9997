"""Every Foundry document of a kit."""

from kitgen.export.foundry import decks, journals, scenes
from kitgen.export.foundry.macro import macros
from kitgen.export.foundry.store import Json, Store
from kitgen.export.images import is_secret
from kitgen.rules.names import slug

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
