"""Finding the games that content defines. They are read first, since any file may be for one of them."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from kitgen.games.model import Game
from kitgen.games.system import PlainSystem
from kitgen.library.problems import ContentError, Problems
from kitgen.library.readers.files import UNICODE, YAML, read_text
from kitgen.library.readers.spelling import Shape, respell
from kitgen.library.readers.tree import Keyed, listed, locate
from kitgen.library.readers.yaml_file import read_yaml
from kitgen.library.settings.settings_file import system_key
from kitgen.library.validation.models import validate
from kitgen.own_files import built_in
from kitgen.rules.errors import Fault
from kitgen.rules.names import find, fold, slug
from kitgen.systems import PRESENT_DAY, SYSTEM_KEYS, get_system
from kitgen.systems.protocol import AnySystem

Games = Mapping[str, Game]
HAS_GAMES = re.compile(r"(?im)^[\s{\"']*games[\"']?\s*:")
RESERVED = (*SYSTEM_KEYS, PRESENT_DAY, "any")


def find_system(typed: str, games: Games) -> AnySystem:
    if typed in SYSTEM_KEYS:
        return get_system(typed)
    key = find(system_key(typed) if slug(typed) else typed, (*SYSTEM_KEYS, *games), "system")
    return PlainSystem(games[key]) if key in games else get_system(key)


def all_systems(games: Games) -> list[AnySystem]:
    return [find_system(key, games) for key in (*SYSTEM_KEYS, *games)]


@cache
def shipped_games() -> Games:
    return _games_in(built_in("content") / "games.yaml", UNICODE, Problems())


def find_games(files: Iterable[Path], encoding: str, problems: Problems) -> Games:
    """Returns kitgen's games with those of some files over them. A file that cannot be read is reported later."""
    games = dict(shipped_games())
    for path in files:
        with suppress(ContentError):
            if path.suffix.lower() in YAML and HAS_GAMES.search(read_text(path, encoding)):
                games |= _games_in(path, encoding, problems)
    return games


def _games_in(path: Path, encoding: str, problems: Problems) -> dict[str, Game]:
    document = read_yaml(path, Problems(), encoding)
    games: dict[str, Game] = {}
    for section in [key for key in document if fold(key) == "games"]:
        for typed, spot in listed(document, section, problems):
            if not isinstance(typed, Keyed):
                problems.add(spot, "this game has no keys; start it with '- name: ', with test and dice below")
                continue
            tree = respell(typed, Shape(Game), problems)
            game = validate(Game, tree, spot, "this game", problems).value
            faults = list(game.faults()) if game else []
            if game and game.key and (system_key(game.name) in RESERVED or game.key in games):
                faults.append(Fault(("name",), f"'{game.name}' would be taken for another system; rename it"))
            for fault in faults:
                problems.add(locate(tree, fault.path, spot), fault.message)
            if game and not faults:
                games[game.key] = game
    return games
