"""Reduce an instruction, English or German, to the few words that terms.py knows."""

import re
import unicodedata
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

_CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty",
    "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn "
    "achtzehn neunzehn zwanzig",
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    "erste zweite dritte vierte fünfte sechste siebte achte neunte zehnte elfte zwölfte",
)
_LONGEST_WORDING = 6
_EXAMPLE = re.compile(
    r"(?i:\b(?:like|e\. ?g\.?|for (?:example|instance)|such as|example|as in|format|z\. ?b\.?|(?:zum )?beispiel|etwa))"
    r"[:, ]+[\"']?((?=[^ ]{3})[0-9A-Z]+(?:(?:[-,/]|,? (?=[0-9]{3}))[0-9A-Z]+)*)[\"']?(?= *(?:[).;]|$))"
)
_SPELLINGS = (
    (r"[‘’`´“”„«»\"]", "'"),
    (r"[–—−‐‑]", "-"),
    (r"(?m)^[ \t]*[-*•][ \t]+(?!for\b|für\b|=)", ". "),  # an item of a list
    (r"(?<=[0-9a-z)])[ \t\r]*\n\s*(?=[A-Z][a-z])", ". "),  # a new line that starts a sentence
    (r", (?=(?:The|Enter|Die|Der|Das) )", ". "),  # the same, where the lines of a rules text were joined
    (r"(?<=\w)'s\b", "s"),
    (r"n't\b", "nt"),
    (r"(?i)\b(i|d)\. ?(e|h)\.", r"\1\2"),
    (r"(?i)\bbzw\.", "bzw"),
    (r"(?i)\b(col)\.", r"\1"),
    (r"(?i)(?:\b(?:no|nr)\.|#|\bnummer) ?(?=[0-9])", ""),
    (r"(?i)\b(row|column|box) number (?=[0-9])", r"\1 "),
    (r"'-'|\(-\)|(?:(?<=\ba )|(?<=\bein )|(?<=\beinem ))-(?= |$)", " hyphen "),
    # None of these is a list or a range of lines.
    (r"\(([0-9]{1,2})\)", r"(\1 characters)"),
    (r"\((?=[0-9]+ ?(?:-|to) ?[0-9]+\))", "(range "),
    (r"(?i)\b(row|column|zeile|spalte)( [0-9]+) ?- ?(?=\1)", r"\1\2 range "),
    (r"(?i)(?<=[0-9]) ?- ?(?=[0-9]+[ -](?:digit|number|char|ziffer|zeichen|stell))", ", "),
    (r"(?i)\b(neun|achtzehn|sechs)stellig\w*", r"\1 stellig"),
    (r"(?i)\bin (row|column)s (?=[0-9])", r"of \1s "),  # "in rows" alone means row by row
    (r"','", " comma "),
    (r"(?i)\b(hyphen|dash|comma)\s+\(?\s*(hyphen|comma)\b\s*\)?", r"\1 "),
    (
        r"(?i)\b([0-9]+)\.(?= ?(?:(?:,|und|bis) (?:die )?[0-9]+\. ?)*(?:zeile|spalte|reihe|block)n?\b(?! [0-9]))",
        r"\1th",
    ),
    (r"(?i)(?<=[0-9]) ?(?:-|\.\.+) ?(?=[0-9]|r[0-9])", " to "),
    (r"(?i)\b([rz])([0-9]+)[cs]([0-9]+)\b", r"r\2c\3"),
    # Each of these may be a sum, a gap in a list, a single cell or a digit, and not the lines that it seems to name.
    (r"(?i)(?<=[0-9])\s*(?:\+|plus)\s*(?=r[0-9]+c)|\bplus(?= (?:[0-9]+|one|eins)\b)", " unclear "),
    (r"(?i)\b(?:row|column) [0-9]+ \+(?= [0-9])|\b(?:row|column|zeile|spalte) [0-9]+ ?\+(?= ?1\b)", " unclear "),
    (r"(?i)\.\.+|\br[0-9]+(?: |c[0-9]+(?:,| and| und) )c[0-9]+\b|\bto the [0-9]+\b", " unclear "),
    (r"(?i)\br([0-9]+)\b", r"row \1"),
    (r"(?i)\bc([0-9]+)\b", r"col \1"),
    (r"(?<=\w)-(?=\w)", " "),
    (
        r"(?:(?<=, )-|(?<=\b[au]nd )-) +(?=(?:for|für) (?:an? )?(?:(?:un)?shaded|black|white|schwarz|wei))",
        "'-' ",
    ),
    (r"×", "x"),
    # "An" is a German preposition too.
    (r"\b[Aa]n (?=[A-Z]\b|'|example|unshaded)", ""),
    # "A" is an article unless it is set equal to something.
    (r"\bA(?= *(?:=|/|for\b|if\b|or\b|für\b))|(?:(?<=[a-z=/] )|(?<=[=/]))A\b(?! [a-z]{4})", "'A'"),
)
_TOKEN = re.compile(r"'[^\s']'|r[0-9]+c[0-9]+|3x3|[0-9]+(?:st|nd|rd|th)?|[^\W\d_]+|->|[^\s']")
_DETERMINERS = ("the", "a", "an", "your", "its", "their", "my")
_NAMES_CELLS = re.compile(r"\b(?:rows?|cols?|box|boxes|blocks?|diags?|r[0-9]+c[0-9]+)\b|^[0-9]+ (?!digit|char)")


