"""A rules file that settles nothing yet."""

import json
from collections.abc import Iterator

from setterkit.formats.rules_file import selectors_for_decoration
from setterkit.grid import Cell
from setterkit.marks.decoration import BACKGROUND_IMAGE
from setterkit.marks.mark import Mark
from setterkit.puzzle import Puzzle, sentence_readings
from setterkit.reading.app_settings import has_background_image
from setterkit.reading.formula_marks import marks_inventory
from setterkit.reading.mark_groups import MarkGroup, selectable_groups, stray_groups
from setterkit.reading.sentences import sentence_key
from setterkit.rules.uneven_doubts import doubted_type

_HEADING = (
    "Settle each sentence with one of:",
    "  formula = '''...'''   its rule",
    '  read_as = "..."       the same rule in words that setterkit reads',
    "  talk = true           it states no rule, or another entry covers it",
)


def skeleton(puzzle: Puzzle) -> str:
    """Return an entry for each unread sentence, and as comments the lines that would use the unexplained marks."""
    loose = [group for group in selectable_groups(puzzle) if group.unexplained]
    heading = [*_HEADING, "", *_list_of_marks(puzzle), *_formula_starts(loose)]
    return "".join(
        [*map(_comment, heading), "\nversion = 1\n", blank_entries(puzzle), *_decoration_tables(puzzle, loose)]
    )


def blank_entries(puzzle: Puzzle) -> str:
    entries = []
    texts = (text for entry in puzzle.unread for text in sentences_behind(entry, puzzle) or [entry])
    for text in {sentence_key(text): text for text in texts}.values():
        printable = json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False).replace("\x7f", "\\u007f")
        entries.append(f"\n[[sentence]]\ntext = {printable}\nformula = ''\n")
    return "".join(entries)


def sentences_behind(entry: str, puzzle: Puzzle) -> list[str]:
    """A doubt about a rule is best settled at the sentences that state it."""
    kind = doubted_type(entry)
    return [one.sentence for one in sentence_readings(puzzle) if kind in one.rules and not one.is_settled_by_user]


def _comment(line: str) -> str:
    return f"# {line}".rstrip() + "\n"


def _list_of_marks(puzzle: Puzzle) -> Iterator[str]:
    selectable, others = marks_inventory(puzzle), selectors_for_decoration(puzzle)
    if selectable:
        yield "Marks that a formula can select:"
        yield from (f"  {one}" for one in selectable)
    if others:
        yield "Other names that only decoration can use:"
        yield from (f"  {one}" for one in others)
    if not selectable and not others:
        yield "The puzzle has no marks that a formula can select."


def _formula_starts(loose: list[MarkGroup]) -> Iterator[str]:
    if loose:
        yield from (
            "",
            "No rule explains these yet. Copy a line to its sentence, and put the rule in place of the dots:",
        )
    for group in loose:
        example = " ".join(map(str, group.unexplained[0].cells))
        yield f"  formula = '''all(... for mark in {group.selector})'''   # one is at {example}"


def _decoration_tables(puzzle: Puzzle, loose: list[MarkGroup]) -> Iterator[str]:
    groups = [*loose, *(group for group in stray_groups(puzzle) if group.unexplained)]
    tables = [[f"marks = '{group.selector}'", *_narrowing(group)] for group in groups]
    if has_background_image(puzzle):
        tables.append([f"marks = '{BACKGROUND_IMAGE}()'"])
    if tables:
        yield '\n# If some marks are no clues, take the # off their lines. Add at = ["r1c1"] to mean only some.\n'
    for table in tables:
        yield "\n" + "".join(map(_comment, ["[[decoration]]", *table]))


def _narrowing(group: MarkGroup) -> list[str]:
    """Keep an entry from taking in marks of the same look that a formula needs."""
    explained = {cell for mark in group.marks if mark not in group.unexplained for cell in mark.cells}
    cells = [name for mark in group.unexplained for name in _own_cell(mark, explained)]
    return [f"at = {json.dumps(list(dict.fromkeys(cells)))}"] if explained and cells else []


def _own_cell(mark: Mark, taken: set[Cell]) -> list[str]:
    return [str(cell) for cell in mark.cells if cell not in taken][:1] or list(map(str, mark.cells[:1]))
