"""Prints the seconds from a new seed in a running studio to the picture of its map's first page."""

import json
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

from kitgen.studio.guards import STUDIO_HEADER
from kitgen.studio.server import studio

DIRECT = build_opener(ProxyHandler({}))


def post(address: str, body: dict[str, Any]) -> Any:
    headers = {"Content-Type": "application/json", STUDIO_HEADER: "1"}
    with DIRECT.open(Request(address, json.dumps(body).encode(), headers)) as answer:
        return json.load(answer)


def preview(home: str, seed: str) -> None:
    draft = post(f"{home}api/draft", {"chase": {"seed": seed}})["draft"]
    pages = post(f"{home}api/pages", {"draft": draft, "part": "board"})["pages"]
    with DIRECT.open(urljoin(home, pages[0])) as picture:
        picture.read()


def main(seed: str) -> None:
    with TemporaryDirectory() as folder, studio(Path(folder), port=0) as running:
        preview(running.address, f"before-{seed}")
        began = time.perf_counter()
        preview(running.address, seed)
        print(time.perf_counter() - began)


if __name__ == "__main__":
    main(sys.argv[1])