class Word(NamedTuple):
    plain: str
    typed: str
    """The wording that it stands for, after the respellings."""


@cache
def _wordings() -> dict[tuple[str, ...], list[str]]:
    table: dict[tuple[str, ...], list[str]] = {}
    for names in _CARDINALS:
        table |= {(name,): [str(number)] for number, name in enumerate(names.split())}
    for names in _ORDINALS:
        for number, name in enumerate(names.split(), 1):
            table |= {(name + end,): [f"{number}th"] for end in ("", "n", "r", "s")}
    text = (Path(__file__).parent / "vocabulary.txt").read_text(encoding="utf-8")
    for line in filter(None, re.sub(r"(?m)^#.*$", "", text).replace("\n  ", " ").splitlines()):
        meaning, wordings = line.split(" < ")
        for wording in wordings.split(", "):
            wording, _, own = wording.partition("@")
            for pieces in product(*(piece.split("|") for piece in re.split(r"[()]", wording))):
                table[tuple("".join(pieces).split())] = (own or meaning).replace("-", "").split()
    return table


def without_examples(text: str) -> tuple[str, list[str]]:
    return _EXAMPLE.sub("", text), _EXAMPLE.findall(text)


def plain_words(text: str) -> list[Word]:
    """A letter for the code becomes 'X, in its own case; punctuation becomes "," or "stop"."""
    text = unicodedata.normalize("NFKC", text)
    for pattern, replacement in _SPELLINGS:
        text = re.sub(pattern, replacement, text)
    tokens = _TOKEN.findall(text)
    folded = [token.casefold().replace("loesung", "lösung").replace("laenge", "länge") for token in tokens]
    table, words, at = _wordings(), list[Word](), 0
    while at < len(tokens):
        runs = (tuple(folded[at : at + size]) for size in range(_LONGEST_WORDING, 0, -1))
        run = next((run for run in runs if run in table), None)
        end = at + (len(run) if run else 1)
        meaning = table[run] if run else [_word(tokens[at])]
        if meaning != ["verb"] or (at and folded[at - 1] in _DETERMINERS):
            words += [Word(plain, " ".join(tokens[at:end])) for plain in meaning]
        at = end
    return _with_asides(words)


def _with_asides(words: list[Word]) -> list[Word]:
    """Put "aside" and "resume" round what brackets, a colon or "that is" add about cells already named."""
    result: list[Word] = []
    closing = None
    for at, word in enumerate(words):
        is_bracket = word.typed in ("(", "[")
        if word.plain != "namely":
            result.append(word)
        if at == closing:
            result.append(Word("resume", ""))
        if is_bracket or word.typed == ":" or word.plain == "namely":
            ends = (")", "]") if is_bracket else (".", ";", "?", "!")
            end = next((place for place in range(at, len(words)) if words[place].typed in ends), len(words))
            before, inside = ("".join(f"{one.plain} " for one in some) for some in (words[:at], words[at + 1 : end]))
            if _NAMES_CELLS.search(before) and _NAMES_CELLS.search(inside):
                result += [Word(",", ""), Word("aside", "")]
                closing = end if is_bracket else closing
    return result


def _word(token: str) -> str:
    if token[0] == "'":
        return token[1] if token[1].isdigit() else token[:2]
    if token in ",:()[]-":
        return ","
    if token in ".;?!":
        return "stop"
    if len(token) == 1 and (token.isalpha() or token in "*#"):
        return f"'{token}"
    return re.sub(r"(?<=[0-9])(st|nd|rd)$", "th", token.lower())
