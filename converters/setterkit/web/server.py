"""The HTTP server, which listens on loopback only."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from socketserver import TCPServer
from typing import Any

from flask import Flask
from werkzeug.serving import ThreadedWSGIServer, WSGIRequestHandler

from setterkit.errors import InputError
from setterkit.tasks.sources.source_text import Lookup
from setterkit.tasks.workers.pool import Pool
from setterkit.web.app import create_app

HOST = "127.0.0.1"
USUAL_PORT = 8765


class _QuietHandler(WSGIRequestHandler):
    timeout = 30  # for a connection that sends nothing

    def log(self, type: str, message: str, *args: Any) -> None:
        pass


class Server(ThreadedWSGIServer):
    allow_reuse_address = os.name != "nt"  # there it would let two servers share a port

    def __init__(self, port: int, app: Flask) -> None:
        super().__init__(HOST, port, app, _QuietHandler)

    def server_bind(self) -> None:
        # The inherited one asks DNS for the host's name, and exits the program if the port is taken.
        try:
            TCPServer.server_bind(self)
        except OSError as error:
            raise InputError(f"port {self.port} cannot be used ({error.strerror}); give another with --port") from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}/"


@contextmanager
def listening(port: int | None, timeout: float, lookup: Lookup | None = None) -> Iterator[Server]:
    """Yield a server that is ready for `serve_forever`. With no port it takes the usual one, or else any."""
    pool, edit_pool = Pool(), Pool()
    app = create_app(pool, timeout, lookup, edit_pool)
    try:
        server = Server(USUAL_PORT if port is None else port, app)
    except InputError:
        if port is not None:
            raise
        server = Server(0, app)
    with closing(pool), closing(edit_pool), server:
        yield server
