"""The next chase, from the one that has ended on the table."""

from flask import Blueprint, abort

from kitgen.jobs.play import aftermath_of_play
from kitgen.jobs.sequel import next_chase, write_sequel
from kitgen.studio.fields import Json
from kitgen.studio.folder import unused
from kitgen.studio.request_args import sent
from kitgen.studio.workshop import Workshop


def sequel_routes(workshop: Workshop) -> Blueprint:
    routes = Blueprint("sequel", __name__)
    folder = workshop.folder

    @routes.post("/api/table/next")
    def write() -> Json:
        table = workshop.tables.current() or abort(404)
        played = aftermath_of_play(table.kit, table.session)
        sequel = next_chase(table.kit, folder.load().library, played, sent("same_map", bool))
        with folder.writing:
            path = unused(folder.path(f"after-{table.folder.name}.yaml"))
            for picture in sequel.pictures:
                folder.path(picture)  # It refuses a link that leads out of the folder.
            write_sequel(sequel, path)
        return {"file": folder.name_of(path), "notes": sequel.notes}

    return routes
