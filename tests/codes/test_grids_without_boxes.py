"""A grid whose regions are to be found has no usual boxes to read a code from."""

import pytest

import setterkit
from tests.helpers import FIXTURES


@pytest.mark.parametrize("name", ["structures/chaos", "uneven/deconstruction"])
@pytest.mark.parametrize("instruction", ["Box 1", "The top left box", "The box of r1c1", "Row 1 of box 2"])
def test_a_box_is_refused(name, instruction):
    puzzle = setterkit.read((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))
    with pytest.raises(setterkit.CodeError, match="have no numbers"):
        setterkit.solution_code(puzzle, instruction)
