"""A command's --help, with its options under headings. Typer has them only with Rich, which is slow to import."""

from collections.abc import Mapping, Sequence
from typing import Any

from typer.core import TyperCommand


def grouped_by(groups: Mapping[str, Sequence[str]]) -> type[TyperCommand]:
    """`groups` has the names of the parameters under each heading. Any others come last."""

    class GroupedCommand(TyperCommand):
        def format_options(self, ctx: Any, formatter: Any) -> None:
            rows = {parameter.name: parameter.get_help_record(ctx) for parameter in self.get_params(ctx)}
            sections = {heading: [rows.pop(name) for name in names] for heading, names in groups.items()}
            sections["Other"] = list(rows.values())
            for heading, section in sections.items():
                with formatter.section(heading):
                    formatter.write_dl(section)

    return GroupedCommand
