"""The d10 tables from which a non-player driver picks a card, as rows that both the policy and the paper read."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from kitgen.rules.values import SideName
from kitgen.systems.exalted.rules.fields import NEVER, Span, named
from kitgen.systems.exalted.rules.pools import FACES
from kitgen.systems.exalted.rules.tables import ExaltedTables


class Row(NamedTuple):
    leads: Span
    last: bool
    """It is for the last stretch before an exit."""
    picks: list[tuple[Span, str]]
    """Each run of faces in order, and the manoeuvre that it picks."""


def _picks(table: Mapping[str, Span], rules: ExaltedTables, side: SideName) -> list[tuple[Span, str]]:
    runs = {name: (named(table, name) or NEVER).up_to(FACES) for name in rules.hand(side)}
    return sorted((Span(faces[0], faces[-1]), name) for name, faces in runs.items() if faces)


def tactics_rows(rules: ExaltedTables, side: SideName) -> list[Row]:
    rows = rules.tactics.tables.get(side, {}).values()
    return [Row(row.lead, row.last, _picks(row.picks, rules, side)) for row in rows if row.lead.up_to(rules.lead.most)]


def faces_of(rows: Sequence[Row], lead: int, last: bool, playable: Collection[str]) -> tuple[str, ...]:
    """The pick for each face that is not rolled again. The last stretch uses its own row, if it has one."""
    for wanted in (True, False) if last else (False,):
        for row in rows:
            if row.last == wanted and row.leads.holds(lead):
                faces = tuple(name for run, name in row.picks if name in playable for _ in run.up_to(FACES))
                if faces:
                    return faces
    return ()
