"""The menus, completions and attempts with which a sentence is settled."""

import json
import random
import re
from collections import deque
from itertools import chain

import pytest

import setterkit
from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError
from setterkit.formats.rules_file import with_formulas
from setterkit.marks.decoration import Decoration
from setterkit.puzzle import stored_solution
from setterkit.reading.parsing import read_sentence
from setterkit.rules.formula import Formula
from setterkit.tasks.reading import Reader
from setterkit.tasks.settling.attempts import attempt
from setterkit.tasks.settling.completions import completions, wordings
from setterkit.tasks.settling.composing import composed
from setterkit.tasks.settling.menus import RULE, menus_for
from setterkit.tasks.settling.named_marks import groups_named, named_marks, shapes_by_sentence
from setterkit.tasks.settling.rules_editing import decorated, edited
from tests.web.puzzles import BLUE_CIRCLES, GREY_LINES, drawn, link

ODD = "Grey lines hum."
TYPED = {
    "number": "2",
    "numbers": "1, 3",
    "number_groups": "1 2; 3 4",
    "one_cell": "r2c2",
    "cell_groups": "r1c1 r1c2; r3c3 r3c2",
    "name": "red",
    "names": "red, blue",
    "letters": "A",
}
DECLARED = 'colours("red", "blue")\nletters("ABCD", 1, 4)'
TYPED_TOGETHER = {("one_cell", "one_cell"): ["r1c1", "r3c3"], ("letters", "number", "number"): ["ABCD", "1", "4"]}


def stamp(centre, size, text="", **more):
    return {"center": centre, "width": size, "height": size, "text": text, **more}


def line(colour, *points):
    return {"wayPoints": list(points), "color": colour, "thickness": 10}


DISC = {"rounded": True, "backgroundColor": "#ffffff", "borderColor": "#000000"}
CROWDED = drawn(
    ODD,
    lines=[
        *GREY_LINES,
        line("#ff0000", [1.5, 0.5], [1.5, 2.5]),
        line("#ff0000", [1.5, 1.5], [0.5, 1.5]),
        line("#00cc00", [0.5, 2.5], [0.5, 3.5], [1.5, 3.5], [1.5, 2.5], [0.5, 2.5]),
    ],
    cages=[
        {"cells": [[0, 0], [0, 1]], "value": "3"},
        {"cells": [[1, 0], [1, 1]], "value": "<9"},
        {"cells": [[2, 0], [2, 1], [3, 0]]},
    ],
    arrows=[{"wayPoints": [[3.5, 3.15], [3.5, 1.5]], "color": "#999999", "thickness": 3, "headLength": 0.3}],
    overlays=[
        stamp([3.5, 3.5], 0.8, **DISC),
        stamp([2.5, 3], 0.25, **DISC),
        stamp([2, 2], 0.6, "14", **DISC),
        stamp([-0.5, 0.5], 0.5, "6"),
        stamp([0.5, -0.5], 0.5, "3 7", color="#ff0000"),
        stamp([1.5, 0.5], 0.5, "→"),
        stamp([2.5, 0.5], 0.5, "↗"),
        stamp([1, 3.5], 0.3, "$a#{1}'\""),
    ],
)
PENCIL = json.dumps({"version": 1, "grid": {"rows": 4, "cols": 4, "shading": True}, "rules": []})


def menus_of(source, rules_file=None):
    puzzle = Reader(rules_file=rules_file).read(source, lambda _: None)
    return puzzle, menus_for(puzzle, named_marks(puzzle))


def offered(menus, menu, names):
    return [option for option in menus.options[menu] if option.needs <= names]


def within(hole, names):
    return frozenset({*hole.kept(dict.fromkeys(names)), *hole.gives})


def walk(menus, menu, names, choose):
    """Return the choices for a menu and all its holes."""
    if menu in TYPED:
        return [TYPED[menu]]
    option = choose(offered(menus, menu, names))
    if typed := TYPED_TOGETHER.get(tuple(hole.menu for hole in option.holes)):
        return [option.key, *typed]
    return [
        option.key,
        *(key for hole in option.holes for key in walk(menus, hole.menu, within(hole, names), choose)),
    ]


def first(options):
    return options[0]


