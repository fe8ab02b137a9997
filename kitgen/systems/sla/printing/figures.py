"""SLA's figures for the pages of a full kit."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from kitgen.art.illustrations import SideView, WeaponView
from kitgen.art.views import View
from kitgen.chase.figures import Aboard, Instruments, way_row
from kitgen.engine.course import MapCourse
from kitgen.pieces.faces import Card, Deck, Sheet
from kitgen.pieces.page_blocks import FigureRow
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.words import Words, joined
from kitgen.rules.cast import Leg
from kitgen.rules.effects import WayName, effect_on_both
from kitgen.rules.obstacle import Obstacle, TestName
from kitgen.rules.values import SideName
from kitgen.systems.sla.driving import Driving
from kitgen.systems.sla.forks import Forks, favours
from kitgen.systems.sla.printing.dashboard import Dashboard, roads_of
from kitgen.systems.sla.printing.expansion_mats import altitude_and_heat, response_art
from kitgen.systems.sla.printing.facts import facts
from kitgen.systems.sla.printing.side_view import side_view
from kitgen.systems.sla.rules.chase import SlaRules
from kitgen.systems.sla.rules.expansions.convoy import initiative
from kitgen.systems.sla.rules.expansions.heat import responses
from kitgen.systems.sla.rules.setting import way_skill
from kitgen.systems.sla.rules.tables import SlaKit
from kitgen.systems.sla.rules.terms import LOST
from kitgen.systems.sla.rules.units import modifier
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats


class SlaFigures:
    def __init__(self, kit: SlaKit, chase: SlaRules) -> None:
        self._kit = kit
        self._setting = setting = chase.setting
        self._opening = opening = chase.opening(Leg())
        self.cast = chase.cast
        self.afoot = SlaFigures(kit.afoot, chase.afoot) if kit.afoot and chase.afoot else None
        order = sorted(opening.cars, key=lambda car: initiative(setting.stats[car.id], car in opening.pursuers))
        tonight = {
            "kit": kit,
            "options": setting.options,
            "setting": setting,
            "cast": chase.cast,
            "opening": opening,
            "initiative": [car.id for car in order],
        }
        self.say = Phrasebook("sla", facts(kit) | tonight)
        self._dashboards = {car.id: Dashboard(setting, car, self.say) for car in opening.cars}

    def vehicle_card(self, name: str, vehicle_id: str = "") -> Card:
        kit = self._kit
        stats = VehicleStats(kit.vehicle(name), kit.rules, kit.options, kit.on_foot)
        left = None
        if vehicle_id:
            stats = self._setting.stats[vehicle_id]
            name = self._setting.actors[vehicle_id].name
            left = self._opening.car(vehicle_id).hull
        layout = "runner_card" if kit.on_foot else "vehicle_card"
        card = self.say.card(layout, title=name, stats=stats, vehicle=stats.vehicle, left=left)
        return card if kit.on_foot else replace(card, picture=kit.pictures.get(stats.vehicle.picture))

    def side_view(self, vehicle_id: str) -> SideView:
        return side_view(self._setting.stats[vehicle_id])

    def extra_decks(self) -> Mapping[str, tuple[Deck, ...]]:
        rules = self._kit.rules
        decks = {}
        if "weapons" in self._kit.options:
            cards = [
                self.say.card("weapon_card", name=name, weapon=weapon, art=WeaponView(weapon.icon, weapon.mount))
                for name, weapon in rules.weapons.items()
            ]
            decks["weapons"] = (Deck("Weapons", tuple(cards)),)
        if "heat" in self._kit.options:
            cards = [
                self.say.card("response_card", name=name, response=response, art=response_art(name, response, rules))
                for name, response in responses(rules)
            ]
            decks["responses"] = (Deck("Law responses", tuple(cards)),)
        return decks

    def extra_sheets(self, view: View) -> tuple[Sheet, ...]:
        return altitude_and_heat(self._setting, self._opening, view, self.say)

    def ways(self, obstacle: Obstacle) -> tuple[FigureRow, ...]:
        setting = self._setting
        rules = setting.rules
        found = setting.twist(obstacle.twist)

        def way(name: WayName, words: str, test: TestName, bonus: int) -> FigureRow:
            effect = effect_on_both(found[1] if found else None, name)
            figure = modifier(effect.notches * setting.notch + bonus - rules.modifiers[obstacle.severity])
            skill = rules.skills["agility" if setting.on_foot and test == "drive" else test]
            outcome = self.say.text("way", way=name, effect=effect)
            return way_row(name.title(), words, outcome, figure, skill, lit=name == "bold")

        if not rules.two_ways:
            return (replace(way("careful", "", obstacle.test, 0), label="Test", lit=True),)
        careful = way("careful", obstacle.careful, way_skill(obstacle, "careful"), rules.careful_bonus)
        return way("bold", obstacle.bold, obstacle.test, 0), careful

    def instruments(self, vehicle_id: str) -> Instruments:
        return self._dashboards[vehicle_id].instruments(self._kit.map)

    def people(self, vehicle_id: str) -> list[Aboard]:
        return self._dashboards[vehicle_id].people()

    def standing(self, vehicle_id: str) -> Words:
        return self._dashboards[vehicle_id].standing()

    @cached_property
    def _forks(self) -> Forks:
        return Forks(self._setting, Driving(self._setting), MapCourse(self._kit), self._opening)

    def fork_picks(self, ways: Sequence[Leg], side: SideName) -> list[int]:
        return [self._forks.pick(ways, side, band) for band in range(LOST)]

    def favours(self, leg: Leg) -> str:
        return favours(self._setting, self._opening, leg)

    def advice(self) -> list[Words]:
        """Returns one warning for all the vehicles that cannot keep up on the same roads."""
        if self._kit.on_foot:
            return []
        setting = self._setting
        speeds = {name: setting.road_speeds[road] for road, name in roads_of(self._kit.map).items()}
        slow: dict[str, dict[str, None]] = {}
        for stats in (setting.stats[car.id] for car in self._opening.cars):
            if too_fast := [road for road, speed in speeds.items() if speed not in stats.speeds]:
                slow.setdefault(joined(too_fast), {})[stats.vehicle.name] = None
        return [self.say.words("too_slow", names=list(names), roads=roads) for roads, names in slow.items()]
