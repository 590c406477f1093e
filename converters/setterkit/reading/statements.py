"""What a sentence says, as statements: a relation with its slots."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path

from setterkit.grid import Cell, Cells
from setterkit.reading.catalogue import WITHOUT_REPEATS, name_phrases
from setterkit.reading.grammar import Captures, Grammar
from setterkit.reading.sentences import is_ornamental, without_ornaments

MAX_SENTENCE, MAX_WORDS = 2000, 120
"""A longer sentence is left unread, which keeps reading time in step with the text's length."""

CLUE_SLOTS = ("kind", "colour", "tone", "name", "weight")
_CLAUSE_SLOTS = (*CLUE_SLOTS, "layer", "within", "of", "special")
_SENTENCE_SLOTS = ("at", "force", "force_layer", "when", "when_cell", "when_layer", "scope", "length", "label")
EXAMPLE_RELATIONS = (
    "sample",
    "inner-digits",
    "own-count",
    "equal-sums",
    "cell-total",
    "pointer",
    "apart",
    "same-position",
)
_IDLE = ("talk", "topic", "note", "label", "decoration", "any-order", "values-repeat", "no-checkerboard")
"""These give no rule, but all except talk must agree with the rest of the text."""
_ASIDE = re.compile(r"\s*[(\[]([^()]*?)[)\]](?![^(]*\))")
_EXAMPLE = re.compile(
    r"(?:\bso,? )?\b(?:e\. ?g\b\.?|eg\b\.?|for example|for instance|examples?(?: ?[0-9])?:|ex[:.]|such as)",
    re.IGNORECASE,
)
_JOINTLY = re.compile(
    r"^(?!.*\b(?:each|every)\b)(?=.*\b(?:line|cage|arrow|thermo|thermometer|region|diagonal)s\b)"
    r".*(?:(?<!ed )(?<!add )(?<!sum )\btogether|\bin total)\b",
    re.IGNORECASE,
)
"""Of one clue, "together" adds nothing. Of several, it may make one rule of them all."""

Slots = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Statement:
    relation: str
    slots: Slots = ()
    sentence: int = field(default=0, compare=False)
    is_universal: bool = field(default=False, compare=False)
    """Whether it speaks of "every line", not of "the line"."""

    def all(self, key: str) -> list[str]:
        return [value for name, value in self.slots if name == key]

    def get(self, key: str, default: str = "") -> str:
        return next((value for name, value in self.slots if name == key), default)

    def number(self, key: str, default: int = 0) -> int:
        return int(self.get(key) or default)

    def cells(self, key: str) -> Cells:
        return tuple(map(Cell.parse, self.all(key)))

    @property
    def gives_rules(self) -> bool:
        return self.relation not in (*_IDLE, *EXAMPLE_RELATIONS, "not-all-given")

    @property
    def is_heading(self) -> bool:
        return self.relation in ("named", "topic", "label")

    @property
    def clue(self) -> Slots:
        return tuple(slot for slot in self.slots if slot[0] in CLUE_SLOTS)

    def filled_from(self, slots: Slots) -> "Statement":
        """Return the statement with those of the slots that it lacks."""
        own = [slot for slot in self.slots if slot != ("kind", "it")]
        keys = {key for key, _ in own}
        return replace(self, slots=_ordered(own + [slot for slot in slots if slot[0] not in keys]))


@cache
def phrases() -> Grammar:
    files = sorted((Path(__file__).parent / "phrases").glob("*.txt"))
    return Grammar("\n".join([*(path.read_text(encoding="utf-8") for path in files), *name_phrases()]))


def _ordered(slots: list[tuple[str, str]]) -> Slots:
    return tuple(sorted(slots, key=lambda slot: slot[0]))


def _clauses(captures: Captures) -> Iterator[list[tuple[str, str]]]:
    clause: list[tuple[str, str]] = []
    for capture in (*captures, ("^", "")):
        if capture[0] != "^":
            clause.append(capture)
        elif clause:
            yield clause
            clause = []


def _statements(captures: Captures) -> tuple[Statement, ...] | None:
    """Gather captures into statements; None if a clause gives one of its shared slots two values."""
    captures = tuple((key, value.strip("§").replace("_", "-")) for key, value in captures)
    everywhere = [slot for slot in captures if slot[0] in _SENTENCE_SLOTS]
    found: list[Statement] = []
    for clause in _clauses(captures):
        shared = list(dict.fromkeys(slot for slot in clause if slot[0] in _CLAUSE_SLOTS))
        if any(key == "kind" and value != "it" for key, value in shared):
            shared = [slot for slot in shared if slot != ("kind", "it")]
        if len(dict(shared)) < len(shared):
            return None
        own: list[tuple[str, str]] = []
        is_universal = ("every", "yes") in clause
        for key, value in clause:
            if key == "@":
                found.append(
                    _with_antecedent(
                        Statement(value, _ordered(shared + own + everywhere), is_universal=is_universal), found
                    )
                )
                own = []
            elif key not in (*_CLAUSE_SLOTS, *_SENTENCE_SLOTS, "every"):
                own.append((key, value))
    return tuple(dict.fromkeys(found))


