"""A folder's `kitgen.yaml`, the content and print setup that it leads to, and every problem in them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kitgen.jobs.generate import draft_kit, kit_notes, quietly
from kitgen.jobs.output import write_new
from kitgen.jobs.request import Request, request_for
from kitgen.jobs.stage import stage
from kitgen.library.catalogue.games import Games, find_system
from kitgen.library.catalogue.library import Library
from kitgen.library.catalogue.load import load_games, load_library
from kitgen.library.catalogue.schemas import editor_schemas
from kitgen.library.chase_file.reading import Chase, read_chase
from kitgen.library.problems import ContentError, Problem, Problems, Spot
from kitgen.library.readers.files import shown
from kitgen.library.settings.settings_file import known_key, load_settings, settings_refusal
from kitgen.library.settings.theme import Theme, load_theme
from kitgen.own_files import built_in
from kitgen.rules.errors import KitgenError
from kitgen.rules.names import fold, slug
from kitgen.systems import DEFAULT_SYSTEM, SYSTEM_KEYS, get_system
from kitgen.systems.protocol import AnySystem

if TYPE_CHECKING:
    from kitgen.typeset.canvas.fonts import Typeface
    from kitgen.typeset.setup import PrintSetup

ALWAYS_PRINTABLE = frozenset("‘’“”–—…−†‡•€" + "".join(map(chr, range(0xAE, 0x100))))
"""The built-in font, which backs every theme, has these. So most content can be checked with no font loaded."""


class Campaign:
    """The settings of a folder, under any flags that are not None."""

    def __init__(self, folder: Path, content: Iterable[Path] = (), **flags: Any) -> None:
        self.folder = folder
        saved = load_settings(folder)
        self._saved_system = saved.system
        given = {name: value for name, value in flags.items() if value is not None}
        self.settings = saved.model_copy(update={"content": (*saved.content, *content), **given})

    @cached_property
    def theme(self) -> Theme:
        return load_theme(self.settings.theme, self.settings.fonts)

    @property
    def setup(self) -> "PrintSetup":
        from kitgen.typeset.setup import PrintSetup

        settings = self.settings
        return PrintSetup(
            self.theme, settings.paper, settings.backs, settings.flip, settings.offset, settings.ink, settings.card_size
        )

    def options(self, system: AnySystem, typed: Sequence[str] | None, on_foot: bool = False) -> Sequence[str]:
        """Those typed, or else those of the saved ones that this kind of chase has."""
        usable = [option.name for option in system.options if option.on_foot or not on_foot]
        return typed or [name for name in self.settings.options if name in usable]

    @cached_property
    def games(self) -> Games:
        return load_games(self.settings.content, self.settings.encoding)

    def system(self, typed: str | None = None) -> AnySystem:
        """Returns the system named, or else the folder's."""
        name = typed or self.settings.system or DEFAULT_SYSTEM
        if name in SYSTEM_KEYS:
            return get_system(name)
        if not typed and name == self._saved_system:
            try:
                known_key(name, self.games)
            except ValueError as error:
                raise settings_refusal(self.folder, "system", f"system {error}") from None
        return find_system(name, self.games)

    def chase(self, path: Path | None, system: str | None = None) -> Chase:
        """`system` is the one that a flag names."""

        def skills_of(typed: Any) -> Mapping[Any, str]:
            name = str(typed or system or self.settings.system or DEFAULT_SYSTEM)
            game = None if name in SYSTEM_KEYS else self.games.get(slug(name))
            return game.skills if game else {}

        return read_chase(path, self.printable, self.settings.encoding, skills_of) if path else Chase()

    def request(self, chase: Chase, spare_seed: str, **flags: Any) -> Request:
        """Flags override the chase file, and that overrides the settings."""
        with chase.blaming("system") if not flags.get("system") else nullcontext():
            system = self.system(flags.get("system") or chase.file.system)
        on_foot = flags.get("on_foot", chase.file.on_foot)
        asks_for_quick = fold(flags.get("level") or chase.file.level or "") == "quick"
        defaults = Request(
            district=self.settings.district,
            seed=spare_seed,
            options=() if asks_for_quick else self.options(system, (), on_foot),
            level=self.settings.level,
        )
        return replace(request_for(chase, defaults, **flags), system=system.key)

    def printable(self, character: str) -> bool:
        return character in ALWAYS_PRINTABLE or all(face.font_for(character) for face in self.load_fonts())

    def load_fonts(self) -> list["Typeface"]:
        from kitgen.typeset.canvas.fonts import FACES, typeface

        return [typeface(self.theme.fonts, face) for face in FACES]

    def library(
        self, systems: Sequence[str] | None = None, *, for_print: bool = False, thorough: bool = False
    ) -> Library:
        """Only content that is to be printed has to be in the fonts."""
        printable = self.printable if for_print else None
        library = load_library(
            self.settings.content,
            systems=systems,
            printable=printable,
            thorough=thorough,
            encoding=self.settings.encoding,
            usual_system=None if systems else self.system().key,
        )
        return replace(library, warnings=(*self.settings.warnings, *library.warnings))


CHECKING_SEED = "check"


def check_chases(campaign: Campaign, library: Library) -> tuple[Problem, ...]:
    """Lays out each chase file that was among the content. Returns the warnings, or raises `ContentError`."""
    problems = Problems()
    for path in library.chases:
        try:
            chase = campaign.chase(path)
            problems.extend(chase.warnings)
            request = campaign.request(chase, CHECKING_SEED)
            kit = draft_kit(library, request, quietly)[0] if chase.dealt else stage(library, request).kit
            problems.extend(kit_notes(library, request, kit))
        except ContentError as error:
            problems.extend(error.problems)
        except KitgenError as error:
            problems.add(Spot(shown(path)), str(error))
    return problems.settle()


def new_campaign(folder: str | Path) -> list[Path]:
    """Writes settings, examples and editors' schemas, and returns their paths. A file that exists is left alone."""
    folder = Path(folder)
    starter = built_in("layouts") / "campaign"
    examples = sorted(path for path in starter.rglob("*") if path.is_file())
    files = {folder / path.relative_to(starter): path.read_bytes() for path in examples}
    for name, schema in editor_schemas().items():
        files[folder / "schemas" / name] = (json.dumps(schema, indent=1) + "\n").encode()
    try:
        return [path for path, data in files.items() if write_new(path, data)]
    except OSError as error:
        reason = "a file is in the way" if isinstance(error, FileExistsError | NotADirectoryError) else error.strerror
        raise KitgenError(f"{error.filename or folder} cannot be written ({reason}); choose another folder") from None
