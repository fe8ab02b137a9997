"""What the Build screen asks for."""

import secrets
from io import BytesIO

from flask import Blueprint, Response, abort, send_file

from kitgen.generate.seeds import fresh_seed
from kitgen.library.chase_file.model import ChaseFile
from kitgen.playtest.tuning import Progress
from kitgen.studio import choices
from kitgen.studio.asking import sent
from kitgen.studio.chase_files import chase_files, checked_chase, file_data, open_chase, save_chase
from kitgen.studio.downloads import download
from kitgen.studio.drafts import Draft
from kitgen.studio.fields import Json, form_for
from kitgen.studio.previews import find_part
from kitgen.studio.workshop import Workshop


def build_routes(workshop: Workshop) -> Blueprint:
    routes = Blueprint("build", __name__)
    folder = workshop.folder

    def drafted() -> Draft:
        _, campaign, library = folder.load()
        name = sent("file", str)
        pictures_in = folder.path(name).parent if name else folder.root
        chase = checked_chase(file_data(sent("chase", dict)), pictures_in, campaign)
        return workshop.drafter.draft(library, campaign.request(chase, fresh_seed()))

    def described(draft: Draft) -> Json:
        return choices.summary(workshop.remember(draft), draft, workshop.gallery)

    @routes.get("/api/build")
    def form() -> Json:
        return {"form": form_for(ChaseFile), "print": choices.print_options(folder.campaign().settings)}

    @routes.post("/api/draft")
    def draft() -> Json:
        with workshop.tasks.urgently():
            workshop.setup(sent("print", dict))
            return described(drafted())

    @routes.post("/api/choices")
    def offer() -> Json:
        return choices.choices(workshop.draft(sent("draft", str)), workshop.gallery)

    @routes.post("/api/odds")
    def odds() -> Json:
        draft = workshop.draft(sent("draft", str))
        return workshop.tasks.start(
            lambda progress: described(workshop.drafter.finish(draft, progress)), lane=sent("tab", str)
        )

    @routes.post("/api/pages")
    def pages() -> Json:
        draft = workshop.draft(sent("draft", str))
        part = find_part(draft, sent("part", str))
        with workshop.tasks.urgently():
            return {"pages": workshop.previews.pages(draft, part, workshop.setup(sent("print", dict)))}

    @routes.post("/api/cards")
    def cards() -> Json:
        kit = workshop.draft(sent("draft", str)).kit
        return {"cards": choices.cards(kit, workshop.gallery, workshop.setup(sent("print", dict)))}

    @routes.post("/api/download")
    def prepare() -> Json:
        draft = workshop.draft(sent("draft", str))
        what = sent("what", str)
        bleed = sent("bleed", bool)
        setup = workshop.setup(sent("print", dict))

        def work(progress: Progress) -> Json:
            kit = workshop.drafter.finish(draft, progress).kit
            name = secrets.token_hex(8)
            file = workshop.downloads.keep(name, download(kit, what, setup, bleed, folder, progress))
            return {"address": f"download/{name}", "name": file.name, "notes": list(file.notes)}

        return workshop.tasks.start(work)

    @routes.get("/download/<name>")
    def fetch(name: str) -> Response:
        file = workshop.downloads.get(name) or abort(404)
        return send_file(BytesIO(file.data), as_attachment=True, download_name=file.name)

    @routes.post("/api/run")
    def run() -> Json:
        draft = workshop.draft(sent("draft", str))

        def work(progress: Progress) -> Json:
            workshop.tables.start(workshop.drafter.finish(draft, progress).kit)
            return {}

        return workshop.tasks.start(work)

    @routes.get("/api/chases")
    def chases() -> Json:
        return {"files": chase_files(folder)}

    @routes.post("/api/chases/open")
    def reopen() -> Json:
        return open_chase(folder, sent("file", str))

    @routes.post("/api/chases/save")
    def save() -> Json:
        kit = drafted().kit
        # What the seed or the folder's settings chose is written down, so that the file alone gives this kit.
        data = {"system": kit.system, "level": kit.level, "district": kit.district_name, "seed": kit.seed} | file_data(
            sent("chase", dict)
        )
        return save_chase(folder, data, kit.title, sent("file", str), sent("seal", str))

    return routes
