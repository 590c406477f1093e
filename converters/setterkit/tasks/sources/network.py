"""GET requests within a time limit and a size limit, to the listed origins only."""

import time
from collections.abc import Collection
from concurrent.futures import Future
from http.client import HTTPException
from threading import Thread
from typing import NamedTuple
from urllib import request
from urllib.error import URLError
from urllib.parse import urljoin, urlsplit

from setterkit.errors import InputError, quoted

MAX_BYTES = 4_000_000
MAX_REDIRECTS = 4
_REDIRECTS = (301, 302, 303, 307, 308)


class FetchError(InputError):
    """A server gave nothing that can be used."""


class HttpReply(NamedTuple):
    status: int
    text: str = ""
    location: str | None = None
    """Where a redirect leads."""
    target: str | None = None
    """Where a TinyURL leads in the end, even if a preview page or an advertiser comes first."""


def origin(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        return ""
    return f"{parts.scheme}://{parts.netloc}".lower()


def get(url: str, origins: Collection[str], seconds: float) -> HttpReply:
    """Follow redirects among `origins`. One that leads elsewhere is returned, and its host is not contacted."""
    deadline = time.monotonic() + seconds
    for _ in range(MAX_REDIRECTS + 1):
        reply = _get_by(deadline, url)
        if reply.target or reply.location is None or origin(reply.location) not in origins:
            return reply
        url = reply.location
    raise FetchError(f"{origin(url)} redirects more than {MAX_REDIRECTS} times")


def _get_by(deadline: float, url: str) -> HttpReply:
    # A socket's timeout covers neither a name lookup nor a reply that trickles in, so a thread is waited for.
    seconds = max(deadline - time.monotonic(), 0.001)
    outcome: Future[HttpReply] = Future()

    def work() -> None:
        try:
            outcome.set_result(_get_once(url, seconds))
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    try:
        return outcome.result(seconds)
    except FetchError:
        raise
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        if isinstance(cause, TimeoutError):
            raise FetchError(f"{origin(url)} did not answer in time") from None
        raise FetchError(f"the request to {origin(url)} failed: {quoted(cause, 120)}") from None


def _get_once(url: str, seconds: float) -> HttpReply:
    # Not the standard opener, which follows a redirect to any host.
    opener = request.OpenerDirector()
    for handler in (request.ProxyHandler(), request.HTTPHandler(), request.HTTPSHandler()):
        opener.add_handler(handler)
    with opener.open(request.Request(url, headers={"User-Agent": "setterkit"}), timeout=seconds) as response:
        location = response.headers.get("Location") if response.status in _REDIRECTS else None
        target = response.headers.get("X-TinyURL-Target", "").strip() or None
        if target or response.status != 200:
            return HttpReply(response.status, location=urljoin(url, location) if location else None, target=target)
        if len(data := response.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise FetchError(f"{origin(url)} sent more than {MAX_BYTES:,} bytes, which is the limit")
        return HttpReply(response.status, data.decode("utf-8-sig").strip())
