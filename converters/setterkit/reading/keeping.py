"""Keep what is worked out from the package's own files beside its byte code, so that later runs start quickly."""

import marshal
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source, source_hash
from pathlib import Path
from typing import Any

_SOURCES = ("codes", "drawing", "genres", "grid", "language", "layers", "reading", "rules")
"""The packages that have a say in anything kept."""


def kept(name: str, make: Callable[[], tuple[Any, ...]], variant: str = "") -> tuple[Any, ...]:
    """Return the plain data that `make` gives, from a file unless that is damaged or the package has changed.

    `variant` is whatever else the data depends on.
    """
    key = source_hash((_package_stamp() + variant).encode(errors="replace"))
    path = Path(cache_from_source(str(Path(__file__).with_stem(name)))).with_suffix(".kept")
    with suppress(OSError):
        saved = path.read_bytes()
        if saved[:8] == key and saved[8:16] == source_hash(saved[16:]):
            return tuple(marshal.loads(saved[16:]))
    made = tuple(make())
    data = marshal.dumps(made)
    with suppress(OSError):  # a folder that cannot be written only costs time
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        try:
            draft.write_bytes(key + source_hash(data) + data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return made


@cache
def _package_stamp() -> str:
    package = Path(__file__).parents[1]
    return "".join(sorted(stamp for name in _SOURCES for stamp in _stamps(str(package / name))))


def _stamps(folder: str) -> Iterator[str]:
    for entry in os.scandir(folder):
        if entry.is_file():
            yield f"{entry.name} {entry.stat().st_size} {entry.stat().st_mtime_ns};"
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _stamps(entry.path)
