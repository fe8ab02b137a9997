"""Loading the built-in content, and users' files over it."""

import gc
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from kitgen.library.cache import remembered
from kitgen.library.catalogue.entry_store import EntryStore
from kitgen.library.catalogue.games import Games, find_games, find_system
from kitgen.library.catalogue.kinds import DISTRICTS, OBSTACLES
from kitgen.library.catalogue.library import Library
from kitgen.library.catalogue.system_content import game_content, system_content
from kitgen.library.chase_file.reading import is_chase
from kitgen.library.problems import ContentError, Problems, Spot, refusal
from kitgen.library.readers.files import (
    JSON,
    KIT_FILE,
    NOTES,
    SETTINGS_FILE,
    TABLES,
    UNICODE,
    YAML,
    built_in_files,
    is_foundry_export,
    nearest_file,
    read_bytes,
    shown,
    walk,
)
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.settings.settings_file import read_settings
from kitgen.library.settings.theme import is_theme, load_theme
from kitgen.library.validation.cross_checks import cross_check
from kitgen.own_files import built_in
from kitgen.rules.names import fold
from kitgen.systems import PRESENT_DAY, SYSTEM_KEYS


class UsersFile(NamedTuple):
    path: Path
    is_named: bool
    """It was given itself, and not just met in a folder."""

    @property
    def is_notes(self) -> bool:
        return not self.is_named and self.path.suffix.lower() in (*NOTES, JSON)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and no cycles, so looking for cycles is wasted time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def load_library(
    paths: Iterable[str | Path] = (),
    *,
    systems: Sequence[str] | None = None,
    printable: Callable[[str], bool] | None = None,
    thorough: bool = False,
    encoding: str = UNICODE,
    usual_system: str | None = None,
) -> Library:
    """The built-in content with users' files and folders laid over it, in order.

    Only the `systems` named are loaded. `printable` says whether some font has a character. `thorough` examines the
    built-in content as closely as users'. `encoding` is that of any file that is not Unicode. Character sheets that
    fit `usual_system` are its own. Raises `ContentError` with every problem found.
    """
    in_finding = Problems()
    files = _users_files(paths, in_finding)

    games = find_games((file.path for file in files), encoding, in_finding)
    keys = [find_system(key, games).key for key in systems] if systems else [*SYSTEM_KEYS, *games]
    worlds = [world for key in keys if key in games for world in (PRESENT_DAY, games[key].world)]
    sheets_game = games.get(keys[0] if len(keys) == 1 else usual_system or "")
    loaded = list(dict.fromkeys([*worlds, *keys]))
    new_store = partial(EntryStore, loaded, printable, thorough, encoding, games, sheets_game)
    try:
        return _load(files, new_store(), in_finding)
    except ContentError as error:
        # A page of notes may only look like entries, and must not stop a build.
        notes = {shown(file.path) for file in files if file.is_notes}
        errors = [problem for problem in error.problems if problem.spot.file in notes and not problem.warning]
        if not errors:
            raise
    first_errors = {problem.spot.file: problem for problem in reversed(errors)}
    for problem in first_errors.values():
        in_finding.add(problem.spot, f"the file was left out, since {problem.message}", warning=True)
    return _load([file for file in files if shown(file.path) not in first_errors], new_store(), in_finding)


def load_games(paths: Iterable[str | Path], encoding: str) -> Games:
    """Returns the games that some content defines, with kitgen's own. Raises `ContentError` if one is unsound."""
    problems = Problems()
    games = find_games((file.path for file in _users_files(paths, problems)), encoding, problems)
    problems.settle()
    return games


