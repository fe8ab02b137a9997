"""The fixed words of the SLA rules."""

from typing import Annotated, Literal, get_args

from kitgen.rules.values import keyword

BANDS = ("Engaged", "Close", "Far", "Lost")
CAUGHT, ENGAGED, CLOSE, FAR, LOST = range(-1, 4)

BandName = Literal["Engaged", "Close", "Far"]
Band = Annotated[BandName, keyword(BandName)]
Approach = Literal["aggressive", "neutral", "evasive"]
APPROACHES: tuple[Approach, ...] = get_args(Approach)
Way = Literal["bold", "careful"]
WAYS: tuple[Way, ...] = get_args(Way)
Aim = Literal["vehicle", "drive", "occupants"]
AIMS: tuple[Aim, ...] = get_args(Aim)
WRECKED = "Wrecked"


def band_name(band: int) -> str:
    return "Caught" if band == CAUGHT else BANDS[band]
