"""An instruction for a solution code, read against one grid."""

import re
from itertools import pairwise
from typing import NamedTuple

from setterkit.codes.clauses import Clause, are_well_formed, kinds_of, merged, split
from setterkit.codes.consistency import check_parts, check_remarks
from setterkit.codes.genre_words import COLOURS, in_shades, without_skipped_holes
from setterkit.codes.parts import POSITIONS, NamedLine, Part, Style
from setterkit.codes.scopes import share
from setterkit.codes.selections import DIRECTIONS, axis_of, select
from setterkit.codes.styles import SIGNS, style_of
from setterkit.codes.terms import Term, not_understood, read_terms
from setterkit.codes.words import without_examples
from setterkit.errors import CodeError, quoted
from setterkit.grid import Answer, Cell, Grid

MAX_INSTRUCTION = 1000

_LENGTHS = ("characters", "total", "size", "each")
_IN_ORDER = re.compile(r"(?i)\bin (?:the correct )?order\b(?! of| to)")


class Length(NamedTuple):
    """A stated length. `kind` is characters, total (digits), size (digits of a part) or each (digits of a line)."""

    kind: str
    number: int
    part: int | None
    may_be_whole: bool
    """Whether it stands at either end, where it may be the length of the whole code."""


class Instruction(NamedTuple):
    parts: tuple[Part, ...]
    lengths: tuple[Length, ...] = ()
    may_be_sorted: bool = False
    """It says "in order" and gives no direction. Nobody sorts a whole line, but digits picked from one may be."""

    @property
    def words(self) -> str:
        """How the instruction was read."""
        return ", then ".join(part.words for part in self.parts)

    @property
    def layers(self) -> set[str]:
        return {layer for part in self.parts for layer in part.style.layers}

    def needed(self, answer: Answer) -> Answer | None:
        """Return the entries of the answer that the code is made of, or None if it lacks one."""
        found: Answer = {}
        for part in self.parts:
            cells = {cell for line in part.lines for cell in line.cells}
            for layer in part.style.layers:
                if not answer.get(layer, {}).keys() >= cells:
                    return None
                found.setdefault(layer, {}).update({cell: answer[layer][cell] for cell in cells})
        return found

    def code(self, answer: Answer) -> str:
        texts = [part.texts(answer) for part in self.parts]
        code = "".join(part.before + part.between_lines.join(own) for part, own in zip(self.parts, texts))
        if self.may_be_sorted and any(_picks_unsorted_digits(part, answer) for part in self.parts):
            raise CodeError('"in order" can be read as sorted, or as the digits stand; give a direction instead')
        for kind, number, part, may_be_whole in self.lengths:
            own = [] if part is None else ["".join(texts[part])]
            lines = [text for own_texts in (texts if part is None else [texts[part]]) for text in own_texts]
            if kind == "characters":
                fits = len(code) == number
            elif kind == "each":
                fits = all(_has_digits(text, number) for text in lines)
            else:
                fits = any(_has_digits(text, number) for text in ([code, *own] if may_be_whole else own))
            if not fits:
                raise CodeError(f"the instruction asks for {number} characters, but {self.words} gives {len(code)}")
        return code


def _picks_unsorted_digits(part: Part, answer: Answer) -> bool:
    if not part.style.state or part.style.measure or part.style.mark or any(part.style.letters):
        return False
    picked = (part.style.items(line.cells, answer) for line in part.lines)
    return any(digits != sorted(digits, key=int) for digits in picked)


def _has_digits(text: str, number: int) -> bool:
    """Setters count a letter that stands in for a digit, or do not."""
    return number in (sum(map(str.isdigit, text)), sum(map(str.isalnum, text)))


def read_instruction(text: str, grid: Grid) -> Instruction:
    if len(text) > MAX_INSTRUCTION:
        raise CodeError(f"the instruction was not understood: it is longer than {MAX_INSTRUCTION} characters")
    bare, examples = without_examples(text)
    bare, skips_holes = without_skipped_holes(bare, grid)
    terms = read_terms(in_shades(bare, grid), text)
    clauses = merged(split(terms), grid)
    if not are_well_formed(clauses):
        raise not_understood(text, "not every word has a use; give each part its own cells and one way to write them")
    share(clauses)
    parts: list[Part] = []
    cell = None
    for at, clause in enumerate(clauses):
        parts.append(_part(clause, cell, grid, skips_holes=skips_holes))
        if clause.selection.kind == "at":
            is_one_of_several = at > 0 and clauses[at - 1].selection.kind == "at" and clause.link != "then"
            cell = None if is_one_of_several else parts[-1].lines[0].cells[0]
    check_remarks(terms, parts)
    check_parts(clauses, parts, text)
    kinds = kinds_of(terms)
    has_letters = any(any(part.style.letters) for part in parts)
    if kinds & {"flagged", "letter"} and not has_letters:
        raise CodeError("the instruction asks for a letter, but does not say which cell it stands for")
    if has_letters and not kinds & {"letters", "choice"} and COLOURS.search(text):
        raise CodeError('the instruction names no letters for the colours; add "S for shaded, U for unshaded"')
    may_be_sorted = bool(_IN_ORDER.search(text)) and kinds.isdisjoint(DIRECTIONS)
    instruction = Instruction(tuple(_separated(parts, clauses)), _lengths(clauses), may_be_sorted)
    if missing := instruction.layers - set(grid.layer_names):
        raise CodeError(f"the instruction asks for {instruction.words}, but this puzzle has no {min(missing)}")
    _check_box_borders(instruction)
    _check_examples(examples, instruction)
    return instruction


