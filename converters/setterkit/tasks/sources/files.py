"""Tell files apart, read them, and write them whole."""

import errno
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, BinaryIO

from setterkit.errors import InputError, quoted
from setterkit.tasks.sources.decoding import MAX_BYTES, decoded

Identity = tuple[int, int | str]


def _status(file: str | Path | IO[Any]) -> os.stat_result | None:
    try:
        return Path(file).stat() if isinstance(file, str | Path) else os.fstat(file.fileno())
    except (OSError, ValueError, AttributeError):  # a link may be too long to be a path at all
        return None


def is_file(source: str) -> bool:
    return bool(source) and _status(source) is not None


def is_folder(source: str) -> bool:
    return source not in ("", "-") and (status := _status(source)) is not None and stat.S_ISDIR(status.st_mode)


def is_regular(source: str) -> bool:
    """Whether this is a file that can be read twice, unlike a pipe."""
    return source != "-" and identity(source) is not None


def identity(file: str | Path | IO[Any]) -> Identity | None:
    """What all the names of one regular file have in common."""
    status = _status(file)
    if not (status and stat.S_ISREG(status.st_mode)):
        return None
    if status.st_ino:
        return status.st_dev, status.st_ino
    # Some of Windows' network and cloud drives give every file the number 0.
    return status.st_dev, (real_name(file) if isinstance(file, str | Path) else id(file))


def real_name(path: str | Path) -> str:
    """Return the name behind any symbolic links, in one case of letters, since some systems ignore case."""
    return os.path.realpath(path).casefold()


class Originals:
    """The files that a command reads, and so must not write."""

    def __init__(self, names: Iterable[str | None]) -> None:
        self._identities = {identity(sys.stdin if name == "-" else name) for name in names if name} - {None}

    def protect(self, output: Path) -> None:
        if identity(output) in self._identities:
            raise InputError(f"the output would overwrite the input {quoted(output, 200)}; give another name")


@contextmanager
def reading(name: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{quoted(name, 200)} cannot be read: {error.strerror}") from None


@contextmanager
def writing(name: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{quoted(name, 200)} cannot be written: {error.strerror}") from None


def file_bytes(name: str) -> bytes:
    with reading(name):
        if name == "-":
            return b"" if sys.stdin is None else sys.stdin.buffer.read(MAX_BYTES)
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES)


def file_text(name: str) -> str:
    return decoded(file_bytes(name), name)


def write_file(path: Path, content: str | bytes) -> None:
    """Write the whole file or none of it."""
    with writing(path), whole_file(path) as file:
        file.write(content.encode(errors="backslashreplace") if isinstance(content, str) else content)


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """Yield a draft, which takes the file's place only if all goes well. A symbolic link to the file stays one."""
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    # A device or a pipe must not be replaced, nor the file that /dev/stdout stands for.
    if old and identity(path) in (None, identity(sys.stdout)):
        with path.open("ab") as file:
            yield file
        return
    if old and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(6).hex()}.part")
    file = draft.open("xb")
    try:
        if old:
            with suppress(OSError):  # not every file system has permissions
                draft.chmod(stat.S_IMODE(old.st_mode))
        yield file
        file.close()
        draft.replace(target)
    finally:
        with suppress(OSError):  # closing tries a failed write again
            file.close()
        with suppress(OSError):
            draft.unlink()
