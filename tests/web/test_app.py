"""The routes and their guards, with the work done in this process."""

import html
import json
import re
import tomllib
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

import setterkit
from setterkit import formats
from setterkit.tasks.settling.rules_editing import entries
from setterkit.tasks.workers.pool import DiedError, OverdueError
from setterkit.web import app, cards, replies
from setterkit.web.app import create_app
from tests.helpers import FIXTURES, SOLVED_4X4
from tests.web.puzzles import ENDLESS, EVEN_LINES, EVEN_RULES, EVEN_SENTENCE, FIVES, SMALL, TWO_SOLUTIONS, drawn, link

OWN = "http://127.0.0.1:8765"
ODD = "The moon is full."


class InProcess:
    def run(self, work, seconds, is_abandoned):
        return work()


def send(job, *, workers=None, timeout=60, headers=None):
    client = create_app(workers or InProcess(), timeout).test_client()
    return client.post("/job", base_url=OWN, json=job, headers={"Origin": OWN} if headers is None else headers)


def shown(task, source, **fields):
    reply = send({"task": task, "source": source, **fields}).json
    assert "error" not in reply
    return " ".join(html.unescape("".join(reply["html"].values())).split())


def refusal(task, source, **fields):
    response = send({"task": task, "source": source, **fields})
    assert response.status_code == 400
    return response.json["error"]


def settled(source, sentence, how, text="", rules_file=""):
    job = {"task": "settle", "source": source, "sentence": sentence, "how": how, "text": text, "rules_file": rules_file}
    return send(job).json["values"]["rules_file"]


def test_there_are_three_routes_and_no_folder_is_served():
    assert [rule.rule for rule in create_app(InProcess(), 1).url_map.iter_rules()] == ["/", "/text", "/job"]


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("127.0.0.1:8765", 200),
        ("LocalHost:8765", 200),
        ("127.0.0.1:8766", 403),
        ("127.0.0.1", 403),
        ("other.invalid:8765", 403),
        ("localhost.other.invalid:8765", 403),
        ("", 403),
    ],
)
def test_only_its_own_host_is_answered(host, status):
    response = create_app(InProcess(), 1).test_client().get(base_url=OWN, environ_overrides={"HTTP_HOST": host})
    assert response.status_code == status
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


@pytest.mark.parametrize("origin", [None, "null", "http://other.invalid", "http://127.0.0.1:8766", f"{OWN}.invalid"])
def test_a_job_must_come_from_the_page(origin):
    response = send({"task": "open", "source": SMALL}, headers={"Origin": origin} if origin else {})
    assert (response.status_code, response.json) == (
        403,
        {"error": "This request did not come from setterkit's own page."},
    )


@pytest.mark.parametrize(
    ("content_type", "data", "status"),
    [("text/plain", json.dumps({"task": "open", "source": SMALL}), 415), ("application/json", b"\xff{", 400)],
)
def test_a_job_is_json(content_type, data, status):
    client = create_app(InProcess(), 1).test_client()
    response = client.post("/job", base_url=OWN, headers={"Origin": OWN}, content_type=content_type, data=data)
    assert response.status_code == status


@pytest.mark.parametrize(
    ("job", "message"),
    [
        ([], "Expected `object`"),
        ({"task": "dance"}, "dance"),
        ({"task": "check", "source": 1}, "Expected `str`"),
        ({"task": "check", "source": "\ud800"}, "cannot be used"),
        ({"task": "check", "source": SMALL, "timeout": 999}, "unknown field `timeout`"),
        ({"task": "generate", "kind": "sudoku", "size": "9", "difficulty": "easy", "seed": "1e3"}, "whole numbers"),
        ({"task": "convert", "source": SMALL, "to": "doc"}, "not a format"),
        ({"task": "draw", "source": SMALL, "into": "x", "marked": ["top"]}, "not a cell name"),
        ({"task": "open", "source": "12...\n" * 5}, "under Options, choose sudoku"),
        ({"task": "open", "source": "sudokupad.app/abc123"}, "is a short link"),
    ],
)
def test_a_bad_job_is_told_why(job, message):
    response = send(job)
    assert response.status_code == 400
    assert message in response.json["error"]


def test_a_request_has_a_size_limit(monkeypatch):
    monkeypatch.setattr(app, "MAX_REQUEST", 1000)
    response = send({"task": "open", "source": "1" * 1000})
    assert (response.status_code, response.json["error"]) == (413, "That is too large: the limit is 1,000 bytes.")


def test_a_path_is_only_text():
    puzzle, rules = FIXTURES / "formulas/even-lines.link", FIXTURES / "formulas/even-lines.toml"
    assert "Stated by you" in shown("open", puzzle.read_text(), rules_file=rules.read_text())
    assert "Even Lines" not in refusal("open", str(puzzle))
    assert "rules file is not valid" in refusal("open", puzzle.read_text(), rules_file=str(rules))


