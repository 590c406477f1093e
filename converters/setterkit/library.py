"""The public signatures of the tasks. The package gives them under its own name."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from setterkit.analysis.report import Report
from setterkit.analysis.verification import Finding, blanks, broken_rules
from setterkit.errors import InputError, OnWarning, warn_through_python
from setterkit.puzzle import Puzzle, stored_solution
from setterkit.tasks import checking, converting, drawing
from setterkit.tasks.batches import outcomes
from setterkit.tasks.batches.outcomes import Outcome
from setterkit.tasks.editing.changes import Changes
from setterkit.tasks.reading import Reader

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from setterkit.analysis.comparing import Difference
    from setterkit.deduction.result import Steps
    from setterkit.proposing.proposal import Proposals
    from setterkit.tasks.auditing import Audit
    from setterkit.tasks.exploring import Exploration
    from setterkit.tasks.following_fog import FogReport
    from setterkit.tasks.publishing import Publication
    from setterkit.tasks.revision import Revision


def read(
    text: str,
    *,
    kind: str | None = None,
    rules_text: str | None = None,
    rules_file: str | None = None,
    on_warning: OnWarning | None = None,
) -> Puzzle:
    """Read a link, JSON or a file's content. Never uses the network.

    `kind` names the rules of a plain text grid. `rules_text` is read in place of a link's own.
    `rules_file` is the content of a rules file, which settles the link's sentences with formulas.
    """
    return Reader(kind, rules_text, rules_file).read(text, on_warning or warn_through_python)


def look_up(link: str, *, offline: bool = False) -> str:
    """Return the long link that a short one leads to, for `read`. Any other text comes back as it is.

    No other function uses the network. `offline` keeps to the cache of earlier lookups.
    """
    from setterkit.tasks.sources.source_text import Lookup, SourceText

    if not isinstance(link, str):
        raise InputError(f"look_up() takes text, not {type(link).__name__}")
    return SourceText(link).looked_up(Lookup(offline, lambda _: None)).text


def new(
    size: int | str = 9,
    rules_text: str | None = None,
    *,
    add: Sequence[str] = (),
    title: str = "",
    author: str = "",
    instruction: str | None = None,
    on_warning: OnWarning | None = None,
) -> Puzzle:
    """Start from an empty grid, such as 9 or "6x8", and a rules text, by default that of sudoku. See `edit`."""
    from setterkit.tasks.editing import drafts

    changes = Changes(rules_text=rules_text, add=add, title=title, author=author, instruction=instruction)
    return drafts.new(size, changes, on_warning or warn_through_python)


def edit(
    puzzle: Puzzle,
    *,
    add: Sequence[str] = (),
    remove: Sequence[str] = (),
    rules_text: str | None = None,
    title: str | None = None,
    author: str | None = None,
    instruction: str | None = None,
    on_warning: OnWarning | None = None,
) -> Puzzle:
    """Return a changed copy. Givens and clues are written as "r1c1=5", "r1c1=shaded" or "killer r1c1 r1c2 total=9".

    It warns of all that follows: a sentence that the text gains or loses, a stored solution that is dropped.
    """
    from setterkit.tasks.editing import drafts

    _require_puzzle(puzzle, "edit")
    changes = Changes(
        remove=remove, rules_text=rules_text, add=add, title=title, author=author, instruction=instruction
    )
    return drafts.edit(puzzle, changes, on_warning or warn_through_python)


def diff(first: Puzzle, second: Puzzle, *, on_warning: OnWarning | None = None) -> "list[Difference]":
    """Return how two puzzles differ in meaning, each with its `what`, `cells` and `message`. Messages say A and B."""
    from setterkit.tasks import comparing

    _require_puzzle(first, "diff")
    _require_puzzle(second, "diff")
    return comparing.diff(first, second, on_warning or warn_through_python)


def propose(
    text: str,
    timeout: float = 60,
    *,
    rules_text: str | None = None,
    rules_file: str | None = None,
    on_warning: OnWarning | None = None,
) -> "Proposals":
    """Offer up to three readings of each sentence that `read` leaves unread, for a person to judge.

    The result's `rules_file` accepts the first of each, unless the stored solution breaks it.
    """
    from setterkit.tasks import proposing

    return proposing.propose(text, Reader(None, rules_text, rules_file), timeout, on_warning or warn_through_python)


def _require_puzzle(puzzle: object, function: str) -> None:
    if not isinstance(puzzle, Puzzle):
        found = type(puzzle).__name__
        raise InputError(f"{function}() takes a Puzzle, not {found}; call setterkit.read() on the link or text first")


def write(
    puzzle: Puzzle, format: str, *, lossy: bool = False, solution: bool = True, on_warning: OnWarning | None = None
) -> str:
    """Return the puzzle in a format. Dropping a rule or clue raises LossError, unless `lossy`.

    So does a link's stored solution that breaks a rule. `solution=False` leaves out all that gives the answer away.
    "svg" is a picture of the unsolved puzzle; `draw` gives one of the solution, and PNG.
    """
    _require_puzzle(puzzle, "write")
    if format == "svg":
        return draw(puzzle, on_warning=on_warning).decode()
    if format == "png":
        raise InputError('a PNG is not text; setterkit.draw(puzzle, "png") returns its bytes')
    return converting.write(puzzle, format, on_warning or warn_through_python, lossy=lossy, solution=solution)


def draw(
    puzzle: Puzzle,
    format: str = "svg",
    *,
    solution: bool = False,
    timeout: float = 60,
    on_warning: OnWarning | None = None,
) -> bytes:
    """Return a picture of the puzzle, as "svg" or "png".

    `solution` fills in the stored solution if it is complete and obeys the rules, and else the proved one.
    With neither, it raises a PuzzleError that gives the reason.
    """
    _require_puzzle(puzzle, "draw")
    return drawing.draw(puzzle, format, solution, timeout, on_warning or warn_through_python)


def verify(puzzle: Puzzle, answer: str | Sequence[str] | Mapping[str, Sequence[str]] | None = None) -> list[Finding]:
    """Return all that is wrong with a filled grid, by default the stored solution. Does not search."""
    from setterkit.analysis.answers import answer_from, stray_marks

    _require_puzzle(puzzle, "verify")
    values = stored_solution(puzzle) if answer is None else answer_from(answer, puzzle.grid, warn_through_python)
    return broken_rules(puzzle, values) + (stray_marks(answer, puzzle) or blanks(puzzle, values))


def check(
    puzzle: Puzzle,
    timeout: float = 60,
    ignore_unread: bool = False,
    *,
    unique: Sequence[str] = (),
    explain: bool = False,
    rate: bool = False,
) -> Report:
    """Prove that the puzzle has no, one or several solutions.

    `unique` names the layers that must be; default: all. `explain` adds the report's `conflict` or `openings`,
    and `rate` its `difficulty`.
    """
    _require_puzzle(puzzle, "check")
    options = checking.CheckOptions(timeout, ignore_unread, unique, explain, rate)
    return checking.check(puzzle, options, warn_through_python).report


def steps(
    puzzle: Puzzle,
    answer: str | Sequence[str] | Mapping[str, Sequence[str]] | None = None,
    *,
    timeout: float = 60,
    ignore_unread: bool = False,
) -> "Steps":
    """Solve by logic from the givens and a partial `answer`, with a reason for each step; or name its mistakes."""
    from setterkit.tasks import explaining

    _require_puzzle(puzzle, "steps")
    return explaining.steps(puzzle, answer, timeout, warn_through_python, ignore_unread=ignore_unread).path


def hint(
    puzzle: Puzzle,
    answer: str | Sequence[str] | Mapping[str, Sequence[str]] | None = None,
    *,
    timeout: float = 60,
    ignore_unread: bool = False,
) -> "Steps":
    """Like `steps`, but stop at the first step that fills something. Any steps before it are those that it needs."""
    from setterkit.tasks import explaining

    _require_puzzle(puzzle, "hint")
    found = explaining.steps(puzzle, answer, timeout, warn_through_python, ignore_unread=ignore_unread, only_next=True)
    return found.path


def generate(
    kind: str, size: int | None = None, difficulty: str = "medium", seed: int | None = None, *, timeout: float = 60
) -> Puzzle:
    """Make a puzzle that is proved unique, and that `steps` solves at this difficulty; or raise a PuzzleError.

    `kind` is "yin-yang", "binary", "sudoku", "kropki" or "five-on-a-side". The same seed gives the same puzzle.
    """
    from setterkit.tasks import generating

    return generating.generate(kind, size, difficulty, seed, timeout)


def check_many(
    sources: Iterable[str | Puzzle],
    timeout: float = 60,
    ignore_unread: bool = False,
    *,
    executor: "Executor | None" = None,
    kind: str | None = None,
    unique: Sequence[str] = (),
    explain: bool = False,
    rate: bool = False,
) -> Generator[Outcome, None, None]:
    """Check each text or puzzle, on all cores or on `executor`, and yield the outcomes in the same order.

    Bad input, and a worker that dies or hangs, spoil only their own outcome. `timeout` is for each puzzle.
    """
    if isinstance(sources, str | bytes | Puzzle):
        raise InputError("check_many() takes a list of texts or puzzles; for the lines of a text, use splitlines()")
    options = checking.CheckOptions(timeout, ignore_unread, unique, explain, rate)
    return outcomes.check_many(sources, Reader(kind), options, executor)


def audit(puzzle: Puzzle, timeout: float = 60, ignore_unread: bool = False) -> "Audit":
    """Say, for each rule, clue and given, whether the solution is unique without it."""
    from setterkit.tasks import auditing

    _require_puzzle(puzzle, "audit")
    return auditing.audit(puzzle, timeout, ignore_unread)


def explore(puzzle: Puzzle, limit: int = 1000, timeout: float = 60, *, ignore_unread: bool = False) -> "Exploration":
    """Count the solutions, as far as `limit`, and find each cell's true candidates."""
    from setterkit.tasks import exploring

    _require_puzzle(puzzle, "explore")
    return exploring.explore(puzzle, limit, timeout, ignore_unread)


