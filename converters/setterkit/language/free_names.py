"""The names that a formula takes from the language, as against those that it gives a meaning itself."""

import ast
from collections.abc import Iterator, Set


def free_names(node: ast.AST, own: Set[str]) -> Iterator[str]:
    for part, given in with_own_names(node, own):
        if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load) and part.id not in given:
            yield part.id


def with_own_names(node: ast.AST, own: Set[str]) -> Iterator[tuple[ast.AST, Set[str]]]:
    """Yield each part, from the outside in, with the names that the formula has given a meaning there."""
    yield node, own
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.FunctionDef(args=parameters) | ast.Lambda(args=parameters):
            own = own | {parameter.arg for parameter in parameters.args}
        case ast.GeneratorExp(elt=item, generators=loops) | ast.ListComp(elt=item, generators=loops):
            children = [item]
            for loop in loops:
                yield from with_own_names(loop.iter, own)
                own = own | {part.id for part in ast.walk(loop.target) if isinstance(part, ast.Name)}
                for test in loop.ifs:
                    yield from with_own_names(test, own)
    for child in children:
        yield from with_own_names(child, own)
