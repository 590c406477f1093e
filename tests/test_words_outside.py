"""Words round a link, on its page or in its metadata: talk changes nothing, and a rule is never passed over."""

import json

import pytest

import setterkit
from setterkit.formats import lzstring
from setterkit.formats.addresses import ShortLinkError
from setterkit.formats.detection import detect
from setterkit.reading.asides import further_rules
from setterkit.reading.phrase_reader import NO_TEXT
from setterkit.tasks.sources import cache
from tests.helpers import fixture, make, read_noting, run, write_noting

GRID = "1.343412.1434321"
PLAIN = setterkit.read(GRID)
LINK = setterkit.write(PLAIN, "sudokupad")
NURIKABE = "https://puzz.link/p?nurikabe/3/3/2n"
FORMS = {
    "sudokupad": LINK,
    "fpuzzles": setterkit.write(PLAIN, "fpuzzles"),
    "json": setterkit.write(PLAIN, "json"),
    "text": GRID,
    "rows": setterkit.write(PLAIN, "text"),
}
KNIGHT = "Cells a knight's move apart cannot contain the same digit."
ODD = "Digits in the corners wobble."

TALK = [
    "This is number 3 in my series, and it should be quick.",
    "Hi all, here's my first puzzle! Feedback welcome.",
    "Dear Ms King,\nplease find attached my entry for round 3.\nKind regards,\nAda Brown",
    "Could you test this one before Friday? It took me 25 minutes, and I'm not sure it is not too hard.",
    "Red Dawn\nby Sam Knight",
    "I made this on the ferry, drop me a line if you get stuck :)",
    "Puzzle 12 (4x4), difficulty 2/5, 2026-03-01 09:15",
    "Thanks to ziggy_77 and Ann for testing.",
    "Rules:\nNormal sudoku rules apply.",
    "Place the digits 1 to 4 once each in every row, column and box.",
    "The rules are in the link.",
    "Hallo! Viel Spaß beim Lösen.",
    "Sent from my phone\nTel. +44 20 7946 0958",
    "I could not sleep, so I doodled this.",
]
RULES = [
    KNIGHT,
    ODD,
    "Anti-Knight Sudoku",
    "PS it is antiking too",
    "The diagonals count as well.",
    "r1c2 is even",
    "No 4s in the corners!",
    "1 and 2 never meet",
    "Odd ones hug.",
    "Use the digits 0 to 3.",
    "Same rules as last week.",
    "Killer",
    "There is one more rule, see the picture.",
    "The first one is a 3.",
    "Wolves eat any sheep they can see.",
    "Hi, Diagonals too.",
    "Clumps never mingle.",
    "Gleiche Ziffern dürfen sich nicht berühren.",
    "Samat luvut eivät saa koskettaa toisiaan.",
    "対角線も同じ",
]


@pytest.mark.parametrize("text", TALK)
def test_talk_states_no_rule(text):
    assert further_rules(text, PLAIN) == []


@pytest.mark.parametrize("text", RULES)
def test_what_may_be_a_rule_is_picked_out_of_talk(text):
    assert further_rules(f"Hello!\n{text}\nHave fun.", PLAIN) == [text]


@pytest.mark.parametrize(
    ("text", "is_further"),
    [
        ("My first killer sudoku!", False),
        ("Digits in a cage sum to its total. They do not repeat.", False),
        ("Digits may repeat in cages.", True),
        ("The cages sulk.", True),
        ("Ignore the cage.", True),
        ("My first thermo sudoku!", True),
    ],
)
def test_a_puzzles_own_clues_may_be_named_but_not_changed(text, is_further):
    puzzle = make(["sudoku", {"type": "killer", "cells": ["r1c1", "r1c2"], "total": 3}], 4)
    assert bool(further_rules(text, puzzle)) == is_further


def test_a_genre_may_be_named_if_it_is_the_puzzles():
    puzzle = setterkit.read(NURIKABE)
    assert further_rules("A little Nurikabe. Normal Nurikabe rules apply. A little Tapa.", puzzle) == ["A little Tapa."]


def test_a_description_is_talk_only_where_it_is_true():
    assert further_rules("Just shading.", setterkit.read(NURIKABE)) == []
    assert further_rules("Just shading.", PLAIN) == ["Just shading."]


def test_the_puzzles_title_is_a_title_only_where_it_stands_as_one():
    puzzle = fixture("sudoku", title="Knight", author="Bishop")
    text = 'Knight by Bishop\nHere is "Knight".\nMind the knight.'
    assert further_rules(text, puzzle) == ["Mind the knight."]


@pytest.mark.parametrize("layout", ["{words}\n{puzzle}", "{puzzle}\n\n{words}"])
@pytest.mark.parametrize("form", FORMS)
def test_words_above_or_below_any_form(form, layout):
    def verdict(words):
        return setterkit.check(read_noting(layout.format(words=words, puzzle=FORMS[form]))[0]).verdict

    assert verdict("Hello, have fun!") == verdict("Normal sudoku rules apply.") == "valid"
    assert verdict(ODD) == "undecided"
    assert verdict(KNIGHT) == ("invalid" if form in ("sudokupad", "fpuzzles") else "undecided")


@pytest.mark.parametrize(
    "text",
    [
        f"[{ODD}]({LINK})",
        f'<a href="{LINK}">{ODD}</a>',
        f"<{LINK}|{ODD}>",
        f"{LINK}\n\n{ODD}\n\n{LINK}",
        f"<p>{ODD}</p><p>{LINK}</p>",
        f"Hi,\n> {ODD}\n> {LINK}",
    ],
    ids=range(6),
)
def test_words_in_markup_and_between_links(text):
    assert setterkit.read(text).unread == (ODD,)


