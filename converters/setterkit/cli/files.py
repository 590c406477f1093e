"""The command's input and output."""

import codecs
import os
import sys
from pathlib import Path

from setterkit.errors import InputError, quoted
from setterkit.formats.detection import MAX_INPUT


def is_file(source: str) -> bool:
    try:
        return Path(source).exists() and bool(source)
    except (OSError, ValueError):  # a link may be too long to be a path at all
        return False


def file_text(name: str) -> str:
    try:
        if name == "-":
            data = sys.stdin.buffer.read(4 * MAX_INPUT)
        else:
            with Path(name).open("rb") as file:
                data = file.read(4 * MAX_INPUT)
    except OSError as error:
        raise InputError(f"{quoted(name, 200)} cannot be read: {error.strerror}") from None
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{quoted(name, 200)} is not UTF-8 text (at byte {error.start}); save it as UTF-8") from None


def write_file(path: Path, text: str) -> None:
    """Write the whole file or none of it."""
    target = path.resolve()
    # A device such as /dev/null must not be replaced.
    draft = (
        target if target.exists() and not target.is_file() else target.with_name(f".{target.name}.{os.getpid()}.part")
    )
    try:
        draft.write_text(text, encoding="utf-8", newline="\n")
        if draft != target:
            draft.replace(target)
    except OSError as error:
        raise InputError(f"{quoted(path, 200)} cannot be written: {error.strerror}") from None
    finally:
        if draft != target and is_file(str(draft)):
            draft.unlink()
