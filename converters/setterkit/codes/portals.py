"""What a puzzle portal may do with a code."""

from setterkit.errors import listed, quoted

# Logic Masters' publishing help lists these, and more that could not be read.
_ACCEPTED_SIGNS = "!$%&/()=\\+-*#~"


def portal_warnings(code: str) -> list[str]:
    doubtful = sorted(
        {sign for sign in code if not (sign.isascii() and sign.isalnum()) and sign not in _ACCEPTED_SIGNS}
    )
    return [f"Logic Masters may not accept {listed(map(quoted, doubtful), 'or')} in a code"] if doubtful else []
