"""Put together what a text says of pencil rules. A setter's own words count only if they state a whole genre."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from setterkit.genres import GENRES
from setterkit.genres.kit.genre import Genre
from setterkit.grid import SHADING
from setterkit.reading.catalogue import samples_of
from setterkit.reading.parsing import parse
from setterkit.reading.pencil.clauses import Reading, pencil_reading, shared_reading
from setterkit.reading.pencil.facts import rules_made_of, rules_with
from setterkit.reading.pencil_phrases import is_phrased
from setterkit.reading.sayings.grid import Houses
from setterkit.reading.sayings.pencil import AboutPencil, HasBlocks, NamesGenre, StarCount, StatesFacts, StatesRule
from setterkit.reading.sayings.shading import Connected, Layer, NoBlock
from setterkit.reading.statements import Statement, sayings_of
from setterkit.reading.wording import STONES
from setterkit.rules.base import Rule
from setterkit.rules.pencil.patterns import SomeShaded
from setterkit.rules.shading import YinYang

COLOURS = "colours"
_YIN_YANG_PARTS = [
    rule for kind in ("connected", "no-2x2") for rule in StatesRule(type=kind, shade=("shaded", "unshaded")).samples()
]


class Said(NamedTuple):
    """What one sentence says. A clue's rule is a sample, which stands for all such clues in the drawing."""

    samples: tuple[Rule, ...] = ()
    genre: str = ""
    """The genre whose name stands here for all its rules."""
    is_bare_name: bool = False
    stars: int | None = None
    has_blocks: bool = False
    describes: str = ""
    """The genre that it helps to state in the setter's own words."""
    others: tuple[Statement, ...] = ()
    """What else it says, which is not about pencil rules."""


class PencilText:
    def __init__(self, sentences: Sequence[str], usual: Sequence[Statement] = (), tagged: str = "") -> None:
        """`usual` is what the other phrases make of the text, and `tagged` the genre that the link's tag names."""
        self._readings = {place: found for place, text in enumerate(sentences) if (found := pencil_reading(text))}
        own = self._sayings()
        names = sayings_of(NamesGenre, self._statements())
        self._in_own_words = any(map(_is_own_wording, own))
        if self._in_own_words:
            rest = ((place, text) for place, text in enumerate(sentences) if place not in self._readings)
            self._readings |= {place: found for place, text in rest if (found := shared_reading(text))}
        everything = [*usual, *self._statements()]
        self._is_hybrid, self._shades_some = bool(sayings_of(Houses, everything)), bool(sayings_of(Layer, everything))
        self._stated = self._rules_stated()
        # Over a setter's own words, a name alone is only a heading.
        self._named = [GENRES[one.genre] for one in names if not (one.bare and self._in_own_words)]
        self._genre = next(iter(self._named), None) or self._described() or GENRES.get(tagged)
        self._is_whole = bool(self._genre and (self._named or self._is_stated(self._genre)))
        self.said = {place: self._said(one) for place, one in sorted(self._readings.items()) if self._stands(one)}
        self.partial = [sentences[place] for place in self._readings if place not in self.said]
        """The sentences that were understood, but are no part of a genre that the text states in full."""

    def _statements(self) -> list[Statement]:
        return [one for reading in self._readings.values() for one in reading]

    def _sayings(self) -> list[AboutPencil]:
        return sayings_of(AboutPencil, self._statements())

    def _rules_stated(self) -> list[Rule]:
        facts = {fact for one in sayings_of(StatesFacts, self._statements()) for fact in one.fact}
        whole = (rule for one in sayings_of(StatesRule, self._statements()) for rule in one.samples())
        return [*whole, *rules_made_of(facts)]

    def _described(self) -> Genre | None:
        """Return the genre that is stated in full, and leaves the fewest of the stated rules over."""
        stated = [genre for genre in GENRES.values() if self._is_stated(genre)]
        return max(stated, key=lambda genre: sum(_is_of(genre, rule) for rule in self._stated), default=None)

    def _is_stated(self, genre: Genre) -> bool:
        needed, kinds = _needed(genre), set(map(type, self._stated))
        if not (set(needed).issubset(self._stated) and kinds.issuperset(genre.varying)):
            return False
        if not genre.clues or genre.digits or not kinds.isdisjoint(genre.clues):
            return True
        # Beside a sudoku, the digits may do the work of the clues.
        is_loose = any(one.loosely for one in sayings_of(StatesRule, self._statements()))
        return self._is_hybrid and len(needed) > 1 and not is_loose

    def _stands(self, reading: Reading) -> bool:
        return all(map(self._fits, sayings_of(AboutPencil, reading)))

    def _fits(self, saying: AboutPencil) -> bool:
        genre = self._genre
        if isinstance(saying, NamesGenre):
            return GENRES[saying.genre] in self._named or (self._is_whole and GENRES[saying.genre] is genre)
        if genre is None:
            return saying.standard and not saying.terms
        if isinstance(saying, StarCount):
            return genre.reading.has_star_count
        if not _terms_of(genre).issuperset(saying.terms) or not (saying.standard or self._is_whole):
            return False
        return not isinstance(saying, StatesFacts) or all(self._rules_with([fact]) for fact in saying.fact)

    def _rules_with(self, facts: Iterable[str]) -> list[Rule]:
        """Return the text's rules of which these are true."""
        rules = (rule for fact in facts for rule in rules_with(fact))
        return [rule for rule in rules if rule in self._stated or any(_is_of(one, rule) for one in self._named)]

    def _said(self, reading: Reading) -> Said:
        genre = self._genre
        others = [one for one in reading if not isinstance(one.saying, AboutPencil)]
        describes = genre.id if genre and self._is_whole and (self._in_own_words or not self._named) else ""
        names = [one for one in sayings_of(NamesGenre, reading) if GENRES[one.genre] in self._named]
        if genre and self._in_own_words and YinYang() in genre.rules:
            reading = _as_yin_yang(reading)
            others = [one for one in reading if not isinstance(one.saying, AboutPencil)]
        facts = [fact for one in sayings_of(StatesFacts, reading) for fact in one.fact]
        samples = [rule for one in sayings_of(StatesRule, reading) for rule in one.samples()]
        samples += [rule for rule in self._rules_with(facts) if rule in self._stated]
        if genre and samples and not self._named and self._in_own_words and self._shades_some:
            samples += [rule for rule in genre.rules if rule == SomeShaded()]
        return Said(
            samples=tuple(dict.fromkeys(samples)),
            genre=names[0].genre if names else "",
            is_bare_name=bool(names) and all(one.bare for one in names),
            stars=next((one.count for one in sayings_of(StarCount, reading)), None),
            has_blocks=bool(sayings_of(HasBlocks, reading)),
            describes=describes if self._in_own_words or _has_terms(reading) else "",
            others=tuple(others),
        )