def each_option(menus):
    """Yield each option that can be reached, in one rule that is otherwise left at its defaults."""
    waiting, seen, done = deque([(RULE, frozenset(menus.given), [], [])]), set(), set()

    def offers_more(menu, names):
        return any((menu, option.key) not in done for option in offered(menus, menu, names))

    while waiting:
        menu, names, before, after = waiting.popleft()
        for option in offered(menus, menu, names):
            inner = [(hole.menu, within(hole, names)) for hole in option.holes]
            is_new = [state not in seen and state[0] not in TYPED for state in inner]
            if (menu, option.key) in done and not any(is_new):
                continue
            parts = [walk(menus, *state, first) for state in inner]
            if typed := TYPED_TOGETHER.get(tuple(hole.menu for hole in option.holes)):
                parts = [typed]
            if (menu, option.key) not in done:
                done.add((menu, option.key))
                yield option.key, [*before, option.key, *chain(*parts), *after]
            for at, state in enumerate(inner):
                if is_new[at] and (len(before) < 3 or offers_more(*state)):
                    seen.add(state)
                    waiting.append(
                        (*state, [*before, option.key, *chain(*parts[:at])], [*chain(*parts[at + 1 :]), *after])
                    )


def assert_is_read(puzzle, menus, choices):
    rule = Formula(composed(choices, menus, puzzle.grid).formula)
    extended = with_formulas(puzzle, [rule])
    broken_rules(extended, stored_solution(extended))
    assert rule.english != rule.formula


def test_every_option_gives_a_rule_that_is_read():
    puzzle, menus = menus_of(CROWDED, edited("", ODD, "formula", DECLARED))
    reached = set()
    for key, choices in each_option(menus):
        assert_is_read(puzzle, menus, choices)
        reached.add(key)
    assert {one.key for options in menus.options.values() for one in options if "{" not in one.key[:1]} == reached


@pytest.mark.parametrize(
    "source", [CROWDED, PENCIL, "https://puzz.link/p?slither/3/3/g1cg"], ids=["all", "shades", "walls"]
)
def test_any_mixture_of_options_gives_a_rule_that_is_read(source):
    puzzle, menus = menus_of(source)
    for seed in range(30):
        dice, left = random.Random(seed), iter(range(7))
        choose = lambda options: first(options) if next(left, None) is None else dice.choice(options)  # noqa: B023, E731
        assert_is_read(puzzle, menus, walk(menus, RULE, frozenset(menus.given), choose))


SUM = ['lines("grey")', "the sum of {cells}", "its cells", "(all of them)"]
IS = ["is {term}", "the number {number}"]


@pytest.mark.parametrize(
    ("choices", "formula"),
    [
        ([*SUM, *IS, "10"], "all((sum(values(m1)) == 10 for m1 in lines('grey')))"),
        ([*SUM, "is different for each of them"], "all_different((sum(values(m1)) for m1 in lines('grey')))"),
        (
            [*SUM[:3], "(only each that {kind}) {filter}", "is odd", "(all of them)", *IS, "4"],
            "all((sum(values([c4 for c4 in m1 if c4.value % 2 == 1])) == 4 for m1 in lines('grey')))",
        ),
        (
            [*SUM, "is even", 'circles("blue")', "its own digit", "is one of {numbers}", "2,4"],
            "all((sum(values(m1)) % 2 == 0 for m1 in lines('grey')))\n"
            "all((m6.cell.value in [2, 4] for m6 in circles('blue')))",
        ),
    ],
)
def test_choices_mean_what_they_say(choices, formula):
    puzzle, menus = menus_of(drawn(ODD))
    assert composed(choices, menus, puzzle.grid).formula == formula


def test_choices_are_said_as_one_sentence():
    puzzle, menus = menus_of(drawn(ODD))
    words = composed([*SUM, *IS, "10"], menus, puzzle.grid).words
    assert words == "For each grey line: the sum of its cells is the number 10."


