"""The result of checking a puzzle."""

from typing import Any, Literal

from msgspec import Struct, structs, to_builtins

from setterkit.analysis.verification import Finding
from setterkit.grid import LayerRows

Verdict = Literal["valid", "invalid", "undecided"]
Count = Literal["none", "unique", "multiple", "unknown"]
Difficulty = Literal["easy", "medium", "hard", "beyond"]
FogOutcome = Literal["solvable", "sticks", "undecided"]

NO_CODE = "no solution code"
CANNOT_BE_COMPLETED = "the stored solution cannot be completed to obey the rules"
LEFT_OUT = "the details are left out with the solution"


class Reading(Struct, frozen=True):
    """How one sentence of a link's rules text was taken. `rules` gives the number of clues of each type."""

    sentence: str
    read: bool
    rules: dict[str, int]
    note: str
    said: list[str] = []
    """Each of its formulas in English."""


class Provisional(Struct, frozen=True):
    """What holds under the rules that were understood. It is no verdict on the puzzle."""

    solutions: Count
    solution: LayerRows | None
    other_solution: LayerRows | None
    findings: list[Finding]


class ConflictingClue(Struct, frozen=True):
    rule: str
    index: int | None
    cells: list[str]
    message: str


class Conflict(Struct, frozen=True):
    """Clues with no solution under the grid's rows, columns, boxes and cell values. Not `minimal` if time ran out."""

    clues: list[ConflictingClue]
    minimal: bool


class SettlingGiven(Struct, frozen=True):
    layer: str
    cell: str
    value: str


class Openings(Struct, frozen=True):
    """By layer and cell, the values that some solution has. Not `complete` if the hunt for a given was cut short."""

    candidates: dict[str, dict[str, list[str]]]
    settling_given: SettlingGiven | None
    complete: bool


class Report(Struct, frozen=True, kw_only=True):
    """`valid` means: every rule understood, exactly one solution, and any stored solution and code agree with it."""

    verdict: Verdict
    solutions: Count
    reason: str
    """The verdict's grounds, in one line."""
    rests_on: str = ""
    """Empty, or the user's part in a verdict of `valid` or `invalid`, such as "under your formulas"."""
    solution: LayerRows | None
    other_solution: LayerRows | None
    differences: dict[str, list[str]]
    """By layer, the cells in which the two solutions differ."""
    layers: dict[str, Count]
    """Whether each layer, taken by itself, is unique."""
    code: str | None
    success_message: str | None
    """What the app says to a solver who finishes."""
    findings: list[Finding]
    unread: list[str]
    unexplained: list[str]
    warnings: list[str]
    reading: list[Reading]
    other_formulas: list[str] = []
    """In English, each formula that stands beside no sentence of `reading`."""
    provisional: Provisional | None
    conflict: Conflict | None = None
    openings: Openings | None = None
    difficulty: Difficulty | None = None
    """By the hardest step needed, if a rating was asked for and the solution is unique."""
    fog: FogOutcome | None = None
    """For a valid puzzle with fog, whether it can be solved from what is revealed."""

    @property
    def headline(self) -> tuple[str, str]:
        """The verdict with what it rests on, and the rest of the reason."""
        qualified = f"{self.verdict} {self.rests_on}".rstrip()
        return qualified, self.reason.removeprefix(f"{qualified}: ")

    @property
    def unread_beside_text(self) -> list[str]:
        """What was not understood, and is not among the sentences of `reading`."""
        shown = {one.sentence for one in self.reading if not one.read}
        return [entry for entry in self.unread if entry not in shown]

    def to_dict(self) -> dict[str, Any]:
        return _with_lists(to_builtins(self))  # type: ignore[no-any-return]

    def without_grids(self) -> "Report":
        """Leave out each solution and the success message."""
        provisional = self.provisional and structs.replace(self.provisional, solution=None, other_solution=None)
        return structs.replace(
            self, solution=None, other_solution=None, differences={}, success_message=None, provisional=provisional
        )

    def without_spoilers(self) -> "Report":
        """Leave out all that gives any of the answer away, so that the report can go to a test solver."""
        report = self.without_grids()
        provisional = report.provisional
        return structs.replace(
            report,
            code=None,
            openings=None,
            findings=_without_details(report.findings),
            warnings=list(dict.fromkeys(_without_code(warning) for warning in report.warnings)),
            provisional=provisional and structs.replace(provisional, findings=_without_details(provisional.findings)),
        )


def _without_details(findings: list[Finding]) -> list[Finding]:
    """A finding quotes digits, and even its cells tell where the stored solution is right."""
    return list(dict.fromkeys(map(_without_detail, findings)))


def _without_detail(found: Finding) -> Finding:
    if found.message == CANNOT_BE_COMPLETED:
        return found
    # A formula's index names a whole sentence, where another rule's would point at one clue.
    return Finding(found.rule, found.index if found.rule == "formula" else None, (), LEFT_OUT)


def _without_code(warning: str) -> str:
    """The reason why there is no code may quote the solution, or the codes of two."""
    return NO_CODE if warning.startswith(NO_CODE) else warning


def _with_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_lists(item) for key, item in value.items()}
    return [_with_lists(item) for item in value] if isinstance(value, list | tuple) else value
