import json
from math import inf

from setterkit.analysis.solving import Solver
from setterkit.formats.document import from_plain
from setterkit.puzzle import checked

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
