"""Find what is wrong in a partial answer. This is the one place where the solver's solutions are consulted."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import Finding, broken_rules, finding
from setterkit.errors import listed
from setterkit.grid import Answer, Cell
from setterkit.layers import differences, layer_named
from setterkit.puzzle import Puzzle
from setterkit.solver.model import OutOfTimeError

EnteredCell = tuple[str, Cell]


class NoSolutionError(Exception):
    """The puzzle has no solution, whatever the answer holds."""


class Mistakes(NamedTuple):
    found: list[Finding]
    is_exact: bool
    """Whether there is one for each wrong entry. If not, the answer has at least as many."""


def mistakes_in(puzzle: Puzzle, answer: Answer, deadline: float) -> Mistakes:
    """Find nothing if some solution has all of the answer. May raise NoSolutionError and OutOfTimeError."""
    broken = broken_rules(puzzle, answer)
    if broken and broken_rules(puzzle, {}):
        raise NoSolutionError
    try:
        with Solver(puzzle, deadline) as solver:
            return _Hunt(puzzle, answer, solver).mistakes(broken)
    except OutOfTimeError:
        if not broken:
            raise
        return Mistakes(list(_apart(broken)), is_exact=False)


def _apart(findings: list[Finding]) -> Iterator[Finding]:
    """Yield findings that share no cell, since one wrong entry may break several rules."""
    blamed: set[str] = set()
    for one in findings:
        if blamed.isdisjoint(one.cells):
            blamed.update(one.cells)
            yield one


class _Hunt:
    def __init__(self, puzzle: Puzzle, answer: Answer, solver: Solver) -> None:
        self.puzzle, self.answer, self.solver = puzzle, answer, solver

    def mistakes(self, broken: list[Finding]) -> Mistakes:
        if not broken and self.solver.find(self.answer) is not None:
            return Mistakes([], is_exact=True)
        if (solution := self.solver.find()) is None:
            raise NoSolutionError
        changed = differences(self.puzzle.grid, self.answer, solution)
        suspects = [(layer, cell) for layer, cells in changed.items() for cell in cells]
        wrong = [entry for entry in suspects if not self._fit([entry])]
        rest = [(layer, cell) for layer, values in self.answer.items() for cell in values if (layer, cell) not in wrong]
        clashes = list(self._clashes(rest))
        return Mistakes([*self._one_each(wrong, broken), *clashes], is_exact=not clashes)

    def _one_each(self, wrong: list[EnteredCell], broken: list[Finding]) -> Iterator[Finding]:
        """Explain each wrong entry by a rule that it breaks, where one is left to name."""
        unused = list(broken)
        for layer, cell in wrong:
            if telling := next((one for one in unused if str(cell) in one.cells), None):
                unused.remove(telling)
            yield telling or finding("answer", f"{self._words(layer, cell)} in the answer, but in no solution", [cell])

    def _clashes(self, entries: list[EnteredCell]) -> Iterator[Finding]:
        """Yield groups of entries that are each in some solution, but never all in one."""
        while not self._fit(entries):
            named = {str(cell) for _, cell in entries}
            broken = (one for one in broken_rules(self.puzzle, self._part(entries)) if named.intersection(one.cells))
            clash = next(broken, None) or self._smallest_clash(entries)
            yield clash
            entries = [(layer, cell) for layer, cell in entries if str(cell) not in clash.cells]

    def _smallest_clash(self, entries: list[EnteredCell]) -> Finding:
        clash = entries
        for entry in entries:
            if not self._fit(rest := [other for other in clash if other != entry]):
                clash = rest
        message = f"there is no solution in which {listed(self._words(*entry) for entry in clash)}"
        return finding("answer", message, [cell for _, cell in clash])

    def _fit(self, entries: Iterable[EnteredCell]) -> bool:
        return self.solver.find(self._part(entries)) is not None

    def _part(self, entries: Iterable[EnteredCell]) -> Answer:
        part: Answer = {}
        for layer, cell in entries:
            part.setdefault(layer, {})[cell] = self.answer[layer][cell]
        return part

    def _words(self, name: str, cell: Cell) -> str:
        layer = layer_named(self.puzzle.grid, name)
        return f"{cell} {layer.verb} {layer.spoken(self.answer[name][cell])}"
