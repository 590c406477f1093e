"""Calls that travel together give what they would alone."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event, Timer

import pytest

from setterkit.tasks.workers import bundles, ordering
from setterkit.tasks.workers.worker import LostError


@pytest.fixture
def in_order():
    with ThreadPoolExecutor(2) as executor:
        yield partial(ordering.in_order, seconds=60, executor=executor)


def test_results_keep_their_order_and_labels(in_order):
    sizes = []

    def noting(tasks, **options):
        tasks = list(tasks)
        sizes.extend(len(bundle) for bundle, _ in tasks)
        return in_order(tasks, **options)

    calls = [(number, partial(str, number)) for number in range(40)]
    results = bundles.in_bundles(calls, lambda number: number not in (3, 4), noting)
    assert list(results) == [(number, str(number)) for number in range(40)]
    assert sizes == [3, 1, 1, 25, 10]


@pytest.mark.parametrize("are_quick", [False, True])
def test_a_fault_in_one_call_costs_the_others_nothing(in_order, are_quick):
    calls = [(text, partial(int, text)) for text in ("1", "x", "3")]
    first, (label, lost), last = bundles.in_bundles(calls, lambda _: are_quick, in_order)
    assert (first, label, last) == (("1", 1), "x", ("3", 3))
    assert isinstance(lost, LostError)


def test_the_look_ahead_counts_each_call_of_a_bundle(in_order, monkeypatch):
    monkeypatch.setattr(ordering, "LOOK_AHEAD", 50)
    taken, has_enough = [], Event()

    def calls():
        for number in range(5000):
            taken.append(number)
            if len(taken) == 50:
                Timer(0.05, has_enough.set).start()
            yield number, has_enough.wait

    assert next(bundles.in_bundles(calls(), lambda _: True, in_order)) == (0, True)
    assert len(taken) == 50
