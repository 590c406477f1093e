"""Arguments and exit statuses."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs

import setterkit
from setterkit import formats
from setterkit.cli.files import file_text, is_file, write_file
from setterkit.cli.formulas import with_trial_rules, write_skeleton
from setterkit.cli.printing import report_lines, say, tell, warn
from setterkit.cli.reviewing import audit_lines
from setterkit.cli.sources import read_source
from setterkit.errors import InputError, PuzzleError, listed, quoted
from setterkit.grid import format_answer
from setterkit.puzzle import Puzzle, SolutionCode, without_answers

DONE, INVALID, BAD_INPUT, UNDECIDED = range(4)
_STATUS = {"valid": DONE, "invalid": INVALID, "undecided": UNDECIDED}
_WORST_LAST = (DONE, UNDECIDED, INVALID, BAD_INPUT)

app = typer.Typer(
    help="Convert logic puzzles, prove that they have one solution, and compute their solution codes.",
    epilog="Exit status: 0 valid or done, 1 invalid, 2 bad input, 3 undecided.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_SOURCE_HELP = "A link, a file, or - for standard input."
Source = Annotated[str, typer.Argument(metavar="SOURCE", help=_SOURCE_HELP)]
Kind = Annotated[str | None, typer.Option(help="The rules of a plain text grid: sudoku, latin, yin-yang or binary.")]
Timeout = Annotated[float, typer.Option(min=0, metavar="SECONDS", help="Give up, as undecided, after this long.")]
Expect = Annotated[str | None, typer.Option(metavar="CODE", help="Exit with 1 unless this is the solution code.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
IgnoreUnread = Annotated[bool, typer.Option("--ignore-unread", help="Judge by the rules that were understood.")]
Offline = Annotated[bool, typer.Option("--offline", help="Never look a short link up on the network.")]
RulesFile = Annotated[
    str | None,
    typer.Option(
        "--rules", metavar="FILE", help="A rules file with formulas, or the rules text for a link that lacks it."
    ),
]


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"setterkit {version('setterkit')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", is_eager=True, callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def _load(source: str, kind: str | None, rules: str | None, offline: bool) -> Puzzle:
    read = partial(setterkit.read, kind=kind, on_warning=warn)
    if rules is not None:
        from setterkit.formats.rules_file import is_rules_file

        content = file_text(rules)
        read = partial(read, rules_file=content) if is_rules_file(content) else partial(read, rules_text=content)
    return read_source(source, read, offline=offline)


def _guarded(work: Callable[[], int], on_error: Callable[[PuzzleError], object] = lambda _: None) -> int:
    """Run a command's work, and turn bad input into a message and a status."""
    try:
        return work()
    except PuzzleError as error:
        tell("error", error)
        on_error(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        tell("undecided", "interrupted")
        raise typer.Exit(UNDECIDED) from None


@app.command(epilog="Example: setterkit convert puzzle.json --to sudokupad")
def convert(
    source: Source,
    to: Annotated[str, typer.Option(metavar="FORMAT", help=f"One of: {', '.join(formats.WRITTEN)}.")],
    lossy: Annotated[bool, typer.Option("--lossy", help="Convert even if a rule or clue is dropped.")] = False,
    no_solution: Annotated[bool, typer.Option("--no-solution", help="Leave the answer out.")] = False,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to a file.")] = None,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> None:
    """Write a puzzle in another format."""

    def work() -> int:
        if output and is_file(source) and is_file(str(output)) and output.samefile(source):
            raise InputError("the output would overwrite the input; give another file name")
        puzzle = _load(source, kind, rules, offline)
        text = setterkit.write(puzzle, to, lossy=lossy, solution=not no_solution, on_warning=warn).rstrip("\n")
        could_be_checked = to in ("sudokupad", "fpuzzles") and puzzle.grid.digits and not puzzle.unread
        if could_be_checked and not (puzzle.solution or no_solution):
            tell("note", f"with no stored solution the link has no answer check; `setterkit solve --to {to}` adds one")
        if output:
            write_file(output, text + "\n")
        else:
            print(text)
        return DONE

    raise typer.Exit(_guarded(work))


@app.command(epilog='Example: setterkit check puzzle.json --code "Row 4"')
def check(
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE...", help=_SOURCE_HELP)],
    answer: Annotated[
        str | None, typer.Option(metavar="FILE", help="Verify this filled grid, in place of the stored solution.")
    ] = None,
    code: Annotated[
        str | None, typer.Option(metavar="INSTRUCTION", help='Give the solution code, as in "Row 4".')
    ] = None,
    expect: Expect = None,
    rules: RulesFile = None,
    rule: Annotated[list[str] | None, typer.Option(metavar="FORMULA", help="Add a rule, for a quick try.")] = None,
    skeleton: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Start a rules file with the unread sentences.")
    ] = None,
    as_json: AsJson = False,
    timeout: Timeout = 60,
    ignore_unread: IgnoreUnread = False,
    unique: Annotated[
        list[str] | None, typer.Option(metavar="LAYER", help="Ask only that this layer be unique.")
    ] = None,
    kind: Kind = None,
    offline: Offline = False,
) -> None:
    """Prove that a puzzle has exactly one solution, and that its stored solution and code are right."""

    def work(source: str) -> int:
        puzzle = _load(source, kind, rules, offline)
        if skeleton:
            write_skeleton(puzzle, skeleton)
        puzzle = _amended(with_trial_rules(puzzle, rule or ()), answer, code, expect, offline)
        report = setterkit.check(puzzle, timeout, ignore_unread, unique=unique or (), explain=True)
        if as_json:
            print(json.dumps(report.to_dict() | ({"source": source} if len(sources) > 1 else {})), flush=True)
        else:
            say("\n".join(report_lines(puzzle, report)))
        for warning in report.warnings:
            warn(warning)
        if any(text.endswith("was interrupted") for text in (report.reason, *report.warnings)):
            raise typer.Exit(max([*statuses, _STATUS[report.verdict]], key=_WORST_LAST.index))
        return _STATUS[report.verdict]

    def on_error(source: str, error: PuzzleError) -> None:
        if as_json and len(sources) > 1:
            print(json.dumps({"verdict": "error", "reason": str(error), "source": source}), flush=True)

    statuses: list[int] = []
    for source in sources:
        if len(sources) > 1 and not as_json:
            say("\n" * bool(statuses) + f"== {quoted(source, 80)[1:-1]}")
        statuses.append(_guarded(partial(work, source), partial(on_error, source)))
    raise typer.Exit(max(statuses, key=_WORST_LAST.index))


def _amended(puzzle: Puzzle, answer: str | None, instruction: str | None, expect: str | None, offline: bool) -> Puzzle:
    """Put the command's answer and code instruction in place of the puzzle's own."""
    from setterkit.analysis.answers import answer_from
    from setterkit.codes import read_instruction

    if answer is not None:
        values = read_source(answer, partial(answer_from, grid=puzzle.grid, warn=warn), offline=offline)
        if not any(values.values()):
            raise InputError("the answer fills no cell")
        if missing := [layer for layer in puzzle.grid.layer_names if not values.get(layer)]:
            warn(f"the answer has no {listed(missing, 'or')}; the rest was compared")
        puzzle = structs.replace(puzzle, solution=format_answer(puzzle.grid, values))
    if instruction is not None:
        read_instruction(instruction, puzzle.grid)
        own = puzzle.solution_code or SolutionCode()
        # A stored code belongs to the stored instruction.
        expected = own.code if own.instruction in ("", instruction) else None
        puzzle = structs.replace(puzzle, solution_code=SolutionCode(instruction, expected))
    if expect is not None:
        if not (puzzle.solution_code and puzzle.solution_code.instruction):
            raise InputError('--expect needs an instruction, and the puzzle has none; add one, as in --code "Row 4"')
        puzzle = structs.replace(puzzle, solution_code=SolutionCode(puzzle.solution_code.instruction, expect))
    return puzzle


@app.command(epilog="Example: setterkit audit puzzle.json --solutions")
def audit(
    source: Source,
    solutions: Annotated[
        bool, typer.Option("--solutions", help="Draw the second solution for each needed clue.")
    ] = False,
    as_json: AsJson = False,
    timeout: Timeout = 60,
    ignore_unread: IgnoreUnread = False,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> None:
    """Say which rules, clues and givens the puzzle needs for its solution to be unique."""

    def work() -> int:
        puzzle = _load(source, kind, rules, offline)
        result = setterkit.audit(puzzle, timeout, ignore_unread)
        if as_json:
            print(json.dumps(result.to_dict()))
        else:
            say("\n".join(audit_lines(puzzle, result, with_grids=solutions)))
        is_open = any(need.needed is None for need in result.rules + result.clues)
        return UNDECIDED if result.verdict == "valid" and is_open else _STATUS[result.verdict]

    raise typer.Exit(_guarded(work))


@app.command(epilog="Example: setterkit diff old.json new.json. Exit status: 0 same, 1 different.")
def diff(
    first: Annotated[str, typer.Argument(metavar="A", help=_SOURCE_HELP)],
    second: Annotated[str, typer.Argument(metavar="B", help="Another, in any format.")],
    as_json: AsJson = False,
    kind: Kind = None,
    offline: Offline = False,
) -> None:
    """Compare two puzzles by meaning: grid, givens, clues, rules and stored solution."""
    from setterkit.analysis.comparing import compare

    def work() -> int:
        puzzles = [_load(source, kind, None, offline) for source in (first, second)]
        found = compare(*puzzles)
        if as_json:
            print(json.dumps({"same": not found, "differences": [one._asdict() for one in found]}))
        else:
            say("\n".join(f"{one.what}: {one.message}" for one in found) or "The puzzles are the same.")
        if any(puzzle.unread for puzzle in puzzles):
            warn("some rules were not understood, and were compared only by their words and marks")
        if bool(puzzles[0].solution) != bool(puzzles[1].solution):
            warn(f"only {'A' if puzzles[0].solution else 'B'} stores a solution")
        return INVALID if found else DONE

    raise typer.Exit(_guarded(work))


@app.command(epilog="Example: setterkit solve puzzle.json --to sudokupad")
def solve(
    source: Source,
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help="Write the puzzle with its proved solution stored in it.")
    ] = None,
    as_json: AsJson = False,
    timeout: Timeout = 60,
    ignore_unread: IgnoreUnread = False,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> None:
    """Print a puzzle's solution. The stored one is not looked at."""

    def work() -> int:
        if to and as_json:
            raise InputError("--json prints the report and --to prints the puzzle; give one of them")
        puzzle = _load(source, kind, rules, offline)
        report = setterkit.check(without_answers(puzzle), timeout, ignore_unread)
        if as_json:
            print(json.dumps(report.to_dict()))
        elif to and report.solution and report.verdict == "valid":
            print(setterkit.write(structs.replace(puzzle, solution=report.solution), to, on_warning=warn).rstrip("\n"))
        elif report.solution and not to:
            say("\n\n".join("\n".join(rows) for rows in report.solution.values()))
        for warning in report.warnings:
            warn(warning)
        if report.verdict != "valid":
            tell(report.verdict, "\n  ".join([report.reason, *(report.unread if report.provisional else ())]))
        return _STATUS[report.verdict]

    raise typer.Exit(_guarded(work))


@app.command(epilog='Example: setterkit code puzzle.json "Row 4, then column 2"')
def code(
    source: Source,
    instruction: Annotated[
        str | None, typer.Argument(metavar="[INSTRUCTION]", help="By default, the puzzle's own.")
    ] = None,
    expect: Expect = None,
    suggest: Annotated[bool, typer.Option("--suggest", help="Propose an instruction, and print its code.")] = False,
    timeout: Timeout = 60,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> None:
    """Print a puzzle's solution code."""
    from setterkit.cli.codes import print_code

    def work() -> int:
        puzzle = _load(source, kind, rules, offline)
        return _STATUS[print_code(puzzle, instruction, timeout, expect=expect, suggest=suggest)]

    raise typer.Exit(_guarded(work))
