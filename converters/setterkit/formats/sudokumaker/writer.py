"""From a puzzle, whose text already states the rules that have no constraint, to a SudokuMaker document."""

from collections.abc import Iterable

from setterkit.drawing import AnyShape
from setterkit.formats.common.fog import fog, is_trigger_constraint
from setterkit.formats.common.houses import box_numbers, drawn_boxes, has_latin_lines
from setterkit.formats.common.json_values import Entry, entry_or_empty, list_or_empty
from setterkit.formats.common.jsontext import compact_json
from setterkit.formats.keyed.writer import MayKey, draw_rest
from setterkit.formats.losses import Losses
from setterkit.formats.sudokumaker.cosmetics import write_cosmetic
from setterkit.formats.sudokumaker.entries import write_constraints
from setterkit.formats.sudokumaker.ids import Ids
from setterkit.formats.sudokumaker.kinds import COSMETICS, Kind, kind_of
from setterkit.formats.sudokumaker.negatives import OVERRIDES
from setterkit.formats.sudokumaker.reader import VERSION
from setterkit.grid import DIGITS, Cell, Grid
from setterkit.puzzle import Puzzle, given_values, stored_solution
from setterkit.rules import bare
from setterkit.rules.base import Rule
from setterkit.rules.houses import ExtraRegion, Sudoku
from setterkit.rules.lines.base import LineClue
from setterkit.rules.neighbours import Unrelated
from setterkit.rules.pairs import EdgeClue

_LISTS = ("cells", "clues", "negative", "cages", "lines", "thermometers", "bulbsWithArrows", "symbols")
_NOT_MISSED = ("foglight", "triggereffect", "board", "id", "regions", "cellSize", "metadata", "norowcol")


def to_document(puzzle: Puzzle, may_key: MayKey, losses: Losses) -> Entry:
    grid, ids = puzzle.grid, Ids(puzzle.grid)
    if grid.holes:
        losses.essential("the grid's holes")
    carried = dict(puzzle.extras.get("sudokumaker", {}))
    kept = list_or_empty(carried.pop("constraints", None))
    has_lines = has_latin_lines(puzzle)
    is_usual = has_lines and grid.rows == grid.cols and grid.digits == (1, grid.rows)
    low, high = grid.digits or (0, 1)
    custom = {"type": "custom", "width": grid.cols, "height": grid.rows, "minDigit": low, "maxDigit": high}
    regions, rules = _regions(puzzle, has_lines)
    keyed, unkeyed = _keyed(rules, may_key, puzzle, losses)
    drawn: list[Entry] = []

    def draw(shape: AnyShape) -> bool:
        drawn.extend(found := write_cosmetic(shape, ids))
        return bool(found)

    draw_rest(puzzle, unkeyed, draw, losses)
    constraints = [
        Kind.GIVENS.constraint(),
        *regions,
        *([Kind.ROWS_AND_COLUMNS.constraint()] if has_lines and not is_usual else []),
        *_merged([*keyed, *drawn]),
        *_with_fog_constraints(kept, puzzle),
    ]
    _record_dropped(puzzle, losses)
    body: Entry = {"name": puzzle.title, "author": puzzle.author}
    body |= {"comment": puzzle.rules_text} if puzzle.rules_text else {}
    body |= {"size": grid.rows} if is_usual else custom
    body |= {"cells": _cells(puzzle, losses), "constraints": constraints}
    return {"formatVersion": VERSION, "puzzle": body | {key: carried[key] for key in carried if key not in body}}


def _cells(puzzle: Puzzle, losses: Losses) -> list[Entry]:
    givens, solution = given_values(puzzle).get(DIGITS, {}), stored_solution(puzzle).get(DIGITS, {})
    if solution and (len(solution) < len(puzzle.grid.cells) or not givens.items() <= solution.items()):
        losses.note("dropped: the solution, which is partial or disagrees with the givens")
        solution = {}
    values: dict[Cell, Entry] = {cell: {"value": digit} for cell, digit in solution.items()}
    values |= {cell: {"value": digit, "given": True} for cell, digit in givens.items()}
    return [values.get(cell, {}) for cell in Grid(puzzle.grid.rows, puzzle.grid.cols).cells]


