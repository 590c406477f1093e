"""The typed tree: what it refuses when it is built, and its text."""

import json

import pytest

import setterkit
from setterkit.grid import Cell
from setterkit.language import tree, types
from setterkit.language.building import builtin, catalogue, statements_of
from setterkit.language.mistakes import MistakeError
from setterkit.language.notation import formula_text
from tests.helpers import SOLVED_4X4, document, make


def verdict(formula):
    rules = ["sudoku", {"type": "formula", "formula": formula}]
    return setterkit.check(make(rules, 4, givens={"digits": ["....", *SOLVED_4X4[1:]]})).verdict


@pytest.mark.parametrize(
    ("formula", "message", "pointed_at"),
    [
        ("True or r1c1 > 3", "a number is needed here, not a cell; use its .digit", "r1c1"),
        ("all(c.number > 0 for c in [] + cells)", "a cell has no .number", "number"),
        ("all(one.digit > 0 for one in dots())", "a mark has no .digit; use its .cell", "digit"),
        ("def unused(c): return sum(rows)\nTrue", "a number is needed here, not a list", "sum"),
        ("def big(c): return c.digit > 2\nTrue or big(rows[0])", "a list has no .digit", "digit"),
        ("True or renban(r1c1)", "a list is needed here, not a cell", "renban"),
        ("all(True for k, c in enumerate(cells) if k.shaded)", "a number has no .shaded", "shaded"),
        ("all(True for a, b, c in enumerate(cells))", "there are 3 names for 2 items", "a, b, c"),
        ("all(True for c in cells if c)", "something true or false is needed here, not a cell", "c)"),
        ("(r1c1 if r1c2.digit > 1 else 3) == r1c1", "this is a cell in one case and a number in another", "r1c1 if"),
        (
            "True or rows[0] == cols[0]",
            'a list cannot be compared with a list; compare their items, or use "in"',
            "rows",
        ),
        ("True or r1c1 in ['up']", "a cell cannot be compared with a text", "r1c1"),
        ("all(len(one) > 0 for one in [rows[0], r1c1])", "a list is needed here, not a cell", "len"),
        ("len([one for one in [1, r1c1]]) == 2", "a number in one case and a cell in another", "[one for"),
        ("([True, 1] if False else digits(cells))[2:][0].shaded", "a number has no .shaded", "shaded"),
        ("def value(c): return c", "a number is needed here, not a cell", "def value"),
    ],
)
def test_a_mistake_is_found_before_anything_is_worked_out(formula, message, pointed_at):
    with pytest.raises(setterkit.InputError) as error:
        statements_of(formula)
    first, shown, caret = str(error.value).splitlines()
    assert message in first
    assert shown[caret.index("^") :].startswith(pointed_at)


@pytest.mark.parametrize(
    "formula",
    [
        "def over(n): return lambda c: c.digit < n\nlen(takewhile(over(3), rows[0])) == 2",
        "all(rule(rows[0]) for rule in (renban, thermo))",
        "def first(items): return items[0]\nfirst(first(rows)).digit == first([1, 2])",
        "def join(a, b): return a + b\nlen(join(rows[0], cols[0])) == join(3, 5)",
        "all(sum(digits(part)) == total for part, total in [(rows[0][:2], 3), ([r1c3, r1c4], 7)])",
        "all(pair[1].digit == pair[0] + 1 for pair in enumerate(rows[0]))",
        "look = r1c1.ray\nsum(digits(look('right'))) == 9",
        "all(sum(digits(row[1:])) == row[0] for row in [(3, r1c1, r1c2), (9, r1c2, r1c3, r1c4)])",
        "all(rule(clue) for rule, clue in [(odd, r1c1), (renban, rows[0])])",
        "all(all_different(items) for items in [rows[0], digits(rows[0])])",
        "enumerate(rows[0])[r1c1.digit][0] < 2",
        "[(k, c) for k, c in enumerate(rows[0]) if c.digit > 2][0][0] + 1 == 3",
        "[(c, k) for k, c in enumerate(rows[0]) if c.digit > 2][-1][0].digit == 4",
        "reversed((1, r1c2, r1c3) if r1c1.digit == 1 else [])[:2][1].digit == 2",
        "all(k - n == 2 for n, (k, c) in enumerate(p for p in enumerate(rows[0]) if p[1].digit > 2))",
        "value = r1c2.digit\nvalue == 2",
        pytest.param(
            "f = odd\ng = even\n" + "f = [f, g][0]\ng = [g, f][0]\n" * 60 + "f(r1c1) and g(r1c2)", id="many-choices"
        ),
    ],
)
def test_functions_and_mixed_lists_take_the_types_of_their_use(formula):
    *definitions, last = formula.split("\n")
    assert verdict(formula) == "valid"
    assert verdict("\n".join([*definitions, f"not ({last})"])) == "invalid"


