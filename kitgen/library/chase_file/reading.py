"""Reading a chase file, and the kit that is kept beside it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from kitgen.library.chase_file.model import ChaseFile, Entry, SetPiece
from kitgen.library.problems import ContentError, Problem, Problems, Spot, refusal
from kitgen.library.readers.files import UNICODE, inside, read_bytes, shown
from kitgen.library.readers.pictures import Pictures
from kitgen.library.readers.spelling import Shape, keys_of, respell
from kitgen.library.readers.tree import Items, Keyed, locate, rename_skills
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.validation.entry_checks import check_for_print, complete_obstacle
from kitgen.library.validation.models import validate
from kitgen.rules.errors import KitgenError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import fold

DEALT_FROM = "dealt-from.json"


class Dealt(NamedTuple):
    kit: AnyKit
    file: ChaseFile
    """Whatever a chase now says differently is an edit to make to the kit."""
    follows_library: bool = False
    """The GM has asked for the library's newer entries, in place of the kit's copies."""


def dealt_files(dealt: Dealt) -> dict[str, bytes]:
    """Returns the files of a kit's folder, by their paths there."""
    from kitgen.library.kit_file.storage import kit_files  # Late, since most chase files have no kit.

    return kit_files(dealt.kit) | {DEALT_FROM: dealt.file.model_dump_json(exclude_unset=True, indent=1).encode()}


def load_dealt(folder: Path) -> Dealt:
    from kitgen.library.kit_file.storage import load_kit

    path = folder / DEALT_FROM
    try:
        return Dealt(load_kit(folder), ChaseFile.model_validate_json(read_bytes(path)))
    except ValidationError:
        raise refusal(Spot(shown(path)), "the file is damaged; restore it from a copy") from None


SEAL = "# Written by kitgen studio, which will not rewrite it once you have edited it. "
"""How the first line of such a file begins."""
SHARED_WITH_CONTENT = ("system", "people")
CONTENT_KEYS = ("vehicles", "obstacles", "districts", "rules", "houserules", "stories")


@dataclass(frozen=True)
class Chase:
    """A chase file that has the right shape. What its names mean is settled when a kit is made."""

    file: ChaseFile = field(default_factory=ChaseFile.model_construct)
    tree: Keyed = field(default_factory=Keyed)
    top: Spot = Spot("the chase")  # noqa: RUF009
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    warnings: tuple[Problem, ...] = ()
    overridden: frozenset[str] = frozenset()
    """The keys that flags have taken over."""
    dealt: Dealt | None = None
    is_format_2: bool = False
    """The studio saved it with no kit."""

    def at(self, *trail: str | int) -> Spot:
        return locate(self.tree, trail, self.top)

    def is_bare_name(self, *trail: str | int) -> bool:
        """Whether the value was typed as a name alone, which refers to something that is written elsewhere."""
        return isinstance(self.as_typed(*trail), str)

    def as_typed(self, *trail: str | int) -> Any:
        """Returns the last value along a trail, which may lead further than the file does."""
        node: Any = self.tree
        for step in trail:
            if (isinstance(node, Items) and isinstance(step, int)) or (isinstance(node, Keyed) and step in node):
                node = node[step]  # type: ignore[index]
        return node

    @contextmanager
    def blaming(self, *trail: str | int) -> Iterator[None]:
        """Gives an error the line of this value, if the value came from the file."""
        try:
            yield
        except KitgenError as error:
            from_the_file = trail[0] in self.tree and trail[0] not in self.overridden
            if isinstance(error, ContentError) or not from_the_file:
                raise
            raise refusal(self.at(*trail), str(error)) from None


def is_chase(tree: Keyed) -> bool:
    """Whether a YAML file among a user's content is a chase."""
    keys = [fold(key) for key in tree]
    own = [keys_of(ChaseFile).get(key) for key in keys if key not in SHARED_WITH_CONTENT]
    return any(own) and "name" not in keys and not any(key in CONTENT_KEYS for key in keys)


