"""What the Library screen asks for."""

from flask import Blueprint, request

from kitgen.library.catalogue.kinds import Kind
from kitgen.rules.errors import UsageError
from kitgen.studio.chases.choices import system_json
from kitgen.studio.fields import Json
from kitgen.studio.library.editing import delete_entry, keep_picture, save_entry, try_entry
from kitgen.studio.library.entries import kind_of
from kitgen.studio.library.imports import ImportPlan, carry_out, encoding_choices, imports, plan_import, plan_removal
from kitgen.studio.library.renaming import Uses
from kitgen.studio.problems import problems_json
from kitgen.studio.request_args import sent, uploaded
from kitgen.studio.workshop import Workshop


def library_routes(workshop: Workshop) -> Blueprint:
    routes = Blueprint("library", __name__, url_prefix="/api/library")
    folder = workshop.folder

    def shelf() -> tuple[Kind, str]:
        system = folder.campaign().system(sent("system", str)).key
        return kind_of(sent("section", str), system), system

    @routes.post("/list")
    def listing() -> Json:
        kind, system = shelf()
        library = folder.load().library
        listed = workshop.entries.listing(kind, system)
        imported = [{"name": path.name, "count": len(entries)} for path, entries in imports(folder).items()]
        return listed | system_json(library.system(system), library) | {"system": system, "imports": imported}

    @routes.post("/uses")
    def uses() -> Json:
        kind, _ = shelf()
        found = Uses(folder, folder.load().library).of(kind, sent("was", str))
        return {"uses": [{"file": folder.name_of(use.path), "has_copy": bool(use.chase.dealt)} for use in found]}

    @routes.post("/card")
    def card() -> Json:
        kind, system = shelf()
        tried = try_entry(folder, kind, sent("values", dict))
        picture = workshop.entries.card(tried.library, kind, system, tried.entry, workshop.screen_setup())
        return {"picture": picture, "warnings": problems_json(tried.warnings)}

    @routes.post("/save")
    def save() -> Json:
        return save_entry(folder, shelf()[0], sent("values", dict), sent("was", str), sent("version", str))

    @routes.post("/delete")
    def delete() -> Json:
        return delete_entry(folder, shelf()[0], sent("was", str), sent("version", str))

    @routes.post("/picture")
    def picture() -> Json:
        return {"picture": keep_picture(folder, *uploaded())}

    def previewed(plan: ImportPlan) -> Json:
        return plan.preview | {"plan": workshop.imports.add(plan)}

    @routes.post("/imports/preview")
    def preview_import() -> Json:
        name, data = uploaded()
        encoding = request.args.get("encoding", "")
        if not encoding and (choices := encoding_choices(folder, name, data)):
            return {"encodings": choices}
        return previewed(plan_import(folder, name, data, encoding, request.args.get("system") or None))

    @routes.post("/imports/preview-removal")
    def preview_removal() -> Json:
        return previewed(plan_removal(folder, sent("name", str)))

    @routes.post("/imports/confirm")
    def confirm() -> Json:
        plan = workshop.imports.get(sent("plan", str))
        if plan is None:
            raise UsageError("the studio no longer has this preview, so nothing was done; try it again")
        return carry_out(folder, plan)

    return routes
