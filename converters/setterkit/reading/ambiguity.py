"""Show the readings of a sentence that has more than one."""

from collections.abc import Sequence

from setterkit.reading.parsing import MAX_SENTENCE, open_point, readings
from setterkit.reading.sayings.conditions import Holds, Mentioned, clue_name
from setterkit.reading.statements import Statement


def two_readings(sentence: str) -> str:
    """Return the reason why the sentence is unread, or "" if it has no two readings."""
    found = readings(sentence) if len(sentence) <= MAX_SENTENCE else ()
    if len(found) < 2:
        return open_point(sentence) if found else ""
    return f'it can be read in two ways: "{_described(found[0])}", or "{_described(found[1])}"'


def _described(reading: Sequence[Statement]) -> str:
    return "; ".join(_words(one) for one in reading if one.gives_rules and not isinstance(one.saying, Mentioned)) or (
        "no rule"
    )


def _words(statement: Statement) -> str:
    saying, clue = statement.saying, statement.clue
    if not isinstance(saying, Holds):
        details = [*saying.variant, *([] if saying.amount is None else [str(saying.amount)])]
        return " ".join([saying.tag.replace("-", " "), *details, *([f"for each {clue}"] if clue.kind else [])])
    from setterkit.language.english.writing import words_for
    from setterkit.reading.expressions.presumptions import without_presumptions

    names = {clue_name(place): f"the {one} clues" for place, one in enumerate((clue, *saying.others))}
    return words_for(without_presumptions(saying.condition), names)