def _load(files: Sequence[UsersFile], store: EntryStore, in_finding: Problems) -> Library:
    store.problems.absorb(in_finding)
    built_in_systems = tuple(key for key in store.systems if key not in store.games)
    folders = (*built_in_systems, DISTRICTS.section, OBSTACLES.section)
    own = tuple((path, path.stat().st_mtime_ns) for path in built_in_files(folders))
    if store.thorough:
        _read_built_in(own, store)
    else:
        store.start_from(_built_in_store(own, built_in_systems))
    built_in_plans = {fold(entry.value.name): entry.value.plan for entry in store.sound(DISTRICTS)}
    read = [file.path for file in files if _read(file.path, store, users=True, named=file.is_named)]
    systems = {key: system_content(store, key) for key in SYSTEM_KEYS if key in store.systems}
    systems |= {key: game_content(store, game, systems) for key, game in store.games.items() if key in store.systems}
    users_entries = [(kind, entry) for kind in list(store.entries) for entry in store.sound(kind) if entry.users]
    library = Library(
        systems=systems,
        games=store.games,
        districts=tuple(entry.value for entry in store.sound(DISTRICTS)),
        obstacles=tuple(entry.value for entry in store.sound(OBSTACLES)),
        pictures=store.pictures.found,
        built_in_plans=built_in_plans,
        files=tuple(read),
        chases=tuple(store.chases),
        skills_taken=store.skills_taken,
        sources={(kind, entry.value.name): entry.files for kind, entry in users_entries},
    )
    cross_check(store, library)
    return replace(library, warnings=store.problems.settle())


@lru_cache(maxsize=4)
def _built_in_store(files: tuple[tuple[Path, int], ...], systems: tuple[str, ...]) -> EntryStore:
    """Kept until a file's time changes, so that a rebuild reads only users' files."""
    inputs = (files, systems, shown(built_in("content")))
    return remembered("content", inputs, lambda: _read_built_in(files, EntryStore(systems)))


def _read_built_in(files: Iterable[tuple[Path, int]], store: EntryStore) -> EntryStore:
    for path, _ in files:
        _read(path, store, users=False, named=False)
    return store


def _users_files(paths: Iterable[str | Path], problems: Problems) -> list[UsersFile]:
    """Returns each file once, where it was last given."""
    own = built_in("content")
    files: dict[str, UsersFile] = {}
    for given in map(Path, paths):
        if not os.path.exists(given):  # noqa: PTH110
            advice = nearest_file(given) or "check the path"
            problems.add(Spot(shown(given)), f"there is no such file or folder; {advice}")
            continue
        for path in walk(given, problems) if given.is_dir() else [given]:
            if not Path(real := os.path.realpath(path)).is_relative_to(own):
                files.pop(real, None)
                files[real] = UsersFile(path.absolute(), is_named=path == given)
    # Notes that were only met in a folder come first, so that an old draft in one replaces no entry.
    return sorted(files.values(), key=lambda file: not file.is_notes)


def _read(path: Path, store: EntryStore, users: bool, named: bool) -> bool:
    """Whether the file was content. A chase is only noted. A settings or theme file is checked if it was named."""
    spot = Spot(shown(path))
    suffix = path.suffix.lower()
    store.problems.reading(spot)
    try:
        if path.name.lower() == SETTINGS_FILE:
            read_settings(path)
            return False
        if path.name == KIT_FILE:
            raise refusal(spot, f"this is a kit, not content; reprint it with 'kitgen build --from {KIT_FILE}'")
        if suffix in TABLES or is_foundry_export(path, named):
            from kitgen.library.tables.table_file import add_table_file

            return add_table_file(path, store, is_notes=suffix in NOTES and not named)
        if suffix == JSON and not named:
            return False
        if suffix not in (*YAML, JSON):
            raise refusal(spot, "kitgen cannot read this kind of file; save it as YAML, CSV, XLSX, ODS or Markdown")
        in_file = Problems()
        tree = read_yaml(path, in_file, store.encoding)
        if is_theme(tree):
            if named:
                load_theme(path)
            return False
        if users and is_chase(tree):
            store.chases.append(path)
            return False
        store.problems.absorb(in_file)
        store.add_document(tree, path, users)
    except ContentError as error:
        store.problems.extend(error.problems)
        store.districts_unread |= suffix in YAML and _has_districts(path)
    return True


def _has_districts(path: Path) -> bool:
    try:
        return re.search(rb"(?im)^districts:", read_bytes(path)) is not None
    except ContentError:
        return False
