"""Take what the words beside a puzzle say into the puzzle: further rules, and the solution code's instruction."""

from msgspec import structs

from setterkit.errors import OnWarning, quoted
from setterkit.formats.table import Reread
from setterkit.puzzle import Puzzle, SolutionCode
from setterkit.reading.asides import further_rules, rules_among
from setterkit.reading.phrase_reader import NO_TEXT
from setterkit.reading.prose import read_prose
from setterkit.reading.titles import unstated_title_rules
from setterkit.reading.unexplained import unexplained_marks
from setterkit.rules import meaning


def with_words(
    puzzle: Puzzle, words: str, title: str, reread: Reread | None, warn: OnWarning
) -> tuple[Puzzle, Reread | None]:
    """Return the puzzle with what the words add, and a way to reread it that keeps that.

    `title` is the one that the words may call the puzzle by. Unless it is the link's own, it must name no further rule.
    """
    judged = structs.replace(puzzle, title=title)
    if title != puzzle.title and unstated_title_rules(judged):
        judged = structs.replace(puzzle, title="")
    unread = further_rules(words, judged)
    stating = rules_among(words, judged) if NO_TEXT in puzzle.unread else unread
    read = _with_sentences(puzzle, stating, reread) if reread and stating else None
    if read:
        unread = []
    elif unread and NO_TEXT in puzzle.unread:
        unread = [NO_TEXT, *unread]  # a rules file that rewords one sentence has not yet explained the drawing
    code = _solution_code(puzzle.solution_code, read_prose(words).instruction, warn)

    def completed(one: Puzzle) -> Puzzle:
        return structs.replace(
            one,
            unread=(*one.unread, *(sentence for sentence in unread if sentence not in one.unread)),
            solution_code=code or one.solution_code,
        )

    return completed(read or puzzle), (lambda text: completed(reread(text))) if reread else None


def _with_sentences(puzzle: Puzzle, sentences: list[str], reread: Reread) -> Puzzle | None:
    """Read the link with these sentences after its own text, unless one of them or a doubt would vanish that way."""
    # A dash keeps a line that starts in lower case from being joined to the one before.
    lines = [f"- {sentence}" if sentence[0].islower() else sentence for sentence in sentences]
    read = reread("\n\n".join(filter(None, [puzzle.rules_text, "\n".join(lines)])))
    if NO_TEXT in puzzle.unread:
        is_whole = NO_TEXT not in read.unread and not unexplained_marks(read)
        return read if is_whole and set(puzzle.unread) - {NO_TEXT} <= set(read.unread) else None
    heeded = {one.sentence for one in getattr(read, "reading", ()) if one.rules or not one.is_read}
    keeps_rules = meaning(puzzle.rules, puzzle.grid) <= meaning(read.rules, read.grid)
    keeps_doubts = set(puzzle.unread) <= set(read.unread)
    keeps_code = read.solution_code == puzzle.solution_code
    return read if heeded.issuperset(sentences) and keeps_rules and keeps_doubts and keeps_code else None


def _solution_code(own: SolutionCode | None, instruction: str, warn: OnWarning) -> SolutionCode | None:
    """A solver types the code into the page, so the page's instruction counts."""
    if not instruction:
        return None
    if own is None or not own.instruction:
        return SolutionCode(instruction, own.code if own else None)
    if own.instruction.casefold().rstrip(".").split() == instruction.casefold().rstrip(".").split():
        return own
    warn(f"the solution code follows the words beside the puzzle; the puzzle itself says {quoted(own.instruction)}")
    return SolutionCode(instruction)
