"""Work out which options are not worth trying. This only spares work: it rules out no match.

Each option of a choice is given its *starts*, one of which must fit the next word, and its *needs*, all of which the
text must meet. A need is a word, or the number of a set of words of which the text must have one.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from setterkit.grouping import grouped
from setterkit.reading.grammar.notation import NOTHING, Pattern, Tree

_WRAPPERS = ("building", "labelled", "silent")
_MOST_WORDS_IN_A_NEED = 200
"""Nearly every text meets a wider one."""


class Lookahead:
    def __init__(self, patterns: Mapping[str, Pattern], implied: frozenset[str]) -> None:
        """`implied` has the words of a phrase that a text may leave out."""
        self._patterns, self._implied = patterns, implied
        options = (option for pattern in patterns.values() for options in pattern for option in options)
        self._uses = Counter(word for option in options for word in _words_in(option))
        self._empty_names: set[str] = set()
        self._starts_of_names = self._settled_starts()
        self._anchors_of_names: dict[str, frozenset[str]] = {}
        self._need_numbers: dict[frozenset[str], int] = {}

    def guarded(self, tree: Tree) -> Tree:
        """Return the tree with each option of a choice as (starts, needs, option)."""
        match tree:
            case "choice", options:
                return "choice", tuple(
                    (tuple(self._starts(one)), self._needs(one), self.guarded(one)) for one in options
                )
            case "in turn", parts:
                return "in turn", tuple(map(self.guarded, parts))
            case (*head, inner) if head and head[0] in (*_WRAPPERS, "optional", "repeated"):
                return *head, self.guarded(inner)
        return tree

    def names_opened(self) -> dict[str, list[str]]:
        """Return the names that may start with each word or terminal."""
        return grouped((start, name) for name in self._patterns for start in self._first_words(name))

    def needs_met(self) -> dict[str, list[int]]:
        """Return the needs that each word or terminal meets, of those in the trees that were guarded."""
        return grouped((word, number) for words, number in self._need_numbers.items() for word in words)

    def _settled_starts(self) -> dict[str, set[str]]:
        """Which names may be empty depends on other names, so go round until that is settled."""
        while True:
            starts = {name: self._pattern_starts(pattern) for name, pattern in self._patterns.items()}
            empty = {name for name in starts if NOTHING in starts[name]}
            if empty == self._empty_names:
                return starts
            self._empty_names = empty

    def _pattern_starts(self, pattern: Pattern) -> set[str]:
        return self._starts(("choice", [option for options in pattern for option in options]))

    def _starts(self, tree: Tree) -> set[str]:
        match tree:
            case "words", words:
                first = next((place for place, word in enumerate(words) if word not in self._implied), len(words))
                return set([*words, NOTHING][: first + 1])
            case "name" | "terminal", name:
                return {name, NOTHING} if name in self._empty_names else {name}
            case "choice", options:
                return set().union(*map(self._starts, options))
            case "optional" | "repeated", inner:
                return self._starts(inner) | {NOTHING}
            case "in turn", parts:
                found: set[str] = set()
                for starts in map(self._starts, parts):
                    found |= starts
                    if NOTHING not in starts:
                        return found - {NOTHING}
                return found
        return self._starts(tree[-1]) if tree[0] in _WRAPPERS else {NOTHING}

    def _first_words(self, name: str) -> set[str]:
        names, found = [name], {name}
        for one in names:
            new = self._starts_of_names[one] - found
            found |= new
            names += new & self._patterns.keys()
        return found.difference(names, [NOTHING])

    def _needs(self, tree: Tree) -> tuple[str | int, ...]:
        narrow = (words for words in self._anchors(tree) if len(words) <= _MOST_WORDS_IN_A_NEED)
        return tuple({self._need(words) for words in narrow})

    def _need(self, words: frozenset[str]) -> str | int:
        return min(words) if len(words) == 1 else self._need_numbers.setdefault(words, len(self._need_numbers))

    def _anchors(self, tree: Tree) -> Iterator[frozenset[str]]:
        """Yield sets of words and terminals such that each match has one of each set."""
        match tree:
            case "words", words:
                yield from (frozenset([word]) for word in words if word not in self._implied)
            case "terminal", name:
                yield frozenset([name])
            case "name", name:
                yield from filter(None, [self._anchor_of_name(name)])
            case "choice", options:
                yield from filter(None, [self._anchor_of_options(options)])
            case "in turn", parts:
                for part in parts:
                    yield from self._anchors(part)
            case (kind, *_, inner) if kind in _WRAPPERS:
                yield from self._anchors(inner)

    def _anchor_of_name(self, name: str) -> frozenset[str]:
        if name not in self._anchors_of_names:
            self._anchors_of_names[name] = frozenset()  # nothing is known of a name within itself
            usual, _, last_resort = self._patterns[name]
            self._anchors_of_names[name] = self._anchor_of_options([*usual, *last_resort])
        return self._anchors_of_names[name]

    def _anchor_of_options(self, options: Iterable[Tree]) -> frozenset[str]:
        """Take the rarest words that each option needs. The set is empty if an option needs none."""
        rarest = [min(self._anchors(option), key=self._commonness, default=frozenset()) for option in options]
        return frozenset().union(*rarest) if all(rarest) else frozenset()

    def _commonness(self, words: frozenset[str]) -> int:
        return sum(map(self._uses.__getitem__, words))


def _words_in(tree: Tree) -> Iterator[str]:
    match tree:
        case "words", words:
            yield from words
        case "terminal", name:
            yield name
        case "choice" | "in turn", parts:
            for part in parts:
                yield from _words_in(part)
        case (kind, *_, inner) if kind in (*_WRAPPERS, "optional", "repeated"):
            yield from _words_in(inner)
