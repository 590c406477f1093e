"""A filled grid from outside the puzzle: a file, a link, or rows."""

from collections.abc import Mapping, Sequence

from msgspec import ValidationError, convert

from setterkit import formats
from setterkit.analysis.verification import Finding, finding
from setterkit.errors import InputError, OnWarning
from setterkit.formats.common.jsontext import parse_json
from setterkit.formats.detection import detect
from setterkit.formats.pzpr.misdrawn import MisdrawnPuzzle
from setterkit.formats.text.answers import read_answer
from setterkit.formats.text.cells import tokenised
from setterkit.formats.text.rulings import Rulings
from setterkit.grid import DIGITS, Answer, Grid
from setterkit.layers import EdgeLayer, names_of, parse_answer
from setterkit.puzzle import Puzzle, given_values
from setterkit.rules.base import Fault
from setterkit.rules.pencil.fillomino import walls_between_equals

AnswerSource = str | Sequence[str] | Mapping[str, Sequence[str]]


def answer_from(source: AnswerSource, grid: Grid, warn: OnWarning) -> Answer:
    if isinstance(source, Mapping):
        return _from_layers(source, grid)
    text = _joined(source)
    name, content = detect(text)
    if name == "text":
        return read_answer(content, grid)
    if name == "json" and "version" not in (document := parse_json(content, "the answer")):
        return _from_layers(document.get("solution", document), grid)
    other = formats.read(text, warn)
    if (other.grid.rows, other.grid.cols) != (grid.rows, grid.cols):
        raise InputError(f"the answer is {other.grid.rows}x{other.grid.cols}, but the grid is {grid.rows}x{grid.cols}")
    return parse_answer(grid, other.solution or other.givens, "the answer")


def stray_marks(source: AnswerSource | None, puzzle: Puzzle) -> list[Finding]:
    """Return the wrong marks of an answer, by default the stored one, that no layer holds: a Fillomino's walls, say."""
    if isinstance(source, Mapping):
        return []
    faults = _stored_faults(puzzle) if source is None else _faults_in(_joined(source), puzzle)
    return [finding("lines", fault.message, fault.cells) for fault in faults]


def _stored_faults(puzzle: Puzzle) -> Sequence[Fault]:
    return puzzle.stray_marks if isinstance(puzzle, MisdrawnPuzzle) and not puzzle.solution else ()


def _faults_in(text: str, puzzle: Puzzle) -> Sequence[Fault]:
    name, content = detect(text)
    if name in ("pzprv3", "puzzlink"):
        return _stored_faults(formats.read(text, lambda _: None))
    if name != "text" or names_of(puzzle.grid, EdgeLayer) or not any(rule.has_digit_regions for rule in puzzle.rules):
        return ()
    digits = given_values(puzzle).get(DIGITS, {}) | read_answer(content, puzzle.grid).get(DIGITS, {})
    return walls_between_equals(Rulings(content, tokenised(content, puzzle.grid.rows)[1]).walls(), digits)


def _joined(source: str | Sequence[str]) -> str:
    return source if isinstance(source, str) else "\n".join(map(str, source))


def _from_layers(layers: object, grid: Grid) -> Answer:
    try:
        return parse_answer(grid, convert(layers, dict[str, list[str]]), "the answer")
    except ValidationError:
        raise InputError('an answer has one list of row strings a layer, as in {"digits": ["1234", ...]}') from None
