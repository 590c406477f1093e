"""Short links, against a server on loopback."""

import os
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import setterkit
from setterkit.formats import lzstring
from setterkit.tasks.sources import cache, network, shortlinks
from tests.helpers import fixture, run

LONG = setterkit.write(fixture("sudoku"), "sudokupad")
ID = LONG.removeprefix("https://sudokupad.app/")
REAL_ENDPOINTS = shortlinks.ENDPOINTS


class Handler(BaseHTTPRequestHandler):
    """A page is a text, a redirect as {"to": url}, or a function that writes the reply."""

    def do_GET(self):
        self.server.asked.append(self.path)
        page = self.server.pages.get(self.path)
        with suppress(ConnectionError):
            if callable(page):
                page(self.wfile)
                return
            self.send_response(404 if page is None else 301 if isinstance(page, dict) else 200)
            if isinstance(page, dict):
                self.send_header("Location", page["to"])
            self.end_headers()
            self.wfile.write(page.encode() if isinstance(page, str) else b"")

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.asked, server.url = {}, [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def answering(status, **headers):
    lines = [f"HTTP/1.0 {status} -", *(f"{name.replace('_', '-')}: {value}" for name, value in headers.items())]
    return lambda reply: reply.write("\r\n".join([*lines, "", "<html>Preview</html>"]).encode())


@pytest.fixture
def server(monkeypatch):
    with serving() as server:
        pad = tuple(server.url + path for path in ("/api/{path}", "/legacy/{name}", "/store/{name}"))
        monkeypatch.setattr(shortlinks, "ENDPOINTS", shortlinks.Endpoints(pad, server.url + "/tiny/{path}"))
        yield server


def test_the_library_looks_a_link_up_only_on_request(server):
    server.pages = {"/api/asked": ID}
    with pytest.raises(setterkit.InputError, match="short link"):
        setterkit.read("sudokupad.app/asked")
    assert (setterkit.look_up(LONG), server.asked) == (LONG, [])
    assert setterkit.look_up("sudokupad.app/asked") == setterkit.look_up("sudokupad.app/asked", offline=True) == LONG
    assert server.asked == ["/api/asked"]


def test_the_real_endpoints_use_https():
    assert all(url.startswith("https://") for url in (*REAL_ENDPOINTS.sudokupad, REAL_ENDPOINTS.tinyurl))


@pytest.mark.parametrize(
    ("link", "pages"),
    [
        ("sudokupad.app/abc123", {"/api/abc123": ID}),
        ("<https://beta.sudokupad.app/abc123?setting-nogrid=1>", {"/api/abc123": ID}),
        ("https://sudokupad.app/?puzzleid=abc123", {"/api/abc123": ID}),
        ("https://sudokupad.app/ann/first%20try", {"/api/ann/first%20try": ID}),
        ("sudokupad.app/ann/v1.final", {"/legacy/ann%2Fv1.final": ID}),
        ("https://app.crackingthecryptic.com/sudoku/Ab1", {"/store/Ab1": lzstring.decompress(ID[3:])}),
        ("sudokupad.app/abc123", {"/api/abc123": {"to": "/moved"}, "/moved": ID}),
        ("https://tinyurl.com/xyz", {"/tiny/xyz": {"to": LONG}}),
        ("https://f-puzzles.com/?id=xyz", {"/tiny/xyz": {"to": LONG}}),
        ("tinyurl.com/xyz", {"/tiny/xyz": {"to": "https://sudokupad.app/abc123"}, "/api/abc123": ID}),
        ("tinyurl.com/xyz", {"/tiny/xyz": answering(200, x_tinyurl_target=LONG)}),
        ("tinyurl.com/xyz", {"/tiny/xyz": answering(302, Location="/preview/xyz", X_TinyURL_Target=LONG)}),
        ("tinyurl.com/xyz", {"/tiny/xyz": {"to": "/preview"}, "/preview": answering(200, X_TinyURL_Target=LONG)}),
        ("https://tinyurl.com/preview/deprecated/xyz", {"/tiny/xyz": {"to": LONG}}),
    ],
    ids=range(14),
)
def test_forms(server, link, pages):
    server.pages = pages
    done = run("check", link)
    assert (done.exit_code, done.stderr) == (0, "")
    assert done.stdout.startswith("Plain Nine")


@pytest.mark.parametrize("link", ["https://preview.tinyurl.com/xyz", "https://cracking-the-cryptic.web.app/sudoku/Ab1"])
def test_other_hosts_are_looked_up_at_the_usual_ones(server, link):
    server.pages = {"/tiny/xyz": {"to": LONG}, "/store/Ab1": ID}
    assert shortlinks.resolve(link, shortlinks.ENDPOINTS) == LONG


def test_the_library_and_offline_ask_nobody(server):
    server.pages = {"/api/abc123": ID}
    with pytest.raises(setterkit.InputError, match="short link"):
        setterkit.read("sudokupad.app/abc123")
    done = run("check", "sudokupad.app/abc123", "--offline")
    assert (done.exit_code, server.asked) == (2, [])
    assert "--offline forbids" in done.stderr


def test_the_cache_serves_while_fresh_and_offline_at_any_age(server):
    server.pages = {"/api/abc123": ID}
    run("check", "sudokupad.app/abc123")
    assert "from the cache" in run("check", "sudokupad.app/abc123").stderr
    (entry,) = cache.folder().iterdir()
    os.utime(entry, (0, 0))
    assert run("check", "sudokupad.app/abc123", "--offline").exit_code == 0
    assert len(server.asked) == 1
    run("check", "sudokupad.app/abc123")
    assert len(server.asked) == 2


def test_a_cache_that_cannot_be_written_is_no_error(server, monkeypatch, tmp_path):
    server.pages = {"/api/abc123": ID}
    (tmp_path / "file").touch()
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "file" / "links")
    assert run("check", "sudokupad.app/abc123").exit_code == 0


