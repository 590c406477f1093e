import multiprocessing
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import pytest

import setterkit
from setterkit.web import workers as workers_module
from setterkit.web.workers import BusyError, UnfinishedError, Workers

PID = partial(os.getpid)
FOR_EVER = partial(time.sleep, 600)


@pytest.fixture
def workers():
    workers = Workers(1)
    yield workers
    workers.close()


def children():
    return {child.pid for child in multiprocessing.active_children()}


def test_a_worker_is_another_process_and_outlives_errors(workers):
    pid = workers.run(PID, 60)
    assert pid in children()
    with pytest.raises(setterkit.InputError, match="empty"):
        workers.run(partial(setterkit.read, ""), 60)
    with pytest.raises(UnfinishedError, match=r"a bug to report \(ZeroDivisionError"):
        workers.run(partial(divmod, 1, 0), 60)
    assert workers.run(PID, 60) == pid
    workers.close()
    assert pid not in children()


@pytest.mark.parametrize(
    ("work", "seconds", "is_abandoned", "message"),
    [(FOR_EVER, 0.1, False, "time limit"), (FOR_EVER, 60, True, "stopped"), (partial(os._exit, 9), 60, False, "died")],
)
def test_work_that_does_not_finish_leaves_no_process(workers, work, seconds, is_abandoned, message):
    pid = workers.run(PID, 60)
    with pytest.raises(UnfinishedError, match=message):
        workers.run(work, seconds, lambda: is_abandoned)
    assert pid not in children()


def test_only_so_many_jobs_run_at_once(workers, monkeypatch):
    monkeypatch.setattr(workers_module, "QUEUE_SECONDS", 0)
    has_started, should_stop = Event(), Event()
    with ThreadPoolExecutor() as threads:
        first = threads.submit(workers.run, FOR_EVER, 60, lambda: has_started.set() or should_stop.is_set())
        try:
            assert has_started.wait(60)
            with pytest.raises(BusyError):
                workers.run(PID, 60)
        finally:
            should_stop.set()
    assert isinstance(first.exception(), UnfinishedError)
    assert workers.run(PID, 60) in children()


def test_a_worker_ends_when_its_server_is_killed():
    program = (
        "from functools import partial; from setterkit.web.workers import Workers;"
        "Workers(1).run(partial(exec, 'import time; print(1, flush=True); time.sleep(100)'), 100)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as server:
        assert server.stdout.readline().strip() == b"1"
        server.kill()
        server.communicate(timeout=60)  # the pipe stays open for as long as the worker has it
