"""The keys of a chase file. Every one is optional."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from kitgen.library.settings.settings_file import system_key
from kitgen.rules.arc import FIRST_NIGHT, SoFar
from kitgen.rules.names import spellings
from kitgen.rules.obstacle import Condition, Obstacle
from kitgen.rules.person import Person
from kitgen.rules.quick import Level
from kitgen.rules.story import Aftermath
from kitgen.rules.values import Listed, Model, Name, Prose, SideName, keyword, short_for, split_names, whole_number
from kitgen.systems import SYSTEM_KEYS

MOST_CARDS = 10_000
LONGEST_SEED = 40

Trail = tuple[str | int, ...]


def _several(value: Any) -> Any:
    """Reads a list, one entry on its own, or names between separators."""
    return [value] if isinstance(value, dict) else split_names(value)


def _percentage(value: Any) -> Any:
    return value.strip().removesuffix("%").strip() if isinstance(value, str) else value


def _obstacle_or_name(value: Any) -> Any:
    """A name stands for a card in the library, which has the text."""
    return {"name": value, "text": value} if isinstance(value, str) else value


Somebody = Annotated[Person, short_for("name")]
Points = Annotated[int, Field(ge=0, le=300), BeforeValidator(whole_number)]
Times = Annotated[int, Field(ge=0, le=10_000), BeforeValidator(whole_number)]


class Entry(Model):
    """One vehicle and its people. On foot, `driver` is the runner."""

    also_called: ClassVar[Mapping[str, str]] = {"passengers": "crew", "runner": "driver", "car": "vehicle"}

    vehicle: Name | None = None
    hull: Points | None = None
    """SLA: what is left."""
    wounds: Points | None = None
    """Exalted: the health levels lost."""
    driver: Somebody | None = None
    crew: Annotated[tuple[Somebody, ...], Field(max_length=8), BeforeValidator(_several)] = ()


Entries = Annotated[tuple[Annotated[Entry, short_for("vehicle")], ...], BeforeValidator(_several)]
"""Only a game's rules know how many a side may have."""


class Route(Model):
    also_called: ClassVar[Mapping[str, str]] = {"start": "origin", "exit": "to", "through": "via"}

    origin: Name | None = Field(default=None, alias="from")
    via: Annotated[tuple[Name, ...], BeforeValidator(split_names)] = ()
    to: Name | None = None


class SetPiece(Model):
    obstacle: Annotated[Obstacle, BeforeValidator(_obstacle_or_name)]
    after: Name | None = None

    @property
    def is_from_the_library(self) -> bool:
        return self.obstacle.text == self.obstacle.name


class Rerolls(Model):
    """How many times each part has been drawn again, while the seed's other picks stayed."""

    map: Times = 0
    deck: Times = 0
    story: Times = 0
    cards: dict[Times, Times] = Field(default={})
    """By a card's number."""


class ChaseFile(Model):
    also_called: ClassVar[Mapping[str, str]] = spellings("chase")

    title: Name | None = None
    system: Annotated[str, BeforeValidator(system_key), Field(examples=list(SYSTEM_KEYS))] | None = None
    level: Level | None = None
    district: Name | None = None
    seed: Annotated[Name, Field(max_length=LONGEST_SEED)] | None = None
    players: Annotated[
        SideName, keyword(SideName, pursuers="pursuer", predator="pursuer", predators="pursuer", prey="quarry")
    ] = "pursuer"
    hook: Prose = ""
    aftermath: Aftermath = Aftermath.model_construct()
    route: Route = Route.model_construct()
    set_pieces: Annotated[tuple[Annotated[SetPiece, short_for("obstacle")], ...], BeforeValidator(_several)] = ()
    pursuers: Entries = ()
    quarry: Annotated[Entry, short_for("vehicle")] | None = None
    escorts: Entries = ()
    people: Annotated[tuple[Person, ...], Field(max_length=200), BeforeValidator(_several)] = ()
    on_foot: bool = False
    start: Name | None = None
    conditions: Annotated[Condition, short_for("name")] | None = None
    options: Listed[Name] | None = None
    cards: Annotated[int, Field(ge=1, le=MOST_CARDS), BeforeValidator(whole_number)] | None = None
    target: Annotated[float, Field(ge=0, le=100), BeforeValidator(_percentage)] | None = None
    rerolls: Rerolls = Rerolls.model_construct()
    so_far: SoFar = FIRST_NIGHT
    kit: str | None = None
    """The folder of the kit that the studio dealt for this chase, starting from the file's own folder."""

    def entries(self) -> Iterator[tuple[Trail, Entry]]:
        """Yields each vehicle or runner, with the keys that lead to it."""
        for index, entry in enumerate(self.pursuers):
            yield ("pursuers", index), entry
        if self.quarry:
            yield ("quarry",), self.quarry
        for index, entry in enumerate(self.escorts):
            yield ("escorts", index), entry

    def seated(self) -> Iterator[tuple[Trail, Person]]:
        """Yields each driver and passenger as they were typed."""
        for trail, entry in self.entries():
            if entry.driver:
                yield (*trail, "driver"), entry.driver
            for index, passenger in enumerate(entry.crew):
                yield (*trail, "crew", index), passenger
