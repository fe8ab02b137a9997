"""What band, arc and facing do to a shot."""

from typing import cast

from msgspec import Struct

from kitgen.systems.sla.rules.tables import SlaTables, Weapon
from kitgen.systems.sla.rules.terms import BANDS, ENGAGED, BandName
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats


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
