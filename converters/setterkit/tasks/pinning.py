"""What would make a draft's solution unique."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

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
from setterkit.generating.editing import GivenValue, Item, edited, kind_of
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
_Offer = TypeVar("_Offer", bound=Item)


class _Additions(NamedTuple):
    items: Sequence[Item]
    among: str
    """What they were chosen among."""
    are_fewest: bool


def pin(puzzle: Puzzle, by: str, timeout: float, quick: bool = False) -> Revision:
    """Add as little as possible, so that the stored solution is the only one.

    `quick` takes the first additions of which each is needed, which are the same on every machine.
    """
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
        firsts = [offered_clues(puzzle, solution, [kind.model], deadline) for kind in undrawn]
        # A sentence stays unread if no clue of its kind is true anywhere.
        require_read(_without_unread(as_given, [kind for kind, some in zip(undrawn, firsts) if some]), _REFUSAL)
        wanted = list(filter(None, firsts))
        patience = 0 if quick else timeout * SHARE_FOR_FEWER
        if by == "clues":
            added, among, is_fewest = _clues(puzzle, intended, wanted, deadline, patience)
        else:
            added, among, is_fewest = _givens(puzzle, intended, deadline, patience)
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
    warnings += _on_shades(puzzle, added)
    summary = f"added {counted(len(added), by.removesuffix('s'))} for a unique solution: {size}"
    return revision(result, summary, added=added, complete=is_fewest, warnings=warnings)


def _on_shades(puzzle: Puzzle, added: Sequence[Item]) -> list[str]:
    numeric = [layer.name for layer in layers_of(puzzle.grid, CellLayer) if layer.holds_numbers]
    shades = [item for item in added if isinstance(item, GivenValue) and item.layer not in numeric]
    if not (numeric and shades):
        return []
    return [f"this solution needs {_named(shades)}, since it would not be the only one even with all its digits given"]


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


def _clues(
    puzzle: Puzzle, intended: list[Answer], wanted: Sequence[list[Rule]], deadline: float, patience: float
) -> _Additions:
    """It has one of each list of `wanted` clues, so that the rules text explains nothing that is not there."""
    drawn = (rule for rule in puzzle.rules if is_clue(rule, puzzle.grid))
    clues = offered_clues(puzzle, intended[0], drawn, deadline)
    clues += (clue for some in wanted for clue in some)
    if not clues:
        raise NoSingleSolutionError(f"{_REFUSAL}: it uses no kind of clue that can be added; try --by givens")
    # A draft with only Vs is offered no X, though both are of the type xv.
    kinds = listed(dict.fromkeys(map(kind_of, clues)), "or")
    among = f"clues of the type {kinds} like those drawn{' or named' if wanted else ''}"
    if any(isinstance(clue, Killer | LineClue) for clue in clues):
        among += f", of up to {MOST_CELLS} cells in free places"
    if (found := _chosen(puzzle, intended, clues, wanted, deadline, patience)) is None:
        raise NoSingleSolutionError(f"{_REFUSAL}: no {among} leave only the intended solution; try --by givens")
    return _Additions(found[0], among, found[1])


def _givens(puzzle: Puzzle, intended: list[Answer], deadline: float, patience: float) -> _Additions:
    """A shade beside digits costs a sentence in the rules, so only those are given that all digits leave open."""
    layers = layers_of(puzzle.grid, CellLayer)
    numbers = offered_givens(puzzle, intended[0], [layer.name for layer in layers if layer.holds_numbers])
    others = offered_givens(puzzle, intended[0], [layer.name for layer in layers if not layer.holds_numbers])
    if not (numbers or others):
        raise NoSingleSolutionError(f"{_REFUSAL}: no givens can be added to it; try --by clues")
    if numbers and others:
        patience /= 2
    shades = _chosen(edited(puzzle, added=numbers), intended, others, (), deadline, patience)
    digits = shades and _chosen(edited(puzzle, added=shades[0]), intended, numbers, (), deadline, patience)
    if not (shades and digits):
        raise NoSingleSolutionError(
            f"{_REFUSAL}: no {_named([*numbers, *others])} leave only the intended solution; try --by clues"
        )
    among = _named(numbers if digits[0] else others)
    if digits[0] and shades[0]:
        among += f", beside the fewest {_named(shades[0])}"
    return _Additions([*digits[0], *shades[0]], among, digits[1] and shades[1])


def _named(givens: Sequence[GivenValue]) -> str:
    return f"givens in {listed(dict.fromkeys(given.layer for given in givens), 'or')}"


def _chosen(
    puzzle: Puzzle,
    intended: list[Answer],
    offers: Sequence[_Offer],
    wanted: Sequence[list[Rule]],
    deadline: float,
    patience: float,
) -> tuple[list[_Offer], bool] | None:
    """Return offers that leave one solution, if any do, and whether they are proved to be the fewest.

    `patience` is the seconds that the search for fewer may take.
    """
    numbers = {id(offer): number for number, offer in enumerate(offers)}
    needed = [frozenset(numbers[id(clue)] for clue in some) for some in wanted]
    with Pinner(puzzle, intended, offers, needed, deadline) as pinner:
        if (best := pinner.first_choice()) is None:
            return None
        is_fewest = len(best) <= 1
        if patience:
            best, is_fewest = _improved(pinner, best, min(deadline, deadline_after(patience)))
    return [offers[number] for number in sorted(best)], is_fewest


def _improved(pinner: Pinner, best: Choice, deadline: float) -> tuple[Choice, bool]:
    try:
        for smaller in pinner.smaller_choices(best, deadline):
            best = smaller
    except (OutOfTimeError, KeyboardInterrupt):
        return best, False
    return best, True
