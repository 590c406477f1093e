"""The replies to the jobs on a draft. The browser keeps the draft as JSON, and each change answers with the next."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence

from msgspec import structs

from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError, LossError, PuzzleError, counted
from setterkit.formats import FORMATS
from setterkit.generating.clue_groups import is_clue, with_single_clues
from setterkit.generating.editing import described, drawn_at
from setterkit.grid import DIGITS, SHADING
from setterkit.layers import layer_named
from setterkit.puzzle import Puzzle, given_values, stored_solution
from setterkit.reading.unexplained import unexplained_marks
from setterkit.reading.wording import given_shade_sentences
from setterkit.render import svg
from setterkit.render.candidates import candidates_picture
from setterkit.rules import count_by_type
from setterkit.rules.formula import Formula
from setterkit.rules.pairs import EdgeClue
from setterkit.tasks import checking, converting, exploring, filling, pinning, publishing, trimming
from setterkit.tasks.editing import drafts
from setterkit.tasks.editing.changes import Changes
from setterkit.tasks.editing.rereading import full_text, has_text, reading_of, with_sentences
from setterkit.tasks.revision import Revision
from setterkit.tasks.workers.worker import tell
from setterkit.web import jobs
from setterkit.web.jobs import Draft, Reply
from setterkit.web.opening import puzzle_of
from setterkit.web.views import download, render

_MOST_KEYS = 36
"""Higher digits are typed under "Other clues"."""
_PAGE_TERMS = {
    r"; `setterkit explore` counts the solutions": "",
    r"; --answer names yours": "",
    r"; give one with --answer": "; “Make it unique” chooses one",
    r"; give one, as in --code .*": "; write its instruction above",
    r"choose another with --code": "write another instruction",
    r"try --by (\w+)": r"try adding \1",
    r"\bwhich fill draws": "which “Fill” draws",
    r"\nUse --lossy.*": "",
}


def reply_to(job: jobs.DraftJob, timeout: float) -> Reply:
    try:
        return _reply_to(job, timeout)
    except PuzzleError as error:
        raise InputError(_in_page_terms(str(error))) from None


def _reply_to(job: jobs.DraftJob, timeout: float) -> Reply:
    warnings: list[str] = []
    match job:
        case jobs.New():
            puzzle = drafts.new(job.size, Changes(rules_text=job.rules_text), warnings.append)
            return _shown(puzzle, warnings)
        case jobs.Edit():
            puzzle = puzzle_of(job)
            is_changed = job.changes != Changes()
            return _shown(drafts.edit(puzzle, job.changes, warnings.append) if is_changed else puzzle, warnings)
        case jobs.Explore():
            return _explored(job, timeout)
        case jobs.Revise():
            # The proof of the result has a time limit of its own.
            revision = _revised(job, timeout / 2)
            return _shown(revision.puzzle, revision.warnings, revision)
        case jobs.Publish():
            return _published(job, timeout)


def _in_page_terms(message: str) -> str:
    for pattern, replacement in _PAGE_TERMS.items():
        message = re.sub(pattern, replacement, message)
    return message


def _shown(puzzle: Puzzle, warnings: Sequence[str], revision: Revision | None = None) -> Reply:
    grid, source = puzzle.grid, converting.write(puzzle, "json", lambda _: None)
    app = "sudokupad" if grid.digits else "penpa"
    remarks: list[str] = []
    try:
        link = converting.write(_with_shades_stated(puzzle), app, remarks.append, solution=False).strip()
    except (LossError, InputError) as error:
        link, remarks = "", [_in_page_terms(str(error))]
    faults = broken_rules(puzzle, stored_solution(puzzle)) if puzzle.solution else []
    if faults and not any(faults[0].message in warning for warning in warnings):
        warnings = [*warnings, f"the stored solution does not fit: {faults[0].message}"]
    html = {
        "draft-picture": svg.picture(puzzle, {}),
        "draft-notes": render(
            "draft-notes",
            warnings=[_in_page_terms(one) for one in warnings if not one.startswith("not understood")],
            revision=revision and structs.replace(revision, summary=_in_page_terms(revision.summary)),
        ),
        "draft-reading": render(
            "draft-reading", puzzle=puzzle, rules=count_by_type(puzzle.rules), unexplained=unexplained_marks(puzzle)
        ),
        "draft-clues": render("draft-clues", clues=list(_clues(puzzle))),
        "draft-solution": render("draft-solution", puzzle=puzzle),
        "draft-link": render(
            "draft-link", link=link, app=FORMATS[app].title, remarks=remarks, file=download(puzzle, ".json", source)
        ),
    }
    # Only a link has sentences for the Rules tab to settle, and only JSON holds the setter's own formulas.
    has_own_formulas = any(isinstance(rule, Formula) and not rule.is_read for rule in puzzle.rules)
    needs_link = bool(puzzle.unread and link) and not has_own_formulas
    return Reply(html, draft=_draft(puzzle, source, _link_to_check(puzzle, app) if needs_link else ""))


def _with_shades_stated(puzzle: Puzzle) -> Puzzle:
    """A link's writer adds no words beside unread text, which a draft often has."""
    if not (puzzle.unread and puzzle.grid.digits and has_text(puzzle)):
        return puzzle
    return with_sentences(puzzle, given_shade_sentences(puzzle, reading_of(puzzle)))


