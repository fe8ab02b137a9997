"""Every card of a kit."""

from kitgen.pieces.blocks import Text
from kitgen.pieces.faces import Back, Card, Deck
from kitgen.pieces.words import pips
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import ROADS, DealtObstacle
from kitgen.systems.protocol import Pieces

KIND_ICONS = {"traffic": "traffic-light", "environment": "alert", "opposition": "shield-alert"}


def obstacle_card(obstacle: DealtObstacle, kit: AnyKit, pieces: Pieces) -> Card:
    aloft, number = obstacle.travel == "air", str(obstacle.number)
    if aloft:
        where = "In the air"
    elif set(obstacle.roads) == set(ROADS):
        where = "Anywhere"
    else:
        where = ", ".join(kit.map.roads[road].name for road in obstacle.roads)
    back = (
        Back(kit.district_name, "In the air", "weather-windy", "extra", number)
        if aloft
        else Back(kit.district_name, "Obstacle", "alert", "obstacle", number)
    )
    return Card(
        title=obstacle.name,
        kicker=("Air · " * aloft + f"{obstacle.severity} ", pips(obstacle.rank), f" · {obstacle.kind}"),
        accent=back.accent,
        icon=obstacle.icon or KIND_ICONS[obstacle.kind],
        blocks=(Text(obstacle.text, "story"), *pieces.obstacle_rules(obstacle)),
        back=back,
        footer=(where, f"{kit.district_name} · seed {kit.seed}"),
        number=number,
        picture=kit.pictures.get(obstacle.picture),
    )


def obstacle_decks(kit: AnyKit, pieces: Pieces) -> tuple[Deck, ...]:
    decks = (("Obstacles", kit.deck), ("Air obstacles", kit.air_deck))
    return tuple(
        Deck(title, tuple(obstacle_card(each, kit, pieces) for each in cards)) for title, cards in decks if cards
    )


def all_decks(kit: AnyKit, pieces: Pieces) -> list[Deck]:
    extra = (deck for decks in pieces.extra_decks().values() for deck in decks)
    return [pieces.vehicles(), *obstacle_decks(kit, pieces), *extra]
