"""A table's columns given their keys, and its rows made into entries to be checked like those of a YAML file."""

import re
from dataclasses import dataclass, field
from itertools import islice

from pydantic import ValidationError

from kitgen.library.catalogue.kinds import OBSTACLES, Kind
from kitgen.library.limits import MOST_CHARACTERS, MOST_COLUMNS
from kitgen.library.problems import Problems, Spot, refusal
from kitgen.library.readers.spelling import field_shapes, key_likeness, required_keys
from kitgen.library.readers.tree import Keyed
from kitgen.library.tables.grid import BLANK, DATE, NEVER_CALCULATED, Found, Row, Value
from kitgen.library.tables.heading_words import SHEET, Match, best_fit, meaning, misspelt_key
from kitgen.library.tables.people import Draft, hit_points_left, is_summed, plain_figure
from kitgen.library.tables.roll_tables import NO_OBSTACLE, is_roll_heading, name_and_text, outcome_heading
from kitgen.library.tables.stat_blocks import GROUP_LABEL, pairs_in
from kitgen.pieces.words import joined
from kitgen.rules.names import did_you_mean, fold
from kitgen.rules.person import SKILLS

MOST_SAMPLED = 200
"""Different cells that are tried, to see whether a column suits a key."""
MOST_OFFERED = 6
LONGEST_QUOTED = 60
FOOTNOTE = re.compile(r"[*+†‡#]")
FRACTION = re.compile(r"[01]?[.,][0-9]{1,2}|[012]")
BROKEN_FORMULA = re.compile(r"#(?:N/A|(?:ERROR|DIV/0|REF|VALUE|NUM|NULL)!|NAME\?)")
DECORATED_NUMBER = re.compile(r"-?(?:[0-9]+\.00?|[0-9](?:\.[0-9]+)?E\+[0-9]{2})")
RULED_LINE = re.compile(r"[-=+:]{3,}|```\w*")
UNIT = re.compile(r"[(\[]?(?:[%$£€c]|cr|credits|dice|points|pts|hp|units?|kg|km/h|kph|mph|m)[)\]]?", re.IGNORECASE)
"""A row of these may come straight under the headings."""
TOTAL = re.compile(r"(?:grand )?totals?:?", re.IGNORECASE)


@dataclass
class Table:
    kind: Kind
    headings: Row
    rows: list[Row]
    keys: dict[int, str] = field(default_factory=dict)
    """By column."""
    is_named_by_text: bool = False
    """It is a roll table, whose rows need no names."""

    @property
    def missing(self) -> list[str]:
        given = {*self.keys.values(), *(["name"] if self.is_named_by_text else [])}
        return [key for key in required_keys(self.kind.model) if key not in given]

    def has(self, key: str) -> bool:
        """Whether a column has this key or a part of it, as ``armour.front`` is of ``armour``."""
        return any(key in (taken, taken.partition(".")[0]) for taken in self.keys.values())

    def spot_of(self, row: Row, column: int) -> Spot:
        return row.spot_of(column, self.headings.text(column))


def read_headings(found: Found, problems: Problems) -> Table:
    headings = found.headings
    if len(headings.cells) > MOST_COLUMNS:
        message = f"the table is over the limit of {MOST_COLUMNS} columns; remove those that are not printed"
        raise refusal(headings.spot, message)
    if found.warning:
        problems.add(headings.spot, found.warning, warning=True)
    fit = best_fit(headings.cells.values())
    table = Table(fit.kind, headings, found.rows)
    corner = min(headings.cells) - 1
    if "name" not in fit.keys and fit.kind.section == "people" and any(corner in row.cells for row in table.rows):
        headings.cells[corner] = "Name"
    explained = _match_columns(table, problems)
    _match_roll_table(table)
    unused = []
    for column, heading in headings.cells.items():
        if column in table.keys or column in explained or is_roll_heading(heading):
            continue
        meant = misspelt_key(heading, table.kind)
        # A character sheet has many headings of its own, and some are near to a key by chance.
        if meant and not table.has(meant) and table.kind.section != "people":
            message = f"'{heading}' is not a column for {table.kind.section}; did you mean '{meant}'?"
            problems.add(headings.spot_of(column), message)
            table.keys[column] = meant
        else:
            unused.append(column)
    if unused:
        _report_unused(table, unused, problems)
    if table.missing:
        part = "line" if headings.spots else "column"
        message = f"these look like {table.kind}, with no {part} for {joined(table.missing, 'or')}; add it"
        problems.add(headings.spot, message)
    table.keys = dict(sorted(table.keys.items()))
    return table


