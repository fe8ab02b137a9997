"""Fighting from a moving vehicle: initiative, cover, the driver's dodge, and soak."""

from collections.abc import Mapping
from typing import NamedTuple

from kitgen.rules.dice import Dice
from kitgen.systems.exalted.rules.pools import FACES, Scoring
from kitgen.systems.exalted.rules.state import Car


class Shot(NamedTuple):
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


def cover(car: Car) -> int:
    return 0 if car.wrecked else car.machine.cover


def dodge_pool(pool: int, car: Car, earlier: int = 0, full: bool = False) -> int:
    """A driver's dice against an attack that follows `earlier` dodges in the same turn.

    A plain dodge meets one attack. A full dodge meets them all, with a die fewer each time.
    """
    if earlier and not full:
        return 0
    return max(0, pool + car.machine.control + car.level.penalty - earlier)


def shoot(attack: int, damage: int, car: Car, dodge: int, at_passenger: bool, scoring: Scoring, dice: Dice) -> Shot:
    """A lethal attack on a vehicle or on somebody in it. Successes beyond the cover add to the damage."""
    successes, _ = scoring.read(dice.pool(attack, "The attack"), 0)
    dodged, _ = scoring.read(dice.pool(dodge, "The dodge"), 0)
    shielding = cover(car) if at_passenger else 0
    extra = successes - dodged - shielding
    soak = car.machine.passenger_soak[1] if at_passenger else car.machine.lethal
    number = scoring.soaked(damage + extra, soak) if extra > 0 else 0
    return Shot(successes, dodged, 1 + shielding, number, scoring.damage(number, dice)[1])
