"""The command's input and output."""

import codecs
import os
import stat
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from setterkit.errors import InputError, quoted
from setterkit.formats.detection import MAX_INPUT

MAX_BYTES = 4 * MAX_INPUT

Identity = tuple[int, int]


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
    return (status.st_dev, status.st_ino) if status and stat.S_ISREG(status.st_mode) else None


class Originals:
    """The files that a command reads, and so must not write."""

    def __init__(self, names: Iterable[str | None]) -> None:
        self._identities = {identity(sys.stdin if name == "-" else name) for name in names if name} - {None}

    def protect(self, output: Path) -> None:
        if identity(output) in self._identities:
            raise InputError(f"the output would overwrite the input {quoted(output, 200)}; give another name")


def unreadable(name: str, error: OSError) -> InputError:
    return InputError(f"{quoted(name, 200)} cannot be read: {error.strerror}")


def unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"{quoted(path, 200)} cannot be written: {error.strerror}")


def file_bytes(name: str) -> bytes:
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES)
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES)
    except OSError as error:
        raise unreadable(name, error) from None


def decoded(data: bytes, name: str) -> str:
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{quoted(name, 200)} is not UTF-8 text (at byte {error.start}); save it as UTF-8") from None


def file_text(name: str) -> str:
    return decoded(file_bytes(name), name)


def write_file(path: Path, content: str | bytes) -> None:
    """Write the whole file or none of it."""
    target = path.resolve()
    # A device such as /dev/null must not be replaced.
    draft = (
        target if target.exists() and not target.is_file() else target.with_name(f".{target.name}.{os.getpid()}.part")
    )
    try:
        draft.write_bytes(content.encode(errors="backslashreplace") if isinstance(content, str) else content)
        if draft != target:
            draft.replace(target)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        if draft != target and is_file(str(draft)):
            draft.unlink()
