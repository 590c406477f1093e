"""Parse one sentence into statements, with its brackets and examples."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from setterkit.grouping import grouped
from setterkit.reading.captures import statements_from, with_antecedent
from setterkit.reading.catalogue import name_phrases
from setterkit.reading.cell_runs import with_cells_listed
from setterkit.reading.clue import IT
from setterkit.reading.dropped_clues import drops_a_clue
from setterkit.reading.grammar import Grammar
from setterkit.reading.grammar.matchers import POINT, Captures
from setterkit.reading.grammar.tables import Kept
from setterkit.reading.open_wordings import left_open
from setterkit.reading.pencil_phrases import pencil_phrases
from setterkit.reading.sayings.examples import as_evidence
from setterkit.reading.sayings.grid import Digits, Houses
from setterkit.reading.sayings.groups import Distinct, MayRepeat
from setterkit.reading.sayings.negatives import NotAllGiven
from setterkit.reading.sayings.remarks import Settles, Talk
from setterkit.reading.sayings.spelled import Spelled
from setterkit.reading.sentences import is_ornamental, without_ornaments
from setterkit.reading.statements import Statement, sayings_of
from setterkit.reading.words import Words
from setterkit.regexes import regex

MAX_SENTENCE, MAX_WORDS = 2000, 120
"""A longer sentence is left unread, which keeps reading time in step with the text's length."""

_ASIDE = regex(r"\s*[(\[]([^()]*?)[)\]](?![^(]*\))")
_CLAUSE_BREAK = regex(r"[,;:]| [-–—] | (?=(?:and|but|with|where)\b)")
_SPELLED_OUT = regex(r"For (?:each|some) [^:]*: |Let [A-Z]|The solver finds ")
_MOST_BREAKS = 4
_VERDICT_ON_DIGITS = regex(r"\W*[0-9][-0-9, ]+ (?:is|would be) (?:not )?(?:an? )?(?:in)?valid\b")
"""An example, though no "e.g." says so."""
_EXAMPLE = regex(
    r"(?:\bso,? )?\b(?:e[.,] ?g\b\.?|eg\b\.?|for example|for instance|examples?(?: ?[0-9])?:|ex[:.]|such as)",
    re.IGNORECASE,
)
_RESTATEMENT = regex(r"\b(?:i\.? ?e\b\.?|in other words|that is[,:]|(?:so|thus|hence|meaning)\b)", re.IGNORECASE)
_BARE_NUMBERS = regex(r"(?:[\W0-9]|and|or|digits?)*", re.IGNORECASE)


@cache
def phrases() -> Grammar:
    return Grammar(Kept("rules", phrase_text))


def phrase_text() -> str:
    files = sorted((Path(__file__).parent / "phrases").rglob("*.txt"))
    return "\n".join([*(path.read_text(encoding="utf-8") for path in files), *name_phrases(), *pencil_phrases()])


def parse(text: str, pattern: str = "SENTENCE", points: frozenset[str] = frozenset()) -> tuple[Statement, ...] | None:
    """Return what the whole of the text says, or None if some of it is not accounted for or it reads two ways."""
    found = readings(text, pattern, points)
    return found[0] if len(found) == 1 else None


@lru_cache(maxsize=2048)
def readings(
    text: str, pattern: str = "SENTENCE", points: frozenset[str] = frozenset()
) -> tuple[tuple[Statement, ...], ...]:
    """Return each meaning that the whole of the text can have, and that heeds all of the points."""
    words = _words_of(text)
    words = words._replace(traces=words.traces.union((-1, POINT + point) for point in points))
    if len(words.words) > MAX_WORDS:
        return ()
    has_clauses = pattern in ("SENTENCE", "PENCIL_SENTENCE", "MIXED_SENTENCE", "ASIDE")
    found = list(map(statements_from, _heeding(phrases().match(pattern, words, lenient=has_clauses), points)))
    if (has_clauses or pattern == "EXAMPLE") and all(reading is None for reading in found):
        found = [
            _composed(captures) for captures in _heeding(phrases().match_with_last_resorts(pattern, words), points)
        ]
    alike = grouped(
        (frozenset(one for one in reading if _is_weighty(one, reading)), reading)
        for reading in found
        if reading is not None and not _has_stray_remark(reading) and not drops_a_clue(words.words, reading)
    )
    return tuple(max(same, key=lambda reading: sum(map(_detail, reading))) for same in alike.values())


