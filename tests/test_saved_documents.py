"""Documents saved in version 1 open, whole, for ever. What is under fixtures is added to, and never changed."""

import json

import pytest

import setterkit
from setterkit.rules import RULE_TYPES
from tests.helpers import FIXTURES

SAVED = sorted(FIXTURES.rglob("*.json"))
NOT_PUZZLES = ("every-rule", "dots", "shading")
"""A sample of each rule, and the drafts that the walk-through starts from."""


@pytest.mark.parametrize("path", SAVED, ids=[path.stem for path in SAVED])
def test_a_saved_document_opens_whole_and_keeps_its_verdict(path):
    text = path.read_text(encoding="utf-8")
    puzzle = setterkit.read(text)
    assert json.loads(setterkit.write(puzzle, "json")) == json.loads(text)
    assert path.stem in NOT_PUZZLES or setterkit.check(puzzle).verdict == "valid"


def test_every_rule_type_is_in_a_saved_document():
    documents = [json.loads(path.read_text(encoding="utf-8")) for path in SAVED]
    saved = {rule["type"] for document in documents for rule in document["rules"]}
    assert saved == set(RULE_TYPES), "run: python -m scripts.generate"


def test_a_saved_rules_file_still_settles_its_link():
    link, rules = ((FIXTURES / "formulas" / f"even-lines.{kind}").read_text("utf-8") for kind in ("link", "toml"))
    assert setterkit.check(setterkit.read(link)).verdict == "undecided"
    assert setterkit.check(setterkit.read(link, rules_file=rules)).verdict == "valid"
