"""What a user asks a kit to be, and the checks that it makes sense."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kitgen.library.catalogue.library import Library
from kitgen.pieces.words import joined
from kitgen.rules.district import District
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import Rulebook
from kitgen.rules.names import find, fold, suggest
from kitgen.systems import DEFAULT_SYSTEM, SYSTEM_KEYS, get_system
from kitgen.systems.protocol import AnySystem

USUAL_CARDS, MOST_CARDS = 18, 10_000
LONGEST_SEED = 40


@dataclass(frozen=True)
class Request:
    """Whatever is left out is the seed's to pick. Names may be partial, in any letter case."""

    system: str = DEFAULT_SYSTEM
    district: str | None = None
    seed: str | None = None
    pursuers: Sequence[str] = ()
    quarry: str | None = None
    escorts: Sequence[str] = ()
    on_foot: bool = False
    cards: int | None = None
    options: Sequence[str] = ()
    avoid: Sequence[str | Path] = ()
    """Earlier kits, whose cards are left out."""
    start: str | None = None
    target: float | None = None
    """The catch rate to tune for, in percent."""

    def __post_init__(self) -> None:
        if self.cards is not None and not 1 <= self.cards <= MOST_CARDS:
            raise UsageError(f"a deck cannot have {self.cards:,} cards; ask for 1 to {MOST_CARDS:,}")
        if self.target is not None and not 0 <= self.target <= 100:
            raise UsageError(f"a target of {self.target:g} is no percentage; give one from 0 to 100")
        if self.seed is not None and not (0 < len(clean_seed(self.seed)) <= LONGEST_SEED and self.seed.isprintable()):
            raise UsageError(f"that seed cannot be printed; use 1 to {LONGEST_SEED} ordinary characters")


def clean_seed(seed: str) -> str:
    return unicodedata.normalize("NFC", seed.strip())


def find_system(typed: str) -> AnySystem:
    return get_system(find(typed, SYSTEM_KEYS, "system"))


def find_district(library: Library, system: AnySystem, typed: str | None) -> District:
    districts = {district.name: district for district in library.districts}
    return districts[find(typed or system.default_district, districts, "district")]


def _refuse_option(system: AnySystem, typed: str) -> UsageError:
    own = [option.name for option in system.options]
    for other in map(get_system, SYSTEM_KEYS):
        if any(fold(option.name) == fold(typed) for option in other.options):
            return UsageError(
                f"the option '{typed}' belongs to {other.title}, and {system.title} has only {joined(own)}; "
                f"leave it out, or use --system {other.key}"
            )
    return UsageError(f"there is no option '{typed}'; {suggest(typed, own)}")


def find_options(
    system: AnySystem, typed: Iterable[str], *, several: bool = False, on_foot: bool = False
) -> tuple[str, ...]:
    """The options in the system's own order. `several` vehicles on a side turn its convoy option on."""
    names = [name.strip() for words in typed for name in words.split(",") if fold(name) not in ("", "none")]
    known = {fold(option.name) for option in system.options}
    for name in names:
        if fold(name) not in known:
            raise _refuse_option(system, name)
    chosen = [each for each in system.options if fold(each.name) in map(fold, names) or (several and each.convoy)]
    if several and not any(option.convoy for option in chosen):
        raise UsageError(f"{system.title} has no convoy rules; name one pursuer and no escort")
    if on_foot and (driven := [option.name for option in chosen if not option.on_foot]):
        raise UsageError(f"{joined(driven)} cannot be used on foot; leave out the option, or --on-foot")
    return tuple(option.name for option in chosen)


def make_rulebook(library: Library, request: Request) -> Rulebook[Any, Any]:
    system = find_system(request.system)
    rules = library.rules(system.key)
    vehicles = system.runners(rules) if request.on_foot else library.vehicles(system.key)
    if not vehicles:
        raise UsageError(f"{system.title} has no foot chase in its rules; leave out --on-foot, or use another system")
    if request.on_foot:
        own = {vehicle.name: vehicle for vehicle in library.vehicles(system.key) if vehicle.is_runner}
        vehicles = list(({runner.name: runner for runner in vehicles} | own).values())
    several = len(request.pursuers) > 1 or bool(request.escorts)
    return Rulebook.model_construct(
        system=system.key,
        on_foot=request.on_foot,
        options=find_options(system, request.options, several=several, on_foot=request.on_foot),
        vehicles=tuple(vehicles),
        rules=rules,
        house_rules=library.house_rules(system.key),
    )
