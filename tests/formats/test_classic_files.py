"""Files and links of other sudoku programs give their givens, and nothing that a solver has entered."""

import json
import zlib
from base64 import b32hexencode

import pytest

import setterkit
from setterkit import InputError
from setterkit.tasks.sources.inputs import Layout, inputs_of

FULL = "".join(str((3 * row + row // 3 + col) % 9 + 1) for row in range(9) for col in range(9))
CELLS = "".join(digit if place % 5 in (1, 3) else "." for place, digit in enumerate(FULL))
ZEROS = CELLS.replace(".", "0")
OTHER = "1" + CELLS[1:]


def rows(cells):
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def lines(cells):
    return "\n".join(rows(cells))


def framed(cells):
    drawn = [f" |{row[:3]}|{row[3:6]}|{row[6:]}|" for row in rows(cells)]
    frame, ruling = " *-----------*", " |---+---+---|"
    return "\n".join([frame, *drawn[:3], ruling, *drawn[3:6], ruling, *drawn[6:], frame])


def spaced(first, between=" "):
    cells = [first, *(cell.replace(".", "129") for cell in CELLS[1:])]
    return "\n".join(between.join(row) for row in rows(cells))


def opensudoku(*games, head=""):
    return (
        f'<?xml version="1.0"?>\n<opensudoku>{head}' + "".join(f'<game data="{g}"/>' for g in games) + "</opensudoku>"
    )


def saved_game(version, notes):
    cells = (f"{digit}|{notes}|{int(given == '.')}|" for digit, given in zip(FULL, CELLS))
    return opensudoku(f"version: {version}&#10;{''.join(cells)}")


def coach(**fields):
    packed = zlib.compress(json.dumps({"gridSize": 9, "givenDigits": ZEROS, **fields}).encode())
    return "SCv7_32_" + b32hexencode(packed).decode().lower().rstrip("=")


def read(text):
    return setterkit.read(text, on_warning=id)


def cells_of(puzzle):
    return "".join(puzzle.givens["digits"]).replace(" ", "")


WIKI = "https://www.sudokuwiki.org/sudoku.htm?bd="
BASE32 = "0123456789abcdefghijklmnopqrstuv"
BITS = [2 ** int(digit) + (given != ".") for digit, given in zip(FULL, CELLS)]
SHORTENED = "0" + "".join(
    "0ABCDEFGHIJKLMNOPQRST"[int(d) + (1 if n % 2 == 0 else 11)] for n, d in enumerate(ZEROS.replace("0", ""))
)

PLAIN = {
    "ss with X": lines(CELLS.replace(".", "X")),
    "ss with !": "\n".join(
        line.strip(" |").replace("|", "!").replace("+", "!") for line in framed(CELLS).split("\n")[1:-1]
    ),
    "sdk": f"#AAnn\n#DA random puzzle\n#CNo remarks\n#B03-03-2026\n#LEasy\n#Uhttps://example.org/\n{lines(CELLS)}",
    "sdk on one line": f"#AAnn\n{CELLS}",
    "sdk in lower case": f"#Aann\n#Leasy\n#Sown\n#Bmarch\n{lines(CELLS)}",
    "plus between boxes": "\n".join(f"{row[:3]}+{row[3:6]}+{row[6:]}" for row in rows(CELLS)),
    "hodoku": f":0000:x:{CELLS}:::",
    "rated": f"{CELLS} ED=10.5/1.2/1.2",
    "rated with a semicolon": f"{CELLS};7.2",
    "rated by HoDoKu": f"{CELLS} #1 Easy (224)",
    "bank": f"00a1b2c3d4e5 {ZEROS}  1.2",
    "opensudoku": opensudoku(ZEROS, head="<name>Easy</name><level>easy</level>"),
    "exchange": f"https://sudokuexchange.com/play/?s={ZEROS}&d=2",
    "exchange, shortened": f"sudokuexchange.com/play/?s={SHORTENED}",
    "wiki": WIKI + CELLS,
    "wiki in a sentence": f"Try {WIKI}{CELLS}.",
    "wiki over two lines": f"{WIKI}{ZEROS[:30]}\n{ZEROS[30:]}\nAnn",
    "coach": f"https://sudoku.coach/en/solver/{ZEROS}",
    "coach, packed": f"https://sudoku.coach/en/construct/{coach()}",
}
WITH_PROGRESS = {
    "ss with moves": f"{framed(CELLS)}\n\nI001\nE02007",
    "ss clipboard": f"{framed(CELLS)}\n\n{framed(OTHER)}\n\n{spaced('1', '   ')}",
    "sdk": f"[Puzzle]\n{lines(CELLS)}\n[State]\n{lines(FULL)}\n[PencilMarks]\n12,,3",
    "sdx": spaced("u1"),
    "hodoku": f":0901-1:14:+1{CELLS[1:]}:312 513:414::",
    "hodoku's cells alone": f"+1{CELLS[1:]}",
    "hodoku's cells in a frame": framed(CELLS).replace("|.", "|+1", 1),
    "sdk with no heading for its givens": f"#AAnn\n{lines(CELLS)}\n[State]\n{lines(FULL)}",
    "opensudoku 1": saved_game(1, "1,2,"),
    "opensudoku 3": saved_game(3, "0"),
    "opensudoku 4": saved_game(4, "0|6"),
    "opensudoku 5": saved_game(5, "0|6|3").replace("data=", 'hint_usage="0" rating_level="2" user_note="" cells_data='),
    "wiki in base 32": WIKI + "".join(BASE32[code // 32] + BASE32[code % 32] for code in BITS),
    "wiki S9B": WIKI + "S9B" + "".join("0" + cell.replace(".", "a") for cell in CELLS),
    "coach": coach(userDigits=FULL),
}


@pytest.mark.parametrize("has_progress", [False, True])
def test_the_puzzle_is_the_givens(has_progress):
    for name, text in (WITH_PROGRESS if has_progress else PLAIN).items():
        for pasted in (text, "\ufeff" + text.replace("\n", "\r\n") + "\r\n", f"```\n{text}\n```"):
            warnings = []
            puzzle = setterkit.read(pasted, on_warning=warnings.append)
            assert (cells_of(puzzle), [rule.type for rule in puzzle.rules], puzzle.unread) == (CELLS, ["sudoku"], ()), (
                name
            )
            assert ["left out" in warning for warning in warnings] == ([True] if has_progress else []), name


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        (f"#AAnn\n#DAnti-knight rules apply.\n{lines(CELLS)}", "knight"),
        (f"#Anti-knight\n{lines(CELLS)}", "knight"),
        (f"#AAnn\n#Anti-knight\n{lines(CELLS)}", "knight"),
        (f"#AAnn\n#Non-consecutive\n{lines(CELLS)}", "consecutive"),
        (f"Anti-knight\n{lines(CELLS.replace('.', 'X'))}", "knight"),
        (f":0000:x:{CELLS}::: # anti-knight", "knight"),
        (f"[Puzzle]\n{lines(CELLS)}\n[Regions]\n{lines(FULL)}", "regions"),
        (f"{CELLS} ED=1.5/1.2/1.2 anti-king", "king"),
        (f"No 4s in the corners\n:0000:x:{CELLS}:::", "corners"),
        (opensudoku(ZEROS, head="<description>Diagonal rules apply.</description>"), "Diagonal"),
        (opensudoku(ZEROS, head="<cage/>"), "cage"),
        (f"https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={ZEROS}", "jigsaw"),
        (coach(givenConstraints=[{"type": "fog", "segments": [{"cells": [0]}]}]), "fog"),
        (coach(givenColours="0,1"), "givenColours"),
        (coach(givenColours="0,,"), "givenColours"),
        (coach(givenConstraints=[{"type": "renban", "segments": [{"cells": [0, 1]}, {"cells": [1, 2]}]}]), "renban"),
    ],
)
def test_what_may_be_a_rule_is_unread(text, unread):
    puzzle = read(text)
    assert cells_of(puzzle) == CELLS
    assert unread in " ".join(puzzle.unread)


def test_the_last_candidate_of_an_sdx_cell_is_no_given():
    cells = ["123456789"] * 81
    cells[:9] = [*"1234567", "u8", "9"]
    for place in range(9, 81):
        struck = {str(col + 1) for col in range(8) if col == place % 9 or (place < 27 and col // 3 == place % 9 // 3)}
        cells[place] = "".join(digit for digit in cells[place] if digit not in struck)
    puzzle = read("\n".join(" ".join(row) for row in rows(cells)))
    assert cells_of(puzzle) == "1234567" + "." * 74


@pytest.mark.parametrize(
    ("constraint", "cells", "parameters", "wanted"),
    [
        ({"type": "greaterLess"}, [1, 0], {}, {"type": "less-than", "cells": ["r1c2", "r1c1"]}),
        ({"type": "twoCellSum"}, [0, 9], {"sum": 15}, {"type": "xv", "total": 15}),
        ({"type": "ratio"}, [0, 1], {"ratio": 3}, {"type": "black-dot", "ratio": 3}),
        ({"type": "whisper", "settings": {"difference": 4}}, [0, 10], {}, {"type": "whisper", "gap": 4}),
        ({"type": "pillArrow"}, [1, 0, 9, 18], {}, {"bulb": ["r1c1", "r1c2"], "cells": ["r2c1", "r3c1"]}),
    ],
)
def test_clues_of_sudoku_coach(constraint, cells, parameters, wanted):
    puzzle = read(coach(givenConstraints=[constraint | {"segments": [{"cells": cells, "parameters": parameters}]}]))
    assert wanted.items() <= json.loads(setterkit.write(puzzle, "json"))["rules"][1].items()


def test_a_labelled_line_gives_way_to_a_link_or_a_grid():
    assert cells_of(read(f"{WIKI}{ZEROS}\n\nSolution: {FULL}")) == CELLS
    assert cells_of(read(f"{lines(CELLS)}\n\nSolution: {FULL}")) == CELLS


def test_variants_that_a_link_names():
    assert [rule.type for rule in read(f"sudokuwiki.org/SudokuX.aspx?bd={ZEROS}").rules].count("diagonal") == 2
    cage = {"type": "cage", "segments": [{"cells": [0, 9], "parameters": {"sum": "5"}}]}
    _, killer = read(coach(givenConstraints=[cage])).rules
    assert (list(map(str, killer.cells)), killer.total) == (["r1c1", "r2c1"], 5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WIKI + ZEROS[1:], "has 80 cells"),
        (WITH_PROGRESS["wiki S9B"][:-2], "cut short"),
        (f":0000:x:{CELLS[:-1]}q:::", '"q" at r9c9'),
        (f"[Puzzle]\n{lines(CELLS)[1:]}", "row 1 has 8 cells"),
        (f"[Puzzle]\n{lines(CELLS)}\n[Puzzle]\n{lines(OTHER)}", "more than one"),
        (f"{framed(OTHER)}\n\n{framed(CELLS)}", "more than one"),
        (f":0000:x:{CELLS}:::\n:0000:x:{OTHER}:::", "more than one"),
        (f"[Puzzle]\n{'1' * 500_000}", "the limit is 500,000"),
        (spaced("u1 5"), "row 1 of the .sdx file has 10 cells"),
        (spaced("1"), "does not show which digits are given"),
        (opensudoku(ZEROS)[:-4], "is broken"),
        (opensudoku(), "holds no game"),
        (opensudoku(ZEROS, ZEROS), "holds 2 puzzles"),
        ('<!DOCTYPE opensudoku [<!ENTITY a "1">]><opensudoku><game data="&a;"/></opensudoku>', "declares entities"),
        (coach()[:-20], "cut short"),
        (coach(note="a" * 600_000), "which is the limit"),
        ("https://sudoku.coach/en/s/Ab12", "holds none"),
        ("3x3#123456789", "random seed"),
        ("2x2:a4_1_3", "has 4 cells, and its grid needs 16"),
        ("2x2:5o_", "r1c1 of the Solo id is 5"),
        ("2x2k:p,aa,p", "borders do not fit"),
        ("9x9:zzzz", "no size of Solo"),
    ],
    ids=lambda value: value[:25],
)
def test_bad_input_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def entries_of(path, text):
    path.write_text(text)
    (found,) = inputs_of([str(path)], Layout(), lambda _: False, id, id)
    return [entry.source_text.parsed(read) for entry in found.entries()]


@pytest.mark.parametrize(
    "text",
    [
        opensudoku(CELLS, OTHER),
        f"#AAnn\n{CELLS}\n{OTHER}",
        *(
            f"{form.format(CELLS)}\n{form.format(OTHER)}\n"
            for form in (":0000:x:{}:::", "{} ED=2.0/1.2/1.2", "{},7.1", "00a1b2c3d4e5 {}  1.2", WIKI + "{}")
        ),
    ],
)
def test_a_file_of_many_is_a_batch(tmp_path, text):
    assert [(cells_of(one), one.unread) for one in entries_of(tmp_path / "many.txt", text)] == [
        (CELLS, ()),
        (OTHER, ()),
    ]


def test_what_a_collection_says_counts_for_each_game(tmp_path):
    text = opensudoku(CELLS, OTHER, head="<author>Ann</author><comment>Anti-king rules apply.</comment>")
    found = [(one.author, one.unread) for one in entries_of(tmp_path / "many.opensudoku", text)]
    assert found == [("Ann", ("Anti-king rules apply.",))] * 2


def test_its_name_tells_an_sdx_file_without_entries(tmp_path):
    assert list(map(cells_of, entries_of(tmp_path / "one.SDX", spaced("12")))) == [CELLS]


def test_solo_boxes_are_as_high_as_its_first_number():
    puzzle = read("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#3x2x%3Aa6_1zg")
    assert (cells_of(puzzle)[:4], puzzle.grid.regions[2]) == (".61.", "112233")
    assert [rule.type for rule in puzzle.rules] == ["sudoku", "diagonal", "diagonal"]


def test_solo_regions_and_cages():
    # The regions are the rows, and the cages the columns.
    puzzle = read("3jk:1h,f______,______f,6_6_6f")
    assert puzzle.grid.boxes == tuple(puzzle.grid.cells[start : start + 3] for start in (0, 3, 6))
    assert [(rule.cells, rule.total) for rule in puzzle.rules[1:]] == [(puzzle.grid.cells[n::3], 6) for n in range(3)]


def test_a_solvers_state_alone_is_no_puzzle():
    with pytest.raises(InputError, match="does not show the givens"):
        read(f"[State]\n{lines(OTHER)}")


def test_a_mark_that_the_solver_has_narrowed_to_one_is_no_given():
    givens = "".join(digit if place % 4 == 1 else "." for place, digit in enumerate(FULL))

    def marks(place):
        row, col = divmod(place, 9)
        box = [line[col // 3 * 3 :][:3] for line in rows(givens)[row // 3 * 3 :][:3]]
        return "".join(sorted(set(FULL) - {*rows(givens)[row], *givens[col::9], *"".join(box)}))

    cells = [marks(place) if given == "." else given for place, given in enumerate(givens)]
    assert len(cells[0]) > 1
    cells[0] = FULL[0]
    assert cells_of(read("[SDX]\n" + "\n".join(map(" ".join, rows(cells))))) == givens
