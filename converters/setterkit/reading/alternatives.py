"""Where a line is one of several kinds, the sentences that define those kinds give no rule of their own."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from setterkit.reading.clue import Clue
from setterkit.reading.sayings.lines import EitherKind, RegionSum
from setterkit.reading.sayings.remarks import Named, Talk
from setterkit.reading.statements import Limits, Statement, sayings_of


def without_definitions(
    statements: Sequence[Statement], usual_meaning: Callable[[str], Sequence[Statement]]
) -> list[Statement]:
    """Only a name's usual rule is passed over. Any other stays, and `EitherKind` then refuses the line."""
    names = {name for one in sayings_of(EitherKind, statements) for name in one.either}

    def is_usual(one: Statement) -> bool:
        if one.clue.name not in names or one.clue.colour or one.limits != Limits():
            return False
        if isinstance(one.saying, RegionSum) and one.saying.visits == "merged":
            return False
        usual = {(part.saying.sense, part.saying.amount) for part in usual_meaning(one.clue.name)}
        return isinstance(one.saying, Named) or (one.saying.sense, one.saying.amount) in usual

    return [replace(one, saying=Talk(), clue=Clue()) if is_usual(one) else one for one in statements]
