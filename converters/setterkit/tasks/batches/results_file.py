"""The file of a batch's results."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from setterkit.tasks.batches.records import Csv, Form, JsonLines
from setterkit.tasks.sources.files import is_file, is_regular, whole_file, writing


@contextmanager
def opened(path: Path, form: Form, kept_bytes: int) -> Iterator[Callable[[str], None]]:
    """Yield the function that writes a result.

    A file that can be resumed gains each result at once, so that a run which is killed loses none.
    Any other appears only when it is whole.
    """
    can_resume = isinstance(form, Csv | JsonLines) and (is_regular(str(path)) or not is_file(str(path)))
    with ExitStack() as stack:
        with writing(path):
            if kept_bytes:
                os.truncate(path, kept_bytes)
            file = stack.enter_context(path.open("ab" if kept_bytes else "wb", 0) if can_resume else whole_file(path))

        def write(text: str) -> None:
            with writing(path):
                if can_resume:
                    _append(file, text.encode())
                else:
                    file.write(text.encode())
                    file.flush()

        if not kept_bytes:
            # Excel takes a CSV file for UTF-8 only if it starts with this mark.
            write(f"\ufeff{form.heading}" if isinstance(form, Csv) else form.heading)
        yield write
        with writing(path):
            stack.close()


def _append(file: BinaryIO, data: bytes) -> None:
    """Add all of a result or none of it, even if the disk fills up."""
    end = file.tell()
    try:
        while data:
            data = data[file.write(data) :]
    except BaseException:
        file.truncate(end)
        raise
