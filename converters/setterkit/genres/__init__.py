"""The table of genres. Each module of this package declares one, as `GENRE`, and is found by being here."""

from collections.abc import Iterable, Sequence
from importlib import import_module

from setterkit.genres.kit.genre import Genre
from setterkit.grid import Grid
from setterkit.lazy_table import LazyTable
from setterkit.rules import bare
from setterkit.rules.base import Rule
from setterkit.rules.binary import BinaryRule
from setterkit.rules.houses import Latin

# These settle ties. A genre that they leave out comes last, so a new one takes no puzzle from an older one.
_TRIED_FIRST = (
    "sudoku yinyang kropki skyscrapers minarism kakuro ripple fillomino nurikabe cave kurodoko hitori heyawake lits "
    "norinori starbattle tapa lightup nonogram slither simpleloop mashu yajilin shikaku"
)
_SHOWN_FIRST = "slither yinyang lightup starbattle yajilin cave fillomino kakuro ripple"


def _in_order(genres: Iterable[Genre], first: str) -> list[Genre]:
    places = {name: place for place, name in enumerate(first.split())}
    return sorted(genres, key=lambda genre: (places.get(genre.id, len(places)), genre.id))


def _found() -> dict[str, Genre]:
    from pkgutil import iter_modules

    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__) if not module.ispkg)
    return {genre.id: genre for genre in _in_order((module.GENRE for module in modules), _TRIED_FIRST)}


GENRES = LazyTable(_found)


def fits(genre: Genre, rules: Sequence[Rule]) -> bool:
    """Say whether these are the genre's rules, with no others."""
    fixed = {bare(rule) for rule in rules if type(rule) not in (*genre.clues, *genre.varying)}
    is_whole = any(fixed == set(own) for own in (genre.rules, *genre.flagged.values()))
    return bool(rules) and is_whole and set(map(type, rules)).issuperset(genre.varying)


def genre_of(rules: Sequence[Rule]) -> Genre | None:
    """Return the genre that the rules make. A bare Latin square or binary grid is of none.

    Nor is a variant that drops one of its genre's rules, which the genre's name would bring back.
    """
    is_bare = all(type(rule) is Latin or isinstance(rule, BinaryRule) for rule in rules)
    kinds = set(map(type, rules))
    named = (genre for genre in GENRES.values() if kinds.issuperset(map(type, genre.rules)) and fits(genre, rules))
    return None if is_bare else next(named, None)


def genres_signed(rules: Sequence[Rule]) -> list[Genre]:
    """Return the genres whose `sign` is among the rules. A hybrid looks like the first."""
    kinds = set(map(type, rules))
    return _in_order((genre for genre in GENRES.values() if genre.sign in kinds), _SHOWN_FIRST)


def usual_digits(rules: Sequence[Rule], grid: Grid) -> tuple[int, int] | None:
    """Return the digits that go without saying, where the rules tell how to fill a grid that is no Latin square."""
    if any(isinstance(rule, Latin) for rule in rules):
        return None
    if any(isinstance(rule, BinaryRule) for rule in rules):
        return 0, 1
    # Those that are shown last have the fewest digits.
    return next((genre.digits(grid) for genre in reversed(genres_signed(rules)) if genre.digits), None)
