"""Compiled phrases are kept in a file, and the lookahead rules out no match."""

import sys

import pytest

from setterkit.reading import keeping
from setterkit.reading.grammar import Grammar, tables

PHRASES = "GREETING = hello [there] (world | NUMBER)"
KEPT = tables.Kept("trial", lambda: PHRASES)


def matches(grammar, text, name="GREETING", **options):
    return bool(grammar.match(name, grammar.vocabulary.read(text), **options))


@pytest.fixture
def folder(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "pycache_prefix", str(tmp_path))
    return tmp_path


def test_a_second_run_compiles_nothing(folder, monkeypatch):
    Grammar(KEPT)
    monkeypatch.setattr(tables, "compiled", None)
    assert matches(Grammar(KEPT), "hello there 5")


def test_changed_phrases_are_compiled_again(folder, monkeypatch):
    source = folder / "source" / "parts" / "greetings.txt"
    source.parent.mkdir(parents=True)
    monkeypatch.setattr(keeping, "_SOURCES", [folder / "source"])
    monkeypatch.setattr(keeping, "_package_stamp", keeping._package_stamp.__wrapped__)
    for place in ("world", "moon"):
        source.write_text(PHRASES.replace("world", place))
        assert matches(Grammar(tables.Kept("trial", source.read_text)), f"hello {place}")


def test_another_variant_is_compiled_again(folder):
    Grammar(KEPT)
    assert matches(Grammar(tables.Kept("trial", lambda: "GREETING = hi", "short")), "hi")


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-5], lambda data: data.replace(b"world", b"worms"), lambda _: b""]
)
def test_a_damaged_file_is_made_anew(folder, damage):
    Grammar(KEPT)
    (path,) = folder.rglob("trial.*")
    path.write_bytes(damage(path.read_bytes()))
    assert matches(Grammar(KEPT), "hello world")


def test_a_file_that_cannot_be_replaced_leaves_no_draft(folder):
    Grammar(KEPT)
    (path,) = folder.rglob("trial.*")
    path.unlink()
    path.mkdir()
    assert matches(Grammar(KEPT), "hello world")
    assert list(folder.rglob("trial.*")) == [path]


def test_a_folder_that_cannot_be_made_does_no_harm(folder, monkeypatch):
    (folder / "file").touch()
    monkeypatch.setattr(sys, "pycache_prefix", str(folder / "file"))
    assert matches(Grammar(KEPT), "hello world")


@pytest.mark.parametrize(
    ("phrases", "text"),
    [
        ("TOP = MAYBE end\nMAYBE = INNER\nINNER = [start]", "end"),
        ("TOP = (leaf | open TOP close)", "open open leaf close close"),
        ("TOP = (pear | TWIG)\nTWIG = twig TOP", "twig twig pear"),
        ("TOP = [one]\nTOP = TOP more", "more more"),
        ("TOP = (big | small) dog\nSPARE_WORD = very", "very very big dog"),
        ("TOP = (of course | never) thing\nIMPLIED_WORD = of", "course thing"),
        ("TOP = (of | in) thing\nIMPLIED_WORD = of", "thing"),
    ],
)
def test_the_lookahead_rules_out_no_match(phrases, text):
    assert matches(Grammar(phrases), text, "TOP", lenient=True)


def test_a_name_that_is_not_defined_is_refused():
    with pytest.raises(ValueError, match="use MISSING, but do not define it"):
        Grammar("TOP = [MISSING] word")
