"""What each tool answers. These run in a worker, which takes a puzzle as text: it opens no file and no connection."""

import json
from collections.abc import Callable
from typing import Any

from msgspec import to_builtins

from setterkit.errors import InputError, OnWarning
from setterkit.formats.addresses import ShortLinkError
from setterkit.puzzle import Puzzle
from setterkit.tasks import checking, converting
from setterkit.tasks.reading import Reader, reader_with

Reply = dict[str, Any]
Task = Callable[[Puzzle, Reader, OnWarning], Reply]


def reply_to(task: Task, text: str, rules: str, kind: str) -> Reply:
    """Return the task's reply, with all warnings in it."""
    reader = reader_with(kind or None, rules) if rules.strip() else Reader(kind or None)
    warnings: list[str] = []
    try:
        puzzle = reader.read(text, warnings.append)
    except ShortLinkError:
        raise InputError(
            "a short link holds no puzzle, and is not looked up here; ask for the long link, "
            "which `setterkit convert LINK --to sudokupad` prints"
        ) from None
    reply = task(puzzle, reader, warnings.append)
    reply |= {"warnings": [*warnings, *reply.get("warnings", ())]}
    return dict(json.loads(encodable(json.dumps(reply, ensure_ascii=False))))


def encodable(text: str) -> str:
    """A link's text may hold half of an emoji, which UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def read(puzzle: Puzzle, reader: Reader, warn: OnWarning) -> Reply:
    from setterkit.analysis.readings import other_formulas, readings_of
    from setterkit.reading.unexplained import unexplained_marks
    from setterkit.rules import count_by_type

    return {
        "title": puzzle.title,
        "author": puzzle.author,
        "grid": to_builtins(puzzle.grid),
        "rules": count_by_type(puzzle.rules),
        "reading": to_builtins(readings_of(puzzle)),
        "other_formulas": other_formulas(puzzle),
        "unread": list(puzzle.unread),
        "unexplained": unexplained_marks(puzzle),
        "has_solution": bool(puzzle.solution),
    }


def brief(puzzle: Puzzle, reader: Reader, warn: OnWarning) -> Reply:
    from setterkit.tasks import briefing

    return {"brief": briefing.brief(puzzle, reader.rules_file)}


def try_formula(formula: str, puzzle: Puzzle, reader: Reader, warn: OnWarning) -> Reply:
    from setterkit.tasks import formula_trial

    return dict(to_builtins(formula_trial.try_formula(puzzle, formula)))


def check(options: checking.CheckOptions, puzzle: Puzzle, reader: Reader, warn: OnWarning) -> Reply:
    return checking.check(puzzle, options, warn).report.to_dict()


def explore(limit: int, timeout: float, puzzle: Puzzle, reader: Reader, warn: OnWarning) -> Reply:
    from setterkit.tasks import exploring

    found = exploring.explore(puzzle, limit, timeout, ignore_unread=False)
    return found.to_dict() | {"reason": found.reason, "warnings": found.warnings}


def convert(options: converting.ConvertOptions, puzzle: Puzzle, reader: Reader, warn: OnWarning) -> Reply:
    return {"text": converting.convert(puzzle, options, warn)}


def code(instruction: str, formula: str, timeout: float, puzzle: Puzzle, reader: Reader, warn: OnWarning) -> Reply:
    from setterkit.tasks.coding import formula_code, solution_code

    if formula and instruction:
        raise InputError("a formula takes the place of an instruction; give one of them")
    found = formula_code(puzzle, formula, timeout) if formula else solution_code(puzzle, instruction or None, timeout)
    return {"code": found.code, "read_as": found.read_as, "warnings": found.warnings}
