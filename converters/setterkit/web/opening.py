"""Read a job's puzzle, and show it with its cards."""

from collections.abc import Sequence

from msgspec import structs

from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError, OnWarning, PuzzleError, quoted
from setterkit.puzzle import Puzzle, sentence_readings, stored_solution
from setterkit.reading.formula_marks import marks_inventory
from setterkit.tasks.reading import Reader
from setterkit.web import cards
from setterkit.web.jobs import Memo, Open, PuzzleJob, Reply, Settle
from setterkit.web.puzzle_versions import likeness_of
from setterkit.web.rules_editing import edited, merged
from setterkit.web.views import download, in_page_terms, render


def puzzle_of(job: PuzzleJob, warn: OnWarning = lambda _: None) -> Puzzle:
    rules_text, rules_file = (text if text.strip() else None for text in (job.rules_text, job.rules_file))
    return Reader(job.kind or None, rules_text, rules_file).read(job.source, warn)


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
    is_spare = not applies and cards.entries(rules_file) and not own.rules_file
    return structs.replace(
        reply,
        values=reply.values | {"rules_text": rules_text},
        memo=Memo(likeness, rules_text, "" if is_spare else rules_file),
        recalled=place,
    )


def settled(job: Settle) -> Reply:
    """Open the puzzle under a new rules file, once that is known to work."""
    job = structs.replace(job, rules_file=edited(job))
    puzzle, warnings = with_warnings(job)
    for reading in sentence_readings(puzzle) if job.how == "read_as" else ():
        if reading.sentence == job.sentence and not reading.is_read:
            # The note speaks of a rules file, and this person typed in a card.
            words = reading.note.removeprefix("your rules file has it read as ")
            words = words.replace(", which was not understood", " either")
            raise InputError(f"setterkit does not understand {words}; try other words, or a formula")
    if job.how == "formula":
        broken_rules(puzzle, stored_solution(puzzle))  # a mark that is not there shows only when the formula is run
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
        "rules-result": render(
            "rules",
            puzzle=puzzle,
            cards=cards.cards(puzzle, job.rules_file),
            examples=cards.EXAMPLES,
            marks=marks_inventory(puzzle),
            file=download(puzzle, "-rules.toml", job.rules_file) if job.rules_file.strip() else None,
        ),
    }
    instruction = puzzle.solution_code.instruction if puzzle.solution_code else ""
    return Reply(html, {"instruction": instruction, "rules_file": job.rules_file})


def _could_help(other: Memo, job: PuzzleJob, puzzle: Puzzle) -> bool:
    """Whether what was written for another puzzle speaks to something that is unread in this one."""
    if other.rules_text and not job.rules_text.strip():
        return bool(puzzle.unread)
    return any(entry.text in puzzle.unread for entry in cards.entries(other.rules_file))
