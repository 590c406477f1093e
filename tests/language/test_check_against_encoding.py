"""On generated formulas, the encoding accepts exactly the grids that the check accepts."""

from math import inf
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.language.building import statements_of
from setterkit.language.notation import formula_text
from tests.helpers import all_solutions, make

GRID = {"rows": 3, "cols": 3, "digits": [0, 3], "shading": True, "regions": ["112", "122", "333"]}

# B is a truth value, N a number, C a cell, L a list of cells and M a list of numbers. V is the loop's own cell.
LEAVES = {
    "B": ["V.shaded", "r1c1.shaded", "r2c3.shaded", "True"],
    "N": ["V.digit", "V.value", "V.row", "r1c2.digit", "r2c2.digit", "r3c1.value", "0", "1", "2", "-1", "u"],
    "C": ["V", "r1c1", "r2c2", "r3c2"],
    "L": [
        "rows[0]",
        "cols[1]",
        "boxes[1]",
        "V.neighbours",
        "V.ray('right')",
        "[r1c1, r2c2, r1c1]",
        "rows[2] + rows[1]",
    ],
    "M": ["digits(rows[1])", "[1, 2]"],
}
BRANCHES = {
    "B": [
        *("N == N", "N != N", "N < N", "N <= N < N", "N in M", "N not in M", "C == C", "C in L", "C.shaded"),
        *("B and B", "B or B", "not B", "B if B else B", "B == B", "all(B for c in L)", "any(B for c in L if B)"),
        *("yin_yang()", "all_equal(L)", "prime(N)", "all(a == b for a, b in zip(sorted(M), M))"),
        *("all_different(M)", "all_equal(M)", "connected(L)", "any(a.digit < b.digit for a, b in pairwise(L))"),
        *("all(a.digit != n for a, n in zip(L, M))", "any(sum(digits(s)) == N for s in segments(rows[1], 'shade'))"),
        *(
            "renban(L)",
            "palindrome(L)",
            "thermo(L)",
            "between(L)",
            "zipper(L)",
            "all(k != c.digit for k, c in enumerate(L))",
        ),
    ],
    "N": [
        *("N + N", "N - N", "N * N", "N // N", "N % N", "abs(N)", "-N", "N if B else N", "B + B", "C.digit", "C.col"),
        *("sum(M)", "len(L)", "min(M)", "max(M)", "max(N, N)", "M[N]", "x_sum(L)", "skyscrapers(L)"),
        *("product((M)[:3])", "count_distinct(M)", "count_distinct(L)", "sorted(M)[N]"),
        *("max(M + digits(c for c in cells + cells if B))", "min(M + digits(c for c in cells + cells if B))"),
        *("N or N", "N and N", "N or B or N"),
    ],
    "C": ["L[N]", "C if B else C", "cell(N, N)"],
    "L": [
        "[c for c in L if B]",
        "L[N:]",
        "L[:N]",
        "reversed(L)",
        "L if B else L",
        "takewhile(lambda c: B, L)",
        *("C.touching", "C.seen"),
        *("knight_moves(C)", "king_moves(C)", "bishop_moves(C)", "rook_moves(C)", "queen_moves(C)"),
    ],
    "M": ["[N for c in L]", "[c.digit for c in L if B]", "[N, N, N]", "range(min(N, 3))", "M + M", "sorted(M)"],
}


def generated(kind, random, depth, own="r2c1"):
    template = random.choice((BRANCHES if depth and random.random() < 0.8 else LEAVES)[kind])
    inner = "c" if " for c " in template or "lambda c" in template else own

    def part(letter):
        # The list that a loop runs over is outside that loop.
        return f"({generated(letter, random, depth - 1, own if letter == 'L' else inner)})"

    return "".join(own if letter == "V" else part(letter) if letter in LEAVES else letter for letter in template)


