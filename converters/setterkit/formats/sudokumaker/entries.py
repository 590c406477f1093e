"""From a rule to SudokuMaker constraints, in the app's own styles."""

from collections.abc import Iterator

from setterkit.drawing import BLACK, WHITE
from setterkit.formats.common.json_values import Entry
from setterkit.formats.keyed.clues import pair_number
from setterkit.formats.keyed.writer import says
from setterkit.formats.sudokumaker.constraints import digit_groups, read_constraint
from setterkit.formats.sudokumaker.ids import Ids
from setterkit.formats.sudokumaker.kinds import Kind, kind_for
from setterkit.formats.sudokumaker.negatives import OVERRIDES, EdgeMarks
from setterkit.rules.base import Clue, Rule
from setterkit.rules.cages import Clone, Killer
from setterkit.rules.cells import CellClue, ParityCell, Quadruple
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
    if (kind := kind_for(rule)) is None:
        return []
    found = [kind.constraint(**fields) for fields in _fields(rule, kind, ids)]
    pieces = (piece for constraint in found for piece in read_constraint(constraint, EdgeMarks((), ids), ids))
    return found if says(pieces, rule, ids.grid) else []


def _fields(rule: Rule, kind: Kind, ids: Ids) -> Iterator[Entry]:
    cells = ids.of_cells(rule.cells) if isinstance(rule, Clue) else []
    overrides = {OVERRIDES[kind]: True} if kind in OVERRIDES else {}
    match rule:
        case CellClue():
            style = {"color": f"{rule.colour}80"} if isinstance(rule, Indexer) else _SHADE
            yield {"cells": cells, "style": style | ({"size": 0.8} if isinstance(rule, ParityCell) else {})}
        case WhiteDot() | BlackDot() | PairSum():
            yield {"clues": [{"value": pair_number(rule), "edge": ids.of_edge(rule.cells)}], "negative": []} | overrides
        case AllDotsGiven():
            usual = 1 if rule.dot == "white" else 2
            yield {"clues": [], "negative": [usual if rule.value is None else rule.value]} | overrides
        case AllSumsGiven():
            yield {"clues": [], "negative": list(rule.totals)}
        case Killer():
            yield {"cages": [{"cells": cells, "value": rule.total or 0}], "style": {"text": _INK, "cage": _INK}}
        case Clone():
            yield {"groups": list(map(ids.of_cells, zip(rule.cells, rule.copy))), "style": _SHADE}
        case Quadruple():
            clue = {"corner": ids.of_corner(rule.cells), "digits": list(rule.digits)}
            yield {"clues": [clue], "style": {"singleLine": False}}
        case ExtraRegion() | Windoku():
            for group in rule.distinct_groups(ids.grid):
                yield {"cells": ids.of_cells(group), "style": _SHADE | {"offset": 0.1}}
        case Arrow():
            arrow = {"bulbCells": ids.of_cells(rule.bulb), "arrows": [ids.of_cells((rule.start, *rule.cells))]}
            shaft = {"thickness": 0.05, "color": _GREY, "headSize": 0.35}
            yield {"bulbsWithArrows": [arrow], "style": {"bulb": _end_points(_GREY), "arrow": shaft}}
        case LineClue():
            yield _line(rule, ids)
        case LittleKiller():
            down, right = SLANTS[rule.direction]
            clue = {"value": rule.value, "outerCell": ids.of_outer(rule.at), "diagonal": -down * right}
            yield {"clues": [clue], "style": {"text": _INK, "arrow": _INK}}
        case OutsideClue():
            yield {"clues": [{"value": rule.value, "outerCell": ids.of_outer(rule.at)}], "style": _INK}
        case _:
            yield {"style": {"color": "#34bbe6ff", "thickness": 0.02}} if isinstance(rule, Diagonal) else {}


def _end_points(colour: str) -> Entry:
    return {"size": 0.8, "fill": WHITE, "stroke": {"thickness": 0.02, "color": colour}}


def _line(rule: LineClue, ids: Ids) -> Entry:
    paths = list(map(ids.of_cells, rule.paths))
    fields: Entry = {"lines": paths, "style": {"color": rule.colour, "thickness": 0.15}}
    if isinstance(rule, WindowLine):
        fields["groups"] = digit_groups(rule, ids.grid)
    elif isinstance(rule, Thermometer):
        style = {"color": rule.colour, "thickness": 0.3, "bulbRadius": 0.4}
        fields = {"thermometers": paths, "slow": rule.slow, "style": style}
    elif isinstance(rule, Whisper):
        fields["minDifference"] = rule.gap
    elif isinstance(rule, RegionSum):
        fields["singleRegionTotals"] = rule.merge_visits
    elif isinstance(rule, CappedLine):
        fields["style"] = {"lines": {"color": rule.colour, "thickness": 0.1}, "endPoints": _end_points(rule.colour)}
    return fields
