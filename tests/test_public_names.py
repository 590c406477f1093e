"""What outside programs rely on. Names may be added here, never removed."""

import subprocess
import sys

import pytest

import setterkit
from tests.helpers import FIXTURES, fixture

ERRORS = ["CodeError", "InputError", "LossError", "PuzzleError"]


def test_names():
    functions = ["audit", "check", "check_many", "draw", "read", "solution_code", "verify", "write"]
    functions += ["explore", "generate", "hint", "propose", "steps"]
    functions += ["draw_candidates", "fill", "publish", "pin", "trim"]
    functions += ["diff", "edit", "follow_fog", "look_up", "new"]
    assert set(setterkit.__all__) == {*ERRORS, "Finding", "Outcome", "Puzzle", "PuzzleWarning", "Report", *functions}
    assert all(hasattr(setterkit, name) for name in setterkit.__all__)
    assert all(issubclass(getattr(setterkit, name), setterkit.PuzzleError) for name in ERRORS)


def test_report_fields():
    assert " ".join(setterkit.check(fixture("sudoku")).to_dict()) == (
        "verdict solutions reason rests_on solution other_solution differences layers code success_message "
        "findings unread unexplained warnings reading other_formulas provisional conflict openings difficulty fog"
    )


def test_warnings_go_through_python_by_default():
    with pytest.warns(setterkit.PuzzleWarning, match="dropped"):
        setterkit.write(fixture("sudoku"), "text")


def test_read_takes_only_text():
    with pytest.raises(setterkit.InputError, match="not bytes"):
        setterkit.read(b"{}")


@pytest.mark.parametrize(
    "name", ["audit", "check", "draw", "explore", "hint", "solution_code", "steps", "verify", "write"]
)
def test_a_text_in_place_of_a_puzzle_is_told_to_be_read_first(name):
    arguments = ["json"] if name == "write" else []
    with pytest.raises(setterkit.InputError, match=rf"{name}\(\) takes a Puzzle, not str; call setterkit.read"):
        getattr(setterkit, name)("text", *arguments)


def test_a_link_needs_no_decoding_library():
    program = (
        "import sys; from setterkit.cli.commands import app_for;"
        "app_for()(standalone_mode=False); print('chardet' in sys.modules)"
    )
    command = [sys.executable, "-c", program, "convert", "https://puzz.link/p?nurikabe/3/3/2n", "--to", "json"]
    assert subprocess.run(command, capture_output=True, text=True).stdout.endswith("}\nFalse\n")


def test_convert_loads_no_engine_and_no_networking():
    program = (
        "import sys; from setterkit.cli.commands import app_for; app = app_for();"
        "app(['convert', sys.argv[1], '--to', 'sudokupad', '--offline'], standalone_mode=False);"
        "print(sorted({'pysolvers', 'jsonschema', 'http.client', 'ssl', 'platformdirs'} & sys.modules.keys()))"
    )
    done = subprocess.run([sys.executable, "-c", program, FIXTURES / "sudoku.json"], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == "[]"


def test_a_sudoku_with_a_formula_loads_no_pencil_genre():
    puzzle = setterkit.edit(setterkit.new(4), rules_text="Normal sudoku rules apply. R1C1 is greater than R2C3.")
    program = (
        "import sys, setterkit; report = setterkit.check(setterkit.read(sys.argv[1]));"
        "print(report.verdict, {'setterkit.genres.nurikabe', 'setterkit.rules.pencil.loops'} & {*sys.modules})"
    )
    command = [sys.executable, "-c", program, setterkit.write(puzzle, "sudokupad")]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "invalid set()\n"