@settings(max_examples=max(250, settings().max_examples))
@given(st.integers(0, 2**32))
def test_solver_and_check_agree_on_generated_formulas(seed):
    random = Random(seed)
    rules = [{"type": "formula", "formula": f"u = unknown(0, 1)\n{generated('B', random, 3)}"}]
    if random.random() < 0.3:
        value = generated("N", random, 1, "o").replace(".value", ".digit").replace("(u)", "(1)")
        rules.append({"type": "formula", "formula": f"def value(o): return {'1' if value == 'u' else value}"})
    has_houses = random.random() < 0.4
    puzzle = make(rules + ["sudoku"] * has_houses, grid=GRID)
    cells = puzzle.grid.cells
    with Solver(puzzle, inf) as solver, Solver(make(["sudoku"] * has_houses, grid=GRID), inf) as loose:
        solver.find()
        for _ in range(12):
            digits = {cell: random.randrange(4) for cell in random.sample(cells, 2 if has_houses else 9)}
            answer = loose.find({"digits": digits, "shading": {cell: random.randrange(2) for cell in cells}})
            if answer:
                assert (solver.find(answer) is not None) == (not broken_rules(puzzle, answer)), rules


@given(st.integers(0, 2**32))
def test_the_text_of_a_generated_formula_reads_back_to_the_same_tree(seed):
    statements = statements_of(f"u = unknown(0, 1)\n{generated('B', Random(seed), 4)}")
    assert statements_of(formula_text(statements)) == statements


LINE = ["r1c1", "r1c2", "r2c2", "r2c3", "r3c3"]
ON_LINE = f"[{', '.join(LINE)}]"
TWINS = {
    "odd(r1c1)": {"type": "odd", "cells": ["r1c1"]},
    "even(r1c1)": {"type": "even", "cells": ["r1c1"]},
    "white_dot(r1c1, r1c2)": {"type": "white-dot", "cells": LINE[:2]},
    "black_dot(r1c1, r1c2)": {"type": "black-dot", "cells": LINE[:2]},
    "killer([r1c1, r2c2, r3c3], 9)": {"type": "killer", "cells": LINE[::2], "total": 9},
    "arrow([r1c1], [r2c2, r2c3])": {"type": "arrow", "bulb": LINE[:1], "cells": LINE[2:4]},
    "quadruple(blocks(2, 2)[0], [1, 2])": {"type": "quadruple", "cells": [*LINE[:3], "r2c1"], "digits": [1, 2]},
    f"thermo({ON_LINE})": {"type": "thermometer", "cells": LINE},
    f"slow_thermo({ON_LINE})": {"type": "thermometer", "cells": LINE, "slow": True},
    f"whisper({ON_LINE}, 3)": {"type": "whisper", "cells": LINE, "gap": 3},
    f"lockout({ON_LINE}, 3)": {"type": "lockout", "cells": LINE, "gap": 3},
    f"ten_line({ON_LINE}, 7)": {"type": "ten-line", "cells": LINE, "total": 7},
    f"nabner({ON_LINE}[:3])": {"type": "nabner", "cells": LINE[:3]},
    **{
        f"{kind.replace('-', '_')}({ON_LINE})": {"type": kind, "cells": LINE}
        for kind in ("parity", "renban", "palindrome", "modular", "entropic", "between", "double-arrow", "zipper")
    },
    "region_sum([r1c2, r1c3, r1c4, r2c4])": {"type": "region-sum", "cells": ["r1c2", "r1c3", "r1c4", "r2c4"]},
    "x_sum(rows[0]) == 9": {"type": "x-sum", "at": "r1c0", "value": 9},
    "sandwich(rows[0]) == 5": {"type": "sandwich", "at": "r1c0", "value": 5},
    "skyscrapers(rows[0]) == 3": {"type": "skyscraper", "at": "r1c0", "value": 3},
}


@pytest.mark.parametrize("formula", TWINS)
def test_a_catalogue_function_is_its_rule(formula):
    rule = TWINS[formula]
    houses = ["latin"] * ("at" in rule)
    with Solver(make([*houses, rule, {"type": "formula", "formula": f"not ({formula})"}]), inf) as solver:
        assert solver.find() is None
    with Solver(make([*houses, {"type": "formula", "formula": formula}]), inf) as solver:
        for _ in range(5):
            answer = solver.find()
            assert not broken_rules(make([rule]), answer)
            solver.exclude(
                {"digits": {cell: answer["digits"][cell] for cell in make([rule]).rules[0].reach(make([]).grid)}}
            )
            if len(rule.get("cells", LINE)) == 1:
                break


def test_yin_yang_as_a_function_has_the_known_count():
    puzzle = make([{"type": "formula", "formula": "yin_yang()"}], grid={"rows": 3, "cols": 3, "shading": True})
    assert sum(1 for _ in all_solutions(puzzle)) == 34
