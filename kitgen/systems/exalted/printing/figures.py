"""Exalted's figures for the pages of a full kit."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from statistics import median

from msgspec.structs import replace

from kitgen.art.illustrations import SideView
from kitgen.art.views import View
from kitgen.chase.figures import Aboard, Instruments, way_row
from kitgen.dice.pool import pool_odds
from kitgen.engine.course import MapCourse
from kitgen.pieces.blocks import Heading, Text
from kitgen.pieces.faces import Card, Deck, Sheet
from kitgen.pieces.page_blocks import FigureRow
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.words import Words, bold
from kitgen.rules.cast import Leg
from kitgen.rules.effects import WayName, effect_on_both, find_twist
from kitgen.rules.obstacle import Obstacle, RoadName
from kitgen.rules.route_map import TerrainName
from kitgen.rules.values import SideName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.forks import Outlook
from kitgen.systems.exalted.policy import ExaltedPolicy
from kitgen.systems.exalted.printing import dashboard
from kitgen.systems.exalted.printing.facts import facts, health_boxes, manoeuvre_deck, side_view
from kitgen.systems.exalted.rules.chase import ExaltedKit, ExaltedRules
from kitgen.systems.exalted.rules.dice_sums import condition_dice, obstacle_dice, upper_hand
from kitgen.systems.exalted.rules.tables import SIDES
from kitgen.systems.exalted.rules.vehicle import VehicleStats

WORTH_A_WARNING = 0.1
"""A chance of a botch on one check."""


class ExaltedFigures:
    afoot = None

    def __init__(self, kit: ExaltedKit) -> None:
        self._kit = kit
        self._rules = kit.rules
        self._chase = chase = ExaltedRules.of(kit)
        self._setting = chase.setting
        self._cars = {car.id: (car, rival) for car, rival, _ in chase.start.pairings()}
        self._predator = chase.setting.level(chase.start.nearest)
        self._prey = chase.setting.level(chase.start.prey)
        self.cast = chase.setting.cast
        tonight = {
            "kit": kit,
            "setting": chase.setting,
            "cast": self.cast,
            "opening": chase.start,
            "terrain_of": self._terrain,
            "night_dice": condition_dice(kit.conditions, kit.rules),
        }
        self.say = Phrasebook("exalted", facts(kit) | tonight)

    def _terrain(self, road: RoadName) -> TerrainName:
        local = self._kit.map.roads.get(road)
        return (local and local.terrain) or self._rules.roads[road]

    @cached_property
    def _terrains(self) -> dashboard.Terrains:
        route_map = self._kit.map
        used = {stretch.road for stretch in route_map.stretches}
        found: dashboard.Terrains = {terrain: [] for terrain in self._rules.terrain}
        for road, local in route_map.roads.items():
            if road in used:
                found[self._terrain(road)].append(local.name)
        return {terrain: names for terrain, names in found.items() if names}

    @property
    def _first_terrain(self) -> TerrainName:
        return self._terrain(self._kit.map.leaving(self._kit.map.start.id)[0].road)

    def vehicle_card(self, name: str, vehicle_id: str = "") -> Card:
        stats = VehicleStats(self._kit.vehicle(name), self._rules)
        wounds = self._cars[vehicle_id][0].wounds if vehicle_id else 0
        title = self._setting.actors[vehicle_id].name if vehicle_id else name
        card = self.say.card("vehicle_card", title=title, stats=stats, vehicle=stats.vehicle, wounds=wounds)
        return replace(card, picture=self._kit.pictures.get(stats.vehicle.picture))

    def side_view(self, vehicle_id: str) -> SideView:
        return side_view(self._setting.stats[vehicle_id])

    def extra_decks(self) -> Mapping[str, tuple[Deck, ...]]:
        rules = self._rules
        opponent: SideName = "quarry" if self._kit.players == "pursuer" else "pursuer"
        cards = [self.say.card("table_card", side=opponent)]
        riders = [rider for riders in self._setting.riders.values() for rider in riders[1:]]
        has_gunner = any(task.target for rider in riders for task in rider.tasks.values())
        if rules.seats and (has_gunner or all(rider.actor.side == opponent for rider in riders)):
            cards.insert(0, self.say.card("gunfire_card"))
        manoeuvres = tuple(manoeuvre_deck(side, rules, self.say) for side in SIDES)
        return {"seats": (Deck("Seats", tuple(cards)),), "manoeuvres": manoeuvres}

    def extra_sheets(self, view: View) -> tuple[Sheet, ...]:
        return ()

    def ways(self, obstacle: Obstacle) -> tuple[FigureRow, ...]:
        """A vehicle of tonight's that halves this kind of penalty has its sums done."""
        rules = self._rules
        found = find_twist(obstacle.twist, rules.twists)

        def way(name: WayName, words: str) -> FigureRow:
            dice = obstacle_dice(obstacle, name == "careful", rules)
            more = effect_on_both(found[1] if found else None, name).notches * rules.units.notch
            eased = {stats.name: stats.eased(dice, obstacle.kind) for stats in self._setting.stats.values()}
            halved = {vehicle: figure + more for vehicle, figure in eased.items() if figure != dice}
            outcome = self.say.text("way", way=name, halved=halved)
            figure = phrases.signed_dice(dice + more)
            return way_row(name.title(), words, outcome, figure, rules.obstacles.tests["drive"], lit=name == "bold")

        if not rules.two_ways:
            return (replace(way("bold", ""), label="Check"),)
        return way("bold", obstacle.bold), way("careful", obstacle.careful)

    def instruments(self, vehicle_id: str) -> Instruments:
        setting = self._setting
        car, rival = self._cars[vehicle_id]
        stats = setting.stats[vehicle_id]
        beside = (
            dashboard.pool_table(setting, car, rival, self._terrains),
            Heading("Vehicle’s health", remark=self.say.words("soak", stats=stats)),
            health_boxes(stats, 6.5, car.wounds),
            Text(self.say.words("under_health", rival=setting.stats[rival.id]), "note"),
        )
        is_players = setting.actors[vehicle_id].side == self._kit.players
        dial = dashboard.pool_dial(setting, car, rival, self._terrains, self._first_terrain, is_players)
        counted_in = Text(self.say.words("counted_in", car=car, stats=stats, terrains=self._terrains), "note")
        if len(car.people) > 1 or (is_players and self._rules.seats):  # The badges go below, which leaves room.
            return Instruments((dial,), (*beside, counted_in, Text(self.say.words("crew_note"), "note")))
        return Instruments((dial, counted_in), beside)

    def people(self, vehicle_id: str) -> list[Aboard]:
        return dashboard.people(self._setting, self._cars[vehicle_id][0], self.say)

    def standing(self, vehicle_id: str) -> Words:
        car, rival = self._cars[vehicle_id]
        pool = self._setting.pool(self._setting.road(Leg(terrain=self._first_terrain)), car, rival)
        state = self.say.text("standing", car=car, level=self._setting.level(car))
        return bold(f"{pool} dice in {self._first_terrain.title()} terrain."), f" {state}"

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self._chase, MapCourse(self._kit), ExaltedPolicy(self._chase).faces)

    def fork_picks(self, ways: Sequence[Leg], side: SideName) -> list[int]:
        return [self._outlook.pick(ways, side, lead) for lead in range(self._rules.lead.most + 1)]

    def favours(self, leg: Leg) -> str:
        """Returns the side that this road suits better than the middling terrain does, if either."""
        hands = [upper_hand(self._predator, self._prey, ground) for ground in self._rules.terrain.values()]
        hand = upper_hand(self._predator, self._prey, self._setting.road(leg).ground) - median(hands)
        if hand == 0:
            return ""
        return "pursuer" if hand > 0 else "quarry"

    def advice(self) -> list[Words]:
        risks = []
        for terrain in self._terrains:
            for car, rival in self._cars.values():
                pool = self._setting.pool(self._setting.road(Leg(terrain=terrain)), car, rival)
                botch = pool_odds(pool, self._rules.terrain[terrain].danger, self._rules.dice).botch
                risks.append((botch, terrain, self._setting.titles[car.id], pool))
        risk, terrain, who, pool = max(risks)
        advice = []
        if risk >= WORTH_A_WARNING:
            roads = self._terrains[terrain]
            advice.append(self.say.words("deadly", risk=risk, terrain=terrain, roads=roads, who=who, pool=pool))
        (slow, loser), (fast, _) = sorted([(self._predator.max_speed, "Predator"), (self._prey.max_speed, "Prey")])
        if fast - slow >= 2:
            advice.append(self.say.words("outpaced", speed=slow, who=loser))
        return advice
