"""A whole Logic Masters page, pasted with a link, gives the rules and the solution code."""

import pytest
from msgspec import structs

import setterkit
from setterkit.rules import meaning
from tests.helpers import fixture

PAGE = """Logic Masters Deutschland e.V.
Two Banks
(Published on 2. May 2026, 09:30 by Heron)
Play in SudokuPad: {link}
Normal sudoku rules apply.
Digits joined by a white dot are consecutive. Digits joined by a black dot are in a 2:1 ratio.
Yin Yang: Shade the grid so that white dot pairs are shaded and black dot pairs are unshaded.
The sum of the shaded digits is different in each box. All 5s have the same shade.
Solution code: Row 1
Solved by Knight, RedBox, zed
Comments
on 4. May 2026, 11:00 by zed
I thought that the black dots were all given, too.
on 3. May 2026, 12:00 by Heron
{comment}
Difficulty:\t3
Rating:\t93 %
ID:\t000ABC
Puzzle variant Shading puzzle Kropki (Variant)
Enter solution
"""
NEGATIVE = (
    "{colour} dot negative constraint: Orthogonally adjacent shaded cells without a white dot are not consecutive."
)


def pasted(comment):
    puzzle = structs.replace(fixture("five-on-a-side"), solution_code=None)
    return puzzle, setterkit.read(PAGE.format(link=setterkit.write(puzzle, "sudokupad"), comment=comment))


def test_a_page_that_restates_the_rules_adds_only_its_code():
    puzzle, read = pasted(NEGATIVE.format(colour="White"))
    assert (read.unread, read.solution_code.instruction) == ((), "Row 1")
    assert meaning(read.rules, read.grid) == meaning(puzzle.rules, puzzle.grid)


@pytest.mark.parametrize("comment", ["One of the dots is lying.", NEGATIVE.format(colour="Black")])
def test_the_setters_comment_may_hold_a_rule(comment):
    assert comment in pasted(comment)[1].unread
