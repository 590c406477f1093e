"""What the page asks for, and what it gets back. Each job is whole in itself: the server remembers nothing."""

from typing import Literal

from msgspec import Struct

from setterkit.grid import LayerRows
from setterkit.tasks.editing.changes import Changes
from setterkit.web.puzzle_versions import Likeness


class Job(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="task", tag=str.lower):
    pass


class PuzzleJob(Job, frozen=True, kw_only=True):
    """`source` and `rules_file` are contents, and never the names of files."""

    source: str
    kind: str = ""
    rules_text: str = ""
    rules_file: str = ""
    ignore_unread: bool = False


class Memo(Struct, frozen=True):
    """What was written for one puzzle. The browser keeps it."""

    likeness: Likeness
    rules_text: str
    rules_file: str


class Open(PuzzleJob, frozen=True, kw_only=True):
    """Show the puzzle with no search, so that a slow check keeps nothing else waiting.

    `rules_text` and `rules_file` are given only if they were typed since the last puzzle was opened.
    """

    earlier: tuple[Memo, ...] = ()
    """The latest first."""
    added_file: str = ""
    """A rules file to join to the puzzle's own."""


class Merge(Job, frozen=True, kw_only=True):
    """Join a rules file to the one under Options, when there is no puzzle yet."""

    rules_file: str
    added_file: str


class Check(PuzzleJob, frozen=True, kw_only=True):
    pass


class Settle(PuzzleJob, frozen=True, kw_only=True):
    sentence: str
    how: Literal["menus", "formula", "read_as", "talk", "undo"]
    text: str = ""
    choices: tuple[str, ...] = ()
    """Those of the menus, in the order in which they stand."""
    proposed: bool = False
    replaces: str | None = None
    """The rule types that the sentence takes the place of, with spaces between them."""


class Try(PuzzleJob, frozen=True, kw_only=True):
    """Say what settling a sentence so would mean, and change nothing."""

    sentence: str
    how: Literal["menus", "formula", "read_as"]
    text: str = ""
    choices: tuple[str, ...] = ()
    replaces: str | None = None


class Propose(PuzzleJob, frozen=True, kw_only=True):
    pass


class Decorate(PuzzleJob, frozen=True, kw_only=True):
    marks: str
    at: tuple[str, ...] = ()
    undo: bool = False


class Restore(PuzzleJob, frozen=True, kw_only=True):
    """Show the puzzle under an earlier rules file."""


class Convert(PuzzleJob, frozen=True, kw_only=True):
    to: str
    solution: Literal["stored", "none", "proved"] = "stored"
    lossy: bool = False
    filled_in: bool = False
    """For a picture, in place of `solution`."""


class Code(PuzzleJob, frozen=True, kw_only=True):
    instruction: str = ""
    suggest: bool = False


class Audit(PuzzleJob, frozen=True, kw_only=True):
    pass


class Hints(PuzzleJob, frozen=True, kw_only=True):
    progress: str = ""
    """A partly filled grid to go on from."""
    thorough: bool = False
    """Search for the whole time limit. Nobody would wait so long for a first hint."""


class Generate(Job, frozen=True, kw_only=True):
    """The numbers are text, as in the page's form."""

    kind: str
    size: str
    difficulty: str
    seed: str = ""


class Draw(PuzzleJob, frozen=True, kw_only=True):
    """The picture for one line of an audit."""

    into: str
    answer: LayerRows | None = None
    marked: tuple[str, ...] = ()
    caption: str = ""


class HintMove(Struct, frozen=True, array_like=True):
    """A step without its reason. `place` is a cell or an edge."""

    layer: str
    place: str
    value: str | None
    removed: tuple[str, ...]


class Point(PuzzleJob, frozen=True, kw_only=True):
    """The picture for the last of these moves."""

    start: LayerRows
    moves: tuple[HintMove, ...]
    grounds: tuple[str, ...]


class New(Job, frozen=True, kw_only=True):
    size: str
    rules_text: str = ""


class Edit(PuzzleJob, frozen=True, kw_only=True):
    """With no changes, show the puzzle as a draft."""

    changes: Changes = Changes()


class Explore(PuzzleJob, frozen=True, kw_only=True):
    """Its reply comes line by line, after its progress."""

    limit: int = 1000


class Revise(PuzzleJob, frozen=True, kw_only=True):
    how: Literal["pin", "fill", "trim"]
    by: str = "givens"
    keep: str = ""
    symmetry: str = ""
    max_difficulty: str = ""


class Publish(PuzzleJob, frozen=True, kw_only=True):
    pass


class Draft(Struct, frozen=True, kw_only=True):
    """What the page must know of a draft, to tell what a click asks for."""

    source: str
    link_to_check: str
    """To open in place of the source, if that leaves sentences to settle."""
    size: tuple[int, int]
    digits: list[str]
    has_shading: bool
    givens: dict[str, dict[str, str]]
    """By layer and cell."""
    signs: dict[str, str]
    """The type of the clue between two cells, by their names."""
    texts: dict[str, str]


DraftJob = New | Edit | Explore | Revise | Publish
AnyJob = (
    DraftJob
    | Open
    | Merge
    | Check
    | Settle
    | Try
    | Propose
    | Decorate
    | Restore
    | Convert
    | Code
    | Audit
    | Hints
    | Generate
    | Draw
    | Point
)


class Reply(Struct, frozen=True):
    """By the id of an element of the page: the HTML to put in it, or the value to give it."""

    html: dict[str, str] = {}
    values: dict[str, str] = {}
    memo: Memo | None = None
    """Of the puzzle that is now shown."""
    recalled: int | None = None
    """Which of the job's earlier puzzles this is, or is a version of."""
    long_link: str | None = None
    """What a short link led to. Later jobs send it, and so are about the same version of the puzzle."""
    draft: Draft | None = None
    candidates: dict[str, dict[str, list[str]]] = {}
    """By layer and cell, if they are exact."""
