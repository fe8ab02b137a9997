"""The cards that tonight needs, as one deck that wastes no paper."""

from msgspec.structs import replace

from kitgen.compose.decks import obstacle_decks, on_side
from kitgen.compose.pieces import CommonPieces
from kitgen.pieces.faces import Card, Deck
from kitgen.rules.kit import AnyKit


def _vehicles(kit: AnyKit, pieces: CommonPieces) -> list[Card]:
    """One for each in the chase, even where two are alike."""
    cards = {card.title: card for card in pieces.vehicles().cards}
    chosen = []
    for entrant in kit.cast().entrants:
        name = entrant.actor.name
        card = cards.get(name) or replace(pieces.vehicle_card(entrant.vehicle.name), title=name)
        chosen.append(on_side(card, entrant.actor.side, kit))
    return chosen


def table_cards(kit: AnyKit, pieces: CommonPieces, *, with_dashboards: bool) -> Deck:
    """A dashboard says all that a vehicle's card does, so beside one the card is not worth a sheet of its own."""
    ground, *other_obstacles = obstacle_decks(kit, pieces)
    sites = {str(site.obstacle) for site in kit.map.sites}
    others = [deck for decks in pieces.extra_decks().values() for deck in decks] + other_obstacles
    vehicles = _vehicles(kit, pieces)
    cards = (
        *(() if with_dashboards else vehicles),
        *(card for deck in others for card in deck.cards),
        *(card for card in ground.cards if card.number in sites),
    )
    spares = (*(vehicles if with_dashboards else ()), *(card for card in ground.cards if card.number not in sites))
    return Deck("Tonight’s cards", cards, spares=spares)
