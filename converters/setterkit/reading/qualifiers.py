"""The shades and conditions that a text puts on a rule."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from setterkit.grid import Grid
from setterkit.reading.claim import UnfitError
from setterkit.reading.sayings.shading import HasShade
from setterkit.reading.statements import Limits, Statement
from setterkit.rules.base import Marked, Rule
from setterkit.rules.declaration import When


def qualified(rule: Rule, limits: Limits, said_of_mark: Sequence[Statement], grid: Grid) -> Rule:
    fields = _within(rule, limits, grid)
    if limits.when:
        fields["when"] = When(limits.when, limits.when_cell, limits.when_layer)
    forced = {(one.saying.shade, one.limits.layer) for one in said_of_mark if isinstance(one.saying, HasShade)}
    if limits.force:
        forced.add((limits.force, limits.force_layer))
    if len(forced) > 1:
        raise UnfitError("it gives one clue two shades")
    if forced:
        if not isinstance(rule, Marked):
            raise UnfitError("this rule has no cells that could be shaded")
        fields["shade"], fields["layer"] = forced.pop()
    return structs.replace(rule, **fields) if fields else rule


def _within(rule: Rule, limits: Limits, grid: Grid) -> dict[str, Any]:
    shade, layer = limits.within, limits.layer
    if not shade:
        return {}
    if "within" in rule.__struct_fields__:
        return {"within": shade, "layer": layer}
    if len(rule.reach(grid)) != 2:
        raise UnfitError("this clue cannot be limited to the cells of one shade")
    return {"when": When(shade, layer=layer)}
