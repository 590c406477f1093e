"""The work behind each job. It runs in a worker, and so does the drawing of its result."""

import re
import secrets
import time

from msgspec import structs, to_builtins

import setterkit
from setterkit import formats
from setterkit.analysis import coding
from setterkit.analysis.answers import answer_from
from setterkit.analysis.suggesting import suggested_instruction
from setterkit.codes import portal_warnings
from setterkit.errors import InputError, LossError, OnWarning, quoted
from setterkit.grid import format_answer
from setterkit.language.marks import inventory
from setterkit.pages import report_page
from setterkit.puzzle import Puzzle, without_answers
from setterkit.reading.drawn_marks import marks_of
from setterkit.web import hints, jobs, settling
from setterkit.web.jobs import Reply
from setterkit.web.views import PICTURES, Download, in_page_terms, render

FIRST_HINTS_SECONDS = 4.0


def perform(job: jobs.AnyJob, timeout: float) -> Reply:
    match job:
        case jobs.Open():
            return _open(job)
        case jobs.Check():
            return _check(job, timeout)
        case jobs.Settle():
            return _settle(job)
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
            return Reply({job.into: render("figure", puzzle=_read(job), job=job)})
        case jobs.Point():
            picture = hints.picture(_read(job), job.start, job.moves, job.grounds)
            return Reply({"hints-picture": render("pointed", pointed=picture)})


def _read(job: jobs.PuzzleJob, warn: OnWarning = lambda _: None) -> Puzzle:
    return setterkit.read(
        job.source,
        kind=job.kind or None,
        rules_text=job.rules_text if job.rules_text.strip() else None,
        rules_file=job.rules_file if job.rules_file.strip() else None,
        on_warning=warn,
    )


def _download(puzzle: Puzzle, ending: str, content: str | bytes) -> Download:
    stem = "-".join(re.findall(r"\w+", puzzle.title.lower()))[:60] or "puzzle"
    return Download(stem + ending, content if isinstance(content, bytes) else content.encode(errors="replace"))


def _open(job: jobs.PuzzleJob) -> Reply:
    warnings: list[str] = []
    puzzle = _read(job, warnings.append)
    if job.rules_text.strip():
        warnings.insert(0, "the rules text under Options was read in place of the link's own")
    return Reply(
        {
            "heading": render("heading", puzzle=puzzle, warnings=list(map(in_page_terms, warnings))),
            "report-result": render("unchecked", puzzle=puzzle),
            "rules-result": render(
                "rules",
                puzzle=puzzle,
                cards=settling.cards(puzzle, job.rules_file),
                examples=settling.EXAMPLES,
                marks=inventory(marks_of(puzzle)),
                file=_download(puzzle, "-rules.toml", job.rules_file) if job.rules_file.strip() else None,
            ),
        },
        {"instruction": puzzle.solution_code.instruction if puzzle.solution_code else ""},
    )


def _check(job: jobs.Check, timeout: float) -> Reply:
    puzzle = _read(job)
    report = setterkit.check(puzzle, timeout, job.ignore_unread, explain=True)
    page = _download(puzzle, "-report.html", report_page(puzzle, report))
    return Reply(
        {
            "verdict": render("verdict", report=report),
            "report-result": render("checked", puzzle=puzzle, report=report, page=page),
        }
    )


def _settle(job: jobs.Settle) -> Reply:
    """Open the puzzle under a new rules file, once that is known to work."""
    before = _read(job)
    settled = structs.replace(job, rules_file=settling.edited(job))
    after = _read(settled)
    if job.how == "read_as" and (new := [text for text in after.unread if text not in before.unread]):
        raise InputError(f"setterkit does not understand {quoted(new[0], 120)} either; try other words, or a formula")
    if job.how == "formula":
        setterkit.verify(after)  # a mark that is not there shows only when the formula is run
    return Reply(_open(settled).html, {"rules_file": settled.rules_file})


def _convert(job: jobs.Convert, timeout: float) -> Reply:
    puzzle = _read(job)
    if job.to in PICTURES:
        return Reply({"convert-result": _drawn(puzzle, job, timeout)})
    if job.solution == "proved":
        report = setterkit.check(without_answers(puzzle), timeout, job.ignore_unread)
        if report.verdict != "valid" or not report.solution:
            raise InputError(f"there is no proved solution to add: {report.reason}")
        puzzle = structs.replace(puzzle, solution=report.solution)
    return Reply({"convert-result": _written(puzzle, job)})


def _drawn(puzzle: Puzzle, job: jobs.Convert, timeout: float) -> str:
    losses: list[str] = []
    content = setterkit.draw(puzzle, job.to, solution=job.filled_in, timeout=timeout, on_warning=losses.append)
    file = _download(puzzle, f"{'-solution' * job.filled_in}.{job.to}", content)
    return render("drawn", file=file, format=job.to, losses=losses)


def _written(puzzle: Puzzle, job: jobs.Convert) -> str:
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
        losses=[in_page_terms(loss) for loss in losses],
        file=_download(puzzle, ".json" if job.to == "json" else ".txt", text + "\n"),
    )


def _code(job: jobs.Code, timeout: float) -> Reply:
    puzzle = _read(job)
    text = suggested_instruction(puzzle) if job.suggest else job.instruction.strip()
    instruction = coding.instruction_for(puzzle, text)
    code = coding.solution_code(puzzle, instruction, timeout)
    warnings = portal_warnings(code)
    if puzzle.unread:
        warnings.append("the code was read off the stored solution, which was held only against the rules understood")
    own = puzzle.solution_code
    if own and own.code not in (None, code) and text in ("", own.instruction):
        warnings.append(f"the puzzle stores another code, {own.code}")
    html = render("code", code=code, words=instruction.words, warnings=warnings)
    return Reply({"code-result": html}, {"instruction": text} if job.suggest else {})


def _audit(job: jobs.Audit, timeout: float) -> Reply:
    puzzle = _read(job)
    audit = setterkit.audit(puzzle, timeout, job.ignore_unread)
    return Reply({"audit-result": render("audit", puzzle=puzzle, audit=audit)})


def _hints(job: jobs.Hints, timeout: float) -> Reply:
    puzzle = _read(job)
    warnings = ["what was not understood has been ignored, as asked"] * bool(puzzle.unread and job.ignore_unread)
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
        warnings=warnings,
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
