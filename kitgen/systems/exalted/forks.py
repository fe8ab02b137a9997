"""Which way to go at a fork: a rough reckoning, from the exits back, of the Predator's chance at each Lead.

It knows each stretch's terrain, card and twist, and the cards that the drivers' tables pick. It leaves out wounds,
Speed, crews and every vehicle but the first on each side.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import erf, sqrt
from statistics import fmean, pvariance

from kitgen.engine.course import MapCourse
from kitgen.rules.cast import Leg
from kitgen.rules.values import ENDLESS, SideName, Span
from kitgen.systems.exalted.rules.chase import ExaltedRules
from kitgen.systems.exalted.rules.dice_sums import Road

BOTCH_WHEN_SHAKY = 0.015
"""For each point of Danger, what is left of the risk once a driver has taken care."""
CARE_LENGTHS = 2
SHAKY = 4
TWIST_FIRES = 0.5
ZONES = (Span(0, 2), Span(3, 5), Span(6, 12), Span(13, ENDLESS))
"""Of the Lead. A driver picks the same way throughout one."""

Chances = list[float]
"""The Predator's, by Lead."""
Faces = Callable[[SideName, int, bool], tuple[str, ...]]


class Outlook:
    def __init__(self, rules: ExaltedRules, course: MapCourse, faces: Faces) -> None:
        self._setting = rules.setting
        self._tables = rules.setting.rules
        self._predator = rules.start.nearest
        self._prey = rules.start.prey
        self._course = course
        self._faces = faces
        self._leads = range(self._tables.lead.most + 1)
        self.zones = [zone for zone in ZONES if zone.up_to(self._tables.lead.most)]
        worth = rules.setting.scoring.worth[1:]
        self._mean = fmean(worth)
        self._variance = pvariance(worth)
        """Both are of one die's successes."""
        self._typical_win = cache(self._win)
        self._from_place = cache(self._place)
        self._by_way: dict[tuple[object, ...], Chances] = {}
        self._picks: dict[tuple[object, ...], int] = {}

    def pick(self, ways: Sequence[Leg], steering: SideName, lead: int) -> int:
        """The same for every Lead in a zone, so that the GM's map can say it in a few words."""
        key = (*[(way.to, self._setting.road(way)) for way in ways], steering, lead)
        if key not in self._picks:
            leads = next(zone for zone in self.zones if zone.holds(lead)).up_to(self._tables.lead.most)
            sign = 1 if steering == "pursuer" else -1
            scores = [sign * sum(self.chances(way, steering)[each] for each in leads) for way in ways]
            self._picks[key] = scores.index(max(scores))
        return self._picks[key]

    def chances(self, leg: Leg, steering: SideName) -> Chances:
        """If the chase takes this stretch, and `steering` picks well from then on."""
        road = self._setting.road(leg)
        key = (leg.to, road, steering)
        if key not in self._by_way:
            after = self._from_place(leg.to, steering)
            routes = {effect.route for _, effect in road.twist.effects()} if road.twist else set()
            if "detour" in routes:
                after = _blend(after, self._turn(self._setting.road(Leg(leg.road, leg.terrain)), after))
            onward = self._course.legs(leg.to, 0)
            if "bypass" in routes and len(onward) == 1 and not onward[0].obstacle and onward[0].left > 1:
                after = _blend(after, self._from_place(onward[0].to, steering))
            self._by_way[key] = self._turn(road, after)
        return self._by_way[key]

    def _place(self, place: str, steering: SideName) -> Chances:
        ways = self._course.legs(place, 0)
        if not ways:
            return [float(lead <= self._tables.lead.run_down) for lead in self._leads]
        best = max if steering == "pursuer" else min
        return [best(each) for each in zip(*(self.chances(way, steering) for way in ways), strict=True)]

    def _win(self, side: SideName, lead: int) -> tuple[float, int]:
        """The share of a side's wins that end the chase at this Lead, and the Lengths that the others gain."""
        cards = [self._tables.manoeuvres[name] for name in self._faces(side, lead, False)]
        gains = [card.gain for card in cards if not card.finishes]
        return 1 - len(gains) / len(cards), round(sum(gains) / len(gains)) if gains else 0

    def _turn(self, road: Road, after: Chances) -> Chances:
        predator = self._setting.pool(road, self._predator, self._prey)
        prey = self._setting.pool(road, self._prey, self._predator)
        mean = (predator - prey) * self._mean
        spread = sqrt(2 * self._variance * (predator + prey + 2))
        predator_wins = (1 + erf((mean - 0.5) / spread)) / 2
        prey_wins = (1 + erf((-mean - 0.5) / spread)) / 2
        holds = 1 - predator_wins - prey_wins

        danger = road.ground.danger
        predator_shaky = predator < SHAKY * danger
        prey_shaky = prey < SHAKY * danger
        prey_botches = BOTCH_WHEN_SHAKY * danger * prey_shaky
        runs_on = 1 - BOTCH_WHEN_SHAKY * danger * predator_shaky - prey_botches
        lengths_for_care = CARE_LENGTHS * (predator_shaky - prey_shaky) // (1 if danger > 1 else 2)
        most = self._tables.lead.most

        def at(lead: int) -> float:
            return 0 if lead > most else after[max(lead, 0)]

        chances = []
        for before in self._leads:
            lead = road.lead(before)
            catches, closes = self._typical_win("pursuer", lead)
            escapes, opens = self._typical_win("quarry", lead)
            lead += lengths_for_care
            chance = predator_wins * (catches + (1 - catches) * at(lead - closes))
            chance += prey_wins * (1 - escapes) * at(lead + opens) + holds * at(lead)
            chances.append(prey_botches + runs_on * chance)
        return chances


def _blend(plain: Chances, twisted: Chances) -> Chances:
    return [(1 - TWIST_FIRES) * one + TWIST_FIRES * other for one, other in zip(plain, twisted, strict=True)]
