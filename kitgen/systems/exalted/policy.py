"""How non-player drivers and passengers choose, by rules that the GM's pages print."""

from collections.abc import Sequence
from functools import cache
from math import floor
from random import Random

from kitgen.engine.course import Course
from kitgen.engine.decisions import Orders
from kitgen.rules.chase import Leg
from kitgen.rules.person import StyleName
from kitgen.rules.values import SideName
from kitgen.systems.exalted.forks import Outlook
from kitgen.systems.exalted.rules.chase import ExaltedRules
from kitgen.systems.exalted.rules.dice_sums import Road
from kitgen.systems.exalted.rules.state import Car, Order, State
from kitgen.systems.exalted.tactics import Moment, Tactician, faces_of, tactics_rows


class ExaltedPolicy:
    """Drivers who mind the Danger, spend what they have, work their crews and read the map."""

    def __init__(self, rules: ExaltedRules, course: Course | None = None) -> None:
        self._rules = rules
        self._setting = rules.setting
        self._tactician = Tactician(rules)
        self.rows = {side: tactics_rows(rules.setting.rules, side) for side in ("pursuer", "quarry")}
        self.faces = cache(self._faces)
        self.outlook = Outlook(rules, course, self.faces) if course else None
        self._driving: dict[tuple[object, ...], Order] = {}
        self._jobs: dict[tuple[object, ...], Orders] = {}

    def _faces(
        self, side: SideName, lead: int, sheltered: bool, last: bool = False, style: StyleName = "steady"
    ) -> tuple[str, ...]:
        """Cards that are each as likely as the next."""
        tables = self._setting.rules
        playable = self._rules.playable(side, lead, sheltered)
        # If every card in a row is barred, the row for the next shorter Lead stands in.
        by_row = (faces_of(self.rows[side], nearer, last, playable) for nearer in range(lead, -1, -1))
        faces = next(filter(None, by_row), ()) or tuple(playable)
        favoured = self._tactician.leaning(style).favours
        if not favoured:
            return faces
        liked = {name for name in faces if tables.manoeuvres[name].style.casefold() == favoured.casefold()}
        return tuple(second if second in liked and first not in liked else first for first in faces for second in faces)

    def way(self, state: State, ways: Sequence[Leg], planned: int | None) -> int:
        if planned is not None and state.steering == "quarry":
            return planned
        if self.outlook is None:
            return min(range(len(ways)), key=lambda index: ways[index].left)
        return self.outlook.pick(ways, state.steering, state.lead)

    def orders(self, state: State, leg: Leg, random: Random) -> Orders:
        setting = self._setting
        road = setting.road(leg)
        sheltered = setting.sheltered(leg)
        orders: dict[str, Order] = {}
        for car, rival, lead in state.pairings():
            lead = road.lead(lead)
            riders = setting.riders[car.id]
            card = None
            if car.id not in setting.escorts:
                style = riders[car.wheel].person.style
                faces = self.faces(setting.actors[car.id].side, lead, sheltered, leg.left == 1, style)
                card = faces[floor(random.random() * len(faces))]
            orders[car.id] = self.order(car, rival, road, lead, leg.left, card)
            if len(riders) > 1:
                orders |= self._crew_orders(car, rival, road, lead, leg.left)
        return orders

    def order(self, car: Car, rival: Car, road: Road, lead: int, left: int, card: str | None) -> Order:
        """All that goes with a card. The key holds only what the tactician reads, so that it is often met again."""
        footing = self._setting.footing(road, car.id, car.wounds, rival.id, rival.wounds, "bold")
        body = car.people[car.wheel]
        far_off = (body.willpower or 1) + 1
        left = left if left < far_off else far_off
        key = (car.id, road, card, car.pool, footing.dice + car.carried - car.rattled, car.wheel, body, left)
        situation = (key, lead if left == 1 else None, car.wounds if body.motes else None)
        order = self._driving.get(situation)
        if order is None:
            order = self._driving[situation] = self._tactician.drive(Moment(car, rival, road, lead, left), card)
        return order

    def _crew_orders(self, car: Car, rival: Car, road: Road, lead: int, left: int) -> Orders:
        moment = Moment(car, rival, road, lead, left)
        cues = self._tactician.cues(moment)
        key = (car.id, car.people, car.wheel, road, self._tactician.band(car.id, lead), cues)
        orders = self._jobs.get(key)
        if orders is None:
            orders = self._jobs[key] = self._tactician.work(moment, cues)
        return orders
