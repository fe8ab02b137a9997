"""Keeping other sites out. A page on the web can make a browser send requests to this machine."""

from collections.abc import Collection
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

from kitgen.library.limits import MEGABYTE, MOST_BYTES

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