@lru_cache(maxsize=256)
def _words_of(text: str) -> Words:
    return phrases().vocabulary.read(without_ornaments(text))


def open_point(text: str) -> str:
    """Return what the sentence leaves open, though a phrase may match it, or ""."""
    words = _words_of(text)
    return left_open(phrases(), text, words) if len(words.words) <= MAX_WORDS else ""


def has_wording(text: str, pattern: str) -> bool:
    return bool(phrases().match(pattern, _words_of(text)))


def _heeding(matches: Iterable[Captures], points: frozenset[str]) -> Iterator[Captures]:
    for captures in matches:
        if {point for label, point in captures if label == POINT} == points:
            yield tuple(part for part in captures if part[0] != POINT)


def points_in(text: str) -> tuple[Statement, ...]:
    """Return the points that the text settles, if it does nothing else."""
    return (parse(text, "POINTS") or ()) if len(text) <= MAX_SENTENCE else ()


def _composed(captures: Captures) -> tuple[Statement, ...] | None:
    from setterkit.reading.expressions.composed import with_values_worked_out
    from setterkit.reading.expressions.recognising import recognised

    parts = with_values_worked_out(captures)
    statements = None if parts is None else statements_from(parts)
    return None if statements is None else tuple(map(recognised, statements))


def _has_stray_remark(reading: tuple[Statement, ...]) -> bool:
    """After "each row, column and box", "without repeats" is said of those, and not of some earlier clue."""
    return any(
        isinstance(one.saying, Houses) and isinstance(after.saying, Distinct) and after.clue.kind == IT
        for one, after in pairwise(one for one in reading if not isinstance(one.saying, Digits))
    )


def _detail(statement: Statement) -> int:
    return (not isinstance(statement.saying, Talk)) + statement.is_universal


def _is_weighty(statement: Statement, reading: tuple[Statement, ...]) -> bool:
    """Say whether two readings that differ in this statement could give different rules."""
    if isinstance(statement.saying, Distinct):
        alike = (one for one in reading if (one.clue, one.limits) == (statement.clue, statement.limits))
        return not any(one.saying.forbids_repeats for one in alike)
    if isinstance(statement.saying, MayRepeat):
        return statement.clue.kind == "cage"
    return not (statement.saying.is_idle or isinstance(statement.saying, NotAllGiven))


def must_stand_alone(said: Sequence[Statement]) -> bool:
    return any(talk.alone for talk in sayings_of(Talk, said))


def announces_example(text: str) -> bool:
    """Say whether the text is no more than "For example:"."""
    return bool(_EXAMPLE.search(text)) and is_ornamental(_EXAMPLE.sub("", text))


def read_sentence(text: str, points: frozenset[str] = frozenset()) -> tuple[Statement, ...] | None:
    """Read a sentence with the phrases, or as the English of a formula. Where it has the form of that, that decides."""
    if points or len(text) > MAX_SENTENCE:
        return _with_points(text, points)
    if _SPELLED_OUT.match(text):
        return _as_formula(text) or _with_points(text, points)
    found = _with_points(text, points)
    return _as_formula(text) if found is None and not readings(text) else found


def _as_formula(text: str) -> tuple[Statement, ...] | None:
    from setterkit.reading.said_back import formula_said_by

    formula = formula_said_by(text)
    return (Statement(Spelled(formula)),) if formula else None


