"""An error as the browser is told of it."""

from pathlib import Path

from kitgen.jobs.output import advice_for
from kitgen.library.problems import ContentError
from kitgen.rules.errors import KitgenError
from kitgen.studio.fields import Json, problems_json
from kitgen.studio.wording import in_studio_words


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
    return {"problems": [{"field": "", "where": "", "message": message, "warning": False}]}
