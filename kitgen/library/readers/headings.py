"""Telling from a spreadsheet's headings what its rows are, and for which system."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from kitgen.library.catalogue.entry_store import OBSTACLES, model_of, noun
from kitgen.library.limits import MOST_COLUMNS
from kitgen.library.problems import Problems, Spot, refusal
from kitgen.library.readers.grids import Cell, Row
from kitgen.library.readers.spelling import keys_of, required_keys
from kitgen.library.validation.models import nearest_key
from kitgen.pieces.words import joined
from kitgen.rules.names import fold, is_slip
from kitgen.systems import SYSTEM_KEYS

KINDS = (OBSTACLES, *SYSTEM_KEYS)
LONGEST_HEADING = 60


class Table(NamedTuple):
    kind: str
    heading_row: Row
    keys: dict[int, str]
    """By column."""
    labels: dict[int, str]
    """How a problem names each column."""

    @property
    def required(self) -> list[str]:
        return required_keys(model_of(self.kind))

    @property
    def missing(self) -> list[str]:
        return [key for key in self.required if key not in self.keys.values()]


def letters(column: int) -> str:
    """A spreadsheet's name for a column, counted from 0."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@lru_cache(maxsize=1024)
def _key(heading: Cell, kind: str) -> str | None:
    """A heading may give its unit, as ``Handling (%)`` does, or say whose name it is."""
    if not isinstance(heading, str) or len(heading) > LONGEST_HEADING:
        return None
    folded = fold(heading.partition("(")[0])
    return "name" if folded in (noun(kind), noun(kind) + "name") else keys_of(model_of(kind)).get(folded)


def _fit(cells: Iterable[Cell], kind: str) -> tuple[int, float]:
    keys = {key for cell in cells if (key := _key(cell, kind))}
    required = required_keys(model_of(kind))
    return len(keys), len(keys.intersection(required)) / len(required)


def count_headings(cells: list[str]) -> int:
    return max(_fit(cells, kind)[0] for kind in KINDS)


def starts_table(row: Row, within: Table | None) -> bool:
    """Whether a row is headings. Below a table, so that no entry is mistaken for them, most cells must be."""
    cells = list(row.cells.values())[:MOST_COLUMNS]
    if within:
        named = any(_key(cell, kind) for cell in cells[:1] for kind in KINDS)
        return named and any((fit := _fit(cells, kind))[1] == 1 and fit[0] > len(cells) / 2 for kind in KINDS)
    for kind in KINDS:
        keys = {key for cell in cells if (key := _key(cell, kind))}
        slips = keys and sum(bool(_slip(cell, kind)) for cell in cells[:20] if not _key(cell, kind))
        if len(keys) >= 3 or ("name" in keys and len(keys) + (slips or 0) >= 2):
            return True
    return False


@lru_cache(maxsize=1024)
def _slip(heading: Cell, kind: str) -> str | None:
    """The key that a heading misspells."""
    if not isinstance(heading, str) or len(heading) > LONGEST_HEADING:
        return None
    return next((key for spelling, key in keys_of(model_of(kind)).items() if is_slip(heading, spelling)), None)


def read_headings(row: Row, problems: Problems) -> Table:
    if len(row.cells) > MOST_COLUMNS:
        raise refusal(
            row.spot, f"the table is over the limit of {MOST_COLUMNS} columns; remove those that are not printed"
        )
    kind = max(KINDS, key=lambda kind: _fit(row.cells.values(), kind))
    table = Table(kind, row, {}, {column: f"{letters(column)} ({cell})" for column, cell in row.cells.items()})
    known = {column: key for column, heading in row.cells.items() if (key := _key(heading, kind))}

    def spot(column: int) -> Spot:
        return row.spot._replace(column=letters(column))

    for column, key in known.items():
        if key in table.keys.values():
            problems.add(spot(column), f"there are two columns for {key}; remove or rename one")
        else:
            table.keys[column] = key
    for column, heading in row.cells.items():
        if column in known:
            continue
        if (meant := _slip(heading, kind)) and meant not in table.keys.values():
            problems.add(spot(column), f"'{heading}' is not a column for {noun(kind)}s; did you mean '{meant}'?")
            table.keys[column] = meant
        else:
            advice = nearest_key(str(heading), model_of(kind))[1].replace("the keys", "the columns")
            problems.add(spot(column), f"the column '{heading}' is not printed; {advice}", warning=True)
    if table.missing:
        whose = f"{kind} vehicles" if kind in SYSTEM_KEYS else kind
        problems.add(row.spot, f"these look like {whose}, with no column for {joined(table.missing, 'or')}; add it")
    return table
