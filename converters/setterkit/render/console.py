"""Fit drawn grids to a terminal: add colour, or fall back on ASCII. Give these only text that is already harmless."""

import re

from setterkit.regexes import regex

_DRAWN_LINE = regex(r"^ +[│┊║].*[│┊║]$", re.MULTILINE)
_PARTS = regex(r"(?P<marked>\[[^\[\]]*\])|(?P<shaded> [0-9]*■\S* | [0-9]+S[SU]* )")
_COLOURS = {"marked": "1;97;41", "shaded": "30;47"}
_ASCII = {"-": "─┄", "=": "═", "|": "│┊", "H": "║", "+": "┘└┴┐┤┌├┬┼╝╚╩╗╣╔╠╦╬", ".": "·", "*": "•★☼", "o": "◦◎"}
_PLAIN = str.maketrans({sign: plain for plain, signs in _ASCII.items() for sign in signs}) | str.maketrans(
    "■□●○▒↑↓←→×", "SUBW#^v<>x"
)


def coloured(text: str) -> str:
    """Give the marked cells of each drawn grid a red ground, and the shaded ones a grey one."""

    def painted(part: re.Match[str]) -> str:
        return f"\x1b[{_COLOURS[part.lastgroup or '']}m{part[0]}\x1b[0m"

    return _DRAWN_LINE.sub(lambda line: _PARTS.sub(painted, line[0]), text)


def encodable(text: str, encoding: str) -> str:
    """Put ASCII in place of each drawing character that the encoding lacks."""
    lacking = {code: plain for code, plain in _PLAIN.items() if not chr(code).encode(encoding, "ignore")}
    return text.translate(lacking)
