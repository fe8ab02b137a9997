"""What the Build screen asks for."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from io import BytesIO

from flask import Blueprint, Response, abort, send_file

from kitgen.generate.seeds import fresh_seed
from kitgen.jobs.dealt.own_copies import with_own_copies
from kitgen.jobs.generate import quietly
from kitgen.jobs.render import find_part, parts_of
from kitgen.library.chase_file.model import ChaseFile
from kitgen.library.chase_file.reading import Dealt
from kitgen.library.problems import refusal
from kitgen.playtest.tuning import Progress
from kitgen.rules.errors import KitgenError
from kitgen.studio.chases import choices
from kitgen.studio.chases.downloads import download
from kitgen.studio.chases.drafts import Draft, as_draft, drawn_from
from kitgen.studio.chases.form import checked_chase, exact_data, file_data, form_of, guessed_names
from kitgen.studio.chases.saved import SavedChase, listing, save_chase
from kitgen.studio.fields import Json, field_spot, form_for, sent
from kitgen.studio.library.renaming import renamed_dealt, renamed_form, renames
from kitgen.studio.workshop import Workshop


def build_routes(workshop: Workshop) -> Blueprint:
    routes = Blueprint("build", __name__)
    folder = workshop.folder

    def base() -> Dealt | None:
        """The kit that the tab was showing, which the form's changes are made to."""
        name = sent("base", str)
        if not name:
            return None
        draft = workshop.drafts.find(name)
        if draft is None:
            raise refusal(field_spot("base"), "the studio no longer has this unsaved chase's map and cards")
        dealt = draft.dealt
        if sent("action", str) == "tune":
            return dealt._replace(file=dealt.file.model_copy(update={"target": None}))
        return dealt._replace(follows_library=sent("action", str) == "update")

    def drafted() -> Draft:
        _, campaign, library = folder.load()
        name = sent("file", str)
        pictures_in = folder.path(name).parent if name else folder.root
        dealt = base()
        data = file_data(sent("chase", dict))
        if dealt:
            data = {"system": dealt.kit.system, "seed": dealt.kit.seed} | data
        chase = replace(checked_chase(data, pictures_in, campaign), dealt=dealt)
        # Somebody whom the library has lost, and who has left their seat since the chase was opened, can come back.
        opened = workshop.drafts.find(sent("opened", str))
        known = with_own_copies(library, opened.dealt, only_if_gone=True) if opened else library
        draft = workshop.drafter.draft(known, campaign.request(chase, fresh_seed()))
        return replace(draft, library=library) if draft.is_final else draft

    def described(draft: Draft) -> Json:
        return choices.summary(workshop.drafts.keep(draft), draft, workshop.gallery)

    @routes.get("/api/build")
    def form() -> Json:
        return {"form": form_for(ChaseFile), "print": choices.print_options(folder.campaign().settings)}

    @routes.post("/api/draft")
    def draft() -> Json:
        with workshop.tasks.urgently():
            return described(drafted())

    @routes.post("/api/print")
    def check_print() -> Json:
        workshop.setup(sent("print", dict))
        return {}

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
        part = find_part(sent("part", str), parts_of(draft.kit))
        with workshop.tasks.urgently():
            setup = workshop.setup(sent("print", dict))
            inputs = (part.name, drawn_from(draft, part), setup)
            return {"pages": workshop.gallery.pages(inputs, partial(part.render, draft.kit, setup))}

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
            file = download(kit, what, setup, bleed, folder, progress)
            return {"address": f"download/{workshop.downloads.add(file)}", "name": file.name, "notes": list(file.notes)}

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
        return {"files": listing(folder)}

    @routes.post("/api/chases/open")
    def reopen() -> Json:
        saved = SavedChase(folder, sent("file", str))
        _, campaign, library = folder.load()
        chase = campaign.chase(saved.path)
        opened = {"file": folder.name_of(saved.path), "version": saved.version, "renames": len(renames(folder))}
        form = form_of(chase, saved.tree, library)
        if chase.dealt:
            base = workshop.drafts.keep(as_draft(chase.dealt, library))
            return opened | {"chase": form, "base": base, "opened": base}
        base = ""
        if chase.is_format_2:
            with suppress(KitgenError):  # The form will show what is wrong.
                base = workshop.drafts.keep(workshop.drafter.draft(library, campaign.request(chase, fresh_seed())))
        return opened | {"chase": form, "base": base, "notes": guessed_names(chase, saved.path, library)}

    @routes.post("/api/chases/save")
    def save() -> Json:
        draft = workshop.drafter.finish(drafted(), quietly)
        data = exact_data(sent("chase", dict), draft)
        saved = save_chase(folder, data, draft.kit, sent("file", str), sent("version", str), sent("name", str))
        return saved | {"kit": described(draft)}

    @routes.post("/api/chases/<any(rename, duplicate):action>")
    def copy(action: str) -> Json:
        saved = SavedChase(folder, sent("file", str))
        return {"was": saved.version} | saved.copy_to(sent("name", str), keep_original=action == "duplicate")

    @routes.post("/api/chases/delete")
    def delete() -> Json:
        folder.change(SavedChase(folder, sent("file", str)).removal())
        return {}

    @routes.post("/api/chases/follow")
    def follow() -> Json:
        """Brings a tab up to date with the entries that have been renamed since it last asked."""
        done = renames(folder)
        chase = sent("chase", dict)
        version = sent("version", str)
        draft = workshop.drafts.find(sent("base", str))
        missed = done[sent("renames", int) :] if draft else []
        if not (draft and missed):
            return {"renames": len(done)}
        dealt = draft.dealt
        for rename in missed:
            version = rename.versions.get(version, version)
            if rename.applies_to(dealt.kit.system):
                chase = renamed_form(chase, rename)
                dealt = renamed_dealt(dealt, rename)
        renamed = as_draft(dealt, draft.library)
        return {"renames": len(done), "chase": chase, "version": version, "base": workshop.drafts.keep(renamed)}

    return routes
