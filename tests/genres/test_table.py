"""What the rest of the package takes for granted of every genre's module."""

import re
from collections import Counter
from pathlib import Path

import pytest

import setterkit.genres
from setterkit.formats.pzpr.genre_names import PZPR_GENRES, genre_named
from setterkit.genres import GENRES, genres_signed
from setterkit.genres.kit.genre import Look
from setterkit.reading.pencil.clauses import genre_called
from setterkit.rules.pencil.fences import WallLoop
from setterkit.rules.pencil.fillomino import Fillomino

every_genre = pytest.mark.parametrize("genre", GENRES.values(), ids=GENRES)


def test_each_module_has_an_id_of_its_own():
    assert len(GENRES) == len(list(Path(setterkit.genres.__file__).parent.glob("[a-z]*.py")))


def test_the_older_genres_are_tried_first():
    assert list(GENRES)[:3] == ["sudoku", "yinyang", "kropki"]
    assert list(GENRES).index("shikaku") < list(GENRES).index("sun-moon")


def test_the_look_of_a_hybrid_does_not_depend_on_the_order_of_its_rules():
    for rules in ([Fillomino(), WallLoop()], [WallLoop(), Fillomino()]):
        assert [genre.id for genre in genres_signed(rules)] == ["slither", "fillomino"]


def test_no_two_genres_share_a_tag():
    tags = Counter(tag for genre in GENRES.values() for tag in (genre.penpa.tag, *genre.penpa.other_tags) if tag)
    assert max(tags.values()) == 1


@every_genre
def test_each_name_leads_to_its_genre(genre):
    assert {genre_called(name) for name in genre.names} == {genre.id}
    assert {genre_named(name).id for name in (*genre.pzpr.aliases, genre.pzpr.link_name) if name} <= {genre.id}


@every_genre
def test_a_look_or_a_check_of_symbols_has_a_sign_among_the_rules(genre):
    if genre.sign or genre.look != Look() or genre.penpa.symbol_check:
        assert genre.sign in (*map(type, genre.rules), *genre.varying, *genre.clues)


@pytest.mark.parametrize("genre", PZPR_GENRES.values(), ids=PZPR_GENRES)
def test_each_kind_of_clue_has_a_translator(genre):
    assert {kind for one in genre.pzpr.translators for kind in one.kinds} == {*genre.clues, *genre.varying}


def test_the_docs_show_the_module_as_it_is():
    page = (Path(__file__).parents[2] / "docs" / "genres.md").read_text(encoding="utf-8")
    module = Path(setterkit.genres.__file__).with_name("nurikabe.py").read_text(encoding="utf-8")
    assert re.findall(r"(?s)```python\n(.*?)```", page) == [module]
