"""Whether a typed 0 is a digit or a blank."""

from setterkit.formats.text.cells import Rows
from setterkit.grid.rows import BLANKS
from setterkit.layers.digits import digit_of


def counts_from_zero(rows: Rows) -> bool:
    """Whether the grid has every digit from 0 up but not the usual highest, and its 0s stand as digits do."""
    if not any("0" in row for row in rows):
        return False
    size = max(len(rows), len(rows[0]))
    signs = {token.upper() for row in rows for token in row}
    zeros = [(row, col) for row, line in enumerate(rows) for col, token in enumerate(line) if token == "0"]
    if {digit_of(sign) for sign in signs if sign not in BLANKS} != set(range(size)):
        return False
    are_apart = len(zeros) == len({row for row, _ in zeros}) == len({col for _, col in zeros})
    # With no other sign for a blank, the 0s are the blanks, unless they complete the grid.
    return are_apart and (len(zeros) == size or not signs.isdisjoint(BLANKS))
