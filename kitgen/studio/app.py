"""The two web applications: the GM's, and the one that holds nothing but the players' view."""

from collections.abc import Collection
from importlib.resources import files
from urllib.parse import urlsplit

from flask import Flask, Response, abort, jsonify, render_template, request, send_file
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from kitgen.library.limits import MEGABYTE, MOST_BYTES
from kitgen.rules.errors import KitgenError
from kitgen.studio.chases.routes import build_routes
from kitgen.studio.fields import Json
from kitgen.studio.library.routes import library_routes
from kitgen.studio.memo import digest
from kitgen.studio.problems import failure_json
from kitgen.studio.table.players_routes import picture_response, players_routes
from kitgen.studio.table.routes import table_routes
from kitgen.studio.table.tables import THIS_RUN
from kitgen.studio.workshop import Workshop

LOOPBACK_NAMES = ("127.0.0.1", "localhost")
STUDIO_HEADER = "X-Kitgen-Studio"
"""A browser lets no other site's page add a header of its own without asking, and we never agree."""
READING = ("GET", "HEAD")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, host_names: Collection[str]) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES + MEGABYTE

    @app.before_request
    def refuse_strangers() -> None:
        # Another site can point a name of its own at this address, and would then count as the same origin.
        if urlsplit(f"//{request.host}").hostname not in host_names:
            abort(403, "The studio does not answer to this host name. Use the address that it printed.")
        from_elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        opens_a_page = request.method in READING and request.endpoint in ("screen", "players.view")
        foreign_origin = request.headers.get("Origin") not in (None, f"http://{request.host}")
        if foreign_origin or (from_elsewhere and not opens_a_page):
            abort(403, "The studio does not answer other sites.")
        if request.method not in READING and STUDIO_HEADER not in request.headers:
            abort(403, "The studio takes changes only from its own pages.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response


SCREENS = ("build", "table", "library")
FONTS = {
    "FiraSansCondensed-Regular": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-Italic": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-SemiBold": "fontpkg_fira_sans_condensed",
    "SairaCondensed-Bold": "fontpkg_saira_condensed",
    "BarlowCondensed-Bold": "fontpkg_barlow_condensed",
    "IBMPlexMono-SemiBold": "fontpkg_ibm_plex_mono",
}
MEDIA_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
A_DAY = 24 * 60 * 60


def players_app(workshop: Workshop, host_names: Collection[str]) -> Flask:
    app = Flask(__name__)
    guard(app, host_names)
    app.register_blueprint(players_routes(workshop))

    @app.after_request
    def set_media_type(response: Response) -> Response:
        """Windows may have .js down as plain text, which a browser will not run."""
        if request.endpoint == "static" and response.status_code == 200:
            response.mimetype = MEDIA_TYPES[request.path.rpartition(".")[2].lower()]
        return response

    @app.errorhandler(404)
    def not_found(error: HTTPException) -> tuple[Response | str, int]:
        """A person who follows a wrong link gets a page, and a script gets JSON."""
        if "text/html" in request.headers.get("Accept", ""):
            return render_template("wrong_link.html", screen="players"), 404
        return jsonify(failure_json(KitgenError(error.description))), 404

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

    @app.get("/api/version")
    def version() -> Json:
        """It changes with the library, and when the studio is started again."""
        return {"version": digest(THIS_RUN, workshop.folder.stamp())}

    @app.get("/api/tasks/<name>")
    def task(name: str) -> Json:
        return (workshop.tasks.find(name) or abort(404)).report()

    @app.errorhandler(Exception)
    def explain(error: Exception) -> tuple[Response, int]:
        if isinstance(error, RequestEntityTooLarge):
            too_large = KitgenError(f"that file is over the limit of {MOST_BYTES // MEGABYTE} MB; use a smaller one")
            return jsonify(failure_json(too_large)), 413
        if isinstance(error, HTTPException):
            return jsonify(failure_json(KitgenError(error.description))), error.code or 400
        is_expected = isinstance(error, KitgenError | OSError)
        if not is_expected:
            app.log_exception((type(error), error, error.__traceback__))  # type: ignore[arg-type]
        return jsonify(failure_json(error)), 422 if is_expected else 500

    return app
