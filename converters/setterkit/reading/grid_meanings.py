"""The rules that statements about the whole grid give."""

from collections.abc import Callable, Iterable, Sequence
from math import prod
from typing import Any, NamedTuple

from setterkit.grid import SHADING, Grid
from setterkit.reading.catalogue import LINE_TYPES
from setterkit.reading.claim import UnfitError
from setterkit.reading.statements import Statement
from setterkit.rules import RULE_TYPES, absence, cages, houses, neighbours, placement, shading, values
from setterkit.rules.base import Rule
from setterkit.rules.deconstruction import LONGEST_BOX, MOST_BOXES, Deconstruction
from setterkit.rules.schrodinger import Schrodinger


class Context(NamedTuple):
    """One statement, with all that the text says."""

    statement: Statement
    everything: Sequence[Statement]
    distinct: Sequence[Statement]
    """The same without repeats."""
    grid: Grid

    def about(self, relation: str) -> list[Statement]:
        return [other for other in self.distinct if other.relation == relation]

    @property
    def layer(self) -> str:
        return self.statement.get("layer", SHADING)


Meaning = Callable[[Context], Iterable[Rule]]
MEANINGS: dict[str, Meaning] = {}

TYPES_BY_CLUE = {
    "cage": ("killer",),
    "dot": ("white-dot", "black-dot"),
    "line": tuple(tag for tag in LINE_TYPES if tag != "arrow"),
}


def meaning(relation: str) -> Callable[[Meaning], Meaning]:
    return lambda function: MEANINGS.setdefault(relation, function)


@meaning("rule")
def _rule_without_fields(context: Context) -> Iterable[Rule]:
    yield RULE_TYPES[context.statement.get("type")]()


@meaning("houses")
def _houses(context: Context) -> Iterable[Rule]:
    statement, grid = context.statement, context.grid
    area: Any = context.statement.cells("corner") or None
    alike = [other for other in context.about("houses") if other.all("corner") == statement.all("corner")]
    named = {house for other in alike for house in other.all("house")}
    if (
        statement.all("house") == ["box"]
        and statement.get("loosely")
        and any("box" in other.all("house") for other in alike if other != statement)
    ):
        raise UnfitError("it is not clear which regions are meant")
    for size in statement.all("box_size"):
        if any(len(box) != prod(map(int, size.split("x"))) for box in grid.boxes):
            raise UnfitError(f"the boxes drawn are not of size {size}")
    if not named >= {"row", "column"}:
        raise UnfitError("digits that may repeat in rows or columns are not in the catalogue")
    if statement.get("size") not in ("", f"{grid.rows}x{grid.cols}"):
        raise UnfitError(f"the grid is {grid.rows}x{grid.cols}")
    if statement.get("normal") and not area and not houses.is_normal_sudoku(grid):
        raise UnfitError("the grid and its boxes are not those of a normal sudoku")
    rule = (houses.Sudoku if "box" in named else houses.Latin)(area=area)
    has_empty_cells = type(rule) is houses.Latin and context.about("placed-boxes")
    if not (has_empty_cells or any(rule.problems(grid))) and max(map(len, rule.distinct_groups(grid))) > len(
        grid.digit_range
    ):
        raise UnfitError("there are more cells in a row, column or box than there are digits")
    yield rule


@meaning("placed-boxes")
def _placed_boxes(context: Context) -> Iterable[Rule]:
    statement = context.statement
    size = statement.get("size") or f"{statement.get('height')}x{statement.get('width')}"
    (height, width), count = map(int, size.split("x")), statement.number("count")
    if statement.get("size") and height != width:
        raise UnfitError("it does not say whether the boxes may be turned")
    if not (min(height, width, count) >= 1 and max(height, width) <= LONGEST_BOX and count <= MOST_BOXES):
        raise UnfitError("such boxes are not in the catalogue")
    yield _fitting(Deconstruction(boxes=count, height=height, width=width), context.grid)


@meaning("two-digits")
def _two_digits(context: Context) -> Iterable[Rule]:
    yield _fitting(Schrodinger(), context.grid)


def _fitting(rule: Rule, grid: Grid) -> Rule:
    for problem in rule.problems(grid):
        raise UnfitError(f"the rule {problem}")
    return rule


@meaning("digits")
def _digits(context: Context) -> Iterable[Rule]:
    if (context.statement.number("low"), context.statement.number("high")) != context.grid.digits:
        raise UnfitError("the text names two different ranges of digits")
    return ()


@meaning("diagonals")
def _diagonals(context: Context) -> Iterable[Rule]:
    directions: Any = context.statement.all("direction")
    return [houses.Diagonal(direction=direction) for direction in directions]


@meaning("neighbour-gap")
def _neighbour_gap(context: Context) -> Iterable[Rule]:
    yield neighbours.NeighbourGap(gap=context.statement.number("by"))


@meaning("unmarked")
def _unmarked(context: Context) -> Iterable[Rule]:
    """'Neighbours with no dot between them are not consecutive', and its kin."""
    statement = context.statement
    amounts = tuple(map(int, statement.all("by")))
    if statement.get("lacking") not in ("", "sum" if statement.get("not") == "sum" else "dot"):
        raise UnfitError("a negative rule that another kind of clue lifts is not in the catalogue")
    if statement.get("not") == "sum":
        yield neighbours.AllSumsGiven(totals=amounts)
    else:
        yield neighbours.AllDotsGiven(
            dot="white" if statement.get("not") == "difference" else "black", value=amounts[0]
        )


