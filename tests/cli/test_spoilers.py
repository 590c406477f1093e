import json
import re

import pytest

from tests.helpers import SOLVED_4X4, run
from tests.reading.links import SUDOKU, small_link

OPEN_ROW = ["....", *SOLVED_4X4[1:]]
SOLVED_ROW = re.compile(r"1\W+2\W+3\W+4|1234")
RULES = SUDOKU + "\nSolution code: Row 1"


def link(rules=RULES, rows=OPEN_ROW, solution=SOLVED_4X4):
    return small_link(rules, rows, solution="".join(solution), msgcorrect="Open Sesame")


def gives_away(text):
    return bool(SOLVED_ROW.search(text)), "Sesame" in text


def test_a_proved_puzzle_shows_its_solution_unless_told_not_to():
    assert gives_away(run("check", link()).stdout) == (True, True)
    done = run("check", link(), "--no-solution")
    assert (done.exit_code, gives_away(done.stdout + done.stderr)) == (0, (False, False))


@pytest.mark.parametrize("many", [[], ["--full", link("One given lies.")]])
def test_an_undecided_report_shows_its_solution_only_if_asked(many):
    unread = link("Normal sudoku rules apply. One given lies.")
    assert gives_away(run("check", unread, *many).stdout) == (False, False)
    assert gives_away(run("check", unread, *many, "--solution").stdout) == (True, True)
    assert gives_away(run("check", unread, "--json").stdout) == (True, True)


@pytest.mark.parametrize(
    "arguments",
    [
        [link()],
        [link(), "--expect", "4321"],
        [link(solution=["2134", *SOLVED_4X4[1:]])],
        [link(rows=["....", "3412", "..43", "4321"])],
        [link("Normal sudoku rules apply. One given lies.")],
    ],
)
def test_no_form_of_report_gives_the_answer_away(arguments, tmp_path):
    whole = json.loads(run("check", *arguments, "--json").stdout)
    text = run("check", *arguments, "--json", "--no-solution", "--html", tmp_path / "report.html").stdout
    report = json.loads(text)
    assert (report.keys(), report["verdict"]) == (whole.keys(), whole["verdict"])
    assert {report[key] for key in ("solution", "other_solution", "code", "success_message", "openings")} == {None}
    assert not any(found["cells"] for found in report["findings"])
    others = [run("check", *arguments, "--no-solution", *form).stdout for form in ([], ["--csv"])]
    assert gives_away("\n".join([text, *others])) == (False, False)
    assert not re.search("1234|Sesame", (tmp_path / "report.html").read_text(encoding="utf-8"))
