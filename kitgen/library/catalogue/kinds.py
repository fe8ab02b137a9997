"""The kinds of entry that content holds."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from kitgen.games.model import GradedPerson, PlainVehicle
from kitgen.rules.district import District
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.person import SKILLS, Person
from kitgen.rules.story import Premise
from kitgen.rules.values import Model
from kitgen.systems import PERCENTILE_SYSTEM, PRESENT_DAY, SYSTEM_KEYS, get_system


class Section(NamedTuple):
    """A list of entries in a content file."""

    noun: str
    model: Callable[[str], type[Model]]
    """Gives the model of an entry, from the key of its system."""
    by_system: bool = False
    """Each system has its own list, so a file with these entries must name one."""


def _vehicle_model(system: str) -> type[Model]:
    return get_system(system).vehicle_model if system in SYSTEM_KEYS else PlainVehicle


SECTIONS: Mapping[str, Section] = {
    "districts": Section("district", lambda _: District),
    "obstacles": Section("obstacle", lambda _: Obstacle),
    "vehicles": Section("vehicle", _vehicle_model, by_system=True),
    "people": Section("person", lambda system: GradedPerson if system == PRESENT_DAY else Person, by_system=True),
    "stories": Section("story", lambda _: Premise, by_system=True),
}


class Kind(NamedTuple):
    """A section, with the system whose it is if each has its own."""

    section: str
    system: str = ""

    def __str__(self) -> str:
        return f"{self.system} {self.section}".strip()

    @property
    def noun(self) -> str:
        return SECTIONS[self.section].noun

    @property
    def model(self) -> type[Model]:
        return _model(self)

    @property
    def percentages(self) -> tuple[str, ...]:
        """The keys whose values are percentages."""
        return SKILLS if self == people_of(PERCENTILE_SYSTEM) else self.model.percentages


@cache
def _model(kind: Kind) -> type[Model]:
    return SECTIONS[kind.section].model(kind.system)


OBSTACLES = Kind("obstacles")
DISTRICTS = Kind("districts")
TABLE_KINDS = (OBSTACLES, *(Kind(section, system) for section in ("vehicles", "people") for system in SYSTEM_KEYS))
"""Those whose entries are flat enough for the rows of a table."""


def vehicles_of(system_key: str) -> Kind:
    return Kind("vehicles", system_key)


def people_of(system_key: str) -> Kind:
    return Kind("people", system_key)


def stories_of(system_key: str) -> Kind:
    return Kind("stories", system_key)