def _with_antecedent(statement: Statement, earlier: list[Statement]) -> Statement:
    """Fill in 'they' and 'the line' from the clue that the sentence spoke of last."""
    last = next((other for other in reversed(earlier) if other.get("kind")), None)
    return statement.filled_from(last.clue) if last and refers_to(statement, last) else statement


def refers_to(statement: Statement, earlier: Statement) -> bool:
    kind = statement.get("kind")
    is_vague = not statement.get("colour") and statement.get("name") in ("", earlier.get("name"))
    if not earlier.is_heading and (statement.is_universal or statement.relation in ("has-shade", "mix")):
        is_vague = False
    return earlier.get("kind") != "it" and (kind == "it" or (is_vague and kind == earlier.get("kind")))


@lru_cache(maxsize=2048)
def parse(text: str, pattern: str = "SENTENCE") -> tuple[Statement, ...] | None:
    """Return what the whole of the text says, or None if some of it is not accounted for or it reads two ways."""
    words = phrases().vocabulary.read(without_ornaments(text))
    if len(words.words) > MAX_WORDS:
        return None
    readings = [
        found
        for found in map(_statements, phrases().match(pattern, words, lenient=pattern in ("SENTENCE", "ASIDE")))
        if found is not None
    ]
    if len({frozenset(one for one in reading if _is_weighty(one, reading)) for reading in readings}) != 1:
        return None
    return max(readings, key=lambda reading: sum((one.relation != "talk") + one.is_universal for one in reading))


def _is_weighty(statement: Statement, reading: tuple[Statement, ...]) -> bool:
    """Say whether two readings that differ in this statement could give different rules."""
    if statement.relation == "distinct":
        return not any(replace(statement, relation=tag) in reading for tag in WITHOUT_REPEATS)
    if statement.relation == "may-repeat":
        return statement.get("kind") == "cage"
    return statement.relation not in _IDLE


def announces_example(text: str) -> bool:
    """Say whether the text is no more than "For example:"."""
    return bool(_EXAMPLE.search(text)) and is_ornamental(_EXAMPLE.sub("", text))


def read_sentence(text: str) -> tuple[Statement, ...] | None:
    """Parse a sentence, with its examples and those of its brackets that stand by themselves."""
    if len(text) > MAX_SENTENCE or _JOINTLY.match(text):
        return None
    if (found := parse(text)) is not None:
        return found
    asides: list[Statement] = []

    def set_aside(match: re.Match[str]) -> str:
        if (said := _with_example(match[1], "ASIDE")) is None:
            return match[0]
        asides.extend(said)
        return " "

    # An example that is taken out must not be mistaken for a rule, so those in brackets go first.
    found = _with_example(_ASIDE.sub(set_aside, text), "SENTENCE")
    if found is None:
        return None
    if len({statement.clue for statement in found if statement.get("kind") and statement.gives_rules}) > 1:
        return _read_in_parts(text) if any(aside.get("kind") for aside in asides) else (*found, *asides)
    return (*found, *(_with_antecedent(aside, list(found)) for aside in asides))


def _with_example(text: str, pattern: str) -> tuple[Statement, ...] | None:
    core, *example = _EXAMPLE.split(text, maxsplit=1)
    found = () if is_ornamental(core) else parse(core, pattern)
    if found is None or not example:
        return found
    claims = parse(example[0], "EXAMPLE") or parse(example[0])
    if claims is None or any(claim.gives_rules or claim.get("alone") for claim in claims):
        return None
    return (*found, *(_with_antecedent(claim, list(found)) for claim in claims))


def _read_in_parts(text: str) -> tuple[Statement, ...] | None:
    """Read a sentence on several clues piece by piece, so that each aside stays with its own clue."""
    pieces = re.split(r";|(?<=\)),? +(?:and|while|whereas)\b|(?<=\)),", text)
    readings = [read_sentence(piece) for piece in pieces] if len(pieces) > 1 else [None]
    if any(reading is None for reading in readings):
        return None
    return tuple(statement for reading in readings for statement in reading or ())
