"""The fixed words of the SLA rules."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from kitgen.dice.percentile import SPECIAL, Tier
from kitgen.rules.values import SideName, keyword

BANDS = ("Engaged", "Close", "Far", "Lost")
CAUGHT, ENGAGED, CLOSE, FAR, LOST = range(-1, 4)
BEST_BAND: Mapping[SideName, int] = {"pursuer": ENGAGED, "quarry": FAR}
WORST_BAND: Mapping[SideName, int] = {"pursuer": FAR, "quarry": ENGAGED}
"""For each side, of the bands at which a chase goes on."""

BandName = Literal["Engaged", "Close", "Far"]
Band = Annotated[BandName, keyword(BandName)]
Approach = Literal["aggressive", "neutral", "evasive"]
APPROACHES: tuple[Approach, ...] = get_args(Approach)
Move = Literal["aggressive", "neutral", "evasive", "floor-it"]
"""An approach, or flooring it: your side's own approach, with a bonus and a collision."""
MOVES_WITH_FLOOR_IT: tuple[Move, ...] = get_args(Move)
PRESSING: Mapping[SideName, Approach] = {"pursuer": "aggressive", "quarry": "evasive"}
Way = Literal["bold", "careful"]
WAYS: tuple[Way, ...] = get_args(Way)
Aim = Literal["vehicle", "drive", "occupants"]
AIMS: tuple[Aim, ...] = get_args(Aim)
WRECKED = "Wrecked"


def band_name(band: int) -> str:
    return "Caught" if band == CAUGHT else BANDS[band]


def within_sight(band: int) -> int:
    """The nearest band to this one that does not end the chase."""
    return ENGAGED if band < ENGAGED else FAR if band > FAR else band


def shifted(band: int, approach: Approach, tier: Tier, *, surge: bool = False, sheltered: bool = False) -> int:
    """The band after a chase test is won with this approach and tier."""
    steps = 2 if surge and tier >= SPECIAL else 1
    if approach == "aggressive":
        return CAUGHT if band == ENGAGED and not sheltered else max(ENGAGED, band - steps)
    if approach == "evasive":
        return min(FAR if sheltered else LOST, band + steps)
    return band
