"""The shades and conditions that a text puts on a rule."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from setterkit.grid import SHADING, Grid
from setterkit.reading.claim import UnfitError
from setterkit.reading.statements import Statement
from setterkit.rules.base import Marked, Rule
from setterkit.rules.declaration import When


def qualified(rule: Rule, statement: Statement, said_of_mark: Sequence[Statement], grid: Grid) -> Rule:
    fields = _within(rule, statement, grid) | _when(statement)
    forced = {(one.get("shade"), one.get("layer", SHADING)) for one in said_of_mark if one.relation == "has-shade"}
    if statement.get("force"):
        forced.add((statement.get("force"), statement.get("force_layer", SHADING)))
    if len(forced) > 1:
        raise UnfitError("it gives one clue two shades")
    if forced:
        if not isinstance(rule, Marked):
            raise UnfitError("this rule has no cells that could be shaded")
        fields["shade"], fields["layer"] = forced.pop()
    return structs.replace(rule, **fields) if fields else rule


def _within(rule: Rule, statement: Statement, grid: Grid) -> dict[str, Any]:
    shade: Any = statement.get("within")
    layer = statement.get("layer", SHADING)
    if not shade:
        return {}
    if "within" in rule.__struct_fields__:
        return {"within": shade, "layer": layer}
    if len(rule.reach(grid)) != 2:
        raise UnfitError("this clue cannot be limited to the cells of one shade")
    return {"when": When(shade, layer=layer)}


def _when(statement: Statement) -> dict[str, Any]:
    shade: Any = statement.get("when")
    return {"when": When(shade, statement.cells("when_cell"), statement.get("when_layer", SHADING))} if shade else {}
