"""Respell an instruction so that the reduction of words keeps what a code needs: letters, signs and sentences."""

import re
import unicodedata

from setterkit.reading.words import Vocabulary, Words
from setterkit.regexes import regex

_CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty",
    "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn "
    "achtzehn neunzehn zwanzig",
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    "erste* zweite* dritte* vierte* fünfte* sechste* siebte* achte* neunte* zehnte* elfte* zwölfte*",
)
NUMBER_WORDS = [
    *(f"{number} < {name}" for names in _CARDINALS for number, name in enumerate(names.split())),
    *(f"{number} th < {name}" for names in _ORDINALS for number, name in enumerate(names.split(), 1)),
]

_EXAMPLE = regex(
    r"(?i:\b(?:like|e\.? ?g\.?|ex\.|for instance|such as|as in|(?:in the )?form(?:at)?|z\. ?b\.?|etwa|beispielsweise"
    r"|(?:(?:for|in) (?:the )?)?example(?:,? (?:the (?:solution )?code|this|it) (?:would be|is))?"
    r"|(?:zum |im |für das )?beispiel(?: wäre (?:das|dies|der (?:lösungs)?code))?))"
    r"[:, ]+[\"']?((?=[^ ]{3})[0-9A-Z]+(?:(?:[-,/]|,? (?=[0-9]{3}))[0-9A-Z]+)*)[\"']?(?= *(?:[).;]|$))"
)
_LINE = r"(?:row|column|box|zeile|spalte|reihe|block)"
_BEFORE_SIGNS = (
    (r"[§¶]", " unclear "),
    (r"[‘’`´“”„«»\"]", "'"),
    (r"[–—−‐‑]", "-"),
    (r"ß", "ss"),
    (r"(?i)(l)oe(?=sung)", r"\1ö"),
    (r"(?m)^[ \t]*[-*•][ \t]+(?!for\b|für\b|=)", ". "),  # an item of a list
    (r"(?<=[0-9a-z)])[ \t\r]*\n\s*(?=[A-Z][a-z])", ". "),  # a new line that starts a sentence
    (r", (?=(?:The|Enter|Die|Der|Das) )", ". "),  # the same, where the lines of a rules text were joined
    (r"\b((?:each|every) (?:row|column|box))'s (?!entry)([^,.;()]+)", r"\2 of \1"),
    (r"(?<=\w)'s\b|\(s\)(?<=[a-z]\(s\))", ""),
    (r"n't\b", " not"),
    (r"(?i)\b(i|d)\. ?(e|h)\.", r"\1\2"),
    (r"(?i)\bv\. ?l\. ?n\. ?r\.?", "left to right"),
    (r"(?i)\bv\. ?o\. ?n\. ?u\.?", "top to bottom"),
    (r"(?i)\b(bzw|col|inkl)\.", r"\1"),
    (rf"(?i)\b({_LINE}) (?:no\.|nr\.|#|nummer|number) ?(?=[0-9])", r"\1 "),
    (r"(?i)\b([rz])([0-9]+)[cs]([0-9]+)\b", r"r\2c\3"),
    (r"\bL ?(?:to|->|-|→) ?R\b", "left to right"),
    (r"\bR ?(?:to|->|-|→) ?L\b", "right to left"),
    (r"(?i)(?<=[a-z]) ?(?:->|→) ?(?=[a-z]{3})|(?<=[0-9]) ?(?:->|→|-|\.\.) ?(?=r[0-9]+c)", " to "),
    (r"(?i)\b(hyphen|dash|comma|bindestrich|komma)(e?s?) \(?'?[-,]'?\)|\b(hyphen|dash) '-'", r"\1\2\3"),
    (r"'-'|\(-\)|(?<= )-(?= (?:for|für) )", " hyphen "),
    (r"\b(a|by|with|ein|einem|durch|mit) -(?= |$)", r"\1 hyphen "),
    (r"','", " comma "),
    (r"\b(a|by|with|ein|einem|durch|mit) /(?= |$)", r"\1 slash "),
    (
        r"\b(?:a|ein|einem) [Mm]inus\b(?! sign)",
        " hyphen ",
    ),
    (r"(?i)\b(?:(left)-(?=right)|(right)-(?=left)|(top)-(?=bottom)|(bottom)-(?=top))", r"\1\2\3\4 to "),
    (r"'([0-9])'", r"\1"),
)
_SIGN = regex(
    r"'([^\s'])'|(?<![\w'])(?<![0-9] x)([B-HJ-Zb-hj-z#*])(?![\w'])"
    r"|(?<![\w'])([AaIi+.?])(?= *=|/| (?:for|if|or|für|where|when|wenn) )"
    r"|(?<=[=/])([AI])\b|(?<=[a-z=] )([AI])\b(?! [a-z]{3})"
)
_AFTER_SIGNS = (
    # None of these is the list or the range of lines that it seems to be.
    (r"\(([0-9]{1,2})\)", r"(\1 characters)"),
    (r"\((?=[0-9]+ ?(?:-|to) ?[0-9]+\))|\.\.+|\br[0-9]+(?: |c[0-9]+(?:,| and| und) )c[0-9]+\b", " unclear "),
    (rf"\b({_LINE})( [0-9]+) ?- ?(?=\1)", r"\1\2 unclear "),
    (r"(?<=[0-9]) ?- ?(?=[0-9]+[ -](?:digit|number|char|ziffer|zeichen|stell))", ", "),
    (r"(?<=[0-9]) ?(?:\+|plus) ?(?=1\b|one)|(?<=[0-9]) (?:\+|plus) (?=[0-9])|\bto the [0-9]+\b", " unclear "),
    (rf"\b([0-9]+)\.(?= ?(?:(?:,|und|bis) (?:die |der )?[0-9]+\. ?)*(?:{_LINE}|ziffer)n?\b(?! [0-9]))", r"\1 th "),
    (r"\b(?:(?:digits|numbers) at|cells (?:in|at)) (?=row [0-9]+,? col)", "unclear "),
    (r"\bas (?:an?|one)(?: single| long)* (?:sequence|string) of digits", "joined"),
    (r"\b(?:sequence|string|series) of (?=digits|numbers)", ""),
    (r"\b(?:digit|number) sequence|\b(?:ziffern|zahlen)folge|\bwerte\b", "digits"),
    (r"\bfalls\b(?! [io]n\b)", "if"),
    (r"(?<=[,(]) ?that is\b", " ie"),
    (r"\b(die|beide|beider|beiden) ((?:haupt)?diagonale)n\b", r"\1 \2s"),
    (r"(?<=[0-9])(?:st|nd|rd|th)\b", " th"),
    (r"\b[rz]([0-9]+)\b", r"row \1"),
    (r"\b[cs]([0-9]+)\b", r"column \1"),
    (r"\bones digit", "units digit"),
    (r"(?<=diagonal )(?:that |which )?runs\b", ""),
    (r"\b(neun|achtzehn|sechs)(?=stellig)", r"\1 "),
    (r"\b(zwei|mehr)stellig\w*", r"\1stellig"),
    (r"\b(zweit|dritt|viert|fünft)(?=letzte|oberste|unterste)", r"\1e "),
    (r"\b(?:die|das|den|dem)\b", "the"),
    (r"\bein(?:e[mnrs]?)?\b", "a"),
    # German plurals take the English ending, which the reduction knows.
    (
        r"(zeile|spalte|reihe|ziffer|zelle|summe|länge|gruppe|grösse|kurve|stelle)n\b|(zahl)en\b|(feld)ern?\b",
        r"\1\2\3s",
    ),
    (r"\b(bindestrich|strich|abschnitt|segment|stück|gebiet|knick)en?\b", r"\1s"),
    (r"blöcken?\b", "blocks"),
    (r"\bdes ((?:\S+ )?block)e?s\b", r"des \1"),
    (r"\bdes\b", "der"),
    # Punctuation that matters becomes a word, or the trace of one.
    (r"[(\[]", ", bracketmark "),
    (r"[)\]]", " endmark, "),
    (r":", ", colonmark "),
    (r"/", ", slashmark "),
    (r"(?<![0-9])\.|\.(?![0-9])|[;?!]|$", " endmark ¶ "),
)


