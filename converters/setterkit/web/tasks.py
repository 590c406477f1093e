"""The work behind each job. It runs in a worker, and so does the drawing of its result."""

import secrets
import time

from msgspec import structs, to_builtins

import setterkit
from setterkit import formats
from setterkit.analysis import coding
from setterkit.analysis.answers import answer_from
from setterkit.analysis.grounds import rests_on
from setterkit.analysis.picturing import drawn
from setterkit.analysis.suggesting import suggested_instruction
from setterkit.codes import portal_warnings
from setterkit.errors import InputError, LossError
from setterkit.formats.spoilers import gives_answer_away
from setterkit.grid import format_answer
from setterkit.pages import report_page
from setterkit.puzzle import Puzzle, without_answers
from setterkit.web import hints, jobs, opening
from setterkit.web.editing import merged
from setterkit.web.jobs import Reply
from setterkit.web.opening import puzzle_of, with_warnings
from setterkit.web.views import PICTURES, download, in_page_terms, render

FIRST_HINTS_SECONDS = 4.0


def perform(job: jobs.AnyJob, timeout: float) -> Reply:
    match job:
        case jobs.Open():
            return opening.opened(job)
        case jobs.Merge():
            return Reply(values={"rules_file": merged(job.rules_file, job.added_file)[0]})
        case jobs.Check():
            return _check(job, timeout)
        case jobs.Settle():
            return opening.settled(job)
        case jobs.Convert():
            return _convert(job, timeout)
        case jobs.Code():
            return _code(job, timeout)
        case jobs.Audit():
            return _audit(job, timeout)
        case jobs.Hints():
            return _hints(job, timeout)
        case jobs.Generate():
            return _generate(job, timeout)
        case jobs.Draw():
            return Reply({job.into: render("figure", puzzle=puzzle_of(job), job=job)})
        case jobs.Point():
            picture = hints.picture(puzzle_of(job), job.start, job.moves, job.grounds)
            return Reply({"hints-picture": render("pointed", pointed=picture)})


def _check(job: jobs.Check, timeout: float) -> Reply:
    puzzle, warnings = with_warnings(job)
    report = setterkit.check(puzzle, timeout, job.ignore_unread, explain=True)
    whole = download(puzzle, "-report.html", report_page(puzzle, report, warnings=warnings))
    safe = download(puzzle, "-report-no-solution.html", report_page(puzzle, report, solution=False, warnings=warnings))
    return Reply(
        {
            "verdict": render("verdict", report=report),
            "report-result": render("checked", puzzle=puzzle, report=report, whole=whole, safe=safe),
        }
    )


def _grounds(puzzle: Puzzle, job: jobs.PuzzleJob) -> str:
    return rests_on(puzzle, ignore_unread=job.ignore_unread and bool(puzzle.unread))


def _caveats(grounds: str) -> list[str]:
    return [f"this holds {grounds}"] if grounds else []


def _convert(job: jobs.Convert, timeout: float) -> Reply:
    puzzle = puzzle_of(job)
    if job.to in PICTURES:
        return Reply({"convert-result": _drawn(puzzle, job, timeout)})
    remarks = []
    if job.solution == "proved":
        report = setterkit.check(without_answers(puzzle), timeout, job.ignore_unread)
        if report.verdict != "valid" or not report.solution:
            raise InputError(f"there is no proved solution to add: {report.reason}")
        puzzle = structs.replace(puzzle, solution=report.solution)
        remarks = [f"the solution that was added is proved only {report.rests_on}"] if report.rests_on else []
    return Reply({"convert-result": _written(puzzle, job, remarks)})


def _drawn(puzzle: Puzzle, job: jobs.Convert, timeout: float) -> str:
    losses: list[str] = []
    content = drawn(puzzle, job.to, job.filled_in, timeout, losses.append, ignore_unread=job.ignore_unread)
    if job.filled_in:
        losses += _caveats(_grounds(puzzle, job))
    file = download(puzzle, f"-solution.{job.to}" if job.filled_in else f".{job.to}", content)
    return render("drawn", file=file, format=job.to, losses=losses)