def _regions(puzzle: Puzzle, has_lines: bool) -> tuple[list[Entry], list[Rule]]:
    """Return the constraint for the boxes, if there are any, and the rules that it leaves unsaid."""
    grid, rules = puzzle.grid, list(puzzle.rules)
    as_regions = [ExtraRegion(cells=box, look=()) for box in grid.boxes]
    stands_alone = not has_lines and bool(as_regions) and all(region in rules for region in as_regions)
    if not (boxes := grid.boxes if stands_alone else drawn_boxes(puzzle)):
        return [], rules
    numbers = box_numbers(boxes)
    constraint = Kind.REGIONS.constraint(regions=[numbers.get(cell, -1) for cell in Grid(grid.rows, grid.cols).cells])
    if stands_alone:
        return [constraint], [rule for rule in rules if rule not in as_regions]
    return [constraint if Sudoku() in map(bare, rules) else constraint | {"solverIgnored": True}], rules


def _keyed(rules: list[Rule], may_key: MayKey, puzzle: Puzzle, losses: Losses) -> tuple[list[Entry], list[Rule]]:
    """Return the constraints for the rules that have one, and the other rules."""
    ids = Ids(puzzle.grid)
    found = [(rule, write_constraints(rule, ids) if may_key(rule) else []) for rule in rules]
    if any(isinstance(rule, EdgeClue) and not constraints for rule, constraints in found):
        # A negative constraint would not exempt a dot that is only a cosmetic.
        found = [(rule, [] if isinstance(rule, Unrelated) else constraints) for rule, constraints in found]
    if any(constraints and rule.look and not isinstance(rule, LineClue) for rule, constraints in found):
        losses.dropped(puzzle, "look")
    keyed = [one for _, constraints in found for one in constraints]
    if any(one["type"] == Kind.NONCONSECUTIVE for one in keyed):
        keyed = [one | {OVERRIDES[Kind.RATIO]: False} if one["type"] == Kind.RATIO else one for one in keyed]
    return keyed, [rule for rule, own in found if not own]


def _merged(constraints: Iterable[Entry]) -> list[Entry]:
    """Join constraints that differ only in their clues. A negative constraint heeds only the marks beside it."""
    merged: list[Entry] = []
    latest: dict[str, tuple[Entry, set[int]]] = {}
    for constraint in constraints:
        settings = {key: value for key, value in constraint.items() if key not in _LISTS}
        host, taken = latest.get(key := compact_json(settings), (None, set()))
        kind = kind_of(constraint)
        cells = {cell for line in constraint["lines"] for cell in line} if kind and kind.joined_by else set()
        would_sink = kind in COSMETICS and host is not None and host is not merged[-1]
        if host is None or would_sink or kind == Kind.EXTRA_REGION or cells & taken:
            host, taken = latest[key] = settings, set()
            merged.append(host)
        taken |= cells
        for name in filter(constraint.__contains__, _LISTS):
            host.setdefault(name, []).extend(constraint[name])
    return merged


def _record_dropped(puzzle: Puzzle, losses: Losses) -> None:
    for name, extras in puzzle.extras.items():
        keys = [key for key in (*extras, *entry_or_empty(extras.get("metadata"))) if key not in _NOT_MISSED]
        if name != "sudokumaker":
            losses.settings(name, keys)
    for layer in (name for name in puzzle.solution if name != DIGITS):
        losses.note(f"dropped: the solution's {layer}")
    losses.expected_code(puzzle)


def _with_fog_constraints(kept: list[Entry], puzzle: Puzzle) -> list[Entry]:
    """Return the constraints that were carried along, and those for the fog. The setter's own triggers stay."""
    if (wanted := fog(puzzle)) is None:
        return kept
    ids = Ids(puzzle.grid)

    def numbers(cells: Iterable[Cell]) -> list[int]:
        return ids.of_cells(sorted(puzzle.grid.cell_set.intersection(cells)))

    lights = Kind.FOG_LIGHTS.constraint(cells=numbers(puzzle.grid.cell_set - wanted.covered))
    if {one["type"] for one in kept if is_trigger_constraint(one)} == {Kind.FOG_TRIGGERS}:
        return [lights, *kept]
    others = [one for one in kept if not is_trigger_constraint(one)]
    if wanted.triggers is None:
        return [lights, *others]
    triggers, effects = (
        [{"label": str(label), "cells": numbers(cells)} for label, cells in enumerate(groups, 1)]
        for groups in (wanted.triggers.keys(), wanted.triggers.values())
    )
    return [lights, Kind.FOG_TRIGGERS.constraint(triggers=triggers, effects=effects), *others]
