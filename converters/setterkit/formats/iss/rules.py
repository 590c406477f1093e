"""From a rule to the items that say just that."""

from collections.abc import Callable, Sequence
from functools import partial

from setterkit.formats.iss.lines import are_apart, is_simple, line_items
from setterkit.formats.iss.notation import COORDINATES, IMPOSSIBLE, InexactError, Items, Notation, item, need
from setterkit.grid import Cell, Cells
from setterkit.rules import absence, binary, cages, cells, houses, indexers, neighbours, outside, pairs
from setterkit.rules.base import Rule
from setterkit.rules.lines.base import LineClue
from setterkit.rules.relations import Relation


def rule_items(notation: Notation, rule: Rule) -> Items:
    match rule:
        case houses.Houses():
            return _houses(notation, rule)
        case neighbours.EveryPair():
            return _every_pair(notation, rule)
        case pairs.EdgeClue():
            return _edge(notation, rule)
        case cells.CellClue():
            return (text for cell in rule.cells for text in _cell(notation, rule, cell))
        case LineClue():
            return line_items(notation, rule)
        case outside.OutsideClue():
            return _outside(notation, rule)
    return _area(notation, rule)


def _houses(notation: Notation, rule: houses.Houses) -> Items:
    grid, groups = notation.grid, list(rule.houses(notation.grid).values())
    match rule:
        case houses.Latin(area=None) if notation.is_latin:
            boxes = () if notation.has_usual_boxes or not isinstance(rule, houses.Sudoku) else grid.boxes
            if boxes and houses.is_normal_sudoku(grid) and grid.rows > 1:
                yield item("Jigsaw", "".join(COORDINATES[grid.box_number[cell] - 1] for cell in grid.cells))
                return
            groups = list(boxes)
        case houses.Diagonal() if notation.is_latin:
            yield item("Diagonal", 1 if rule.direction == "up" else -1)
            return
        case houses.DisjointGroups() if notation.has_usual_boxes and notation.is_standard:
            yield item("DisjointSets")
            return
    yield from (item("AllDifferent", *group) for group in groups if len(group) > 1)


def _every_pair(notation: Notation, rule: neighbours.EveryPair) -> Items:
    holds: Callable[[int, int], object]
    match rule:
        case neighbours.AntiChess() | neighbours.NonConsecutive() if notation.is_latin:
            yield item({"anti-knight": "AntiKnight", "anti-king": "AntiKing"}.get(rule.type, "AntiConsecutive"))
            return
        case neighbours.AntiChess():
            holds = int.__ne__
        case neighbours.Unrelated():
            # Not StrictKropki or StrictXV: each bans two relations at once, and spares only its own marks.
            holds = partial(_in_none_of, rule.banned)
        case neighbours.NeighbourGap():
            holds = partial(are_apart, rule.gap)
        case _:
            raise InexactError
    for first, second in rule.pairs(notation.grid, notation.rules):
        yield from notation.pair(holds, first, second)


def _edge(notation: Notation, rule: pairs.EdgeClue) -> Items:
    match rule:
        case pairs.WhiteDot(difference=1):
            yield item("WhiteDot", *rule.cells)
        case pairs.BlackDot(ratio=2):
            yield item("BlackDot", *rule.cells)
        case pairs.PairSum(total=5 | 10):
            yield item(pairs.ROMAN[rule.total], *rule.cells)
        case pairs.LessThan():
            yield item("GreaterThan", *rule.cells[::-1])
        case _:
            yield from notation.pair(rule.relation.holds, *rule.cells)