def test_many_marks_can_each_count_the_others():
    circles = [stamp([row + 0.5, col + 0.5], 0.8, **DISC) for row in range(9) for col in range(0, 9, 2)]
    puzzle, menus = menus_of(link(ODD, cells=[[{}] * 9] * 9, regions=[], underlays=circles))
    own = ["is {term}", "its own digit"]
    counted = ["the number of cells among {cells}", "the cells of all the {marks}", 'circles("white")']
    alike = ["(only each that {kind}) {filter}", "has a digit that {outcome}", *own, "(all of them)"]
    rule = Formula(composed(['circles("white")', *counted, *alike, *own], menus, puzzle.grid).formula)
    ones = {"digits": dict.fromkeys(puzzle.grid.cells, 1)}
    assert any(one.rule == "formula" for one in broken_rules(with_formulas(puzzle, [rule]), ones))


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        (SUM, "not finished"),
        ([*SUM, "fits its label"], "do not offer"),
        ([*SUM, *IS, "1) or (1"], "not a whole number"),
        ([*SUM, *IS, "1 2"], "one number"),
        (["Each digit is in one of the hidden cells called {name}", "a')"], "not made of the letters"),
        ([SUM[0], *["it is not so that {test}"] * 40], "parts within each other"),
        ([SUM[0], "going through other marks or cells: {rule}", "Every cell counts as {term}"], "do not offer"),
        ([*SUM[:2], "cells that I pick {cell_groups}", "r9c9"], "r9c9 is not on the grid"),
    ],
)
def test_choices_that_the_menus_do_not_offer_are_refused(choices, message):
    puzzle, menus = menus_of(drawn(ODD))
    with pytest.raises(InputError, match=message):
        composed(choices, menus, puzzle.grid)


def test_decoration_leaves_the_menus_and_can_be_taken_back():
    own = edited("", ODD, "talk")
    file = decorated(own, Decoration('circles("blue")'))
    assert [one.words for one in menus_of(drawn(ODD), file)[1].options["marks"]] == ["grey lines"]
    assert decorated(file, Decoration('circles("blue")'), undo=True) == own


def test_an_entry_is_proposed_only_until_it_is_changed():
    accepted = edited("", ODD, "talk", is_proposed=True)
    assert "proposed = true" in accepted
    assert "proposed" not in edited(accepted, ODD, "formula", "True")
    assert edited(accepted, ODD, "undo") == ""


def test_a_sentence_has_the_marks_that_it_names_or_was_read_with():
    read = "Digits in a blue circle are even."
    puzzle = setterkit.read(drawn(f"{ODD} {read} Owls hoot."))
    groups = named_marks(puzzle)
    own = {group.selector: sorted(mark.place for mark in group.marks) for group in groups}
    shapes = shapes_by_sentence(puzzle, groups)
    assert [shapes[one] for one in (ODD, read, "Owls hoot.")] == [own['lines("grey")'], own['circles("blue")'], []]
    named = groups_named("Red lines hum.", named_marks(setterkit.read(CROWDED)))
    assert [group.selector for group in named] == ['lines("red")']


def test_an_attempt_is_said_back_and_tried():
    source = drawn(ODD)
    good = attempt(source, Reader(), ODD, "read_as", "Digits on a grey line sum to 10.")
    assert (good.fit, good.faults, len(good.shapes)) == ("obeyed", [], 2)
    assert "10" in good.english[0]
    bad = attempt(source, Reader(), ODD, "formula", "all(odd(one.cell) for one in circles())")
    assert (bad.fit, sorted(bad.faults)) == ("broken", ["r2c2", "r3c3"])
    assert attempt(source, Reader(), ODD, "formula", "r1c1.shaded").unstored == ["shading"]
    assert attempt(link(ODD, underlays=BLUE_CIRCLES), Reader(), ODD, "formula", "odd(r1c1)").fit == "untested"


def test_another_sentences_fault_is_not_the_attempts():
    source = drawn(f"Digits in a blue circle are odd. {ODD}")
    assert attempt(source, Reader(), ODD, "formula", "odd(r1c1)").fit == "obeyed"


def test_every_wording_is_read():
    sentences = (re.sub(r"[#{}]", "", one) for one in wordings())
    coloured = (re.sub(r"(?<=[Aa] )(?=line|dot|cell\b)", "grey ", one) for one in sentences)
    assert [one for one in coloured if not read_sentence(one)] == []


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("Digits on a grey line alt", "Digits on a grey line alternate between odd and even."),
        ("differ least 2", "Adjacent digits on a grey line differ by at least 2."),
        ("Have fun. blue pri", "Have fun. A digit in a blue circle is prime."),
        ("", "A digit in a blue circle is even."),
    ],
)
def test_completions_speak_of_the_puzzles_own_marks(typed, completed):
    groups = named_marks(setterkit.read(drawn(ODD)))
    assert completions(typed, "Blue moons: even!", groups)[0] == completed
    assert not any("cage" in one for one in completions("Digits in a cage", ODD, groups))
