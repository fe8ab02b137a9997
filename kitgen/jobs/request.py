"""What a user asks a kit to be, the level of rules that it gets, and the checks that it makes sense."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, cast, get_args

from kitgen.chase.game import layers_off, without_layers
from kitgen.levels import start_named, unused_house_rules
from kitgen.library.catalogue.library import Library
from kitgen.library.chase_file.model import LONGEST_SEED, MOST_CARDS
from kitgen.library.chase_file.reading import Chase, read_chase
from kitgen.pieces.words import joined
from kitgen.rules.district import District
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import Rulebook
from kitgen.rules.names import find, fold, suggest
from kitgen.rules.quick import LevelName
from kitgen.systems import DEFAULT_SYSTEM, SYSTEM_KEYS, get_system, system_of
from kitgen.systems.protocol import AnySystem

USUAL_CARDS = 18
SAME_IN_A_FILE = ("system", "level", "district", "seed", "cards", "options", "start", "target")
"""The fields that a request takes from a chase file as they are."""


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
    chase: Chase = field(default_factory=Chase)
    """The rest of a chase file: its people, its route and its story. `load_chase` fills it in."""
    level: str | None = None
    """quick, the default, source or full. Asking for anything that only the full rules have gives full."""
    full_pieces: Sequence[str] = ()
    """Pieces that will be printed, and that only the full rules have."""

    def __post_init__(self) -> None:
        if self.cards is not None and not 1 <= self.cards <= MOST_CARDS:
            raise UsageError(f"a deck cannot have {self.cards:,} cards; ask for 1 to {MOST_CARDS:,}")
        if self.target is not None and not 0 <= self.target <= 100:
            raise UsageError(f"a target of {self.target:g} is no percentage; give one from 0 to 100")
        if self.seed is not None and not (0 < len(clean_seed(self.seed)) <= LONGEST_SEED and self.seed.isprintable()):
            raise UsageError(f"that seed cannot be printed; use 1 to {LONGEST_SEED} ordinary characters")


def request_for(chase: Chase, defaults: Request | None = None, **overrides: Any) -> Request:
    """The file's keys over the `defaults`, and the `overrides` over both. An empty vehicle is the seed's to pick."""
    file = chase.file
    written: dict[str, Any] = {key: getattr(file, key) for key in SAME_IN_A_FILE} | {
        "pursuers": [entry.vehicle or "" for entry in file.pursuers] or None,
        "quarry": (file.quarry.vehicle or "") if file.quarry else None,
        "escorts": [entry.vehicle or "" for entry in file.escorts] or None,
        "on_foot": file.on_foot or None,
    }
    given = {key: value for key, value in written.items() if value is not None} | overrides
    return replace(defaults or Request(), **given, chase=replace(chase, overridden=frozenset(overrides)))


def load_chase(path: str | Path, **overrides: Any) -> Request:
    """The request in a chase file. `overrides` are fields of `Request`, which replace the file's keys."""
    return request_for(read_chase(Path(path)), **overrides)


def clean_seed(seed: str) -> str:
    return unicodedata.normalize("NFC", seed.strip())


def find_district(library: Library, system: AnySystem, typed: str | None) -> District:
    districts = {district.name: district for district in library.districts}
    return districts[find(typed or system.default_district, districts, "district")]


