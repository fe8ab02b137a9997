"""An error as the browser is told of it."""

from kitgen.library.problems import ContentError
from kitgen.rules.errors import KitgenError
from kitgen.studio.fields import Json, problems_json


def failure_json(error: Exception) -> Json:
    if isinstance(error, ContentError):
        return {"problems": problems_json(error.problems)}
    if isinstance(error, KitgenError):
        message = str(error)
    elif isinstance(error, OSError):
        message = f"{error.filename or 'a file'} could not be used ({error.strerror}); check the folder and the disk"
    else:
        message = "kitgen met a fault of its own; the window where you started the studio has the details"
    return {"problems": [{"field": "", "where": "", "message": message, "warning": False}]}