def _part(clause: Clause, cell: Cell | None, grid: Grid, *, skips_holes: bool) -> Part:
    selection, kinds = clause.selection, kinds_of(clause.terms)
    style, fold = style_of(selection, clause.terms, grid)
    lines = select(selection, clause.directions, cell, grid)
    if "plural" in kinds and not lines[1:]:
        raise CodeError("the instruction speaks of several rows, columns, boxes or diagonals, but names only one")
    if _may_pick_lines(clause, style, lines):
        raise CodeError('the instruction can be read as picking cells or whole lines; say "the shaded digits of"')
    if selection.kind in ("every", "grid") and not (style.measure or clause.directions or clause.style):
        raise CodeError("the instruction was not understood: it does not say what to write for every line, or how")
    is_flat = selection.kind in ("box", "boxes", "grid") or axis_of(selection) == "box"
    # A hole ends a run of shaded cells, but might or might not count as an unshaded one.
    has_holes = _passes_holes(selection, lines, grid)
    is_broken = has_holes and style.state != "shaded"
    if (is_flat or is_broken) and (style.mark or style.measure not in ("", "count", "sum", "product")):
        raise CodeError("runs, changes and positions are read only along an unbroken row, column or diagonal")
    if has_holes and not skips_holes and _may_count_holes(style, kinds):
        raise CodeError('the black or clue cells can be read as counting or not; add "skipping the clue cells"')
    if style.measure in POSITIONS and any(line.cells[0] > line.cells[-1] for line in lines):
        raise CodeError("a position can be read as counted from either end of a line that is read backwards")
    is_total = Term("total") in clause.terms
    is_one_number = style.measure in ("count", "sum", "product") and not fold
    order = [term.kind for term in clause.terms]
    has_each = any(kind == "each" and after not in DIRECTIONS for kind, after in pairwise([*order, ""]))
    is_each = has_each or (selection.kind == "every" and selection.values[2] == "each")
    if is_one_number and "reverse" in kinds:
        raise CodeError("the instruction can be read as reversing the cells or the number that they give")
    if is_one_number and lines[1:] and (is_total or not is_each):
        raise CodeError('the instruction can be read as one number for each line, or one for them all; say "each"')
    for end, size in {term.values for term in clause.terms if term.kind == "slice"}:
        if clause.style[1:] or lines[1:] or not 0 < int(size) <= len(lines[0].cells):
            raise CodeError(f"it is not clear which {size} cells are meant; name them as in 'r1c1 to r1c4'")
        cells = lines[0].cells[: int(size)] if end == "1th" else lines[0].cells[-int(size) :]
        if lines[0].cells[0] > lines[0].cells[-1]:
            raise CodeError(f"the {size} cells can be read as counted from either end of {lines[0].name}")
        lines = [NamedLine(", ".join(map(str, cells)), cells)]
    name = " and ".join(line.name for line in lines)
    if selection.kind == "every":
        name = f"each line from {lines[0].name} to {lines[-1].name}"
    return Part(tuple(lines), style, name, fold)


def _may_pick_lines(clause: Clause, style: Style, lines: list[NamedLine]) -> bool:
    """As in "every row that is shaded" and "rows 1 to 5, odd only"."""
    kinds = kinds_of(clause.terms)
    if lines[1:] and "state" in kinds and not (style.measure or kinds & {"digit", "digits", "cell", "cells"}):
        return True
    follows = [term.kind for term in clause.tail[:2]]
    is_framed = [term.kind for term in clause.lead[-1:]] == ["as"]
    is_filter = clause.selection.kind == "every" and not style.measure
    return is_filter and "state" in follows and follows[0] != "," and not is_framed


