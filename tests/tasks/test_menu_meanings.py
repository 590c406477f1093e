"""What rules from the menus mean, tried on a known grid."""

import pytest

import setterkit
from setterkit.errors import InputError
from setterkit.tasks.reading import Reader
from setterkit.tasks.settling.attempts import attempt
from setterkit.tasks.settling.composing import BOXES, composed
from setterkit.tasks.settling.menus import RULE, menus_for
from setterkit.tasks.settling.named_marks import named_marks
from setterkit.tasks.settling.rules_editing import edited, entries
from setterkit.web.cards import cards
from tests.web.puzzles import drawn

HUM = "Things hum."
# The stored solution:
# 1 2 3 4
# 3 4 1 2
# 2 1 4 3
# 4 3 2 1


def row_line(row, colour):
    return {"wayPoints": [[row - 0.5, 0.5], [row - 0.5, 3.5]], "color": colour, "thickness": 10}


def patch(row, col):
    return {"center": [row - 0.5, col - 0.5], "width": 1, "height": 1, "backgroundColor": "#ffe066"}


SOURCE = drawn(
    HUM,
    lines=[row_line(1, "#003780"), row_line(2, "#2ecbff")],
    underlays=[patch(3, 1), patch(3, 2), patch(4, 3), patch(4, 4)],
    cages=[
        {"cells": [[0, 0], [1, 0]], "value": "4/9"},
        {"cells": [[0, 2], [1, 2]], "value": "7/4"},
        {"cells": [[2, 2], [2, 3]], "value": "7/8"},
    ],
)
ITS_SUM = "the sum of {cells} | its cells | (all"
IS = "is {term} | the number {number}"


def formula_for(words):
    """Each choice is the start of an option's key or of its words."""
    puzzle = setterkit.read(SOURCE)
    menus, left, choices = menus_for(puzzle, named_marks(puzzle)), words.split(" | "), []

    def take(menu):
        start = left.pop(0)
        if menu in BOXES:
            choices.append(start)
            return
        option = next(one for one in menus.options[menu] if one.key.startswith(start) or one.words.startswith(start))
        choices.append(option.key)
        for hole in option.holes:
            take(hole.menu)

    while left:
        take(RULE)
    return composed(choices, menus, puzzle.grid).formula


@pytest.mark.parametrize(
    ("words", "right", "wrong"),
    [
        (f"For each blue line of the darker | the digit in {{cell}} | its first | {IS} | @", "1", "3"),
        (f"For each blue line of the lighter | the digit in {{cell}} | its first | {IS} | @", "3", "1"),
        (f"For each connected area | the number read, | its cells | (all | {IS} | @", "21", "12"),
        (
            "For each black cage | @ | its cells | (all | is one of the numbers",
            "the sum of {cells}",
            "the product of {c",
        ),
        (f"For each black cage | @ | {ITS_SUM} | {IS} | 7 | {ITS_SUM} | is even", "except where", "but only where"),
        (
            f"For each blue line | or rather, for each of their | @ | {ITS_SUM} | is the same",
            "the pairs of",
            "each cell by",
        ),
        (
            f"For each black cage | a count or total | For each black cage | except the outer | count those | {ITS_SUM}"
            " | is {term} | the sum of {cells} | the outer | (all | is one of {numbers} | @",
            "0 1",
            "1 2",
        ),
        (
            "In the grid | the binary number | the neighbours, clockwise | a cell that I | r2c2 | a cell that I | r2c3"
            f" | (all | is even | {IS} | @",
            "1",
            "4",
        ),
        (
            "In the grid | the sum of {cells} | cells gathered | For each blue line | take {cells} | its cells"
            f" | (only those after the first | has a digit | {IS} | 3 | (all | (all | {IS} | @",
            "11",
            "17",
        ),
        (
            "A cell that | is odd | the product of two | the number {number} | 2 | its own digit | its own digit"
            f" | For each row | {ITS_SUM} | {IS} | @",
            "14",
            "10",
        ),
        (
            f"For each blue line of the darker | going through | For each of its parts | the runs | 2 | {ITS_SUM} | @",
            "rises from",
            "gives consecutive",
        ),
    ],
)
def test_a_composed_rule_tells_right_from_wrong(words, right, wrong):
    fits = [
        attempt(SOURCE, Reader(), HUM, "formula", formula_for(words.replace("@", one))).fit for one in (right, wrong)
    ]
    assert fits == ["obeyed", "broken"]


def test_an_inner_rule_does_not_speak_of_the_outer_marks_as_its_own():
    with pytest.raises(InputError, match="do not offer"):
        formula_for("For each blue line | going through | For each box | the digits rise from its start")


def test_a_sentence_can_take_the_place_of_a_rule_of_the_links_own():
    dismissed = edited("", "Normal sudoku rules apply.", "talk")
    puzzle = Reader(rules_file=dismissed).read(SOURCE, lambda _: None)
    assert cards(puzzle, dismissed, [])[-1].replaceable == ["sudoku"]
    assert [card.replaceable for card in cards(setterkit.read(SOURCE), "", [])] == [["sudoku"], []]
    file = edited(dismissed, HUM, "formula", "odd(r1c1)", replaces=["sudoku"])
    assert [rule.type for rule in Reader(rules_file=file).read(SOURCE, lambda _: None).rules] == ["formula"]
    assert entries(edited(file, HUM, "talk"))[-1].replaces == ("sudoku",)
    assert "replaces" not in edited(file, HUM, "talk", replaces=[])
