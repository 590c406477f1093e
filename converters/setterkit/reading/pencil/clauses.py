"""Parse one sentence with the pencil phrases, which know words that mean something else in a sudoku."""

from collections.abc import Sequence
from dataclasses import replace

from setterkit.reading.parsing import MAX_SENTENCE, must_stand_alone, parse, read_sentence, readings
from setterkit.reading.sayings.grid import PlainRule
from setterkit.reading.sayings.pencil import AboutPencil, NamesGenre, StatesRule
from setterkit.reading.sayings.shading import Connected, YinYangPart
from setterkit.reading.statements import Limits, Statement, sayings_of
from setterkit.regexes import regex
from setterkit.rules import RULE_TYPES
from setterkit.rules.binary import BinaryRule

Reading = tuple[Statement, ...]

_JOINT = regex(r"[,;:]|\b(?:and|but|so that|such that)\b")
_MOST_JOINTS = 8


def genre_called(name: str) -> str:
    """Return the id of the genre with this name or id, or ''."""
    return next((one.genre for one in sayings_of(NamesGenre, parse(name, "ANY_GENRE") or ())), "")


def pencil_reading(text: str) -> Reading:
    """Return all that the sentence says, if some of that is about a pencil genre."""
    if len(text) > MAX_SENTENCE:
        return ()
    text = text.replace("★", " stars ")
    found = _best(readings(text, "PENCIL_SENTENCE"))
    # Matching every other clause again is slow, so the sentence has to start or end like a pencil rule.
    if not found and not readings(text) and any(readings(piece, "PENCIL_PIECE") for piece in _ends(text)):
        found = _best(readings(text, "MIXED_SENTENCE"))
    return found if sayings_of(AboutPencil, found) else ()


def shared_reading(text: str) -> Reading:
    """Return the usual reading of a sentence, if it has a rule that pencil genres have too."""
    found = tuple(map(_in_pencil_terms, read_sentence(text) or ()))
    return found if sayings_of(AboutPencil, found) else ()


def _ends(text: str) -> list[str]:
    joints = list(_JOINT.finditer(text))[:_MOST_JOINTS]
    return [piece.strip() for joint in joints for piece in (text[: joint.start()], text[joint.end() :])]


def _best(found: Sequence[Reading]) -> Reading:
    """The standard wording goes before a setter's own words for the same, and those before the phrases for sudoku."""
    usable = [one for one in found if not must_stand_alone(one) and not any(map(_is_limited, one))]
    least = min(map(_rank, usable), default=None)
    best = [tuple(map(_in_pencil_terms, one)) for one in usable if _rank(one) == least]
    meanings = {frozenset(one for one in reading if not one.saying.is_idle) for reading in best}
    return best[0] if len(meanings) == 1 else ()


def _rank(reading: Reading) -> tuple[int, int, int]:
    own = sayings_of(AboutPencil, reading)
    others = sum(one.gives_rules for one in reading) - len(own)
    return others, sum(not one.standard for one in own), sum(len(one.terms) for one in own)


def _is_limited(statement: Statement) -> bool:
    return isinstance(statement.saying, AboutPencil) and statement.limits != Limits()


def _in_pencil_terms(statement: Statement) -> Statement:
    saying = statement.saying
    if statement.limits != Limits():
        return statement
    if isinstance(saying, YinYangPart) and not saying.needs:
        kind = "connected" if isinstance(saying, Connected) else "no-2x2"
        return replace(statement, saying=StatesRule(type=kind, shade=saying.shade, loosely=saying.loosely))
    if isinstance(saying, PlainRule) and issubclass(RULE_TYPES[saying.type], BinaryRule):
        return replace(statement, saying=StatesRule(type=saying.type))
    return statement
