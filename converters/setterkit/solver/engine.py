"""The SAT engine: Gluecard 4.1, through python-sat's compiled module."""

from collections.abc import Callable, Iterable
from threading import Event, Thread

import pysolvers

from setterkit.solver.model import Clause, Literal
from setterkit.solver.watchdog import WATCHDOG

POLL_SECONDS = 0.05
NO_LIMIT = -1


class Engine:
    def __init__(self) -> None:
        self._handle = pysolvers.gluecard41_new()
        self._is_idle = Event()
        self._is_idle.set()

    def close(self) -> None:
        """Free the engine: now, or else once a search that was abandoned has stopped."""

        def free() -> None:
            self._is_idle.wait()
            pysolvers.gluecard41_del(self._handle)

        if self._is_idle.is_set():
            free()
        else:
            Thread(target=free, daemon=True).start()

    def wait(self, check_time: Callable[[], None]) -> None:
        """Return when no search is running. Nothing but `close` may touch the engine until then."""
        while not self._is_idle.wait(POLL_SECONDS):
            check_time()

    def add_clauses(self, clauses: Iterable[Clause]) -> None:
        handle, add = self._handle, pysolvers.gluecard41_add_cl
        for clause in clauses:
            add(handle, clause)

    def add_exclusions(self, groups: Iterable[list[Literal]]) -> None:
        handle, add = self._handle, pysolvers.gluecard41_add_am
        for group in groups:
            add(handle, group, 1)

    def add_bound(self, literals: list[Literal], most: int) -> None:
        pysolvers.gluecard41_add_am(self._handle, literals, most)

    @property
    def conflicts(self) -> int:
        return int(pysolvers.gluecard41_acc_stats(self._handle)["conflicts"])

    def assignment(self) -> set[Literal]:
        return set(pysolvers.gluecard41_model(self._handle))

    def propagate(self, assumptions: list[Literal]) -> set[Literal] | None:
        """Return what the assumptions imply without a search, or None if they clash.

        What the engine knew before the assumptions is left out.
        """
        holds, implied = pysolvers.gluecard41_propagate(self._handle, assumptions, 0, 0)
        return set(implied or ()) if holds else None

    def solve(self, assumptions: list[Literal], conflicts: int) -> bool | None:
        """Say whether there is a solution, or return None after a few conflicts.

        On Windows python-sat sets only half the bits of that number, so the clock stops the search too.
        """
        pysolvers.gluecard41_clearint(self._handle)
        with WATCHDOG.watching(self._interrupt):
            return self._solve(assumptions, conflicts)

    def _interrupt(self) -> None:
        pysolvers.gluecard41_interrupt(self._handle)

    def solve_watched(self, assumptions: list[Literal], conflicts: int, check_time: Callable[[], None]) -> bool | None:
        """Solve in a thread, so that this one sees the deadline and Ctrl-C.

        The engine heeds a limit only when it restarts, and on a hard puzzle that can be a second away.
        """
        outcomes: list[bool | None] = []

        def work() -> None:
            try:
                outcomes.append(self._solve(assumptions, conflicts))
            finally:
                self._is_idle.set()

        pysolvers.gluecard41_clearint(self._handle)
        worker = Thread(target=work, name="setterkit search", daemon=True)
        try:
            self._is_idle.clear()
            worker.start()
            self.wait(check_time)
        except BaseException:
            self._interrupt()
            raise
        return outcomes[0]

    def _solve(self, assumptions: list[Literal], conflicts: int) -> bool | None:
        pysolvers.gluecard41_cbudget(self._handle, conflicts)
        # The 0 keeps out python-sat's own Ctrl-C handler, which leaves the engine broken. The 1 releases the GIL.
        outcome: bool | None = pysolvers.gluecard41_solve_lim(self._handle, assumptions, 0, 1)
        return outcome
