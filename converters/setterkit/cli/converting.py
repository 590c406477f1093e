"""The work of the `convert` command on one puzzle."""

import json
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct, structs

import setterkit
from setterkit.cli.common import DONE, STATUS, Reader
from setterkit.cli.files import Originals, is_folder, write_file
from setterkit.cli.many.inputs import Input
from setterkit.cli.many.jobs import Result, bare
from setterkit.cli.many.plan import Plan
from setterkit.cli.printing import is_terminal, tell, warn
from setterkit.cli.sources import Given
from setterkit.errors import InputError, OnWarning
from setterkit.puzzle import Puzzle
from setterkit.render import PICTURE_FORMATS

_ONE_LINE_FORMATS = ("sudokupad", "fpuzzles", "sudokumaker", "penpa", "puzzlink", "json")


class Refusal(NamedTuple):
    """The input is fine, but has no solution that could be drawn."""

    verdict: Literal["invalid", "undecided"]
    reason: str


class ConvertJob(Struct, frozen=True, kw_only=True):
    read: Reader
    format: str
    lossy: bool
    no_solution: bool
    draws_solution: bool
    timeout: float
    into: Literal["file", "line", "field"] = "file"
    """Where the converted puzzle goes, when there are many."""

    @property
    def fields(self) -> tuple[str, ...]:
        return "title", "author", "verdict", "reason", *["output"] * (self.into == "field")

    @property
    def suffix(self) -> str:
        return f".{self.format}" if self.format in ("json", *PICTURE_FORMATS) else ".txt"

    def content(self, puzzle: Puzzle, warn: OnWarning) -> str | bytes | Refusal:
        """Return the whole of a file."""
        if self.format in PICTURE_FORMATS:
            return self._picture(puzzle, warn)
        text = setterkit.write(puzzle, self.format, lossy=self.lossy, solution=not self.no_solution, on_warning=warn)
        return text.rstrip("\n") + "\n"

    def _picture(self, puzzle: Puzzle, warn: OnWarning) -> str | bytes | Refusal:
        from setterkit.analysis.picturing import NoSingleSolutionError, UndecidedSolutionError

        try:
            drawn = setterkit.draw(
                puzzle, self.format, solution=self.draws_solution, timeout=self.timeout, on_warning=warn
            )
        except UndecidedSolutionError as error:
            return Refusal("undecided", str(error))
        except NoSingleSolutionError as error:
            return Refusal("invalid", str(error))
        return drawn.decode() if self.format == "svg" else drawn

    def result(self, given: Given, warn: OnWarning) -> Result:
        puzzle = given.parsed(partial(self.read, on_warning=warn))
        content = self.content(puzzle, warn)
        if isinstance(content, Refusal):
            return bare(*content)
        known = {"verdict": "converted", "title": puzzle.title, "author": puzzle.author}
        if self.into == "file" or isinstance(content, bytes):
            return Result(known, known, file=content)
        text = content.rstrip("\n")
        if self.into == "line":
            return Result(known, known, json.dumps(json.loads(text)) if self.format == "json" else text)
        known["output"] = text
        return Result(known, known)

    def lost(self, reason: str) -> Result:
        return bare("undecided", reason)


def names_folder(output: str | None) -> bool:
    return output is not None and (is_folder(output) or output.endswith(("/", os.sep)))


def convert_one(job: ConvertJob, source: Input, output: Path | None, *, rules: str | None, offline: bool) -> int:
    """Convert a single puzzle in this process."""
    if output:
        Originals([source.name, rules]).protect(output)
    elif job.format == "png" and is_terminal():
        raise InputError("a PNG cannot be shown in a terminal; give a file, as in -o puzzle.png")
    puzzle = source.given().read(partial(job.read, on_warning=warn), offline=offline)
    content, to = job.content(puzzle, warn), job.format
    if isinstance(content, Refusal):
        tell(*content)
        return STATUS[content.verdict]
    could_be_checked = to in ("sudokupad", "fpuzzles") and puzzle.grid.digits and not puzzle.unread
    if could_be_checked and not (puzzle.solution or job.no_solution):
        tell("note", f"with no stored solution the link has no answer check; `setterkit solve --to {to}` adds one")
    if output:
        write_file(output, content)
    elif isinstance(content, bytes):
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    else:
        print(content, end="")
    return DONE


def convert_many(job: ConvertJob, inputs: Sequence[Input], plan: Plan) -> int:
    from setterkit.cli.many.running import run_many

    fits = job.format in _ONE_LINE_FORMATS if plan.form == "lines" else job.format != "png"
    if not (fits or plan.files):
        raise InputError(f"each puzzle in {job.format} needs a file of its own; give a folder, as in -o converted/")
    if not plan.files:
        job = structs.replace(job, into="line" if plan.form == "lines" else "field")
    return run_many(job, inputs, plan)
