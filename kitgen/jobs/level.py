"""Which level of rules a request gets, and what the build should say about that."""

from typing import TYPE_CHECKING, Any, cast, get_args

from kitgen.levels import start_named, unused_house_rules
from kitgen.pieces.words import joined
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import Rulebook
from kitgen.rules.names import find
from kitgen.rules.quick import LevelName
from kitgen.systems import system_of

if TYPE_CHECKING:
    from kitgen.jobs.request import Request


def has_convoy(request: "Request") -> bool:
    """On foot at the quick level, the players' other runners are friends who help."""
    several = {"pursuer": len(request.pursuers) > 1, "quarry": bool(request.escorts)}
    if request.on_foot:
        del several[request.chase.file.players]
    return any(several.values())


def needs_full(request: "Request", quick_book: Rulebook[Any, Any]) -> list[str]:
    """Returns whatever a request asks for that only the full rules have."""
    asked = [f"the option {name}" for name in quick_book.options]
    if has_convoy(request):
        asked.append("more than one on a side")
    if request.start and _starts_only_at_full(request.start, quick_book):
        asked.append(f"a start at {request.start}")
    return [*asked, *request.full_pieces]


def _starts_only_at_full(start: str, quick_book: Rulebook[Any, Any]) -> bool:
    def is_allowed(level: LevelName) -> bool:
        try:
            return bool(start_named(quick_book.model_copy(update={"level": level}), start))
        except UsageError:
            return False

    return is_allowed("full") and not is_allowed("quick")


def level_asked(request: "Request") -> LevelName:
    return cast(LevelName, find(request.level or "quick", get_args(LevelName), "level"))


def level_notes(request: "Request", book: Rulebook[Any, Any]) -> list[str]:
    """Returns why a kit is not at the usual level, and whatever of the GM's its level does not use."""
    notes = []
    if book.level == "full" and level_asked(request) == "quick":
        typed_options = [name for name in book.options if not _is_implied(name, request, book)]
        quick_book = book.model_copy(update={"level": "quick", "options": typed_options})
        reasons = joined(needs_full(request, quick_book)) or "the layers named"
        notes.append(f"This kit uses the full rules, since only they have {reasons}.")
    for change in unused_house_rules(book):
        other = "the quick level" if change.rule.startswith("Quick") else "--level full"
        notes.append(f"The {book.level} rules do not use the house rule '{change.rule}', which is for {other}.")
    for piece in request.chase.file.set_pieces:
        if piece.obstacle.twist and not book.twists:
            notes.append(
                f"The {book.level} rules have no twists, so '{piece.obstacle.name}' is played without its own."
            )
    if book.level == "source" and not book.rules.seats and any(entry.crew for _, entry in request.chase.file.entries()):
        notes.append("The source rules give passengers no jobs, so the odds leave them out. The crews layer adds jobs.")
    return notes


def _is_implied(option_name: str, request: "Request", book: Rulebook[Any, Any]) -> bool:
    options = system_of(book).options
    return has_convoy(request) and any(option.convoy for option in options if option.name == option_name)
