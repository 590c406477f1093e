"""Set a puzzle's rules text, and its code's instruction."""

from msgspec import structs

from setterkit.codes.instruction import read_instruction
from setterkit.errors import InputError, OnWarning, listed, quoted
from setterkit.formats.pasted import plain_rules
from setterkit.generating.editing import edited
from setterkit.grid.board import box_shape
from setterkit.puzzle import Puzzle, SolutionCode
from setterkit.reading.code_instruction import find_instruction
from setterkit.reading.sentences import split_sentences
from setterkit.rules import count_by_type
from setterkit.rules.houses import Sudoku
from setterkit.tasks.editing.rereading import full_text, has_text, reading_of, reread, without_sentences


def with_rules_text(puzzle: Puzzle, text: str, warn: OnWarning) -> Puzzle:
    """The new text says all that holds: a rule that it does not state is gone, and its marks stay, unexplained."""
    if not text.strip():
        raise InputError('the rules text is empty; write at least one sentence, such as "Normal sudoku rules apply."')
    before = structs.replace(puzzle, rules_text=full_text(puzzle))
    after = structs.replace(edited(puzzle), rules_text=plain_rules(text).strip())
    unflagged = _without_global_words(after)
    after = unflagged if unflagged != after and best_reading(unflagged).unread != best_reading(after).unread else after
    result = reread(before, after, best_reading(after))
    if lost := count_by_type(puzzle.rules).keys() - count_by_type(result.rules).keys():
        warn(f"the rules no longer have {listed(sorted(lost))}, which the new text was not read to state")
    return result


def _without_global_words(puzzle: Puzzle) -> Puzzle:
    """A SudokuPad link may list rules of the whole grid, and that list must not outlive their sentences."""
    if "global" not in (own := puzzle.extras.get("sudokupad", {})):
        return puzzle
    return structs.replace(
        puzzle, extras=puzzle.extras | {"sudokupad": {key: own[key] for key in own if key != "global"}}
    )


def best_reading(puzzle: Puzzle) -> Puzzle:
    """The usual boxes are drawn only if a rule uses them, so a new text is tried with them and without."""
    grid, as_drawn = puzzle.grid, reading_of(puzzle)
    if not as_drawn.unread or grid.regions is not None or grid.rows != grid.cols or box_shape(grid.rows)[0] == 1:
        return as_drawn
    others = tuple(rule for rule in puzzle.rules if not (isinstance(rule, Sudoku) or rule.needs_boxes))
    toggled = reading_of(structs.replace(puzzle, rules=(Sudoku(), *others) if others == puzzle.rules else others))
    return toggled if len(toggled.unread) < len(as_drawn.unread) else as_drawn


def with_instruction(puzzle: Puzzle, instruction: str, warn: OnWarning) -> Puzzle:
    """An empty one takes the code away. One that the rules text gives goes from there, since a link gains the new."""
    instruction = instruction.strip()
    if instruction == (puzzle.solution_code or SolutionCode()).instruction:
        return puzzle
    if instruction:
        read_instruction(instruction, puzzle.grid, puzzle.rules)
    sentences = split_sentences(puzzle.rules_text)
    if has_text(puzzle) and (stated := find_instruction(sentences)).sentences:
        shorter = without_sentences(puzzle, [sentences[number].text for number in sorted(stated.sentences)])
        if stated.doubtful.intersection(n for n, one in enumerate(sentences) if one.text in puzzle.unread) or (
            find_instruction(split_sentences(shorter.rules_text)).sentences
        ):
            raise InputError(f"the rules text asks for the code {quoted(stated.text)}; change it there")
        warn(f"the rules text lost its instruction, {quoted(stated.text)}")
        puzzle = reread(puzzle, shorter)
    return structs.replace(puzzle, solution_code=SolutionCode(instruction) if instruction else None)
