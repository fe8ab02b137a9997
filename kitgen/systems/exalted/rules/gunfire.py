"""Fighting from a moving vehicle: initiative, cover, the driver's dodge, and soak."""

from collections.abc import Mapping

from msgspec import Struct

from kitgen.engine.dice import Dice
from kitgen.rules.cast import Actor
from kitgen.systems.exalted.rules.pools import FACES, Scoring
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats

SHOOTER = Actor("shooter", "The shooter", "pursuer")
DODGER = Actor("dodger", "The driver", "quarry")


class Shot(Struct, frozen=True):
    successes: int
    dodged: int
    difficulty: int
    dice: int
    """The damage dice after soak."""
    levels: int

    @property
    def hit(self) -> bool:
        return self.successes - self.dodged >= self.difficulty


def initiative(bases: Mapping[str, int], dice: Dice) -> list[tuple[str, int]]:
    """Who acts when, from each one's Dexterity + Wits. The higher base breaks a tie."""
    totals = {name: base + dice.roll(1, FACES)[0] for name, base in bases.items()}
    return sorted(totals.items(), key=lambda entry: (-entry[1], -bases[entry[0]]))


def cover(stats: VehicleStats, wounds: int) -> int:
    return 0 if wounds >= stats.wrecked_at else stats.cover


def dodge_pool(pool: int, stats: VehicleStats, wounds: int = 0, earlier: int = 0, full: bool = False) -> int:
    """A driver's dice against an attack that follows `earlier` dodges in the same turn.

    A plain dodge meets one attack. A full dodge meets them all, with a die fewer each time.
    """
    if earlier and not full:
        return 0
    return max(0, pool + stats.control + stats.levels[wounds].penalty - earlier)


def shoot(
    attack: int,
    damage: int,
    stats: VehicleStats,
    dodge: int,
    at_passenger: bool,
    scoring: Scoring,
    dice: Dice,
    wounds: int = 0,
) -> Shot:
    """A lethal attack on a vehicle or on somebody in it. Successes beyond the cover add to the damage."""
    successes, _ = scoring.read(dice.pool(SHOOTER, "shot", attack), 0)
    dodged, _ = scoring.read(dice.pool(DODGER, "dodge", dodge), 0)
    shielding = cover(stats, wounds) if at_passenger else 0
    extra = successes - dodged - shielding
    soak = stats.passenger_soak[1] if at_passenger else stats.lethal
    number = scoring.soaked(damage + extra, soak) if extra > 0 else 0
    return Shot(successes, dodged, 1 + shielding, number, scoring.damage(number, dice)[1])