@pytest.mark.parametrize(
    ("link", "pages", "message"),
    [
        ("sudokupad.app/abc", {}, "has no such puzzle"),
        ("sudokupad.app/abc", {"/api/abc": "<html>"}, "no puzzle"),
        ("sudokupad.app/abc", {"/api/abc": ID[:100]}, "cut short"),
        ("sudokupad.app/abc", {"/api/abc": "x" * (network.MAX_BYTES + 1)}, "which is the limit"),
        ("sudokupad.app/abc", {"/api/abc": {"to": "/api/abc"}}, "redirects more than"),
        ("sudokupad.app/abc", {"/api/abc": lambda reply: reply.write(b"junk\r\n")}, "failed"),
        ("sudokupad.app/../abc", {}, "cannot be the id"),
        ("tinyurl.com/abc", {}, "leads nowhere"),
        ("tinyurl.com/abc", {"/tiny/abc": {"to": "https://tinyurl.com/abc"}}, "more than 4 others"),
        ("tinyurl.com/abc", {"/tiny/abc": "<html>Preview</html>"}, "a page that names no target"),
    ],
    ids=range(10),
)
def test_failures_are_told_and_not_cached(server, link, pages, message):
    server.pages = pages
    done = run("check", link)
    assert done.exit_code == 2
    assert message in done.stderr
    assert not list(cache.folder().iterdir())


@pytest.mark.parametrize("link", ["sudokupad.app/abc", "tinyurl.com/abc"])
def test_a_redirect_to_an_unknown_origin_is_not_followed(server, link):
    with serving() as stranger:
        stranger.pages = {"/abc": ID}
        server.pages = {path: {"to": stranger.url + "/abc"} for path in ("/api/abc", "/tiny/abc")}
        assert (run("check", link).exit_code, stranger.asked) == (2, [])


def test_a_reply_that_trickles_in_meets_the_time_limit(server):
    is_over = threading.Event()

    def trickle(reply):
        reply.write(b"HTTP/1.0 200 OK\r\n\r\n")
        while not is_over.wait(0.01):
            reply.write(b" ")

    server.pages = {"/slow": trickle}
    with pytest.raises(network.FetchError, match="did not answer in time"):
        network.get(server.url + "/slow", [server.url], 0.1)
    is_over.set()
