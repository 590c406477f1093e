"""A count of solutions and their candidates, as the terminal shows them."""

from collections.abc import Iterator

from setterkit.errors import counted
from setterkit.grid import Cell, Grid
from setterkit.grid.letters import LETTERS
from setterkit.tasks.exploring import Exploration, Progress


def progress_line(progress: Progress) -> str:
    task = "still counting" if progress.is_counting else "seeking further candidates"
    solutions, candidates = counted(progress.solutions, "solution"), counted(progress.candidates, "candidate")
    return f"{task}; found so far: {solutions} and {candidates}"


def exploration_lines(grid: Grid, found: Exploration) -> Iterator[str]:
    yield f"{found.reason[0].upper()}{found.reason[1:]}." if found.complete else f"INCOMPLETE: {found.reason}."
    if not found.count:
        return
    for layer, cells in found.candidates.items():
        if found.candidates_complete:
            yield f"\nTrue candidates in {layer}:"
        else:
            yield f"\nCandidates in {layer}, from the solutions that were found:"
        is_in_words = any(" " in token for tokens in cells.values() for token in tokens)
        if is_in_words or grid.layer_kinds[layer] == LETTERS:
            yield from (f"  {cell}: {' / '.join(tokens)}" for cell, tokens in cells.items())
        else:
            yield from _table(grid, cells)


def _table(grid: Grid, cells: dict[str, list[str]]) -> Iterator[str]:
    gap = "," if any(len(token) > 1 for tokens in cells.values() for token in tokens) else ""
    rows, cols = range(1, grid.rows + 1), range(1, grid.cols + 1)
    table = [["", *(f"c{col}" for col in cols)]]
    table += [[f"r{row}", *(gap.join(cells.get(str(Cell(row, col)), ["."])) for col in cols)] for row in rows]
    widths = [max(map(len, column)) for column in zip(*table)]
    for line in table:
        yield "  " + "  ".join(map(str.ljust, line, widths)).rstrip()
