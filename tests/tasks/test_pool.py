import os
import subprocess
import sys
import time
from functools import partial

import pytest

import setterkit
from setterkit.tasks.workers import pool as pool_module
from setterkit.tasks.workers.pool import Pool
from setterkit.tasks.workers.worker import LostError, tell

FOR_EVER = partial(time.sleep, 600)


@pytest.fixture
def pool():
    pool = Pool()
    yield pool
    pool.close()


@pytest.fixture
def started(monkeypatch):
    processes, start = [], subprocess.Popen

    def noting(*arguments, **options):
        processes.append(start(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(pool_module.subprocess, "Popen", noting)
    return processes


def test_a_worker_is_another_process_and_outlives_errors(pool, started):
    pid = pool.run(os.getpid, 60)
    assert pid != os.getpid()
    with pytest.raises(setterkit.InputError, match="empty"):
        pool.run(partial(setterkit.read, ""), 60)
    with pytest.raises(LostError, match=r"a bug to report \(ZeroDivisionError"):
        pool.run(partial(divmod, 1, 0), 60)
    assert pool.run(os.getpid, 60) == pid
    pool.close()
    assert [process.poll() is None for process in started] == [False]


@pytest.mark.parametrize(
    ("work", "seconds", "is_abandoned", "message"),
    [(FOR_EVER, 0.1, False, "no result"), (FOR_EVER, 60, True, "stopped"), (partial(os._exit, 9), 60, False, "died")],
)
def test_work_that_does_not_finish_leaves_no_process(pool, started, work, seconds, is_abandoned, message):
    with pytest.raises(LostError, match=message):
        pool.run(work, seconds, lambda: is_abandoned)
    assert pool.run(partial(abs, -1), 60) == 1
    assert [process.poll() is None for process in started] == [False, True]


def test_a_worker_that_died_while_idle_is_not_asked(pool, started):
    pid = pool.run(os.getpid, 60)
    started[0].kill()
    started[0].wait()
    assert pool.run(os.getpid, 60) != pid


def test_a_worker_ends_when_its_parent_is_killed():
    program = (
        "from functools import partial; from setterkit.tasks.workers.pool import Pool;"
        "Pool().run(partial(exec, 'import time; print(1, flush=True); time.sleep(100)'), 100)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) as parent:
        assert parent.stderr.readline().strip() == b"1"
        parent.kill()
        parent.communicate(timeout=60)  # the pipe stays open for as long as the worker has it


def test_a_call_tells_its_own_caller_how_far_it_is(pool):
    heard = []
    assert pool.run(partial(tell, "half"), 60, on_progress=heard.append) is None
    pool.run(partial(tell, "for nobody"), 60)
    assert heard == ["half"]
