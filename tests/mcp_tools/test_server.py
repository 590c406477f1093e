"""`setterkit mcp`, through the SDK's own client."""

import json
import os
import sys
from contextlib import closing, contextmanager

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

import setterkit
from setterkit.cli.commands import mcp as command
from setterkit.mcp import server
from setterkit.tasks.workers.pool import Pool
from tests.helpers import FIXTURES, run
from tests.reading.links import SUDOKU, line, small_link

HUMS = "Green lines hum."
GIVENS = ["..34", "3412", "..43", "4321"]
LINK = small_link(SUDOKU + HUMS, GIVENS, line("r1c1 r1c2"), solution="1234341221434321", msgcorrect="PLUM")
RISING = 'all(thermo(line) for line in lines("green"))'
RULES = f"version = 1\n[[sentence]]\ntext = '{HUMS}'\nformula = '{RISING}'"


@contextmanager
def connected(target):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(target)) as client:
        yield portal, client


def only_session():
    """One test has all the calls, since each process of the suite would start a server of its own."""
    return connected(
        StdioServerParameters(command=sys.executable, args=["-m", "setterkit", "mcp"], env=dict(os.environ))
    )


def test_an_assistant_gets_from_an_unread_sentence_to_a_verdict():
    with only_session() as (portal, client):

        def call(tool, **arguments):
            result = portal.call(client.call_tool, tool, arguments)
            assert not result.is_error, result.content
            return result.structured_content or result.content[0].text

        def refusal(tool, **arguments):
            result = portal.call(client.call_tool, tool, arguments)
            assert result.is_error
            return result.content[0].text

        tools = {tool.name for tool in portal.call(client.list_tools).tools}
        assert tools == {"read", "brief", "try_formula", "check", "explore", "convert", "code"}
        read = call("read", puzzle=LINK)
        name = read["id"]
        assert read["unread"] == [HUMS]
        assert call("brief", puzzle=name) == run("brief", LINK).stdout

        assert call("try_formula", puzzle=name, formula=RISING)["fit"] == "obeyed"
        wrong = call("try_formula", puzzle=name, formula="r1c1.digit > r1c2.digit")
        assert (wrong["fit"], wrong["findings"][0]["cells"]) == ("broken", ["r1c1", "r1c2"])
        assert call("try_formula", puzzle=name, formula="r1c1.shaded")["fit"] == "untested"
        assert "use its .digit" in refusal("try_formula", puzzle=name, formula="r1c1 + 1 == 2")
        assert "no such marks" in refusal("try_formula", puzzle=name, formula="len(cages()) == 1")

        assert call("check", puzzle=name)["verdict"] == "undecided"
        report = call("check", puzzle=name, rules=RULES)
        assert (report["verdict"], report["rests_on"]) == ("valid", "under your formulas")
        assert not any(secret in json.dumps([read, report]) for secret in ("1234", "PLUM"))
        assert call("check", puzzle=name, rules=RULES, solution=True)["solution"]["digits"][0] == "1234"

        assert call("explore", puzzle="..343412..434321")["count"] == 2
        assert call("code", puzzle=name, rules=RULES, instruction="Row 3")["code"] == "2143"
        assert "invalid" in refusal("code", puzzle="..343412..434321", instruction="Row 1")
        document = call("convert", puzzle=name, rules=RULES, to="json")["text"]
        assert setterkit.read(document).unread == ()
        assert call("check", puzzle=document)["verdict"] == "valid"

        latin = call("read", puzzle="1" + "." * 15, kind="latin")["id"]
        assert call("explore", puzzle=latin)["count"] == 144
        assert call("read", puzzle=small_link(SUDOKU, GIVENS, title="Half \ud83d"))["title"] == "Half ?"

        refusal("read", puzzle=str(FIXTURES / "sudoku.json"))
        assert "not looked up" in refusal("read", puzzle="https://sudokupad.app/abc123")
        assert "no puzzle is known" in refusal("check", puzzle="id:0")


@pytest.mark.parametrize(("has_patience", "says"), [(True, "time limit"), (False, "undecided: the worker gave no")])
def test_the_time_limit_holds(monkeypatch, has_patience, says):
    if not has_patience:
        monkeypatch.setattr(server, "patience", lambda _: 0)
    # Without a limit, counting the solutions of an empty grid would never end.
    timeout, arguments = 0 if has_patience else 1000, {"puzzle": "1" + "." * 80, "limit": 10**9}
    with closing(Pool()) as pool, connected(server.server_with(pool, timeout)) as (portal, client):
        assert says in portal.call(client.call_tool, "explore", arguments).content[0].text


def test_without_the_extra_the_command_says_what_to_install(monkeypatch):
    monkeypatch.setattr(command, "find_spec", lambda _: None)
    done = run("mcp")
    assert (done.exit_code, '".[mcp]"' in done.stderr) == (2, True)
