"""A classic that is 81 characters and nothing else. Lists have thousands, and there is nothing in one to take apart."""

from setterkit.grid import DIGITS, Grid
from setterkit.grid.rows import BLANK
from setterkit.puzzle import Puzzle, shared_grid
from setterkit.regexes import regex
from setterkit.rules.houses import Sudoku

_SIDE = 9
# Ten 0s are too many to be digits, and a digit above 1 rules out a binary puzzle.
_BARE = regex(r"(?=.*[2-9])(?:[1-9.]{81}|(?=(?:[1-9]*+0){10})[0-9]{81})")


def is_bare_classic(text: str) -> bool:
    return len(text) < 2 * _SIDE**2 and bool(_BARE.fullmatch(text.rstrip("\r\n")))


def bare_classic(text: str) -> Puzzle:
    """Return what the reader of text grids would."""
    cells = text.rstrip().replace("0", BLANK)
    rows = tuple(cells[start : start + _SIDE] for start in range(0, len(cells), _SIDE))
    return Puzzle(grid=shared_grid(Grid(_SIDE, _SIDE, digits=(1, _SIDE))), givens={DIGITS: rows}, rules=(Sudoku(),))
