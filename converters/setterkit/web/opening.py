"""Read a job's puzzle, and show it with its cards."""

from collections.abc import Sequence

from msgspec import structs

from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError, OnWarning, PuzzleError, quoted
from setterkit.marks.decoration import Decoration
from setterkit.puzzle import Puzzle, sentence_readings, stored_solution
from setterkit.reading.formula_marks import surroundings_of
from setterkit.tasks.settling import rules_editing
from setterkit.tasks.settling.attempts import refuse_unread_words
from setterkit.tasks.settling.rules_editing import edited, entries, merged
from setterkit.web import rules_tab
from setterkit.web.jobs import Decorate, Memo, Open, PuzzleJob, Reply, Restore, Settle
from setterkit.web.puzzle_versions import likeness_of
from setterkit.web.views import in_page_terms, render


def puzzle_of(job: PuzzleJob, warn: OnWarning = lambda _: None) -> Puzzle:
    return rules_tab.reader_of(job).read(job.source, warn)


def with_warnings(job: PuzzleJob) -> tuple[Puzzle, list[str]]:
    warnings = ["a rules text was read in place of the link's own"] if job.rules_text.strip() else []
    return puzzle_of(job, warnings.append), warnings


def opened(job: Open) -> Reply:
    """Join what was written for the puzzle before, what has been typed since, and a file that is being opened."""
    likeness = likeness_of(_unsettled(job))
    # The same puzzle, or else the latest that this is a new version of.
    places = [place for place, memo in enumerate(job.earlier) if likeness.is_version_of(memo.likeness)]
    place = min(places, key=lambda place: job.earlier[place].likeness != likeness, default=None)
    own = Memo(likeness, "", "") if place is None else job.earlier[place]
    # The latest puzzle's file was in the box, so what is there now is an edit of it.
    rules_file, overruled = merged("" if place == 0 and job.rules_file.strip() else own.rules_file, job.rules_file)
    rules_file, overruled_by_file = merged(rules_file, job.added_file)
    rules_text = job.rules_text if job.rules_text.strip() else own.rules_text
    job = structs.replace(job, rules_text=rules_text, rules_file=rules_file)
    puzzle, warnings = with_warnings(job)
    for text in overruled + overruled_by_file:
        warnings.append(f"your earlier entry for {quoted(text, 100)} is now a comment in the rules file")
    reply = _shown(job, puzzle, warnings, [memo for at, memo in enumerate(job.earlier) if at != place])
    # A new file that settles nothing here was opened for the puzzle that comes next, and is left free for it.
    applies = bool(puzzle.decoration) or any(one.is_settled_by_user for one in sentence_readings(puzzle))
    is_spare = not applies and entries(rules_file) and not own.rules_file
    return structs.replace(
        reply,
        values=reply.values | {"rules_text": rules_text},
        memo=Memo(likeness, rules_text, "" if is_spare else rules_file),
        recalled=place,
    )


def settled(job: Settle) -> Reply:
    """Open the puzzle under a new rules file, once that is known to work."""
    way, text = rules_tab.stated(job)
    file = edited(job.rules_file, job.sentence, way, text, is_proposed=job.proposed, replaces=rules_tab.replaced(job))
    job = structs.replace(job, rules_file=file)
    puzzle, warnings = with_warnings(job)
    refuse_unread_words(puzzle, job.sentence, way)
    if way == "formula":
        broken_rules(puzzle, stored_solution(puzzle))  # a mark that is not there shows only when the formula is run
    return _changed(job, puzzle, warnings)


def decorated(job: Decorate) -> Reply:
    decoration = Decoration(job.marks, job.at)
    job = structs.replace(job, rules_file=rules_editing.decorated(job.rules_file, decoration, undo=job.undo))
    puzzle, warnings = with_warnings(job)
    if not job.undo and decoration not in puzzle.decoration:
        raise InputError("that is a clue of a rule in force; to call it decoration, dismiss that rule's sentence first")
    try:
        surroundings_of(puzzle)
    except InputError:
        if not job.undo:
            raise InputError("a rule in force speaks of these marks; change or dismiss that rule first") from None
    return _changed(job, puzzle, warnings)


def restored(job: Restore) -> Reply:
    return _changed(job, *with_warnings(job))


def _changed(job: PuzzleJob, puzzle: Puzzle, warnings: list[str]) -> Reply:
    memo = Memo(likeness_of(_unsettled(job)), job.rules_text, job.rules_file)
    return structs.replace(_shown(job, puzzle, warnings), memo=memo)


def _unsettled(job: PuzzleJob) -> Puzzle:
    """Read the puzzle as its source has it, or with the rules text if it makes no sense without."""
    try:
        return puzzle_of(structs.replace(job, rules_text="", rules_file=""))
    except PuzzleError:
        earlier = job.earlier[0].rules_text if isinstance(job, Open) and job.earlier else ""
        if not job.rules_text.strip() and not earlier:
            raise
        return puzzle_of(structs.replace(job, rules_text=job.rules_text or earlier, rules_file=""))


def _shown(job: PuzzleJob, puzzle: Puzzle, warnings: list[str], others: Sequence[Memo] = ()) -> Reply:
    if job.kind:
        warnings = [*warnings, f"the kind under Options is {job.kind}"]
    html = {
        "heading": render(
            "heading",
            puzzle=puzzle,
            warnings=list(map(in_page_terms, warnings)),
            offer=next((memo for memo in others if _could_help(memo, job, puzzle)), None),
        ),
        "report-result": render("unchecked", puzzle=puzzle),
        "rules-result": rules_tab.tab(job, puzzle),
    }
    instruction = puzzle.solution_code.instruction if puzzle.solution_code else ""
    return Reply(html, {"instruction": instruction, "rules_file": job.rules_file})


def _could_help(other: Memo, job: PuzzleJob, puzzle: Puzzle) -> bool:
    """Whether what was written for another puzzle speaks to something that is unread in this one."""
    if other.rules_text and not job.rules_text.strip():
        return bool(puzzle.unread)
    return any(entry.text in puzzle.unread for entry in entries(other.rules_file))
