"""The players' view. It only reads, and only with the key that is in its link."""

import secrets

from flask import Blueprint, Response, abort, render_template, request

from kitgen.rules.errors import KitgenError
from kitgen.studio.fields import Json
from kitgen.studio.gallery import Gallery
from kitgen.studio.memo import Memo, digest
from kitgen.studio.table.board import Board
from kitgen.studio.workshop import Workshop


def picture_response(gallery: Gallery, name: str) -> Response:
    picture = gallery.find(name) or abort(404)
    return Response(picture.data(), mimetype=picture.media_type, headers={"Cache-Control": "private, max-age=86400"})


def players_routes(workshop: Workshop) -> Blueprint:
    routes = Blueprint("players", __name__, url_prefix="/players/<key>")
    boards = Memo[Json](1)

    @routes.before_request
    def check_key() -> None:
        key = (request.view_args or {}).pop("key", "")
        if not secrets.compare_digest(key.encode(), workshop.players_key.encode()):
            abort(404, "This link is out of date. Ask the GM for the new one.")

    @routes.get("/")
    def view() -> str:
        return render_template("players.html", screen="players")

    @routes.get("/state")
    def state() -> Json:
        try:
            table = workshop.tables.current()
        except KitgenError:
            table = None  # What is wrong with the GM's files is for the GM to read.
        if table is None:
            return {"version": "none", "empty": True}
        board = boards.get(table.version) or boards.keep(
            table.version, Board(table, workshop.players_gallery, workshop.screen_setup(), for_gm=False).json()
        )
        # The table's own version is a digest of its steps, from which a secret pick could be guessed.
        version = digest(board)
        return {"version": version} if version == request.args.get("seen") else {"version": version, "board": board}

    @routes.get("/picture/<name>")
    def picture(name: str) -> Response:
        return picture_response(workshop.players_gallery, name)

    return routes
