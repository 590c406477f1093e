"""What would make a draft's solution unique."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from setterkit.analysis.checking import check
from setterkit.analysis.coding import deadline_after
from setterkit.analysis.no_result import NoSingleSolutionError, UndecidedError
from setterkit.analysis.solving import STOPS, Solver, why_stopped
from setterkit.analysis.swaps import twins
from setterkit.analysis.symmetry import Symmetry
from setterkit.analysis.verification import blanks, broken_rules
from setterkit.errors import InputError, counted, listed, quoted
from setterkit.generating.clue_groups import is_clue
from setterkit.generating.editing import Item, edited, kind_of
from setterkit.generating.offers import offered_clues, offered_givens
from setterkit.generating.pinning import Choice, Pinner
from setterkit.generating.small_clues import MOST_CELLS
from setterkit.generating.undrawn_kinds import UndrawnKind, undrawn_kinds
from setterkit.grid import Answer
from setterkit.layers import CellLayer, format_answer, layers_of
from setterkit.puzzle import Puzzle, checked, stored_solution
from setterkit.rules.base import Rule
from setterkit.rules.cages import Killer
from setterkit.rules.lines.base import LineClue
from setterkit.solver.model import OutOfTimeError
from setterkit.tasks.revision import Revision, prove, require_read, require_same_reading, require_valid, revision

SHARE_FOR_FEWER = 1 / 6
"""Of the time limit. On an open grid no time would be enough to prove that fewer cannot do."""
_REFUSAL = "the draft cannot be made unique"


def pin(puzzle: Puzzle, by: str, timeout: float) -> Revision:
    """Add as little as possible, so that the stored solution is the only one."""
    if by not in ("givens", "clues"):
        raise InputError(f"a draft is made unique by givens or by clues, not by {quoted(by)}")
    deadline = deadline_after(timeout)
    undrawn = undrawn_kinds(puzzle) if by == "clues" else []
    as_given, puzzle = puzzle, _without_unread(puzzle, undrawn)
    require_read(puzzle, _REFUSAL)
    report = check(puzzle, timeout)
    if report.solutions != "multiple":
        require_read(as_given, _REFUSAL)
        require_valid(report, _REFUSAL)
        return revision(puzzle, "the puzzle has exactly one solution already")
    try:
        solution = _intended(puzzle, deadline)
        alike = Symmetry(puzzle)
        alike.try_on(solution)
        alike.prove(deadline)
        intended = list(twins(solution, alike.proved))
        firsts = [offered_clues(puzzle, solution, [kind.model]) for kind in undrawn]
        # A sentence stays unread if no clue of its kind is true anywhere.
        require_read(_without_unread(as_given, [kind for kind, some in zip(undrawn, firsts) if some]), _REFUSAL)
        wanted = list(filter(None, firsts))
        added, among, is_fewest = _additions(puzzle, intended, by, wanted, deadline, timeout)
    except STOPS as stop:
        raise UndecidedError(f"{_REFUSAL}: {why_stopped(stop)}") from None
    result = checked(structs.replace(edited(puzzle, added=added), solution=format_answer(puzzle.grid, solution)))
    require_same_reading(result, puzzle)
    prove(result, solution, timeout)
    is_chosen = bool(blanks(puzzle, stored_solution(puzzle)))
    size = (
        f"the fewest possible{' for the chosen solution' if is_chosen else ''} among {among}"
        if is_fewest
        else "each is needed, but it is not proved that fewer cannot do"
    )
    warnings = ["no whole solution is stored, so one was chosen; --answer names yours"] if is_chosen else []
    summary = f"added {counted(len(added), by.removesuffix('s'))} for a unique solution: {size}"
    return revision(result, summary, added=added, complete=is_fewest, warnings=warnings)


def _without_unread(puzzle: Puzzle, kinds: Sequence[UndrawnKind]) -> Puzzle:
    """Leave out the sentences that are unread only until there is a clue of their kind."""
    waiting = {sentence for kind in kinds for sentence in kind.sentences}
    return structs.replace(puzzle, unread=tuple(entry for entry in puzzle.unread if entry not in waiting))


def _intended(puzzle: Puzzle, deadline: float) -> Answer:
    stored = stored_solution(puzzle)
    if stored and (faults := broken_rules(puzzle, stored)):
        raise NoSingleSolutionError(f"the intended solution breaks the rules: {faults[0].message}")
    with Solver(puzzle, deadline) as solver:
        if (solution := solver.find(stored)) is None:
            raise NoSingleSolutionError("no solution of the draft agrees with the intended one")
    return solution


def _offers(
    puzzle: Puzzle, solution: Answer, by: str, wanted: Sequence[list[Rule]]
) -> Iterator[tuple[Sequence[Item], str]]:
    """Yield lists to choose from, each with its name. A shade is given only where digits and the like cannot do."""
    if by == "clues":
        clues = offered_clues(puzzle, solution, (rule for rule in puzzle.rules if is_clue(rule, puzzle.grid)))
        clues += (clue for some in wanted for clue in some)
        # A draft with only Vs is offered no X, though both are of the type xv.
        kinds = listed(dict.fromkeys(map(kind_of, clues)), "or") if clues else ""
        among = f"clues of the type {kinds} like those drawn{' or named' if wanted else ''}"
        if any(isinstance(clue, Killer | LineClue) for clue in clues):
            among += f", of up to {MOST_CELLS} cells in free places"
        yield clues, among
        return
    layers = layers_of(puzzle.grid, CellLayer)
    usual = [layer.name for layer in layers if layer.holds_numbers or layer.name in puzzle.givens]
    for names in filter(None, dict.fromkeys([tuple(usual), tuple(layer.name for layer in layers)])):
        yield offered_givens(puzzle, solution, names), f"givens in {listed(names, 'or')}"


def _additions(
    puzzle: Puzzle, intended: list[Answer], by: str, wanted: Sequence[list[Rule]], deadline: float, timeout: float
) -> tuple[list[Item], str, bool]:
    """Return what to add, what it was chosen among, and whether it is proved to be the fewest.

    It has one of each list of `wanted` clues, so that the rules text explains nothing that is not there.
    """
    problem = "no givens can be added to it" if by == "givens" else "it uses no kind of clue that can be added"
    for offers, among in _offers(puzzle, intended[0], by, wanted):
        if not offers:
            continue
        numbers = {id(offer): number for number, offer in enumerate(offers)}
        needed = [frozenset(numbers[id(clue)] for clue in some) for some in wanted]
        with Pinner(puzzle, intended, offers, needed, deadline) as pinner:
            if (first := pinner.first_choice()) is not None:
                best, is_fewest = _improved(pinner, first, min(deadline, deadline_after(timeout * SHARE_FOR_FEWER)))
                return [offers[number] for number in sorted(best)], among, is_fewest
        problem = f"no {among} leave only the intended solution"
    raise NoSingleSolutionError(f"{_REFUSAL}: {problem}; try --by {'clues' if by == 'givens' else 'givens'}")


def _improved(pinner: Pinner, best: Choice, deadline: float) -> tuple[Choice, bool]:
    try:
        for smaller in pinner.smaller_choices(best, deadline):
            best = smaller
    except (OutOfTimeError, KeyboardInterrupt):
        return best, False
    return best, True
