"""What the SLA system prints for one kit."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from kitgen.engine.course import MapCourse
from kitgen.pieces.blocks import Block, Table
from kitgen.pieces.briefing_blocks import Standing
from kitgen.pieces.faces import Card, Deck, Sheet
from kitgen.pieces.words import Words, bold, counted, joined, percent
from kitgen.rules.cast import Entrant
from kitgen.rules.chase import Leg
from kitgen.rules.kit import Playtest
from kitgen.rules.names import fold
from kitgen.rules.obstacle import ROADS, Obstacle, RoadName
from kitgen.rules.seats import Seat, seats_in_play
from kitgen.systems.board import backdrop, with_users_pictures
from kitgen.systems.sla.driving import Driving
from kitgen.systems.sla.forks import Forks, favours
from kitgen.systems.sla.printing import habits, phrases, vehicle_cards
from kitgen.systems.sla.printing.crew_cards import crew_decks
from kitgen.systems.sla.printing.dashboard import dashboards
from kitgen.systems.sla.printing.expansion_cards import response_deck, weapon_deck
from kitgen.systems.sla.printing.expansion_mats import extra_mats
from kitgen.systems.sla.printing.getaway_mat import getaway_blocks
from kitgen.systems.sla.printing.obstacle_rules import obstacle_rules
from kitgen.systems.sla.printing.standing import standing
from kitgen.systems.sla.printing.tracker import tracker
from kitgen.systems.sla.rules.chase import SlaKit, SlaRules
from kitgen.systems.sla.rules.state import Car
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

MANY_WRECKS = 0.3


class SlaPieces:
    def __init__(self, kit: SlaKit, chase: SlaRules) -> None:
        self.kit = kit
        self.rules = kit.rules
        self.chase = chase
        self.setting = chase.setting
        openings = [chase.opening(kit.leg(stretch, 1)) for stretch in kit.map.leaving(kit.map.start.id)]
        self.opening = openings[0]
        self.speed = self.opening.speed if len({each.speed for each in openings}) == 1 else None
        """The opening speed, unless the quarry's first turn decides it."""

    def _in_the_chase(self, name: str) -> list[Car]:
        return [car for car in self.opening.cars if self.setting.stats[car.id].vehicle.name == name]

    def _stats(self, vehicle: SlaVehicle) -> VehicleStats:
        """With tonight's driver, if it is in the chase."""
        for car in self._in_the_chase(vehicle.name):
            return self.setting.stats[car.id]
        return VehicleStats(vehicle, self.rules, self.kit.options, self.kit.on_foot)

    def _card(self, vehicle: SlaVehicle, car: Car | None) -> Card:
        stats = self.setting.stats[car.id] if car else self._stats(vehicle)
        left = car.hull if car else None
        if self.kit.on_foot:
            return vehicle_cards.runner_card(stats, self.setting, left)
        title = self.setting.actors[car.id].name if car else ""
        return vehicle_cards.vehicle_card(stats, self.setting, self.kit.pictures.get(vehicle.picture), title, left)

    def vehicle_card(self, name: str) -> Card:
        cars = self._in_the_chase(name)
        return self._card(self.kit.vehicle(name), cars[0] if len(cars) == 1 else None)

    def vehicles(self) -> Deck:
        """A vehicle that is in the chase more than once gets a numbered card for each."""
        cards: list[Card] = []
        for vehicle in self.kit.vehicles:
            cards += [self._card(vehicle, car) for car in self._in_the_chase(vehicle.name)] or [
                self._card(vehicle, None)
            ]
        if self.kit.on_foot:
            blank = vehicle_cards.blank_runner(self.rules)
            return Deck("Runners", (*cards, blank, blank), blank)
        return Deck("Vehicles", tuple(cards), vehicle_cards.blank_vehicle(self.rules))

    def obstacle_rules(self, obstacle: Obstacle) -> tuple[Block, ...]:
        afoot = self.chase.afoot if obstacle.travel == "foot" else None
        return obstacle_rules(obstacle, (afoot or self.chase).setting, self._seats)

    @cached_property
    def _seats(self) -> Mapping[str, Seat]:
        riders = self.setting.occupants
        taken = [(each.actor.side, each.seat) for car in self.opening.cars for each in riders[car.id].passengers]
        return seats_in_play(self.rules.seats or {}, taken, self.kit.players)

    def extra_decks(self) -> Mapping[str, tuple[Deck, ...]]:
        decks = (("weapons", "weapons", weapon_deck), ("responses", "heat", response_deck))
        extras = {piece: (deck(self.rules),) for piece, option, deck in decks if option in self.kit.options}
        crews = crew_decks(self.chase, self.kit.players)
        return {"seats": crews, **extras} if crews else extras

    @cached_property
    def _opponent(self) -> Entrant[SlaVehicle]:
        """The lead vehicle of the side that the GM runs."""
        return next(each for each in self.chase.cast.entrants if each.actor.side != self.kit.players)

    @cached_property
    def _forks(self) -> Forks:
        return Forks(self.setting, Driving(self.setting), MapCourse(self.kit), self.opening)

    def fork_advice(self, ways: Sequence[Leg]) -> list[str]:
        return habits.fork_advice(self._forks, ways, self._opponent.actor.side)

    def favours(self, leg: Leg) -> str:
        return favours(self.setting, self.opening, leg)

    def driving_rules(self) -> list[Words | Table]:
        return habits.driving_rules(self._opponent, self.setting, self.kit.map, self.kit.site_cards)

    def tracker(self) -> tuple[Sheet, ...]:
        kit = self.kit
        afoot = self.chase.afoot
        getaway = getaway_blocks(afoot, kit.afoot.map, backdrop(kit.afoot)) if afoot and kit.afoot else []
        board = tracker(self.setting, self.opening, self.speed, kit.district_name, backdrop(kit))
        sheets = (board, *extra_mats(self.setting, self.opening, backdrop(kit).view, getaway))
        return tuple(with_users_pictures(sheet, kit) for sheet in sheets)

    def dashboards(self) -> tuple[Sheet, ...]:
        mats = dashboards(self.kit, self.chase, self.opening)
        afoot = self.chase.afoot
        getaway = self.kit.afoot
        if afoot and getaway:
            mats += dashboards(getaway, afoot, afoot.opening(getaway.leg(getaway.map.stretches[0], 1)))
        return mats

    def road_note(self, road: RoadName) -> str:
        return phrases.road_note(road, self.rules, self.kit.on_foot)

    def conditions_note(self) -> str:
        return phrases.conditions_note(self.kit.conditions, self.rules, self.kit.on_foot)

    def vehicle_note(self, name: str) -> str:
        return vehicle_cards.vehicle_note(self._stats(self.kit.vehicle(name)))

    def _wear(self) -> Iterator[str]:
        """Each entrant that does not start whole and in the usual condition."""
        setting = self.setting
        for car in self.opening.cars:
            stats = setting.stats[car.id]
            name = setting.actors[car.id].name
            condition = setting.condition_names[stats.condition[car.hull]]
            hurt = car.hull < stats.vehicle.hull
            if self.kit.on_foot and hurt:
                yield f"{name} has {counted(car.hull, 'hit point')} left."
            elif not self.kit.on_foot and (hurt or fold(condition) != fold(self.rules.start_condition)):
                yield f"{name} is {condition}, with {f'Hull {car.hull}' if hurt else 'full Hull'}."

    def standing(self, vehicle_id: str) -> Standing:
        return standing(next(car for car in self.opening.cars if car.id == vehicle_id), self.setting)

    def opening_note(self) -> Words:
        wear = " ".join(self._wear())
        if self.kit.on_foot:
            return "The band is ", bold(self.kit.start), f". {wear}" if wear else ", and nobody is hurt."
        speed = "the first road’s" if self.speed is None else bold(list(self.rules.speeds)[self.speed])
        usual = f"Vehicles are {self.rules.start_condition}, with full Hull."
        return "The band is ", bold(self.kit.start), ", at ", speed, f" speed. {wear or usual}"

    def policy_note(self) -> str:
        note = (
            "Simulated drivers press their side’s approach, and go bold unless they have nothing to gain or an "
            "average knock would finish them."
        )
        if self.kit.informed_forks:
            who = "runners" if self.kit.on_foot else "drivers"
            note = f"Simulated {who} know the map, and take the risks that they can afford."
        return note if self.kit.on_foot else f"{note} A driver’s unrated skills are {self.rules.typical_skill}%."

    def _too_slow(self) -> Iterator[Words]:
        """One warning for all the vehicles that cannot keep up on the same roads."""
        mapped = {stretch.road for stretch in self.kit.map.stretches}
        speeds = {self.kit.map.roads[road].name: self.setting.road_speeds[road] for road in ROADS if road in mapped}
        slow: dict[str, dict[str, None]] = {}
        for car in self.opening.cars:
            if too_fast := [road for road, speed in speeds.items() if speed not in self.setting.stats[car.id].speeds]:
                slow.setdefault(joined(too_fast), {})[self.setting.stats[car.id].vehicle.name] = None
        for roads, names in slow.items():
            lack, have = ("lacks", "has") if len(names) == 1 else ("lack", "have")
            yield bold(joined(names)), f" {lack} the speed band for the {roads}, and {have} Disadvantage there."

    def advice(self, playtest: Playtest) -> list[Words]:
        advice = [] if self.kit.on_foot else list(self._too_slow())
        wrecks = playtest.endings["quarry_wrecked"] + playtest.endings["pursuer_wrecked"]
        if wrecks >= MANY_WRECKS:
            advice.append(
                (
                    bold(f"Crashes decide {percent(wrecks)} of chases."),
                    " Remind players what a failed bold way costs on a fast road.",
                )
            )
        return advice

    def vehicle_record(self, name: str) -> dict[str, Any]:
        vehicle = self.kit.vehicle(name)
        record = vehicle.model_dump(mode="json", exclude={"icon", "picture"})
        return record | {"condition": self.setting.condition_names[self._stats(vehicle).start_condition]}
