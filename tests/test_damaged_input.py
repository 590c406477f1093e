"""Whatever happens to a real input, the outcome is a result or a PuzzleError, and what is read stays as it is."""

import json
import os
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from msgspec import structs

import setterkit
from setterkit.cli.report_text import report_lines
from setterkit.formats import WRITTEN, lzstring
from setterkit.formats.losses import CUT_SHORT
from setterkit.rules import RULE_TYPES, meaning
from tests.damage import with_other_content, with_other_value, with_other_words, with_typos
from tests.genres.test_each_genre import HOST, SOLVED
from tests.helpers import FIXTURE_NAMES, FIXTURES, document, example, fixture, read_noting, write_noting

ROUNDS = 1500 if os.environ.get("HYPOTHESIS_PROFILE") == "thorough" else 30
NAMES = [*FIXTURE_NAMES, *SOLVED]
PLAIN_FORMATS = ("json", "puzzlink", "pzprv3", "text")
FORMULAS = FIXTURES / "formulas"
LAYERS = [
    {"name": "doublers"},
    *({"name": one, "kind": one} for one in ("loop", "walls", "paths", "bridges", "triangles")),
]
SCF = "1A2bC3k9Zq0x4*xwtTitle*aAuthor*"
ZIPPED = "{ce:[[{v:1},],[,]],l:[{wp:[[0.5,0.5],[0.5,1.5]],c:67F067,th:8}],o:[{ct:[1,1],r:t,te:'it\\'s',c2:#F}]}"


@cache
def sample(name):
    if name in FIXTURE_NAMES:
        return fixture(name)
    solution = {layer: tuple(rows.split("/")) for layer, rows in SOLVED[name].items()}
    return structs.replace(setterkit.read(HOST + name), solution=solution)


@cache
def written(name, format):
    """Return a sample in a format, or the plain sudoku where the format cannot hold it at all."""
    try:
        return write_noting(sample(name), format, lossy=True)[0]
    except setterkit.PuzzleError:
        return write_noting(fixture("sudoku"), format, lossy=True)[0]


def is_used(text, random, formats=WRITTEN, **options):
    """Say whether the text could be read. If so, check, draw and write it. Any error but a PuzzleError is raised."""
    try:
        puzzle, _ = read_noting(text, **options)
    except setterkit.PuzzleError:
        return False
    with suppress(setterkit.PuzzleError):
        report = setterkit.check(puzzle, timeout=0.01)
        assert list(report_lines(puzzle, report))
        assert "disagree" not in report.reason
    with suppress(setterkit.PuzzleError):
        write_noting(puzzle, "svg")
    as_json = setterkit.write(puzzle, "json")
    heard = []
    assert setterkit.write(setterkit.read(as_json, on_warning=heard.append), "json") == as_json
    assert all("checked only if a formula adds it" in warning for warning in heard)
    assert_stable(puzzle, random.choice(formats))
    return True


def assert_stable(puzzle, format):
    try:
        text, warnings = write_noting(puzzle, format)
    except setterkit.PuzzleError:
        assert format != "json"
        return
    if format in ("iss", "text"):  # one is not read, and the other is read only with its kind
        return
    again, _ = read_noting(text)
    # A link that ends early converts, and where the format cannot show that, a warning does.
    assert again.unread or all(entry == CUT_SHORT and entry in "".join(warnings) for entry in puzzle.unread)
    if not again.unread:
        assert (meaning(again.rules, again.grid), again.givens) == (meaning(puzzle.rules, puzzle.grid), puzzle.givens)


@pytest.mark.parametrize("format", [format for format in WRITTEN if format != "iss"])
def test_typos(format):
    random = Random(format)
    names = NAMES if format in ("json", "puzzlink", "pzprv3") else ["sudoku", "yin-yang", "kropki"]
    texts = [with_typos(written(name, format), random) for name in random.choices(names, k=ROUNDS)]
    assert is_used(written("sudoku", format), random), "whole input is refused"
    outcomes = {is_used(text, random) for text in texts}
    # Compressed data survives hardly any typo; `test_wrong_values` damages what is inside it.
    assert outcomes == {True, False} if format in PLAIN_FORMATS else False in outcomes


