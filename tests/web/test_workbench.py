"""The jobs on a draft, with no browser."""

import json

import pytest

import setterkit
from setterkit.tasks import exploring
from setterkit.tasks.workers import worker
from setterkit.web.app import create_app
from tests.web.puzzles import EVEN_LINES, EVEN_RULES, SMALL, TWO_SOLUTIONS, link

OWN = "http://127.0.0.1:8765"


class InProcess:
    def run(self, work, seconds, is_abandoned, on_progress=None):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(worker, "_listeners", [lambda progress: on_progress(progress.content)])
            return work()


def lines(task, **fields):
    client = create_app(InProcess(), 60).test_client()
    response = client.post("/job", base_url=OWN, json={"task": task, **fields}, headers={"Origin": OWN})
    return list(map(json.loads, response.text.splitlines()))


def reply(task, **fields):
    return lines(task, **fields)[-1]


def test_a_long_count_tells_its_progress_and_is_not_shown_as_exact(monkeypatch):
    monkeypatch.setattr(exploring, "PROGRESS_SECONDS", 0)
    first, *_, last = lines("explore", source=reply("new", size="4")["draft"]["source"], limit=5)
    assert first["progress"].startswith("Still counting. So far: ")
    assert "Not exact" in last["html"]["draft-count"]
    assert "more than 5 solutions" in last["html"]["draft-count"]
    assert last["candidates"]["digits"]["r1c1"] == ["1", "2", "3", "4"]


def test_beside_an_unread_rule_no_candidates_are_shown():
    found = reply("explore", source=link("Normal sudoku rules apply. Wobbly digits are frobbed."))
    assert "Not exact" in found["html"]["draft-count"]
    assert "filled in" not in found["html"]["draft-picture"]
    assert found["candidates"] == {}
    assert "error" in reply("explore", source="no puzzle")


def test_a_draft_keeps_the_sentences_that_were_settled():
    draft = reply("edit", source=EVEN_LINES, rules_file=EVEN_RULES)["draft"]
    assert setterkit.check(setterkit.read(draft["source"])).verdict == "valid"
    assert not draft["link_to_check"]


def test_a_draft_with_unread_text_and_shades_still_has_a_link():
    source = reply("new", size="4", rules_text="Normal sudoku rules apply. Shade some cells. <b>Frob</b> it.")
    found = reply("edit", source=source["draft"]["source"], changes={"add": ["r1c1=shaded"], "title": "<b>"})
    assert "Copy the link" in found["html"]["draft-link"]
    assert setterkit.read(found["draft"]["link_to_check"]).givens == {"shading": ("S...", "....", "....", "....")}
    assert "<b>" not in "".join(found["html"].values())


@pytest.mark.parametrize(
    ("task", "fields", "words"),
    [
        ("revise", {"source": TWO_SOLUTIONS, "how": "fill"}, "“Make it unique” chooses one"),
        ("revise", {"source": TWO_SOLUTIONS, "how": "trim"}, "Only a valid puzzle is trimmed"),
        ("publish", {"source": SMALL}, "write its instruction above"),
        ("new", {"size": "big"}, "The size is a side"),
    ],
)
def test_a_refusal_is_in_the_pages_terms(task, fields, words):
    message = reply(task, **fields)["error"]
    assert words in message
    assert "--" not in message
