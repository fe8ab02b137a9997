"""The kit that is kept beside a chase file, and what the file said when that kit was dealt."""

from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from kitgen.library.chase_file.model import ChaseFile
from kitgen.library.problems import Spot, refusal
from kitgen.library.readers.files import read_bytes, shown
from kitgen.rules.kit import AnyKit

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
