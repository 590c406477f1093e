import json
import multiprocessing
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from itertools import count, islice

import pytest

import setterkit
from setterkit.tasks.workers import ordering
from setterkit.tasks.workers.worker import LostError
from tests.helpers import FIXTURES, fixture
from tests.tasks.samples import TWO_WAYS, UNIQUE, Endless, Fatal, Faulty


def verdicts(sources, **options):
    return [outcome.verdict for outcome in setterkit.check_many(sources, **options)]


def spawning():
    return ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn"))


@pytest.mark.parametrize("make_executor", [lambda: None, partial(ThreadPoolExecutor, 2), spawning], ids=range(3))
def test_outcomes_are_those_of_check_in_the_order_given(make_executor):
    linked = setterkit.read(setterkit.write(fixture("kropki"), "sudokupad"))
    formula = setterkit.read((FIXTURES / "formulas" / "even-lines.json").read_text())
    sources = [formula, TWO_WAYS, linked, "nonsense", f"A title\n{UNIQUE}", None]
    executor = make_executor()
    found = list(setterkit.check_many(iter(sources), executor=executor, explain=True))
    if executor:
        executor.shutdown()
    assert [one.verdict for one in found] == ["valid", "invalid", "valid", "error", "valid", "error"]
    assert found[1].report == setterkit.check(setterkit.read(TWO_WAYS), explain=True)
    assert found[2].to_dict() == setterkit.check(linked).to_dict() | {"source": "Dots Only"}
    assert found[3].to_dict() == {"verdict": "error", "reason": found[3].reason, "source": "nonsense"}
    assert "taken as the title" in found[4].warnings[0]


def test_the_options_are_passed_on():
    with ThreadPoolExecutor(1) as executor:
        (outcome,) = setterkit.check_many([".23231312"], executor=executor, kind="latin", rate=True)
    assert (outcome.verdict, outcome.report.difficulty) == ("valid", "easy")


def test_a_text_is_never_taken_for_a_file():
    with ThreadPoolExecutor(1) as executor:
        assert verdicts([str(FIXTURES / "sudoku.json")], executor=executor) == ["error"]


@pytest.mark.parametrize(("sources", "timeout"), [(UNIQUE, 1), ([UNIQUE], -1), ([UNIQUE], float("nan"))])
def test_bad_arguments_are_refused_at_the_call(sources, timeout):
    with pytest.raises(setterkit.InputError):
        setterkit.check_many(sources, timeout)


def test_a_dead_worker_or_a_bug_spoils_one_outcome():
    found = list(setterkit.check_many([UNIQUE, Fatal(), Faulty(), TWO_WAYS], timeout=float("inf")))
    assert [one.verdict for one in found] == ["valid", "undecided", "undecided", "invalid"]
    assert found[1].report.reason == "the worker died (status 9)"
    assert "bug to report (ZeroDivisionError())" in found[2].reason


def test_a_worker_that_hangs_is_replaced():
    calls = enumerate([partial(time.sleep, 600), partial(abs, -1)])
    (_, lost), (_, result) = ordering.in_order(calls, 5, workers=1)
    assert (str(lost), result) == ("the worker gave no result in 5 seconds", 1)


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(9)
    return "done"


def test_a_worker_killed_from_outside_costs_nothing(tmp_path):
    assert list(ordering.in_order([(0, partial(die_once, tmp_path / "died"))], 60)) == [(0, "done")]


def test_a_hang_does_not_hold_an_executors_worker(monkeypatch):
    monkeypatch.setattr(ordering, "patience", lambda _: 1)
    with ThreadPoolExecutor(1) as executor:
        assert verdicts([Endless(), "nonsense", Faulty()], executor=executor) == ["undecided", "error", "undecided"]


def test_a_broken_executor_is_left_for_local_workers():
    with spawning() as executor, pytest.warns(setterkit.PuzzleWarning, match="the executor broke"):
        assert verdicts([UNIQUE, Fatal(), TWO_WAYS], executor=executor) == ["valid", "undecided", "invalid"]


def test_a_slow_call_holds_up_only_the_output_and_the_input_is_read_only_so_far_ahead(monkeypatch):
    monkeypatch.setattr(ordering, "LOOK_AHEAD", 10)
    numbers, overtaken = count(), threading.Event()
    special = {0: partial(overtaken.wait, 60), 9: overtaken.set}
    calls = ((number, special.get(number, int)) for number in numbers)
    with ThreadPoolExecutor(2) as executor:
        results = ordering.in_order(calls, 60, executor=executor)
        assert next(results) == (0, True)
        assert next(numbers) == 10
        assert [label for label, _ in islice(results, 9)] == [*range(1, 10)]
        results.close()


def test_what_cannot_be_sent_to_a_worker_is_lost_alone():
    (_, lost), (_, result) = ordering.in_order(enumerate([lambda: 0, partial(print, "noise")]), 60, workers=1)
    assert (type(lost), result) == (LostError, None)


def test_a_script_needs_no_main_guard_and_may_leave_the_outcomes_unfinished(tmp_path):
    (tmp_path / "script").mkdir()
    (tmp_path / "signal.py").write_text("raise SystemExit('a file of the current folder was imported')")
    (script := tmp_path / "script" / "run.py").write_text(
        f"import itertools, setterkit\nfound = setterkit.check_many(itertools.repeat({json.dumps(UNIQUE)}))\n"
        "print(next(found).verdict)"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "valid\n", "")
