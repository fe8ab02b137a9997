"""A table's rows as entries, ready to be checked like those of a YAML file."""

import re

from kitgen.library.catalogue.kinds import OBSTACLES, PERCENTILE_SYSTEM, POOL_SYSTEM, Kind, people_of
from kitgen.library.limits import MOST_CHARACTERS
from kitgen.library.problems import Problems
from kitgen.library.readers.spelling import key_likeness, required_keys
from kitgen.library.readers.tree import Items, Keyed
from kitgen.library.tables.grid import BLANK, DATE, NEVER_CALCULATED, Row, Value
from kitgen.library.tables.heading_words import ATTRIBUTES, SHEET, bare, is_roll_heading
from kitgen.library.tables.headings import Table
from kitgen.library.tables.people import best_skills, is_usable, number_in, pools_from_dots, system_shown
from kitgen.library.tables.roll_tables import is_no_obstacle, name_and_text
from kitgen.rules.names import fold
from kitgen.rules.person import SKILLS

LONGEST_QUOTED = 60
LARGEST_USUAL_POOL = 12
FOOTNOTE = re.compile(r"[*+†‡#]")
FRACTION = re.compile(r"[01]?[.,][0-9]{1,2}|[012]")
BROKEN_FORMULA = re.compile(r"#(?:N/A|(?:ERROR|DIV/0|REF|VALUE|NUM|NULL)!|NAME\?)")
DECORATED_NUMBER = re.compile(r"-?(?:[0-9]+\.00?|[0-9](?:\.[0-9]+)?E\+[0-9]{2})")
RULED_LINE = re.compile(r"[-=+:]{3,}|```\w*")
UNIT = re.compile(r"[(\[]?(?:[%$£€c]|cr|credits|dice|points|pts|hp|units?|kg|km/h|kph|mph|m)[)\]]?", re.IGNORECASE)
"""A row of these may come straight under the headings."""
TOTAL = re.compile(r"(?:grand )?totals?:?", re.IGNORECASE)


def settle_systems(tables: list[Table], problems: Problems) -> None:
    """Gives each table of people its system. One that does not show it goes with the rest of its file."""
    shown = [system_shown(table.headings.cells.values(), _ratings(table)) for table in tables]
    for table, system in zip(tables, shown, strict=True):
        system = system or next(filter(None, shown), "")
        if not system:
            highest = max(number_in(rating) for each in tables for rating in ["", *_ratings(each)])
            system = POOL_SYSTEM if highest else PERCENTILE_SYSTEM
            if highest > LARGEST_USUAL_POOL:
                cause = "these ratings are low for percentages, and were read as Exalted's pools of dice"
                problems.add(table.headings.spot, f"{cause}; if they are SLA's, add the % sign", warning=True)
        table.kind = people_of(system)
        for column, key in list(table.keys.items()):
            if system != POOL_SYSTEM and key == SHEET and bare(table.headings.text(column)) in ATTRIBUTES:
                del table.keys[column]
                table.unused.append(column)


def _ratings(table: Table) -> list[str]:
    return [row.text(column) for column, key in table.keys.items() if key in SKILLS for row in table.rows]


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
    return table.kind != OBSTACLES or not table.has("name") or text.endswith(".") or ": " in text


def add_entries(table: Table, rows: list[Row], entries: Items, problems: Problems) -> dict[str, str]:
    """Returns, by a person's name, which of their skills were taken for ratings of other names."""
    _read_fractions(table, rows, problems)
    names = {key_likeness(entry.get("name", "")) for entry in entries} if table.is_named_by_text else set()
    skills_taken = {}
    for row in rows:
        entry, skills = _entry(table, row, problems)
        if table.is_named_by_text and "text" in entry and "name" not in entry:
            name, entry["text"] = name_and_text(entry["text"], names)
            entry.put("name", name, entry.spots["text"])
        names.add(key_likeness(entry.get("name", "")))
        if skills and (taken := _add_ratings(table, skills, entry, problems)):
            skills_taken[" ".join(entry.get("name", "").split())] = taken
        entries.put(entry, row.spot)
    return skills_taken


def _add_ratings(table: Table, skills: list[Value], entry: Keyed, problems: Problems) -> str:
    skills = [skill for skill in skills if is_usable(skill, problems)]
    lists_dots = any(bare(heading) in (*ATTRIBUTES, "abilities") for heading in table.headings.cells.values())
    ratings = (
        pools_from_dots(skills, problems) if lists_dots and table.kind.system == POOL_SYSTEM else best_skills(skills)
    )
    taken = []
    for key in SKILLS:
        if key in ratings:
            entry.put(key, ratings[key].text, ratings[key].spot)
            if fold(ratings[key].heading) != key:
                taken.append(f"{key} from {ratings[key].heading}")
    return ", ".join(taken)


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


def _entry(table: Table, row: Row, problems: Problems) -> tuple[Keyed, list[Value]]:
    """Returns a row's entry, and apart from it any skills that a person's ratings are to be chosen from."""
    entry = Keyed()
    skills = []
    fields = table.kind.model.model_fields
    for column, key in table.keys.items():
        # An empty cell has a spot too, for a message that it must be filled.
        spot = entry.spots[key] = table.spot_of(row, column)
        text = row.text(column)
        if DECORATED_NUMBER.fullmatch(text) and not (key in fields and fields[key].annotation is str):
            text = f"{float(text):.15g}"
        if trouble := _trouble(text):
            problems.add_last(spot, trouble)
        elif not text or (key != "name" and BLANK.fullmatch(text)):
            continue
        elif key in (*SKILLS, SHEET):
            skills.append(Value(table.headings.cells[column], text, spot))
        else:
            entry[key] = text
    if strays := row.cells.keys() - table.headings.cells.keys():
        _report_stray(table, row, min(strays), problems)
    return entry, skills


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