def _written(puzzle: Puzzle, job: jobs.Convert, remarks: list[str]) -> str:
    losses: list[str] = []

    def write(*, lossy: bool) -> str:
        return setterkit.write(puzzle, job.to, lossy=lossy, solution=job.solution != "none", on_warning=losses.append)

    try:
        text = write(lossy=job.lossy).rstrip("\n")
    except LossError:
        write(lossy=True)  # for its list of losses
        text = ""
    return render(
        "converted",
        text=text,
        target=formats.FORMATS[job.to].title,
        losses=[*map(in_page_terms, losses), *remarks],
        has_spoilers=bool(text) and job.solution != "none" and _holds_spoilers(text, puzzle, job.to),
        is_solution_wrong=not text and _is_written_without_solution(puzzle, job.to),
        has_solution=bool(puzzle.solution),
        lossy=job.lossy,
        file=download(puzzle, ".json" if job.to == "json" else ".txt", text + "\n"),
    )


def _is_written_without_solution(puzzle: Puzzle, name: str) -> bool:
    try:
        setterkit.write(puzzle, name, solution=False, on_warning=lambda _: None)
    except LossError:
        return False
    return True


def _holds_spoilers(text: str, puzzle: Puzzle, name: str) -> bool:
    """Not every format has a place for what the puzzle holds."""
    if not gives_answer_away(puzzle):
        return False
    return text != setterkit.write(puzzle, name, lossy=True, solution=False, on_warning=lambda _: None).rstrip("\n")


def _code(job: jobs.Code, timeout: float) -> Reply:
    puzzle = puzzle_of(job)
    text = suggested_instruction(puzzle) if job.suggest else job.instruction.strip()
    own = puzzle.solution_code
    # The page fills the puzzle's own instruction in, and that may be only the start of one.
    instruction = coding.instruction_for(puzzle, None if own and text == own.instruction else text)
    grounds = _grounds(puzzle, job)
    if job.ignore_unread:
        puzzle = structs.replace(puzzle, unread=())
    try:
        code = coding.solution_code(puzzle, instruction, timeout, heeds_doubts=not job.ignore_unread)
    except coding.NoSingleCodeError as error:
        raise coding.NoSingleCodeError(f"{grounds}, {error}" if grounds else str(error)) from None
    warnings = portal_warnings(code) + _caveats(grounds)
    if puzzle.unread:
        warnings.append("the code was read off the stored solution, which was held only against the rules understood")
    if own and own.code not in (None, code) and text in ("", own.instruction):
        warnings.append(f"the puzzle stores another code, {own.code}")
    html = render("code", code=code, words=instruction.words, warnings=warnings)
    return Reply({"code-result": html}, {"instruction": text} if job.suggest else {})


def _audit(job: jobs.Audit, timeout: float) -> Reply:
    puzzle = puzzle_of(job)
    audit = setterkit.audit(puzzle, timeout, job.ignore_unread)
    return Reply(
        {"audit-result": render("audit", puzzle=puzzle, audit=audit, warnings=_caveats(_grounds(puzzle, job)))}
    )


def _hints(job: jobs.Hints, timeout: float) -> Reply:
    puzzle = puzzle_of(job)
    warnings: list[str] = []
    start = answer_from(job.progress, puzzle.grid, warnings.append) if job.progress.strip() else {}
    rows = format_answer(puzzle.grid, start)
    seconds = timeout if job.thorough else min(timeout, FIRST_HINTS_SECONDS)
    deadline = coding.deadline_after(seconds)
    path = setterkit.steps(puzzle, rows or None, timeout=seconds, ignore_unread=job.ignore_unread)
    moves = list(map(hints.move_of, path.steps))
    html = render(
        "hints",
        puzzle=puzzle,
        path=path,
        start=rows,
        pointed=hints.picture(puzzle, rows, moves[:1]),
        can_go_further=not path.solved and seconds < timeout and time.monotonic() >= deadline,
        moves=to_builtins(moves),
        heading=hints.heading,
        warnings=warnings + (_caveats(_grounds(puzzle, job)) if moves else []),
    )
    return Reply({"hints-result": html})


def _generate(job: jobs.Generate, timeout: float) -> Reply:
    try:
        size, seed = int(job.size), int(job.seed) if job.seed.strip() else secrets.randbelow(1_000_000)
    except ValueError:
        raise InputError("the size and the seed are whole numbers") from None
    puzzle = setterkit.generate(job.kind, size, job.difficulty, seed, timeout=timeout)
    if not puzzle.title:
        puzzle = structs.replace(puzzle, title=f"{job.difficulty.capitalize()} {job.kind}, seed {seed}")
    return Reply(values={"source": setterkit.write(puzzle, "json")})
