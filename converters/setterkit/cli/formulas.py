"""The options of `check` that help to state an invented rule."""

from collections.abc import Sequence
from pathlib import Path

from setterkit.cli.files import is_file, write_file
from setterkit.cli.printing import tell
from setterkit.errors import InputError, quoted
from setterkit.puzzle import Puzzle
from setterkit.rules.formula import Formula


def with_trial_rules(puzzle: Puzzle, formulas: Sequence[str]) -> Puzzle:
    if not formulas:
        return puzzle
    from setterkit.formats.rules_file import with_formulas

    return with_formulas(puzzle, [Formula(formula) for formula in formulas])


def write_skeleton(puzzle: Puzzle, path: Path) -> None:
    from setterkit.formats.rules_file import skeleton

    if is_file(str(path)):
        raise InputError(f"{quoted(path, 200)} exists, and may hold your formulas; give another file name")
    write_file(path, skeleton(puzzle))
    tell("note", f"wrote {path}; fill it in, then check again with --rules {path}")
