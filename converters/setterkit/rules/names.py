"""What setters call a rule."""

from typing import NamedTuple


class Name(NamedTuple):
    """A name that stands for a rule in a text, as in "Renban lines apply". `docs/phrases.md` gives the patterns."""

    key: str
    """Rules that share a key are all meant by it, as both dots are by "kropki"."""
    pattern: str = ""
    """The ways to write it, if there are more than the key's own words."""
    means: str = ""
    """The rule that it stands for, if that is not the `wording` of the plainest rule of its type."""
    noun: str = ""
    """For a line: the pattern that names it without the word "line"."""
    loosely: str = ""
    """A pattern that is enough, in a puzzle's title, to raise a doubt, though not to give the rule."""
    needs_mark: bool = False
    """For a rule of the whole grid: whether the name gives it only where it is drawn."""
