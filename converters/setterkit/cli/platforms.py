"""Where systems and their shells differ."""

import errno
import io
import os
import sys
from collections.abc import Iterable


def prepare(stream: object) -> None:
    """Give a pipe the bytes that a file gets: UTF-8 and LF. A console that lacks a character gets its escape."""
    if isinstance(stream, io.TextIOWrapper):
        if not stream.isatty():
            stream.reconfigure(encoding="utf-8", newline="\n")
        stream.reconfigure(errors="backslashreplace")


def with_wildcards(arguments: Iterable[str]) -> list[str]:
    """Expand `*.json` and `~`, which Windows' shells leave to the program.

    Typer would also expand variables, and so change a link that holds "%" or "$".
    """
    from glob import glob

    found = []
    for argument in arguments:
        path = os.path.expanduser(argument) if argument.startswith(("~/", "~\\")) else argument  # noqa: PTH111
        is_pattern = "*" in path and "**" not in path and len(path) < 260
        found += (is_pattern and sorted(glob(path.replace("[", "[[]")))) or [path]  # noqa: PTH207
    return found


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of a pipe has left, as `head` does. Windows calls that an invalid argument."""
    return error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL)


def silence_output() -> None:
    """Let go of a standard output that failed, or Python's last flush would fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
