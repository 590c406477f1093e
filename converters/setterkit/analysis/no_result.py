"""The errors for input that is fine, but of which what was asked cannot be given."""

from setterkit.errors import PuzzleError


class NoResultError(PuzzleError):
    verdict: str


class UndecidedError(NoResultError):
    verdict = "undecided"


class NoSingleSolutionError(NoResultError):
    verdict = "invalid"
