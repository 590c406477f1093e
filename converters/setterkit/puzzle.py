"""The puzzle document."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, Literal, NamedTuple

from msgspec import Struct, structs

from setterkit.drawing import AnyShape, in_paint_order
from setterkit.errors import InputError, bulleted, check_limit, quoted, suggestion
from setterkit.grid import Answer, Grid, LayerRows
from setterkit.grid.answer import overlaid
from setterkit.layers import format_answer, parse_answer
from setterkit.marks.decoration import Decoration
from setterkit.rules import RULE_TYPES
from setterkit.rules.base import Rule, rule_problems
from setterkit.rules.formula import Formula
from setterkit.rules.uneven_doubts import with_uneven_doubts
from setterkit.rules.values import CellValue

MAX_RULES = 20_000
MAX_LAYERS = 50
MAX_DECORATION = 100
MAX_COVERED = 500_000
"""Cells that the rules are about, each counted once a rule. The work of checking and drawing grows with it."""


class SolutionCode(Struct, frozen=True, forbid_unknown_fields=True):
    """How the code is read off the solved grid, and the code that the setter expects."""

    instruction: str = ""
    code: str | None = None


class Puzzle(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    """A puzzle, field for field as in its JSON."""

    version: Literal[1] = 1
    title: str = ""
    author: str = ""
    rules_text: str = ""
    grid: Grid
    givens: LayerRows = {}
    rules: tuple[Rule, ...]
    unread: tuple[str, ...] = ()
    proposed: tuple[str, ...] = ()
    dismissed: tuple[str, ...] = ()
    solution: LayerRows = {}
    solution_code: SolutionCode | None = None
    drawing: tuple[AnyShape, ...] = ()
    decoration: tuple[Decoration, ...] = ()
    extras: dict[str, dict[str, Any]] = {}

    @cached_property
    def _given_values(self) -> Answer:
        return parse_answer(self.grid, self.givens, "givens")

    @cached_property
    def _solution_values(self) -> Answer:
        return parse_answer(self.grid, self.solution, "solution")


class SentenceReading(NamedTuple):
    """How one sentence of the rules text was taken."""

    sentence: str
    rules: dict[str, int]
    """Rule type to the number of clues."""
    is_read: bool
    note: str = ""
    is_settled_by_user: bool = False
    formulas: tuple[str, ...] = ()
    is_proposed: bool = False
    """Whether the user settled it by accepting a proposal."""


class ReadPuzzle(Puzzle, frozen=True, kw_only=True):
    """A puzzle fresh from a link, which still knows how its text was read."""

    reading: tuple[SentenceReading, ...] = ()
    possible_clues: tuple[AnyShape, ...] = ()
    """The shapes that a pencil genre has no use for. One entry of `unread` speaks of them."""


def sentence_readings(puzzle: Puzzle) -> tuple[SentenceReading, ...]:
    return puzzle.reading if isinstance(puzzle, ReadPuzzle) else ()


def given_values(puzzle: Puzzle) -> Answer:
    return puzzle._given_values


def stored_solution(puzzle: Puzzle) -> Answer:
    return puzzle._solution_values


def completed(puzzle: Puzzle, answer: Answer) -> Answer:
    """Return the answer with its givens, and with the empty cells or pairs of digits that its blanks must be."""
    whole = overlaid(given_values(puzzle), answer)
    for rule in puzzle.rules if puzzle.grid.is_uneven else ():
        whole = rule.completed(puzzle.grid, whole)
    return whole


def without_answers(puzzle: Puzzle) -> Puzzle:
    """Leave out the stored solution and the expected code. The code's instruction stays."""
    code = puzzle.solution_code and structs.replace(puzzle.solution_code, code=None)
    return structs.replace(puzzle, solution={}, solution_code=code)


def all_shapes(puzzle: Puzzle) -> list[AnyShape]:
    """Return the whole picture, from the bottom up."""
    return in_paint_order([*puzzle.drawing, *(shape for rule in puzzle.rules for shape in rule.shapes(puzzle.grid))])


