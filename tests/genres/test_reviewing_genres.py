"""What the commands say to the setter of a pencil puzzle."""

import pytest

import setterkit
from setterkit.analysis.clue_switches import without
from tests.helpers import run


@pytest.mark.parametrize(
    "query",
    [
        "moonsun/4/4/aq0d1o3ckc0i",
        "hashi/3/3/.g2i1g2",
        "hashi/3/1/1.1",
        "nurimaze/5/4/sv4gue619374c2",
        "numlin/3/1/1g1",
        "shimaguni/2/1/g01",
    ],
)
def test_the_audit_erases_a_clue_that_other_rules_go_by(query):
    puzzle = setterkit.read(query)
    audit = setterkit.audit(puzzle)
    assert audit.verdict == "valid"
    for need in audit.clues:
        report = setterkit.check(without(puzzle, [need.index]))
        assert need.needed == (report.verdict != "valid" or report.solution != audit.solution)


def test_the_audit_says_when_the_solution_would_be_lost():
    assert "bridge-count r1c1: without it, the solution breaks a rule" in run("audit", "hashi/3/1/1.1").stdout


def test_the_audit_names_a_number_by_its_own_cell():
    assert "triangle-count r1c5" in run("audit", "shakashaka/5/4/jbi.mc").stdout


@pytest.mark.parametrize("query", ["dbchoco/4/3/1eok33h1h", "shikaku/3/2/2g4i", "tentaisho/4/3/gfoeg1f1g0"])
def test_no_step_draws_the_frame_of_a_grid_of_regions(query):
    puzzle = setterkit.read(query)
    found = setterkit.steps(puzzle)
    assert found.solved
    assert {step.edge for step in found.steps} == {f"{one}-{other}" for one, other in puzzle.grid.edges}


def test_a_link_with_no_host_may_end_like_the_name_of_a_file():
    assert run("convert", "nurikabe/3/2/1g.g2g", "--to", "puzzlink").stdout.endswith("?nurikabe/3/2/1g.g2g\n")


@pytest.mark.parametrize("name", ["puzzles/2024/10/first.json", "sudoku/9/9/first.txt"])
def test_a_missing_file_with_numbers_in_its_path_is_no_link(name):
    assert "No such file" in run("check", name).stderr


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("numlin/2/2/1122", "00"),
        ("midloop/4/4/mfv5fm", "2422"),
        ("shakashaka/5/4/jbi.mc", "2442"),
        ("shikaku/2/2/2g2g", "11"),
        ("slither/2/2/2222", "22"),
        ("slither/2/1/33", "2"),
    ],
)
def test_a_code_is_suggested_without_digits_or_shading(query, code):
    assert run("code", query, "--suggest").stdout.split()[-1] == code


def test_the_name_of_a_genre_over_a_sudoku_may_be_its_title():
    link = setterkit.write(setterkit.new(4, add=["r1c1=1", "r2c3=2"]), "sudokupad")
    assert setterkit.read(link, rules_text="Country Road").unread == ("Country Road",)
    assert not setterkit.read(link, rules_text="Standard Country Road rules apply.").unread


def test_a_clue_in_a_hole_is_not_said_to_be_off_the_grid():
    with pytest.raises(setterkit.InputError, match="r2c2 is out of play"):
        setterkit.read("tentaisho/3/3/lfq10")
