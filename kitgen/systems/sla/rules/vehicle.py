"""An SLA stat block."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field

from kitgen.rules.obstacle import Test
from kitgen.rules.values import NOTHING, Count, Listed, Model, Name, Phrase, tidy, whole_number
from kitgen.rules.vehicle import Vehicle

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
    if isinstance(value, Mapping | Armour):
        return value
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


def _figure(unit: str, example: str) -> BeforeValidator:
    """Reads a number that may carry its unit, or be left blank."""

    def read(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if tidy(value).casefold() in NOTHING:
            return None
        try:
            return whole_number(re.sub(rf"(?i)^scl ?|(?<=[0-9]) (?=[0-9]{{3}})| ?(?:{unit})\.?$", "", tidy(value)))
        except ValueError:
            raise ValueError(f"'{value}' cannot be read; write it like {example}") from None

    return BeforeValidator(read)


class SlaVehicle(Vehicle):
    also_called: ClassVar[Mapping[str, str]] = {
        "vehicle": "name",
        "scl access": "scl",
        "speed bands": "speed",
        "speeds": "speed",
        "weapon": "weapons",
        "trait": "traits",
        "image": "picture",
    }

    type: Phrase = "Vehicle"
    scl: Annotated[Annotated[int, Field(ge=0, le=99)] | None, _figure(r"\+", "10+")] = None
    cost: Annotated[Annotated[int, Field(ge=0)] | None, _figure("c|cr|credits?", "1,200c")] = None
    crew: Phrase = ""
    speed: Listed[Term] = ("Crawl", "Street", "Highway")
    handling: Percent
    armour: Annotated[Armour, BeforeValidator(_armour)] = Armour(front=0, side=0)
    hull: Points
    size: Term = "Medium"
    condition: Term | None = None
    """How it starts a chase, if not as the rules say."""
    skills: dict[Test, Percent] = Field(default_factory=dict)
    """Its driver's ratings, where they are not typical."""
    weapons: Listed[Name] = ()

    @property
    def is_runner(self) -> bool:
        return self.type.casefold() == RUNNER.casefold()

    def size_traits(self) -> tuple[str, ...]:
        return (self.size,)