def read_chase(
    path: Path,
    printable: Callable[[str], bool] | None = None,
    encoding: str = UNICODE,
    skills_of: Callable[[Any], Mapping[Any, str]] | None = None,
) -> Chase:
    """Raises `ContentError` with every problem of shape. `printable` says whether some font has a character.

    `skills_of` gives a game's names for its skills, from the file's `system` as it is typed.
    """
    problems = Problems()
    top = Spot(shown(path), 1)
    try:
        typed = read_yaml(path, problems, encoding)
    except ContentError as error:
        problems.extend(error.problems)
        problems.settle()
        raise
    if skills_of:
        rename_skills(typed, skills_of(typed.under("system")))
    is_format_2 = "level" not in typed and read_bytes(path).startswith(SEAL.encode())
    if is_format_2:
        # The studio now writes the level, so it saved this chase when every kit was a full one.
        typed.put("level", "full", top)
    chase = chase_from(typed, top, path.parent, problems, printable)
    if chase.file.kit is None:
        return replace(chase, is_format_2=is_format_2)
    kit_folder = inside(path.parent, chase.file.kit)
    if kit_folder is None or not kit_folder.is_dir():
        cause = f"the kit that this chase was saved with, '{chase.file.kit}', is not beside it"
        raise refusal(chase.at("kit"), f"{cause}; put that folder back, or remove this line to have a new one dealt")
    return replace(chase, dealt=load_dealt(kit_folder))


def chase_from(
    typed: Keyed, top: Spot, folder: Path, problems: Problems, printable: Callable[[str], bool] | None = None
) -> Chase:
    """`folder` is where its pictures are."""
    for key in [key for key in typed if key.startswith("x-")]:
        del typed[key]
    for key in [key for key in typed if fold(key) in CONTENT_KEYS]:
        problems.add(typed.spots[key], f"a chase file has no {key}; put them in a content file, and give --content")
        del typed[key]
    tree = respell(_spelt_out(typed), Shape(ChaseFile), problems)
    pictures = Pictures(problems)
    for piece in _mappings(tree.get("set_pieces")):
        if isinstance(obstacle := piece.get("obstacle"), Keyed):
            complete_obstacle(obstacle, problems)
            pictures.adopt(obstacle, folder)
    for key in ("people", "pursuers", "quarry", "escorts"):
        pictures.adopt(tree.get(key), folder)
    check_for_print(tree, top, printable, problems)
    checked = validate(ChaseFile, tree, top, "a chase file", problems)
    warnings = problems.settle()
    return Chase(checked.value or ChaseFile(), tree, top, pictures.found, warnings)


def _mappings(value: Any) -> list[Keyed]:
    return [each for each in (value if isinstance(value, Items) else [value]) if isinstance(each, Keyed)]


def _spelt_out(typed: Keyed) -> Keyed:
    """Puts the short forms into the long ones, so that every later step meets one shape."""
    for key, value in list(typed.items()):
        section = keys_of(ChaseFile).get(fold(key))
        if section in ("pursuers", "escorts", "set_pieces", "people") and isinstance(value, Keyed):
            typed[key] = value = Items([(value, typed.spots[key])])
        if section == "quarry" and isinstance(value, Items) and len(value) == 1:
            typed[key] = value = value[0]
        for entry in _mappings(value):
            if section in ("pursuers", "quarry", "escorts"):
                _nest(entry, Entry, "driver")
                _list_crew(entry)
            elif section == "set_pieces":
                _nest(entry, SetPiece, "obstacle")
    return typed


def _list_crew(entry: Keyed) -> None:
    for key, value in list(entry.items()):
        if keys_of(Entry).get(fold(key)) == "crew" and isinstance(value, Keyed):
            entry[key] = Items([(value, entry.spots[key])])


def _nest(entry: Keyed, model: type[Entry | SetPiece], under: str) -> None:
    """An entry with a `name` is a person or an obstacle that is written in place. Its keys move down a level."""
    name = next((key for key in entry if fold(key) == "name"), None)
    own_keys = keys_of(model)
    if name is None or any(own_keys.get(fold(key)) == under for key in entry):
        return
    spot = entry.spots[name]
    moved = [key for key in entry if fold(key) not in own_keys]
    entry.put(under, Keyed((key, entry.pop(key), entry.spots.pop(key)) for key in moved), spot)
