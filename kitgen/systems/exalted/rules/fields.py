"""Field types for Exalted's tables: bounded counts of dice, and health levels."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from kitgen.rules.names import fold
from kitgen.rules.values import splitter, whole_number


def _health_levels(value: Any) -> Any:
    """Every track ends in Incapacitated, whether or not it says so."""
    levels = splitter(",;/\n")(value)
    if isinstance(levels, list) and levels and fold(str(levels[-1])) in ("incapacitated", "incap", "out"):
        return levels[:-1]
    return levels


Few = Annotated[int, Field(ge=0, le=10), BeforeValidator(whole_number)]
Many = Annotated[int, Field(ge=0, le=40), BeforeValidator(whole_number)]
Positive = Annotated[int, Field(ge=1, le=20), BeforeValidator(whole_number)]
Face = Annotated[int, Field(ge=2, le=10), BeforeValidator(whole_number)]
Shift = Annotated[int, Field(ge=-10, le=10), BeforeValidator(whole_number)]
Penalty = Annotated[int, Field(ge=-10, le=0), BeforeValidator(whole_number)]
TrackEnd = Annotated[int, Field(ge=5, le=40), BeforeValidator(whole_number)]
HealthLevels = Annotated[tuple[Penalty, ...], Field(min_length=1, max_length=23), BeforeValidator(_health_levels)]