def draw_candidates(
    puzzle: Puzzle, format: str = "svg", *, timeout: float = 60, on_warning: OnWarning | None = None
) -> bytes:
    """Return a picture of the true candidates, as "svg" or "png". Unless they are exact, it warns and has none."""
    from setterkit.tasks import exploring

    _require_puzzle(puzzle, "draw_candidates")
    found = exploring.explore(puzzle, 1, timeout, ignore_unread=False)
    return exploring.draw_candidates(puzzle, found, format, on_warning or warn_through_python)


def follow_fog(puzzle: Puzzle, timeout: float = 60) -> "FogReport":
    """Say whether a valid puzzle can be solved from what its fog reveals, and how far a solver gets."""
    from setterkit.tasks import following_fog

    _require_puzzle(puzzle, "follow_fog")
    return following_fog.follow_fog(puzzle, timeout)


def fill(
    puzzle: Puzzle, answer: str | Sequence[str] | Mapping[str, Sequence[str]] | None = None, *, keep: Sequence[str] = ()
) -> "Revision":
    """Draw the marks that "all are given" implies, and number cages and outside clues, from the answer.

    That is by default the stored solution. The result's `puzzle` is the changed copy.
    """
    from setterkit.tasks import filling, revision

    _require_puzzle(puzzle, "fill")
    return filling.fill(revision.with_intended(puzzle, answer, warn_through_python), keep)