def _match_columns(table: Table, problems: Problems) -> set[int]:
    """Gives out the keys, to the closest headings first. Returns the columns that got a message in place of one."""
    explained = set()
    meanings = [
        (found, column) for column, cell in table.headings.cells.items() if (found := meaning(cell, table.kind))
    ]
    for (match, key), column in sorted(meanings, key=lambda pair: pair[0].match):
        heading = table.headings.cells[column]
        spot = table.headings.spot_of(column)
        # A sheet may have several skills for one rating, and each person gets their best.
        is_another_skill = key in SKILLS and fold(heading) not in (
            fold(table.headings.text(each)) for each in table.keys
        )
        if key == SHEET:
            if is_summed(heading, table.headings.cells.values()):
                table.keys[column] = key
        elif table.has(key) and not is_another_skill:
            if match is Match.EXACT:
                problems.add(spot, f"there are two columns for {key}; remove or rename one")
                explained.add(column)
        elif match is Match.OWN_WORD and key not in SKILLS and (misfit := _first_misfit(table, column, key)):
            if not is_roll_heading(heading):
                choices = field_shapes(table.kind.model)[key].words.values()
                advice = f"write {joined(choices, 'or')}" if choices else f"head it '{key}'"
                message = f"the column '{heading}' is not printed, as '{misfit}' is no {key}; to use it, {advice}"
                problems.add(spot, message, warning=True)
                explained.add(column)
        elif not is_roll_heading(heading) or any(row.text(column) for row in table.rows):
            table.keys[column] = key
    parts = [column for column, key in table.keys.items() if "." in key]
    if len(parts) == 1:
        # With no column for the other parts, one stands for the whole.
        table.keys[parts[0]] = table.keys[parts[0]].partition(".")[0]
    return explained


def _first_misfit(table: Table, column: int, key: str) -> str | None:
    """Returns a cell of the column that the key would refuse."""
    texts = dict.fromkeys(row.text(column) for row in table.rows if len(row.cells) > 1)
    for text in islice(texts, MOST_SAMPLED):
        if text and not BLANK.fullmatch(text) and refuses(table.kind, key, plain_figure(table.kind, key, text)):
            return text
    return None


def refuses(kind: Kind, key: str, text: str) -> bool:
    try:
        kind.model.model_validate({key: text})
    except ValidationError as error:
        return any(each["loc"][:1] == (key,) for each in error.errors(include_url=False))
    return False


def _match_roll_table(table: Table) -> None:
    """A roll table often has one column of sentences, which must serve for both the name and the text."""
    outcome = outcome_heading(table.headings.cells.values())
    if outcome is None or "text" not in table.kind.model.model_fields:
        return
    column = next(column for column, cell in table.headings.cells.items() if cell == outcome)
    if not table.has("text"):
        table.keys[column] = "text"
    elif not table.has("name") and column not in table.keys:
        table.keys[column] = "name"
    table.is_named_by_text = True


def _report_unused(table: Table, columns: list[int], problems: Problems) -> None:
    headings = [table.headings.cells[column] for column in columns]
    free_keys = [key for key in field_shapes(table.kind.model) if not table.has(key) and key != "cost_text"]
    quoted = joined(f"'{heading}'" for heading in headings)
    part = "line" if table.headings.spots else "column"
    subject = f"the {part} {quoted} is" if len(columns) == 1 else f"the {part}s {quoted} are"
    advice = did_you_mean(headings[0], free_keys) if len(columns) == 1 else ""
    if not advice and free_keys:
        advice = f"what is printed has a heading such as {joined(free_keys[:MOST_OFFERED], 'or')}"
    problems.add(table.headings.spot_of(columns[0]), f"{subject} not printed; {advice or 'remove it'}", warning=True)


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
            if key == "hp" and not table.has("hp_left") and (left := hit_points_left(row.text(column))):
                entry.put("hp_left", left, spot)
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
