"""Finding the puzzles in files and folders."""

import csv
import io
import json
import textwrap

import pytest

import setterkit
from setterkit.tasks.sources.inputs import Layout, inputs_of
from setterkit.tasks.sources.source_text import SourceText
from tests.helpers import FIXTURES, SOLVED_4X4, document, fixture
from tests.tasks.samples import NINE, OPEN_NINE, UNIQUE

LINK = setterkit.write(fixture("sudoku"), "sudokupad")
ONE_LINE_JSON = json.dumps(document(["sudoku"], 4, title=f"a,{LINK}"))


@pytest.fixture
def entries(tmp_path):
    def found(content, name="input.txt", **layout):
        (path := tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(inputs_of([str(path)], Layout(**layout), lambda _: False, print, print)[0].entries())

    return found


def texts(found):
    return {
        entry.number: entry.source_text.text if isinstance(entry.source_text, SourceText) else None for entry in found
    }


def table(rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("name", ["input.txt", "input.csv"])
@pytest.mark.parametrize(
    "text",
    [
        LINK + "\n",
        "\n".join(textwrap.wrap(LINK, 60)),
        NINE,
        "\n".join(textwrap.wrap(NINE, 9)),
        "\n".join(",".join(row) for row in SOLVED_4X4),
        "\n".join(["1" + "." * 15] * 16),
        ",".join(NINE),
        ONE_LINE_JSON,
        (FIXTURES / "sudoku.json").read_text(),
        f"pzprv3\nsudoku\n{LINK}\n{LINK}",
        "",
    ],
    ids=range(11),
)
def test_one_puzzle_stays_one(entries, text, name):
    assert texts(entries(text, name)) == {None: text}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Hello, world\n{NINE}", {None: f"Hello, world\n{NINE}"}),
        (f"{LINK}\r\n\r\n# old\r\n<{LINK}>\r\noops", {1: LINK, 4: f"<{LINK}>", 5: "oops"}),
        (f"{NINE}  # easy\r{OPEN_NINE}\r", {1: NINE, 2: OPEN_NINE}),
        (f"- {LINK}\n2. {LINK}", {1: LINK, 2: LINK}),
        (f"# only one\n{LINK}", {2: LINK}),
        (f"{LINK}?a=1,2\n{LINK}?a=3,4", {1: f"{LINK}?a=1,2", 2: f"{LINK}?a=3,4"}),
        (f"{ONE_LINE_JSON}\n{ONE_LINE_JSON}", {1: ONE_LINE_JSON, 2: ONE_LINE_JSON}),
        (f"{NINE}\n{NINE}".encode("utf-16"), {1: NINE, 2: NINE}),
        (f"{NINE}\n\xff\n{NINE}".encode("latin-1"), {1: NINE, 2: "ÿ", 3: NINE}),
    ],
    ids=range(9),
)
def test_lists(entries, text, expected):
    assert texts(entries(text)) == expected


def test_a_list_that_looks_like_a_grid_needs_saying(entries):
    assert texts(entries(f"{UNIQUE}\n{UNIQUE}", is_list=True)) == {1: UNIQUE, 2: UNIQUE}
    assert "lists no puzzle" in str(entries("# nothing", is_list=True)[0].source_text)


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["form.csv", "form.txt"])
def test_form_exports(entries, delimiter, encoding, name):
    note = f'one, two; "three"\r\n{LINK}'
    rows = [
        ["Näme", "Video", "Your link", "Notes, if any"],
        ["Zoë", "https://example.com/1", LINK, note],
        [],
        ["Bo", "https://example.com/2", f" {NINE} ", ""],
        ["Cy", "https://example.com/3", "", "forgot"],
    ]
    found = entries(table(rows, delimiter).encode(encoding), name)
    assert texts(found) == {2: LINK, 4: NINE, 5: None}
    assert found[0].columns == {"Näme": "Zoë", "Video": "https://example.com/1", "Notes, if any": note}
    assert str(found[2].source_text) == 'the column "Your link" is empty'


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (f"Ann,{LINK}\nBo,{LINK}", [{"column 1": "Ann"}, {"column 1": "Bo"}]),
        (f"link\n{LINK}", [{}]),
        (f"sep=|\nwho|link\nAnn|{LINK}", [{"who": "Ann"}]),
        (f"link,a,A\n{LINK},1\n{LINK},1,2,3", [{"a": "1", "A (2)": ""}, {"a": "1", "A (2)": "2", "column 4": "3"}]),
        (f"who,link\n{'x' * 200_000},{LINK}", [{"who": "x" * 200_000}]),
    ],
    ids=range(5),
)
def test_odd_tables_lose_no_cell(entries, text, columns):
    found = entries(text, "form.csv")
    assert [(entry.source_text, entry.columns) for entry in found] == [(SourceText(LINK), one) for one in columns]


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize("titles", [[["Round 3", "", ""], []], [["# Exported today"], ["# By a form"]]])
def test_titles_above_the_header_are_passed_over(entries, titles, delimiter, capsys):
    found = entries(table([*titles, ["Name", "Link", "Note"], ["Al", "later", "x"], ["Bo", LINK, ""]], delimiter))
    assert texts(found) == {4: "later", 5: LINK}
    assert found[1].columns == {"Name": "Bo", "Note": ""}
    assert "above the header" in capsys.readouterr().out