@pytest.mark.parametrize("words", ["antiknight", "r1c1 is shaded"])
def test_words_right_below_a_puzz_link_link_are_not_its_data(words):
    puzzle, warnings = read_noting(f"{NURIKABE}\n{words}")
    assert (puzzle.unread, warnings) == ((words,), [])


def page(rules="", comment="Thanks, all!"):
    return f"""Quiet Pond
(Published on 2. May 2026, 09:30 by Heron)

Normal sudoku rules apply. {rules}

f-puzzles: {FORMS["fpuzzles"]}
SudokuPad: {LINK}

Solution code: Row 2

Last changed on 3. May 2026, 10:00
Solved by Knight, RedBox, zed
Comments
on 4. May 2026, 11:00 by zed
The 3 in row 4 was a lovely deduction.
on 3. May 2026, 12:00 by Heron
{comment}
Difficulty: 2
Solved: 3 times
"""


def test_a_page_is_one_puzzle_with_its_code():
    report = json.loads(run("check", "-", "--json", stdin=page()).stdout)
    assert (report["verdict"], report["code"]) == ("valid", "3412")


def test_a_rule_on_the_page_or_in_its_setters_comment_counts():
    assert setterkit.read(page(ODD)).unread == setterkit.read(page(comment=ODD)).unread == (ODD,)


@pytest.mark.parametrize(("title", "verdict"), [("Seven Boxes", "valid"), ("Anti-Knight Pond", "undecided")])
def test_a_pages_title_counts_if_it_names_a_rule(title, verdict):
    assert setterkit.check(setterkit.read(page().replace("Quiet Pond", title))).verdict == verdict


def test_the_pages_code_comes_before_the_links():
    link = setterkit.write(
        setterkit.read(LINK, rules_text="Normal sudoku rules apply.\nSolution code: Row 1"), "sudokupad"
    )
    puzzle, warnings = read_noting(f"{link}\n\nSolution code: Row 2")
    assert setterkit.check(puzzle).code == "3412"
    assert "Row 1" in warnings[0]


@pytest.mark.parametrize("other", [NURIKABE, "..343412..434321", "..34\n3412\n..43\n4321"], ids=range(3))
def test_a_second_puzzle_is_not_passed_over(other):
    with pytest.raises(setterkit.InputError, match="more than one puzzle"):
        setterkit.read(f"{LINK}\n{other}")


@pytest.mark.parametrize(
    ("entry", "verdict"),
    [("talk = true", "valid"), ("formula = 'r1c1.digit == 2'", "invalid"), (f'read_as = "{KNIGHT}"', "invalid")],
)
def test_a_rules_file_settles_such_a_sentence(entry, verdict):
    puzzle = setterkit.read(page(ODD), rules_file=f'version = 1\n[[sentence]]\ntext = "{ODD}"\n{entry}')
    assert setterkit.check(puzzle).verdict == verdict
    assert puzzle.solution_code.instruction == "Row 2"


def with_metadata(link=LINK, **metadata):
    document = json.loads(lzstring.decompress(detect(link).content))
    document["metadata"] |= metadata
    return f"https://sudokupad.app/scl{lzstring.compress(json.dumps(document))}"


@pytest.mark.parametrize("key", ["description", "giftmessage", "Rules"])
def test_a_links_other_text_fields_count(key):
    assert setterkit.read(with_metadata(**{key: ODD})).unread == (ODD,)
    assert setterkit.read(with_metadata(**{key: "For Ann, with love"}, msgcorrect="Row 1 was hard!")).unread == ()


@pytest.mark.parametrize("rule", [KNIGHT, ODD])
@pytest.mark.parametrize("place", ["page", "metadata"])
def test_a_converted_link_keeps_the_rule(place, rule):
    puzzle = setterkit.read(page(rule) if place == "page" else with_metadata(description=rule))
    back = setterkit.read(write_noting(setterkit.read(setterkit.write(puzzle, "json")), "sudokupad")[0])
    assert (set(back.rules), back.unread) == (set(puzzle.rules), puzzle.unread)
    assert back.rules_text.count(rule) == 1


def test_a_link_without_a_text_takes_the_pages():
    link = with_metadata(rules="")
    assert setterkit.read(link).unread
    assert setterkit.check(setterkit.read(f"Normal sudoku rules apply.\n{link}")).verdict == "valid"


def test_rewording_a_sentence_does_not_explain_the_drawing_of_a_link_without_a_text():
    thermo = make(["sudoku", {"type": "thermometer", "cells": ["r1c1", "r1c2"]}], 4)
    text = f"{ODD}\n{with_metadata(setterkit.write(thermo, 'sudokupad'), rules='')}"
    file = f'version = 1\n[[sentence]]\ntext = "{ODD}"\nread_as = "{KNIGHT}"'
    assert setterkit.read(text, rules_file=file).unread == (NO_TEXT,)


def test_words_round_short_links_outlast_the_look_up(monkeypatch):
    long = {"https://preview.tinyurl.com/pond": FORMS["fpuzzles"], "https://sudokupad.app/pond": LINK}
    monkeypatch.setattr(cache, "recall", lambda short, any_age: long[short])
    result = run("check", f"{ODD} Play {' or '.join(long)}", "--json", "--offline")
    assert json.loads(result.stdout)["unread"] == [ODD]


def test_the_older_host_of_sudokupad():
    assert setterkit.read(LINK.replace("sudokupad.app", "cracking-the-cryptic.web.app/sudoku")) == setterkit.read(LINK)
    with pytest.raises(ShortLinkError):
        detect("See cracking-the-cryptic.web.app/sudoku/Ab3dE6gH9j")
