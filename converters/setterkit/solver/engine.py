"""The SAT engine: Gluecard 4.1, through python-sat."""

from collections.abc import Callable
from threading import Event, Thread

import pysolvers
from pysat.solvers import Gluecard4

from setterkit.solver.model import Constraints, Literal
from setterkit.solver.watchdog import WATCHDOG

POLL_SECONDS = 0.05
NO_LIMIT = -1


class Engine:
    def __init__(self) -> None:
        self._solver = Gluecard4()
        self._is_idle = Event()
        self._is_idle.set()

    def close(self) -> None:
        """Free the engine now. One whose abandoned search still runs is freed when that thread lets go of it."""
        if self._is_idle.is_set():
            self._solver.delete()

    def wait(self, check_time: Callable[[], None]) -> None:
        """Return when no search is running. Nothing but `close` may touch the engine until then."""
        while not self._is_idle.wait(POLL_SECONDS):
            check_time()

    def add(self, constraints: Constraints) -> None:
        # The public methods only pass each constraint on, and that costs half as much as adding it.
        solver, add_clause, add_bound = self._solver.gluecard, pysolvers.gluecard41_add_cl, pysolvers.gluecard41_add_am
        if solver is None:
            raise ValueError("the engine is closed")
        for clause in constraints.clauses:
            add_clause(solver, clause)
        for literals, most in constraints.bounds:
            add_bound(solver, literals, most)

    def declare(self, variable_count: int) -> None:
        """Make assignments cover so many variables. The engine knows only those that it has met."""
        self._solver.add_clause([variable_count, -variable_count])

    @property
    def conflicts(self) -> int:
        return int(self._solver.accum_stats()["conflicts"])

    def assignment(self) -> set[Literal]:
        return set(self._solver.get_model())

    def core(self) -> set[Literal]:
        """Return assumptions that were enough to make the last search fail."""
        return set(self._solver.get_core() or ())

    def propagate(self, assumptions: list[Literal]) -> set[Literal] | None:
        """Return what the assumptions imply without a search, or None if they clash.

        What the engine knew before the assumptions is left out.
        """
        # The public `propagate` brings its own Ctrl-C handler, which raises an error of its own and then leaves
        # the process deaf to Ctrl-C. Only the compiled function can be told not to: by the last 0.
        holds, implied = pysolvers.gluecard41_propagate(self._solver.gluecard, assumptions, 0, 0)
        return set(implied or ()) if holds else None

    def solve(self, assumptions: list[Literal], conflicts: int) -> bool | None:
        """Say whether there is a solution, or return None after a few conflicts.

        On Windows python-sat sets only half the bits of that number, so the clock stops the search too.
        """
        self._solver.clear_interrupt()
        with WATCHDOG.watching(self._solver.interrupt):
            return self._solve(assumptions, conflicts)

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

        self._solver.clear_interrupt()
        worker = Thread(target=work, name="setterkit search", daemon=True)
        try:
            self._is_idle.clear()
            worker.start()
            self.wait(check_time)
        except BaseException:
            self._solver.interrupt()
            raise
        return outcomes[0]

    def _solve(self, assumptions: list[Literal], conflicts: int) -> bool | None:
        self._solver.conf_budget(conflicts)
        # Each assumption takes a decision level, and the engine has room for one level a variable. With repeats it
        # writes past the end of that array.
        distinct = list(dict.fromkeys(assumptions))
        # `expect_interrupt` releases the GIL, and keeps out python-sat's own Ctrl-C handler.
        outcome: bool | None = self._solver.solve_limited(distinct, expect_interrupt=True)
        return outcome
