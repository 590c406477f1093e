"""What each converted file was made from, by which `--resume` knows which files to keep.

Receipts lie in the cache, so that the output folder holds nothing but puzzles. Losing one costs only a conversion.
"""

import os
from contextlib import suppress
from pathlib import Path

from setterkit.errors import InputError, quoted
from setterkit.tasks.batches.resuming import digest, digest_of_file
from setterkit.tasks.sources import cache
from setterkit.tasks.sources.files import write_file


def _path(file: Path) -> Path:
    return cache.folder().with_name("receipts") / digest(os.path.realpath(file))


def keep(file: Path, content: str | bytes, fingerprint: str) -> None:
    with suppress(OSError, InputError):
        path = _path(file)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, f"{digest(content)} {fingerprint}")


def made_from(file: Path) -> str | None:
    """Return the fingerprint of a file that a run wrote and that nobody has changed since."""
    with suppress(OSError, ValueError):
        content, fingerprint = _path(file).read_text(encoding="ascii").split()
        if content == digest_of_file(file):
            return fingerprint
    return None


def refuse_if_in_the_way(file: Path, content: str | bytes | None) -> None:
    """Only our own file may be replaced. With no `content` to replace it, an old one would pass for new."""
    found = digest_of_file(file)
    if found is None or (content is not None and found == digest(content)):
        return
    if content is None or made_from(file) is None:
        cause = "is for a puzzle that can no longer be converted" if content is None else "may have been edited"
        raise InputError(f"{quoted(file, 200)} {cause}; move it away, and give the command again")
