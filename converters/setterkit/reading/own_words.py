"""The words that a text itself gives to its clues: "an Echo line", "the pumpkin (orange line)"."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from setterkit.reading.coined import CLUE_NOUN, clue_called, coined_heading, is_mere_name, is_nickname, key_of
from setterkit.reading.sentences import split_heading
from setterkit.reading.shade_names import shade_names, speaks_of_coloured_cells, with_shades_named
from setterkit.reading.words import singular, spelled_out
from setterkit.regexes import regex

_MOST_NAMES, _MOST_THEMED = 20, 200
_CLUE = rf"(?P<clue>(?:(?:light|dark) )?(?:[a-z]+ )??(?:{CLUE_NOUN}))s?"
_NICK = r"[\"“'‘]?(?!(?:an?|the|each) )(?P<nick>[a-z]+(?: [a-z]+)??)[\"”'’]?"
_ARTICLE = r"(?:(?:the|an?|each|every|all) )"
_IN_PASSING = [
    regex(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:^{_ARTICLE}?|(?<=\bthe )|(?<=\ba )|(?<=\ban )|(?<=\beach )|(?<=\bin )|(?<=\bon ))"
        rf"(?P<all>{_NICK} \({_ARTICLE}?{_CLUE}\))",
        rf"\b(?P<all>{_CLUE} \({_ARTICLE}?{_NICK}\))",
    )
]
_DEFINITIONS = [
    regex(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_ARTICLE}?{_CLUE} (?:(?:is|are)(?: called| known as)?|represents?|marks?) {_ARTICLE}?{_NICK}[.\"”'’]*",
        rf"{_ARTICLE}?{_NICK} (?:is|are) (?:shown|drawn|marked|represented) (?:as|by|with) {_ARTICLE}?{_CLUE}\.?",
    )
]
_OPENING_DEFINITION = regex(
    rf"{_ARTICLE}?{_CLUE} (?:is|are|represents?|marks?) {_ARTICLE}?{_NICK},? (?:(?:in|within|on|along) which|where) ",
    re.IGNORECASE,
)
_AFTER_COLOUR = regex(
    rf"\b(?=([A-Za-z]+) ([\"“'‘(][\w -]{{1,30}}[\"”'’)]|[A-Z][\w-]+(?: [A-Z][\w-]+)??) (?i:({CLUE_NOUN})s?)\b)"
)
_THEMED = regex(
    rf"\b(?:(?P<line>along|on)|(?:separated|joined|connected) by) {_ARTICLE}?"
    rf"(?P<colour>[a-z]+) (?P<nick>[a-z]+)\b(?! (?:{CLUE_NOUN}|whisper))",
    re.IGNORECASE,
)
_ALONG = regex(rf"\bdigits along {_ARTICLE}(?P<nick>[a-z]+) (?:must|are|alternate|differ|form|have|sum)\b")
_EDGE_NOUN = "dot|kropki|circle|diamond|draw|find|hidden"
_BETWEEN_CELLS = regex(
    rf"\b(?:digits|cells) separated by {_ARTICLE}(?P<nick>[a-z]+) (?:must|are|differ|have|sum|add)\b"
)
_COLOUR_FIRST = regex(
    r"^(?i:shown|drawn|marked) (?:as|by|in|with) (?P<colour>[a-z]+(?: [a-z]+)??)(?: lines)?, "
    r"(?P<before>[a-z ]*?\b(?:an?|the|each) )(?=(?:[A-Z]\w+ ){0,3}lines?\b)"
)
_LIKE_A_THING = regex(r"\b(?:an?|the|each) ((?:[A-Za-z]+ )?[A-Za-z]+[ -]colou?red) (line|thermo)")
_THESE_CLUES = regex(r"^(?:(?:these|such) (?:clue|mark|symbol)s)\b", re.IGNORECASE)
_NAMED_CLUE = regex(rf"\W*(?:the )?(.+?) ({CLUE_NOUN})s?\b.*", re.IGNORECASE)


class OwnWords:
    """Nothing is looked for until a sentence turns out to need it."""

    def __init__(self, sentences: Sequence[str]) -> None:
        self._sentences = [unicodedata.normalize("NFKC", sentence) for sentence in sentences]

    def in_common_words(self, sentence: str) -> str:
        """Put its clue for each nickname, and the key for each coined name. A heading stays as it is."""
        text = unicodedata.normalize("NFKC", sentence)
        title, rest = split_heading(text) or ("", text)
        heading, rest = (text.removesuffix(rest), rest) if title and coined_heading(title) else ("", text)
        for match in _nicknames_in_passing(rest):
            rest = rest.replace(match["all"], match["clue"] + _ending(match["all"].partition(" (")[0]))
        rest = _THESE_CLUES.sub("They", rest.lstrip())
        if (first := _COLOUR_FIRST.match(rest)) and clue_called(first["colour"]):
            rest = f"{first['before']}{first['colour']} {rest[first.end() :]}"
        if opening := _opening_definition(rest):
            rest = f"In {opening['clue']}s, {rest[opening.end() :]}"
        for nickname, clue in self._nicknames.items():
            word = re.sub("y$", "(?:y|i)", nickname)
            colour = "".join(f"(?:{one} )?" for one in clue.split()[:-1])
            rest = re.sub(rf"[\"“‘]?\b{colour}{word}(?:e?(s))?\b[\"”]?", rf"{clue}\1", rest, flags=re.IGNORECASE)
        for name, noun in self._names:
            words = "[ -]".join(map(re.escape, re.split("[ -]", name)))
            key = key_of(name).replace("-", "_")
            rest = re.sub(rf"[\"“'‘(]?\b{words}[\"”'’)]?(?= {noun})", f"§{key}§", rest, flags=re.IGNORECASE)
        return heading + with_shades_named(rest, self._shades)

    def with_cells_shaded(self, sentence: str) -> str:
        """Where the solver colours the cells red or blue, "red cells" are no cells that the drawing has painted."""
        return with_shades_named(sentence, self._shades) if speaks_of_coloured_cells(sentence) else sentence

    def only_gives_nickname(self, sentence: str) -> bool:
        """A nickname that no other sentence uses may be the name of a rule that is never stated."""
        match = _definition(unicodedata.normalize("NFKC", sentence))
        nickname = singular(match["nick"].lower()) if match else ""
        return nickname in self._nicknames and self._uses[nickname] > 1

    @cached_property
    def _uses(self) -> Counter[str]:
        """The number of sentences that have each nickname."""
        texts = (" ".join(spelled_out(sentence)) for sentence in self._sentences)
        return Counter(nickname for text in texts for nickname in self._nicknames if nickname in text)

    @cached_property
    def _shades(self) -> dict[str, str]:
        return shade_names(self._sentences)

    @cached_property
    def _nicknames(self) -> dict[str, str]:
        clues: dict[str, set[str]] = {}
        for sentence in self._sentences:
            for match in filter(
                None, [*_nicknames_in_passing(sentence), _definition(sentence), _opening_definition(sentence)]
            ):
                clues.setdefault(singular(match["nick"].lower()), set()).add(match["clue"].lower())
        for nickname, clue in self._themed():
            clues.setdefault(nickname, set()).add(clue)
        meant = [clue for own in clues.values() for clue in own]
        # Two nicknames for one word are two kinds of clue, which something else tells apart.
        found = {nickname: min(own) for nickname, own in clues.items() if len(own) == meant.count(min(own)) == 1}
        return found if len(found) <= _MOST_NAMES else {}

    def _themed(self) -> Iterator[tuple[str, str]]:
        """Digits lie "along green tinsel" only if that is a line, and "a red cherry" between them is a dot."""
        text = " ".join(self._sentences).lower()
        for match in islice(_THEMED.finditer(text), _MOST_THEMED):
            if is_nickname(match["nick"]) and (said := clue_called(match["colour"])) and not said.kind:
                clue = f"{match['colour']} {'line' if match['line'] else 'dot'}"
                rivals = CLUE_NOUN if match["line"] else "dot|circle|square|diamond"
                if not re.search(rf"{match['colour']} (?:{rivals})", text):
                    yield singular(match["nick"]), clue
        if not re.search(r"\b(?:lines?|draw|find|hidden|construct|determined?)\b", text):
            nicknames = (match["nick"] for match in islice(_ALONG.finditer(text), _MOST_THEMED))
            yield from ((singular(nickname), "line") for nickname in nicknames if is_nickname(nickname))
        if not re.search(rf"\b(?:{_EDGE_NOUN})s?\b", text):
            nicknames = (match["nick"] for match in islice(_BETWEEN_CELLS.finditer(text), _MOST_THEMED))
            yield from ((singular(nickname), "dot") for nickname in nicknames if is_nickname(nickname))

    @cached_property
    def _names(self) -> list[tuple[str, str]]:
        found = []
        for sentence in self._sentences:
            title, _ = split_heading(sentence) or (sentence, "")
            if (match := _NAMED_CLUE.fullmatch(title[:60])) and (heading := coined_heading(title)):
                name = match[1] if heading[0].clue.name == key_of(match[1]) else match[1].partition(" ")[2]
                if heading[0].clue.name == key_of(name):
                    found.append((name, match[2].lower()))
            for colour, name, noun in _AFTER_COLOUR.findall(sentence):
                if is_mere_name(name := name.strip("\"“”'‘’()")) and (clue := clue_called(colour)) and not clue.kind:
                    found.append((name, noun.lower()))
            for name, noun in _LIKE_A_THING.findall(sentence):
                if is_nickname(re.sub(r".colou?red$", "", name)):
                    found.append((name, noun))
        return sorted(set(found), key=lambda one: (-len(one[0]), one))[:_MOST_NAMES]


def _ending(words: str) -> str:
    return "s" if singular(words.lower()) != words.lower() else ""


def _is_nickname(match: re.Match[str]) -> bool:
    return is_nickname(match["nick"]) and clue_called(match["clue"]) is not None


def _nicknames_in_passing(sentence: str) -> Iterator[re.Match[str]]:
    if "(" in sentence:
        yield from (match for pattern in _IN_PASSING for match in pattern.finditer(sentence) if _is_nickname(match))


def _opening_definition(sentence: str) -> re.Match[str] | None:
    """Find "Cages are vaults, in which ..."."""
    match = _OPENING_DEFINITION.match(sentence)
    return match if match and _is_nickname(match) else None


def _definition(sentence: str) -> re.Match[str] | None:
    matches = filter(None, (pattern.fullmatch(sentence) for pattern in _DEFINITIONS))
    return next(filter(_is_nickname, matches), None)
