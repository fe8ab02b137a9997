"""An SLA stat block."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from kitgen.pieces.words import joined
from kitgen.rules.names import fold
from kitgen.rules.obstacle import Test
from kitgen.rules.values import NOTHING, Count, Listed, Model, Name, Phrase, split_list, tidy, whole_number
from kitgen.rules.vehicle import SIZE_LETTERS, Vehicle, amount, own_wording

BANDS = ("Crawl", "Street", "Highway", "Pursuit")
ANY_BAND = "|".join(BANDS)
SPEED_RANGE = re.compile(
    rf"(?:(?P<first>{ANY_BAND}) ?(?:-+>?|→|\.{{2,3}}|…|to|through)|up to) ?(?P<last>{ANY_BAND})",
    re.IGNORECASE | re.ASCII,
)
MEASURED_SPEED = re.compile(r"~?[0-9][0-9., -]*(?:(?:km|kph|kmh|mph|mi|m|ft|yd|knots?)\b.*)?", re.IGNORECASE)

Percent = Annotated[int, Field(ge=1, le=200), BeforeValidator(whole_number)]
Points = Annotated[int, Field(ge=1, le=300), BeforeValidator(whole_number)]
Term = Annotated[Name, AfterValidator(lambda name: name.rstrip(".").title())]
"""The name of a row in one of the rules tables."""
RUNNER = "Runner"


class Armour(Model):
    front: Count
    side: Count

    def __str__(self) -> str:
        return str(self.front) if self.front == self.side else f"{self.front} front / {self.side} side"


def _armour(value: Any) -> Any:
    if isinstance(value, Armour):
        return value
    if isinstance(value, Mapping):
        return {"front": 0, "side": 0, **value}
    text = tidy(" / ".join(map(str, value)) if isinstance(value, list) else str(value)).casefold().rstrip(".")
    parts = [re.fullmatch(r" ?([a-z]*):? ?([0-9]{1,9}) ?\(?([a-z]*)\)? ?", part) for part in re.split("[/,;]", text)]
    read = [(part[1] or part[3], part[2]) for part in parts if part]
    if text in NOTHING:
        return {"front": 0, "side": 0}
    if len(read) == len(parts):
        facings = {"f": "front", "front": "front", "s": "side", "side": "side", "sides": "side", "": ""}
        names = [facings.get(name) for name, _ in read]
        if names in ([""], ["", ""], ["front", "side"]):
            return {"front": read[0][1], "side": read[-1][1]}
        if names == ["side", "front"]:
            return {"front": read[1][1], "side": read[0][1]}
    raise ValueError(f"'{value}' is not an armour rating; write it like 2, or 3 front / 2 side")


def _scl(value: Any) -> Any:
    """Reads ``10+`` and ``SCL 10``."""
    if not isinstance(value, str):
        return value
    if tidy(value).casefold() in NOTHING:
        return None
    try:
        return whole_number(re.sub(r"(?i)^scl ?| ?\+\.?$", "", tidy(value)))
    except ValueError:
        raise ValueError(f"'{value}' cannot be read; write it like 10+") from None


def _cost(value: Any) -> Any:
    return amount(value) if isinstance(value, str) else value


def _size(value: Any) -> Any:
    return SIZE_LETTERS.get(fold(value), value) if isinstance(value, str) else value


def _speeds(value: Any) -> Any:
    """Reads a list of bands, in which ``Crawl-Highway`` and ``up to Highway`` are ranges."""
    for typed in value if isinstance(value, list) else [value]:
        if isinstance(typed, str) and MEASURED_SPEED.fullmatch(tidy(typed)):
            raise ValueError(f"'{typed}' is a figure, not a band; list the bands it can reach, from {joined(BANDS)}")
    parts = split_list(value)
    if not isinstance(parts, list):
        return parts
    return [band for part in parts for band in _bands_in(part)]


def _bands_in(typed: Any) -> list[Any]:
    span = SPEED_RANGE.fullmatch(tidy(typed)) if isinstance(typed, str) else None
    if not span:
        return [typed]
    ends = [BANDS.index((span[end] or BANDS[0]).title()) for end in ("first", "last")]
    return list(BANDS[min(ends) : max(ends) + 1])


class SlaVehicle(Vehicle):
    also_called: ClassVar[Mapping[str, str]] = {
        "vehicle": "name",
        "scl access": "scl",
        "speed bands": "speed",
        "speeds": "speed",
        "weapon": "weapons",
        "trait": "traits",
        "image": "picture",
        "armour front": "armour.front",
        "front armour": "armour.front",
        "armour f": "armour.front",
        "armour side": "armour.side",
        "armour sides": "armour.side",
        "side armour": "armour.side",
        "armour s": "armour.side",
    }
    percentages: ClassVar[tuple[str, ...]] = ("handling",)

    type: Phrase = "Vehicle"
    scl: Annotated[Annotated[int, Field(ge=0, le=99)] | None, BeforeValidator(_scl)] = None
    cost: Annotated[Annotated[int, Field(ge=0)] | None, BeforeValidator(_cost)] = None
    cost_text: Phrase = ""
    """The cost as it was typed, where that was not in credits."""
    crew: Phrase = ""
    speed: Annotated[tuple[Term, ...], Field(max_length=200), BeforeValidator(_speeds)] = BANDS[:3]
    handling: Percent
    armour: Annotated[Armour, BeforeValidator(_armour)] = Armour.model_construct(front=0, side=0)
    hull: Points
    size: Annotated[Term, BeforeValidator(_size)] = "Medium"
    condition: Term | None = None
    """How it starts a chase, if not as the rules say."""
    skills: dict[Test, Percent] = Field(default_factory=dict)
    """Its driver's ratings, where they are not typical."""
    weapons: Listed[Name] = ()

    @property
    def is_runner(self) -> bool:
        return self.type.casefold() == RUNNER.casefold()

    @model_validator(mode="before")
    @classmethod
    def _keep_cost_as_typed(cls, entry: Any) -> Any:
        if isinstance(entry, dict) and isinstance(entry.get("cost"), str):
            return {"cost_text": own_wording(entry["cost"])} | entry
        return entry

    @property
    def price(self) -> str:
        """The cost as a card prints it, or nothing."""
        return self.cost_text or ("" if self.cost is None else f"{self.cost:,}c")

    def size_traits(self) -> tuple[str, ...]:
        return (self.size,)
