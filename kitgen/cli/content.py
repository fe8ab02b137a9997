"""`kitgen check`, `list` and `new`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from kitgen.cli import options as shared
from kitgen.cli.report import say, say_json, say_table, shell_line, warn

Kind = Literal["vehicles", "obstacles", "districts", "options", "people", "twists", "jobs", "systems"]
UNLISTED = ("notes", "icon", "picture", "skills", "condition", "weapons", "crew", "scl", "cost", "cost_text")
COLUMNS = {
    "obstacles": ("name", "severity", "kind", "test", "travel", "roads", "districts"),
    "districts": ("name", "key", "setting", "also_in", "obstacles", "text"),
    "options": ("name", "system", "summary"),
    "twists": ("name", "cards", "rule"),
    "jobs": ("seat", "name", "skill", "when", "rule"),
}


def check(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help="Files or folders to check.")] = None,
) -> None:
    """Find every problem in the content and in chase files, with its file and line."""
    from kitgen.jobs.campaign import check_chases
    from kitgen.library.settings.settings_file import check_district
    from kitgen.pieces.words import counted

    campaign = shared.campaign(paths)
    library = campaign.library(for_print=True, thorough=True)
    campaign.load_fonts()  # A broken theme is a problem even if no text needed its fonts.
    warn(*library.skill_notes(), *library.warnings)
    warn(*check_chases(campaign, library))
    check_district(campaign.folder, campaign.settings, [district.name for district in library.districts])
    vehicles = len({each.name for content in library.systems.values() for each in content.vehicles})
    counts = {"vehicle": vehicles, "obstacle": len(library.obstacles), "district": len(library.districts)}
    counted_kinds = [counted(number, noun) for noun, number in counts.items()]
    if people := len({each.name for content in library.systems.values() for each in content.people}):
        counted_kinds.append(counted(people, "person", "people"))
    if library.chases:
        counted_kinds.append(counted(len(library.chases), "chase"))
    own = f", with {counted(len(library.files), 'file')} of your own" if library.files else ""
    verdict = f"No errors, {counted(len(library.warnings), 'warning')}" if library.warnings else "No problems"
    say(f"{verdict}: {', '.join(counted_kinds)}{own}.")


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        return "/".join(map(str, dict.fromkeys(value.values())))
    if isinstance(value, bool):
        return "yes" if value else ""
    return ", ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)


def _columns(kind: Kind, entries: list[dict[str, Any]]) -> Sequence[str]:
    if kind != "people":
        return COLUMNS.get(kind) or [key for key in entries[0] if key not in UNLISTED]
    # A person has many keys and fills in few, so only those that somebody has are shown.
    usual = {"style": "steady"}
    keys = [key for key in entries[0] if key not in ("notes", "icon", "charms")]
    return [key for key in keys if any(each[key] and each[key] != usual.get(key) for each in entries)]


def list_(
    kind: Annotated[Kind, typer.Argument(case_sensitive=False, help="What to list.")],
    system: shared.System = None,
    district: Annotated[str | None, typer.Option(metavar="NAME", help="Only what a chase there can draw.")] = None,
    on_foot: shared.OnFoot = False,
    content: shared.Content = None,
    as_json: shared.Json = False,
) -> None:
    """Show the systems, vehicles, people, obstacles, districts, options, twists or jobs."""
    from kitgen.jobs.questions import listing

    entries, warnings = listing(shared.campaign(content, system=system), kind, district, on_foot)
    warn(*warnings)
    if as_json:
        say_json(entries)
    elif kind == "people" and not entries:
        say("There are no people for this system yet. Add some under 'people:' in a content file, or in a spreadsheet.")
    else:
        columns = sorted(_columns(kind, entries), key=lambda column: column == "traits")
        say_table(
            [key.replace("_", " ").upper() for key in columns],
            ([_cell(each[key]) for key in columns] for each in entries),
        )


def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make.")]) -> None:
    """Start a campaign folder, with an example of each kind of content."""
    from kitgen.jobs.campaign import new_campaign

    written = [f"Wrote {path}" for path in new_campaign(folder)]
    step = "" if folder.samefile(".") else f"cd {shell_line([str(folder)])}, then "
    say(*written or [f"{folder} has all its files already, so nothing was written."], f"Next: {step}kitgen build")
