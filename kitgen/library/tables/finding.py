"""Finding the tables on a sheet: one below another, side by side, or turned on their side."""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice, pairwise

from kitgen.library.catalogue.kinds import TABLE_KINDS
from kitgen.library.limits import MOST_COLUMNS
from kitgen.library.tables.entries import refuses
from kitgen.library.tables.grid import FIGURE_HEADING, Found, Row
from kitgen.library.tables.heading_words import PERSON_KEYS, are_headings, best_fit, fit, is_known, meaning
from kitgen.library.tables.roll_tables import ROLL, is_roll_heading

MOST_TITLE_ROWS = 50
LEAST_ROWS = 3
"""Fewer rows than this above the headings are a title, and not a table."""
HEADING_LIKE = re.compile(r"[^\W\d_][^\d.!?,;]{0,29}")


def find_tables(sheet: list[Row]) -> list[Found]:
    rows = [row for row in sheet if row.cells]
    if turned := _turned(rows):
        return [turned]
    return [table for part in _side_by_side(rows) for table in _one_below_another(part)]


def _cells(row: Row) -> list[str]:
    return list(islice(row.cells.values(), MOST_COLUMNS))


def _one_below_another(rows: list[Row]) -> Iterator[Found]:
    table: Found | None = None
    above: list[Row] = []
    for index, row in enumerate(rows):
        after_gap = index > 0 and row.spot.row > rows[index - 1].spot.row + 1
        if table and table.is_known:
            is_known_table = _heads_next_table(row, after_gap)
            starts = is_known_table or _heads_something_else(row, rows[index + 1 : index + 3], table, after_gap)
        else:
            is_known_table = (after_gap or index < MOST_TITLE_ROWS) and are_headings(_cells(row))
            starts = is_known_table
        if not starts:
            (table.rows if table else above).append(row)
            continue
        if table:
            if table.rows and len(table.rows[-1].cells) == 1 and _follows_gap(table):
                table.rows.pop()  # It is the title of the table that starts here.
            yield table
        elif len(wide := [each for each in above if len(each.cells) > 1]) >= LEAST_ROWS:
            yield Found(wide[0], wide[1:], is_known=False)
        table = Found(row, is_known=is_known_table)
    if table:
        yield table
    elif above:
        yield Found(above[0], above[1:], is_known=False)


def _follows_gap(table: Found) -> bool:
    """Whether there is an empty row above a table's last."""
    before, last = [table.headings, *table.rows][-2:]
    return last.spot.row > before.spot.row + 1


def _heads_next_table(row: Row, after_gap: bool) -> bool:
    """Below a table, so that no entry is mistaken for headings, most cells must be known or an empty row come first."""
    cells = _cells(row)
    if after_gap and _looks_like_headings(row):
        return are_headings(cells)
    if not (is_known(cells[0]) or is_roll_heading(cells[0])):
        return False
    fits = [fit(cells, kind) for kind in TABLE_KINDS]
    return any(each.is_complete and len(each.keys) > len(cells) / 2 for each in fits) and are_headings(cells)


def _looks_like_headings(row: Row) -> bool:
    cells = _cells(row)
    return len(cells) > 1 and all(is_roll_heading(cell) or HEADING_LIKE.fullmatch(cell) for cell in cells)


def _heads_something_else(row: Row, below: list[Row], table: Found, after_gap: bool) -> bool:
    """Whether a row starts a table that is not of entries, such as one for the weather."""
    first = min(row.cells)
    if not below or not (after_gap or is_roll_heading(row.cells[first])) or not _looks_like_headings(row):
        return False
    if is_roll_heading(row.cells[first]) or is_known(row.cells[first]):
        return True
    kind = best_fit(_cells(table.headings)).kind
    keys = {column: found.key for column, cell in table.headings.cells.items() if (found := meaning(cell, kind))}
    if keys.get(first) == "name" and all(ROLL.fullmatch(each.text(first)) for each in below):
        return True
    for column in keys.keys() & row.cells.keys():
        texts = [text for each in (row, *below) if (text := each.text(column))]
        if len(texts) > 1 and all(refuses(kind, keys[column], text) for text in texts):
            return True
        is_label = len(row.text(column).split()) == 1
        if keys[column] == "text" and is_label and _holds_sentences(table.rows, column):
            return True
    figures = [column for column, key in keys.items() if key in fit((), kind).required and key not in ("name", "text")]
    return bool(figures) and row.cells.keys() >= set(figures[:1])


def _holds_sentences(rows: list[Row], column: int) -> bool:
    return bool(rows) and all(" " in row.text(column) for row in rows[-LEAST_ROWS:] if column in row.cells)


def _side_by_side(rows: list[Row]) -> list[list[Row]]:
    """Splits the rows at each empty column that has another table's headings after it."""
    headings = next((row for row in rows[:MOST_TITLE_ROWS] if are_headings(_cells(row))), None)
    if headings is None:
        return [rows]
    columns = list(headings.cells)[:MOST_COLUMNS]
    edges = [0]
    for before, column in pairwise(columns):
        left = [headings.cells[each] for each in columns if edges[-1] <= each < column]
        follows_gap = column > before + 1 and column != columns[-1]
        follows_table = len(left) > 1 and (is_roll_heading(left[0]) or best_fit(left).is_complete)
        if follows_gap and follows_table and _starts_table(headings.cells[column]):
            edges.append(column)
    if len(edges) == 1:
        return [rows]
    edges.append(max(max(row.cells) for row in rows) + 1)
    parts = [[_between(row, left, right) for row in rows] for left, right in pairwise(edges)]
    return [[row for row in part if row.cells] for part in parts]


def _starts_table(heading: str) -> bool:
    meanings = (meaning(heading, kind) for kind in TABLE_KINDS)
    return is_roll_heading(heading) or any(found and found.key == "name" for found in meanings)


def _between(row: Row, left: int, right: int) -> Row:
    return Row(row.spot, {column: cell for column, cell in row.cells.items() if left <= column < right})


def _turned(rows: list[Row]) -> Found | None:
    """Returns the table, if the headings run down the first column and each entry has a column of its own."""
    first = min((min(row.cells) for row in rows), default=0)
    rows = list(dropwhile(lambda title: title.cells.keys() == {first}, rows))
    if not rows or len(rows) > MOST_COLUMNS or any(are_headings(_cells(row)) for row in rows[:MOST_TITLE_ROWS]):
        return None
    labels = [row.text(first) for row in rows]
    has_names_on_top = not any(ROLL.match(cell) or FIGURE_HEADING.fullmatch(cell) for cell in _cells(rows[0]))
    if has_names_on_top and "name" not in best_fit(labels).keys:
        labels[0] = "Name"  # The corner above the headings is empty, or has a word such as Skill.
    found = best_fit(labels)
    # Most of a character sheet's skills are of no use in a chase.
    if not found.is_complete or (len(found.keys) <= len(rows) / 2 and len(found.keys & PERSON_KEYS) < 2):
        return None

    def as_row(column: int) -> Row:
        cells = {index: row.cells[column] for index, row in enumerate(rows) if column in row.cells}
        spots = {index: row.spot_of(column) for index, row in enumerate(rows)}
        return Row(spots[0], cells, spots=spots)

    columns = sorted({column for row in rows for column in row.cells})
    headings = as_row(first)
    headings.cells[0] = labels[0]
    return Found(headings, [as_row(column) for column in columns[1:]])
