"""Finding files, and reading them within the limits."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path, PureWindowsPath

import webencodings

from kitgen.library.limits import MEGABYTE, MOST_BYTES, MOST_FILES
from kitgen.library.problems import ContentError, Problem, Problems, Spot, refusal
from kitgen.own_files import built_in
from kitgen.rules.names import did_you_mean

YAML = (".yaml", ".yml")
DELIMITED = (".csv", ".tsv")
MARKDOWN = (".md", ".markdown")
NOTES = (*MARKDOWN, ".txt")
"""Files that may hold entries, and more often hold a GM's notes."""
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
JSON = ".json"
TABLES = (*DELIMITED, *NOTES, *WORKBOOKS)
UNREADABLE_WORKBOOKS = (".xls", ".xlsb", ".fods", ".numbers", ".gsheet")
SETTINGS_FILE = "kitgen.yaml"
KIT_FILE = "kit.json"
SKIPPED_FOLDERS = ("dist", "schemas", "__pycache__", "__MACOSX")

ZIP_MARK = b"PK\3\4"
OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"
END_OF_FILE = "\x1a"
UNICODE = "utf-8"
ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u0085\u2028\u2029\v\f]")
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
PASSAGE = re.compile(r".{1,200}(?:\s|$)|.{1,200}", re.DOTALL)
"""Text is normalised a little at a time, since a long run of accents takes quadratic time."""
FOUNDRY_KEY = re.compile(rb'"(?:_stats|prototypeToken|formula)"\s*:|"items"\s*:\s*\[')
ACTOR_OR_TABLE = re.compile(rb'"(?:prototypeToken|stats|formula)"\s*:')
OWN_EXPORT = re.compile(rb'"img": "(?:modules/)?kitgen[-/]')
CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def built_in_files(folders: Iterable[str]) -> list[Path]:
    """The YAML files in some folders of kitgen's own content."""
    return [path for folder in folders for path in sorted((built_in("content") / folder).rglob("*.yaml"))]


def shown(path: Path) -> str:
    """A path as a message gives it: from the current folder, if it is inside that."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def plain_text(text: str) -> str:
    """Text without what pasting brings along: odd spaces and line ends, invisible marks and loose accents."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text.replace("\v", " ").replace("\f", " ")
    passages = PASSAGE.findall(INVISIBLE.sub("", ODD_SPACES.sub(" ", text)))
    return "".join(unicodedata.normalize("NFC", passage) for passage in passages)


def spot_of(found: re.Match[str], file: str) -> Spot:
    return Spot(file, found.string.count("\n", 0, found.end()) + 1)


def _refuse_controls(text: str, file: str) -> None:
    if found := CONTROLS.search(text):
        if "\0" in text[:100] and text.count("\0") > 1:
            raise refusal(spot_of(found, file), "the file's encoding is not UTF-8; save it as plain text in UTF-8")
        message = f"there is a hidden control character, U+{ord(found[0]):04X}; retype the line"
        raise refusal(spot_of(found, file), message)


def read_bytes(path: Path) -> bytes:
    spot = Spot(shown(path))
    try:
        if not path.is_file():
            raise refusal(spot, f"{'this is not a file' if path.exists() else 'there is no such file'}; check the path")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise refusal(spot, f"the file cannot be read ({error.strerror}); check its path and permissions") from None
    if len(data) > MOST_BYTES:
        raise refusal(spot, f"the file is over the limit of {MOST_BYTES // MEGABYTE} MB; split it or make it smaller")
    return data


def is_foundry_export(path: Path, is_named: bool) -> bool:
    """In a folder, other JSON is passed over, and so is a roll table that kitgen exported from its own cards."""
    try:
        data = read_bytes(path) if path.suffix.lower() == JSON else b""
    except ContentError:
        return False
    data = data.replace(b"\0", b"")  # So that UTF-16 matches too.
    if is_named:
        return FOUNDRY_KEY.search(data) is not None
    return bool(FOUNDRY_KEY.search(data) and ACTOR_OR_TABLE.search(data) and not OWN_EXPORT.search(data))


