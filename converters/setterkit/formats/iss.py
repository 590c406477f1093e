"""The text format of Interactive Sudoku Solver (ISS), written only.

ISS's own clue is used where it means the same, and a general one (a sum, a table of pairs) where it does not.
A rule that fits neither is a loss.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, pairwise, product
from string import ascii_lowercase, ascii_uppercase, digits

from setterkit.errors import LossError, listed, quoted
from setterkit.formats.losses import Losses, taken_as_whole
from setterkit.grid import DIGITS, Cell, Cells, Grid
from setterkit.grid.board import box_shape
from setterkit.grid.paths import is_closed, windows
from setterkit.puzzle import Puzzle, given_values
from setterkit.rules import absence, binary, cages, cells, houses, indexers, neighbours, outside, pairs
from setterkit.rules.base import Rule
from setterkit.rules.lines import sets, steps, sums
from setterkit.rules.lines.base import LineClue
from setterkit.rules.relations import Relation
from setterkit.rules.values import CellValue

LARGEST = 16
_COORDINATES = digits + ascii_lowercase
_BASE64 = ascii_uppercase + ascii_lowercase + digits + "-_"
_LARGEST_SUM_LINE = 30

Items = Iterator[str]


class _InexactError(Exception):
    """ISS has no way to say exactly what the rule says."""


def write(puzzle: Puzzle, losses: Losses) -> str:
    grid = puzzle.grid
    if not grid.digits or grid.digits[0] > 1 or max(grid.rows, grid.cols, len(grid.digit_range)) > LARGEST:
        raise LossError(f"ISS needs a grid of at most {LARGEST}x{LARGEST}, with up to {LARGEST} digits from 0 or 1")
    if layers := grid.shade_layers + grid.edge_layers:
        losses.essential(f"the layer {listed(map(quoted, layers))}")
    if grid.holes:
        losses.note(f"ISS has no holes, so each is given as {grid.digits[0]} and is part of no rule")
    losses.unread(taken_as_whole(puzzle, losses).unread)
    losses.dropped(puzzle, "title", "author", "rules_text", "solution", "solution_code", "drawing", "look")
    losses.foreign_extras(puzzle, "iss")

    value_rules = [rule for rule in puzzle.rules if isinstance(rule, CellValue)]
    writer = _Writer(grid, puzzle.rules)
    items, lost = list(writer.layout()), []
    for rule in puzzle.rules:
        try:
            _need(not (rule.when or rule.uses_layer))
            _need(isinstance(rule, houses.Houses) or not any(change.affects(rule) for change in value_rules))
            items += list(writer.rule(rule))
        except _InexactError:
            lost.append(rule)
    losses.rules(lost)
    givens = given_values(puzzle).get(DIGITS, {}) | dict.fromkeys(grid.holes, grid.digits[0])
    items += [item for cell, digit in sorted(givens.items()) for item in writer.one_of(cell, [digit])]
    return "\n".join(dict.fromkeys(items))


def _need(condition: object) -> None:
    if not condition:
        raise _InexactError


def _item(name: str, *arguments: object) -> str:
    return "~".join([f".{name}", *(_name(one) if isinstance(one, Cell) else str(one) for one in arguments)])


def _name(cell: Cell) -> str:
    return f"R{_COORDINATES[cell.row]}C{_COORDINATES[cell.col]}"


_IMPOSSIBLE = ".Or.End"


def _is_plain(line: LineClue) -> bool:
    """Say whether the line is one open path that passes no cell twice, as ISS takes every line to be."""
    return len(line.paths) == 1 and _is_simple(line.cells)


def _is_simple(path: Sequence[Cell]) -> bool:
    return len(set(path)) == len(path)


class _Writer:
    def __init__(self, grid: Grid, rules: Sequence[Rule]) -> None:
        self.grid, self.rules, self.digits = grid, rules, grid.digit_range
        whole = [rule for rule in rules if isinstance(rule, houses.Latin) and not (rule.when or rule.area)]
        # ISS's usual kind of grid has the row and column rule built in, and most of its clues need that kind.
        self.is_latin = bool(whole) and not grid.holes and len(self.digits) >= max(grid.rows, grid.cols)
        self.is_sudoku = self.is_latin and any(isinstance(rule, houses.Sudoku) for rule in whole)
        self.has_usual_boxes = self.is_sudoku and grid.regions is None and box_shape(grid.rows)[0] > 1
        self.is_standard = self.is_latin and grid.rows == grid.cols and self.digits == range(1, grid.rows + 1)
        self._taken: dict[tuple[str, object], str] = {}

    def layout(self) -> Items:
        grid = self.grid
        kind = [] if self.is_latin else ["Raw"]
        yield _item("Shape", f"{grid.rows}x{grid.cols}", f"{self.digits[0]}-{self.digits[-1]}", *kind)
        if self.is_latin and not self.has_usual_boxes:
            yield _item("NoBoxes")

    def rule(self, rule: Rule) -> Items:
        match rule:
            case houses.Houses():
                return self._houses(rule)
            case neighbours.EveryPair():
                return self._every_pair(rule)
            case pairs.EdgeClue():
                return self._edge(rule)
            case cells.CellClue():
                return (item for cell in rule.cells for item in self._cell(rule, cell))
            case LineClue():
                return self._line(rule)
            case outside.OutsideClue():
                return self._outside(rule)
        return self._area(rule)

    def one_of(self, cell: Cell, values: Sequence[int]) -> Items:
        allowed = [str(value) for value in values if value in self.digits]
        yield _item("", "_".join([_name(cell), *allowed])) if allowed else _IMPOSSIBLE

    def _pair(self, holds: Callable[[int, int], object], first: Cell, second: Cell) -> Items:
        """Write any relation as ISS's table of pairs: a bit for each two digits, six to a character."""
        if first == second:
            yield from self.one_of(first, [digit for digit in self.digits if holds(digit, digit)])
            return
        bits = [bool(holds(one, other)) for one, other in product(self.digits, repeat=2)]
        sixes = (bits[start : start + 6] for start in range(0, len(bits), 6))
        key = "".join(_BASE64[sum(bit << place for place, bit in enumerate(six))] for six in sixes).rstrip("A")
        yield _item("Pair", key, first, second) if key else _IMPOSSIBLE

    def _sum(self, total: int, added: Sequence[Cell], subtracted: Sequence[tuple[Cell, int]] = ()) -> Items:
        weights: dict[Cell, int] = {}
        for cell, weight in [*((cell, -1) for cell in added), *subtracted]:
            weights[cell] = weights.get(cell, 0) - weight
        weights = {cell: weight for cell, weight in weights.items() if weight}
        _need(all(abs(weight) <= 100 for weight in weights.values()))
        if not weights:
            yield from [_IMPOSSIBLE] * bool(total)
        elif set(weights.values()) == {1}:
            yield _item("Sum", total, *weights)
        else:
            yield _item("Sum", "_".join(map(str, [total, "=", *weights.values()])), *weights)

    def _equal_sums(self, groups: Sequence[Cells]) -> Items:
        for first, second in combinations(groups, 2):
            yield from self._sum(0, first, [(cell, 1) for cell in second])

    def _only_one(self, name: str, place: object, item: str) -> bool:
        """Claim a place at which ISS keeps only the last clue of a kind."""
        return self._taken.setdefault((name, place), item) == item

    def _houses(self, rule: houses.Houses) -> Items:
        grid, groups = self.grid, list(rule.houses(self.grid).values())
        match rule:
            case houses.Latin(area=None) if self.is_latin:
                boxes = () if self.has_usual_boxes or not isinstance(rule, houses.Sudoku) else grid.boxes
                if boxes and houses.is_normal_sudoku(grid) and grid.rows > 1:
                    yield _item("Jigsaw", "".join(_COORDINATES[grid.box_number[cell] - 1] for cell in grid.cells))
                    return
                groups = list(boxes)
            case houses.Diagonal() if self.is_latin:
                yield _item("Diagonal", 1 if rule.direction == "up" else -1)
                return
            case houses.DisjointGroups() if self.has_usual_boxes and self.is_standard:
                yield _item("DisjointSets")
                return
        yield from (_item("AllDifferent", *group) for group in groups if len(group) > 1)

    def _every_pair(self, rule: neighbours.EveryPair) -> Items:
        holds: Callable[[int, int], object]
        match rule:
            case neighbours.AntiChess() | neighbours.NonConsecutive() if self.is_latin:
                yield _item({"anti-knight": "AntiKnight", "anti-king": "AntiKing"}.get(rule.type, "AntiConsecutive"))
                return
            case neighbours.AntiChess():
                holds = int.__ne__
            case neighbours.Unrelated():
                # Not StrictKropki or StrictXV: each bans two relations at once, and spares only its own marks.
                holds = partial(_in_none_of, rule.banned)
            case neighbours.NeighbourGap():
                holds = partial(_are_apart, rule.gap)
            case _:
                raise _InexactError
        for first, second in rule.pairs(self.grid, self.rules):
            yield from self._pair(holds, first, second)

    def _edge(self, rule: pairs.EdgeClue) -> Items:
        match rule:
            case pairs.WhiteDot(difference=1):
                yield _item("WhiteDot", *rule.cells)
            case pairs.BlackDot(ratio=2):
                yield _item("BlackDot", *rule.cells)
            case pairs.PairSum(total=5 | 10):
                yield _item(pairs.ROMAN[rule.total], *rule.cells)
            case pairs.LessThan():
                yield _item("GreaterThan", *rule.cells[::-1])
            case _:
                yield from self._pair(rule.relation.holds, *rule.cells)

    def _cell(self, rule: cells.CellClue, cell: Cell) -> Items:
        match rule:
            case cells.ParityCell():
                yield from self.one_of(cell, [digit for digit in self.digits if digit % 2 == rule.remainder])
            case cells.Candidates():
                yield from self.one_of(cell, rule.digits)
            case cells.Extreme():
                rivals = [other for other in self.grid.neighbours(cell) if other not in rule.cells]
                yield from (_item("GreaterThan", *[cell, other][:: rule.sign]) for other in rivals)
            case indexers.RowIndexer() | indexers.ColumnIndexer() if self.is_standard:
                yield _item("Indexing", "R" if isinstance(rule, indexers.RowIndexer) else "C", cell)
            case indexers.Indexer():
                house = rule.house(self.grid, cell)
                _need(house)
                yield from self._points_at(cell, house, house.index(cell) + 1)
            case _:
                raise _InexactError

    def _points_at(self, pointer: Cell, targets: Cells, value: int) -> Items:
        """Require the target whose number is in the pointer to hold the value."""
        yield from self.one_of(pointer, range(1, len(targets) + 1))
        for number, target in enumerate(targets, 1):
            yield from self._pair(partial(_implies, number, value), pointer, target)

    def _area(self, rule: Rule) -> Items:
        match rule:
            case houses.ExtraRegion() | cages.Killer(total=None):
                yield _item("AllDifferent", *rule.cells)
            case cages.Killer(total=int(total)) if rule.repeats or total <= 0:
                # A Cage with the sum 0 has no sum.
                yield from self._sum(total, rule.cells)
                yield from [] if rule.repeats else [_item("AllDifferent", *rule.cells)]
            case cages.Killer():
                yield _item("Cage", rule.total, *rule.cells)
            case cages.Clone():
                yield from (_item("SameValues", 2, *pair) for pair in zip(rule.cells, rule.copy) if _is_simple(pair))
            case cells.Quadruple() if not set(rule.digits) <= set(self.digits):
                yield _IMPOSSIBLE
            case cells.Quadruple():
                item = _item("Quad", rule.cells[0], *rule.digits)
                general = _item("ContainAtLeast", "_".join(map(str, rule.digits)), *rule.cells)
                yield item if self._only_one("Quad", rule.cells, item) else general
            case cells.CountingCircles():
                yield _item("CountingCircles", *rule.cells)
            case binary.Balance():
                for line in self.grid.named_lines.values():
                    yield from self._sum(len(line) // 2, line)
            case absence.AllMarksGiven(clue="odd" | "even"):
                marked = {cell for other in self.rules if other.type == rule.clue for cell in other.reach(self.grid)}
                left = [digit for digit in self.digits if digit % 2 == (rule.clue == "even")]
                yield from (item for cell in self.grid.cells if cell not in marked for item in self.one_of(cell, left))
            case _:
                raise _InexactError

    def _line(self, rule: LineClue) -> Items:
        path, is_plain = rule.cells, _is_plain(rule)
        match rule:
            case steps.Thermometer(slow=False) if is_plain:
                yield _item("Thermo", *path)
            case steps.Thermometer():
                for step in rule.steps:
                    yield from self._pair(int.__le__ if rule.slow else int.__lt__, *step)
            case steps.Whisper():
                yield from (_item("Whisper", rule.gap, *branch) for branch in rule.paths)
            case steps.Entropic() if is_plain and self.digits == range(1, 10):
                yield _item("Entropic", *path)
            case steps.Modular() | steps.Parity() if is_plain:
                yield _item("Modular", rule.kind_count, *path)
            case steps.WindowLine():
                for window in windows(rule.paths, rule.kind_count):
                    for pair in combinations(window, 2):
                        yield from self._pair(partial(_differ_in_kind, rule, self.grid), *pair)
            case sets.Renban():
                yield _item("Renban", *rule.reach(self.grid))
            case sets.Nabner():
                for pair in combinations(rule.reach(self.grid), 2):
                    yield from self._pair(partial(_are_apart, 2), *pair)
            case sets.Palindrome() if is_plain:
                yield _item("Palindrome", *path)
            case sets.Palindrome():
                for pair in zip(path[: len(path) // 2], path[::-1]):
                    yield from self._pair(int.__eq__, *pair)
            case sets.Between() if is_plain:
                yield from [_item("Between", *path)] * (len(path) > 2)
            case sets.Lockout() if is_plain and rule.gap > 0:
                yield _item("Lockout", rule.gap, *path)
            case _:
                yield from self._sum_line(rule)

    def _sum_line(self, rule: LineClue) -> Items:
        path, is_plain = rule.cells, _is_plain(rule)
        match rule:
            case sums.Arrow(bulb=(circle,)) if _is_simple((circle, *path)):
                yield _item("Arrow", circle, *path)
            case sums.Arrow(bulb=pill) if self._is_usual_pill(pill) and _is_simple(pill + path):
                yield _item("PillArrow", len(pill), *pill, *path)
            case sums.Arrow():
                yield from self._sum(0, path, [(cell, 10**power) for power, cell in enumerate(rule.bulb[::-1])])
            case sums.DoubleArrow() if is_plain and len(path) > 2:
                yield _item("DoubleArrow", *path)
            case sums.DoubleArrow():
                yield from self._equal_sums([path[1:-1], (path[0], path[-1])])
            case sums.RegionSum(merge_visits=False) if is_plain and self.has_usual_boxes:
                yield _item("RegionSumLine", *path)
            case sums.RegionSum():
                yield from self._equal_sums(rule.stretches(self.grid))
            case sums.Zipper() if is_plain:
                yield _item("Zipper", *path)
            case sums.Zipper():
                half, middle = divmod(len(path), 2)
                yield from self._equal_sums([*zip(path[:half], path[::-1]), *[(path[half],)] * middle])
            case sums.TenLine() if rule.total > _LARGEST_SUM_LINE or 0 in self.digits:
                raise _InexactError  # ISS takes a line of nothing but zeros as sound.
            case sums.TenLine() if is_plain:
                yield _item("SumLine", rule.total, *path)
            case sums.TenLine() if is_closed(path) and _is_simple(path[1:]):
                # ISS's LOOP lets a stretch run round and round, so each place for the first cut is a branch.
                turns = (path[start:-1] + path[:start] for start in range(len(path) - 1))
                yield "".join([".Or", *(_item("SumLine", rule.total, *turn) for turn in turns), ".End"])
            case _:
                raise _InexactError

    def _is_usual_pill(self, pill: Cells) -> bool:
        """ISS sorts a pill's cells, and allows only the first of them a digit above 9."""
        reads_on = all(second in (first.moved(0, 1), first.moved(1, 0)) for first, second in pairwise(pill))
        return len(pill) in (2, 3) and reads_on and self.digits[-1] <= 9

    def _outside(self, rule: outside.OutsideClue) -> Items:
        line, value = rule.reach(self.grid), rule.value
        is_row = line[0].row == rule.at.row
        place = f"R{rule.at.row}" if is_row else f"C{rule.at.col}"
        ends = (value,) if 0 in rule.at else ("", value)
        match rule:
            case outside.LittleKiller() | outside.FrameSum():
                yield from self._sum(value, line)
                return
            case outside.NumberedRoom() if not (self.is_standard and value in self.digits):
                yield from self._points_at(line[0], line, value)
                return
            case outside.Sandwich() if self.is_standard and value >= 0:
                name, item = "Sandwich", _item("Sandwich", value, place)
            case outside.XSum() | outside.Skyscraper() | outside.NumberedRoom() if self.is_standard and value > 0:
                name = type(rule).__name__
                _need(name != "Skyscraper" or value <= len(line))
                item = _item(name, place, *ends)
            case _:
                raise _InexactError
        _need(self._only_one(name, place if name == "Sandwich" else rule.at, item))
        yield item


def _in_none_of(relations: Sequence[Relation], first: int, second: int) -> bool:
    return not any(relation.holds(first, second) for relation in relations)


def _are_apart(gap: int, first: int, second: int) -> bool:
    return abs(first - second) >= gap


def _implies(pointed: int, wanted: int, pointer: int, target: int) -> bool:
    return pointer != pointed or target == wanted


def _differ_in_kind(rule: steps.WindowLine, grid: Grid, first: int, second: int) -> bool:
    return rule.kind_name(first, grid) != rule.kind_name(second, grid)
