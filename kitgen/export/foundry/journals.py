"""A kit's words as Foundry's journal entries: the GM's, the players' handouts and the rules."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from markupsafe import Markup

from kitgen.compose.decks import obstacle_decks
from kitgen.compose.levels import booklet_of, job_sheet_of, sheets_behind_the_screen
from kitgen.export.foundry.decks import VehicleCard
from kitgen.export.foundry.store import EVERYONE, GM_ONLY, Json, Store
from kitgen.export.html import card_html, chapters, sheet_html
from kitgen.pieces.faces import Card, Sheet
from kitgen.rules.names import slug

HTML_FORMAT = 1
GM_JOURNAL = "journal/briefing"
MAP_DECK = "Obstacles"
"""The deck whose numbers are on the map."""


class Page(NamedTuple):
    """It has either words or a picture."""

    key: str
    name: str
    html: str = ""
    picture: str = ""
    level: int = 1
    """How far it is indented in the journal's contents."""


def obstacle_page(number: int | str, deck_title: str = MAP_DECK) -> str:
    """Returns the key of a card's page."""
    return f"{GM_JOURNAL}/{slug(deck_title)}/{number}"


def gm_journal(store: Store) -> Json:
    """The briefing as words and as printed, the GM's map, and a page for each obstacle."""
    kit = store.kit
    job = job_sheet_of(kit)
    sheets = [Sheet(job.title, job.kicker, blocks=tuple(chain.from_iterable(job.sections)))]
    sheets += sheets_behind_the_screen(kit)
    pages = [
        Page(f"{GM_JOURNAL}/words/{number}", sheet.title, html=sheet_html(sheet)) for number, sheet in enumerate(sheets)
    ]
    for number, mat in enumerate(store.images.briefing_pages, 1):
        name = f"As printed, page {number}"
        pages.append(Page(f"{GM_JOURNAL}/{mat.name}", name, picture=store.keep_page(mat), level=2))
    route = store.images.map_page(for_gm=True)
    pages.append(Page(f"{GM_JOURNAL}/map", route.title, picture=store.keep_page(route)))
    for deck in obstacle_decks(store.kit, store.images.pieces):
        for card in deck.cards:
            name = f"{card.number}. {card.title}" + ("" if deck.title == MAP_DECK else f" ({deck.title.lower()})")
            html = _pictured(card, store.fronts[card])
            pages.append(Page(obstacle_page(card.number, deck.title), name, html=html, level=2))
    return _journal(GM_JOURNAL, f"GM’s briefing: {store.title}", pages, GM_ONLY, store)


def handouts(store: Store) -> Json:
    """The players' map with its key, and every mat."""
    pages = [
        Page(f"journal/handouts/{mat.name}", mat.title, picture=store.keep_page(mat))
        for mat in (store.images.map_page(for_gm=False), *store.images.mats)
    ]
    return _journal("journal/handouts", f"Handouts: {store.title}", pages, EVERYONE, store)


def rules_journal(store: Store, vehicles: Sequence[VehicleCard]) -> Json:
    """The booklet's chapters. Any vehicles go before the last, which is the credits."""
    booklet = booklet_of(store.kit)
    *rules, last = (
        Page(f"journal/rules/{number}", title, html)
        for number, (title, html) in enumerate(chapters(booklet, store.images.setup))
    )
    garage = [
        Page(f"journal/vehicle/{each.vehicle.name}", each.vehicle.name, _pictured(each.card, each.picture), level=2)
        for each in vehicles
    ]
    if garage:
        garage.insert(0, Page("journal/vehicles", "Vehicle cards", html="<p>A page follows for each vehicle.</p>"))
    return _journal("journal/rules", booklet.title, [*rules, *garage, last], EVERYONE, store)


def _pictured(card: Card, picture: str) -> str:
    image = Markup('<img src="{}" alt="" width="250" style="float: right; margin-left: 1em">').format(picture)
    return str(image) + card_html(card)


def _journal(key: str, name: str, pages: Sequence[Page], ownership: Json, store: Store) -> Json:
    documents = []
    for place, page in enumerate(pages):
        if page.picture:
            content: Json = {"type": "image", "src": page.picture}
        else:
            content = {"type": "text", "text": {"format": HTML_FORMAT, "content": page.html}}
        title = {"show": True, "level": page.level}
        documents.append(store.document(page.key, name=page.name, title=title, sort=place, **content))
    return store.document(key, name=name, pages=documents, ownership=ownership)
