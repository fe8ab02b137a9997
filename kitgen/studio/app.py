"""The two web applications: the GM's, and the one that holds nothing but the players' view."""

from collections.abc import Collection
from importlib.resources import files

from flask import Flask, Response, abort, jsonify, render_template, send_file
from werkzeug.exceptions import HTTPException

from kitgen.rules.errors import KitgenError
from kitgen.studio.build_routes import build_routes
from kitgen.studio.failures import failure_json
from kitgen.studio.fields import Json
from kitgen.studio.guards import LOOPBACK_NAMES, guard
from kitgen.studio.library_routes import library_routes
from kitgen.studio.memo import digest
from kitgen.studio.players_routes import picture_response, players_routes
from kitgen.studio.table_routes import table_routes
from kitgen.studio.workshop import Workshop

SCREENS = ("build", "table", "library")
FONTS = {
    "FiraSansCondensed-Regular": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-Italic": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-SemiBold": "fontpkg_fira_sans_condensed",
    "SairaCondensed-Bold": "fontpkg_saira_condensed",
    "BarlowCondensed-Bold": "fontpkg_barlow_condensed",
    "IBMPlexMono-SemiBold": "fontpkg_ibm_plex_mono",
}
A_DAY = 24 * 60 * 60


def players_app(workshop: Workshop, host_names: Collection[str]) -> Flask:
    app = Flask(__name__)
    guard(app, host_names)
    app.register_blueprint(players_routes(workshop))

    @app.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        package = FONTS.get(name) or abort(404)
        return send_file(str(files(package) / "files" / f"{name}.ttf"), max_age=A_DAY)

    return app


def studio_app(workshop: Workshop) -> Flask:
    app = players_app(workshop, LOOPBACK_NAMES)
    for routes in (build_routes, table_routes, library_routes):
        app.register_blueprint(routes(workshop))

    @app.get("/", defaults={"name": "build"})
    @app.get("/<any(table, library):name>")
    def screen(name: str) -> str:
        root = workshop.folder.root
        return render_template(f"{name}.html", screen=name, screens=SCREENS, folder=root.name, key=digest(root))

    @app.get("/picture/<name>")
    def picture(name: str) -> Response:
        with workshop.tasks.urgently():
            return picture_response(workshop.gallery, name)

    @app.get("/api/tasks/<name>")
    def task(name: str) -> Json:
        return (workshop.tasks.find(name) or abort(404)).report()

    @app.errorhandler(Exception)
    def explain(error: Exception) -> tuple[Response, int]:
        if isinstance(error, HTTPException):
            return jsonify(failure_json(KitgenError(error.description))), error.code or 400
        is_expected = isinstance(error, KitgenError | OSError)
        if not is_expected:
            app.log_exception((type(error), error, error.__traceback__))  # type: ignore[arg-type]
        return jsonify(failure_json(error)), 422 if is_expected else 500

    return app
