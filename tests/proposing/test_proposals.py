"""Proposals, on 6x6 puzzles whose rules are in words that the reader does not know."""

import json
import re
import tomllib

import pytest

import setterkit
from setterkit.proposing import stock, terms
from setterkit.rules.formula import Formula
from tests.helpers import run
from tests.reading.links import SUDOKU, cage, circle, dot, line, link

ROWS = ["123456", "456123", "231564", "564231", "312645", "645312"]
SOLUTION = "".join(ROWS)
BOXES = [[[box // 2 * 2 + k // 3, box % 2 * 3 + k % 3] for k in range(6)] for box in range(6)]
RECTANGLE = ("r1c1", "r1c4", "r2c1", "r2c4")
"""Its 1s and 4s can swap."""

SNAILS = [line("r1c1 r1c2 r1c3"), line("r2c4 r2c5 r2c6"), line("r3c1 r3c2 r3c3")]
SNAIL_RULE = "Whatever a snail munches on its green trail adds up to 6."


def puzzle(rules, *shapes, blank=RECTANGLE, solution=SOLUTION):
    cells = [
        [{} if f"r{row}c{col}" in blank else {"value": digit} for col, digit in enumerate(digits, 1)]
        for row, digits in enumerate(ROWS, 1)
    ]
    stored = {"solution": solution} if solution else {}
    return link(SUDOKU + rules, *shapes, board={"cells": cells, "regions": BOXES}, **stored)


def checked(text):
    return setterkit.check(setterkit.read(text, rules_file=setterkit.propose(text).rules_file))


def firsts(text):
    return [one.first for one in setterkit.propose(text).sentences]


def test_a_proposal_has_its_english_its_marks_and_its_fit():
    (first,) = firsts(puzzle(SNAIL_RULE, *SNAILS))
    assert first.english == "For each green line, the sum of its digits is 6."
    assert [(used.selector, used.cells[0]) for used in first.marks] == [('lines("green")', ("r1c1", "r1c2", "r1c3"))]
    assert (first.fit, first.remark) == ("obeyed", 'It takes no account of "whatever", "snail" and "munch".')


def test_check_applies_none_unasked_and_says_when_a_verdict_rests_on_one():
    text = puzzle(SNAIL_RULE, *SNAILS)
    assert setterkit.check(setterkit.read(text)).verdict == "undecided"
    assert "setterkit propose" in run("check", text).output
    assert checked(text).reason.startswith("valid under the proposals that you accepted")


@pytest.mark.parametrize(
    ("rule", "shapes", "english"),
    [
        (
            "Every cage hoards loot whose product is scrawled as its label.",
            [cage("r1c1 r1c2 r1c3", "6"), cage("r3c4 r3c5", "30"), cage("r5c5 r6c5", "4")],
            "product of",
        ),
        (
            "Sleepy circles shelter even digits.",
            [circle(cell) for cell in ("r1c2", "r2c1", "r3c5", "r4c3", "r6c6")],
            "circles (are )?even",
        ),
        (
            "A red dot glues a couple with a sum of 7, and a blue dot a couple with a difference of 2.",
            [
                *(dot(pair, "#FF0000") for pair in ("r1c3 r1c4", "r2c3 r2c4")),
                *(dot(pair, "#0000FF") for pair in ("r3c2 r3c3", "r5c1 r5c2", "r4c5 r4c6")),
            ],
            "red dot have a sum that is 7.*blue dot have a difference that is 2|blue dot.*is 2.*red dot.*is 7",
        ),
    ],
)
def test_rules_are_put_together_from_parts(rule, shapes, english):
    (first,) = firsts(puzzle(rule, *shapes))
    assert re.search(english, first.english)
    assert first.fit == "obeyed"


def test_two_sentences_may_state_one_rule():
    rules = "Green trails have a sum. It is always 6."
    first, second = firsts(puzzle(rules, *SNAILS))
    assert first.english == second.english == "For each green line, the sum of its digits is 6."


def test_a_near_miss_is_read_by_the_phrases():
    (first,) = firsts(puzzle("Anti-knight wizardly rules apply (hooray).", solution=None, blank=()))
    assert "knight" in first.english
    assert first.fit == "untested"


def test_all_given_takes_its_meaning_from_the_clue():
    pairs = [
        f"r{row}c{col} r{row + down}c{col + right}"
        for row in range(1, 7)
        for col in range(1, 7)
        for down, right in ((0, 1), (1, 0))
        if max(row + down, col + right) <= 6
        and int(ROWS[row - 1][col - 1]) + int(ROWS[row + down - 1][col + right - 1]) == 11
    ]
    rules = "A red dot glues chums with a sum of 11. All red dots are given."
    dots = [dot(pair, "#FF0000") for pair in pairs]
    assert "no such mark" in firsts(puzzle(rules, *dots))[1].english
    assert firsts(puzzle(rules, *dots[1:]))[1] is None


@pytest.mark.parametrize("solution", [SOLUTION, None])
def test_a_second_solution_is_never_hidden(solution):
    """Without the lines through the rectangle, the right rule allows two solutions."""
    text = puzzle(SNAIL_RULE, SNAILS[2], line("r4c4 r4c5 r4c6"), line("r5c1 r5c2 r5c3"), solution=solution)
    assert (checked(text).verdict, checked(text).solutions) == ("invalid", "multiple")


def test_no_number_comes_from_the_stored_solution():
    assert firsts(puzzle("Whatever a snail munches on its green trail adds up to my age.", *SNAILS)) == [None]


def test_a_best_reading_that_fails_is_shown_and_not_accepted():
    found = setterkit.propose(puzzle(SNAIL_RULE, *SNAILS, line("r6c1 r6c2")))
    (one,) = found.sentences
    assert (one.proposals[0].fit, one.proposals[0].faults, one.first) == ("broken", ("r6c1", "r6c2"), None)
    assert "THE STORED SOLUTION BREAKS IT" in found.rules_file
    assert tomllib.loads(found.rules_file)["sentence"] == [{"text": one.sentence}]


def test_without_a_solution_it_says_so():
    found = setterkit.propose(puzzle(SNAIL_RULE, *SNAILS, solution=None))
    assert found.sentences[0].first.fit == "untested"
    assert "no stored solution" in found.warnings[0]


@pytest.mark.parametrize(
    "remark",
    [
        "For instance, a snail on r1c1 could munch 1, 2 and 3.",
        "Trails never dawdle across each other or overlap.",
    ],
)
def test_examples_and_remarks_are_talk(remark):
    assert firsts(puzzle(f"{SNAIL_RULE} {remark}", *SNAILS))[1].talk


@pytest.mark.parametrize(
    "twist",
    [
        "Alas, one snail is lying.",
        "For instance, the snails are all lying.",
        "As luck would have it, the corners hold the same digit.",
        "Mind that the bottom row adds up to 30.",
        "By royal decree, one box has no 3.",
        "The wizard has turned every snail into its evil twin.",
        "Frobnicate",
        "Not all boxes contain all digits.",
        "Not every green trail adds up to 6.",
        "Trails that cross have equal digits.",
        "Digits may repeat in boxes.",
        "Sadly, the three corners turn out to be alike.",
        "One green trail does not add up to 6.",
    ],
)
def test_what_could_change_the_puzzle_is_never_passed_over(twist):
    assert checked(puzzle(f"{SNAIL_RULE} {twist}", *SNAILS)).verdict == "undecided"


@pytest.mark.parametrize(
    "twist",
    [
        "Each line starts with a 1.",
        "Lines run uphill.",
        "Lines that cross are siblings.",
        "Green lines continue straight to the end.",
        "Such lines are all marked.",
        "The fog clears, and larger digits are not adjacent.",
        "The grid is covered in fog and no diagonal has a twin.",
        "Every cage also contains its clue.",
        "The corner of a cage is 1.",
        "Cage sums may vary by one.",
        "Cages share nothing.",
        "Cage clues are rounded.",
    ],
)
def test_a_further_rule_in_few_words_is_neither_talk_nor_a_heading(twist):
    rules = "Digits on a green line sum to 6. Digits in a cage sum to the clue in its corner. "
    (one,) = setterkit.propose(puzzle(rules + twist, *SNAILS, cage("r5c1 r5c2", "4"))).sentences
    assert not [own for own in one.proposals if own.talk or own.read_as]


def test_a_rule_in_the_words_of_the_one_before_it_is_no_talk():
    rules = (
        "Draw a snake that moves orthogonally and does not touch itself, not even diagonally. "
        "A digit in a circle counts the cells around it that are on the snake. All circles are slyly on the snake."
    )
    last = setterkit.propose(puzzle(rules, circle("r3c3"), solution=None)).sentences[-1]
    assert (last.sentence[:11], [one for one in last.proposals if one.talk]) == ("All circles", [])


@pytest.mark.parametrize("rule", ["Digits on a green line almost sum to 6.", "The longest green line sums to 6."])
def test_a_word_that_hedges_or_picks_one_clue_is_not_left_out(rule):
    assert firsts(puzzle(rule, *SNAILS)) == [None]


@pytest.mark.parametrize(
    ("rule", "omitted"),
    [
        ("A green trail adds up to 6, but only in the top row.", "top row"),
        ("Whatever a snail munches on its green trail adds up to 6 (in the top row).", "top row"),
        ("In box 1, a snail's green trail adds up to 6.", "box 1"),
        ("Digits on a green line sum to 6 in the upper half.", "upper half"),
        ("Digits on a green line verily sum to 6 (in rows 1 and 3).", "rows 1"),
        ("Green lines verily sum to 6 (odd digits only).", "odd digits only"),
        ("Two green trails add up to 6.", "two"),
        ("The outer green trails add up to 6.", "outer green trails"),
        ("A snail's green trail adds up to 6 if it has a prime.", "prime"),
        ("A snail's green trail adds up to 6 on 2 days.", "2"),
        ("A snail's green trail adds up to 6 beside a circle.", "circle"),
    ],
)
def test_a_reading_that_leaves_out_a_restriction_is_shown_and_not_accepted(rule, omitted):
    found = setterkit.propose(puzzle(rule, *SNAILS, circle("r6c6")))
    (one,) = found.sentences
    assert (omitted in one.proposals[0].omits, one.first) == (True, None)
    assert "IT LEAVES OUT" in found.rules_file
    assert tomllib.loads(found.rules_file)["sentence"] == [{"text": rule}]


def test_a_nickname_is_tried_on_the_marks_that_nothing_explains():
    rule = "The sum of the odd digits on a garland is even."
    (first,) = firsts(puzzle(rule, *SNAILS))
    assert first.read_as == "The sum of the odd digits on a green line is even."


def test_two_measures_are_compared():
    (first,) = firsts(puzzle("The largest digit on each trail is 3 times its smallest digit.", *SNAILS))
    assert first.english == "For each green line, the largest of its digits is 3 times the smallest of its digits."


def test_marks_are_picked_by_the_way_that_they_run():
    lines = [*SNAILS, line("r4c6 r5c6 r6c6")]
    (first,) = firsts(puzzle("Whatever a snail munches on a horizontal trail adds up to 6.", *lines))
    assert first.english == "For each green line along a row, the sum of its digits is 6."


def test_a_rule_of_the_whole_puzzle_is_put_in_standard_words():
    rules = "One cunning doubler lurks in every row, column and box. A doubler counts as twice its digit."
    placing, worth = setterkit.propose(puzzle(rules)).sentences
    assert placing.first.read_as == "Each row, column and region contains one doubler."
    assert (worth.first.read_as, worth.first.fit) == (worth.sentence, "obeyed")
    assert firsts(puzzle(rules.replace("and box", "and box, on an odd digit")))[0] is None


def test_the_solver_tries_a_reading_where_only_the_digits_are_stored():
    """A doubler can make 1, 2, 3 sum to 7, 8 or 9, but never to 10."""
    rules = "Each row, column and box contains one doubler. A doubler counts as twice its digit for all clues. "
    (possible,) = firsts(puzzle(rules + "Whatever a snail munches on its trail adds up to 8.", SNAILS[0]))
    assert possible.fit == "obeyed"
    assert firsts(puzzle(rules + "Whatever a snail munches on its trail adds up to 10.", SNAILS[0])) == [None]


@pytest.mark.parametrize(
    ("companion", "is_taken"),
    [("The digits are counted separately for each trail.", True), ("The middle digit is not counted.", False)],
)
def test_a_sentence_on_how_a_rule_counts_takes_that_rule(companion, is_taken):
    rule, other = firsts(puzzle(f"{SNAIL_RULE} {companion}", *SNAILS))
    assert (other and other.formula) == (rule.formula if is_taken else None)


def test_an_example_is_not_held_against_an_earlier_rule():
    rules = f"Digits in a cage sum to its clue. {SNAIL_RULE} For example, r1c1 + r1c2 + r1c3 = 6."
    assert firsts(puzzle(rules, *SNAILS, cage("r5c1 r5c2", "4")))[1].talk


def test_solve_says_that_it_rests_on_a_proposal(tmp_path):
    text, file = puzzle(SNAIL_RULE, *SNAILS), tmp_path / "rules.toml"
    file.write_text(setterkit.propose(text).rules_file, encoding="utf-8")
    assert "under the proposals that you accepted" in run("solve", text, "--rules", file).stderr


def test_a_bracket_that_adds_a_rule_is_not_left_out():
    lines = (line("r1c1 r1c2 r1c3"), line("r3c1 r3c2 r3c3"))
    assert checked(puzzle("Digits on a green line sum to 6 (and ascend).", *lines)).verdict == "undecided"


@pytest.mark.parametrize("way", ["talk = true", 'read_as = "r1c1 is odd."', 'formula = "r1c1.digit == 1"'])
def test_json_remembers_that_a_proposal_was_accepted(way):
    file = f'version = 1\n[[sentence]]\ntext = "Frobnicate!"\nproposed = true\n{way}\n'
    saved = setterkit.write(setterkit.read(puzzle("Frobnicate!", blank=()), rules_file=file), "json")
    assert setterkit.check(setterkit.read(saved)).rests_on == "under the proposals that you accepted"


def test_the_users_own_rules_file_is_kept():
    text = puzzle(f"{SNAIL_RULE} Frobnicate!", *SNAILS, circle("r6c6"))
    own = 'version = 1\n[[sentence]]\ntext = "Frobnicate!"\ntalk = true\n[[decoration]]\nmarks = "circles()"\n'
    found = setterkit.propose(text, rules_file=own)
    assert [one.sentence for one in found.sentences] == [SNAIL_RULE]
    report = setterkit.check(setterkit.read(text, rules_file=found.rules_file))
    assert (report.rests_on, report.unexplained) == ("under your formulas and the proposals that you accepted", [])


def test_no_time_gives_no_proposal_and_says_why():
    found = setterkit.propose(puzzle(SNAIL_RULE, *SNAILS), timeout=0)
    assert found.sentences[0].proposals == ()
    assert "time ran out" in found.warnings[0]


def test_the_command_writes_a_file_and_never_overwrites_one(tmp_path):
    text, file = puzzle(SNAIL_RULE, *SNAILS), tmp_path / "rules.toml"
    assert run("propose", text, "-o", file).exit_code == 0
    assert "# For each green line" in file.read_text(encoding="utf-8")
    assert run("check", text, "--rules", file).exit_code == 0
    assert run("propose", text, "-o", file).exit_code == 2
    assert json.loads(run("propose", text, "--json").stdout)["sentences"][0]["proposals"][0]["fit"] == "obeyed"


@pytest.mark.parametrize(("answers", "status"), [("what?\n1\n", 0), ("n\n", 3)])
def test_the_command_asks(tmp_path, answers, status):
    text, file = puzzle(SNAIL_RULE, *SNAILS), tmp_path / "rules.toml"
    assert run("propose", text, "-o", file, "--ask", stdin=answers).exit_code == status
    assert run("check", text, "--rules", file).exit_code == status


def test_a_file_for_another_text_is_refused(tmp_path):
    (tmp_path / "text.txt").write_text(SNAIL_RULE, encoding="utf-8")
    result = run("propose", puzzle("", *SNAILS), "--rules", tmp_path / "text.txt", "-o", tmp_path / "r.toml")
    assert (result.exit_code, "not both" in result.output) == (2, True)


def test_answers_that_end_early_write_nothing(tmp_path):
    assert run("propose", puzzle(SNAIL_RULE, *SNAILS), "-o", tmp_path / "r.toml", "--ask", stdin="").exit_code == 2
    assert list(tmp_path.iterdir()) == []


def test_the_stock_names_only_known_concepts():
    known = {concept for concepts, _ in terms._lexicon().values() for concept in concepts}
    parts = [part.wording for section in stock._parts().values() for part in section]
    named = {concept for one in parts for concept in one.needs | one.allows if not concept.startswith("#")}
    assert named - known == {"ban", "blue", "grey", "white"}


def test_each_part_of_the_stock_makes_a_formula():
    parts = stock._parts()
    numbers = {"N": "3", "RUN": "3", "LIST": "[1, 2]", "LISTS": "[[1, 2], [3, 4]]"}
    plainest = dict(numbers)
    for name, section in parts.items():
        plainest[name] = next((one.wording.formula for one in section if "{" not in one.wording.formula), "")
    for name, section in parts.items():
        plainest[name] = plainest[name] or section[0].wording.formula
    start = "m = lines()[0]\na = r1c1\nb = r1c2\nc = r1c3\no = r1c4\nray = rows[0]\nx = 1\ny = 2\n"
    for name, section in parts.items():
        for part in section:
            text = part.wording.formula
            while "{" in text:
                text = stock._HOLE.sub(lambda hole: plainest[hole[1].rstrip("23")].replace("$", hole[2] or "$"), text)
            text = text.replace("$", {"IS": "c.digit", "ARE": "c"}.get(name.split("_")[-1], "m"))
            text = re.sub("MARKS|KIND", "lines()", text).replace("CELLS", "cells")
            assert Formula(f"{start}result = {text}\nTrue").statements, text


def test_no_proposal_reads_a_label_that_a_check_could_not():
    rule = "Digits in a cage do not repeat, and sum to the snail's total in the corner."
    cages = [cage("r1c1 r1c2", 3), cage("r3c1 r3c2", 5), cage("r4c5 r5c4 r5c5", "2 1/2")]
    assert checked(puzzle(rule, *cages, solution=None)).verdict == "undecided"