def _cell(notation: Notation, rule: cells.CellClue, cell: Cell) -> Items:
    match rule:
        case cells.ParityCell():
            yield from notation.one_of(cell, [digit for digit in notation.digits if digit % 2 == rule.remainder])
        case cells.Candidates():
            yield from notation.one_of(cell, rule.digits)
        case cells.Extreme():
            rivals = [other for other in notation.grid.neighbours(cell) if other not in rule.cells]
            yield from (item("GreaterThan", *[cell, other][:: rule.sign]) for other in rivals)
        case indexers.RowIndexer() | indexers.ColumnIndexer() if notation.is_standard:
            yield item("Indexing", "R" if isinstance(rule, indexers.RowIndexer) else "C", cell)
        case indexers.Indexer():
            house = rule.house(notation.grid, cell)
            need(house)
            yield from _points_at(notation, cell, house, house.index(cell) + 1)
        case _:
            raise InexactError


def _points_at(notation: Notation, pointer: Cell, targets: Cells, value: int) -> Items:
    """Require the target whose number is in the pointer to hold the value."""
    yield from notation.one_of(pointer, range(1, len(targets) + 1))
    for number, target in enumerate(targets, 1):
        yield from notation.pair(partial(_implies, number, value), pointer, target)


def _area(notation: Notation, rule: Rule) -> Items:
    match rule:
        case houses.ExtraRegion() | cages.Killer(total=None):
            yield item("AllDifferent", *rule.cells)
        case cages.Killer(total=int(total)) if rule.repeats or total <= 0:
            # A Cage with the sum 0 has no sum.
            yield from notation.sum(total, rule.cells)
            yield from [] if rule.repeats else [item("AllDifferent", *rule.cells)]
        case cages.Killer():
            yield item("Cage", rule.total, *rule.cells)
        case cages.Clone():
            yield from (item("SameValues", 2, *pair) for pair in zip(rule.cells, rule.copy) if is_simple(pair))
        case cells.Quadruple() if not set(rule.digits) <= set(notation.digits):
            yield IMPOSSIBLE
        case cells.Quadruple():
            text = item("Quad", rule.cells[0], *rule.digits)
            general = item("ContainAtLeast", "_".join(map(str, rule.digits)), *rule.cells)
            yield text if notation.only_one("Quad", rule.cells, text) else general
        case cells.CountingCircles():
            yield item("CountingCircles", *rule.cells)
        case binary.Balance():
            for line in notation.grid.named_lines.values():
                yield from notation.sum(len(line) // 2, line)
        case absence.AllMarksGiven(clue="odd" | "even"):
            marked = {
                cell for other in notation.rules if other.type == rule.clue for cell in other.reach(notation.grid)
            }
            left = [digit for digit in notation.digits if digit % 2 == (rule.clue == "even")]
            for cell in sorted(notation.grid.cell_set - marked):
                yield from notation.one_of(cell, left)
        case _:
            raise InexactError


def _outside(notation: Notation, rule: outside.OutsideClue) -> Items:
    line, value = rule.reach(notation.grid), rule.value
    is_row = line[0].row == rule.at.row
    place = f"R{rule.at.row}" if is_row else f"C{rule.at.col}"
    ends = (value,) if 0 in rule.at else ("", value)
    match rule:
        case outside.LittleKiller() | outside.FrameSum():
            yield from notation.sum(value, line)
            return
        case outside.NumberedRoom() if not (notation.is_standard and value in notation.digits):
            yield from _points_at(notation, line[0], line, value)
            return
        case outside.Sandwich() if notation.is_standard and value >= 0:
            name, text = "Sandwich", item("Sandwich", value, place)
        case outside.XSum() | outside.Skyscraper() | outside.NumberedRoom() if notation.is_standard and value > 0:
            name = type(rule).__name__
            need(name != "Skyscraper" or value <= len(line))
            text = item(name, place, *ends)
        case _:
            raise InexactError
    need(notation.only_one(name, place if name == "Sandwich" else rule.at, text))
    yield text


def _in_none_of(relations: Sequence[Relation], first: int, second: int) -> bool:
    return not any(relation.holds(first, second) for relation in relations)


def _implies(pointed: int, wanted: int, pointer: int, target: int) -> bool:
    return pointer != pointed or target == wanted
