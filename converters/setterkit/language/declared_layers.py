"""The layers that a formula declares with `colours(...)`, `hidden_cells(...)` and `letters(...)`."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from setterkit.errors import listed, quoted, suggestion
from setterkit.grid import DIGITS, HIGHEST_DIGIT, LOOP, SHADING, WALLS, FurtherLayer
from setterkit.grid.board import LAYER_NAME
from setterkit.grid.colours import COLOURS, PAINTS
from setterkit.grid.letters import LETTERS
from setterkit.grid.structures import REGIONS
from setterkit.language import tree
from setterkit.language.mistakes import MistakeError

_TAKEN = (DIGITS, SHADING, LOOP, WALLS, REGIONS, COLOURS, LETTERS)


def _colours(*names: Any) -> FurtherLayer:
    for name in names:
        if name not in PAINTS:
            raise MistakeError(f"{quoted(name)} is not one of {listed(PAINTS)}{suggestion(name, PAINTS)}")
    return FurtherLayer(COLOURS, "colours", colours=names)


def _hidden_cells(name: str) -> FurtherLayer:
    if not re.fullmatch(LAYER_NAME, name):
        raise MistakeError(
            "hidden cells need a name of their own: a letter from a to z, then only such letters, digits and hyphens, "
            'as in hidden_cells("doublers-2")'
        )
    if name in _TAKEN:
        raise MistakeError(f"hidden cells need a name of their own, other than {listed(_TAKEN, 'or')}")
    return FurtherLayer(name)


def _letters(signs: str, lowest: int, highest: int) -> FurtherLayer:
    if min(lowest, highest) < 0 or max(lowest, highest) > HIGHEST_DIGIT:
        raise MistakeError(f"a letter can stand for a number from 0 to {HIGHEST_DIGIT}")
    return FurtherLayer(LETTERS, "letters", letters=signs, numbers=(int(lowest), int(highest)))


_DECLARATIONS: dict[str, Callable[..., FurtherLayer]] = {
    "colours": _colours,
    "hidden_cells": _hidden_cells,
    "letters": _letters,
}


def may_declare(formula: str) -> bool:
    """A quick test, which spares most formulas the building of their tree."""
    return any(name in formula for name in _DECLARATIONS)


def declared_by(node: tree.Expression) -> FurtherLayer | None:
    """Return the layer that a call declares. One with no arguments reads what another declares."""
    match node:
        case tree.Call(tree.Builtin(name), arguments) if name in _DECLARATIONS and arguments:
            written = [one.value for one in arguments if isinstance(one, tree.Constant)]
            if len(written) < len(arguments):
                raise MistakeError(f"{name}() adds a layer to the puzzle, so what it takes must be written out")
            layer = _DECLARATIONS[name](*written)
            for problem in layer.problems():
                raise MistakeError(problem)
            return layer
    return None


def declared_layers(statements: Sequence[tree.Statement]) -> Iterator[FurtherLayer]:
    return filter(None, map(declared_by, tree.walk(tuple(statements))))