def _definitions(statement: Statement, everything: Sequence[Statement]) -> list[Statement]:
    """Return what the text says of the edge clues that an 'all ... are given' speaks of."""
    kinds, colours = statement.all("marks"), statement.all("colours")
    return [
        other
        for other in everything
        if other.relation in ("difference", "ratio", "sum")
        and other.get("kind").replace("circle", "dot") in kinds
        and (not colours or other.get("kind") != "dot" or other.get("colour") in colours)
    ]


@meaning("all-given")
def _all_given(context: Context) -> Iterable[Rule]:
    statement = context.statement
    defined = _definitions(statement, context.everything)
    defined = [one for one in defined if not one.get("basis")] or defined
    usual = {"white": ("difference", 1), "black": ("ratio", 2), "x": ("sum", 10), "v": ("sum", 5)}
    if any(one.get("by") == "label" for one in defined) and not statement.all("colours"):
        raise UnfitError("it is not clear which differences or ratios are all given")
    found = {(one.relation, one.number("by"), one.get("within")) for one in defined if one.get("by") != "label"}
    spoken_of = {one.get("colour") or one.get("kind") for one in defined if one.get("by") != "label"}
    for name in {*statement.all("colours"), *statement.all("marks")} - spoken_of - {"dot"}:
        if name not in usual:
            raise UnfitError("it does not say what these clues mean")
        found.add((*usual[name], ""))
    if not found:
        raise UnfitError("it does not say what these clues mean")
    for within in sorted({within for _, _, within in found}):
        shade: Any = within or None
        amounts = [(relation, amount) for relation, amount, own in sorted(found) if own == within]
        for relation, amount in amounts:
            if relation != "sum":
                yield neighbours.AllDotsGiven(
                    dot="white" if relation == "difference" else "black", value=amount, within=shade
                )
        if totals := tuple(amount for relation, amount in amounts if relation == "sum"):
            yield neighbours.AllSumsGiven(totals=totals, within=shade)


@meaning("all-marks")
def _all_marks(context: Context) -> Iterable[Rule]:
    clue: Any = context.statement.get("type")
    yield absence.AllMarksGiven(clue=clue)


@meaning("index-lines")
def _index_lines(context: Context) -> Iterable[Rule]:
    grid, kind = context.grid, context.statement.get("type")
    if context.statement.all("line") != context.statement.all("digit"):
        raise UnfitError("a column that indexes another digit than its own is not in the catalogue")
    if context.statement.get("needs") and all(one.get("needs") for one in context.about("index-lines")):
        raise UnfitError("it is not clear what it refers to")
    if not all(1 <= int(number) <= grid.cols for number in context.statement.all("line")):
        raise UnfitError("the grid has no such column")
    line = grid.column if kind == "column-indexer" else grid.row
    rule: Any = RULE_TYPES[kind]
    return [rule(cells=(cell,)) for number in context.statement.all("line") for cell in line(int(number))]


@meaning("clone")
def _clone(context: Context) -> Iterable[Rule]:
    yield cages.Clone(cells=context.statement.cells("cell"), copy=context.statement.cells("copy"))


@meaning("cell-mix")
def _cell_mix(context: Context) -> Iterable[Rule]:
    mix: Any = context.statement.get("mix")
    yield placement.ShadeMix(cells=context.statement.cells("cell"), mix=mix, layer=context.layer)


@meaning("connected")
@meaning("no-block")
def _yin_yang(context: Context) -> Iterable[Rule]:
    parts = [part for relation in ("connected", "no-block") for part in context.about(relation)]
    stated = {(part.relation, shade) for part in parts for shade in part.all("shade")}
    if len(stated) < 4:
        raise UnfitError("only part of the Yin-Yang rules is stated")
    if context.statement.get("needs") and not context.about("layer"):
        raise UnfitError("it does not say which regions are meant")
    layers = {one.get("layer") for one in context.everything if one.sentence == context.statement.sentence} - {""}
    yield shading.YinYang(layer=min(layers, default=SHADING))


@meaning("layer")
def _layer(context: Context) -> Iterable[Rule]:
    """The reader gives the grid every layer that the text speaks of."""
    return ()


@meaning("layer-rule")
def _layer_rule(context: Context) -> Iterable[Rule]:
    yield RULE_TYPES[context.statement.get("type")](layer=context.layer)


@meaning("same-shade")
def _same_shade(context: Context) -> Iterable[Rule]:
    yield shading.SameShade(digit=context.statement.number("digit"), layer=context.layer)


@meaning("layers-apart")
def _layers_apart(context: Context) -> Iterable[Rule]:
    first, second = context.statement.all("apart")
    yield placement.LayersApart(layer=first, other=second)


@meaning("times")
def _times(context: Context) -> Iterable[Rule]:
    statement = context.statement
    clues = [clue for clue in statement.all("scope") if clue not in ("all", "later")]
    scope = statement.all("type") + [tag for clue in clues for tag in TYPES_BY_CLUE.get(clue, (clue,))]
    shade: Any = statement.get("shade", "shaded")
    if statement.number("by") != 1 or statement.get("exact"):
        yield values.CellValue(times=statement.number("by"), shade=shade, layer=context.layer, only_in=tuple(scope))


@meaning("given-shade")
def _given_shade(context: Context) -> Iterable[Rule]:
    """The reader puts these cells among the givens."""
    if not context.grid.cell_set.issuperset(context.statement.cells("cell")):
        raise UnfitError("it names a cell that is not on the grid")
    return ()
