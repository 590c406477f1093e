"""What the commands print. Results go to standard output, all else to standard error."""

import errno
import io
import os
import sys

from setterkit.render.console import coloured, encodable
from setterkit.render.text import harmless


def prepare(stream: object) -> None:
    """Give a pipe the bytes that a file gets: UTF-8 and LF. A console that lacks a character gets its escape."""
    if isinstance(stream, io.TextIOWrapper):
        if not stream.isatty():
            stream.reconfigure(encoding="utf-8", newline="\n")
        stream.reconfigure(errors="backslashreplace")


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of a pipe has left, as `head` does. Windows calls that an invalid argument."""
    return error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL)


def silence_output() -> None:
    """Let go of a standard output that failed, or Python's last flush would fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def is_terminal() -> bool:
    return sys.stdout.isatty()


def _wants_colour() -> bool:
    if os.environ.get("NO_COLOR") or not is_terminal():
        return False
    from rich.console import Console

    console = Console(file=sys.stdout)
    return console.color_system is not None and not console.legacy_windows


def say(text: str) -> None:
    text = harmless(text)
    if _wants_colour():
        text = coloured(text)
    print(encodable(text, sys.stdout.encoding or "utf-8") if is_terminal() else text, flush=True)


def tell(label: str, message: object) -> None:
    print(harmless(f"{label}: {message}"), file=sys.stderr, flush=True)


def warn(message: str) -> None:
    tell("warning", message)


def note(message: str) -> None:
    tell("note", message)


def emit(content: str | bytes) -> None:
    """Print the content of a file as it is."""
    if isinstance(content, bytes):
        sys.stdout.buffer.write(content)
    else:
        print(content, end="")
    sys.stdout.flush()