def _passes_holes(selection: Term, lines: list[NamedLine], grid: Grid) -> bool:
    if length := {"row": grid.cols, "col": grid.rows}.get(axis_of(selection)):
        return any(len(line.cells) < length for line in lines)
    return selection.kind == "grid" and bool(grid.holes)


def _may_count_holes(style: Style, kinds: set[str]) -> bool:
    """A hole has no digit to write, but it may take a letter, or count as a cell that is not shaded."""
    return any(style.letters) or "slice" in kinds or (style.measure, style.state) == ("count", "unshaded")


def _separated(parts: list[Part], clauses: list[Clause]) -> list[Part]:
    """Put in the signs that the text asks for: at one place, between lines, or between numbers."""
    pieces = sum(1 if part.fold else len(part.lines) for part in parts)
    named = {axis_of(clause.selection) or "diag" for clause in clauses}
    has_no_gap = any(term.kind == "nogap" for clause in clauses for term in clause.terms)
    for at, clause in enumerate(clauses):
        for place, term in enumerate(clause.terms):
            if term.kind not in ("sign", "between"):
                continue
            sign, target = SIGNS[term.values[0].removesuffix("s")], "".join(term.values[1:])
            follows = at + (place >= len(clause.lead))
            if term.kind == "sign":
                if not 0 < follows < len(parts) or term.values[0].endswith("s"):
                    raise CodeError(f'the instruction does not say where the "{sign}" goes')
                parts[follows] = parts[follows]._replace(before=parts[follows].before + sign)
            elif target in ("digit", "digits", "length") or (pieces == 1 and target in ("", "count")):
                is_single = pieces == 1 or (len(parts) == 1 and parts[0].style.measure not in ("", "runs"))
                if not is_single or parts[0].style.mark or (has_no_gap and not target):
                    raise CodeError(f'the "{sign}" can be read as standing between the lines too, or not')
                parts[0] = parts[0]._replace(between_items=sign, between_lines=sign)
            else:
                _check_between(term, parts, pieces, is_inside=0 < follows < len(parts))
                if target in ("row", "col", "diag") and target not in named:
                    raise CodeError(f'the "{sign}" is to stand between lines of a kind that the code does not have')
                if any(part.before or part.between_lines not in ("", sign) for part in parts):
                    raise CodeError("the instruction names two signs for one place")
                parts = [p._replace(before=sign if n else "", between_lines=sign) for n, p in enumerate(parts)]
    return parts


def _check_between(term: Term, parts: list[Part], pieces: int, *, is_inside: bool) -> None:
    name, target = term.values[0], "".join(term.values[1:])
    if pieces == 1 or (parts[1:] and (pieces > len(parts) or (is_inside and pieces > 2))):
        raise CodeError(f"the {name} can be read as standing between the parts or between the lines of one part")
    if target == "2" and pieces != 2:
        raise CodeError(f"the {name} is to stand between two parts, but the code has {pieces}")
    has_items = any(part.style.measure in ("", "runs") for part in parts)
    has_runs = any(part.style.measure == "runs" for part in parts)
    if target in ("", "unsaid") and has_items and name.endswith("s") and (pieces == 2 or has_runs):
        raise CodeError(f"the {name} can be read as standing between the lines or between the numbers")


def _lengths(clauses: list[Clause]) -> tuple[Length, ...]:
    stated = [
        (term, at)
        for at, clause in enumerate(clauses)
        for term in clause.terms
        if term.kind in _LENGTHS and term.values
    ]
    # A lone length at the very end is that of the whole code.
    return tuple(
        Length(
            term.kind,
            int(term.values[0]),
            None if term.kind != "size" and len(stated) == 1 and at == len(clauses) - 1 else at,
            term in clauses[0].lead if at < len(clauses) - 1 else True,
        )
        for term, at in stated
    )


def _check_box_borders(instruction: Instruction) -> None:
    """A line ends at the border of a box too."""
    for part in instruction.parts:
        if part.style.boxes and part.lines[1:] and not part.between_lines:
            raise CodeError(f'the "{part.style.mark}" can be read as standing between the lines too, or not')


def _check_examples(examples: list[str], instruction: Instruction) -> None:
    """An example shows only the shape, but a shape that the words do not give means that something was left unsaid."""
    signs = "".join(
        part.before + part.between_lines + part.between_items + "".join((part.style.mark, *part.style.letters))
        for part in instruction.parts
    )
    for example in examples:
        is_placeholder = example.isalpha() and not any(map(str.isalpha, signs))
        if not is_placeholder and (unsaid := set(example) - set(signs) - set("0123456789")):
            raise CodeError(f"the example {quoted(example)} has {quoted(min(unsaid))}, which the words do not ask for")
