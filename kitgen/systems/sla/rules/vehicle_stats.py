"""A vehicle or a runner with its sums done, and what band, arc and facing do to a shot."""

from collections.abc import Collection, Mapping
from math import ceil
from typing import cast

from msgspec import Struct

from kitgen.rules.names import row_number
from kitgen.rules.obstacle import Obstacle, TestName
from kitgen.rules.person import Person
from kitgen.systems.sla.rules.tables import Runner, SlaTables, Weapon
from kitgen.systems.sla.rules.terms import BANDS, ENGAGED, BandName
from kitgen.systems.sla.rules.vehicle import RUNNER, SlaVehicle


def drive_skill_name(vehicle: SlaVehicle) -> str:
    if vehicle.has("Aircraft"):
        return "Pilot"
    return "Drive (Grav)" if vehicle.has("Airborne") or "grav" in vehicle.type.casefold() else "Drive (Ground)"


class VehicleStats:
    def __init__(
        self,
        vehicle: SlaVehicle,
        rules: SlaTables,
        options: Collection[str] = (),
        on_foot: bool = False,
        driver: Person | None = None,
    ) -> None:
        self.vehicle = vehicle
        self.rules = rules
        self.on_foot = on_foot
        self.speeds = frozenset(row_number(speed, rules.speeds) for speed in vehicle.speed)
        self.top_speed = max(self.speeds)
        self.size = list(rules.sizes.values())[row_number(vehicle.size, rules.sizes)]
        self.start_condition = row_number(vehicle.condition or rules.start_condition, rules.conditions)
        shares = () if on_foot else rules.condition_drops.values()
        self.drops_at = sorted((ceil(vehicle.hull * share) - 1 for share in shares), reverse=True)
        """The highest Hull that is below each share."""
        self.condition = [self._condition(hull) for hull in range(vehicle.hull + 1)]
        """Its row in the conditions table, at each Hull. A wreck is one past the last."""
        self.occupant_trait = next(filter(vehicle.has, rules.occupants), list(rules.occupants)[-1])
        self.occupant_share = rules.occupants[self.occupant_trait]
        self.occupant_ratio = self.occupant_share.as_integer_ratio()
        self.driver = driver
        self.ratings = dict(vehicle.skills)
        """The driver's own skills, where they are known."""
        for test in rules.skills:
            if driver and (rating := driver.rating(test)):
                self.ratings[test] = rating
        self.skilled = not on_foot and ("driver-skill" in options or "drive" in self.ratings)
        """Whether the driver's skill counts, as well as the Handling."""
        self.drive = vehicle.handling + (self.skill("drive") - rules.driver_skill_offset if self.skilled else 0)
        """The finished target, before the vehicle's condition."""
        self.drive_name = drive_skill_name(vehicle) if self.skilled else "Handling"
        self.shoot = (driver and driver.shoot) or rules.typical_skill
        strata = (stratum for trait, stratum in rules.altitude.ceilings.items() if vehicle.has(trait))
        self.ceiling = max((row_number(stratum, rules.altitude.strata) for stratum in strata), default=0)
        """The highest stratum that its traits allow."""
        self._named_by: dict[str, tuple[bool, bool]] = {}

    @property
    def opening_target(self) -> int:
        """What it rolls on a clear road, in the condition that it starts in."""
        return self.drive - (0 if self.on_foot else list(self.rules.conditions.values())[self.start_condition].penalty)

    def skill(self, test: TestName) -> int:
        return self.ratings.get(test) or (
            self.drive if self.on_foot and test == "agility" else self.rules.typical_skill
        )

    def _condition(self, hull: int) -> int:
        rows = len(self.rules.conditions)
        return min(rows - 1, self.start_condition + sum(hull <= mark for mark in self.drops_at)) if hull else rows

    def named_by(self, obstacle: Obstacle) -> tuple[bool, bool]:
        name = obstacle.name
        return self._named_by.get(name) or self._named_by.setdefault(name, self.vehicle.named_by(obstacle))


class Shot(Struct, frozen=True):
    """A weapon that reaches and bears."""

    name: str
    weapon: Weapon
    modifier: int


def fire_modifier(weapon: Weapon, band: int, rules: SlaTables) -> int | None:
    """What the band and the weapon add to a shot, or None beyond its reach."""
    if band > BANDS.index(weapon.reach):
        return None
    row = rules.fire.bands[cast(BandName, BANDS[band])]
    return weapon.accuracy + (row.hand_held if weapon.mount == "hand-held" else row.mounted)


def bears(weapon: Weapon, band: int, pursuing: bool) -> bool:
    """Pursuers shoot ahead and the hunted behind. At Engaged the vehicles jostle, and every arc bears."""
    return band == ENGAGED or weapon.mount != ("rear" if pursuing else "front")


def armour_facing(stats: VehicleStats, band: int, pursuing: bool) -> int:
    """The target's armour against a shot from a pursuer, or at one."""
    armour = stats.vehicle.armour
    return armour.side if pursuing or band == ENGAGED else armour.front


FOOT_SKILLS: tuple[TestName, ...] = ("agility", "stealth", "endurance", "nerve")


def _on_foot(name: str, who: Runner | Person, hit_points: int | None, rules: SlaTables) -> SlaVehicle:
    skills: Mapping[TestName, int] = {skill: getattr(who, skill) or rules.typical_skill for skill in FOOT_SKILLS}
    return SlaVehicle(
        name=name,
        type=RUNNER,
        speed=tuple(rules.speeds),
        size=next((size for size in rules.sizes if size in who.traits), "Medium"),
        handling=skills["agility"],
        hull=hit_points or rules.people.hit_points,
        skills=dict(skills),
        traits=who.traits,
        notes=who.notes,
        icon=who.icon or "run",
    )


def runners(rules: SlaTables) -> list[SlaVehicle]:
    """The stock runners."""
    return [_on_foot(name, runner, runner.hit_points, rules) for name, runner in rules.foot.runners.items()]


def runner_for(person: Person, rules: SlaTables) -> SlaVehicle:
    return _on_foot(person.name, person, person.hp, rules)
