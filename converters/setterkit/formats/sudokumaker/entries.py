"""From a rule to SudokuMaker constraints, in the app's own styles."""

from collections.abc import Iterator
from functools import partial

from setterkit.drawing import BLACK, WHITE
from setterkit.formats.common.json_values import Entry
from setterkit.formats.keyed.clues import arrow_path
from setterkit.formats.keyed.reader import Piece
from setterkit.formats.keyed.writer import says
from setterkit.formats.sudokumaker.constraints import digit_groups, read_constraint
from setterkit.formats.sudokumaker.ids import Ids
from setterkit.formats.sudokumaker.kinds import CELLS, FLAGS, LINES, OUTSIDE, Kind
from setterkit.formats.sudokumaker.negatives import OVERRIDES, EdgeMarks
from setterkit.rules import bare
from setterkit.rules.base import Clue, Rule
from setterkit.rules.cages import Clone, Killer
from setterkit.rules.cells import Extreme, ParityCell, Quadruple
from setterkit.rules.houses import Diagonal, ExtraRegion, Windoku
from setterkit.rules.indexers import Indexer
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.sets import CappedLine
from setterkit.rules.lines.steps import Thermometer, Whisper, WindowLine
from setterkit.rules.lines.sums import Arrow, RegionSum
from setterkit.rules.neighbours import AllDotsGiven, AllSumsGiven
from setterkit.rules.outside import SLANTS, LittleKiller, OutsideClue
from setterkit.rules.pairs import BlackDot, PairSum, WhiteDot

_SHADE = {"color": "#00000033"}
_INK = {"color": BLACK}
_GREY = "#aaaaaa"


def write_constraints(rule: Rule, ids: Ids) -> list[Entry]:
    """Return constraints that mean just this rule, or none."""
    found = list(_candidates(rule, ids))
    return found if found and says(partial(_read, rule, found, ids), rule, ids.grid) else []


def _read(rule: Rule, constraints: list[Entry], ids: Ids) -> list[Piece]:
    if isinstance(rule, Extreme):  # neighbours with the same mark are one clue
        return [type(rule)(cells=ids.cells(constraints[0]["cells"]))]
    return [piece for constraint in constraints for piece in read_constraint(constraint, EdgeMarks((), ids), ids)]


def _candidates(rule: Rule, ids: Ids) -> Iterator[Entry]:
    for kind, fields in _fields(rule, ids):
        yield {"type": kind.value} | fields


def _fields(rule: Rule, ids: Ids) -> Iterator[tuple[Kind, Entry]]:
    cells = ids.of_cells(rule.cells) if isinstance(rule, Clue) else []
    match rule:
        case ParityCell() | Extreme() | Indexer():
            style = {"color": f"{rule.colour}80"} if isinstance(rule, Indexer) else _SHADE
            fields = {"cells": cells, "style": style | ({"size": 0.8} if isinstance(rule, ParityCell) else {})}
            yield from ((kind, fields) for kind, one in CELLS.items() if one is type(rule))
        case WhiteDot():
            yield _on_edges(Kind.DIFFERENCE, [{"value": rule.difference, "edge": ids.of_edge(rule.cells)}], [])
        case BlackDot():
            yield _on_edges(Kind.RATIO, [{"value": rule.ratio, "edge": ids.of_edge(rule.cells)}], [])
        case PairSum():
            yield _on_edges(Kind.XV, [{"value": rule.total, "edge": ids.of_edge(rule.cells)}], [])
        case AllDotsGiven():
            kind, usual = (Kind.DIFFERENCE, 1) if rule.dot == "white" else (Kind.RATIO, 2)
            yield _on_edges(kind, [], [usual if rule.value is None else rule.value])
        case AllSumsGiven():
            yield _on_edges(Kind.XV, [], list(rule.totals))
        case Killer():
            cage = {"cells": cells, "value": rule.total or 0}
            yield Kind.KILLER_CAGES, {"cages": [cage], "style": {"text": _INK, "cage": _INK}}
        case Clone():
            yield Kind.CLONE, {"groups": list(map(ids.of_cells, zip(rule.cells, rule.copy))), "style": _SHADE}
        case Quadruple():
            clue = {"corner": ids.of_corner(rule.cells), "digits": list(rule.digits)}
            yield Kind.QUADRUPLE, {"clues": [clue], "style": {"singleLine": False}}
        case ExtraRegion() | Windoku():
            for group in rule.distinct_groups(ids.grid):
                yield Kind.EXTRA_REGION, {"cells": ids.of_cells(group), "style": _SHADE | {"offset": 0.1}}
        case Arrow():
            arrow = {"bulbCells": ids.of_cells(rule.bulb), "arrows": [ids.of_cells(arrow_path(rule))]}
            shaft = {"thickness": 0.05, "color": _GREY, "headSize": 0.35}
            yield Kind.ARROW, {"bulbsWithArrows": [arrow], "style": {"bulb": _end_points(_GREY), "arrow": shaft}}
        case LineClue():
            yield from _line(rule, ids)
        case OutsideClue():
            yield from _outside(rule, ids)
        case _:
            drawn = {"style": {"color": "#34bbe6ff", "thickness": 0.02}} if isinstance(rule, Diagonal) else {}
            yield from ((kind, drawn) for kind, one in FLAGS.items() if one == bare(rule))


def _on_edges(kind: Kind, clues: list[Entry], negative: list[int]) -> tuple[Kind, Entry]:
    return kind, {"clues": clues, "negative": negative} | ({OVERRIDES[kind]: True} if kind in OVERRIDES else {})


def _end_points(colour: str) -> Entry:
    return {"size": 0.8, "fill": WHITE, "stroke": {"thickness": 0.02, "color": colour}}


def _line(rule: LineClue, ids: Ids) -> Iterator[tuple[Kind, Entry]]:
    paths = list(map(ids.of_cells, rule.paths))
    fields: Entry = {"lines": paths, "style": {"color": rule.colour, "thickness": 0.15}}
    if isinstance(rule, WindowLine):
        yield Kind.DIGIT_GROUP_LINES, fields | {"groups": digit_groups(rule, ids.grid)}
    elif isinstance(rule, Thermometer):
        style = {"color": rule.colour, "thickness": 0.3, "bulbRadius": 0.4}
        fields = {"thermometers": paths, "slow": rule.slow, "style": style}
    elif isinstance(rule, Whisper):
        fields["minDifference"] = rule.gap
    elif isinstance(rule, RegionSum):
        fields["singleRegionTotals"] = rule.merge_visits
    elif isinstance(rule, CappedLine):
        fields["style"] = {"lines": {"color": rule.colour, "thickness": 0.1}, "endPoints": _end_points(rule.colour)}
    yield from ((kind, fields) for kind, one in LINES.items() if one is type(rule))


def _outside(rule: OutsideClue, ids: Ids) -> Iterator[tuple[Kind, Entry]]:
    clue = {"value": rule.value, "outerCell": ids.of_outer(rule.at)}
    if isinstance(rule, LittleKiller):
        down, right = SLANTS[rule.direction]
        style = {"text": _INK, "arrow": _INK}
        yield Kind.LITTLE_KILLER, {"clues": [clue | {"diagonal": -down * right}], "style": style}
    yield from ((kind, {"clues": [clue], "style": _INK}) for kind, one in OUTSIDE.items() if one is type(rule))