def test_a_sparse_header_is_no_title(entries):
    assert texts(entries(table([["", "Link", "Note"], ["Al", "later", "x"], ["Bo", LINK, ""]]))) == {
        2: "later",
        3: LINK,
    }


@pytest.mark.parametrize("header", [[], [["Name", "Link, as in https://sudokupad.app/abc123"]]])
@pytest.mark.parametrize("cell", [f"Here it is: {LINK} Thanks!", f'=HYPERLINK("{LINK}")'])
def test_links_among_words_make_a_column(entries, header, cell):
    found = entries(table([*header, ["Al", cell], ["Bo", cell]]), "form.csv")
    assert [(entry.source_text.text, *entry.columns.values()) for entry in found] == [(cell, "Al"), (cell, "Bo")]


def test_a_comment_that_mentions_a_puzzle_is_not_its_column(entries):
    assert texts(entries(table([["Link", "Note"], [NINE, f"After {LINK}"]]), "form.csv")) == {2: NINE}


@pytest.mark.parametrize("rows", [[], [["Al", UNIQUE]]])
def test_a_form_without_links_asks_for_its_column(entries, rows):
    (found,) = entries(table([["Name", "Puzzle"], *rows]), "form.csv")
    assert (
        str(found.source_text)
        == 'none of the columns "Name" and "Puzzle" holds a puzzle link; choose one with --column'
    )


def test_a_grid_with_headings_is_no_form(entries):
    text = table([[f"Column{number}" for number in range(4)], *map(list, SOLVED_4X4)])
    assert texts(entries(text, "grid.csv")) == {None: text}


def test_two_columns_of_puzzles_are_not_guessed_between(entries):
    text = table([["Draft", "Final"], [OPEN_NINE, NINE]])
    assert '"Draft" and "Final" hold puzzles; choose one with --column' in str(entries(text, "a.csv")[0].source_text)
    assert texts(entries(text, "a.csv", column="final")) == texts(entries(text, "a.csv", column="2")) == {2: NINE}
    assert 'there is no column "3"' in str(entries(text, "a.csv", column="3")[0].source_text)


def test_a_stray_quotation_mark_hides_no_row_in_silence(entries):
    found = entries(f'who,link\nAnn,{LINK}\n"Bo"x,{LINK}\nCy,{LINK}\n"Di,{LINK}\nEd,{LINK}\n', "form.csv")
    assert texts(found) == {2: LINK, 3: None, 4: LINK, 5: None}
    assert "lines 5-6 cannot be read" in str(found[-1].source_text)


def test_a_folder_is_walked_in_natural_order(tmp_path, capsys):
    for name in ["10.json", "2.sdk", "sub/a", ".git/b.json", "picture.PNG", "Thumbs.db", "empty/.keep"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(NINE)
    *files, empty = inputs_of([str(tmp_path), str(tmp_path / "empty")], Layout(), lambda _: False, print, print)
    assert [one.name for one in files] == [str(tmp_path / name) for name in ["2.sdk", "10.json", "sub/a"]]
    assert "holds no puzzle" in str(empty.error)
    assert "passed over 1 file" in capsys.readouterr().out


PUZZ = "https://puzz.link/p?nurikabe/3/3/2n"
OTHER = "https://puzz.link/p?nurikabe/3/3/3n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"#1 {PUZZ}\n# soon\n#2 TBD\n#3: {NINE}", {1: PUZZ, 3: "#2 TBD", 4: NINE}),
        (f"# {PUZZ}\n# see https://example.com/x\n{OTHER}", {1: f"# {PUZZ}", 3: OTHER}),
        (f"1. {NINE}\nHard: {OPEN_NINE}", {1: NINE, 2: OPEN_NINE}),
        (f"{PUZZ}\n{UNIQUE}", {1: PUZZ, 2: UNIQUE}),
        (f"{UNIQUE}\n{NINE}", {1: UNIQUE, 2: NINE}),
        (f"{LINK}\n{NINE[:-1]}", {1: LINK, 2: NINE[:-1]}),
        (f"{PUZZ}\n{ONE_LINE_JSON}", {1: PUZZ, 2: ONE_LINE_JSON}),
        (f"{ONE_LINE_JSON}\n\n{PUZZ}", {1: ONE_LINE_JSON, 3: PUZZ}),
        (f"Two for you\n{PUZZ}\n{OTHER}", {1: "Two for you", 2: PUZZ, 3: OTHER}),
        (f"{PUZZ}\n#..○......#....○", {1: PUZZ, 2: "#..○......#....○"}),
    ],
    ids=range(10),
)
def test_no_line_of_a_list_is_skipped_or_merged(entries, text, expected):
    assert texts(entries(text)) == expected


