"""From a SOURCE argument to what it holds."""

import re
from collections.abc import Callable
from typing import TypeVar

from setterkit.cli.files import file_text, is_file
from setterkit.cli.printing import tell
from setterkit.errors import InputError, quoted
from setterkit.formats.detection import ShortLinkError, unwrapped

Result = TypeVar("Result")

_LINK = re.compile(r"[a-z]+://|(?:[\w-]+\.)+(?:app|com|link|jp)/|(?:scl|ctc|scf|fpuz)[^.]{20}", re.IGNORECASE)
_FILE_NAME = re.compile(r"[^\n?]*\.[A-Za-z][A-Za-z0-9]{2,5}")
_BARE_NAME = re.compile(r"(?=.*[a-z]{2})[\w./\\:~ -]{1,80}")


def read_source(source: str, parse: Callable[[str], Result], *, offline: bool) -> Result:
    """Parse standard input for '-', a file's content, or else the argument itself. A short link is looked up."""
    is_link = bool(_LINK.match(unwrapped(source)))
    is_named = source == "-" or is_file(source) or (bool(_FILE_NAME.fullmatch(source)) and not is_link)
    text = file_text(source) if is_named else source
    try:
        return parse(text)
    except ShortLinkError:
        return _through_short_link(unwrapped(text.lstrip("\ufeff")), parse, offline)
    except InputError as error:
        if not is_named and not is_link and _BARE_NAME.fullmatch(source):
            raise InputError(f"there is no file {quoted(source, 80)}, and as a puzzle: {error}") from None
        raise


def _through_short_link(short: str, parse: Callable[[str], Result], offline: bool) -> Result:
    from setterkit.cli import cache

    if long := cache.recall(short, any_age=offline):
        tell("note", f"{quoted(short)} was taken from the cache in {cache.folder()}")
        return parse(long)
    if offline:
        raise InputError(
            f"{quoted(short)} is a short link, which holds no puzzle, and --offline forbids looking it up; "
            "leave --offline out, or give the long link"
        )
    from setterkit.cli import shortlinks

    long = shortlinks.resolve(short, shortlinks.ENDPOINTS)
    result = parse(long)
    cache.keep(short, long)
    return result
