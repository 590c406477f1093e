"""What became of one puzzle among many."""

from typing import Any, Literal

from msgspec import Struct

from setterkit.analysis.report import Report


class Outcome(Struct, frozen=True, kw_only=True):
    """Bad input has the verdict `error`, and no report."""

    source: str
    """The text that was given, or the title of a `Puzzle`."""
    verdict: Literal["valid", "invalid", "undecided", "error"]
    reason: str
    report: Report | None
    warnings: list[str]
    """Those of reading the text. The report has its own."""

    def to_dict(self) -> dict[str, Any]:
        """The report with `source` added, as in a line of `check --json`."""
        known = self.report.to_dict() if self.report else {"verdict": self.verdict, "reason": self.reason}
        return known | {"source": self.source}


def undecided(reason: str) -> Report:
    """The report of a check that never ended."""
    return Report(
        verdict="undecided",
        solutions="unknown",
        reason=reason,
        solution=None,
        other_solution=None,
        differences={},
        layers={},
        code=None,
        success_message=None,
        findings=[],
        unread=[],
        unexplained=[],
        warnings=[],
        reading=[],
        provisional=None,
    )
