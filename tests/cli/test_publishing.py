import pytest

import setterkit
from tests.helpers import SOLVED_4X4, make, run
from tests.reading.links import SUDOKU, small_link

GIVENS = {"digits": ["1.34", "3412", "21.3", "4321"]}
CODE = {"instruction": "Row 3"}


def publish(folder, *options, **fields):
    puzzle = make(["sudoku"], 4, **{"givens": GIVENS, "solution_code": CODE} | fields)
    return run("publish", setterkit.write(puzzle, "json"), "-o", folder, *options)


def test_the_page_has_all_but_the_code(tmp_path):
    assert publish(tmp_path / "new", title="<script>[b]Ü").exit_code == 0
    files = {path.name: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert (tmp_path / "new/private/solution-code.txt").read_text() == "2143\n"
    assert files["puzzle.png"].startswith(b"\x89PNG")
    assert files["code-instruction.txt"] == b"Row 3\n"
    page, link = files["page.html"].decode("ascii"), files["link.txt"].decode().strip()
    assert "&lt;script&gt;&#91;b&#93;&#220;" in page
    assert "2143" not in page.replace(link, "")
    assert link in page
    assert "Row 3" in page
    assert files["rules.txt"].decode().strip() in page
    assert list(setterkit.read(link).solution["digits"]) == SOLVED_4X4


def test_a_puzzle_without_digits_gets_a_link_that_checks_it():
    puzzle = make(["yin-yang"], grid={"rows": 3, "cols": 3, "shading": True}, givens={"shading": ["S.S", "SUS", "U.U"]})
    found = setterkit.publish(puzzle, "The lengths of the shaded runs in row 1", on_warning=lambda _: None)
    assert found.code == "3"
    assert "penpa" in found.link
    assert list(setterkit.read(found.link).solution["shading"]) == ["SSS", "SUS", "UUU"]


@pytest.mark.parametrize(
    ("options", "fields", "status", "words"),
    [
        ([], {"givens": {}}, 1, "more than one solution"),
        ([], {"unread": ["Knights are odd."]}, 3, "not understood"),
        ([], {"solution_code": CODE | {"code": "1111"}}, 1, "stored code is 1111"),
        ([], {"solution_code": None}, 2, "--code"),
        ([], {"title": "Try 2143"}, 2, "spell out"),
        (["--code", "Row 1"], {"rules_text": "Normal sudoku rules apply.\nSolution code: Row 3"}, 2, "another code"),
        ([], {"title": "Try 2-1-4-3"}, 2, "spell out"),
        (["--code", "Row 2"], {}, 2, "read off the givens"),
        ([], {"rules_text": "Normal sudoku rules apply. Every frog is a prince."}, 3, "Every frog"),
        (
            [],
            {"rules_text": f"{SUDOKU}Cells a knight's move apart differ. Frogs are princes."},
            1,
            "only the rules text",
        ),
        (["--to", "text"], {}, 2, "sudokupad or penpa"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, options, fields, status, words):
    result = publish(tmp_path / "new", *options, **fields)
    assert (result.exit_code, list(tmp_path.iterdir())) == (status, [])
    assert words in result.stderr


def test_the_input_is_not_overwritten(tmp_path):
    (source := tmp_path / "link.txt").write_text("1.34341221.34321")
    assert run("publish", source, "--code", "Row 3", "-o", tmp_path).exit_code == 2
    assert source.read_text() == "1.34341221.34321"


def test_only_an_earlier_page_is_overwritten(tmp_path):
    (notes := tmp_path / "rules.txt").write_text("my notes")
    assert publish(tmp_path).exit_code == 2
    assert (list(tmp_path.iterdir()), notes.read_text()) == ([notes], "my notes")
    assert [publish(tmp_path / "page", title=title).exit_code for title in ("First", "Second")] == [0, 0]
    assert "Second" in (tmp_path / "page/page.html").read_text()


def test_a_rule_may_stand_for_a_sentence_that_is_not_read():
    thermometer = {"type": "thermometer", "cells": ["r1c1", "r1c2"]}
    puzzle = make(["sudoku", thermometer], 4, givens=GIVENS, rules_text=f"{SUDOKU}Mercury waxes like the moon.")
    assert setterkit.publish(puzzle, "Row 3", on_warning=lambda _: None).code == "2143"


def test_a_dismissed_sentence_stays_dismissed_in_a_saved_draft(tmp_path):
    frog = "The frog sings in the top row."
    rules, draft = tmp_path / "rules.toml", tmp_path / "draft.json"
    rules.write_text(f"version = 1\n[[sentence]]\ntext = '{frog}'\ntalk = true")
    link = small_link(SUDOKU + frog, GIVENS["digits"])
    assert run("edit", link, "--rules", rules, "--remove", "r4c4", "--code", "Row 3", "-o", draft).exit_code == 0
    done = run("publish", draft, "-o", tmp_path / "page")
    assert (done.exit_code, "under your formulas" in done.stderr) == (0, True)
    reworded = setterkit.edit(setterkit.read(draft.read_text()), rules_text=SUDOKU, on_warning=id)
    assert reworded.dismissed == ()
