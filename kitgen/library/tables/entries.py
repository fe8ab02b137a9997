"""A table's rows as entries, ready to be checked like those of a YAML file."""

import re

from kitgen.library.catalogue.kinds import OBSTACLES, Kind
from kitgen.library.limits import MOST_CHARACTERS
from kitgen.library.problems import Problems
from kitgen.library.readers.spelling import key_likeness, required_keys
from kitgen.library.readers.tree import Keyed
from kitgen.library.tables.grid import BLANK, DATE, NEVER_CALCULATED, Row, Value
from kitgen.library.tables.heading_words import SHEET
from kitgen.library.tables.headings import Table
from kitgen.library.tables.lines import GROUP_LABEL, pairs_in
from kitgen.library.tables.people import Draft, plain_figure
from kitgen.library.tables.roll_tables import NO_OBSTACLE, is_roll_heading, name_and_text
from kitgen.rules.person import SKILLS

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
        texts = [cell for column, cell in row.cells.items() if column in table.keys or len(row.cells) == 1]
        if _is_decoration(texts, table.kind) or (row is table.rows[0] and all(map(UNIT.fullmatch, texts))):
            continue
        if len(row.cells) == 1 and _is_remark(texts[0], table):
            remark = texts[0] if len(texts[0]) <= LONGEST_QUOTED else texts[0][:LONGEST_QUOTED] + "…"
            skipped = f"'{remark}' is alone in its row, and was skipped; if it is an entry, fill in the other cells"
        elif TOTAL.fullmatch(texts[0]):
            skipped = "this row of totals was skipped; if it is an entry, rename it"
        elif is_roll_table and NO_OBSTACLE.fullmatch(texts[0]):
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
    return table.kind != OBSTACLES or not table.has("name") or text.endswith(".") or ": " in text


def read_drafts(table: Table, rows: list[Row], names: set[str], problems: Problems) -> list[Draft]:
    """`names` gathers the likenesses of the file's names, so that a name that is made from a text is a new one."""
    _read_fractions(table, rows, problems)
    drafts = [_draft(table, row, problems) for row in rows]
    for entry, _, _ in drafts:
        if table.is_named_by_text and "text" in entry and "name" not in entry:
            name, entry["text"] = name_and_text(entry["text"], names)
            entry.put("name", name, entry.spots["text"])
        names.add(key_likeness(entry.get("name", "")))
    return drafts


def _read_fractions(table: Table, rows: list[Row], problems: Problems) -> None:
    """A column of whole numbers that holds only the likes of 0.55 is percentages that have lost their format."""
    for column, key in table.keys.items():
        if key not in table.kind.percentages:
            continue
        unsigned = [row for row in rows if row.text(column) and not row.text(column).endswith("%")]
        texts = [row.text(column) for row in unsigned]
        if not all(map(FRACTION.fullmatch, texts)) or not any(
            text.lstrip("0").startswith((".", ",")) for text in texts
        ):
            continue
        for row, text in zip(unsigned, texts, strict=True):
            row.cells[column] = f"{float(text.replace(',', '.')):.0%}"
        cause = f"{texts[0]} was read as {unsigned[0].text(column)}, and the column likewise"
        problems.add(table.spot_of(unsigned[0], column), f"{cause}; write the % sign to be sure", warning=True)


def _draft(table: Table, row: Row, problems: Problems) -> Draft:
    entry = Keyed()
    skills = []
    fields = table.kind.model.model_fields
    for column, key in table.keys.items():
        # An empty cell has a spot too, for a message that it must be filled.
        spot = entry.spots[key] = table.spot_of(row, column)
        text = plain_figure(table.kind, key, row.text(column))
        if DECORATED_NUMBER.fullmatch(text) and not (key in fields and fields[key].annotation is str):
            text = f"{float(text):.15g}"
        if trouble := _trouble(text):
            problems.add_last(spot, trouble)
        elif not text or (key != "name" and BLANK.fullmatch(text)):
            continue
        elif key == SHEET and GROUP_LABEL.fullmatch(table.headings.text(column)):
            pairs = pairs_in("Skills: " + row.text(column).replace("\n", ", "))
            skills += [Value(pair.heading, plain_figure(table.kind, key, pair.value), spot) for pair in pairs]
        elif key in (*SKILLS, SHEET):
            skills.append(Value(table.headings.cells[column], text, spot))
        else:
            entry[key] = text
    if strays := row.cells.keys() - table.headings.cells.keys():
        _report_stray(table, row, min(strays), problems)
    return Draft(entry, row.spot, skills)


def _trouble(text: str) -> str | None:
    """Returns why a cell cannot be read, if it cannot."""
    if text == DATE:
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
