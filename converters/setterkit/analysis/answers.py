"""A filled grid from outside the puzzle: a file, a link, or rows."""

from collections.abc import Mapping, Sequence

from msgspec import ValidationError, convert, structs

from setterkit import formats
from setterkit.errors import InputError, OnWarning
from setterkit.formats.detection import detect
from setterkit.formats.jsontext import parse_json
from setterkit.formats.text import read_answer
from setterkit.formats.text.lines import take_lines
from setterkit.grid import TWO_STATE, Answer, Grid, parse_answer

AnswerSource = str | Sequence[str] | Mapping[str, Sequence[str]]


def answer_from(source: AnswerSource, grid: Grid, warn: OnWarning) -> Answer:
    if isinstance(source, Mapping):
        return _from_layers(source, grid)
    text = source if isinstance(source, str) else "\n".join(map(str, source))
    name, content = detect(text)
    if name == "text":
        return _from_text(content, grid)
    if name == "json" and "version" not in (document := parse_json(content, "the answer")):
        return _from_layers(document.get("solution", document), grid)
    other = formats.read(text, warn)
    if (other.grid.rows, other.grid.cols) != (grid.rows, grid.cols):
        raise InputError(f"the answer is {other.grid.rows}x{other.grid.cols}, but the grid is {grid.rows}x{grid.cols}")
    return parse_answer(grid, other.solution or other.givens, "the answer")


def _from_text(text: str, grid: Grid) -> Answer:
    if not grid.edge_layers:
        return read_answer(text, grid)
    lines, rest = take_lines(text, grid)
    cells_only = structs.replace(grid, layers=tuple(layer for layer in grid.layers if layer.kind == TWO_STATE))
    return lines | (read_answer(rest, cells_only) if rest.strip() and cells_only.layer_names else {})


def _from_layers(layers: object, grid: Grid) -> Answer:
    try:
        return parse_answer(grid, convert(layers, dict[str, list[str]]), "the answer")
    except ValidationError:
        raise InputError('an answer has one list of row strings a layer, as in {"digits": ["1234", ...]}') from None
