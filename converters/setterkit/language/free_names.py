"""The names that a formula takes from the language, as against those that it gives a meaning itself."""

import ast
from collections.abc import Iterator, Set


def free_names(node: ast.AST, own: Set[str]) -> Iterator[str]:
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Name(id=name, ctx=ast.Load()) if name not in own:
            yield name
        case ast.FunctionDef(args=parameters) | ast.Lambda(args=parameters):
            own = own | {parameter.arg for parameter in parameters.args}
        case ast.GeneratorExp(elt=item, generators=loops) | ast.ListComp(elt=item, generators=loops):
            children = [item]
            for loop in loops:
                yield from free_names(loop.iter, own)
                own = own | {part.id for part in ast.walk(loop.target) if isinstance(part, ast.Name)}
                for test in loop.ifs:
                    yield from free_names(test, own)
    for child in children:
        yield from free_names(child, own)
