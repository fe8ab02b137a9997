"""All the content that a kit can be made from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.games.model import Game
from kitgen.library.catalogue.games import find_system
from kitgen.library.catalogue.kinds import Kind
from kitgen.library.problems import Problem, Spot
from kitgen.rules.district import District, PlanName
from kitgen.rules.kit import HouseRule
from kitgen.rules.names import fold
from kitgen.rules.obstacle import Obstacle, TravelName
from kitgen.rules.person import Person
from kitgen.rules.story import Premise
from kitgen.systems.protocol import AnySystem

EVERYWHERE = ""


class SystemContent(NamedTuple):
    vehicles: tuple[Any, ...]
    rules: Any
    house_rules: tuple[HouseRule, ...]
    people: tuple[Person, ...] = ()
    stories: tuple[Premise, ...] = ()


@dataclass(frozen=True)
class Library:
    systems: Mapping[str, SystemContent]
    districts: tuple[District, ...]
    obstacles: tuple[Obstacle, ...]
    pictures: Mapping[str, bytes]
    """By the name in an entry's `picture`."""
    built_in_plans: Mapping[str, PlanName]
    """The street plan of each of kitgen's own districts, by its folded name."""
    warnings: tuple[Problem, ...] = ()
    files: tuple[Path, ...] = ()
    """The users' content files that were read."""
    chases: tuple[Path, ...] = ()
    """The chase files that were among them."""
    sources: Mapping[tuple[Kind, str], tuple[Path | None, ...]] = field(default_factory=dict)
    """By name, the file of each entry of a user's, and then those of the entries that it replaces. None is kitgen's."""
    skills_taken: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """By file and person, such as ``spot from Perception``."""
    games: Mapping[str, Game] = field(default_factory=dict)
    """Those that are written as data, by their keys. Only those among `systems` have their content loaded."""

    def skill_notes(self) -> list[str]:
        """Returns a line for each set of people whose ratings came from the same skills."""
        alike: dict[tuple[str, str], list[str]] = {}
        for (file, name), words in self.skills_taken.items():
            alike.setdefault((file, words), []).append(name)
        lines = []
        for (file, words), names in alike.items():
            others = f" and {len(names) - 1} more" if len(names) > 1 else ""
            lines.append(str(Problem(Spot(file), f"{names[0]}{others}: {words}")))
        return lines

    def system(self, typed: str) -> AnySystem:
        return find_system(typed, self.games)

    def vehicles(self, system_key: str) -> tuple[Any, ...]:
        return self.systems[system_key].vehicles

    def people(self, system_key: str) -> tuple[Person, ...]:
        return self.systems[system_key].people

    def stories(self, system_key: str) -> tuple[Premise, ...]:
        return self.systems[system_key].stories

    def rules(self, system_key: str) -> Any:
        """The system's tables, with the house rules in force."""
        return self.systems[system_key].rules

    def house_rules(self, system_key: str) -> tuple[HouseRule, ...]:
        return self.systems[system_key].house_rules

    def obstacles_for(
        self, district: District, travel: TravelName = "vehicle", system: str | None = None
    ) -> tuple[Obstacle, ...]:
        """What a chase there can draw: its own, those of the districts that it borrows from, and everyone's.

        Cards of another world are left out. A district with no `setting` is in the world of `system`.
        """
        return tuple(card for card in self._cards_for(district, travel, system) if not card.finale)

    def finales_for(self, district: District, travel: TravelName, system: str | None = None) -> tuple[Obstacle, ...]:
        """The cards that are written to end a chase there."""
        return tuple(card for card in self._cards_for(district, travel, system) if card.finale)

    def _cards_for(self, district: District, travel: TravelName, system: str | None) -> tuple[Obstacle, ...]:
        game = self.games.get(system or "")
        world = district.world_for(game.world if game else system)
        homes = [EVERYWHERE, *map(fold, (district.name, *district.borrows))]
        if travel == "foot" and fold(district.name) not in self.built_in_plans:
            # Few foot cards suit every place, so a GM's own district takes those of the built-in one most like it.
            homes += [name for name, plan in self.built_in_plans.items() if plan == district.plan]
        found = {index for home in homes for index in self._by_home.get((home, travel), ())}
        cards = (self.obstacles[index] for index in sorted(found))
        return tuple(card for card in cards if world is None or card.setting in (None, world))

    @cached_property
    def _by_home(self) -> dict[tuple[str, TravelName], list[int]]:
        homes: dict[tuple[str, TravelName], list[int]] = {}
        for index, obstacle in enumerate(self.obstacles):
            for home in obstacle.districts or (EVERYWHERE,):
                homes.setdefault((fold(home), obstacle.travel), []).append(index)
        return homes
