"""The genres that puzz.link has, by the names in its links and files."""

from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.genres import GENRES
from setterkit.genres.kit.genre import Genre

PZPR_GENRES = {name: genre for name, genre in GENRES.items() if genre.pzpr.link}

# So that the refusal names the genre, whatever the link calls it.
_UNSUPPORTED_ALIASES = {
    "bossanova": "bosanowa",
    "bnuuyhop": "bunnyhop",
    "snakes": "hebi",
    "rome": "roma",
    "sato": "satogaeri",
    "suraromu": "slalom",
}
_IDS = _UNSUPPORTED_ALIASES | {alias: name for name, genre in PZPR_GENRES.items() for alias in genre.pzpr.aliases}


def genre_named(name: str) -> Genre:
    if (known := _IDS.get(name, name)) in PZPR_GENRES:
        return PZPR_GENRES[known]
    also = f" (the link calls it {name})" if known != name else ""
    hint = suggestion(name, PZPR_GENRES) if name.lower() != name else ""
    raise InputError(
        f"genre {quoted(known)[1:-1]} is not supported{also}{hint}; the genres that are: {listed(PZPR_GENRES)}"
    )
