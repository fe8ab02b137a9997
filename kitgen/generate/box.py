"""Picking the box's cards, so that roads, severities, districts and pictures all vary."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from kitgen.art.subjects import subject_for
from kitgen.art.views import View, weather_of
from kitgen.generate.pile import numbered
from kitgen.library.catalogue.library import Library
from kitgen.rules.cast import Leg
from kitgen.rules.dice import stream
from kitgen.rules.district import District
from kitgen.rules.errors import KitgenError
from kitgen.rules.kit import Rulebook
from kitgen.rules.obstacle import ROADS, DealtObstacle, Obstacle, RoadName
from kitgen.rules.vehicle import Vehicle

OBSTACLES = 45
FINALES = 9
VEHICLES = 6


class BoxCard(NamedTuple):
    obstacle: DealtObstacle
    leg: Leg
    """Its label is the district's name for the road."""
    view: View


class _Option(NamedTuple):
    card: Obstacle
    district: District
    road: RoadName

    @property
    def subject(self) -> str:
        return self.card.subject or subject_for(self.card.icon) or self.card.icon

    @property
    def features(self) -> tuple[object, ...]:
        """What the deck should repeat as little as it can."""
        return self.subject, self.road, self.card.severity, (self.road, self.card.severity), self.district.key


def pick_cards(
    library: Library, world: str, districts: Sequence[District], seed: str, left_out: Collection[str] = ()
) -> list[BoxCard]:
    """Returns the obstacles, and then the finales. Severe obstacles make up for too few finales."""
    random = stream(seed, "box")
    options = [
        _Option(card, district, road)
        for district in districts
        for card in (
            *library.obstacles_for(district, "vehicle", world),
            *library.finales_for(district, "vehicle", world),
        )
        for road in card.roads or ROADS
        if card.name not in left_out
    ]
    random.shuffle(options)
    options.sort(key=lambda option: option.card.setting is None)  # The world's own cards win a tie.
    used = Counter[object]()
    cards: list[BoxCard] = []
    for number in range(OBSTACLES + FINALES, 0, -1):
        fitting = [option for option in options if option.card.finale == (number > OBSTACLES)]
        if number > OBSTACLES and not fitting:
            fitting = [option for option in options if option.card.severity == "severe"] or options
        if not fitting:
            advice = "name another district as well, or add obstacles"
            raise KitgenError(f"a box needs {OBSTACLES + FINALES} cards and only {len(cards)} can be drawn; {advice}")
        picked = min(fitting, key=lambda option: sum(used[feature] for feature in option.features))
        card, district, road = picked
        options = [option for option in options if option.card.name != card.name]
        local = district.local_roads()[road]
        dealt = numbered(card.model_copy(update={"finale": number > OBSTACLES}), number)
        weather = weather_of(random.choice(district.conditions))
        view = View(world, district.plan, road, "vehicle", weather, f"{seed} {number}", card.needs)
        view = view._replace(subject=card.subject, icon=card.icon or "alert", take=used[picked.subject])
        cards.append(BoxCard(dealt, Leg(road, local.terrain, dealt, label=local.name), view))
        used.update(picked.features)
    return cards[::-1]


def pick_vehicles(book: Rulebook[Any, Any], districts: Sequence[District]) -> list[Vehicle]:
    """Returns a few that suit most of the districts, with as many traits between them as can be."""
    barred = {each.name: sum(any(map(each.has, place.unsuited)) for place in districts) for each in book.vehicles}
    most = max(len(districts) // 2, sorted(barred.values())[:VEHICLES][-1])
    left = [vehicle for vehicle in book.vehicles if barred[vehicle.name] <= most]
    picked: list[Vehicle] = []
    while left and len(picked) < VEHICLES:
        known = {key for vehicle in picked for key in vehicle.trait_keys}
        picked.append(max(left, key=lambda vehicle: len(vehicle.trait_keys - known)))
        left.remove(picked[-1])
    return sorted(picked, key=book.vehicles.index)
