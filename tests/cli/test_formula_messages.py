"""What a setter is told when a formula of theirs does not work out."""

import pytest

import setterkit
from setterkit.errors import InputError
from tests.helpers import run
from tests.reading.links import SUDOKU, small_link

MOON, SUN = "The moon rules the corner.", "The sun rules all."
GIVENS = ["1...", "..1.", "....", "...1"]
SOURCE = small_link(f"{SUDOKU}{MOON} {SUN}", GIVENS, solution="1234341221434321")


def file_with(formula, more=""):
    return f"version = 1\n[[sentence]]\ntext = '{MOON}'\nformula = '''{formula}'''\n{more}"


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("a = unknown(1, 99)\nb = unknown(1, 99)\na == b", f"^the formula for .{MOON}.: its unknowns"),
        ('len(hidden_cells("big_ones")) == 1', "letters, digits and hyphens"),
        ('len(hidden_cells("loop")) == 1', "other than digits"),
    ],
)
def test_an_error_names_the_formula_and_the_limit(formula, message):
    with pytest.raises(InputError, match=message):
        setterkit.read(SOURCE, rules_file=file_with(formula))


def test_a_formula_that_is_too_large_is_told_the_limit():
    file = file_with("len(pairwise([n for n in range(9000) if r1c1.shaded])) > 0")
    with pytest.raises(InputError, match=r"the limit is 100,000 .* try smaller conditions"):
        setterkit.check(setterkit.read(small_link(SUDOKU + MOON, GIVENS), rules_file=file))


def checked(tmp_path, file):
    (tmp_path / "rules.toml").write_text(file)
    return run("check", SOURCE, "--rules", tmp_path / "rules.toml", "--no-solution").stdout


def test_a_search_that_was_never_started_did_not_run_out_of_time(tmp_path):
    assert "does not fit, and the solutions were not counted" in checked(tmp_path, file_with("r1c2.digit == 3"))


def test_the_broken_formula_is_named_without_the_solution(tmp_path):
    output = checked(tmp_path, file_with("r1c2.digit == 3", f"[[sentence]]\ntext = '{SUN}'\ntalk = true"))
    (finding,) = [line for line in output.splitlines() if line.startswith("  formula:")]
    assert MOON in finding
    assert not any(map(str.isdigit, finding))
    assert "talk, or covered by another entry" in output
