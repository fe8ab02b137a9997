"""What an Exalted kit prints, behind the Pieces protocol."""

from collections.abc import Mapping
from typing import Any

from kitgen.pieces.blocks import Block
from kitgen.pieces.faces import Card, Deck, Sheet
from kitgen.pieces.words import Words, bold, joined, percent, signed
from kitgen.rules.chase import WRECKS
from kitgen.rules.kit import Playtest
from kitgen.rules.obstacle import Obstacle, RoadName
from kitgen.rules.route_map import TerrainName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.printing.manoeuvre_cards import manoeuvre_deck
from kitgen.systems.exalted.printing.obstacle_rules import obstacle_rules
from kitgen.systems.exalted.printing.tracker import tracker
from kitgen.systems.exalted.printing.vehicle_cards import blank_card, vehicle_card
from kitgen.systems.exalted.rules.chase import ExaltedKit, ExaltedRules
from kitgen.systems.exalted.rules.dice_sums import condition_dice, plain_pool, upper_hand
from kitgen.systems.exalted.rules.odds import pool_odds
from kitgen.systems.exalted.rules.tables import SIDES
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats

WORTH_A_WARNING = 0.1
"""A chance of a botch on one check."""


class ExaltedPieces:
    def __init__(self, kit: ExaltedKit) -> None:
        chase = ExaltedRules.of(kit)
        self.kit = kit
        self.rules = kit.rules
        self.setting = chase.setting
        self.start = chase.start
        self.predator = chase.level(self.start.nearest)
        self.prey = chase.level(self.start.prey)

    def vehicles(self) -> Deck:
        cards = tuple(self.vehicle_card(vehicle.name) for vehicle in self.kit.vehicles)
        return Deck("Vehicles", cards, blank_card(self.rules))

    def vehicle_card(self, name: str) -> Card:
        machine = self._stats(name)
        return vehicle_card(machine, self.rules, self.kit.pictures.get(machine.vehicle.picture))

    def obstacle_rules(self, obstacle: Obstacle) -> tuple[Block, ...]:
        return obstacle_rules(obstacle, list(self.setting.stats.values()), self.rules)

    def extra_decks(self) -> Mapping[str, tuple[Deck, ...]]:
        return {"manoeuvres": tuple(manoeuvre_deck(side, self.rules) for side in SIDES)}

    def tracker(self) -> tuple[Sheet, ...]:
        return (tracker(self.kit, self.setting, self.start, self.conditions_note()),)

    def road_note(self, road: RoadName) -> str:
        terrain = self._terrain(road)
        ground = self.rules.terrain[terrain]
        return f"{terrain.title()}: {phrases.signed_dice(ground.difficulty)}, Danger {ground.danger}"

    def conditions_note(self) -> str:
        conditions, effects = self.kit.conditions, []
        if penalty := condition_dice(conditions, self.rules):
            effects.append(f"every check is at {phrases.signed_dice(penalty)} ({conditions.kind})")
            felt = list(self.setting.weather.values())
            if spared := [who for who, dice in zip(SIDES.values(), felt, strict=True) if dice != penalty]:
                eased = phrases.signed_dice(max(felt)) if max(felt) else "nothing"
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

    def opening_note(self) -> Words:
        lead, speed = self.start.lead, self.start.speed
        return (
            bold(f"Lead {lead}"),
            f" ({lead * self.rules.lead.yards} yards) at ",
            bold(f"Chase Speed {speed}"),
            f" ({speed * self.rules.speed.mph} mph). Both vehicles are unhurt, and the Prey picks the forks.",
        )

    def policy_note(self) -> str:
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
        return [*notes, *self._botch_warning(terrains), *self._overspeed_warning(), *self._best_roads(terrains)]

    def vehicle_record(self, name: str) -> dict[str, Any]:
        machine = self._stats(name)
        return machine.vehicle.model_dump(mode="json", exclude={"icon", "picture"}) | {
            "cover": machine.cover,
            "soak": {"bashing": machine.bashing, "lethal": machine.lethal},
            "health_levels": [*map(phrases.wound, machine.health), "Incapacitated"],
            "wounds": 0,
        }

    def _stats(self, name: str) -> VehicleStats:
        return VehicleStats(self.kit.vehicle(name), self.rules)

    def _terrain(self, road: RoadName) -> TerrainName:
        local = self.kit.map.roads.get(road)
        return (local and local.terrain) or self.rules.roads[road]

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
        where = f" ({joined(self._roads(terrain))}): {odds}. Say so before the fork."
        return [(bold(f"{terrain.title()} terrain is deadly"), where)]

    def _overspeed_warning(self) -> list[Words]:
        (slow, loser), (fast, _) = sorted([(self.predator.max_speed, "Predator"), (self.prey.max_speed, "Prey")])
        if fast - slow < 2:
            return []
        return [(bold("Speed is a weapon."), f" Each turn above Chase Speed {slow} damages the {loser}.")]

    def _best_roads(self, terrains: list[TerrainName]) -> list[Words]:
        hands = {terrain: upper_hand(self.predator, self.prey, self.rules.terrain[terrain]) for terrain in terrains}
        best, worst = max(hands, key=hands.__getitem__), min(hands, key=hands.__getitem__)
        if hands[best] == hands[worst]:
            return []
        swing = f"a swing of {phrases.dice(hands[best] - hands[worst])}"
        wants = f" The Predator does best in {best.title()} terrain and the Prey in {worst.title()}: {swing}."
        return [(bold("The forks matter."), wants)]
