"""A table's rows as entries, ready to be checked like those of a YAML file."""

import re
from functools import cache

from kitgen.library.catalogue.kinds import OBSTACLES, Kind
from kitgen.library.limits import MOST_CHARACTERS
from kitgen.library.problems import Problems
from kitgen.library.readers.spelling import key_likeness, required_keys
from kitgen.library.readers.tree import Items, Keyed
from kitgen.library.tables.grid import BLANK, Row, cell_text
from kitgen.library.tables.heading_words import is_roll_heading
from kitgen.library.tables.headings import Table
from kitgen.library.tables.roll_tables import is_no_obstacle, name_and_text
from kitgen.library.tables.workbook_reader import NEVER_CALCULATED

LONGEST_QUOTED = 60
FOOTNOTE = re.compile(r"[*+†‡#]")
FRACTION = re.compile(r"[01]?[.,][0-9]{1,2}|[012]")
BROKEN_FORMULA = re.compile(r"#(?:N/A|(?:ERROR|DIV/0|REF|VALUE|NUM|NULL)!|NAME\?)")
DECORATED_NUMBER = re.compile(r"-?(?:[0-9]+\.00?|[0-9](?:\.[0-9]+)?E\+[0-9]{2})")
RULED_LINE = re.compile(r"[-=+:]{3,}|```\w*")
UNIT = re.compile(r"[(\[]?(?:[%$£€c]|cr|credits|dice|points|pts|hp|units?|kg|km/h|kph|mph|m)[)\]]?", re.IGNORECASE)
"""A row of these may come straight under the headings."""
TOTAL = re.compile(r"(?:grand )?totals?:?", re.IGNORECASE)


def entry_rows(table: Table, problems: Problems) -> list[Row]:
    """Footnotes and ruled lines are passed over. So are a few other rows, with a warning."""
    is_roll_table = table.kind == OBSTACLES and any(map(is_roll_heading, table.headings.cells.values()))
    rows = []
    for row in table.rows:
        texts = [str(cell) for column, cell in row.cells.items() if column in table.keys or len(row.cells) == 1]
        if _is_decoration(texts, table.kind) or (row is table.rows[0] and all(map(UNIT.fullmatch, texts))):
            continue
        if len(row.cells) == 1 and _is_remark(texts[0], table):
            remark = texts[0] if len(texts[0]) <= LONGEST_QUOTED else texts[0][:LONGEST_QUOTED] + "…"
            skipped = f"'{remark}' is alone in its row, and was skipped; if it is an entry, fill in the other cells"
        elif TOTAL.fullmatch(texts[0]):
            skipped = "this row of totals was skipped; if it is an entry, rename it"
        elif is_roll_table and is_no_obstacle(texts[0]):
            skipped = f"'{texts[0]}' is no obstacle, and was skipped; the map has clear stretches of its own"
        else:
            rows.append(row)
            continue
        problems.add(row.spot, skipped, warning=True)
    return rows


def _is_decoration(texts: list[str], kind: Kind) -> bool:
    # FALSE is an unticked box in a row that is otherwise empty.
    if all(text == "FALSE" or BLANK.fullmatch(text) or RULED_LINE.fullmatch(text) for text in texts):
        return True
    is_short = len(texts) <= max(1, len(required_keys(kind.model)) / 2)
    return is_short and FOOTNOTE.match(texts[0]) is not None


def _is_remark(text: str, table: Table) -> bool:
    """A lone word among obstacles is more likely one that lacks its text."""
    return table.kind != OBSTACLES or table.is_named_by_text or text.endswith(".") or ": " in text


def add_entries(table: Table, rows: list[Row], entries: Items, problems: Problems) -> None:
    _read_fractions(table, rows, problems)
    taken = {key_likeness(entry.get("name", "")) for entry in entries} if table.is_named_by_text else set()
    for row in rows:
        entry = _entry(table, row, problems)
        if table.is_named_by_text and "text" in entry:
            name, entry["text"] = name_and_text(entry["text"], taken)
            entry.put("name", name, entry.spots["text"])
            taken.add(key_likeness(name))
        entries.put(entry, row.spot)


@cache
def _keys_holding(held: type, kind: Kind) -> set[str]:
    return {name for name, field in kind.model.model_fields.items() if field.annotation is held}


def _read_fractions(table: Table, rows: list[Row], problems: Problems) -> None:
    """A column of whole numbers that holds only the likes of 0.55 is percentages that have lost their format."""
    for column, key in table.keys.items():
        if key not in table.kind.percentages:
            continue
        bare = [row for row in rows if row.text(column) and not row.text(column).endswith("%")]
        texts = [row.text(column) for row in bare]
        if not all(map(FRACTION.fullmatch, texts)) or not any(
            text.lstrip("0").startswith((".", ",")) for text in texts
        ):
            continue
        for row, text in zip(bare, texts, strict=True):
            row.cells[column] = f"{float(text.replace(',', '.')):.0%}"
        message = f"{texts[0]} was read as {bare[0].text(column)}, and the column likewise; write the % sign to be sure"
        problems.add(table.spot_of(bare[0], column), message, warning=True)


def _entry(table: Table, row: Row, problems: Problems) -> Keyed:
    entry = Keyed()
    worded = _keys_holding(str, table.kind)
    for column, key in table.keys.items():
        # An empty cell has a spot too, for a message that it must be filled.
        spot = entry.spots[key] = table.spot_of(row, column)
        text = row.text(column)
        if trouble := _trouble(row, column):
            problems.add_last(spot, trouble)
        elif key not in worded and DECORATED_NUMBER.fullmatch(text):
            entry[key] = cell_text(float(text))
        elif text and (key == "name" or not BLANK.fullmatch(text)):
            entry[key] = text
    if strays := row.cells.keys() - table.headings.cells.keys():
        _report_stray(table, row, min(strays), problems)
    return entry


def _trouble(row: Row, column: int) -> str | None:
    """Returns why a cell cannot be read, if it cannot."""
    text = row.text(column)
    if row.cells.get(column, "") is None:
        return "the spreadsheet made this a date or a time; format the cell as text, and retype it"
    if text == NEVER_CALCULATED:
        return "this cell's formula has never been calculated; open the workbook in a spreadsheet program, and save it"
    if BROKEN_FORMULA.fullmatch(text):
        return "this cell's formula gives an error; mend it, or type the value"
    if len(text) > MOST_CHARACTERS:
        return f"this cell is over the limit of {MOST_CHARACTERS:,} characters; shorten it"
    return None


def _report_stray(table: Table, row: Row, column: int, problems: Problems) -> None:
    headings = table.headings
    if row.width and headings.width and row.width > headings.width and column >= max(headings.cells):
        advice = "put a cell with commas or semicolons in quotes, or in Markdown write a bar as \\|"
        problems.add(row.spot_of(column), f"this row has more cells than there are headings; {advice}")
    else:
        message = "this column has no heading, and is not printed; give it one"
        problems.add(headings.spot_of(column), message, warning=True)
