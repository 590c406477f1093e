"""The two routes, and who may use them."""

import json
import select
import socket
from collections.abc import Callable
from functools import partial

import msgspec
from flask import Flask, Response, abort, request
from msgspec.structs import replace
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from setterkit.errors import InputError, PuzzleError
from setterkit.formats.detection import MAX_INPUT
from setterkit.pages.templating import sentence
from setterkit.web import tasks, views
from setterkit.web.jobs import AnyJob, PuzzleJob, Reply
from setterkit.web.workers import BusyError, UnfinishedError, Workers

Resolver = Callable[[str, Callable[[str], Reply]], Reply]
"""Hands a source to the function; and if that raises ShortLinkError, the long link."""

MAX_REQUEST = 2 * MAX_INPUT
"""In bytes. Escapes make a puzzle longer on its way here."""
GRACE_SECONDS = 3.0
"""A search that stops by itself still says what it found, so its worker is killed this much later."""
_OWN_NAMES = ("127.0.0.1", "localhost")


def without_lookup(source: str, use: Callable[[str], Reply]) -> Reply:
    return use(source)


def create_app(workers: Workers, timeout: float, resolve: Resolver = without_lookup) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST
    app.before_request(_refuse_strangers)
    app.after_request(_with_policy)

    @app.get("/")
    def page() -> str:
        return views.page(timeout)

    def run(job: AnyJob) -> Reply:
        is_abandoned = partial(_has_hung_up, request.environ.get("werkzeug.socket"))
        return workers.run(partial(tasks.perform, job, timeout), timeout + GRACE_SECONDS, is_abandoned)

    @app.post("/job")
    def job() -> Response:
        asked = _asked_job()
        if not isinstance(asked, PuzzleJob):
            return _json(msgspec.to_builtins(run(asked)))

        def run_on(source: str) -> Reply:
            return replace(run(replace(asked, source=source)), long_link=None if source == asked.source else source)

        return _json(msgspec.to_builtins(resolve(asked.source, run_on)))

    @app.errorhandler(PuzzleError)
    @app.errorhandler(UnfinishedError)
    def failed(error: Exception) -> Response:
        if isinstance(error, PuzzleError):
            return _json({"error": sentence(views.in_page_terms(str(error)))}, 400)
        return _json({"error": f"Undecided: {error}."}, 503 if isinstance(error, BusyError) else 500)

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> Response:
        is_large = isinstance(error, RequestEntityTooLarge)
        message = f"That is too large: the limit is {MAX_REQUEST:,} bytes." if is_large else error.description
        return _json({"error": message}, error.code or 500)

    return app


def _refuse_strangers() -> None:
    """Another site can reach loopback through the browser: under its own name by DNS rebinding, or by a form."""
    port, host = request.environ["SERVER_PORT"], request.headers.get("Host", "").lower()
    if host not in [f"{name}:{port}" for name in _OWN_NAMES] + list(_OWN_NAMES if port == "80" else ()):
        abort(403, f"This page answers only at http://127.0.0.1:{port}/.")
    origin = request.headers.get("Origin")
    if origin != f"http://{host}" and (origin or request.method not in ("GET", "HEAD")):
        abort(403, "This request did not come from setterkit's own page.")


def _with_policy(response: Response) -> Response:
    response.headers.update(
        {
            "Content-Security-Policy": views.content_policy(),
            "Cross-Origin-Opener-Policy": "same-origin",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-store",
        }
    )
    return response


def _asked_job() -> AnyJob:
    if not request.is_json:
        abort(415, "A job is sent as JSON.")
    try:
        job: AnyJob = msgspec.json.decode(request.get_data(), type=AnyJob)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"the request cannot be used: {error}") from None
    return job


def _json(content: object, status: int = 200) -> Response:
    return Response(json.dumps(content), status, mimetype="application/json")


def _has_hung_up(connection: socket.socket | None) -> bool:
    """The Stop button and a closed tab both close the connection."""
    try:
        return bool(
            connection and select.select([connection], [], [], 0)[0] and not connection.recv(1, socket.MSG_PEEK)
        )
    except OSError:
        return True
