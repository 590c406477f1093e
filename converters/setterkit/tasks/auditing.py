"""Say which rules, clues and givens a puzzle needs."""

from typing import NamedTuple

from setterkit.analysis import auditing
from setterkit.puzzle import Puzzle


class Audited(NamedTuple):
    audit: auditing.Audit
    verdict: str
    """Of the audit as a whole, which is undecided while any of its lines is."""


def audit(puzzle: Puzzle, timeout: float, ignore_unread: bool) -> Audited:
    found = auditing.audit(puzzle, timeout, ignore_unread=ignore_unread)
    is_open = any(need.needed is None for need in found.rules + found.clues)
    return Audited(found, "undecided" if found.verdict == "valid" and is_open else found.verdict)
