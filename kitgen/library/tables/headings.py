"""Giving each column of a table its key."""

from dataclasses import dataclass, field
from itertools import islice

from pydantic import ValidationError

from kitgen.library.catalogue.kinds import Kind
from kitgen.library.limits import MOST_COLUMNS
from kitgen.library.problems import Problems, Spot, refusal
from kitgen.library.readers.spelling import field_shapes, required_keys
from kitgen.library.tables.grid import BLANK, Found, Row
from kitgen.library.tables.heading_words import SHEET, Match, best_fit, meaning, misspelt_key
from kitgen.library.tables.people import is_summed, plain_figure
from kitgen.library.tables.roll_tables import is_roll_heading, outcome_heading
from kitgen.pieces.words import joined
from kitgen.rules.names import did_you_mean, fold
from kitgen.rules.person import SKILLS

MOST_SAMPLED = 200
"""Different cells that are tried, to see whether a column suits a key."""
MOST_OFFERED = 6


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
