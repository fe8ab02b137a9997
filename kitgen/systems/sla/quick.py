"""SLA's figures for the quick chase."""

from collections.abc import Sequence

from kitgen.chase.game import Box, Hazard, StatLine, Term, held_to_the_frailer
from kitgen.dice.mechanic import Mechanic
from kitgen.dice.percentile import Percentile
from kitgen.pieces.words import GLUE
from kitgen.rules.cast import Entrant, Leg
from kitgen.rules.names import row_number
from kitgen.rules.obstacle import Condition, Obstacle
from kitgen.rules.quick import QuickTables
from kitgen.systems.sla.rules.occupants import room_aboard
from kitgen.systems.sla.rules.tables import SlaRulebook
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import FOOT_SKILLS, VehicleStats

READ_ALWAYS = (
    "tiers, special divisor", "tiers, highest success", "modifiers", "careful bonus", "start band", "skills",
    "typical skill", "people, passenger skill",
)  # fmt: skip
READ_DRIVING = ("driver skill offset", "roads", "conditions", "start condition", "condition drops")
READ_ON_FOOT = ("foot, fall", "foot, runners", "people, hit points")


class SlaQuick:
    most_stunt = 0

    def __init__(self, rulebook: SlaRulebook, tables: QuickTables) -> None:
        rules = rulebook.rules
        self._rules = rules
        self._quick = tables
        self._on_foot = rulebook.on_foot
        self._stats_by_id: dict[str, VehicleStats] = {}
        self._tracks_by_id: dict[str, tuple[Box, ...]] = {}
        self.mechanic: Mechanic = Percentile(rules.tiers.special_divisor, rules.tiers.highest_success)
        self.track_name = "Hit points" if rulebook.on_foot else "Hull"
        self.helper_rating = rules.people.passenger_skill
        self.house_rules_read: Sequence[str] = READ_ALWAYS + (READ_ON_FOOT if rulebook.on_foot else READ_DRIVING)

    def _stats(self, entrant: Entrant[SlaVehicle]) -> VehicleStats:
        if entrant.actor.id not in self._stats_by_id:
            stats = VehicleStats(entrant.vehicle, self._rules, (), self._on_foot, entrant.crew.driver)
            self._stats_by_id[entrant.actor.id] = stats
        return self._stats_by_id[entrant.actor.id]

    def _wear(self, stats: VehicleStats, hull: int) -> tuple[str, int]:
        """Returns the condition at some Hull, and its penalty."""
        name, row = list(self._rules.conditions.items())[stats.condition[hull]]
        return name, 0 if self._on_foot else row.penalty

    def skill(self, entrant: Entrant[SlaVehicle], obstacle: Obstacle) -> list[Term]:
        stats = self._stats(entrant)
        name, penalty = self._wear(stats, entrant.vehicle.hull - entrant.crew.damage)
        if obstacle.test != "drive":
            return [(self._rules.skills[obstacle.test], stats.skill(obstacle.test)), (name, -penalty)]
        skill = self._rules.skills["agility"] if self._on_foot else stats.drive_name
        return [(skill, stats.drive), (name, -penalty)]

    def road(self, entrant: Entrant[SlaVehicle], rival: Entrant[SlaVehicle], leg: Leg) -> list[Term]:
        if self._on_foot or leg.road is None:
            return []
        speed = row_number(self._rules.roads[leg.road], self._rules.speeds)
        return [] if speed in self._stats(entrant).speeds else [("Too slow", -self._quick.notch)]

    def severity(self, entrant: Entrant[SlaVehicle], card: Obstacle | Condition) -> int:
        if card.severity == "none":
            return 0
        penalty = self._rules.modifiers[card.severity]
        return -penalty if isinstance(card, Condition) else self._rules.careful_bonus - penalty

    def hazard(self, entrants: Sequence[Entrant[SlaVehicle]], leg: Leg) -> Hazard:
        if self._on_foot or not self._quick.damage:
            return Hazard(self._rules.foot.fall)
        return held_to_the_frailer(self._quick.damage[leg.road or "street"], map(self.track, entrants))

    def track(self, entrant: Entrant[SlaVehicle]) -> tuple[Box, ...]:
        if entrant.actor.id not in self._tracks_by_id:
            self._tracks_by_id[entrant.actor.id] = self._boxes(entrant)
        return self._tracks_by_id[entrant.actor.id]

    def _boxes(self, entrant: Entrant[SlaVehicle]) -> tuple[Box, ...]:
        stats = self._stats(entrant)
        hull = entrant.vehicle.hull - entrant.crew.damage
        quick = self._quick
        armour = min(quick.most_armour_boxes, entrant.vehicle.armour.side * quick.armour_boxes)
        labels = [""] * armour + [str(point) for point in range(hull, 0, -1)]
        rows = list(self._rules.conditions.items())
        first = stats.condition[hull]
        boxes = []
        for crossed, label in enumerate(labels[:-1], 1):
            row = stats.condition[min(hull, len(labels) - crossed)]
            row = min(len(rows) - 1, max(row, first + sum(crossed >= most for most in self._quick.worn_by)))
            penalty = 0 if self._on_foot else rows[first][1].penalty - rows[row][1].penalty
            boxes.append(Box(label, penalty, rows[row][0] if penalty else ""))
        last = boxes[-1].penalty if boxes else 0
        return (*boxes, Box(labels[-1], last, "Down" if self._on_foot else "Wrecked"))

    def stat_line(self, vehicle: SlaVehicle, lost: int = 0) -> StatLine:
        from kitgen.systems.sla.printing.side_view import side_view

        stats = VehicleStats(vehicle, self._rules, on_foot=self._on_foot)
        traits = ", ".join(dict.fromkeys((vehicle.size, *vehicle.traits)))
        if self._on_foot:
            skills = ", ".join(f"{self._rules.skills[test]} {stats.skill(test)}%" for test in FOOT_SKILLS[1:])
            mobility = (f"{stats.drive}%", self._rules.skills["agility"])
            return StatLine(
                (mobility, (str(vehicle.hull - lost), "Hit points")), f"{skills}. {traits}.", side_view(stats)
            )
        figures = (
            (f"{vehicle.handling}%", "Handling"),
            (str(vehicle.armour.side), "Armour"),
            (str(vehicle.hull - lost), "Hull"),
        )
        top_speed = list(self._rules.speeds)[stats.top_speed]
        words = f"{vehicle.type}. {traits}. Up to {top_speed} speed. Seats{GLUE}{self.seats(vehicle)}."
        if vehicle.scl is not None:
            words += f" SCL{GLUE}{vehicle.scl}+."
        if vehicle.price:
            words += f" Costs {vehicle.price}."
        return StatLine(figures, words, side_view(stats))

    def seats(self, vehicle: SlaVehicle) -> int:
        return 1 + room_aboard(vehicle, self._rules)
