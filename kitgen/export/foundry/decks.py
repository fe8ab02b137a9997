"""A kit's cards as Foundry's card stacks, roll tables and items."""

from typing import NamedTuple

from kitgen.compose.map_notes import place_title
from kitgen.export.foundry.store import EVERYONE, GM_ONLY, SHARED, Json, Store
from kitgen.export.html import card_html
from kitgen.export.images import is_secret
from kitgen.pieces.faces import Card, Deck
from kitgen.rules.names import slug
from kitgen.rules.vehicle import Vehicle
from kitgen.systems import system_of

CARD_IN_GRID_SPACES = {"width": 5, "height": 7}
PLACES_TO_DEAL = {
    "in-play": ("In play", "pile", SHARED),
    "players-hand": ("Players’ hand", "hand", SHARED),
    "gm-hand": ("GM’s hand", "hand", GM_ONLY),
}
"""Foundry deals from a deck only to a hand or a pile."""


class VehicleCard(NamedTuple):
    vehicle: Vehicle
    card: Card
    picture: str


def stacks(store: Store, dpi: float) -> dict[str, Json]:
    """Each deck by its slug, and then the places to deal to."""
    made = {}
    for deck in store.images.decks:
        cards = _cards(deck, store, dpi)
        made[slug(deck.title)] = store.document(
            f"cards/{slug(deck.title)}",
            name=f"{deck.title}: {place_title(store.kit)}",
            type="deck",
            img=cards[0]["back"]["img"],
            cards=cards,
            ownership=GM_ONLY if is_secret(deck) else EVERYONE,
            **CARD_IN_GRID_SPACES,
        )
    for key, (name, kind, ownership) in PLACES_TO_DEAL.items():
        title = f"{name}: {place_title(store.kit)}"
        made[key] = store.document(f"cards/{key}", name=title, type=kind, cards=[], ownership=ownership)
    return made


def _cards(deck: Deck, store: Store, dpi: float) -> list[Json]:
    """Text that runs on to a second card in print is a second face here, so that it is dealt as one."""
    folder = slug(deck.title)
    cards: list[Json] = []
    for face in store.images.faces(deck):
        card = face.card
        front = store.keep(f"{folder}/{face.name}", face.front(dpi), dpi)
        back = store.keep(f"{folder}/backs/{face.name}", face.back(dpi), dpi)
        store.images.step()
        if face.continued:
            cards[-1]["faces"].append({"name": face.title, "text": "", "img": front})
            continue
        store.fronts.setdefault(card, front)
        document = store.document(
            f"cards/{folder}/{face.name}",
            name=face.title,
            type="base",
            faces=[{"name": face.title, "text": card_html(card), "img": front}],
            face=0,
            back={"name": f"{card.back.title} {card.back.number}".strip(), "text": "", "img": back},
            sort=len(cards),
            **CARD_IN_GRID_SPACES,
        )
        cards.append(document)
    return cards


def roll_table(key: str, stack: Json, store: Store) -> Json:
    results = [
        store.document(
            f"{key}/{roll}",
            type="text",
            name=card["name"],
            img=card["faces"][0]["img"],
            description=card["faces"][0]["text"],
            weight=1,
            range=[roll, roll],
        )
        for roll, card in enumerate(stack["cards"], 1)
    ]
    return store.document(
        key,
        name=stack["name"],
        img=stack["img"],
        formula=f"1d{len(results)}",
        replacement=False,
        results=results,
        ownership=GM_ONLY,
    )


def vehicle_cards(store: Store) -> list[VehicleCard]:
    """In its deck, a vehicle's card may wear a side's colours and a number, so it is found by its title."""
    found = []
    for vehicle in store.kit.vehicles:
        card = store.images.pieces.vehicle_card(vehicle.name)
        twins = [twin for twin in store.fronts if twin.title == card.title]
        twins += [twin for twin in store.fronts if twin.title.rpartition(" ")[0] == card.title]
        found.append(VehicleCard(vehicle, card, store.fronts[twins[0]]))
    return found


def items(vehicles: list[VehicleCard], store: Store) -> dict[str, Json]:
    """The game system has no vehicle item, so each is gear, with its stats in a flag."""
    documents = {}
    for number, (vehicle, card, picture) in enumerate(vehicles, 1):
        record = system_of(store.kit).vehicle_record(vehicle, store.kit.rules)
        documents[f"{number:02}-{slug(vehicle.name)}"] = store.document(
            f"item/{vehicle.name}",
            name=vehicle.name,
            type="gear",
            img=picture,
            system={"description": card_html(card), "quantity": 1, "crdEach": record.get("cost") or 0},
            flags={"kitgen": record},
            ownership=EVERYONE,
        )
    return documents
