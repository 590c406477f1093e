"""From a puzzle to a document with keys, which is proved by reading it back."""

from collections.abc import Callable, Iterable, Sequence

from setterkit.drawing import AnyShape, in_paint_order
from setterkit.drawing.describing import described
from setterkit.drawing.visibility import is_furniture
from setterkit.errors import OnWarning
from setterkit.formats import lzstring
from setterkit.formats.common.json_values import BadEntryError, Entry
from setterkit.formats.common.jsontext import compact_json
from setterkit.formats.common.link_wording import worded_for_link
from setterkit.formats.keyed.reader import Piece, valid
from setterkit.formats.losses import Losses
from setterkit.grid import Grid
from setterkit.puzzle import Puzzle
from setterkit.rules import bare, meaning, without_shade
from setterkit.rules.base import Rule
from setterkit.rules.cells import Extreme

MayKey = Callable[[Rule], bool]


def says(pieces: Iterable[Piece], rule: Rule, grid: Grid) -> bool:
    """Say whether an entry about to be written, which is read only as `pieces` is run through, means just this rule."""
    try:
        found = [piece for piece in valid(pieces, grid) if isinstance(piece, Rule)]
    except BadEntryError:
        return False
    if isinstance(rule, Extreme):  # neighbours with the same mark are one clue
        found = [type(rule)(cells=tuple(cell for piece in found for cell in piece.reach(grid)))]
    return meaning(found, grid) == meaning([without_shade(bare(rule))], grid)


def draw_rest(puzzle: Puzzle, unkeyed: Sequence[Rule], draw: Callable[[AnyShape], bool], losses: Losses) -> None:
    """Draw the decorations and the rules with no key, from the bottom up, and record what `draw` could not."""
    grid = puzzle.grid
    shapes = in_paint_order([*puzzle.drawing, *(shape for rule in unkeyed for shape in rule.shapes(grid))])
    missing = {repr(shape) for shape in shapes if not draw(shape) and not is_furniture(shape)}
    losses.rules(rule for rule in unkeyed if missing and not missing.isdisjoint(map(repr, rule.shapes(grid))))
    for what in described(shape for shape in puzzle.drawing if missing and repr(shape) in missing):
        if puzzle.unread:  # the part that was not understood may be about it
            losses.essential(f"what may be a clue: {what}")
        else:
            losses.note(f"dropped: {what}")


def proved_payload(
    puzzle: Puzzle,
    to_document: Callable[[Puzzle, MayKey, Losses], Entry],
    from_document: Callable[[Entry, OnWarning], Puzzle],
    losses: Losses,
) -> str:
    """Return, compressed, the first way to write the puzzle that reads back as it, or else the one that loses least."""
    attempts = []
    # A key draws its clue in the editor's way. Where the text names the setter's own look, that look must be drawn.
    for may_key in (lambda rule: True, lambda rule: not rule.look):
        last: list[Puzzle] = []

        def read_back(draft: Puzzle, may_key: MayKey = may_key, last: list[Puzzle] = last) -> Puzzle:
            last.append(from_document(to_document(draft, may_key, Losses()), lambda _: None))
            return last[-1]

        found = Losses()
        worded = worded_for_link(puzzle, read_back, found)
        if found.essentials and not puzzle.rules_text.strip() and _is_same(puzzle, read_back(puzzle)):
            worded, found = puzzle, Losses()  # with no text, the keys decide alone
        document = to_document(worded, may_key, found)
        faults = len(found.essentials), max(0, len(last[-1].unread) - len(puzzle.unread))
        attempts.append((faults, document, found))
        if not any(faults) or not any(rule.look for rule in puzzle.rules):
            break
    (_, newly_unread), document, found = min(attempts, key=lambda attempt: attempt[0])
    if newly_unread and puzzle.unread:
        losses.note("more of the rules text is not understood beside this format's drawing")
    losses.essentials += dict.fromkeys(found.essentials)
    losses.notes += found.notes
    return lzstring.compress(compact_json(document))


def _is_same(puzzle: Puzzle, read: Puzzle) -> bool:
    ours, theirs = (
        (one.grid, one.givens, meaning(one.rules, one.grid), one.unread, one.solution_code) for one in (puzzle, read)
    )
    return ours == theirs
