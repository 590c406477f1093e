"""Hold each example against the rule that it illustrates. One that says more, or something else, is unread."""

from collections.abc import Iterator, Sequence

from setterkit.grid import Grid
from setterkit.reading.sayings.examples import Example, Illustrated
from setterkit.reading.statements import Statement
from setterkit.rules.base import Rule

MOST_EXAMPLES = 100
"""Beyond these an example is unread, which keeps reading time in step with the text's length."""


def example_doubts(
    statements: Sequence[Statement], given: dict[Statement, list[Rule]], grid: Grid
) -> Iterator[tuple[Statement, str]]:
    examples = [(one, one.saying) for one in statements if isinstance(one.saying, Example)]
    for statement, example in examples[:MOST_EXAMPLES]:
        about = _illustrated(statement, statements)
        rules = list(dict.fromkeys(rule for one in dict.fromkeys(about) for rule in given.get(one, ())))
        is_of_undrawn_clue = about and not any(one in given for one in about)
        if not is_of_undrawn_clue and not example.fits(Illustrated(about, rules, grid)):
            yield statement, "its example does not follow from the rule as it was read"
    yield from ((one, f"only {MOST_EXAMPLES} examples are checked") for one, _ in examples[MOST_EXAMPLES:])


def _illustrated(example: Statement, statements: Sequence[Statement]) -> list[Statement]:
    """Return all that is said of the last clue that the example could be about, or the last rules of the grid."""
    stated = [one for one in statements if one.gives_rules]
    fitting = [one for one in stated if one.sentence <= example.sentence and example.clue.covers(one.clue)]
    if not fitting:
        return []
    last = fitting[-1]
    if not last.clue.kind:
        return [one for one in fitting if one.sentence == last.sentence]
    return [one for one in stated if (one.clue.kind, one.clue.colour) == (last.clue.kind, last.clue.colour)]