@pytest.mark.parametrize(("error", "words"), [(DiedError(), "lack of memory"), (OverdueError(1), "serve --timeout")])
def test_lost_work_is_undecided(error, words):
    class Losing:
        def run(self, *_):
            raise error

    response = send({"task": "open", "source": SMALL}, workers=Losing())
    assert response.status_code == 500
    assert response.json["error"].startswith("Undecided: ")
    assert words in response.json["error"]


def test_only_so_many_jobs_run_at_once(monkeypatch):
    monkeypatch.setattr(app, "MOST_JOBS", 1)
    monkeypatch.setattr(app, "QUEUE_SECONDS", 0)
    has_started, may_end = Event(), Event()

    class Waiting:
        def run(self, work, *_):
            has_started.set()
            may_end.wait(60)
            return work()

    server = create_app(Waiting(), 60)

    def status():
        job = {"task": "open", "source": SMALL}
        return server.test_client().post("/job", base_url=OWN, json=job, headers={"Origin": OWN}).status_code

    with ThreadPoolExecutor() as threads:
        first = threads.submit(status)
        has_started.wait(60)
        second = status()
        may_end.set()
    assert (first.result(), second, status()) == (200, 503, 200)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32", "cp1252"])
def test_an_upload_is_read_as_a_file_is(encoding):
    client, text = create_app(InProcess(), 60).test_client(), f"Rätsel\n{SMALL}"
    response = client.post("/text?name=a.txt", base_url=OWN, data=text.encode(encoding), headers={"Origin": OWN})
    assert response.json == {"text": text}


def test_a_search_that_runs_out_of_time_is_undecided():
    verdict = send({"task": "check", "source": ENDLESS}, timeout=0.1).json["html"]["verdict"]
    assert "Undecided</strong> <span>The time limit" in verdict


def test_a_job_is_killed_soon_after_its_time_limit():
    limits = []

    class Recording:
        def run(self, work, seconds, is_abandoned):
            limits.append(seconds)
            return work()

    send({"task": "open", "source": SMALL}, workers=Recording(), timeout=7)
    assert limits == [10]


def test_options_reach_the_reader_and_the_check():
    assert "more than one solution" in shown("check", "12...\n" + ".....\n" * 4, kind="latin")
    assert "<strong>Valid" in shown("check", link(f"Normal sudoku rules apply. {ODD}"), ignore_unread=True)
    assert "<strong>Valid" in shown("check", link(ODD), rules_text="Normal sudoku rules apply.")
    assert "read in place of the link's own" in shown("open", link(ODD), rules_text="Normal sudoku rules apply.")


@pytest.mark.parametrize("name", formats.WRITTEN)
def test_every_format_gives_what_the_library_writes(name):
    text = setterkit.write(setterkit.read(SMALL), name, lossy=True, on_warning=lambda _: None)
    assert " ".join(text.split()) in shown("convert", SMALL, to=name, lossy=True)


def test_a_solution_is_added_only_if_proved_and_left_out_if_asked():
    assert f'"{SOLVED_4X4[0]}"' in shown("convert", SMALL, to="json", solution="proved")
    assert "more than one solution" in refusal("convert", TWO_SOLUTIONS, to="json", solution="proved")
    assert '"solution":' in shown("convert", FIVES, to="json")
    assert '"solution":' not in shown("convert", FIVES, to="json", solution="none")


def test_a_link_with_a_wrong_solution_is_offered_only_without():
    source = link("", metadata={"rules": "Normal sudoku rules apply.", "solution": "1134341221434321"})
    html = shown("convert", source, to="sudokupad")
    assert "would reject a right answer" in html
    assert "Give it without" in html
    assert "<textarea" not in html


def test_a_format_that_drops_the_solution_is_not_said_to_hold_it():
    source = link("", metadata={"rules": "Normal sudoku rules apply.", "solution": "".join(SOLVED_4X4)})
    assert "holds the solution" in shown("convert", source, to="fpuzzles")
    assert "holds the solution" not in shown("convert", source, to="iss")


def test_a_code_is_given_only_if_certain():
    assert "different codes" in refusal("code", TWO_SOLUTIONS, instruction="Row 1")
    assert "only against the rules understood" in shown("code", EVEN_LINES, instruction="Row 1")
    stored = json.loads(FIVES) | {"solution_code": {"instruction": "Row 1", "code": "123"}}
    assert "stores another code, 123" in shown("code", json.dumps(stored), instruction="Row 1")


def test_no_hint_is_given_past_an_unread_rule_unless_asked():
    source = link(f"Normal sudoku rules apply. {ODD}")
    assert "Step 1" not in shown("hints", source)
    assert "Step 1" in shown("hints", source, ignore_unread=True)


def test_the_first_hints_do_not_wait_for_the_last(monkeypatch):
    monkeypatch.setattr(replies, "FIRST_HINTS_SECONDS", 0)
    assert "Search for longer" in shown("hints", SMALL)
    thorough = shown("hints", SMALL, thorough=True)
    assert "Solved in 8 steps." in thorough
    assert "Search for longer" not in thorough


