"""What is wrong with a formula, and where."""

from typing import NamedTuple

from setterkit.errors import InputError


class Place(NamedTuple):
    line: str
    column: int

    def error(self, message: object) -> InputError:
        """Return an error that shows the line, with a caret under this place."""
        start = max(0, self.column - 60)
        return InputError(f"{message}\n    {self.line[start : self.column + 60]}\n    {' ' * (self.column - start)}^")


class MistakeError(Exception):
    """Something in an expression makes no sense. Whoever knows its place in the user's text adds that."""
