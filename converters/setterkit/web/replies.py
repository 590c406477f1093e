"""The reply to each job: a task, and its result as HTML. Both are done in a worker."""

import time

from msgspec import structs, to_builtins

from setterkit import formats
from setterkit.analysis.caveats import caveats
from setterkit.errors import InputError, LossError
from setterkit.formats.spoilers import gives_answer_away
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle
from setterkit.render.report import report_page
from setterkit.tasks import auditing, checking, coding, converting, drawing
from setterkit.tasks.settling.rules_editing import merged
from setterkit.web import hints, jobs, opening, rules_tab
from setterkit.web.jobs import Reply
from setterkit.web.opening import puzzle_of, with_warnings
from setterkit.web.views import PICTURES, download, in_page_terms, render

FIRST_HINTS_SECONDS = 4.0


def reply_to(job: jobs.AnyJob, timeout: float) -> Reply:
    match job:
        case jobs.New() | jobs.Edit() | jobs.Explore() | jobs.Revise() | jobs.Publish():
            from setterkit.web import workbench

            return workbench.reply_to(job, timeout)
        case jobs.Open():
            return opening.opened(job)
        case jobs.Merge():
            return Reply(values={"rules_file": merged(job.rules_file, job.added_file)[0]})
        case jobs.Check():
            return _check(job, timeout)
        case jobs.Settle():
            return opening.settled(job)
        case jobs.Try():
            return rules_tab.tried(job)
        case jobs.Propose():
            return rules_tab.proposed(job, timeout)
        case jobs.Decorate():
            return opening.decorated(job)
        case jobs.Restore():
            return opening.restored(job)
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
    options = checking.CheckOptions(timeout, job.ignore_unread, explain=True)
    report = checking.check(puzzle, options, warnings.append).report
    whole = download(puzzle, "-report.html", report_page(puzzle, report, warnings=warnings))
    safe = download(puzzle, "-report-no-solution.html", report_page(puzzle, report, solution=False, warnings=warnings))
    html = render("checked", puzzle=puzzle, report=report, whole=whole, safe=safe)
    return Reply({"verdict": render("verdict", report=report), "report-result": html})


def _convert(job: jobs.Convert, timeout: float) -> Reply:
    puzzle = puzzle_of(job)
    if job.to in PICTURES:
        return Reply({"convert-result": _drawn(puzzle, job, timeout)})
    remarks = []
    if job.solution == "proved":
        solved, report = checking.solve(puzzle, timeout, job.ignore_unread)
        if solved is None:
            raise InputError(f"there is no proved solution to add: {report.reason}")
        puzzle = solved
        remarks = [f"the solution that was added is proved only {report.rests_on}"] if report.rests_on else []
    return Reply({"convert-result": _written(puzzle, job, remarks)})


def _drawn(puzzle: Puzzle, job: jobs.Convert, timeout: float) -> str:
    losses: list[str] = []
    content = drawing.draw(puzzle, job.to, job.filled_in, timeout, losses.append, ignore_unread=job.ignore_unread)
    if job.filled_in:
        losses += caveats(puzzle, job.ignore_unread)
    file = download(puzzle, f"-solution.{job.to}" if job.filled_in else f".{job.to}", content)
    return render("drawn", file=file, format=job.to, losses=losses)


def _written(puzzle: Puzzle, job: jobs.Convert, remarks: list[str]) -> str:
    losses: list[str] = []

    def write(*, lossy: bool) -> str:
        return converting.write(puzzle, job.to, losses.append, lossy=lossy, solution=job.solution != "none")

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
        converting.write(puzzle, name, lambda _: None, solution=False)
    except LossError:
        return False
    return True


def _holds_spoilers(text: str, puzzle: Puzzle, name: str) -> bool:
    """Not every format has a place for what the puzzle holds."""
    if not gives_answer_away(puzzle):
        return False
    return text != converting.write(puzzle, name, lambda _: None, lossy=True, solution=False).rstrip("\n")


def _code(job: jobs.Code, timeout: float) -> Reply:
    puzzle = puzzle_of(job)
    # The page fills the puzzle's own instruction in, and that may be only the start of one.
    is_own = puzzle.solution_code and job.instruction.strip() == puzzle.solution_code.instruction
    text = None if is_own else job.instruction.strip()
    found = coding.solution_code(puzzle, text, timeout, suggest=job.suggest, ignore_unread=job.ignore_unread)
    html = render("code", code=found.code, words=found.read_as, warnings=found.warnings)
    return Reply({"code-result": html}, {"instruction": found.instruction or ""} if job.suggest else {})


def _audit(job: jobs.Audit, timeout: float) -> Reply:
    puzzle = puzzle_of(job)
    audit = auditing.audit(puzzle, timeout, job.ignore_unread)
    html = render("audit", puzzle=puzzle, audit=audit, warnings=caveats(puzzle, job.ignore_unread))
    return Reply({"audit-result": html})


def _hints(job: jobs.Hints, timeout: float) -> Reply:
    from setterkit.tasks.explaining import steps

    puzzle = puzzle_of(job)
    warnings: list[str] = []
    progress = job.progress if job.progress.strip() else None
    seconds = timeout if job.thorough else min(timeout, FIRST_HINTS_SECONDS)
    deadline = time.monotonic() + seconds
    start, path = steps(puzzle, progress, seconds, warnings.append, ignore_unread=job.ignore_unread)
    rows = format_answer(puzzle.grid, start)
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
        legend=hints.legend(puzzle.grid),
        warnings=warnings + (caveats(puzzle, job.ignore_unread) if moves else []),
    )
    return Reply({"hints-result": html})


def _generate(job: jobs.Generate, timeout: float) -> Reply:
    from setterkit.tasks.generating import generate, new_seed

    try:
        size, seed = int(job.size), int(job.seed) if job.seed.strip() else new_seed()
    except ValueError:
        raise InputError("the size and the seed are whole numbers") from None
    puzzle = generate(job.kind, size, job.difficulty, seed, timeout)
    if not puzzle.title:
        puzzle = structs.replace(puzzle, title=f"{job.difficulty.capitalize()} {job.kind}, seed {seed}")
    return Reply(values={"source": converting.write(puzzle, "json", lambda _: None)})
