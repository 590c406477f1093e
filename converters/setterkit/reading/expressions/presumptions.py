"""What a sentence takes for granted of the drawing."""

from setterkit.language import tree
from setterkit.language.rewriting import parts_of, rewritten
from setterkit.language.tree import Expression
from setterkit.language.types import OPEN
from setterkit.reading.expressions.loose_ends import Presumed
from setterkit.reading.expressions.normal_form import for_all


def without_presumptions(expression: Expression) -> Expression:
    return rewritten(expression, lambda part: part.value if isinstance(part, Presumed) else part)


def presumptions(node: Expression, loops: tuple[tree.Loop, ...] = ()) -> list[tuple[Expression, str]]:
    """Return what must hold of the drawing, for each round of the loops that lead to it."""
    found = []
    if isinstance(node, tree.Each):
        for loop in node.loops:
            found += presumptions(loop.sequence, loops)
            loops = (*loops, tree.Loop(loop.target, loop.sequence))
            found += [one for condition in loop.conditions for one in presumptions(condition, loops)]
        return found + presumptions(node.item, loops)

    found = [one for part in parts_of(node) for one in presumptions(part, loops)]
    if isinstance(node, Presumed):
        found.append((without_presumptions(for_all(node.condition, _needed(loops, node.condition))), node.complaint))
    return found


def _needed(loops: tuple[tree.Loop, ...], condition: Expression) -> tuple[tree.Loop, ...]:
    """Leave out the loops that a condition does not depend on, since those may depend on the solution."""
    kept: list[tree.Loop] = []
    for loop in reversed(loops):
        used = {part.name for part in tree.walk((condition, *kept)) if isinstance(part, tree.Variable)}
        if not used.isdisjoint(tree.loop_variables(loop.target, OPEN)):
            kept.insert(0, loop)
    return tuple(kept)
