"""The data of a Sudoku Exchange link: 81 digits, or a character for each digit and the blanks after it."""

from string import ascii_lowercase, ascii_uppercase, digits

from setterkit.errors import OnWarning
from setterkit.formats.classic.givens import sudoku_of
from setterkit.puzzle import Puzzle

_EXPANDED = {
    ord(sign): str(code % 10) + "0" * (code // 10)
    for code, sign in enumerate(digits + ascii_uppercase + ascii_lowercase[:24])
}


def read(data: str, warn: OnWarning) -> Puzzle:
    return sudoku_of(data if len(data) >= 81 else data.translate(_EXPANDED), "the Sudoku Exchange link")
