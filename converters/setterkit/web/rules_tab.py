"""The Rules tab, and the replies that it asks for while a sentence is being settled."""

from typing import Any

from markupsafe import Markup

from setterkit.errors import PuzzleError
from setterkit.puzzle import Puzzle, sentence_readings
from setterkit.render import svg
from setterkit.render.fog import fogged_cells
from setterkit.rules.formula import Formula
from setterkit.tasks import proposing
from setterkit.tasks.briefing import brief
from setterkit.tasks.reading import Reader
from setterkit.tasks.settling import rules_editing
from setterkit.tasks.settling.attempts import attempt
from setterkit.tasks.settling.completions import completions
from setterkit.tasks.settling.composing import Composed, composed
from setterkit.tasks.settling.menus import Menus, menus_for
from setterkit.tasks.settling.named_marks import named_marks, shapes_picked
from setterkit.tasks.settling.options import OUTER_NAMES
from setterkit.tasks.settling.rules_editing import Replaces, Way
from setterkit.web import cards, overlay
from setterkit.web.jobs import Propose, PuzzleJob, Reply, Settle, Try
from setterkit.web.views import download, in_page_terms, render

PROPOSING_SECONDS = 20.0


def reader_of(job: PuzzleJob) -> Reader:
    rules_text, rules_file = (text if text.strip() else None for text in (job.rules_text, job.rules_file))
    return Reader(job.kind or None, rules_text, rules_file)


def tab(job: PuzzleJob, puzzle: Puzzle) -> str:
    groups = named_marks(puzzle)
    notes = {one.sentence: one.note.partition(": ")[2] for one in sentence_readings(puzzle)}
    return render(
        "rules",
        puzzle=puzzle,
        cards=cards.cards(puzzle, job.rules_file, groups),
        english=lambda formula: Formula(formula).english,
        decorations=[(one, notes.get(str(one))) for one in rules_editing.decorations(job.rules_file)],
        menus=_for_browser(menus_for(puzzle, groups)),
        targets=overlay.targets(puzzle, groups),
        kinds=list(overlay.kinds(puzzle, groups)),
        without_fog=Markup(svg.picture(puzzle, {})) if fogged_cells(puzzle) else None,
        examples=cards.EXAMPLES,
        brief=brief(puzzle, reader_of(job).rules_file) if puzzle.unread else None,
        file=download(puzzle, "-rules.toml", job.rules_file) if job.rules_file.strip() else None,
    )


def _for_browser(menus: Menus) -> dict[str, Any]:
    options = {
        menu: [
            {
                "key": one.key,
                "words": one.words,
                "group": one.group,
                "marks": one.marks,
                "needs": sorted(one.needs),
                "holes": [
                    {"menu": hole.menu, "caption": hole.caption, "gives": list(hole.gives), "hides": sorted(hole.hides)}
                    for hole in one.holes
                ],
            }
            for one in own
        ]
        for menu, own in menus.options.items()
    }
    return {"options": options, "given": sorted(menus.given), "outer": OUTER_NAMES}


def stated(job: Settle) -> tuple[Way, str]:
    """Return what the job would put in the rules file."""
    return ("formula", _composed(job).formula) if job.how == "menus" else (job.how, job.text)


def replaced(job: Settle | Try) -> Replaces:
    return None if job.replaces is None else job.replaces.split()


def _composed(job: Settle | Try) -> Composed:
    puzzle = reader_of(job).read(job.source, lambda _: None)
    return composed(job.choices, menus_for(puzzle, named_marks(puzzle)), puzzle.grid)


def tried(job: Try) -> Reply:
    """What is wrong with an attempt is part of its result, since it may be only half typed."""
    reader, result, built, problem, text = reader_of(job), None, None, "", job.text
    try:
        if job.how == "menus":
            built = _composed(job)
            text = built.formula
        if text.strip():
            way: Way = "formula" if job.how == "menus" else job.how
            result = attempt(job.source, reader, job.sentence, way, text, replaced(job))
    except PuzzleError as error:
        problem = in_page_terms(str(error))
    offers = []
    if job.how == "read_as" and not (result and text.endswith(".")):
        offers = completions(text, job.sentence, named_marks(reader.read(job.source, lambda _: None)))
    is_in_use = rules_editing.says(job.rules_file, job.sentence, text)
    html = render("attempt", attempt=result, problem=problem, offers=offers, built=built, is_in_use=is_in_use)
    return Reply({"attempt": html})


def proposed(job: Propose, timeout: float) -> Reply:
    reader = reader_of(job)
    found = proposing.propose(job.source, reader, min(timeout, PROPOSING_SECONDS), lambda _: None)
    puzzle = reader.read(job.source, lambda _: None)
    html = render("proposals", found=found, shapes=lambda one: shapes_picked(puzzle, [x.selector for x in one.marks]))
    return Reply({"proposals": html})
