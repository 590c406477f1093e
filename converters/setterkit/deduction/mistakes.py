"""Find what is wrong in a partial answer. This is the one place where the solver's solutions are consulted."""

from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import Finding, broken_rules, finding
from setterkit.errors import listed
from setterkit.grid import Answer, Cell
from setterkit.grid.answer import differences, spoken
from setterkit.puzzle import Puzzle

Entry = tuple[str, Cell]


class NoSolutionError(Exception):
    """The puzzle has no solution, whatever the answer holds."""


def mistakes_in(puzzle: Puzzle, answer: Answer, deadline: float) -> list[Finding]:
    """Return nothing if some solution has all of the answer. May raise NoSolutionError and OutOfTimeError."""
    if findings := broken_rules(puzzle, answer):
        if broken_rules(puzzle, {}):
            raise NoSolutionError
        return findings

    def part(entries: list[Entry]) -> Answer:
        return {layer: {cell: answer[layer][cell] for its, cell in entries if its == layer} for layer in answer}

    def words(layer: str, cell: Cell) -> str:
        verb = "has" if layer in puzzle.grid.edge_layers else "is"
        return f"{cell} {verb} {spoken(puzzle.grid, layer, answer[layer][cell])}"

    with Solver(puzzle, deadline) as solver:
        if solver.find(answer) is not None:
            return []
        if (solution := solver.find()) is None:
            raise NoSolutionError
        suspects = [(layer, cell) for layer, cells in differences(answer, solution).items() for cell in cells]
        if wrong := [entry for entry in suspects if solver.find(part([entry])) is None]:
            return [
                finding("answer", f"{words(*entry)} in the answer, but in no solution", entry[1:]) for entry in wrong
            ]
        clash = [(layer, cell) for layer, values in answer.items() for cell in values]
        for entry in list(clash):
            if solver.find(part(rest := [other for other in clash if other != entry])) is None:
                clash = rest
    message = f"there is no solution in which {listed(words(*entry) for entry in clash)}"
    return [finding("answer", message, [cell for _, cell in clash])]
