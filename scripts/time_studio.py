"""Prints the seconds, by the clock and of CPU, that one action takes in a running studio. Usage: ACTION SEED"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

from kitgen import Request as KitRequest
from kitgen import generate_kit, load_library
from kitgen.studio.app import STUDIO_HEADER
from kitgen.studio.server import Running, studio

DIRECT = build_opener(ProxyHandler({}))
IMPORTED_ROWS = 500

Action = Callable[[], object]


def send(running: Running, path: str, body: bytes, media_type: str) -> Any:
    request = Request(f"{running.address}api/{path}", body, {"Content-Type": media_type, STUDIO_HEADER: "1"})
    with DIRECT.open(request) as answer:
        return json.load(answer)


def post(running: Running, path: str, **fields: Any) -> Any:
    return send(running, path, json.dumps(fields).encode(), "application/json")


def show_board(running: Running, base: str = "", **chase: str) -> str:
    """Returns the draft's name, once the picture of its board has loaded."""
    draft: str = post(running, "draft", chase=chase, base=base)["draft"]
    pages = post(running, "pages", draft=draft, part="board")["pages"]
    with DIRECT.open(urljoin(running.address, pages[0])) as picture:
        picture.read()
    return draft


def new_seed(running: Running, seed: str) -> Action:
    show_board(running, seed=f"before-{seed}")
    return lambda: show_board(running, seed=seed)


def new_vehicle(running: Running, seed: str) -> Action:
    base = show_board(running, seed=seed, quarry="compact")
    return lambda: show_board(running, base, seed=seed, quarry="van")


def table_step(running: Running, seed: str) -> Action:
    running.workshop.tables.start(generate_kit(load_library(), KitRequest(seed=seed)))
    with DIRECT.open(f"{running.address}api/table") as answer:
        version = json.load(answer)["version"]
    return lambda: post(running, "table/step", version=version, step="suggestion")


def long_import(running: Running, seed: str) -> Action:
    post(running, "library/list", section="vehicles", system="sla")
    rows = "".join(f"Model {seed} {row},{30 + row % 50}%,{10 + row % 30}\n" for row in range(IMPORTED_ROWS))
    heading = 'Content-Disposition: form-data; name="file"; filename="garage.csv"'
    form = f"--edge\r\n{heading}\r\n\r\nName,Handling,Hull\n{rows}\r\n--edge--\r\n".encode()

    def preview_and_confirm() -> None:
        plan = send(running, "library/imports/preview", form, "multipart/form-data; boundary=edge")["plan"]
        post(running, "library/imports/confirm", plan=plan)
        post(running, "library/list", section="vehicles", system="sla")

    return preview_and_confirm


ACTIONS = {"seed": new_seed, "vehicle": new_vehicle, "step": table_step, "import": long_import}
"""Each gets the studio ready, and returns what is to be timed."""


def main(name: str, seed: str) -> None:
    with TemporaryDirectory() as folder, studio(Path(folder), port=0) as running:
        action = ACTIONS[name](running, seed)
        clock, cpu = time.perf_counter(), time.process_time()
        action()
        print(time.perf_counter() - clock, time.process_time() - cpu)


if __name__ == "__main__":
    main(*sys.argv[1:])
