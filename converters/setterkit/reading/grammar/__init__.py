"""The phrases of rules, genres and solution codes, compiled for matching. `docs/phrases.md` describes them."""

import marshal
from collections.abc import Iterable
from functools import cache, lru_cache, partial

from setterkit.reading.grammar import matchers
from setterkit.reading.grammar.matchers import POINT, Captures, Check, Choice, Input, Lines, Matcher, Named, Word
from setterkit.reading.grammar.notation import NOTHING, TERMINALS, Tree
from setterkit.reading.grammar.tables import Kept, compiled, kept_tables
from setterkit.reading.words import Vocabulary, Words


class Grammar:
    """Named patterns. The matcher of an option is made when a text first gets as far as trying it."""

    def __init__(self, text: str | Kept, vocabulary: Vocabulary | None = None) -> None:
        """Without a `vocabulary`, the text's own rewrites make one."""
        self._tables = compiled(text, vocabulary) if isinstance(text, str) else kept_tables(text, vocabulary)
        self.vocabulary = vocabulary or Vocabulary(self._tables.rewrites)
        self._pattern = cache(lambda name: Named(partial(self._lines, name)))
        self._word = lru_cache(maxsize=matchers.MOST_KEPT_WORDS)(self._look_up)
        self._input = lru_cache(maxsize=32)(self._input_of)

    def names(self) -> Iterable[str]:
        return self._tables.patterns

    def match(self, name: str, words: Words, *, lenient: bool = False) -> list[Captures]:
        """Return the captures of each way in which the pattern accounts for all of the words.

        If there is none, `lenient` tries again with the words of SPARE_WORD and IMPLIED_WORD made optional.
        """
        strict = self._input(words)
        if (found := self._whole(name, strict)) or not lenient:
            return found
        # "Not all" and "each of the four" say something that "not" and "the four" do not.
        trios = zip(("", *words.words), words.words, strict.words[1:])
        spare = frozenset(
            at
            for at, (before, word, after) in enumerate(trios)
            if word in self._tables.spare and before not in ("not", "no") and not (word == "each" and after.isdigit())
        )
        starts = list(strict.starts)
        for at in sorted(spare, reverse=True):
            starts[at] |= starts[at + 1]
        return self._whole(name, strict._replace(starts=starts, spare=spare, implied=self._tables.implied))

    def match_with_last_resorts(self, name: str, words: Words) -> list[Captures]:
        """Match again, with each pattern's "?=" line for the stretches of words that its other lines do not match."""
        return self._whole(name, self._input(words)._replace(has_last_resorts=True))

    def _whole(self, name: str, text: Input) -> list[Captures]:
        try:
            found = self._pattern(name).match(text._replace(memo={}), 0)
        except matchers.TooAmbiguousError:
            return []
        return [captures for end, captures in found if end == len(text.words) - 1]

    def _input_of(self, words: Words) -> Input:
        known = [self._word(word) for word in (*words.words, "")]
        met: frozenset[str | int] = frozenset().union(*(word.meets for word in known))
        return Input((*words.words, ""), [word.starts for word in known], met, words.pauses, words.traces, {})

    def _look_up(self, word: str) -> Word:
        forms = [word, *(name for name, form in TERMINALS.items() if form.fullmatch(word))]
        entries = [marshal.loads(self._tables.by_word[form]) for form in forms if form in self._tables.by_word]
        starts = frozenset([*forms, NOTHING]).union(*(names for names, _ in entries))
        return Word(starts, frozenset(forms).union(*(needs for _, needs in entries)))

    def _lines(self, name: str) -> Lines:
        usual, *others = marshal.loads(self._tables.patterns[name])
        return Lines(self._matcher(usual), *(self._matcher(choice) if choice[1] else None for choice in others))

    def _matcher(self, tree: Tree) -> Matcher:
        match tree:
            case "words", words:
                return matchers.Literal(words)
            case "name", name:
                return self._pattern(name)
            case "in turn", parts:
                return matchers.InTurn(list(map(self._matcher, parts)))
            case "choice", options:
                return Choice(options, self._matcher)
            case "optional", inner:
                return matchers.Optional(self._matcher(inner))
            case "repeated", inner:
                return matchers.Repeated(self._matcher(inner))
            case "silent", inner:
                return matchers.Silent(self._matcher(inner))
            case "labelled", label, inner:
                return matchers.Labelled(label, self._matcher(inner))
            case "building", template, inner:
                return matchers.Building(template, self._matcher(inner))
            case "terminal", name:
                return matchers.Terminal(name)
            case "gives", captures:
                return Check(captures)
            case ("pause",):
                return Check(test=lambda text, at: at in text.pauses)
            case "point", point:
                return Check(((POINT, point),), lambda text, _: (-1, POINT + point) in text.traces)
            case "trace", traces, is_wanted:
                return Check(test=lambda text, at: any((at, one) in text.traces for one in traces) == is_wanted)
        raise ValueError(f"no matcher for {tree[0]}")