def test_hints_go_on_from_a_partly_filled_grid():
    assert "Step 1 of 7" in shown("hints", SMALL, progress=SMALL.replace(".", "2", 1))


def test_an_audit_names_a_rule_that_has_no_cells():
    html = shown("audit", (FIXTURES / "kropki.json").read_text(encoding="utf-8"))
    assert ">All possible white dots are given</button>" in html


def test_the_page_does_not_ask_for_a_list():
    assert refusal("open", f"{link('', 'One')}\n{link('', 'Two', TWO_SOLUTIONS)}").endswith(
        "this page takes one at a time."
    )


def test_only_a_valid_puzzle_is_audited():
    assert "can be audited. The puzzle has more than one solution." in shown("audit", TWO_SOLUTIONS)


@pytest.mark.parametrize("formula", ["r1c1.digit == 1", "# it's '''odd'''\nr1c1.digit\t== 1", "# \\n \x7f\x1b é\nTrue"])
def test_the_rules_file_holds_any_text(formula):
    sentence = 'The "moon" is \\ full ☾.'
    file = settled(link(f"Normal sudoku rules apply. {sentence}"), sentence, "formula", formula)
    (entry,) = tomllib.loads(file)["sentence"]
    assert (entry["text"], entry["formula"].strip()) == (sentence, formula)


def test_settling_one_sentence_keeps_the_others():
    source = link(f"Normal sudoku rules apply. {ODD}")
    file = settled(source, ODD, "talk", rules_file=EVEN_RULES + 'replaces = ["killer"]')
    assert [(one.text, one.replaces, one.talk) for one in entries(file)] == [
        (EVEN_SENTENCE, ("killer",), False),
        (ODD, (), True),
    ]
    assert [one.text for one in entries(settled(source, ODD, "undo", rules_file=file))] == [EVEN_SENTENCE]


def test_a_fault_that_names_the_stored_digits_is_folded_away():
    source, formula = drawn(ODD), "r1c2.digit == 3"
    file = settled(source, ODD, "formula", formula)
    for page in (
        shown("check", source, rules_file=file),
        shown("try", source, sentence=ODD, how="formula", text=formula),
    ):
        assert "r1c2 is 2" in page
        assert "r1c2 is 2" not in re.sub("<details>.*?</details>", "", page)


def test_a_clue_is_not_taken_as_decoration():
    source, marks = drawn(f"Digits in a blue circle are even. {ODD}"), 'circles("blue")'
    assert "a clue of a rule in force" in refusal("decorate", source, marks=marks)
    file = settled(drawn(ODD), ODD, "formula", "all(even(one.cell) for one in circles())")
    assert "speaks of these marks" in refusal("decorate", drawn(ODD), marks=marks, rules_file=file)


def test_an_entry_for_another_sentence_gets_no_card():
    html = shown("open", link(f"Normal sudoku rules apply. {ODD}"), rules_file=EVEN_RULES)
    assert "was not used" in html
    assert "Stated by you" not in html


def test_a_rules_file_that_is_opened_before_its_puzzle_waits_for_it():
    def kept(source):
        return send({"task": "open", "source": source, "added_file": EVEN_RULES}).json["memo"]["rules_file"]

    assert (kept(SMALL), kept(EVEN_LINES)) == ("", EVEN_RULES)


def test_settling_keeps_what_is_called_decoration():
    file = "version = 1\n\n[[decoration]]\nmarks = 'lines()'\n"
    assert settled(EVEN_LINES, EVEN_SENTENCE, "talk", rules_file=file).startswith(file)


def test_a_sentence_can_be_put_in_other_words():
    source = link(f"Normal sudoku rules apply. {ODD}")
    file = settled(source, ODD, "read_as", "Cells a knight's move apart cannot contain the same digit.")
    assert "anti-knight" in shown("check", source, rules_file=file)
    assert 'does not understand "Owls hoot." either' in refusal(
        "settle", source, sentence=ODD, how="read_as", text="Owls hoot."
    )


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        (" ", "Write the rule"),
        ("digit(r1c1)", 'In the formula, "digit" is not defined'),
        ('len(lines("red")) > 0', "grey"),
    ],
)
def test_a_faulty_formula_is_not_taken(formula, message):
    assert message in refusal("settle", EVEN_LINES, sentence=EVEN_SENTENCE, how="formula", text=formula)


@pytest.mark.parametrize("formula", cards.EXAMPLES.values())
def test_the_examples_are_formulas(formula):
    source = link(
        f"Normal sudoku rules apply. {ODD}",
        lines=[{"wayPoints": [[0.5, 0.5], [0.5, 1.5]], "color": "#CFCFCF", "thickness": 10}],
        cages=[{"cells": [[3, 0], [3, 1]]}],
        underlays=[{"center": [2.5, 2.5], "width": 0.8, "height": 0.8, "rounded": True, "borderColor": "#000000"}],
    )
    assert formula in settled(source, ODD, "formula", formula)


def test_a_download_is_named_safely():
    assert 'data-download="a-b.json"' in shown("convert", link("", title="../A: <b>?"), to="json")
