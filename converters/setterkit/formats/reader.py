"""From a text in any format to its puzzle."""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import chain

from msgspec import structs

from setterkit.errors import InputError, OnWarning, quoted
from setterkit.formats.bare_classics import bare_classic, is_bare_classic
from setterkit.formats.common.json_values import entry_or_empty
from setterkit.formats.common.waiting_layers import waiting_layers, with_waiting_layers
from setterkit.formats.detection import SEVERAL_PUZZLES, Held, taken_apart
from setterkit.formats.pasted.pages import page_title, prose_of
from setterkit.formats.table import FORMATS, Reread, format_module
from setterkit.puzzle import Puzzle, checked
from setterkit.reading.formula_paths import with_worked_out_paths
from setterkit.regexes import regex
from setterkit.rules import meaning
from setterkit.rules.houses import boxes_in_use

# SudokuPad takes these as data, or shows them only once the solver has finished.
_NO_PROSE = regex(r"source|solution\w*|fog\w*|bgimage\w*|msg\w*|nextpuzzle|sudorkle|grids", re.IGNORECASE)
_PROSE = regex(r"description|comments?|notes?|rules|ruleset|instructions?|subtitle", re.IGNORECASE)


def read(
    text: str, warn: OnWarning, kind: str | None = None, rules_text: str | None = None, rules_file: str | None = None
) -> Puzzle:
    """Read the puzzle itself, then what the words beside it add, then the user's rules file."""
    if (kind, rules_text, rules_file) == (None, None, None) and is_bare_classic(text):
        return bare_classic(text)
    (first, *others), words = taken_apart(text)
    own_format = FORMATS[first.format]
    if kind and first.format != "text":
        warn(f"the kind is only for plain text grids, and this is {own_format.title}")
    if rules_text is not None and not own_format.has_prose:
        raise InputError(f"a rules text is read together with a link's drawing, and {own_format.title} has none")
    puzzle = _read_held(first, warn, kind, rules_text)
    copies = [_read_held(held, lambda _: None, kind, rules_text) for held in others]
    beside = [words, *chain.from_iterable(map(_own_words, [puzzle, *copies], [first, *others]))]
    _check_same([puzzle, *copies])
    puzzle = reduce(_joined, copies, puzzle)

    def with_rules_text(edited: str) -> Puzzle:
        return reduce(_joined, copies, _read_held(first, lambda _: None, kind, edited))

    reread: Reread | None = with_rules_text if own_format.has_prose else None
    if said := prose_of(beside):
        from setterkit.formats.words_beside import with_words

        # A typed grid's title is made of these very words, and so cannot vouch for them.
        title = page_title(words) or ("" if first.format == "text" else puzzle.title)
        puzzle, reread = with_words(puzzle, said, title, reread, warn)
    if rules_file is not None:
        from setterkit.formats.rules_file import settled

        puzzle = settled(puzzle, rules_file, reread, warn)
    puzzle = with_waiting_layers(puzzle, warn)
    for layer in sorted(waiting_layers(puzzle)):
        warn(f"the link's solution has a layer {quoted(layer, 40)}, which is checked only if a formula adds it")
    return puzzle


def _read_held(held: Held, warn: OnWarning, kind: str | None, rules_text: str | None) -> Puzzle:
    options = {"kind": kind} if held.format == "text" else {}
    if rules_text is not None and FORMATS[held.format].has_prose:
        options["rules_text"] = rules_text
    return with_worked_out_paths(checked(format_module(held.format).read(held.content, warn, **options)))


def _check_same(copies: list[Puzzle]) -> None:
    """A page may link to its puzzle in several apps. Whatever could sway the verdict must be the same in all."""
    solutions = [puzzle.solution for puzzle in copies if puzzle.solution]
    if (
        any(_essence(other) != _essence(copies[0]) for other in copies[1:])
        or any(solution != solutions[0] for solution in solutions)
        or len({puzzle.solution_code for puzzle in copies} - {None}) > 1
    ):
        raise InputError(SEVERAL_PUZZLES)


def _joined(first: Puzzle, other: Puzzle) -> Puzzle:
    return structs.replace(
        first,
        unread=tuple(dict.fromkeys([*first.unread, *other.unread])),
        solution=first.solution or other.solution,
        solution_code=first.solution_code or other.solution_code,
    )


def _essence(puzzle: Puzzle) -> object:
    grid = puzzle.grid
    return (
        structs.replace(grid, regions=None),
        boxes_in_use(puzzle.rules, grid),
        puzzle.givens,
        meaning(puzzle.rules, grid),
    )


def _own_words(puzzle: Puzzle, held: Held) -> Iterator[str]:
    """Yield a typed grid's title, or a link's description and the like. JSON says all in its own `unread`."""
    if held.format == "text" and puzzle.title:
        lines = (line.strip(' #\t,;"') for line in held.content.splitlines())
        yield "\n".join(line for line in lines if line in puzzle.title) or puzzle.title
    if FORMATS[held.format].has_remarks:
        yield format_module(held.format).remarks(held.content)
    if not FORMATS[held.format].has_prose:
        return
    for extras in puzzle.extras.values():
        metadata = entry_or_empty(extras.get("metadata"))
        values = [value for key, value in extras.items() if _PROSE.fullmatch(key)]
        values += [value for key, value in metadata.items() if not _NO_PROSE.fullmatch(key)]
        for value in values:
            lines = (line for line in (value if isinstance(value, list) else [value]) if isinstance(line, str))
            yield "\n".join(line for line in lines if not line.startswith("data:"))
