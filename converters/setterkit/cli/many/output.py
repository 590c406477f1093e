"""Where the results go."""

import codecs
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from setterkit.cli.files import unwritable
from setterkit.cli.many.forms import Csv, Form, Reports
from setterkit.cli.printing import say

Write = Callable[[str], None]


class ReaderLeftError(Exception):
    """Standard output was closed, as by `head`."""


@contextmanager
def opened(path: Path | None, form: Form, kept_bytes: int) -> Iterator[Write]:
    """Yield a function that writes at once, so that a run which is killed loses nothing that it has written."""
    if path is None:
        _print(form, form.heading)
        yield partial(_print, form)
        return
    try:
        if kept_bytes:
            os.truncate(path, kept_bytes)
        file = path.open("ab" if kept_bytes else "wb", buffering=0)
    except OSError as error:
        raise unwritable(path, error) from None

    def write(text: str) -> None:
        data = text.encode()
        try:
            while data:
                data = data[file.write(data) :]
        except OSError as error:
            raise unwritable(path, error) from None

    with file:
        if not kept_bytes:
            # Excel takes a CSV file for UTF-8 only if it starts with this mark.
            write(codecs.BOM_UTF8.decode() * isinstance(form, Csv) + form.heading)
        yield write


def _print(form: Form, text: str) -> None:
    try:
        if text and isinstance(form, Reports):
            say(text.removesuffix("\n"))
        else:
            print(text, end="", flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush would fail too
        raise ReaderLeftError from None
    except OSError as error:
        raise unwritable(Path("standard output"), error) from None