def _refuse_option(system: AnySystem, typed: str) -> UsageError:
    own = [option.name for option in system.options]
    for other in map(get_system, SYSTEM_KEYS):
        if any(fold(option.name) == fold(typed) for option in other.options):
            has = f"only {joined(own)}" if own else "no options"
            return UsageError(
                f"the option '{typed}' belongs to {other.title}, and {system.title} has {has}; "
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
    names += [each.needs for each in system.options if fold(each.name) in map(fold, names)]
    chosen = [each for each in system.options if fold(each.name) in map(fold, names) or (several and each.convoy)]
    if several and not any(option.convoy for option in chosen):
        raise UsageError(f"{system.title} has no convoy rules; name one pursuer and no escort")
    if on_foot and (driven := [option.name for option in chosen if not option.on_foot]):
        raise UsageError(f"{joined(driven)} cannot be used on foot; leave out the option, or --on-foot")
    return tuple(option.name for option in chosen)


def make_rulebook(library: Library, request: Request) -> Rulebook[Any, Any]:
    system = library.system(request.system)
    rules = library.rules(system.key)
    vehicles = system.runners(rules) if request.on_foot else library.vehicles(system.key)
    with request.chase.blaming("on_foot"):
        if not vehicles:
            advice = "leave out --on-foot, or use another system"
            raise UsageError(f"{system.title} has no foot chase in its rules; {advice}")
    if request.on_foot:
        own = {vehicle.name: vehicle for vehicle in library.vehicles(system.key) if vehicle.is_runner}
        vehicles = list(({runner.name: runner for runner in vehicles} | own).values())
    with request.chase.blaming("options"):
        options = find_options(system, request.options, on_foot=request.on_foot)
    book: Rulebook[Any, Any] = Rulebook.model_construct(
        system=system.key,
        level="quick",
        on_foot=request.on_foot,
        options=options,
        vehicles=tuple(vehicles),
        rules=rules,
        house_rules=library.house_rules(system.key),
    )
    level = level_asked(request)
    if level == "quick" and not needs_full(request, book):
        return book
    if not system.has_full_rules:
        with request.chase.blaming("level"):
            asked = f"--level {level}" if level != "quick" else joined(needs_full(request, book))
            raise UsageError(f"{system.title} has only the quick rules; leave out {asked}")
    several = len(request.pursuers) > 1 or bool(request.escorts)
    with request.chase.blaming("options"):
        options = find_options(system, request.options, several=several, on_foot=request.on_foot)
    if level == "source":
        rules = without_layers(rules, layers_off(system.options, options))
        return book.model_copy(update={"level": level, "options": options, "rules": rules})
    layers = [option.name for option in system.options if option.without]
    return book.model_copy(update={"level": "full", "options": tuple(name for name in options if name not in layers)})


def has_convoy(request: Request) -> bool:
    """On foot at the quick level, the players' other runners are friends who help."""
    several = {"pursuer": len(request.pursuers) > 1, "quarry": bool(request.escorts)}
    if request.on_foot:
        del several[request.chase.file.players]
    return any(several.values())


def needs_full(request: Request, quick_book: Rulebook[Any, Any]) -> list[str]:
    """Returns whatever a request asks for that only the full rules have."""
    asked = [f"the option {name}" for name in quick_book.options]
    if has_convoy(request):
        asked.append("more than one on a side")
    if request.start and _starts_only_at_full(request.start, quick_book):
        asked.append(f"a start at {request.start}")
    return [*asked, *request.full_pieces]


def _starts_only_at_full(start: str, quick_book: Rulebook[Any, Any]) -> bool:
    def is_allowed(level: LevelName) -> bool:
        try:
            return bool(start_named(quick_book.model_copy(update={"level": level}), start))
        except UsageError:
            return False

    return is_allowed("full") and not is_allowed("quick")


def level_asked(request: Request) -> LevelName:
    return cast(LevelName, find(request.level or "quick", get_args(LevelName), "level"))


def level_notes(request: Request, book: Rulebook[Any, Any]) -> list[str]:
    """Returns why a kit is not at the usual level, and whatever of the GM's its level does not use."""
    notes = []
    if book.level == "full" and level_asked(request) == "quick":
        typed_options = [name for name in book.options if not _is_implied(name, request, book)]
        quick_book = book.model_copy(update={"level": "quick", "options": typed_options})
        reasons = joined(needs_full(request, quick_book)) or "the layers named"
        notes.append(f"This kit uses the full rules, since only they have {reasons}.")
    for change in unused_house_rules(book):
        other = "the quick level" if change.rule.startswith("Quick") else "--level full"
        notes.append(f"The {book.level} rules do not use the house rule '{change.rule}', which is for {other}.")
    floor = book.rules.quick.floor if book.level == "quick" and book.rules.quick else 0
    for change in book.house_rules:
        if floor and change.rule.startswith("Modifiers"):
            notes.append(
                f"The quick rules lift the better driver's figure to {floor}, which undoes most of the house rule "
                f"'{change.rule}'. To feel it, add the house rule quick: {{floor: 0}}."
            )
    for piece in request.chase.file.set_pieces:
        if piece.obstacle.twist and not book.twists:
            notes.append(
                f"The {book.level} rules have no twists, so '{piece.obstacle.name}' is played without its own."
            )
    if book.level == "source" and not book.rules.seats and any(entry.crew for _, entry in request.chase.file.entries()):
        notes.append("The source rules give passengers no jobs, so the odds leave them out. The crews layer adds jobs.")
    return notes


def _is_implied(option_name: str, request: Request, book: Rulebook[Any, Any]) -> bool:
    options = system_of(book).options
    return has_convoy(request) and any(option.convoy for option in options if option.name == option_name)
