"""Text that is safe and short enough to print."""

from setterkit.errors import counted
from setterkit.regexes import regex

_CONTROL = regex(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

FOG_OUTCOMES = {
    "solvable": "it can be solved from what is revealed",
    "sticks": "a solver gets stuck; `setterkit fog` shows where",
    "undecided": "not settled whether it can be solved from what is revealed; `setterkit fog` says more",
}


def harmless(text: str) -> str:
    """Show control characters as escapes, so that a stranger's text cannot drive the terminal."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def rule_counts(rules: dict[str, int]) -> str:
    return ", ".join(kind if count == 1 else f"{kind} ({counted(count, 'clue')})" for kind, count in rules.items())