@pytest.mark.parametrize("format", ["puzzlink", "pzprv3"])
def test_typos_in_the_clues_of_every_genre(format):
    random, outcomes = Random(format), set()
    for name in ["sudoku", "yin-yang", "kropki", *SOLVED] * (ROUNDS // 15):
        text = written(name, format)
        start = text.rstrip("/").rindex("/") + 1 if format == "puzzlink" else len(text) // 3
        outcomes.add(is_used(text[:start] + with_typos(text[start:], random), random, [format]))
    assert outcomes == {True, False}


@pytest.mark.parametrize(("prefix", "text", "pack"), [("scl", ZIPPED, lzstring.compress), ("scf", SCF, str)])
def test_typos_in_sudokupads_short_spellings(prefix, text, pack):
    random = Random(0)
    links = [f"https://sudokupad.app/{prefix}{pack(with_typos(text, random))}" for _ in range(ROUNDS)]
    assert {is_used(link, random) for link in links} == {True, False}


@pytest.mark.parametrize("format", ["json", "sudokupad", "fpuzzles", "sudokumaker", "penpa"])
def test_wrong_values(format):
    random = Random(format)
    names = random.sample(NAMES, max(8, min(len(NAMES), ROUNDS // 10)))
    texts = [with_other_content(written(name, format), random) for name in random.choices(names, k=ROUNDS)]
    assert {is_used(text, random, [format, *WRITTEN]) for text in texts} == {True, False}


def test_odd_fields_in_every_rule_type():
    random, outcomes = Random(0), set()
    for kind in [*RULE_TYPES.values()] * (ROUNDS // 30):
        rule = example(kind)
        field = random.choice([name for name in kind.__struct_fields__ if name in rule] or kind.__struct_fields__)
        rule[field] = with_other_value(rule.get(field), random)
        layers = [layer for layer in LAYERS if layer["name"] in (kind.layer_kind.kind, rule.get("other"))]
        grid = {"rows": 6, "cols": 6, "digits": [1, 6], "shading": True, "layers": layers}
        outcomes.add(is_used(json.dumps(document([rule], grid=grid)), random))
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("format", "extras"),
    [
        ("pzprv3", {"pzpr": {"genre": "sudoku", "flags": "f", "variant": "x", "metadata": {"comment": "Hi"}}}),
        ("sudokupad", {"sudokupad": {"board": [9, 9, 0, 0], "regions": [[[0, 0]]], "metadata": {"solution": "1"}}}),
        ("fpuzzles", {"fpuzzles": {"grid": {"r1c1": {"a": 1}}, "b": [1]}, "sudokupad": {"foglight": [[0, 0]]}}),
        ("sudokumaker", {"sudokumaker": {"constraints": [{"type": 1, "disabled": True}], "messages": {"a": "b"}}}),
    ],
)
def test_wrong_extras(format, extras):
    random, whole = Random(format), json.loads(written("sudoku", "json"))
    texts = [json.dumps(whole | {"extras": with_other_value(extras, random)}) for _ in range(ROUNDS // 2)]
    assert True in {is_used(text, random, [format]) for text in texts}


@pytest.mark.parametrize("damage", [with_typos, with_other_words])
def test_damaged_rules_texts(damage):
    random = Random(0)
    for name in random.choices(["five-on-a-side", "variant-sudoku", "akari/5/4/clbg6ah"], k=ROUNDS // 3):
        link = written(name, "sudokupad")
        assert is_used(link, random, ["sudokupad"], rules_text=damage(setterkit.read(link).rules_text, random))


def test_damaged_formulas_and_rules_files():
    random = Random(0)
    text, link, file = (FORMULAS.joinpath(f"even-lines.{end}").read_text("utf-8") for end in ("json", "link", "toml"))
    formula = setterkit.read(text).rules[1].formula
    formulas, files = set(), set()
    for damage in [with_typos, with_other_words] * (ROUNDS // 2):
        changed = text.replace(json.dumps(formula), json.dumps(damage(formula, random)))
        assert changed.count('"formula"') == 2
        formulas.add(is_used(changed, random, ["json"]))
        files.add(is_used(link, random, ["json"], rules_file=damage(file, random)))
    assert formulas == files == {True, False}


def test_typos_in_answers_and_instructions():
    random, refusals = Random(0), {setterkit.verify: 0, setterkit.solution_code: 0}
    coded = fixture("five-on-a-side")
    for name in random.choices([name for name in NAMES if sample(name).solution], k=4 * ROUNDS):
        answer = "\n".join(row for rows in sample(name).solution.values() for row in rows)
        instruction = random.choice([with_typos, with_other_words])(coded.solution_code.instruction, random)
        for use, puzzle, text in (
            (setterkit.verify, sample(name), with_typos(answer, random)),
            (setterkit.solution_code, coded, instruction),
        ):
            try:
                use(puzzle, text)
            except setterkit.PuzzleError:
                refusals[use] += 1
    assert all(0 < count < 4 * ROUNDS for count in refusals.values()), refusals
