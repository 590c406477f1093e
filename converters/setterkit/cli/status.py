"""Exit statuses, and how a command comes to one."""

import errno
import sys
from collections.abc import Callable
from functools import wraps

import typer

from setterkit.analysis.no_result import NoResultError
from setterkit.cli.printing import is_closed_pipe, silence_output, tell
from setterkit.errors import PuzzleError

DONE, INVALID, BAD_INPUT, UNDECIDED = range(4)
STATUS = {"valid": DONE, "invalid": INVALID, "undecided": UNDECIDED}


def refused(verdict: str, reason: object) -> int:
    """Say why input that is fine has no result."""
    tell(verdict, reason)
    return STATUS[verdict]


def exiting(command: Callable[..., int]) -> Callable[..., None]:
    """Make a command exit with the status that it returns, and turn bad input into a message and a status."""

    @wraps(command)
    def run(**arguments: object) -> None:
        try:
            status = command(**arguments)
            if sys.stdout:
                sys.stdout.flush()
        except NoResultError as error:
            status = refused(error.verdict, error)
        except PuzzleError as error:
            tell("error", error)
            status = BAD_INPUT
        except OSError as error:
            status = _after_failed_output(error)
        except KeyboardInterrupt:
            status = refused("undecided", "interrupted")
        raise typer.Exit(status)

    return run


def _after_failed_output(error: OSError) -> int:
    if not (is_closed_pipe(error) or error.errno == errno.ENOSPC):
        raise error
    silence_output()
    if is_closed_pipe(error):
        return UNDECIDED  # Typer's own status would be 1, which means "invalid"
    tell("error", f"standard output cannot be written: {error.strerror}")
    return BAD_INPUT
