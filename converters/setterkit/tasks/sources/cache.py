"""Long links kept on disk, one file for each short link."""

import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from setterkit.errors import InputError
from setterkit.tasks.sources.files import write_file

FRESH_SECONDS = 3600
"""Short, because a setter can publish a corrected puzzle under the same name."""


def folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("setterkit", appauthor=False) / "links"


def _path(short: str) -> Path:
    return folder() / sha256(ascii(short).encode()).hexdigest()


def recall(short: str, *, any_age: bool) -> str | None:
    with suppress(OSError, UnicodeError):
        path = _path(short)
        if any_age or 0 <= time.time() - path.stat().st_mtime + 1 < FRESH_SECONDS:
            return path.read_text(encoding="utf-8")
    return None


def keep(short: str, long: str) -> None:
    with suppress(OSError, InputError):  # a cache that cannot be written only costs another request
        folder().mkdir(parents=True, exist_ok=True)
        write_file(_path(short), long)
