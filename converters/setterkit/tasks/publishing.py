"""What a puzzle's page on a portal such as Logic Masters needs."""

import re
from html import escape

from msgspec import Struct, structs

from setterkit import formats
from setterkit.analysis.caveats import caveats
from setterkit.analysis.coding import instruction_for
from setterkit.analysis.no_result import NoSingleSolutionError, UndecidedError
from setterkit.analysis.report import NO_CODE
from setterkit.analysis.verification import broken_rules
from setterkit.drawing import Cage, Stamp
from setterkit.errors import CodeError, InputError, OnWarning, listed, quoted, suggestion
from setterkit.formats.common.fog import has_fog
from setterkit.generating.editing import read_back
from setterkit.grid import DIGITS
from setterkit.puzzle import Puzzle, all_shapes, given_values, sentence_readings, stored_solution
from setterkit.render.text import harmless
from setterkit.rules import meaning
from setterkit.rules.formula import Formula
from setterkit.tasks import checking, converting, drawing
from setterkit.tasks.revision import require_valid

APPS = {"sudokupad": "SudokuPad", "penpa": "Penpa+"}
PICTURE = "puzzle.png"
CODE_FILE = "private/solution-code.txt"
_SHORTEST_TELLING_CODE = 4
"""A shorter code may stand in a text by chance."""


class Publication(Struct, frozen=True):
    rules: str
    link: str
    instruction: str
    code: str
    picture: bytes
    page: str
    """HTML for a portal's editor. It does not hold the code."""

    @property
    def files(self) -> dict[str, str | bytes]:
        """The content of each file, by its path in the folder."""
        return {
            "page.html": self.page,
            PICTURE: self.picture,
            "rules.txt": f"{self.rules}\n",
            "link.txt": f"{self.link}\n",
            "code-instruction.txt": f"{self.instruction}\n",
            CODE_FILE: f"{self.code}\n",
        }


def publish(puzzle: Puzzle, instruction: str | None, app: str | None, timeout: float, warn: OnWarning) -> Publication:
    app = app or ("sudokupad" if puzzle.grid.digits else "penpa")
    if app not in APPS:
        raise InputError(f"the play link is for {listed(APPS, 'or')}, not {quoted(app)}{suggestion(app, APPS)}")
    if app == "sudokupad" and not puzzle.grid.digits:
        raise InputError("SudokuPad checks only digits, and the puzzle has none; use --to penpa")
    puzzle, report = checking.check(puzzle, checking.CheckOptions(timeout, instruction=instruction), warn)
    require_valid(report, "only a valid puzzle is published")
    if not (puzzle.solution_code and puzzle.solution_code.instruction):
        raise CodeError(
            'the puzzle has no solution code; give one, as in --code "Row 4". `setterkit code --suggest` proposes one'
        )
    if report.code is None:
        raise CodeError(next((one for one in report.warnings if one.startswith(NO_CODE)), NO_CODE))
    instruction = puzzle.solution_code.instruction

    # The instruction has a place of its own on the page, so the link's rules do not gain it.
    solved = structs.replace(puzzle, solution=report.solution or {}, solution_code=None)
    link = converting.write(solved, app, warn)
    _require_text_in_rules(solved)
    seen = formats.read(link, lambda _: None)
    if seen.solution_code and seen.solution_code.instruction.split() != instruction.split():
        raise CodeError(
            f"the rules text asks for another code, {quoted(seen.solution_code.instruction)}; change it there"
        )
    rules = harmless(seen.rules_text.strip())
    picture = drawing.draw(solved, "png", False, timeout, warn)
    page = _page(puzzle, rules, link, APPS[app], "" if seen.solution_code else instruction)
    for warning in [*report.warnings, *caveats(puzzle, ignore_unread=False), *_gaps_in_answer_check(solved, app)]:
        warn(warning)
    if report.unexplained:
        warn(f"marks that no rule explains were taken as decoration: {listed(report.unexplained)}")
    _require_secret(report.code, puzzle, [puzzle.title, puzzle.author, rules, instruction])
    return Publication(rules, link, instruction, report.code, picture, page)


def _require_text_in_rules(solved: Puzzle) -> None:
    """A JSON puzzle is proved from its rules alone, but solvers go by its text."""
    if not solved.rules_text.strip() or any(one.is_settled_by_user for one in sentence_readings(solved)):
        return
    if any(isinstance(rule, Formula) and not rule.is_read for rule in solved.rules):
        return
    typed = read_back(solved)
    unread = [one.sentence for one in sentence_readings(typed) if not (one.is_read or one.sentence in solved.dismissed)]
    if not unread:
        return
    if typed.grid == solved.grid and (faults := broken_rules(typed, stored_solution(solved))):
        raise NoSingleSolutionError(f"the solution breaks a rule that only the rules text has: {faults[0].message}")
    if meaning(solved.rules, solved.grid) <= meaning(typed.rules, typed.grid):
        raise UndecidedError(
            f"no rule of the puzzle stands for {quoted(unread[0], 120)}; add the rule, or convert the puzzle to a link "
            "and settle the sentence with --rules"
        )


def _require_secret(code: str, puzzle: Puzzle, texts: list[str]) -> None:
    shapes = all_shapes(puzzle)
    labels = [one.label for one in shapes if isinstance(one, Cage) and not one.hidden]
    labels += (one.text for one in shapes if isinstance(one, Stamp))
    spelled = re.compile(r"[\s,.-]{0,2}".join(map(re.escape, code)), re.IGNORECASE)
    if len(code) >= _SHORTEST_TELLING_CODE and any(spelled.search(text or "") for text in [*texts, *labels]):
        raise CodeError("the title, the rules, the instruction or a label spell out the solution code; take it out")
    if not has_fog(puzzle) and instruction_for(puzzle, None).needed(given_values(puzzle)) is not None:
        raise CodeError("the solution code can be read off the givens; choose another with --code")


def _gaps_in_answer_check(puzzle: Puzzle, app: str) -> list[str]:
    gaps = [f"the layer {name}" for name in puzzle.grid.layer_names if name != DIGITS]
    if any(digit > 9 for digit in stored_solution(puzzle).get(DIGITS, {}).values()):
        gaps.append("digits above 9")
    return [f"SudokuPad's answer check does not test {listed(gaps, 'or')}"] if gaps and app == "sudokupad" else []


def _as_html(text: str) -> str:
    """Square brackets are escaped too, since a portal may take them for tags of its own."""
    return escape(harmless(text)).replace("[", "&#91;").replace("]", "&#93;").replace("\n", "<br>\n")


def _page(puzzle: Puzzle, rules: str, link: str, app: str, instruction: str) -> str:
    """Every sign beyond ASCII is written as an entity, since a fragment cannot name its encoding."""
    heading = " by ".join(filter(None, [puzzle.title, puzzle.author])) if puzzle.title else ""
    paragraphs = [f"<b>{_as_html(heading)}</b>"] if heading else []
    paragraphs += (_as_html(part.strip()) for part in rules.split("\n\n") if part.strip())
    paragraphs += [f'<img src="{PICTURE}" alt="The puzzle">', f'<a href="{escape(link)}">Play in {app}</a>']
    if instruction:
        paragraphs.append(f"<b>Solution code:</b> {_as_html(instruction)}")
    return "".join(f"<p>{one}</p>\n" for one in paragraphs).encode("ascii", "xmlcharrefreplace").decode()