def unread(found):
    return [entry.source_text.parsed(setterkit.read).unread for entry in found]


def test_a_label_on_a_line_may_state_a_rule(entries):
    found = entries(f"{NINE} # easy\n{NINE} # anti-knight\nNo 5 in a corner: {PUZZ}\nWeek 2: {PUZZ}")
    assert unread(found) == [(), ("anti-knight",), ("No 5 in a corner:",), ()]


def test_a_heading_with_a_colon_speaks_of_the_lines_below_it(entries):
    _, first, _, second = entries(f"Anti-king:\n{NINE}\nEasy ones:\n{OPEN_NINE}")
    assert unread([first, second]) == [("Anti-king:",), ()]


@pytest.mark.parametrize("line", ["Easy: {}", "{} easy", "#1a {}", "# {}"])
def test_a_small_grid_with_a_label_is_an_entry(entries, line):
    assert texts(entries(f"{LINK}\n{line.format(UNIQUE)}")) == {1: LINK, 2: UNIQUE}


def test_a_grid_with_slashes_below_a_link_is_an_entry(entries):
    assert list(texts(entries(f"{LINK}\n1.3./3..2/.1.3/4..1"))) == [1, 2]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (["Entry 1", ""], "Entry 2"),
        (["# 1", ""], "# 2"),
        (["P-101", "Moonrise"], "P-102"),
        (["My first puzzle", ""], "Moonrise"),
        (["Sudoku", ""], "Sudoku"),
        (["Al", "see email"], "Bo"),
    ],
)
def test_a_first_row_like_the_next_is_an_entry(entries, first, second):
    assert list(texts(entries(table([first, [second, LINK]]), "form.csv"))) == [1, 2]


def test_a_page_with_two_links_to_one_puzzle_is_no_list(entries):
    page = f"Here is my new one.\n{LINK}\n{setterkit.write(fixture('sudoku'), 'fpuzzles')}"
    assert texts(entries(page)) == {None: page}


@pytest.mark.parametrize(
    "first", [["7", "Al", ""], ["7", "Al", "Puzzle"], ["", "Al", "later"], ["", "Al", ""], ["", "Al", "Will send it"]]
)
def test_a_first_row_without_its_link_is_an_entry(entries, first):
    assert list(texts(entries(table([first, ["8", "Bo", LINK], ["9", "Cy", NINE]]), "form.csv"))) == [1, 2, 3]


@pytest.mark.parametrize(
    "header", [["Nr", "Wer", "Aufgabe"], ["", "Nom", "Grille"], ["", "name", ""], ["番号", "名前", "問題"]]
)
def test_a_header_in_any_language_is_no_entry(entries, header):
    assert texts(entries(table([header, ["8", "Bo", LINK]]), "form.csv")) == {2: LINK}


def test_sparse_rows_above_no_header_are_no_titles(entries):
    rows = [["Al", "", "", ""], ["Bo", "later", "x", "y"], ["Cy", LINK, "x", "y"]]
    assert texts(entries(table(rows), "form.csv")) == {1: None, 2: "later", 3: LINK}


def test_a_second_column_of_puzzles_is_noticed_though_few_fill_it_in(entries):
    rows = [["Puzzle", "Second puzzle"], [NINE, PUZZ], *[[NINE, ""]] * 3]
    assert "hold puzzles; choose one" in str(entries(table(rows), "form.csv")[0].source_text)


@pytest.mark.parametrize("puzzle", [NINE, LINK, ONE_LINE_JSON], ids=["grid", "link", "json"])
def test_a_forms_rules_column_is_heeded(entries, puzzle):
    rule = "Digits in the corners wobble."
    said = ["Normal sudoku rules apply.", rule, f"Thanks! Like {PUZZ}", ""]
    rows = [["Name", "Puzzle", "Rules"], *(["Sam Knight", puzzle, text] for text in said)]
    assert unread(entries(table(rows), "form.csv", column="Puzzle")) == [(), (rule,), (), ()]
