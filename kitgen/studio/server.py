"""Listening: on the loopback address for the GM, and on the network for the players if they are to share."""

import errno
import logging
import os
import socket
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from ipaddress import IPv4Address
from pathlib import Path
from threading import Event, Thread
from typing import Any, NamedTuple

import ifaddr
from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from kitgen.jobs.background import background
from kitgen.library.limits import MEGABYTE, MOST_BYTES
from kitgen.rules.errors import KitgenError
from kitgen.studio.app import players_app, studio_app
from kitgen.studio.tasks import Worker
from kitgen.studio.workshop import Workshop

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642
PORTS_TRIED = 20
THREADS = 8
GLANCE = 0.2
"""Seconds between looks at whether to stop."""


class Running(NamedTuple):
    address: str
    workshop: Workshop


def network_addresses() -> list[str]:
    """This machine's addresses on local networks. A home network's comes first."""
    found = [IPv4Address(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
    local = [str(each) for each in found if each.is_private and not (each.is_loopback or each.is_link_local)]
    if not local:
        raise KitgenError("this machine is on no local network, so there is nobody to share with; join the Wi-Fi first")
    return sorted(local, key=lambda address: (not address.startswith("192.168."), address.startswith("172.")))


def _listen(host: str, ports: Sequence[int]) -> socket.socket:
    """On the first of the ports that is free."""
    for port in ports:
        try:
            return socket.create_server((host, port))
        except OSError as error:
            reason = (
                "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({os.strerror(error.errno or 0)})"
            )
    raise KitgenError(f"port {ports[0]} {reason}; give another with --port, or leave that out")


def _ports_from(first: int) -> list[int]:
    """The last is whichever the system has free."""
    return [*range(first, min(first + PORTS_TRIED, 2**16)), 0]


@contextmanager
def _serving(app: Flask, listener: socket.socket) -> Iterator[None]:
    channels: dict[int, Any] = {}
    most_bytes = MOST_BYTES + MEGABYTE
    # Waitress would keep a large request or answer in a temporary file, outside the folder.
    server: Any = create_server(
        app,
        map=channels,
        sockets=[listener],
        threads=THREADS,
        max_request_body_size=4 * most_bytes,
        inbuf_overflow=4 * most_bytes,
        outbuf_overflow=64 * most_bytes,
    )
    stopping = Event()

    def serve() -> None:
        while not stopping.is_set():
            wasyncore.loop(timeout=GLANCE, map=channels, count=1)

    thread = Thread(target=serve, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
        server.task_dispatcher.shutdown(timeout=1)
        wasyncore.close_all(channels)


@contextmanager
def studio(folder: Path, port: int | None = None, share_on: Sequence[str] = ()) -> Iterator[Running]:
    """Serves until the block ends. With no `port` it finds one. The players' view alone is served on `share_on`."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A page of pictures always makes a queue.
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(LOOPBACK, _ports_from(USUAL_PORT) if port is None else [port]))
        port = listener.getsockname()[1]
        worker = stack.enter_context(Worker(background))
        workshop = Workshop(folder, worker)
        stack.enter_context(_serving(studio_app(workshop), listener))
        for host in share_on:
            shared = _listen(host, _ports_from(port + 1))
            stack.enter_context(_serving(players_app(workshop, [host]), shared))
            workshop.shared_links.append(f"http://{host}:{shared.getsockname()[1]}/players/{workshop.players_key}/")
        yield Running(f"http://{LOOPBACK}:{port}/", workshop)
