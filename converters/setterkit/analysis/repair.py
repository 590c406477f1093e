"""Help with a puzzle that has no solution, or several."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from setterkit.analysis.candidates import Candidates, Tokens
from setterkit.analysis.clue_switches import Given, Switch, SwitchedSolver, is_wired_in
from setterkit.analysis.report import Conflict, ConflictingClue, Openings, SettlingGiven
from setterkit.analysis.solving import STOPS, Solver
from setterkit.analysis.swaps import Swap, are_twins, keeping, twins
from setterkit.analysis.verification import broken_rules
from setterkit.grid import Answer, Cell
from setterkit.grid.letters import place_named
from setterkit.layers import CellLayer, differences, layer_named, names_of
from setterkit.layers.letters import Letters
from setterkit.puzzle import Puzzle, given_values, stored_solution

Placement = tuple[str, Cell, int]


def conflict(puzzle: Puzzle, deadline: float) -> Conflict | None:
    """Shrink the clues of a puzzle with no solution to a set that has none, but would have with any one removed."""
    if broken := _broken_by_givens(puzzle, deadline):
        return broken
    off: set[Switch] = set()
    switches: list[Switch] = []
    is_minimal = False
    with suppress(*STOPS), SwitchedSolver(puzzle, deadline) as solver:
        # Rules of the whole grid are tried last, so that the blame falls on as few single clues as it can.
        switches = sorted(
            solver.switches, key=lambda one: isinstance(one, int) and not puzzle.rules[one].reach(puzzle.grid)
        )
        _switch_off_all_it_can(solver, switches, off)
        # A clue's own givens explain more than distant ones that happen to force the same digits.
        clues = [one for one in switches if isinstance(one, int) and one not in off]
        near = {*clues, *_givens_at(puzzle, [cell for one in clues for cell in puzzle.rules[one].reach(puzzle.grid)])}
        if not near.issuperset(set(switches) - off) and solver.find(set(switches) - near) is None:
            off = set(switches) - near
            _switch_off_all_it_can(solver, [one for one in switches if one in near], off)
        is_minimal = True
    if not (off or is_minimal):
        return None
    return Conflict([_described(puzzle, switch) for switch in switches if switch not in off], is_minimal)


def _switch_off_all_it_can(solver: SwitchedSolver, switches: list[Switch], off: set[Switch]) -> None:
    """Add switches to `off` for as long as there is no solution. What is added stays if time runs out."""
    batches = [switches]
    while batches:
        if not (batch := batches.pop()):
            continue
        if solver.find(off.union(batch)) is None:
            off.update(batch)
        elif len(batch) > 1:
            batches += [batch[len(batch) // 2 :], batch[: len(batch) // 2]]


def _broken_by_givens(puzzle: Puzzle, deadline: float) -> Conflict | None:
    """Return a rule that the givens break as they stand, in the words of its check, with the givens on it."""
    faults = [found for found in broken_rules(puzzle, {}) if found.index is not None and found.cells]
    if not faults or (index := faults[0].index) is None:
        return None
    fault = faults[0]
    givens = _givens_at(puzzle, map(place_named, fault.cells))
    if not givens:
        return None
    culprits: list[Switch] = [*givens] if is_wired_in(puzzle.rules[index]) else [index, *givens]
    is_minimal = False
    with suppress(*STOPS), SwitchedSolver(puzzle, deadline) as solver:
        others = set(solver.switches) - set(culprits)
        # A check may rest on givens that it does not name, such as the shade that doubles a digit.
        if solver.find(others) is not None:
            return None
        is_minimal = all(solver.find(others | {one}) is not None for one in culprits)
    clue = ConflictingClue(fault.rule, index, list(fault.cells), f"{fault.rule}: {fault.message}")
    return Conflict([clue, *(_described(puzzle, given) for given in givens)], is_minimal)


def _givens_at(puzzle: Puzzle, cells: Iterable[Cell]) -> list[Given]:
    wanted = set(cells)
    return [Given(layer, cell) for layer, values in given_values(puzzle).items() for cell in values if cell in wanted]


def _described(puzzle: Puzzle, switch: Switch) -> ConflictingClue:
    if isinstance(switch, Given):
        value = layer_named(puzzle.grid, switch.layer).token(given_values(puzzle)[switch.layer][switch.cell])
        return ConflictingClue("givens", None, [str(switch.cell)], f"the given {value} at {switch.cell}")
    rule = puzzle.rules[switch]
    cells = list(map(str, rule.reach(puzzle.grid)))
    return ConflictingClue(
        rule.type, switch, cells, f"{rule.type} at {', '.join(cells)}" if cells else f"the rule {rule.type}"
    )


def openings(puzzle: Puzzle, first: Answer, swaps: Sequence[Swap], deadline: float) -> Openings | None:
    """Find each cell's true candidates, then a given that leaves one solution. None if time runs out on the first.

    Loops and walls are left out: no puzzle gives them cell by cell.
    """
    found = None
    candidates = Candidates(
        puzzle.grid, names_of(puzzle.grid, CellLayer) + names_of(puzzle.grid, Letters), first, swaps
    )
    with suppress(*STOPS), Solver(puzzle, deadline) as solver:
        solutions = [first, *candidates.search(solver)]
        found = Openings(_of_open_cells(candidates.tokens()), None, False)
        found = Openings(found.candidates, _settling_given(puzzle, solver, solutions, swaps), True)
    return found


def _placements(answer: Answer) -> list[Placement]:
    return [(layer, cell, value) for layer, values in answer.items() for cell, value in values.items()]


def _of_open_cells(candidates: Tokens) -> Tokens:
    found: Tokens = {}
    for layer in sorted(candidates):
        if cells := {cell: tokens for cell, tokens in candidates[layer].items() if len(tokens) > 1}:
            found[layer] = cells
    return found


def _settling_given(
    puzzle: Puzzle, solver: Solver, solutions: list[Answer], swaps: Sequence[Swap]
) -> SettlingGiven | None:
    """Return a given that leaves one solution: the stored one, if the puzzle stores one of its solutions."""
    stored, givable = stored_solution(puzzle), names_of(puzzle.grid, CellLayer)
    wanted = solver.find(stored) if stored else None
    holders: dict[Placement, list[Answer]] = {}

    compared: dict[tuple[int, str, int], bool] = {}
    """How the twin that is being noted compares with earlier ones. Many of its cells ask the same."""

    def is_same(earlier: Answer, twin: Answer, given: Placement) -> bool:
        layer, _, value = given
        if (key := (id(earlier), layer, value)) not in compared:
            solver.check_time()
            compared[key] = are_twins(earlier, twin, keeping(swaps, layer, value))
        return compared[key]

    def note(solution: Answer) -> None:
        for twin in twins(solution, swaps):
            solver.check_time()
            compared.clear()
            for placement in _placements(twin):
                # A digit leaves the shades alike, so twins are one solution for it. A given shade does not.
                known = holders.setdefault(placement, [])
                if not known or (len(known) == 1 and not is_same(known[0], twin, placement)):
                    known.append(twin)

    for solution in filter(None, [*solutions, wanted]):
        note(solution)
    for (layer, cell, value), known in list(holders.items()):
        if len(known) > 1 or layer not in givable or (wanted and differences(puzzle.grid, stored, known[0])):
            continue
        other = solver.find({layer: {cell: value}}, twins(known[0], keeping(swaps, layer, value)))
        if other is None:
            return SettlingGiven(layer, str(cell), layer_named(puzzle.grid, layer).token(value))
        note(other)
    return None