def _is_own_wording(saying: AboutPencil) -> bool:
    return isinstance(saying, StatesRule | StatesFacts) and not saying.standard


def _has_terms(reading: Reading) -> bool:
    return any(one.terms for one in sayings_of(AboutPencil, reading))


def _needed(genre: Genre) -> list[Rule]:
    """Return the rules that a text must state. Nobody says that the shading is not empty."""
    if YinYang() in genre.rules:
        return _YIN_YANG_PARTS
    unsaid = [] if is_phrased(genre) else [SomeShaded()]
    rules = [rule for rule in genre.rules if rule not in unsaid]
    return rules or [sample for kind in genre.clues for sample in samples_of(kind)]


def _is_of(genre: Genre, rule: Rule) -> bool:
    return rule in _needed(genre) or isinstance(rule, (*genre.clues, *genre.varying))


def _terms_of(genre: Genre) -> set[str]:
    """Where the solver places stars or lamps, a black cell is not a shaded one."""
    is_coloured = SHADING in genre.layers and not genre.reading.aim
    return {genre.id, COLOURS} if is_coloured else {genre.id}


def _as_yin_yang(reading: Reading) -> Reading:
    """Sudoku variants have Yin-Yang too, so it goes to their sayings. Where it speaks of stones, some may be given."""
    found = []
    for one in reading:
        if isinstance(one.saying, StatesRule) and one.saying.type in ("connected", "no-2x2"):
            kind = Connected if one.saying.type == "connected" else NoBlock
            found.append(replace(one, saying=kind(shade=one.saying.shade)))
        else:
            found.append(one)
    has_stones = any(set(one.terms) - {COLOURS} for one in sayings_of(AboutPencil, reading))
    return (*found, *(parse(STONES) or ())) if has_stones else tuple(found)
