"""`kitgen odds GAME` and `kitgen round GAME`, with the options in `content/games/GAME-commands.yaml`.

An option is a whole number if it has a `range`, one word if it has `choices`, a switch if its `default` is false, and
otherwise text. It may be `required`, or given `many` times. Each of `each_side` becomes --pursuer-NAME and
--quarry-NAME, with `defaults` for the two, and also answers to the `side_names`.
"""

from collections.abc import Iterator
from enum import StrEnum
from inspect import Parameter, Signature
from types import SimpleNamespace
from typing import Annotated, Any, cast

import typer
from typer.core import TyperGroup
from typer.main import get_command

from kitgen.cli import options as shared
from kitgen.cli.report import gauge_lines, say, say_json, say_table
from kitgen.systems import SYSTEM_KEYS

SIDES = ("pursuer", "quarry")
SHARED = {"with": ("with_", shared.With), "seed": ("seed", shared.Seed)}


def _parameter(name: str, flags: list[str], option: dict[str, Any], default: Any) -> Parameter:
    kind: Any = bool if default is False else str
    settings = {"help": option["help"], "metavar": option.get("metavar")}
    if "range" in option:
        kind = int
        settings |= {"metavar": "N", "min": option["range"][0], "max": option["range"][1]}
    if "choices" in option:
        kind = cast(Any, StrEnum)(name, option["choices"])
        settings["case_sensitive"] = False
    if option.get("many"):
        kind = list[kind]
    annotation = Annotated[kind, typer.Option(*flags, **settings)]
    default = Parameter.empty if option.get("required") else default
    return Parameter(name, Parameter.KEYWORD_ONLY, annotation=annotation, default=default)


def _field(option: dict[str, Any]) -> str:
    return str(option.get("field") or option["name"].replace("-", "_"))


def _parameters(spec: dict[str, Any]) -> Iterator[Parameter]:
    for option in spec["options"]:
        yield _parameter(_field(option), [f"--{option['name']}"], option, option.get("default"))
    for option in spec.get("each_side", ()):
        for index, side in enumerate(SIDES):
            names = [side, *spec.get("side_names", ())[index : index + 1]]
            flags = [f"--{name}-{option['name']}".rstrip("-") for name in names]
            default = option["defaults"][index] if "defaults" in option else option.get("default")
            yield _parameter(f"{side}_{_field(option)}", flags, option, default)
    for name, annotation in (*(SHARED[each] for each in spec.get("shared", ())), ("content", shared.Content)):
        yield Parameter(name, Parameter.KEYWORD_ONLY, annotation=annotation, default=None)
    yield Parameter("as_json", Parameter.KEYWORD_ONLY, annotation=shared.Json, default=False)


def _flags(options: list[dict[str, Any]], prefix: str, typed: dict[str, Any]) -> SimpleNamespace:
    flags = SimpleNamespace()
    for option in options:
        value = typed[prefix + _field(option)]
        if option.get("many"):
            value = [str(each) for each in value or ()]
        setattr(flags, _field(option), str(value) if isinstance(value, StrEnum) else value)
    return flags


def _command(key: str, name: str, spec: dict[str, Any]) -> Any:
    def run(**typed: Any) -> None:
        from kitgen.jobs.questions import ask

        sides = (_flags(spec.get("each_side", []), f"{side}_", typed) for side in SIDES)
        flags = [_flags(spec["options"], "", typed), *sides]
        reply = ask(shared.campaign(typed["content"]), key, name, flags, typed.get("with_"), typed.get("seed"))
        if typed["as_json"]:
            say_json(reply.record)
            return
        say(*reply.lines)
        for head, *rows in reply.tables:
            say("")
            say_table([str(each) for each in head], rows)
        if reply.gauges:
            say("", *gauge_lines(reply.gauges))

    parameters = list(_parameters(spec))
    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(key, help=spec["help"])(run)
    return get_command(app)


class GameCommands(TyperGroup):
    """A command for each game, made only when it is wanted, so that no other command reads these files."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(SYSTEM_KEYS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        from kitgen.own_files import built_in_yaml

        if cmd_name not in SYSTEM_KEYS:
            return None
        specs = built_in_yaml("content", f"games/{cmd_name}-commands.yaml")
        return _command(cmd_name, str(self.name), specs[self.name])
