"""What the Table screen asks for."""

from io import BytesIO
from typing import cast, get_args

import segno
from flask import Blueprint, Response, abort, request

from kitgen.engine.decisions import Decision, RollRequest
from kitgen.engine.session import Session
from kitgen.engine.steps import RulingKind
from kitgen.jobs.play import aftermath_of_play
from kitgen.jobs.sequel import next_chase, write_sequel
from kitgen.library.kit_file.storage import load_kit
from kitgen.library.problems import ContentError
from kitgen.library.readers.files import KIT_FILE
from kitgen.playtest.outlook import option_outlooks
from kitgen.playtest.tuning import Progress
from kitgen.rules.errors import UsageError
from kitgen.rules.values import SideName, whole_number
from kitgen.studio.fields import Json, sent, uploaded
from kitgen.studio.folder import sealed, unused
from kitgen.studio.gallery import SVG
from kitgen.studio.table.board import Board
from kitgen.studio.table.question import controls, played_round
from kitgen.studio.table.tables import KitList
from kitgen.studio.workshop import Workshop


def _picked(decision: Decision | RollRequest | None) -> str | int | bool | None:
    index = sent("option", int)
    if not isinstance(decision, Decision) or not 0 <= index < len(decision.options):
        raise UsageError("that is not one of the options")
    return decision.options[index]


def _typed_number(name: str) -> int:
    try:
        return int(whole_number(sent(name, str)))
    except ValueError as error:
        raise UsageError(str(error)) from None


def _handed_over(session: Session, auto: list[SideName], own_dice: bool) -> Session:
    """A round whose dice are falling would go on asking for them, so those that are no longer wanted are rolled."""
    session = session.played_by(auto, own_dice)
    while isinstance(session.pending, RollRequest) and (session.pending.actor.side in auto or not own_dice):
        session = session.answer(None)
    return session


def _stepped(session: Session) -> Session:
    """The session after the step that the browser has sent."""
    pending = session.pending
    step = sent("step", str)
    if step == "answer":
        return session.answer(_picked(pending))
    if step == "round":
        return played_round(session, sent("picks", dict), sent("own_dice", bool))
    if step == "suggestion":
        return session.answer(session.position.suggestion)
    if step == "roll" and isinstance(pending, RollRequest):
        typed = sent("faces", str).strip()
        return session.answer(pending.read(typed, session.chase.rules.face_worths) if typed else None)
    if step == "offer":
        wanted = (sent("actor", str), sent("kind", str))
        offer = next((each for each in session.position.offers if (each.actor.id, each.kind) == wanted), None)
        return session.volunteer(*wanted, _picked(offer))
    if step == "modify":
        return session.modify(sent("actor", str), _typed_number("amount"), sent("kind", str))
    if step == "rule" and (kind := sent("kind", str)) in get_args(RulingKind):
        return session.rule(cast(RulingKind, kind), sent("target", str), _typed_number("value"))
    if step == "control":
        auto = sent("auto", list)
        return _handed_over(session, [side for side in get_args(SideName) if side in auto], sent("own_dice", bool))
    if step == "undo":
        return session.undo(whole_round=sent("whole_round", bool))
    if step == "redo":
        return session.redo()
    raise UsageError("the chase is not waiting for that")


def table_routes(workshop: Workshop) -> Blueprint:
    routes = Blueprint("table", __name__)
    folder = workshop.folder
    tables = workshop.tables
    kit_list = KitList(folder)

    @routes.get("/api/table")
    def state() -> Json:
        table = tables.current()
        if table is None:
            return {"version": "none", "empty": True}
        if table.version == request.args.get("seen"):
            return {"version": table.version}
        setup = workshop.screen_setup()
        with workshop.tasks.urgently():
            board = Board(table, workshop.gallery, setup, for_gm=True).json()
            return {"version": table.version, "board": board, **controls(table, workshop.gallery, setup)}

    @routes.post("/api/table/step")
    def step() -> Json:
        tables.step(sent("version", str), _stepped)
        return state()

    @routes.post("/api/table/odds")
    def odds() -> Json:
        table = tables.current() or abort(404)
        rough = sent("rough", bool)

        def work(progress: Progress) -> Json:
            outlooks = option_outlooks(table.session, progress, rough)
            return {"version": table.version, "options": [each._asdict() for each in outlooks]}

        return workshop.tasks.start(work, lane=sent("tab", str))

    @routes.get("/api/kits")
    def kits() -> Json:
        return {"kits": kit_list.entries()}

    @routes.post("/api/kits/delete")
    def delete_kit() -> Json:
        kit_list.delete(sent("file", str))
        return {}

    @routes.post("/api/table/open")
    def open_kit() -> Json:
        path = folder.path(sent("file", str))
        if sent("resume", bool):
            tables.resume(path.parent)
        else:
            tables.start(load_kit(folder.path(path / KIT_FILE) if path.is_dir() else path))
        return state()

    @routes.post("/api/table/again")
    def again() -> Json:
        tables.start((tables.current() or abort(404)).kit)
        return state()

    @routes.post("/api/table/next")
    def next_file() -> Json:
        table = tables.current() or abort(404)
        played = aftermath_of_play(table.kit, table.session)
        sequel = next_chase(table.kit, folder.load().library, played, sent("same_map", bool))
        with folder.writing:
            path = unused(folder.path(f"after-{table.folder.name}.yaml"))
            for picture in sequel.pictures:
                folder.path(picture)  # It refuses a link that leads out of the folder.
            write_sequel(sequel._replace(text=sealed(sequel.text).decode()), path)
        return {"file": folder.name_of(path), "notes": sequel.notes}

    @routes.post("/api/table/upload")
    def upload() -> Json:
        _, data = uploaded()
        with folder.scratch_file(KIT_FILE, data) as path:
            try:
                kit = load_kit(path)
            except ContentError as error:
                problems = [each._replace(spot=each.spot._replace(file=KIT_FILE)) for each in error.problems]
                raise ContentError(problems) from None
        tables.start(kit)
        return state()

    @routes.get("/api/share")
    def share() -> Json:
        return {"here": f"players/{workshop.players_key}/", "links": workshop.shared_links}

    @routes.get("/share/<int:index>.svg")
    def code(index: int) -> Response:
        if index >= len(workshop.shared_links):
            abort(404)
        output = BytesIO()
        segno.make_qr(workshop.shared_links[index]).save(output, kind="svg", light="white", omitsize=True)
        return Response(output.getvalue(), mimetype=SVG)

    return routes
