"""Starting a campaign folder."""

import json
from pathlib import Path

from kitgen.jobs.output import write_new
from kitgen.library.catalogue.schemas import editor_schemas
from kitgen.own_files import built_in
from kitgen.rules.errors import KitgenError


def new_campaign(folder: str | Path) -> list[Path]:
    """Writes settings, examples and editors' schemas, and returns their paths. A file that exists is left alone."""
    folder = Path(folder)
    starter = built_in("layouts") / "campaign"
    examples = sorted(path for path in starter.rglob("*") if path.is_file())
    files = {folder / path.relative_to(starter): path.read_bytes() for path in examples}
    for name, schema in editor_schemas().items():
        files[folder / "schemas" / name] = (json.dumps(schema, indent=1) + "\n").encode()
    try:
        return [path for path, data in files.items() if write_new(path, data)]
    except OSError as error:
        reason = "a file is in the way" if isinstance(error, FileExistsError | NotADirectoryError) else error.strerror
        raise KitgenError(f"{error.filename or folder} cannot be written ({reason}); choose another folder") from None
