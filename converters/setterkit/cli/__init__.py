"""The `setterkit` command."""

import io
import sys

from setterkit.cli.commands import app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Pipes get UTF-8, as files do; a console that lacks a character gets its escape.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    app(prog_name="setterkit")
