"""Every card of a kit."""

from collections import deque
from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from kitgen.art.illustrations import Scene, SideView
from kitgen.art.subjects import subject_for
from kitgen.art.views import View, district_view
from kitgen.compose.pieces import CommonPieces
from kitgen.pieces.blocks import Text
from kitgen.pieces.faces import Back, Card, Deck
from kitgen.pieces.words import pips
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import ROADS, DealtObstacle, RoadName
from kitgen.rules.values import SideName
from kitgen.systems import system_of

KIND_ICONS = {"traffic": "traffic-light", "environment": "alert", "opposition": "shield-alert"}
CARDS_TO_A_PAGE = 9


def _site_road(obstacle: DealtObstacle, kit: AnyKit) -> RoadName | None:
    return next((stretch.road for stretch in kit.map.stretches if stretch.obstacle == obstacle.number), None)


def obstacle_views(cards: Sequence[DealtObstacle], kit: AnyKit) -> list[View]:
    """Each card's scene. No two that could share a page have one backdrop, and the rest reuse the fewest they can."""
    recent: deque[tuple[object, int]] = deque(maxlen=CARDS_TO_A_PAGE - 1)
    recent_takes: deque[tuple[str, int]] = deque(maxlen=2 * CARDS_TO_A_PAGE - 1)
    views = []
    for card in cards:
        road = kit.road_of(card)
        place = ("air" if card.travel == "air" else road, frozenset(card.needs))
        variant = next(number for number in count() if (place, number) not in recent)
        recent.append((place, variant))
        icon = card.icon or KIND_ICONS[card.kind]
        subject = card.subject or subject_for(icon) or icon
        take = next(number for number in count() if (subject, number) not in recent_takes)
        recent_takes.append((subject, take))
        views.append(
            district_view(kit, road)._replace(
                travel=card.travel,
                seed=f"{kit.seed} {variant}",
                beside=card.needs,
                subject=card.subject,
                icon=icon,
                take=take,
            )
        )
    return views


def obstacle_card(obstacle: DealtObstacle, kit: AnyKit, pieces: CommonPieces) -> Card:
    """One card, as its deck prints it."""
    kit = kit.afoot if kit.afoot and obstacle.travel == "foot" else kit
    deck = kit.air_deck if obstacle.travel == "air" else kit.deck
    earlier = [card for card in deck if card.number < obstacle.number]
    return _obstacle_card(obstacle, obstacle_views([*earlier, obstacle], kit)[-1], kit, pieces)


def _obstacle_card(obstacle: DealtObstacle, view: View, kit: AnyKit, pieces: CommonPieces) -> Card:
    aloft = obstacle.travel == "air"
    site_road = _site_road(obstacle, kit)
    severity = f"{obstacle.severity} "
    if aloft:
        where = "In the air"
        severity = f"Air · {severity}"
    elif set(obstacle.roads) == set(ROADS):
        where = "Anywhere"
    else:
        where = ", ".join(kit.map.roads[road].name for road in obstacle.roads)
    if aloft:
        tag = where
    elif site_road:
        tag = kit.map.roads[site_road].name
    else:
        tag = f"Spare: {where}"
    back_seed = f"{kit.seed} {obstacle.number % CARDS_TO_A_PAGE}"
    back = Back(
        title=kit.district_name,
        caption="In the air" if aloft else "Obstacle",
        icon="weather-windy" if aloft else "alert",
        accent="extra" if aloft else "obstacle",
        number=str(obstacle.number),
        sign=obstacle.sign if site_road else "",
        art=Scene(district_view(kit, view.road)._replace(travel=obstacle.travel, seed=back_seed)),
    )
    card = Card(
        title=obstacle.name,
        kicker=(severity, pips(obstacle.rank), f" · {obstacle.kind}"),
        accent=back.accent,
        icon=view.icon,
        blocks=(Text(obstacle.text, "story"), *pieces.obstacle_rules(obstacle)),
        back=back,
        footer=(where, f"{kit.district_name} · seed {kit.seed}"),
        number=back.number,
        picture=kit.pictures.get(obstacle.picture),
        art=Scene(view),
        rank=obstacle.rank,
        tag=tag,
    )
    return _for_a_quick_kit(card, obstacle, kit) if kit.level == "quick" else card


def _for_a_quick_kit(card: Card, obstacle: DealtObstacle, kit: AnyKit) -> Card:
    """Its severity is in its figures, which are for one road."""
    road = kit.map.roads[kit.road_of(obstacle)].name
    finale = kit.map.finale
    if finale and finale.obstacle == obstacle.number:
        card = replace(card, accent="map", back=replace(card.back, caption="Finale"))
        tag = "Finale"
    else:
        tag = road if _site_road(obstacle, kit) else f"Spare: {road}"
    return replace(card, kind="stretch", kicker=tag, tag=tag, rank=0, footer=card.footer[1:])


def obstacle_decks(kit: AnyKit, pieces: CommonPieces) -> tuple[Deck, ...]:
    decks = []
    for title, obstacles in (("Obstacles", kit.deck), ("Air obstacles", kit.air_deck)):
        pictured = zip(obstacles, obstacle_views(obstacles, kit), strict=True)
        if cards := tuple(_obstacle_card(obstacle, view, kit, pieces) for obstacle, view in pictured):
            decks.append(Deck(title, cards))
    if kit.afoot:
        decks += [replace(deck, title="Obstacles on foot") for deck in obstacle_decks(kit.afoot, pieces)]
    return tuple(decks)


def on_side(card: Card, side: SideName, kit: AnyKit) -> Card:
    """A vehicle's or a person's card in one side's colours."""
    art = SideView(card.art.ride._replace(side=side)) if isinstance(card.art, SideView) else card.art
    return replace(card, side=side, art=art, tag=system_of(kit).sides[side])


def vehicle_deck(kit: AnyKit, pieces: CommonPieces) -> Deck:
    """Every vehicle. One that only one side has tonight wears that side's colours."""
    hunted = {kit.quarry, *kit.escorts}

    def dressed(card: Card) -> Card:
        name = card.art.ride.name if isinstance(card.art, SideView) else card.title
        if (name in kit.pursuers) == (name in hunted):
            return card
        return on_side(card, "quarry" if name in hunted else "pursuer", kit)

    deck = pieces.vehicles()
    return replace(deck, cards=tuple(map(dressed, deck.cards)))


def all_decks(kit: AnyKit, pieces: CommonPieces) -> list[Deck]:
    extra = (deck for decks in pieces.extra_decks().values() for deck in decks)
    return [vehicle_deck(kit, pieces), *obstacle_decks(kit, pieces), *extra]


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
