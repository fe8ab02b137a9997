"""What the Library screen asks for."""

from flask import Blueprint

from kitgen.jobs.request import find_system
from kitgen.studio.asking import sent, uploaded
from kitgen.studio.content_files import (
    add_spreadsheet,
    delete_entry,
    keep_picture,
    save_entry,
    try_entry,
    written_files,
)
from kitgen.studio.fields import Json, problems_json
from kitgen.studio.shelves import kind_of
from kitgen.studio.workshop import Workshop
from kitgen.systems import DEFAULT_SYSTEM, SYSTEM_KEYS, get_system


def library_routes(workshop: Workshop) -> Blueprint:
    routes = Blueprint("library", __name__, url_prefix="/api/library")
    folder = workshop.folder

    def shelf() -> tuple[str, str]:
        system = find_system(sent("system", str) or folder.campaign().settings.system or DEFAULT_SYSTEM).key
        return kind_of(sent("section", str), system).section, system

    @routes.post("/list")
    def listing() -> Json:
        section, system = shelf()
        systems = [{"key": key, "title": get_system(key).title} for key in SYSTEM_KEYS]
        listed = workshop.shelves.listing(section, system)
        written = written_files(folder, section, system, [entry["name"] for entry in listed["entries"]])
        for entry in listed["entries"]:
            entry["deletable"] = bool(written[entry["name"]])
        return listed | {"system": system, "systems": systems}

    @routes.post("/card")
    def card() -> Json:
        section, system = shelf()
        tried = try_entry(folder, section, system, sent("values", dict))
        picture = workshop.shelves.card(tried.library, section, system, tried.entry, workshop.screen_setup())
        return {"picture": picture, "warnings": problems_json(tried.warnings)}

    @routes.post("/save")
    def save() -> Json:
        return save_entry(folder, *shelf(), sent("values", dict), sent("was", str))

    @routes.post("/delete")
    def delete() -> Json:
        return delete_entry(folder, *shelf(), sent("was", str))

    @routes.post("/picture")
    def picture() -> Json:
        return {"picture": keep_picture(folder, *uploaded())}

    @routes.post("/spreadsheet")
    def spreadsheet() -> Json:
        result, warnings = add_spreadsheet(folder, *uploaded())
        return result | {"warnings": problems_json(warnings)}

    return routes
