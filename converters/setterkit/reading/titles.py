"""The rules of the whole grid that a puzzle's title names, and its rules do not state."""

from collections.abc import Iterator
from typing import NamedTuple

from setterkit.marks.finder import Finder
from setterkit.puzzle import Puzzle
from setterkit.reading.interpretation import Interpretation
from setterkit.reading.names import usual_meaning
from setterkit.reading.parsing import parse, phrases
from setterkit.reading.scene import Scene
from setterkit.regexes import regex
from setterkit.rules.base import Rule, rule_problems
from setterkit.rules.formula import Formula
from setterkit.rules.houses import Diagonal
from setterkit.rules.neighbours import AllDotsGiven, NonConsecutive

_LONGEST_NAME = 4
_WORD = regex(r"[^\W\d_]+(?:['’]s\b)?")
_QUALIFIER = regex(r"[^\W\d_]{2}(?:ing|ed) $")


class TitleRule(NamedTuple):
    words: str
    """The name, as the title has it."""
    rule: Rule | None
    """None if the catalogue lacks the rule, or it does not fit the grid."""


def unstated_title_rules(puzzle: Puzzle) -> list[TitleRule]:
    """Return each rule that the title names and the puzzle lacks. "Sudoku X" gives two, one a diagonal."""
    found = []
    for name, words in dict(_names(puzzle.title)).items():
        if name == "diagonal" and any(isinstance(rule, Diagonal) for rule in puzzle.rules):
            continue  # the name does not say how many
        if name == "diagonal" and _has_diagonal_clues(puzzle) and _is_qualified(words, puzzle.title):
            continue
        rules = _usual_rules("sudoku-x" if name == "diagonal" else name, puzzle)
        found += [TitleRule(words, rule) for rule in rules if not _is_stated(rule, puzzle)]
        if not rules:
            found.append(TitleRule(words, None))
    return found


def _has_diagonal_clues(puzzle: Puzzle) -> bool:
    return any(
        isinstance(rule, Formula) and any(Finder(rule.look or (), puzzle.grid).find("diagonal-clue"))
        for rule in puzzle.rules
    )


def _is_qualified(words: str, title: str) -> bool:
    """In "Pointing Diagonal Sudoku", the diagonals are those that are pointed at."""
    return bool(_QUALIFIER.search(title.partition(words)[0]))


def _names(title: str) -> Iterator[tuple[str, str]]:
    """Yield each name with its words, taking the longest at each place."""
    words = [word for word in _WORD.finditer(title) if phrases().vocabulary.read(word[0]).words]
    at = 0
    while at < len(words):
        for last in reversed(range(at, min(at + _LONGEST_NAME, len(words)))):
            text = title[words[at].start() : words[last].end()]
            if said := parse(text, "TITLE_NAME"):
                yield said[0].clue.name or text, text
                at = last
                break
        at += 1


def _usual_rules(name: str, puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    rules = Interpretation(Scene(grid, bool(grid.boxes), ""), usual_meaning(name), ()).marks_of
    return [rule for rule in rules if rule.type in _types(puzzle) or not any(rule_problems(rule, grid))]


def _types(puzzle: Puzzle) -> set[str]:
    return {rule.type for rule in puzzle.rules}


def _is_stated(rule: Rule, puzzle: Puzzle) -> bool:
    """A variant counts, such as the same rule on one shade, or lifted by dots: the title is then about that."""
    if isinstance(rule, NonConsecutive) and any(isinstance(own, AllDotsGiven) for own in puzzle.rules):
        return True
    if not isinstance(rule, Diagonal) and rule.type in _types(puzzle):
        return True
    groups = set(map(frozenset, rule.distinct_groups(puzzle.grid)))
    stated = {frozenset(group) for own in puzzle.rules for group in own.distinct_groups(puzzle.grid)}
    return bool(groups) and groups <= stated
