import json

import pytest
from jsonschema import Draft202012Validator

import setterkit
from scripts.generated.schemas import schema_files
from tests.helpers import FIXTURE_NAMES, FIXTURES, ROOT, fixture, make


def validator(name):
    return Draft202012Validator(json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text(encoding="utf-8")))


def test_schemas_are_in_step_with_the_model():
    stale = [path.name for path, text in schema_files().items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run: python -m scripts.generate"


@pytest.mark.parametrize("name", FIXTURE_NAMES)
def test_fixture_is_canonical_and_valid(name):
    text = (FIXTURES / f"{name}.json").read_text(encoding="utf-8")
    puzzle = setterkit.read(text)
    report = setterkit.check(puzzle)
    assert setterkit.write(puzzle, "json") + "\n" == text
    assert (report.verdict, report.solution, report.warnings) == ("valid", puzzle.solution, [])
    assert setterkit.verify(puzzle) == []
    validator("puzzle").validate(json.loads(text))
    validator("report").validate(report.to_dict())


def test_reports_of_every_verdict_follow_the_schema():
    puzzles = [
        make(["sudoku"], 4, solution={"digits": ["1111"] * 4}),
        fixture("sudoku", unread=["One clue lies."]),
        setterkit.read(setterkit.write(fixture("five-on-a-side"), "sudokupad")),
    ]
    reports = [setterkit.check(puzzle).to_dict() for puzzle in puzzles]
    assert [report["verdict"] for report in reports] == ["invalid", "undecided", "valid"]
    for report in reports:
        validator("report").validate(report)
