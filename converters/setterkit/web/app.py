"""The routes, and who may use them."""

import json
import select
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import BoundedSemaphore

import msgspec
from flask import Flask, Response, abort, request
from msgspec.structs import replace
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from setterkit.errors import InputError, PuzzleError
from setterkit.formats.detection import MAX_INPUT
from setterkit.render.report.templating import sentence
from setterkit.tasks.sources.decoding import decoded
from setterkit.tasks.sources.source_text import Lookup, SourceText, of_file
from setterkit.tasks.workers.pool import DiedError, OverdueError, Pool
from setterkit.tasks.workers.worker import LostError
from setterkit.web import replies, views
from setterkit.web.jobs import AnyJob, Edit, Explore, New, PuzzleJob, Reply
from setterkit.web.streaming import OnProgress, lines_of

MAX_REQUEST = 2 * MAX_INPUT
"""In bytes. Escapes make a puzzle longer on its way here."""
GRACE_SECONDS = 3.0
"""A search that stops by itself still says what it found, so its worker is killed this much later."""
MOST_JOBS = 4
"""Fewer than a browser's six connections to a host, so that the page still loads while they run."""
QUEUE_SECONDS = 1.0
"""Long enough for a job that was just stopped to give up its place."""
_OWN_NAMES = ("127.0.0.1", "localhost")
_LOSSES: dict[type, str] = {
    DiedError: "the process that did the work died, perhaps for lack of memory",
    OverdueError: "the time limit was reached; `setterkit serve --timeout SECONDS` raises it",
}


def create_app(pool: Pool, timeout: float, lookup: Lookup | None = None, edit_pool: Pool | None = None) -> Flask:
    """Without a `lookup`, a short link is bad input.

    Each edit stops a count, which ends its worker. With an `edit_pool`, the next edit need not wait for a new one.
    """
    places = BoundedSemaphore(MOST_JOBS)
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST
    app.before_request(_refuse_strangers)
    app.after_request(_with_policy)

    @app.get("/")
    def page() -> str:
        return views.page(timeout)

    @contextmanager
    def place() -> Iterator[None]:
        if not places.acquire(timeout=QUEUE_SECONDS):
            busy = f"setterkit is busy with as many jobs as it runs at once ({MOST_JOBS}); stop one, or wait"
            abort(503, f"Undecided: {busy}.")
        try:
            yield
        finally:
            places.release()

    def run(job: AnyJob) -> Reply:
        workers = edit_pool if edit_pool and isinstance(job, New | Edit) else pool
        with place():
            return workers.run(partial(replies.reply_to, job, timeout), timeout + GRACE_SECONDS, _hang_up_test())

    def streamed(job: Explore) -> Response:
        call, is_abandoned = partial(replies.reply_to, job, timeout), _hang_up_test()

        def work(on_progress: OnProgress) -> object:
            try:
                with place():
                    return pool.run(call, timeout + GRACE_SECONDS, is_abandoned, on_progress)
            except (PuzzleError, LostError, HTTPException) as error:
                return _failure(error)[0]

        return Response(lines_of(work), mimetype="application/x-ndjson")

    @app.post("/text")
    def text() -> Response:
        """Read an uploaded file as the commands would."""
        name = request.args.get("name", "")
        return _json({"text": of_file(name, decoded(request.get_data(), name)).text})

    @app.post("/job")
    def job() -> Response:
        asked = _asked_job()
        if isinstance(asked, Explore):
            return streamed(asked)
        if not (lookup and isinstance(asked, PuzzleJob)):
            return _json(run(asked))

        def run_on(source: str) -> Reply:
            return replace(run(replace(asked, source=source)), long_link=None if source == asked.source else source)

        return _json(SourceText(asked.source).parsed_with_lookup(run_on, lookup))

    @app.errorhandler(PuzzleError)
    @app.errorhandler(LostError)
    @app.errorhandler(HTTPException)
    def failed(error: PuzzleError | LostError | HTTPException) -> Response:
        return _json(*_failure(error))

    return app


def _failure(error: PuzzleError | LostError | HTTPException) -> tuple[dict[str, str | None], int]:
    if isinstance(error, PuzzleError):
        return {"error": sentence(views.in_page_terms(str(error)))}, 400
    if isinstance(error, LostError):
        return {"error": f"Undecided: {_LOSSES.get(type(error), error)}."}, 500
    is_large = isinstance(error, RequestEntityTooLarge)
    message = f"That is too large: the limit is {MAX_REQUEST:,} bytes." if is_large else error.description
    return {"error": message}, error.code or 500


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
    return Response(json.dumps(msgspec.to_builtins(content)), status, mimetype="application/json")


def _hang_up_test() -> Callable[[], bool]:
    return partial(_has_hung_up, request.environ.get("werkzeug.socket"))


def _has_hung_up(connection: socket.socket | None) -> bool:
    """The Stop button and a closed tab both close the connection."""
    if connection is None:
        return False
    try:
        return bool(select.select([connection], [], [], 0)[0]) and not connection.recv(1, socket.MSG_PEEK)
    except (OSError, ValueError):  # the second is for a connection that the server has closed
        return True