class EncodingError(ContentError):
    """The file is not Unicode, and nothing says what it is."""


def read_text(path: Path, encoding: str = UNICODE) -> str:
    """Returns a file's text. `encoding` is for a file that is neither UTF-8 nor marked as UTF-16."""
    spot = Spot(shown(path))
    data = read_bytes(path)
    if data.startswith((ZIP_MARK, OLD_OFFICE_MARK)):
        message = "this is a document or a workbook with the name of a text file; save it again as CSV or plain text"
        raise refusal(spot._replace(line=1), message)
    if data.startswith(b"{\\rtf"):
        raise refusal(spot._replace(line=1), "the file was saved as rich text; save it as plain text")
    try:
        decoded, _ = webencodings.decode(data, UNICODE, errors="strict")
    except UnicodeDecodeError:
        decoded = _decoded_as(encoding, data, path)
    text = plain_text(decoded).removesuffix(END_OF_FILE)
    _refuse_controls(text, spot.file)
    return text


def _decoded_as(encoding: str, data: bytes, path: Path) -> str:
    try:
        text: str = webencodings.decode(data, encoding, errors="strict")[0]
    except UnicodeDecodeError as error:
        spot = Spot(shown(path), data.count(b"\n", 0, error.start) + 1)
        save_as = "'CSV UTF-8'" if path.suffix.lower() in DELIMITED else "UTF-8"
        advice = f"save it as {save_as}"
        if path.name != SETTINGS_FILE:
            advice += f", or say what it is in {SETTINGS_FILE}, as in 'encoding: windows-1252'"
        expected = "UTF-8" if encoding == UNICODE else f"UTF-8 or {encoding}"
        cause = f"the file's encoding is not {expected}, so its accented letters could be misread"
        raise EncodingError([Problem(spot, f"{cause}; {advice}")]) from None
    return text


def nearest_file(path: Path) -> str:
    """Returns a "did you mean" for a file that is not there, or nothing."""
    try:
        return did_you_mean(path.name, sorted(each.name for each in path.parent.iterdir())[:200])
    except (OSError, ValueError):
        return ""


def inside(folder: Path, name: str) -> Path | None:
    """The file that a name means, unless the name or a link along it leaves the folder."""
    written = PureWindowsPath(name)
    if written.anchor or ".." in written.parts or ":" in name or "\0" in name:
        return None
    path = Path(os.path.realpath(folder.joinpath(*written.parts)))
    return path if path.is_relative_to(os.path.realpath(folder)) else None


def walk(folder: Path, problems: Problems) -> Iterator[Path]:
    """The files in a folder and those below it that may be content, in the order of their names."""

    def unreadable(error: OSError) -> None:
        problems.add(Spot(shown(Path(error.filename))), f"the folder cannot be read ({error.strerror}); check it")

    seen = 0
    for parent, folders, names in os.walk(folder, onerror=unreadable):
        seen += 1 + len(names)
        if seen > MOST_FILES:
            problems.add(Spot(shown(folder)), f"the folder has over {MOST_FILES:,} files; name one with just content")
            return
        folders[:] = sorted(name for name in folders if not _skips_folder(Path(parent, name)))
        for name in sorted(names):
            path = Path(parent, name)
            if name.startswith((".", "~$")) or name.lower() == SETTINGS_FILE:
                continue
            if path.suffix.lower() in UNREADABLE_WORKBOOKS:
                problems.add(Spot(shown(path)), "this kind of spreadsheet was skipped; save it as XLSX or ODS", True)
            elif path.suffix.lower() not in (*YAML, *TABLES, JSON) or name == KIT_FILE:
                continue
            elif path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
                if path.suffix.lower() not in (*NOTES, JSON):
                    message = "this link leaves the folder and was skipped; name it to use it"
                    problems.add(Spot(shown(path)), message, warning=True)
            else:
                yield path


def _skips_folder(folder: Path) -> bool:
    """A kit's folder is not skipped, since a user may have built into a folder of content."""
    return folder.name.startswith(".") or folder.name in SKIPPED_FOLDERS or os.path.lexists(folder / "pyvenv.cfg")
