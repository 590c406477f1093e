import json
from math import inf
from pathlib import Path

from typer.testing import CliRunner

import setterkit
from setterkit.analysis.solving import Solver
from setterkit.cli.commands import app_for
from setterkit.formats.document import from_plain
from setterkit.puzzle import checked
from setterkit.rules import RULE_TYPES

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"
FIXTURE_NAMES = sorted(path.stem for path in FIXTURES.glob("*.json"))
PENCIL_TYPES = {name: kind for name, kind in RULE_TYPES.items() if ".pencil." in kind.__module__}
UNEVEN_TYPES = ("deconstruction", "schrodinger", "shared-givens")
"""They need grids of their own, and have tests of their own."""
SUDOKU_TYPES = {name: kind for name, kind in RULE_TYPES.items() if name not in (*PENCIL_TYPES, *UNEVEN_TYPES)}
SOLVED_4X4 = ["1234", "3412", "2143", "4321"]
SOLVED_6X6 = ["123456", "456123", "231564", "564231", "312645", "645312"]


def document(rules, size=6, grid=None, **fields):
    typed = [{"type": rule} if isinstance(rule, str) else rule for rule in rules]
    return {"version": 1, "grid": grid or {"rows": size, "cols": size, "digits": [1, size]}, "rules": typed, **fields}


def make(rules, size=6, grid=None, **fields):
    return checked(from_plain(document(rules, size, grid, **fields)))


def example(kind):
    return {"type": kind.__struct_config__.tag, **json.loads(f"{{{kind.example}}}")}


def all_solutions(puzzle):
    with Solver(puzzle, inf) as solver:
        while (answer := solver.find()) is not None:
            yield answer
            solver.exclude(answer)


def fixture(name, **changes):
    """Return a fixture's puzzle with these fields of its JSON replaced; None removes one."""
    return checked(from_plain(json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8")) | changes))


def read_noting(text, **options):
    """Return the puzzle and the warnings of reading it."""
    warnings = []
    return setterkit.read(text, on_warning=warnings.append, **options), warnings


def write_noting(puzzle, format, **options):
    warnings = []
    return setterkit.write(puzzle, format, on_warning=warnings.append, **options), warnings


def run(*arguments, stdin=None):
    """Run the command in this process. An exception that would be a traceback fails the test."""
    words = list(map(str, arguments))
    return CliRunner().invoke(app_for(words), words, input=stdin, catch_exceptions=False)
