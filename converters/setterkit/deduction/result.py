"""What `steps` and `hint` return."""

from typing import Any, Literal

from msgspec import Struct, json

from setterkit.analysis.report import Difficulty
from setterkit.analysis.verification import Finding

Outcome = Literal["solved", "hint", "stuck", "mistake", "no-solution", "undecided"]


class Step(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One forced move. It has a `value` if it fills its cell or edge, and otherwise the candidates `removed`."""

    cell: str
    layer: str
    edge: str | None = None
    """In a layer of loops or walls, the two cells on either side: 'r1c1-r1c2'."""
    value: str | None = None
    removed: tuple[str, ...] = ()
    technique: str
    reason: str
    cells: tuple[str, ...]
    """The cells to look at, the step's own first."""


class Steps(Struct, frozen=True, kw_only=True):
    """Steps in order, and how they end."""

    steps: list[Step]
    solved: bool
    difficulty: Difficulty | None
    """That of the hardest step; 'beyond' if the techniques run out; None if the steps were cut short or never began."""
    mistakes: list[Finding]
    outcome: Outcome
    message: str
    """The outcome, in one sentence."""

    def to_dict(self) -> dict[str, Any]:
        return json.decode(json.encode(self))  # type: ignore[no-any-return]
