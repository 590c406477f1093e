"""From what a document's keys give, and its rules text, to a puzzle."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from msgspec import structs

from setterkit.drawing import BLACK, AnyShape, Line, colour_names, standard
from setterkit.formats.common.json_values import BadEntryError
from setterkit.grid import Grid, connected_groups
from setterkit.grouping import grouped
from setterkit.layers import names_of
from setterkit.layers.shading import Shading
from setterkit.marks.finder import Finder
from setterkit.puzzle import Puzzle, ReadPuzzle
from setterkit.reading.pencil.wording import is_pencil
from setterkit.reading.reader import read_scene
from setterkit.reading.scene import Scene
from setterkit.reading.wording import without_standard_stones
from setterkit.rules import bare, meaning
from setterkit.rules.base import Rule, rule_problems
from setterkit.rules.cells import Maximum, Minimum
from setterkit.rules.houses import Latin
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.steps import Parity, Whisper
from setterkit.rules.neighbours import NonConsecutive
from setterkit.rules.pairs import WhiteDot

Piece = Rule | AnyShape
"""What an entry gives: a rule, or only a picture, such as a bulb with no arrow."""


@dataclass
class Gathered:
    """All that a document's keys have given so far."""

    grid: Grid
    rules: list[Rule] = field(default_factory=list)
    shapes: list[AnyShape] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    def take(self, name: str, pieces: Iterator[Piece]) -> bool:
        """Read an entry by running through its pieces. Take all, or else record it as unread, and say which."""
        try:
            found = valid(pieces, self.grid)
        except BadEntryError as reason:
            self.unread.append(f"the link's {name}: {reason}")
            return False
        self.rules += [piece for piece in found if isinstance(piece, Rule)]
        self.shapes += [piece for piece in found if not isinstance(piece, Rule)]
        return True


def valid(pieces: Iterable[Piece], grid: Grid) -> list[Piece]:
    found = list(pieces)
    for piece in found:
        if isinstance(piece, Rule) and (problem := next(rule_problems(piece, grid), None)):
            raise BadEntryError(problem)
    return found


def in_colour(rule: Rule, colour: str | None, grid: Grid) -> Rule:
    """Give a line the setter's colour where that has another name than the usual one, since the text may use it."""
    if not isinstance(rule, LineClue) or colour_names(colour)[:1] in ((), colour_names(rule.colour)[:1]):
        return rule
    return structs.replace(rule, look=tuple(structs.replace(rule, look=(Line(color=colour),)).draw(grid)))


def _tidied(rules: Sequence[Rule], grid: Grid) -> list[Rule]:
    """Return each rule once, in the pieces in which a drawing of it is read."""
    distinct: dict[Rule, Rule] = {}
    for rule in rules:
        distinct.setdefault(bare(rule), rule)
    found = [rule for rule in distinct.values() if not isinstance(rule, Maximum | Minimum | Whisper | Parity)]
    joinable = (rule for rule in distinct.values() if isinstance(rule, Whisper | Parity))
    alike = grouped(((structs.replace(rule, cells=(), look=None), rule.colour), rule) for rule in joinable)
    found += [rule for lines in alike.values() for rule in _joined(lines, grid)]
    for kind in (Maximum, Minimum):
        cells = (cell for rule in rules if isinstance(rule, kind) for cell in rule.cells)
        found += [kind(cells=group) for group in connected_groups(cells)]
    return found


def _joined(lines: Sequence[Whisper | Parity], grid: Grid) -> Sequence[Rule]:
    """Join lines where one ends on another. They speak only of neighbours, so that changes nothing."""
    strokes = [standard.path(line.cells, BLACK, 8) for line in lines]
    wholes = (mark.paths for mark in Finder(strokes, grid).find("line"))
    joined = [structs.replace(lines[0], cells=paths[0], branches=paths[1:], look=None) for paths in wholes]
    if meaning(joined, grid) != meaning(lines, grid):
        return lines
    return [in_colour(line, lines[0].colour, grid) for line in joined]


def read_keyed(scene: Scene, gathered: Gathered) -> Puzzle:
    """Read a scene together with what its keys gave."""
    keyed = _tidied(gathered.rules, gathered.grid)
    scene = replace(scene, keyed=keyed, shapes=[*scene.shapes, *gathered.shapes], keys_decide=True)
    puzzle = read_scene(scene)
    if _is_no_sudoku(puzzle):
        puzzle = read_scene(replace(scene, keyed=[rule for rule in keyed if not isinstance(rule, Latin)]))
    unread = dict.fromkeys([*gathered.unread, *_doubts(puzzle)])
    return without_standard_stones(structs.replace(puzzle, unread=(*puzzle.unread, *unread)))


def _is_no_sudoku(puzzle: ReadPuzzle) -> bool:
    """The editors make every grid a sudoku, even where the setter's text is about another kind of puzzle."""
    grid = puzzle.grid
    if not puzzle.rules_text.strip() or any({"sudoku", "latin"} & set(one.rules) for one in puzzle.reading):
        return False
    if is_pencil(puzzle.rules):
        return True
    uses_digits = any(rule.needs_digits and not isinstance(rule, Latin) for rule in puzzle.rules)
    is_only_shaded = bool(names_of(grid, Shading)) and not uses_digits and "digits" not in puzzle.givens
    return is_only_shaded or len(grid.digit_range) < max(grid.rows, grid.cols)


def _doubts(puzzle: Puzzle) -> Iterator[str]:
    rules, digits = list(map(bare, puzzle.rules)), len(puzzle.grid.digit_range)
    if NonConsecutive() in rules and any(isinstance(rule, WhiteDot) and rule.difference == 1 for rule in rules):
        yield "the link's non-consecutive constraint does not exempt the white dots that are drawn"
    groups = (group for rule in rules if isinstance(rule, Latin) for group in rule.distinct_groups(puzzle.grid))
    if not puzzle.grid.has_empty_cells and any(len(group) > digits for group in groups):
        yield "the link has a row, column or region with more cells than there are digits"
