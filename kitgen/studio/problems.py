"""Problems as the browser is told of them, in the words of its screens and not of files and flags."""

import re
from collections.abc import Iterable
from pathlib import Path

from kitgen.jobs.output import advice_for
from kitgen.library.problems import ContentError, Problem
from kitgen.rules.errors import KitgenError
from kitgen.studio.fields import FIELD, Json

REWORDINGS = (
    (r"ask for --cards ([\d,]+)", r"ask for \1 cards"),
    (r"add (some|it) with --content", r"add \1 in the Library"),
    (r", or pick another --out|; give --save another name", ""),
    (r"leave out --on-foot", "switch to Driving"),
    (r"or --on-foot", "or switch to Driving"),
    (r"use --system \w+", "switch to that game"),
    (r"--level full", "the full rules"),
    (r"'kitgen list districts' shows them", "the Build screen shows them"),
    (r"under 'stories' in a content file", "to a content file"),
    (r"or give it 'travel: (\w+)'", r"or set its Travel to \1"),
    (r"leave out 'after'", "empty 'Just after'"),
)
KEY = re.compile(
    r"'[^']*'|\b(?:set_pieces|on_foot|max_speed|cost_text|twist_text|careful_test|\w+_(?:notches|stakes))\b"
)
"""A key, or else a quotation of the GM's own text, which stays as it is."""
LEADING_PATH = re.compile(r"^(?:[a-z_\d]+(?:\[\d+\])?\.)+(?=[a-z])")
"""The ``quarry.`` of ``quarry.hull``, which a message that is shown beside its field can do without."""


def in_studio_words(message: str) -> str:
    for pattern, words in REWORDINGS:
        message = re.sub(pattern, words, message)
    return KEY.sub(_spaced, message)


def _spaced(found: re.Match[str]) -> str:
    return found[0] if found[0].startswith("'") else found[0].replace("_", " ")


def problem_json(message: str, field: str = "", where: str = "", warning: bool = False) -> Json:
    return {"field": field, "where": where, "message": message, "warning": warning}


def problems_json(problems: Iterable[Problem]) -> list[Json]:
    """A problem that is not a field's says its file and line."""
    listed = []
    for spot, message, warning in problems:
        if spot.file.startswith(FIELD):
            words = in_studio_words(LEADING_PATH.sub("", message))
            listed.append(problem_json(words, field=spot.file.removeprefix(FIELD), warning=warning))
        else:
            listed.append(problem_json(message, where=str(spot), warning=warning))
    return listed


def failure_json(error: Exception) -> Json:
    if isinstance(error, ContentError):
        return {"problems": problems_json(error.problems)}
    if isinstance(error, KitgenError):
        message = in_studio_words(str(error))
    elif isinstance(error, OSError):
        path = Path(error.filename or "")
        message = f"{path.name or 'a file'} could not be used ({error.strerror}); {advice_for(error, path.parent)}"
    else:
        message = "kitgen met a fault of its own; the window where you started the studio has the details"
    return {"problems": [problem_json(message)]}
