"""What an Exalted kit prints, behind the Pieces protocol."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import sqrt
from statistics import median
from typing import Any

from kitgen.pieces.blocks import Block, Table
from kitgen.pieces.briefing_blocks import Standing
from kitgen.pieces.faces import Card, Deck, Sheet
from kitgen.pieces.words import Words, bold, counted, joined, percent, signed
from kitgen.rules.chase import WRECKS, Leg
from kitgen.rules.kit import Playtest
from kitgen.rules.obstacle import Obstacle, RoadName
from kitgen.rules.route_map import TerrainName
from kitgen.rules.seats import Seat, seats_in_play
from kitgen.rules.values import SideName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.driver_tables import has_own_tables, tactics_rows
from kitgen.systems.exalted.policy import ExaltedPolicy, PlainPolicy, policy_for
from kitgen.systems.exalted.printing.crew_cards import crew_deck
from kitgen.systems.exalted.printing.dashboard import Ground, dashboards
from kitgen.systems.exalted.printing.habits import driving_rules, fork_advice, table_card
from kitgen.systems.exalted.printing.manoeuvre_cards import manoeuvre_deck
from kitgen.systems.exalted.printing.obstacle_rules import obstacle_rules
from kitgen.systems.exalted.printing.standing import standing
from kitgen.systems.exalted.printing.tracker import tracker
from kitgen.systems.exalted.printing.vehicle_cards import blank_card, vehicle_card
from kitgen.systems.exalted.rules.chase import ExaltedKit, ExaltedRules
from kitgen.systems.exalted.rules.dice_sums import condition_dice, plain_pool, upper_hand
from kitgen.systems.exalted.rules.odds import pool_odds
from kitgen.systems.exalted.rules.tables import SIDES
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats

WORTH_A_WARNING = 0.1
"""A chance of a botch on one check."""
FORKS_MATTER = 0.1
"""The gap between the catch rates of the best route and the worst."""


class ExaltedPieces:
    def __init__(self, kit: ExaltedKit) -> None:
        chase = ExaltedRules.of(kit)
        self.chase = chase
        self.kit = kit
        self.opponent: SideName = "quarry" if kit.players == "pursuer" else "pursuer"
        self.rules = kit.rules
        self.setting = chase.setting
        self.start = chase.start
        self.predator = chase.level(self.start.nearest)
        self.prey = chase.level(self.start.prey)

    def vehicles(self) -> Deck:
        cards = tuple(self.vehicle_card(vehicle.name) for vehicle in self.kit.vehicles)
        return Deck("Vehicles", cards, blank_card(self.rules))

    def vehicle_card(self, name: str) -> Card:
        stats = self._stats(name)
        return vehicle_card(stats, self.rules, self.kit.pictures.get(stats.vehicle.picture))

    def obstacle_rules(self, obstacle: Obstacle) -> tuple[Block, ...]:
        return obstacle_rules(obstacle, list(self.setting.stats.values()), self.rules, self._seats)

    @cached_property
    def _seats(self) -> Mapping[str, Seat]:
        taken = [(each.actor.side, each.seat_name) for riders in self.setting.riders.values() for each in riders[1:]]
        return seats_in_play(self.rules.seats or {}, taken, self.kit.players)

    def extra_decks(self) -> Mapping[str, tuple[Deck, ...]]:
        rules = self.rules
        decks = {"manoeuvres": tuple(manoeuvre_deck(side, rules, self.setting.margin) for side in SIDES)}
        if rules.seats is None:
            return decks
        rows = tactics_rows(rules, self.opponent, has_own_tables(self.kit))
        return {"seats": (crew_deck(self.chase, self.kit.players, (table_card(self.opponent, rows, rules),)),), **decks}

    @cached_property
    def _policy(self) -> PlainPolicy | ExaltedPolicy:
        return policy_for(self.kit, self.chase)

    def fork_advice(self, ways: Sequence[Leg]) -> list[str]:
        """For each branch of one fork, when the side that the GM runs takes it."""
        if isinstance(self._policy, ExaltedPolicy) and self._policy.outlook:
            return fork_advice(self._policy.outlook, ways, self.opponent, self.rules)
        return [""] * len(ways)

    def favours(self, leg: Leg) -> str:
        """The side that this road suits better than the middling terrain does, if either."""
        hands = [upper_hand(self.predator, self.prey, ground) for ground in self.rules.terrain.values()]
        hand = upper_hand(self.predator, self.prey, self.setting.road(leg).ground) - median(hands)
        return "pursuer" if hand > 0 else "quarry" if hand < 0 else ""

    def driving_rules(self) -> list[Words | Table]:
        dangers = (ground.danger for terrain, ground in self.rules.terrain.items() if self._roads(terrain))
        return driving_rules(self.chase, self.opponent, max(dangers, default=0), self.kit.site_cards)

    def tracker(self) -> tuple[Sheet, ...]:
        return tracker(self.kit, self.setting, self.start, self.conditions_note())

    def dashboards(self) -> tuple[Sheet, ...]:
        terrains = {terrain: roads for terrain in self.rules.terrain if (roads := self._roads(terrain))}
        return dashboards(self.kit, self.setting, self.start, Ground(terrains, self._first_terrain()))

    def road_note(self, road: RoadName) -> str:
        terrain = self._terrain(road)
        ground = self.rules.terrain[terrain]
        return f"{terrain.title()}, {phrases.signed_dice(ground.difficulty)}, Danger {ground.danger}"

    def conditions_note(self) -> str:
        conditions = self.kit.conditions
        effects = []
        if penalty := condition_dice(conditions, self.rules):
            effects.append(f"every Drive check is at {phrases.signed_dice(penalty)} ({conditions.kind})")
            felt = self.setting.weather
            if spared := [self.setting.titles[car] for car, dice in felt.items() if dice != penalty]:
                mildest = max(felt.values())
                eased = phrases.signed_dice(mildest) if mildest else "nothing"
                effects[0] += f", halved to {eased} for the {joined(spared)}"
        edges = self.setting.edges
        gainers = {f"the {who}": edges[side] for side, who in SIDES.items()}
        if edges["pursuer"] == edges["quarry"]:
            gainers = {"each side": edges["pursuer"]}
        effects += [f"{who} gets {phrases.signed_dice(dice)}" for who, dice in gainers.items() if dice]
        sentence = "; ".join(effects) or "no effect on the dice"
        return f"{sentence[0].upper()}{sentence[1:]}."

    def vehicle_note(self, name: str) -> str:
        vehicle = self.kit.vehicle(name)
        return (
            f"Control {signed(vehicle.control)} · Max Speed {vehicle.max_speed} · Acceleration {vehicle.acceleration}"
        )

    def standing(self, vehicle_id: str) -> Standing:
        car = next(car for car in self.start.cars if car.id == vehicle_id)
        return standing(car, self.start, self.setting, self._first_terrain())

    def opening_note(self) -> Words:
        lead = self.start.lead
        speed = self.start.speed
        hurt = [
            f"The {self.setting.titles[car.id]} has lost {counted(car.wounds, 'health level')}. "
            for car in self.start.cars
            if car.wounds
        ]
        return (
            bold(f"Lead {joined(str(car.lead) for car in self.start.pursuers)}"),
            f" ({lead * self.rules.lead.yards} yards) at ",
            bold(f"Chase Speed {speed}"),
            f" ({speed * self.rules.speed.mph} mph). {''.join(hurt)}The Prey picks the forks.",
        )

    def policy_note(self) -> str:
        if self.rules.tactics and self.rules.crew:
            return (
                "Both sides drove, spent and picked forks by the GM’s rules. A driver with no ratings had Wits + Drive"
                f" {self.rules.drivers.pool} and {self.rules.crew.willpower} Willpower."
            )
        return (
            f"Both drivers had Wits + Drive {self.rules.drivers.pool}, always rolled, and took their manoeuvres from"
            f" the d10 tables. They were careful {phrases.care_policy(self.rules)}."
        )

    def advice(self, playtest: Playtest) -> list[Words]:
        notes: list[Words] = []
        wrecks = sum(playtest.endings.get(ending, 0) for ending in WRECKS)
        if wrecks > 0.5 and "skid" not in self.kit.options:
            mend = " To forgive each driver one botch, build again with --with skid."
            notes.append((bold("Crashes decide most chases"), f" here: {percent(wrecks)}.{mend}"))
        terrains = [terrain for terrain in self.rules.terrain if self._roads(terrain)]
        return [
            *notes,
            *self._botch_warning(terrains),
            *self._overspeed_warning(),
            *self._best_roads(terrains, playtest),
        ]

    def vehicle_record(self, name: str) -> dict[str, Any]:
        stats = self._stats(name)
        return stats.vehicle.model_dump(mode="json", exclude={"icon", "picture"}) | {
            "cover": stats.cover,
            "soak": {"bashing": stats.bashing, "lethal": stats.lethal},
            "health_levels": [*map(phrases.wound, stats.health), "Incapacitated"],
            "wounds": 0,
        }

    def _stats(self, name: str) -> VehicleStats:
        return VehicleStats(self.kit.vehicle(name), self.rules)

    def _terrain(self, road: RoadName) -> TerrainName:
        local = self.kit.map.roads.get(road)
        return (local and local.terrain) or self.rules.roads[road]

    def _first_terrain(self) -> TerrainName:
        return self._terrain(self.kit.map.leaving(self.kit.map.start.id)[0].road)

    def _roads(self, terrain: TerrainName) -> list[str]:
        """What the map calls its roads of one terrain."""
        used = {stretch.road for stretch in self.kit.map.stretches}
        return [
            local.name for road, local in self.kit.map.roads.items() if road in used and self._terrain(road) == terrain
        ]

    def _botch_warning(self, terrains: list[TerrainName]) -> list[Words]:
        rules = self.rules
        risks = []
        for terrain in terrains:
            ground = rules.terrain[terrain]
            for who, own, other in (("Predator", self.predator, self.prey), ("Prey", self.prey, self.predator)):
                pool = plain_pool(own, other, ground, rules)
                risks.append((pool_odds(pool, ground.danger, rules.dice).botch, terrain, who, pool))
        risk, terrain, who, pool = max(risks)
        if risk < WORTH_A_WARNING:
            return []
        odds = f"the {who}’s {phrases.dice(pool)} botch {percent(risk)} of the time"
        unless = ", unless they ease off or spend Willpower" * bool(rules.ease_off)
        where = f" ({joined(self._roads(terrain))}): {odds}{unless}. Say so before the fork."
        return [(bold(f"{terrain.title()} terrain is deadly"), where)]

    def _overspeed_warning(self) -> list[Words]:
        (slow, loser), (fast, _) = sorted([(self.predator.max_speed, "Predator"), (self.prey.max_speed, "Prey")])
        if fast - slow < 2:
            return []
        return [(bold("Speed is a weapon."), f" Each turn above Chase Speed {slow} damages the {loser}.")]

    def _best_roads(self, terrains: list[TerrainName], playtest: Playtest) -> list[Words]:
        """Only if the playtest's routes bear it out."""
        lowest = min(playtest.routes, key=lambda route: route.caught, default=None)
        highest = max(playtest.routes, key=lambda route: route.caught, default=None)
        if not lowest or not highest:
            return []
        noise = sqrt(1 / lowest.chases + 1 / highest.chases)  # Two standard errors of the gap, at their widest.
        if highest.caught - lowest.caught < max(FORKS_MATTER, noise):
            return []
        hands = {terrain: upper_hand(self.predator, self.prey, self.rules.terrain[terrain]) for terrain in terrains}
        best = max(hands, key=hands.__getitem__)
        worst = min(hands, key=hands.__getitem__)
        if hands[best] == hands[worst]:
            return []
        swing = f"a swing of {phrases.dice(hands[best] - hands[worst])}"
        wants = f" The Predator does best in {best.title()} terrain and the Prey in {worst.title()}: {swing}."
        return [(bold("Each side has its ground."), wants)]
