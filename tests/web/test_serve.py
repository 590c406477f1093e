"""The command, on ports of its own."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from setterkit.tasks.sources import shortlinks
from setterkit.tasks.workers.pool import Pool
from setterkit.web import server as server_module
from setterkit.web.server import Server, listening
from tests.helpers import run
from tests.web.puzzles import EVEN_LINES, SMALL


def post(url, **job):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
    headers = {"Origin": url.rstrip("/"), "Content-Type": "application/json"}
    connection.request("POST", "/job", json.dumps(job), headers)
    with connection.getresponse() as response:
        return json.load(response)


def test_it_serves_until_it_is_interrupted():
    # A test run in the background hands an ignored Ctrl-C down.
    program = "from signal import *; import setterkit.cli; signal(SIGINT, default_int_handler); setterkit.cli.main()"
    command = [sys.executable, "-c", program, "serve", "--port", "0", "--no-browser", "--offline"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            assert "Valid" in post(url, task="check", source=SMALL)["html"]["verdict"]
            if os.name != "nt":  # which cannot send Ctrl-C to one process
                server.send_signal(signal.SIGINT)
                assert server.communicate(timeout=60)[1].count("\n") == 1
                assert server.returncode == 0
        finally:
            server.kill()


@pytest.fixture
def served(monkeypatch):
    """Run the command for as long as one job takes, and return the reply."""

    def served(*options, **job):
        replies = []

        def serve_once(server):
            threading.Thread(target=server.handle_request, daemon=True).start()
            replies.append(post(server.url, **job))

        monkeypatch.setattr(Server, "serve_forever", serve_once)
        monkeypatch.setattr(Pool, "run", lambda _, work, *limits: work())
        assert run("serve", "--port", 0, *options).exit_code == 0
        return replies[0]

    return served


def test_it_opens_the_browser(served, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    served("--no-browser", task="open", source=SMALL)
    assert opened == []
    served(task="open", source=SMALL)
    assert [urlsplit(url).hostname for url in opened] == ["127.0.0.1"]


def test_short_links_are_treated_as_by_the_other_commands(served, monkeypatch):
    asked = []
    monkeypatch.setattr(shortlinks, "resolve", lambda short, _: asked.append(short) or EVEN_LINES)
    job = {"task": "open", "source": "<sudokupad.app/abc123>"}
    assert "--offline forbids" in served("--no-browser", "--offline", **job)["error"]
    for options in ([], ["--offline"]):
        reply = served("--no-browser", *options, **job)
        assert "Even Lines" in reply["html"]["heading"]
        assert reply["long_link"] == EVEN_LINES
    assert asked == ["sudokupad.app/abc123"]


def test_a_taken_port_is_an_error_only_if_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--no-browser", "--port", port)
        assert (result.exit_code, f"port {port} cannot be used" in result.stderr) == (2, True)
        monkeypatch.setattr(server_module, "USUAL_PORT", port)
        with listening(None, 1) as server:
            assert server.socket.getsockname() == ("127.0.0.1", server.port)
            assert server.port != port


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "flask", None)
    result = run("serve")
    assert (result.exit_code, 'pip install ".[serve]"' in result.stderr) == (2, True)


def test_a_time_limit_must_be_a_number():
    assert run("serve", "--no-browser", "--port", 0, "--timeout", "nan").exit_code == 2
