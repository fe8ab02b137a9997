"""Adding the entries of a spreadsheet, a Markdown page or a text file to the store."""

from collections import defaultdict
from pathlib import Path

from kitgen.library.catalogue.entry_store import EntryStore
from kitgen.library.catalogue.kinds import TABLE_KINDS, Kind
from kitgen.library.limits import MOST_ENTRIES, MOST_LINES
from kitgen.library.problems import ContentError, Problems, Spot, refusal, too_many_entries
from kitgen.library.readers.files import DELIMITED, MARKDOWN, WORKBOOKS, EncodingError, read_text, shown
from kitgen.library.readers.spelling import required_keys
from kitgen.library.readers.tree import Items
from kitgen.library.tables.delimited import read_delimited
from kitgen.library.tables.entries import add_entries, entry_rows
from kitgen.library.tables.finding import Found, find_tables
from kitgen.library.tables.heading_words import best_fit
from kitgen.library.tables.headings import read_headings
from kitgen.library.tables.lines import plain_lines
from kitgen.library.tables.stat_blocks import find_stat_blocks
from kitgen.library.tables.workbook import read_workbook
from kitgen.pieces.words import joined

MOST_QUOTED = 4
"""Headings that a message gives, to name a table."""


def add_table_file(path: Path, store: EntryStore) -> None:
    _add_tables(_tables_in(path, store.problems, store.encoding), path, store)


def add_notes(path: Path, store: EntryStore) -> bool:
    """Adds a Markdown or text file that was met in a folder, and returns whether it held any entries.

    Most such files are a GM's notes, so only what can be nothing but entries is read, and the rest is no problem.
    """
    problems = Problems()
    try:
        tables = _tables_in(path, problems, store.encoding)
    except EncodingError:
        if _may_hold_entries(path):
            raise
        return False
    except ContentError:
        return False
    wanted = []
    for table in tables:
        fit = best_fit(table.headings.cells.values())
        if table.is_known and fit.is_unmistakable and fit.is_complete:
            wanted.append(table)
        elif table.is_known and fit.is_unmistakable and fit.kind.system:
            missing = joined([key for key in fit.required if key not in fit.keys], "or")
            message = f"these look like {fit.kind} with no {missing}, and were left out; add it to use them"
            store.problems.add(table.headings.spot, message, warning=True)
    if wanted:
        store.problems.absorb(problems)
        _add_tables(wanted, path, store)
    return bool(wanted)


def _may_hold_entries(path: Path) -> bool:
    """Headings are plain English, so an encoding that accepts every byte will find them."""
    try:
        tables = _tables_in(path, Problems(), "macintosh")
    except ContentError:
        return False
    return any(table.is_known and best_fit(table.headings.cells.values()).is_unmistakable for table in tables)


def _tables_in(path: Path, problems: Problems, encoding: str) -> list[Found]:
    suffix = path.suffix.lower()
    spot = Spot(shown(path))
    if suffix in WORKBOOKS:
        grids = read_workbook(path)
        for grid in grids:
            problems.reading(grid.spot)
        return [table for grid in grids for table in find_tables(grid)]
    text = read_text(path, encoding)
    if suffix in DELIMITED:
        return find_tables(read_delimited(text, spot))
    if text.count("\n") > MOST_LINES:
        raise refusal(spot, f"the file is over the limit of {MOST_LINES:,} lines; split it")
    if suffix in MARKDOWN:
        from kitgen.library.tables.markdown import read_markdown

        page = read_markdown(text, spot)
        tables = [table for grid in page.grids for table in find_tables(grid)]
        return sorted([*tables, *find_stat_blocks(page.lines)], key=lambda table: table.headings.spot.line)
    return _tables_in_plain_text(text, spot)


def _tables_in_plain_text(text: str, spot: Spot) -> list[Found]:
    """A text file is a spreadsheet if it has a row of headings, and otherwise may hold stat blocks."""
    blocks = list(find_stat_blocks(list(plain_lines(text, spot._replace(line=1)))))
    try:
        tables = find_tables(read_delimited(text, spot))
    except ContentError:
        if blocks:
            return blocks
        raise
    return tables if any(table.is_known and not table.headings.spots for table in tables) else blocks or tables


def _add_tables(tables: list[Found], path: Path, store: EntryStore) -> None:
    problems = store.problems
    entries: dict[Kind, Items] = defaultdict(Items)
    count = 0
    for found in tables:
        if not found.is_known:
            continue
        table = read_headings(found.headings, found.rows, problems)
        rows = entry_rows(table, problems)
        count += len(rows)
        if count > MOST_ENTRIES:
            raise too_many_entries(Spot(shown(path)))
        if not table.missing:
            add_entries(table, rows, entries[table.kind], problems)
    _report_left_out(tables, has_entries=count > 0, path=path, problems=problems)
    for kind, items in entries.items():
        if not kind.system or kind.system in store.systems:
            store.add_entries(kind, items.spotted(), path, users=True)
        else:
            store.set_aside.extend(items)


def _report_left_out(tables: list[Found], has_entries: bool, path: Path, problems: Problems) -> None:
    unknown = [table for table in tables if not table.is_known]
    if not (has_entries or unknown):
        message = "the file has no entries; put one in each row below the headings, or write stat blocks"
        problems.add(Spot(shown(path), 1), message, warning=True)
    for table in unknown:
        headings = table.headings
        if has_entries and table.rows and len(headings.cells) > 1:
            name = ", ".join(headings.text(column) for column in list(headings.cells)[:MOST_QUOTED])
            message = f"the table headed '{name}' was left out; if it has entries, head it with {_examples()}"
        else:
            message = f"no row has headings that kitgen knows; put {_examples()} in a row above the entries"
        problems.add(headings.spot, message, warning=has_entries)


def _examples() -> str:
    rows = [keys for kind in TABLE_KINDS if len(keys := required_keys(kind.model)) > 1]
    return " or ".join(f"[{', '.join(keys)}]" for keys in [*rows, ["name", "drive"]])
