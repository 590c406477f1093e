"""All that a genre's module declares."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from setterkit.genres.kit.fields import Field
from setterkit.genres.kit.pzpr_board import PzprBoard
from setterkit.genres.kit.sections import Section
from setterkit.genres.kit.translators import Translator
from setterkit.grid import Grid
from setterkit.puzzle import Puzzle
from setterkit.rules.base import Fault, Rule

ShadeLook = Literal["tint", "ring", "block", "stone", "star", "lamp"]
DARK, PALE = "#303030", "#E4E4E4"


class Pzpr(Struct, frozen=True, kw_only=True):
    """The genre in puzz.link's links and pzprv3 files."""

    link: tuple[Field, ...] = ()
    file: tuple[Section, ...] = ()
    translators: tuple[Translator, ...] = ()
    aliases: tuple[str, ...] = ()
    link_name: str = ""
    """What a link is written with, if not the id."""
    old_links: Mapping[str, tuple[Field, ...]] = {}
    """A flag, with the fields of the older form that it stands for. That is read, and never written."""
    old_file: tuple[Section, ...] = ()
    """The sections of plain pzprv3, for a genre that is written in a later version."""
    second_file: tuple[Section, ...] = ()
    """The sections of pzprv3.1, for a genre that is written as pzprv3.2."""
    file_flags: str | None = None
    """The flags that have a line of their own in a file, if not those that change a rule."""
    other_flags: str = ""
    """Flags that change no rule."""
    flagged_digits: Mapping[str, tuple[int, int]] = {}
    file_has_one_size: bool = False
    link_starts_with_count: bool = False
    link_has_dots_for_blanks: bool = False
    link_has_percent_clues: bool = False
    settle_answer: Callable[[PzprBoard, Grid], Iterable[Fault]] = lambda *_: ()
    """Puts the answer of a file in terms of the layers, and returns the faults of marks that they cannot hold."""
    in_usual_terms: Callable[[Puzzle], Puzzle] | None = None
    """Rewords a puzzle that says the same as the genre in another way. It is given puzzles of every genre."""

    @property
    def file_versions(self) -> dict[str, tuple[Section, ...]]:
        """The sections under each first line. The last is written."""
        return dict(zip(("pzprv3", "pzprv3.1", "pzprv3.2"), filter(None, (self.old_file, self.second_file, self.file))))


class Penpa(Struct, frozen=True, kw_only=True):
    """The genre in Penpa+, and how setters draw it there."""

    tag: str = ""
    other_tags: tuple[str, ...] = ()
    """These are read, and never written."""
    symbol_check: tuple[str, str] | None = None
    """The answer check's option and its code for a shaded cell, where solvers place symbols. It needs a `sign`."""
    has_circles_for_unknowns: bool = False
    has_guide_lines: bool = False
    """Whether a thick line may follow every fifth row and column."""
    has_grey_blocks: bool = False


class Look(Struct, frozen=True):
    """The picture of the board and the answer."""

    grid: Literal["lines", "grey", "dashes", "dots"] = "grey"
    shade: ShadeLook = "block"
    holes: str | None = DARK
    """The colour of holes, or None where the board just has no cells there."""
    has_block_margin: bool = False
    """Whether the row above the grid and the column to its left belong to the board."""
    has_digit_regions: bool = False


class InProse(Struct, frozen=True, kw_only=True):
    """The genre in a link that has only a rules text and a drawing."""

    aim: str = ""
    """The sentence that tells a newcomer what to put in the grid."""
    words: Mapping[type[Rule], str] = {}
    """Sentences that say the same as a rule's standard wording, in the genre's own terms."""
    is_named_by_its_rules: bool = False
    symbols: Mapping[str, int] = {}
    """Signs that stand for given digits."""
    further_clues: tuple[Rule, ...] = ()
    """Samples of clues that its tag stands for, beside the plain ones of each kind."""
    is_usual_clue: Callable[[Rule], bool] = lambda _: True
    clues_are_holes: bool = False
    has_stones: bool = False
    has_star_count: bool = False
    mixes_with_digits: bool = True
    """Whether it is clear, in a hybrid, which cells hold digits."""
    doubts: Callable[[Sequence[Rule], Sequence[Rule], Grid], Iterable[str]] = lambda *_: ()
    """Says what is unclear, given the rules that were found and those that the text spells out."""


class CodeWords(Struct, frozen=True, kw_only=True):
    """Patterns for what the instruction of a solution code may call the cells."""

    thing: str = ""
    """An English noun for what a shaded cell holds. Its plural ends in s."""
    other_singulars: str = ""
    other_plurals: str = ""
    shaded: str = ""
    unshaded: str = ""


class Genre(Struct, frozen=True, kw_only=True):
    id: str
    """puzz.link's, where it has the genre."""
    names: tuple[str, ...]
    """The usual name first."""
    rules: tuple[Rule, ...]
    """The chief one first."""
    clues: tuple[type[Rule], ...] = ()
    varying: tuple[type[Rule], ...] = ()
    """Rules that each puzzle has, but with fields of its own."""
    flagged: Mapping[str, tuple[Rule, ...]] = {}
    """puzz.link's flags for a variant, with all the rules under them. Flags that combine also have a key together."""
    layers: tuple[str, ...] = ()
    """SHADING, or any that is called after its kind, such as LOOP."""
    digits: Callable[[Grid], tuple[int, int]] | None = None
    sign: type[Rule] | None = None
    """The rule that gives a puzzle, even a hybrid, the genre's `look` and `digits`."""
    look: Look = Look()
    pzpr: Pzpr = Pzpr()
    penpa: Penpa = Penpa()
    reading: InProse = InProse()
    code_words: CodeWords = CodeWords()

    @property
    def rule_flags(self) -> str:
        return "".join(dict.fromkeys("".join(self.flagged)))

    def rules_under(self, flags: str) -> tuple[Rule, ...]:
        return self.flagged.get("".join(flag for flag in self.rule_flags if flag in flags), self.rules)
