"""What an undecided puzzle lacks for a verdict."""

from setterkit.errors import counted, listed
from setterkit.reading.unexplained import unexplained_marks
from setterkit.tasks.checking import Checked


def missing_from(checked: Checked) -> list[str]:
    puzzle, report = checked
    if report.verdict != "undecided":
        return []
    if not report.provisional:
        return ["a search that runs to its end"] if report.solutions == "unknown" else ["a check of the stored code"]
    missing = [f"a reading of {counted(len(report.unread), 'sentence')}"] if report.unread else []
    if marks := unexplained_marks(puzzle):
        missing.append(f"a rule or a decoration entry for {listed(marks)}")
    return missing or ["a rules file that settles the doubt"]