def _link_to_check(puzzle: Puzzle, app: str) -> str:
    return converting.write(_with_shades_stated(puzzle), app, lambda _: None, lossy=True).strip()


def _draft(puzzle: Puzzle, source: str, link_to_check: str) -> Draft:
    grid, givens = puzzle.grid, given_values(puzzle)
    digits = layer_named(grid, DIGITS) if grid.digits else None
    return Draft(
        source=source,
        link_to_check=link_to_check,
        size=(grid.rows, grid.cols),
        digits=[digits.token(digit) for digit in grid.digit_range[:_MOST_KEYS]] if digits else [],
        has_shading=SHADING in grid.layer_names,
        givens={
            name: {str(cell): layer_named(grid, name).spoken(value) for cell, value in values.items()}
            for name, values in givens.items()
        },
        signs={
            " ".join(map(str, sorted(rule.cells))): rule.type for rule in puzzle.rules if isinstance(rule, EdgeClue)
        },
        texts={
            "rules_text": full_text(puzzle),
            "title": puzzle.title,
            "author": puzzle.author,
            "instruction": puzzle.solution_code.instruction if puzzle.solution_code else "",
        },
    )


def _clues(puzzle: Puzzle) -> Iterator[tuple[str, str]]:
    """Yield each clue's name, and the entry that removes it."""
    grid = puzzle.grid
    for rule in with_single_clues(puzzle).rules:
        if is_clue(rule, grid):
            yield described(rule, grid), " ".join([rule.type, *map(str, drawn_at(rule, grid))])


def _explored(job: jobs.Explore, timeout: float) -> Reply:
    def on_progress(so_far: exploring.Progress) -> None:
        task = "Still counting" if so_far.is_counting else "Seeking further candidates"
        tell(f"{task}. So far: {counted(so_far.solutions, 'solution')} and {counted(so_far.candidates, 'candidate')}")

    puzzle = puzzle_of(job)
    found = exploring.explore(puzzle, job.limit, timeout, job.ignore_unread, on_progress)
    html = {"draft-count": render("draft-count", found=found)}
    if not (found.count and found.candidates_complete):
        return Reply(html | {"draft-picture": svg.picture(puzzle, {})})
    return Reply(html | {"draft-picture": candidates_picture(puzzle, found.values)}, candidates=found.candidates)


def _revised(job: jobs.Revise, timeout: float) -> Revision:
    puzzle, keep = puzzle_of(job), [job.keep] if job.keep.strip() else []
    if job.how == "pin":
        return pinning.pin(puzzle, job.by, timeout)
    if job.how == "trim":
        return trimming.trim(puzzle, keep, job.symmetry or None, job.max_difficulty or None, 0, timeout)
    solved = None if puzzle.solution else checking.solve(puzzle, timeout, ignore_unread=False)[0]
    return filling.fill(solved or puzzle, ())


def _published(job: jobs.Publish, timeout: float) -> Reply:
    puzzle, warnings = puzzle_of(job), list[str]()
    found = publishing.publish(puzzle, None, None, timeout, warnings.append)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as folder:
        for name, content in found.files.items():
            folder.writestr(name, content if isinstance(content, bytes) else content.encode(errors="replace"))
    html = render(
        "draft-published",
        puzzle=puzzle,
        found=found,
        picture=download(puzzle, ".png", found.picture),
        archive=download(puzzle, "-page.zip", archive.getvalue()),
        warnings=warnings,
    )
    return Reply({"draft-published": html})