def without_examples(text: str) -> tuple[str, list[str]]:
    return _EXAMPLE.sub("", text), _EXAMPLE.findall(text)


def words_of(text: str, vocabulary: Vocabulary) -> Words:
    """Beside the usual traces, there is "start", "pause" for any punctuation, and "number" before one."""
    text = unicodedata.normalize("NFKC", text)
    for pattern, replacement in _BEFORE_SIGNS:
        text = re.sub(pattern, replacement, text)
    text = _SIGN.sub(lambda found: f" §{ord(found[found.lastindex or 0])}§ ", text).lower()
    for pattern, replacement in _AFTER_SIGNS:
        text = re.sub(pattern, replacement, text)
    words = vocabulary.read(text)
    traces = {(0, "start"), *((at, "pause") for at in words.pauses)}
    traces |= {(at, "number") for at, word in enumerate(words.words) if word.isdigit()}
    traces |= {(at + 1, "start") for at, word in enumerate(words.words) if word == "¶"}
    return words._replace(traces=words.traces | traces)


def sign_of(word: str) -> str:
    """Return what a word of the reduction puts in a code."""
    named = {"comma": ",", "hyphen": "-", "space": " ", "slash": "/"}
    return chr(int(word.strip("§"))) if word.startswith("§") else named.get(word, word)
