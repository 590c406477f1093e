"""Classics share an engine, and other puzzles their houses. Neither may show in a result."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from pysat.solvers import Gluecard4

import setterkit
from setterkit.analysis import classics, counting, solving
from setterkit.analysis.verification import finding

UNIQUE = "62.37......56.2.............83..5...5.4.........7....37...14.5.......9..89...3..2"
SOLVED = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"


def drafts() -> list[str]:
    """Return grids with one solution, with several and with none. Many share a solution."""
    thinned = ["".join(digit if place * step % 7 < 4 else "." for place, digit in enumerate(SOLVED)) for step in (1, 2)]
    blanked = [SOLVED[:place] + "." * 27 + SOLVED[place + 27 :] for place in range(0, 54, 9)]
    changed = [UNIQUE.replace(".", digit, 1) for digit in "123456789"]
    return [UNIQUE, *thinned, *blanked, *changed]


def checked(text: str, timeout: float = 60) -> dict[str, object]:
    return setterkit.check(setterkit.read(text), timeout).to_dict()


@pytest.fixture
def alone(monkeypatch):
    """The reports that each draft gets from an engine of its own."""
    with monkeypatch.context() as patch:
        patch.setattr(counting, "is_classic", lambda _: False)
        reports = {draft: checked(draft) for draft in drafts()}
    assert {report["solutions"] for report in reports.values()} == {"none", "unique", "multiple"}
    assert all(classics.is_classic(setterkit.read(draft)) for draft in reports)
    return reports


def test_a_report_is_the_same_whatever_was_checked_before(alone, monkeypatch):
    monkeypatch.setattr(classics, "MOST_USES", 25)
    for draft in [*drafts(), *reversed(drafts()), *drafts()]:
        assert checked(draft) == alone[draft]


def test_threads_get_the_same_reports(alone):
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(checked, drafts() * 4)) == [alone[draft] for draft in drafts() * 4]


def test_a_time_limit_holds_for_its_own_check_alone():
    assert [checked(UNIQUE, timeout)["verdict"] for timeout in (60, 0, 60)] == ["valid", "undecided", "valid"]


def test_ctrl_c_between_the_two_searches_leaves_no_trace(monkeypatch):
    solve, calls = Gluecard4.solve_limited, []

    def interrupted(*arguments, **options):
        calls.append(arguments)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return solve(*arguments, **options)

    monkeypatch.setattr(Gluecard4, "solve_limited", interrupted)
    assert checked(UNIQUE)["reason"] == "the search was interrupted"
    assert checked(UNIQUE)["verdict"] == "valid"


def test_the_solution_of_a_classic_goes_through_the_plain_checks(monkeypatch):
    monkeypatch.setattr(solving, "broken_rules", lambda *_: [finding("sudoku", "planted")])
    assert "planted" in checked(UNIQUE)["reason"]


def test_a_stored_solution_that_breaks_a_rule_vouches_for_nothing(monkeypatch):
    wrong = ["1234", "1234", "1234", "1234"]
    grid = {"rows": 4, "cols": 4, "digits": [1, 4]}
    document = {"grid": grid, "givens": {"digits": wrong}, "solution": {"digits": wrong}, "rules": [{"type": "sudoku"}]}
    puzzle = setterkit.read(json.dumps({"version": 1} | document))
    monkeypatch.setattr(counting, "unchecked_solutions", lambda *_: [setterkit.puzzle.stored_solution(puzzle)])
    assert "disagree" in " ".join(setterkit.check(puzzle).warnings)


@pytest.mark.parametrize("lowest", [0, 1])
@pytest.mark.parametrize(("types", "count"), [(["sudoku"], 288), (["latin"], 576), (["sudoku", "anti-knight"], 24)])
def test_empty_grids_of_one_size_each_keep_to_their_own_houses_and_digits(lowest, types, count):
    grid = {"rows": 4, "cols": 4, "digits": [lowest, lowest + 3]}
    puzzle = setterkit.read(json.dumps({"version": 1, "grid": grid, "rules": [{"type": one} for one in types]}))
    assert setterkit.explore(puzzle).count == count