def checked(puzzle: Puzzle, added: Sequence[Formula] = ()) -> Puzzle:
    """Return the puzzle in canonical form, or raise an error that lists all that makes no sense in it.

    `added` are those of its formulas that a user has added to a sound puzzle, and knows by no index.
    """
    _check_limits(puzzle)
    puzzle = _with_layers_of_rules(puzzle)
    puzzle = structs.replace(puzzle, grid=shared_grid(puzzle.grid))
    problems = [f"grid: {problem}" for problem in puzzle.grid.problems()] or list(_problems(puzzle, added))
    if problems:
        raise InputError("\n".join(problems) if added else bulleted("the puzzle does not fit together", problems))
    grid = shared_grid(structs.replace(puzzle.grid, holes=tuple(sorted(set(puzzle.grid.holes)))))
    return structs.replace(
        puzzle,
        grid=grid if grid.regions is None else shared_grid(grid.with_boxes(grid.boxes)),
        givens=format_answer(grid, given_values(puzzle)),
        unread=with_uneven_doubts(puzzle.unread, puzzle.rules, grid),
        solution=format_answer(grid, stored_solution(puzzle)),
        solution_code=None if puzzle.solution_code == SolutionCode() else puzzle.solution_code,
    )


@lru_cache(maxsize=8)
def shared_grid(grid: Grid) -> Grid:
    """Return an equal grid that was met lately, and so has worked out its cells, lines and boxes already."""
    return grid


def _check_limits(puzzle: Puzzle) -> None:
    check_limit("the puzzle", len(puzzle.rules), "rules", MAX_RULES)
    check_limit("the grid", len(puzzle.grid.layers), "further layers", MAX_LAYERS)
    check_limit("the puzzle", len(puzzle.decoration), "entries for decoration", MAX_DECORATION)


def _with_layers_of_rules(puzzle: Puzzle) -> Puzzle:
    grid = puzzle.grid
    for rule in puzzle.rules:
        grid = rule.with_own_layers(grid)
        check_limit("the grid", len(grid.layers), "further layers", MAX_LAYERS)
    return puzzle if grid is puzzle.grid else structs.replace(puzzle, grid=grid)


def _covered(rule: Rule, grid: Grid) -> int:
    return len(rule.reach(grid)) or (1 if hasattr(rule, "at") else len(grid.cells))


def _name_of(rule: Rule, index: int, added: Sequence[Formula]) -> str:
    if isinstance(rule, Formula) and rule in added:
        return f"the formula for {quoted(rule.text, 60)}" if rule.text else f"the formula {quoted(rule.formula, 60)}"
    return f"rules[{index}] ({rule.type})"


def _problems(puzzle: Puzzle, added: Sequence[Formula]) -> Iterator[str]:
    for parse in (given_values, stored_solution):
        try:
            parse(puzzle)
        except InputError as error:
            yield str(error)
    for decoration in puzzle.decoration:
        try:
            decoration.selection()
        except InputError as error:
            yield str(error)
    for covered in accumulate(_covered(rule, puzzle.grid) for rule in puzzle.rules):
        if covered > MAX_COVERED:
            raise InputError(f"the rules together cover more than {MAX_COVERED:,} cells, which is the limit")
    value_formulas = 0
    for index, rule in enumerate(puzzle.rules):
        problems = list(rule_problems(rule, puzzle.grid))
        yield from (f"{_name_of(rule, index, added)}: {problem}" for problem in problems)
        if (
            not problems
            and rule.type == "formula"
            and rule.changes_values
            and (value_formulas := value_formulas + 1) > 1
        ):
            yield f"{_name_of(rule, index, added)}: only one formula can define the value of a cell"
        for name in rule.only_in if isinstance(rule, CellValue) else ():
            if name not in RULE_TYPES:
                yield f"rules[{index}].only_in: unknown rule type {quoted(name)}{suggestion(name, RULE_TYPES)}"
