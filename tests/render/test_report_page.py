"""The report that is sent back, read as HTML. tests/web opens it in a browser."""

import subprocess
import sys
from html.parser import HTMLParser

import pytest
from msgspec import structs

import setterkit
from setterkit.render.report import report_page
from tests.helpers import FIXTURE_NAMES, FIXTURES, SOLVED_4X4, fixture, make

EVEN_LINES = (FIXTURES / "formulas/even-lines.link").read_text(encoding="utf-8")
MARKUP = '</title></pre><b id="x">&amp;</b><script>1</script>'


class Page(HTMLParser):
    """The text and the pictures' titles of a report, in plain sight and folded away."""

    def __init__(self, puzzle, solution=True, warnings=(), **options):
        super().__init__()
        self.open, self.tags, self.attributes = [], set(), set()
        self.words, self.titles = {False: [], True: []}, {False: [], True: []}
        report = setterkit.check(puzzle, explain=True, **options)
        self.html = report_page(puzzle, report, solution=solution, warnings=warnings)
        self.feed(self.html)
        self.shown, self.folded = (" ".join(" ".join(self.words[one]).split()) for one in (False, True))
        self.shown_pictures, self.folded_pictures = self.titles[False], self.titles[True]

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)
        self.open += [tag] * (tag != "meta")

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        if self.open[-2:] == ["svg", "title"]:
            self.titles["details" in self.open].append(data)
        elif "main" in self.open and "svg" not in self.open:
            self.words["details" in self.open].append(data)


@pytest.mark.parametrize("name", FIXTURE_NAMES)
def test_a_valid_puzzle_needs_no_other_file_and_spoils_nothing(name):
    page = Page(fixture(name))
    assert "Valid The puzzle has exactly one solution." in page.shown
    assert ["filled in" in title for title in page.shown_pictures + page.folded_pictures] == [False, True]
    assert not page.tags & {"script", "link", "img", "a", "iframe"}
    assert not page.attributes & {"src", "href", "style", "open"}


def test_the_code_is_folded_away():
    page = Page(fixture("five-on-a-side"))
    assert "S364218957" in page.folded
    assert "S364218957" not in page.shown


def test_a_wrong_stored_code_does_not_give_the_right_one_away():
    page = Page(fixture("five-on-a-side", solution_code={"instruction": "Row 4", "code": "123"}))
    assert "The stored code is not the one" in page.shown
    assert "364218957" not in page.shown
    assert "The stored code is 123, but the solution gives 364218957." in page.folded


def test_faults_are_named_and_marked():
    wrong = ["2234", *SOLVED_4X4[1:]]
    page = Page(make(["sudoku"], 4, givens={"digits": ["....", *SOLVED_4X4[1:]]}, solution={"digits": wrong}))
    assert "Invalid The given solution is wrong." in page.shown
    assert "sudoku Row 1 has 2 more than once, at r1c1 and r1c2." in page.shown
    assert "marked: r1c1, r1c2" in page.shown_pictures[0]
    assert "filled in; marked: r1c1, r1c2" in page.folded_pictures[0]


def test_two_solutions_are_folded_away_with_their_differences():
    page = Page(make(["sudoku"], 4, givens={"digits": ["..34", "3412", "..43", "4321"]}))
    marks = "marked: r1c1, r1c2, r3c1, r3c2"
    assert page.shown_pictures == [f"A 4x4 puzzle; {marks}"]
    assert page.folded_pictures == [f"A 4x4 puzzle, filled in; {marks}"] * 2
    assert "at r1c1 would leave exactly one solution" in page.folded
    assert "r3c2 1 / 2" in page.folded


def test_warnings_from_reading_are_in_view():
    assert "The link ends early." in Page(fixture("sudoku"), warnings=["the link ends early"]).shown


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"solution": {"digits": ["2234", *SOLVED_4X4[1:]]}},
        {"solution_code": {"instruction": "Row 1", "code": "4321"}},
        {"givens": {"digits": ["..34", "3412", "..43", "4321"]}},
        {"unread": ["The moon is full."]},
    ],
    ids=["valid", "wrong-solution", "wrong-code", "two-solutions", "provisional"],
)
def test_a_report_without_the_solution_holds_none_of_it(changes):
    fields = {
        "givens": {"digits": ["....", *SOLVED_4X4[1:]]},
        "solution_code": {"instruction": "Row 1", "code": "1234"},
        "extras": {"sudokupad": {"metadata": {"msgcorrect": "The password is swordfish"}}},
    }
    puzzle = make(["sudoku"], 4, **fields | changes)
    assert "swordfish" in Page(puzzle).html
    page = Page(puzzle, solution=False)
    assert (page.shown_pictures, page.folded) == (["A 4x4 puzzle"], "")
    assert not [spoiler for spoiler in ("swordfish", "1234", "4321", "r1c1") if spoiler in page.html]


def test_conflicting_clues_are_marked():
    page = Page(make(["sudoku"], 4, givens={"digits": ["1..1", "..2.", "....", "...."]}))
    assert "Why there is no solution" in page.shown
    assert page.shown_pictures == ["A 4x4 puzzle; marked: r1c1, r1c4"]


def test_each_sentence_is_shown_with_its_reading():
    page = Page(setterkit.read(EVEN_LINES))
    assert "Undecided Part of the rules was not understood." in page.shown
    assert "Normal sudoku rules apply. sudoku" in page.shown
    assert "that sum is even. Not understood" in page.shown
    assert "no verdict on the puzzle" in page.shown
    assert not any("filled in" in title for title in page.shown_pictures)


def test_a_verdict_that_rests_on_formulas_says_so_and_shows_them():
    page = Page(setterkit.read(EVEN_LINES, rules_file=(FIXTURES / "formulas/even-lines.toml").read_text()))
    assert "Valid under your formulas The puzzle has exactly one solution." in page.shown
    assert "total % 2 == 0" in page.shown


def test_a_rating_is_shown_if_there_is_one():
    assert "Difficulty" not in Page(fixture("sudoku")).shown
    assert "Difficulty Easy." in Page(setterkit.read("1.3.3..2.1.34..1"), rate=True).shown


def test_rules_that_no_sentence_gave_are_put_in_words():
    assert "must be consecutive, and all these cells are shaded. white-dot" in Page(fixture("five-on-a-side")).shown


def test_a_time_limit_is_no_verdict():
    assert "Undecided The time limit" in Page(fixture("five-on-a-side", solution={}), timeout=0).shown


@pytest.mark.parametrize("field", ["title", "author", "rules_text", "unread"])
def test_a_strangers_markup_stays_text(field):
    page = Page(fixture("sudoku", **{field: [MARKUP] if field == "unread" else MARKUP}))
    assert MARKUP in page.shown
    assert not page.tags & {"b", "script"}


def test_control_characters_are_spelt_out():
    page = Page(structs.replace(fixture("sudoku"), title="a\x1b[2J\u202eb\ud800"))
    assert r"a\x1b[2J\u202eb\ud800" in page.shown
    assert b"\x1b" not in page.html.encode()


def test_it_needs_no_flask():
    program = (
        "import sys; sys.modules['flask'] = sys.modules['werkzeug'] = None;"
        "import setterkit, setterkit.render.report; puzzle = setterkit.read('1.....2..3.....4');"
        "print(setterkit.render.report.report_page(puzzle, setterkit.check(puzzle))[:15])"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "<!doctype html>\n"
