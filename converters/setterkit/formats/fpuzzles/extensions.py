"""The cosmetic that goes with each extension constraint, since neither f-puzzles nor SudokuPad draws those keys."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import structs

from setterkit.drawing import AnyShape, Cage, Line, Stamp, cell_at, centre
from setterkit.formats.fpuzzles.constraints import EXTENSIONS
from setterkit.formats.fpuzzles.cosmetics import picture_tags
from setterkit.formats.keyed.reader import in_colour
from setterkit.grid import Cell, Cells, Grid
from setterkit.grid.paths import undirected
from setterkit.rules import bare
from setterkit.rules.base import Rule
from setterkit.rules.indexers import Indexer
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.steps import Whisper
from setterkit.rules.outside import OutsideClue

_KNOWN_TAGS: list[dict[str, Any]] = [
    *({"fromConstraint": name} for name in (*EXTENSIONS.values(), "Whispers", "Dutch Whispers")),
    {"isNewConstraint": True},
    {"isLLConstraint": True},
]


def pictures_of(key: str, rule: Rule, grid: Grid) -> list[AnyShape]:
    name = "Dutch Whispers" if isinstance(rule, Whisper) and rule.gap == (grid.rows - 1) // 2 else EXTENSIONS[key]
    tags = {"isLLConstraint": True} if key == "lockout" else {"fromConstraint": name}
    shapes = rule.draw(grid)
    if isinstance(rule, Indexer):
        shapes = [Cage(cells=rule.cells, color=rule.colour, label_color=rule.colour)]
    return [structs.replace(shape, more=tags) for shape in shapes]


def without_pictures(
    shapes: Iterable[AnyShape], rules: Sequence[Rule], grid: Grid
) -> tuple[list[AnyShape], list[Rule]]:
    """Drop the pictures of these extension rules, keeping a colour that is not the usual one."""
    paths = {undirected(rule.cells) for rule in rules if isinstance(rule, LineClue)}
    anchors = {cell for rule in rules for cell in _anchors(rule, grid)}
    colours: dict[Cells, str | None] = {}
    kept = []
    for shape in shapes:
        is_tagged = any(tags.items() <= picture_tags(shape.more).items() for tags in _KNOWN_TAGS)
        if is_tagged and isinstance(shape, Line) and (path := undirected(tuple(map(cell_at, shape.points)))) in paths:
            colours[path] = None if path in colours else shape.color  # two clues on one path: whose colour is it?
        elif not (is_tagged and _lies_on(shape, anchors)):
            kept.append(shape)
    coloured = [
        in_colour(bare(rule), colours.get(undirected(rule.cells)), grid) if isinstance(rule, LineClue) else rule
        for rule in rules
    ]
    return kept, coloured


def _anchors(rule: Rule, grid: Grid) -> Cells:
    if isinstance(rule, LineClue):
        return rule.cells[0], rule.cells[-1]
    return (rule.at,) if isinstance(rule, OutsideClue) else rule.reach(grid)


def _lies_on(shape: AnyShape, cells: set[Cell]) -> bool:
    if isinstance(shape, Stamp):
        return cell_at(shape.center) in cells and shape.center == centre(cell_at(shape.center))
    return isinstance(shape, Cage) and cells.issuperset(shape.cells)