def test_value_must_be_a_function_once_a_cell_is_asked_for_its_value():
    with pytest.raises(setterkit.InputError, match=r'"value" names the function.*\n    value = 3\n {12}\^'):
        verdict("value = 3\nr1c1.value == 3")


@pytest.mark.parametrize("items", ["(2, 3)", "(2,)", "[2, 3]", "{2, 3}"])
def test_a_failure_quotes_a_list_with_the_brackets_that_were_typed(items):
    (finding,) = setterkit.verify(make([{"type": "formula", "formula": f"r1c1.digit in {items}"}], 4), SOLVED_4X4)
    assert finding.message.startswith(f"r1c1.digit in {items} is false")


def test_a_saved_puzzle_with_a_mistaken_formula_still_opens():
    saved = document([{"type": "formula", "formula": "True or r1c1 > 3"}], 4)
    puzzle = setterkit.read(json.dumps(saved))
    assert json.loads(setterkit.write(puzzle, "json")) == saved
    with pytest.raises(setterkit.InputError, match=r"use its \.digit"):
        setterkit.check(puzzle)


def test_a_tree_can_be_built_without_text():
    cell = tree.Variable("c", types.CELL)
    shaded = tree.Loop("c", tree.Attribute(tree.Constant(Cell(2, 2)), "touching"), (tree.Attribute(cell, "shaded"),))
    total = tree.Call(builtin("sum"), (tree.Each(tree.Attribute(cell, "digit"), (shaded,)),))
    rule = tree.Requirement(tree.Comparison((total, tree.Constant(10)), ("==",)))
    assert formula_text([rule]) == "sum(c.digit for c in r2c2.touching if c.shaded) == 10"
    with pytest.raises(MistakeError, match="a number is needed"):
        tree.Call(builtin("sum"), (tree.Each(cell, (shaded,)),))


@pytest.mark.parametrize(
    "text",
    [
        "1 - (2 - 3) == (1 - 2) * 3 ** -1 + (-2) ** 2 - -r1c1.digit",
        "(True or False) and not (True if False else r1c1.shaded) and (1 < 2) < 3",
        "def f(a, b): return a[1:] + b[:-1]\nn = unknown(-2, 5)\n(lambda: len(f(rows, cols)))() > n",
        "any(a == c for k, [a, b] in enumerate(neighbours) for c in lines('grey')[0] if k not in [1, 2])",
    ],
)
def test_text_has_the_brackets_that_it_needs_and_no_more(text):
    assert formula_text(statements_of(text)) == text


def test_each_function_of_the_catalogue_is_well_typed():
    assert all(isinstance(builtin(name).type, types.Function) for name in catalogue())


def test_a_large_formula_that_fails_is_reported_and_not_refused():
    formula = "all(sum(1 for a in cells for b in cells for d in rows[0]) == 0 for c in cells[:2])"
    document = {
        "version": 1,
        "grid": {"rows": 9, "cols": 9, "digits": [1, 9]},
        "rules": [{"type": "formula", "formula": formula}],
    }
    findings = setterkit.verify(setterkit.read(json.dumps(document)), "1" * 81)
    assert [one.rule for one in findings] == ["formula", "formula"]