def _with_points(text: str, points: frozenset[str]) -> tuple[Statement, ...] | None:
    """Parse a sentence, with the points that later sentences settle, and those in its brackets and last clause."""
    if len(text) > MAX_SENTENCE or open_point(text):
        return None
    if (found := _with_asides(text, points)) is not None:
        return found
    rest, said = text, list[Statement]()
    for match in _ASIDE.finditer(text):
        if own := points_in(match[1]):
            rest, said = rest.replace(match[0], " ", 1), [*said, *own]
    for match in list(_CLAUSE_BREAK.finditer(rest))[-_MOST_BREAKS:]:
        if own := points_in(rest[match.end() :]):
            rest, said = rest[: match.start()], [*said, *own]
            break
    found = _with_asides(rest, points.union(one.point for one in sayings_of(Settles, said))) if said else None
    return found if found and all(any(one.clue.covers(other.clue) for other in found) for one in said) else None


def _with_asides(text: str, points: frozenset[str]) -> tuple[Statement, ...] | None:
    """Parse a sentence, with its examples and those of its brackets that stand by themselves."""
    if (found := parse(text, "SENTENCE", points)) is not None:
        return found
    asides: list[Statement] = []

    def set_aside(match: re.Match[str]) -> str:
        if (said := _with_example(match[1], "ASIDE")) is None:
            return match[0]
        asides.extend(said)
        return " "

    # An example that is taken out must not be mistaken for a rule, so those in brackets go first.
    found = _with_example(_ASIDE.sub(set_aside, text), "SENTENCE", points)
    if found is None:
        return None
    if len({statement.clue for statement in found if statement.clue.kind and statement.gives_rules}) > 1:
        if any(aside.clue.kind for aside in asides):
            return None if points else _read_in_parts(text)
        return (*found, *asides)
    return (*found, *(with_antecedent(aside, found) for aside in asides))


def _with_example(text: str, pattern: str, points: frozenset[str] = frozenset()) -> tuple[Statement, ...] | None:
    core, *example = _EXAMPLE.split(text, maxsplit=1)
    found = () if is_ornamental(core) and not points else parse(core, pattern, points)
    if found is None and not points and _VERDICT_ON_DIGITS.match(core):
        found = _with_claims((), core)
    if found is None:
        found = _with_restatement(core, pattern, points)
    return _with_claims(found, example[0]) if found is not None and example else found


def _with_restatement(text: str, pattern: str, points: frozenset[str]) -> tuple[Statement, ...] | None:
    """What follows "i.e." and is no rule of its own may still be a claim that can be checked."""
    for match in list(_RESTATEMENT.finditer(text))[:_MOST_BREAKS]:
        core, rest = text[: match.start()], text[match.end() :]
        found = () if is_ornamental(core) and not points else parse(core, pattern, points)
        # After "i.e.", bare numbers are all that there may be, and no sample.
        if found is not None and not _BARE_NUMBERS.fullmatch(rest) and (whole := _with_claims(found, rest)):
            return whole
    return None


def _with_claims(found: tuple[Statement, ...], example: str) -> tuple[Statement, ...] | None:
    """An example that reads several ways has to hold in each."""
    example, *further = _EXAMPLE.split(example, maxsplit=1)
    ways = readings(with_cells_listed(example), "EXAMPLE")
    claims = tuple(dict.fromkeys(claim for way in ways for claim in way)) or parse(example) or parse(example, "ASIDE")
    if claims is None or must_stand_alone(claims):
        return None
    found = (*found, *(with_antecedent(claim, found) for claim in as_evidence(claims)))
    return _with_claims(found, further[0]) if further else found


def gives_example(text: str) -> bool:
    return bool(_EXAMPLE.search(text))


def _read_in_parts(text: str) -> tuple[Statement, ...] | None:
    """Read a sentence on several clues piece by piece, so that each aside stays with its own clue."""
    pieces = re.split(r";|(?<=\)),? +(?:and|while|whereas)\b|(?<=\)),", text)
    readings = [read_sentence(piece) for piece in pieces] if len(pieces) > 1 else [None]
    if any(reading is None for reading in readings):
        return None
    return tuple(statement for reading in readings for statement in reading or ())
