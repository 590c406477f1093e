"""What a condition asks of the cells."""

from setterkit.language import tree
from setterkit.language.rewriting import rewritten
from setterkit.language.tree import Expression

_OF_DIGITS = frozenset(("digit", "digits", "distinct", "quadruple"))
_OF_NO_VALUES = _OF_DIGITS | {
    *("all", "any", "sum", "len", "min", "max", "abs", "range", "zip", "enumerate", "reversed", "takewhile", "sorted"),
    *("all_equal", "all_different", "count_distinct", "pairs", "pairwise", "runs", "segments", "connected", "blocks"),
    *("cells", "rows", "cols", "boxes", "neighbours", "givens", "directions", "diagonal_directions", "starting_at"),
    *("loop", "snake", "ends", "turns", "groups", "shaded_groups", "unshaded_groups", "regions", "has_shape"),
    *("knight_moves", "king_moves", "bishop_moves", "rook_moves", "queen_moves", "fits_label", "label_digits"),
}


def uses_digits(condition: Expression) -> bool:
    names = (part.name for part in tree.walk(condition) if isinstance(part, tree.Attribute | tree.Builtin))
    return not _OF_DIGITS.isdisjoint(names)


def uses_values(condition: Expression) -> bool:
    """In doubt, it does."""
    return any(
        (isinstance(part, tree.Attribute) and part.name == "value")
        or (isinstance(part, tree.Builtin) and part.name not in _OF_NO_VALUES)
        for part in tree.walk(condition)
    )


def only_sums_cells(condition: Expression) -> bool:
    """Say whether it uses what cells hold only in sums, to which an empty cell plainly adds nothing."""

    def without_sum(part: Expression) -> Expression:
        match part:
            case tree.Call(
                tree.Builtin("sum"), [tree.Call(tree.Builtin("values")) | tree.Each(tree.Attribute(_, "value"))]
            ):
                return tree.Constant(0)
        return part

    return not (uses_digits(condition) or uses_values(rewritten(condition, without_sum)))
