"""From a puzzle, whose text already states the rules that have no key, to an f-puzzles document."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import structs

from setterkit.drawing import AnyShape, Cage, Stamp, cell_at, centre, standard
from setterkit.drawing.visibility import is_drawn_cage
from setterkit.formats.common.houses import box_numbers, drawn_boxes, has_latin_lines
from setterkit.formats.common.json_values import BadEntryError, Entry, entry_or_empty
from setterkit.formats.common.margins import board_cells, kept_frame
from setterkit.formats.common.waiting_layers import LAYER_SOLUTIONS, waiting_layers
from setterkit.formats.fog_and_cages import cages_against_repeats
from setterkit.formats.fpuzzles import constraints, cosmetics, extensions, flags, settings
from setterkit.formats.fpuzzles.places import Places
from setterkit.formats.fpuzzles.reader import CELL_EXTRAS, PENCIL_MARKS
from setterkit.formats.keyed.writer import MayKey, draw_rest
from setterkit.formats.losses import Losses
from setterkit.formats.sudokupad.fog import with_fog_keys
from setterkit.grid import DIGITS, Cell, usual_boxes
from setterkit.puzzle import Puzzle, given_values, stored_solution
from setterkit.rules import bare
from setterkit.rules.base import Rule
from setterkit.rules.cells import Candidates
from setterkit.rules.neighbours import Unrelated
from setterkit.rules.pairs import EdgeClue, LessThan

_PENCIL_KEYS = {layer: key for key, layer in PENCIL_MARKS.items()}


def to_document(puzzle: Puzzle, may_key: MayKey, losses: Losses) -> Entry:
    grid = puzzle.grid
    if grid.rows != grid.cols or grid.holes:
        losses.essential("a grid that is not a full square")
    puzzle = with_fog_keys(puzzle, kept_frame(puzzle), keeps_light_cages=False)
    writer = _Writer(puzzle, losses)
    unkeyed = [rule for rule in puzzle.rules if not (may_key(rule) and writer.add_clue(rule))]
    unkeyed = writer.add_flags(unkeyed)
    draw_rest(puzzle, list(map(_as_sign, unkeyed)), writer.add_shape, losses)
    writer.add_settings()
    writer.add_carried()
    return writer.document


class _Writer:
    def __init__(self, puzzle: Puzzle, losses: Losses) -> None:
        self.puzzle, self.losses = puzzle, losses
        self.places = Places(settings.frame_of(puzzle), puzzle.grid)
        self.cells = _board(puzzle, self.places)
        self.keyed: list[Rule] = []
        self.needed_cages = {cage.cells for cage in cages_against_repeats(puzzle)}
        size, entries = self.places.frame.rows, list(self.cells.values())
        texts = {"title": puzzle.title, "author": puzzle.author, "ruleset": puzzle.rules_text}
        self.document: Entry = {"size": size} | {key: text for key, text in texts.items() if text}
        self.document["grid"] = [entries[start : start + size] for start in range(0, size * size, size)]

    def _extend(self, key: str, entries: Iterable[Any]) -> None:
        self.document.setdefault(key, []).extend(entries)

    def add_clue(self, rule: Rule) -> bool:
        """Write the rule under its key, if it has one."""
        if isinstance(rule, Candidates) and not rule.when:
            if any("givenPencilMarks" in self.cells[cell] for cell in rule.cells):
                return False
            for cell in rule.cells:
                self.cells[cell] |= {"givenPencilMarks": list(rule.digits), "centerPencilMarks": list(rule.digits)}
            return True
        if not (found := constraints.write_entries(rule, self.places)):
            return False
        key, entries = found
        self._extend(key, entries)
        self.keyed.append(rule)
        if key in constraints.EXTENSIONS:
            for shape in extensions.pictures_of(key, rule, self.puzzle.grid):
                self._add_cosmetic(shape)
        if rule.look and list(rule.look) != rule.draw(self.puzzle.grid):
            self.losses.dropped(self.puzzle, "look")
        return True

    def add_flags(self, rules: Sequence[Rule]) -> list[Rule]:
        """Turn on each flag that says no more than these rules do, and return the rules left."""
        # A negative constraint would not exempt a dot that is only a cosmetic.
        has_loose_marks = any(isinstance(rule, EdgeClue) for rule in rules)
        wanted = {bare(rule) for rule in rules if not (has_loose_marks and isinstance(rule, Unrelated))}
        covered: set[Rule] = set()
        for key in flags.FLAGS:
            if said := _all_among(flags.read_flag(key, True, self.keyed, self.places), wanted):
                self.document[key] = True
                covered |= said
        for word in flags.NEGATIVES:
            if said := _all_among(flags.read_negative(word, self.keyed), wanted):
                self._extend("negative", [word])
                covered |= said
        return [rule for rule in rules if bare(rule) not in covered]

    def add_shape(self, shape: AnyShape) -> bool:
        if isinstance(shape, Cage) and shape.box:
            return tuple(sorted(shape.cells)) in self.puzzle.grid.boxes
        if isinstance(shape, Cage) and not (
            is_drawn_cage(shape) or (shape.unique and shape.cells in self.needed_cages)
        ):
            return False
        if isinstance(shape, Stamp) and (entry := self.cells.get(cell_at(shape.center))) is not None:
            text = shape.text or ""
            if cosmetics.paints_cell(shape):
                if "c" in entry:
                    entry.setdefault("cArray", [entry["c"]]).append(shape.fill)
                entry.setdefault("c", shape.fill)
                return True
            if shape.layer == "given" and "value" not in entry:
                entry |= {"value": _typed(text), "given": True}
                return True
            if shape.layer in _PENCIL_KEYS:
                entry[_PENCIL_KEYS[shape.layer]] = list(map(_typed, text.split()))
                return True
        return self._add_cosmetic(shape)

    def _add_cosmetic(self, shape: AnyShape) -> bool:
        if found := cosmetics.write_cosmetic(shape, self.places):
            self._extend(found[0], [found[1]])
        return bool(found)

    def add_settings(self) -> None:
        puzzle, document = self.puzzle, self.document
        found = settings.write_settings(puzzle, self.losses)
        if words := found.pop("negative", None):
            self._extend("negative", words)
        document |= found
        if digits := stored_solution(puzzle).get(DIGITS):
            document["solution"] = [digits.get(cell, ".") for cell in self.cells]
        if layers := {layer: "/".join(rows) for layer, rows in puzzle.solution.items() if layer != DIGITS}:
            document["metadata"][LAYER_SOLUTIONS] = waiting_layers(puzzle) | layers
        if not has_latin_lines(puzzle):
            document["metadata"]["norowcol"] = True
            self.losses.note("f-puzzles itself takes every grid as a sudoku; open the link in SudokuPad")
        if not document["metadata"]:
            del document["metadata"]
        self.losses.expected_code(puzzle)
        self.losses.foreign_extras(puzzle, "fpuzzles", "sudokupad")

    def add_carried(self) -> None:
        """Put back what the reader did not understand."""
        carried = dict(self.puzzle.extras.get("fpuzzles", {}))
        by_name = entry_or_empty(carried.pop(CELL_EXTRAS, None))
        for cell, entry in self.cells.items() if by_name else ():
            entry |= entry_or_empty(by_name.get(self.places.name(cell)))
        for key, value in carried.items():
            own = self.document.get(key)
            self.document[key] = own + value if isinstance(own, list) and isinstance(value, list) else own or value


def _board(puzzle: Puzzle, places: Places) -> dict[Cell, Entry]:
    """Return an entry for each cell of the board, in reading order, with its given digit and its region."""
    frame = places.frame
    usual = box_numbers(usual_boxes(frame.rows))
    regions = box_numbers(drawn_boxes(puzzle))
    givens = given_values(puzzle).get(DIGITS, {})
    return {
        cell: ({"value": givens[cell], "given": True} if cell in givens else {})
        | ({} if regions.get(cell) == usual[frame.outward(cell)] else {"region": regions.get(cell)})
        for cell in board_cells(frame)
    }


def _as_sign(rule: Rule) -> Rule:
    """An f-puzzles line runs from cell to cell, so an inequality sign has to be a text."""
    if not isinstance(rule, LessThan) or (rule.look and all(isinstance(shape, Stamp) for shape in rule.look)):
        return rule
    smaller, larger = rule.cells
    sign = standard.label(centre(smaller, larger), "<" if smaller < larger else ">", 24)
    return structs.replace(rule, look=(sign if smaller.row == larger.row else structs.replace(sign, angle=90),))


def _all_among(rules: Iterator[Rule], wanted: set[Rule]) -> set[Rule]:
    try:
        said = set(rules)
    except BadEntryError:
        return set()
    return said if said <= wanted else set()


def _typed(text: str) -> int | str:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 4 and text == str(int(text)) else text