def pin(
    puzzle: Puzzle,
    answer: str | Sequence[str] | Mapping[str, Sequence[str]] | None = None,
    *,
    by: str = "givens",
    quick: bool = False,
    timeout: float = 60,
) -> "Revision":
    """Add "givens", or "clues" of the kinds in use, until the answer is the only solution.

    The result's `complete` says that they are proved to be the fewest. With `quick`, no fewer are sought.
    """
    from setterkit.tasks import pinning, revision

    _require_puzzle(puzzle, "pin")
    return pinning.pin(revision.with_intended(puzzle, answer, warn_through_python), by, timeout, quick)


def trim(
    puzzle: Puzzle,
    *,
    keep: Sequence[str] = (),
    symmetry: str | None = None,
    max_difficulty: str | None = None,
    seed: int = 0,
    timeout: float = 60,
) -> "Revision":
    """Remove givens and clues while the solution stays the same and unique. Raises a PuzzleError unless it is valid."""
    from setterkit.tasks import trimming

    _require_puzzle(puzzle, "trim")
    return trimming.trim(puzzle, keep, symmetry, max_difficulty, seed, timeout)


def publish(
    puzzle: Puzzle,
    instruction: str | None = None,
    *,
    format: str | None = None,
    timeout: float = 60,
    on_warning: OnWarning | None = None,
) -> "Publication":
    """Return what a valid puzzle's page needs. Its `files` are those that the command writes."""
    from setterkit.tasks import publishing

    _require_puzzle(puzzle, "publish")
    return publishing.publish(puzzle, instruction, format, timeout, on_warning or warn_through_python)


def solution_code(
    puzzle: Puzzle, instruction: str | None = None, *, formula: str | None = None, timeout: float = 60
) -> str:
    """Return the code for an instruction, by default the puzzle's own. Raises CodeError unless it is certain.

    With `formula` in place of an instruction, the code is its value on the solution.
    """
    from setterkit.tasks import coding

    _require_puzzle(puzzle, "solution_code")
    if formula is None:
        return coding.solution_code(puzzle, instruction, timeout).code
    if instruction is not None:
        raise InputError("solution_code() takes an instruction or a formula, not both")
    return coding.formula_code(puzzle, formula, timeout).code
