"""Adding the entries of a spreadsheet, a Markdown page, a text file or a Foundry export to the store."""

import re
from collections import defaultdict
from pathlib import Path

from kitgen.library.catalogue.entry_store import EntryStore
from kitgen.library.catalogue.kinds import TABLE_KINDS, Kind, people_of
from kitgen.library.limits import MOST_ENTRIES, MOST_LINES
from kitgen.library.problems import ContentError, Problems, Spot, refusal, too_many_entries
from kitgen.library.readers.files import DELIMITED, JSON, MARKDOWN, WORKBOOKS, read_text, shown
from kitgen.library.readers.spelling import required_keys
from kitgen.library.tables.entries import entry_rows, read_drafts, read_headings
from kitgen.library.tables.finding import find_tables
from kitgen.library.tables.grid import OPENING, Found, read_delimited
from kitgen.library.tables.heading_words import ATTRIBUTES, GAME_SKILLS, bare, best_fit
from kitgen.library.tables.people import Draft, add_ratings, systems_of
from kitgen.library.tables.stat_blocks import find_stat_blocks, pairs_in, plain_lines
from kitgen.pieces.words import joined
from kitgen.rules.names import fold
from kitgen.systems import POOL_SYSTEM

MOST_QUOTED = 4
"""Headings that a message gives, to name a table."""


def add_table_file(path: Path, store: EntryStore, is_notes: bool) -> bool:
    """Returns whether the file was content.

    `is_notes` is for a Markdown or text file that was met in a folder. Most of those are a GM's notes, so only what can
    be nothing but entries is read, and the rest is no problem.
    """
    own_skills = store.sheets_game.skills if store.sheets_game else {}
    GAME_SKILLS.set({fold(name): rating for rating, name in own_skills.items()})
    tables = _tables_in_notes(path, store) if is_notes else _tables_in(path, store.problems, store.encoding)
    if is_notes and not tables:
        return False
    _add_tables(tables, path, store)
    return True


def _tables_in_notes(path: Path, store: EntryStore) -> list[Found]:
    try:
        tables = _tables_in(path, Problems(), store.encoding)
    except ContentError:
        if _may_hold_entries(path):
            raise
        return []
    wanted = []
    for table in tables:
        fit = best_fit(table.headings.cells.values())
        if table.is_known and fit.is_unmistakable and fit.is_complete:
            wanted.append(table)
        elif table.is_known and fit.is_unmistakable and fit.kind.system:
            missing = joined([key for key in fit.required if key not in fit.keys], "or")
            message = f"these look like {fit.kind} with no {missing}, and were left out; add it to use them"
            store.problems.add(table.headings.spot, message, warning=True)
    return wanted


def _may_hold_entries(path: Path) -> bool:
    """Headings are plain English, so they can be found in any encoding, and in a page that is otherwise broken."""
    try:
        lines = list(plain_lines(read_text(path, "macintosh")[:OPENING], Spot("")))
    except ContentError:
        return False
    headings = [[pair.heading for line in lines for pair in pairs_in(line.text)]]
    headings += [re.split(r"[|,;\t]", line.text) for line in lines]
    return any(best_fit(each).is_unmistakable for each in headings)


def _tables_in(path: Path, problems: Problems, encoding: str) -> list[Found]:
    suffix = path.suffix.lower()
    spot = Spot(shown(path))
    if suffix in WORKBOOKS:
        from kitgen.library.tables.workbook import read_workbook  # Each of these three is slow to import.

        sheets = read_workbook(path)
        for rows in sheets:
            problems.reading(rows[0].spot)
        return [table for rows in sheets for table in find_tables(rows)]
    text = read_text(path, encoding)
    if suffix == JSON:
        from kitgen.library.tables.foundry import read_export

        return read_export(text, spot)
    if suffix in DELIMITED:
        return find_tables(read_delimited(text, spot))
    if text.count("\n") > MOST_LINES:
        raise refusal(spot, f"the file is over the limit of {MOST_LINES:,} lines; split it")
    if suffix in MARKDOWN:
        from kitgen.library.tables.markdown import read_markdown

        page = read_markdown(text, spot)
        tables = [table for rows in page.tables for table in find_tables(rows)]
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
    drafts: dict[Kind, list[Draft]] = defaultdict(list)
    people = []
    names: set[str] = set()
    count = 0
    for table in (read_headings(found, problems) for found in tables if found.is_known):
        rows = entry_rows(table, problems)
        count += len(rows)
        if count > MOST_ENTRIES:
            raise too_many_entries(Spot(shown(path)))
        read = [] if table.missing else read_drafts(table, rows, names, problems)
        if table.kind.section == "people":
            people.append((table.headings.cells.values(), read))
        else:
            drafts[table.kind] += read
    for (headings, read), system in zip(people, systems_of(people, store.sheets_game, problems), strict=True):
        lists_dots = system == POOL_SYSTEM and any(bare(each) in (*ATTRIBUTES, "abilities") for each in headings)
        drafts[people_of(system)] += read
        for draft in read:
            if taken := add_ratings(draft, lists_dots, problems):
                store.skills_taken[shown(path), " ".join(draft.entry.get("name", "").split())] = taken
    _report_left_out(tables, has_entries=count > 0, path=path, problems=problems)
    for kind, read in drafts.items():
        if not kind.system or kind.system in store.systems:
            store.add_entries(kind, [(draft.entry, draft.spot) for draft in read], path, users=True)
        else:
            store.set_aside.extend(draft.entry for draft in read)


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
