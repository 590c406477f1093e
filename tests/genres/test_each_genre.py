"""Each genre from link to proof and back. The puzzles are our own, and pzprjs accepts each answer here."""

import json

import pytest
from msgspec import structs

import setterkit
from setterkit.formats.pzpr.genre_names import PZPR_GENRES
from tests.helpers import make, read_noting, run, write_noting

HOST = "https://puzz.link/p?"
SOLVED = {
    "skyscrapers/4/4/g4h3p33u": {"digits": "3124/4213/2341/1432"},
    "minarism/3/3/jhjgi2l": {"digits": "231/312/123"},
    "kakuro/3/3/l3-m-blfj8i": {"digits": "62./981/.92"},
    "ripple/4/3/lq8oj4m": {"digits": "2132/4321/1213"},
    "fillomino/4/3/g3g1i4g4g2": {"digits": "3331/2444/2422"},
    "nurikabe/4/4/2m2g2k": {"shading": "UUSS/SSUS/USUS/USSS"},
    "cave/4/4/i6k2i4h": {"shading": "SUUU/SSSU/SUSU/SUUU"},
    "kurodoko/4/4/j3j45k": {"shading": "UUSU/USUU/UUUS/SUUU"},
    "hitori/4/3/323231142344": {"shading": "SUUS/USUU/UUUS"},
    "heyawake/4/4/li0a880g0g": {"shading": "USUU/UUUS/UUUU/UUUU"},
    "lits/5/4/50i0cj4": {"shading": "SSSUU/SUSSU/USSUS/UUSSS"},
    "norinori/4/4/bcgg20": {"shading": "USSU/SUUU/SUUU/USSU"},
    "starbattle/5/5/1/75b2d86o": {"shading": "UUUUS/UUSUU/SUUUU/UUUSU/USUUU"},
    "tapa/4/4/ja8g5o": {"shading": "SSSS/UUUS/SUUS/SSSS"},
    "akari/5/4/clbg6ah": {"shading": ".SUUU/SUUU./UUU.S/.USUU"},
    "nonogram/4/3/h2g3g3g2g3g3g": {"shading": "UUSS/USSS/USSS"},
    "aqre/4/4/i4g1g0g23": {"shading": "SUUU/SUUU/SSUU/USSS"},
    "ayeheya/4/4/690u002h2": {"shading": "SUSU/UUUU/USUS/UUUU"},
    "invlitso/5/4/ang00ak": {"shading": "UUUUS/USUUS/USSSS/UUUUS"},
    "shimaguni/4/4/9kgs40g243": {"shading": "SUSS/USUU/SSUS/SUSS"},
    "stostone/4/4/bd0gd02g22": {"shading": "USUS/USUS/SUSU/SUSU"},
    "nurimaze/5/4/sv4gue619374c2": {"shading": "USSUU/UUUSU/USUUU/USSSU"},
    "aquapelago/5/4/o2k2j": {"shading": "SUSUU/UUUUS/USUSU/SUUUU"},
    "cbanana/5/4/hagaiam72g7": {"shading": "SSSSS/SSSSS/UUUUU/SUSSU"},
    "kurotto/5/4/h5h2j1g6k7g": {"shading": "SUUSS/USUSS/UUUSU/SUSUS"},
    "nurimisaki/5/4/j2p4g2h": {"shading": "UUUSU/USUUU/USSUS/USUUS"},
    "tasquare/5/4/k-10t": {"shading": "USSSS/USSSS/USSSS/USSSS"},
    "nothree/4/4/icel4en6e": {"shading": "USUU/UUUS/USUU/SUUS"},
    "yajikazu/4/4/a10b11b22a12a3140b41": {"shading": "SUUU/UUUS/USUU/SUUS"},
    "slither/4/3/66ci1b": {"walls": "+ + + + +/         /+-+-+-+-+/|       |/+ +-+-+-+/| |      /+-+ + + +"},
    "simpleloop/5/4/4400": {"loop": "┌┐.┌┐/││.││/│└─┘│/└───┘"},
    "mashu/5/4/00201i0": {"loop": "┌───┐/│┌─┐│/│└┐││/└─┘└┘"},
    "yajilin/5/4/c31c11l": {"shading": "UUS.S/UU.UU/UUUUU/UUUUU", "loop": "┌┐x.x/││.┌┐/│└─┘│/└───┘"},
    "yajilin-regions/4/4/a808vog2g0": {"shading": "UUUS/USUU/UUUU/UUUU", "loop": "┌─┐x/│x└┐/│┌┐│/└┘└┘"},
    "koburin/4/4/kakb": {"shading": "UUUS/U.UU/UUUU/S.UU", "loop": "┌─┐x/│.└┐/└─┐│/x.└┘"},
    "castle/4/4/c220a14.g02.b": {"loop": "┌─┐x/│x│x/└─┘x/xxxx"},
    "country/4/4/8o0cvog3g3": {"loop": "xx┌┐/┌─┘│/│x┌┘/└─┘x"},
    "moonsun/4/4/aq0d1o3ckc0i": {"loop": "┌┐┌┐/│└┘│/│xx│/└──┘"},
    "midloop/4/4/mfv5fm": {"loop": "┌─┐x/└┐└┐/x└┐│/xx└┘"},
    "shakashaka/5/4/jbi.mc": {"triangles": "□◤◥□./□◣◢◤◥/.◤◥◣◢/□◣◢.□"},
    "hashi/5/4/g22k.4g3h3g4443": {"bridges": "+ +-+ + +/  | |    /+ + + +=+/  | | | H/+ + + + +/  H | | |/+ +=+-+=+"},
    "numlin/5/4/h2h1g3g1h23l": {"paths": "x┌╴xx/╷│╶┐╷/│└╴╵│/└───┘"},
    "dbchoco/4/3/1eok33h1h": {"walls": "+-+-+-+-+/| |   | |/+ + + + +/| |   | |/+-+-+ +-+/|   |   |/+-+-+-+-+"},
    "sashigane/4/3/hm3igo": {"walls": "+-+-+-+-+/| |   | |/+ +-+ + +/|   | | |/+-+-+-+ +/|       |/+-+-+-+-+"},
    "pentominous/4/3/6c6kci": {"walls": "+-+ +-+-+/| |.| | |/+ +-+ + +/|     | |/+-+-+-+ +/ .|     |/+ +-+-+-+"},
    "tentaisho/4/3/gfoeg1f1g0": {"walls": "+-+-+-+-+/|   |   |/+-+-+ +-+/ . .| | |/+-+-+ + +/| |   | |/+-+-+-+-+"},
    "shikaku/4/4/i644o2": {
        "walls": "+-+-+-+-+/| | |   |/+ + + + +/| | |   |/+ + + + +/| | |   |/+ + +-+-+/| | |   |/+-+-+-+-+"
    },
}
every_genre = pytest.mark.parametrize("query", SOLVED, ids=[query.split("/")[0] for query in SOLVED])


def link_of(puzzle):
    return write_noting(puzzle, "puzzlink")[0].removeprefix(HOST)


def test_every_genre_has_a_puzzle():
    assert len(SOLVED) + len(["sudoku", "yinyang", "kropki"]) == len(PZPR_GENRES)


@every_genre
def test_the_link_is_proved_and_written_as_it_was(query):
    puzzle = setterkit.read(HOST + query)
    report = setterkit.check(puzzle)
    assert report.verdict == "valid"
    assert {layer: "/".join(rows) for layer, rows in report.solution.items()} == SOLVED[query]
    assert not puzzle.extras
    assert link_of(setterkit.read(setterkit.write(puzzle, "json"))) == query


@every_genre
def test_a_file_keeps_puzzle_and_answer(query):
    solution = {layer: tuple(rows.split("/")) for layer, rows in SOLVED[query].items()}
    for puzzle in (unsolved := setterkit.read(HOST + query), structs.replace(unsolved, solution=solution)):
        assert setterkit.read(setterkit.write(puzzle, "pzprv3")) == puzzle


@every_genre
def test_what_solve_prints_is_taken_as_an_answer(query):
    printed = run("solve", HOST + query, "--plain").stdout
    assert setterkit.verify(setterkit.read(HOST + query), printed) == []


@every_genre
def test_the_audit_answers_every_question(query):
    audit = setterkit.audit(setterkit.read(HOST + query))
    assert None not in [need.needed for need in audit.rules + audit.clues]
    assert any(need.needed for need in audit.rules)


@pytest.mark.parametrize(
    ("query", "lines"),
    [
        ("kakuro/2/1/k3-74", "kakuro/1/2/0 7 -1/4 . -1,3/. ."),
        ("skyscrapers/2/2/1l2g2h", "skyscrapers/2/2/. 1 . ./. . q2 ./. . . 2/. . . ."),
        ("minarism/2/2/gi2h", "minarism/2/2/a/0/2 b/. ./. ."),
        ("nonogram/3/1/1g111", "nonogram/1/3/. . 1 . 1/1 1 . . ."),
        ("starbattle/2/2/1/o0", "starbattle/2/2/1/2/0 1/0 1/. ./. ."),
        ("yajilin/o/3/1/41+a", "yajilin/1/3/o/4,1 # ./. . ./0 0"),
        ("tapa/2/2/a8.h", "tapa/2/2/1,2 -/. ."),
        ("fillomino/t/2/2/2ig0", "fillomino/2/2/t/2 ./. ./. ./. ./X/0/0 0"),
    ],
)
def test_a_file_has_the_sections_of_its_genre(query, lines):
    text = setterkit.write(setterkit.read(HOST + query), "pzprv3")
    assert "/".join(map(str.strip, text.splitlines())) == f"pzprv3/{lines}"
    assert link_of(setterkit.read(f"pzprv3/{lines}")) == query


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("https://pzplus.tck.mn/p?lightup_play/3/1/g1./", "akari/3/1/g1./"),
        ("pzv.jp/p.html?type=editor&masyu/f/2/2/00", "mashu/f/2/2/00"),
        ("slitherlink/f/2/1/21", "slither/f/2/1/2b"),
        ("bridges/2/1/11", "hashi/2/1/11"),
        ("numberlink/2/1/11", "numlin/2/1/11"),
        ("lits/d/2/2/0101", "lits/2/2/o0"),
        ("pzprv3/norinori/2/2/2/0 1/0 1/. ./. .", "norinori/2/2/o0"),
        ("yajilin/b/3/1/41b", "yajilin/b/3/1/41b"),
        ("norinori/2/2/g0", "norinori/2/2/g0"),
        ("slither/2/1/.g", "slither/2/1/.g"),
        ("minarism/2/2/l", "minarism/2/2/l"),
    ],
)
def test_other_forms_and_what_changes_no_rule(given, written):
    assert link_of(setterkit.read(setterkit.write(setterkit.read(given), "json"))) == written


def test_a_kept_spelling_gives_way_to_an_edited_rule():
    text = setterkit.write(setterkit.read("yajilin/b/3/1/41b"), "json")
    assert link_of(setterkit.read(text.replace('"value": 1', '"value": 0'))) == "yajilin/3/1/40b"


@pytest.mark.parametrize("ending", ["&fbclid=1a2", "?utm_source=x", '"', ")", "),", ".", ").", "”", "%22", "#top", "="])
def test_what_a_chat_adds_is_taken_off(ending):
    assert setterkit.read(f"{HOST}nurikabe/4/4/2m2g2k{ending}") == setterkit.read(f"{HOST}nurikabe/4/4/2m2g2k")


def test_escapes_are_undone_where_that_fills_the_grid():
    assert link_of(setterkit.read(f"{HOST}yajilin%2F3%2F1%2F41%2Ba")) == link_of(setterkit.read("yajilin/3/1/41%2Ba"))
    assert link_of(setterkit.read("hitori/3/1/%22")) == "hitori/3/1/@22"


def test_a_lost_full_stop_is_suggested_and_not_put_back():
    puzzle, warnings = read_noting(f"{HOST}nurikabe/3/1/1g")
    assert link_of(puzzle) == "nurikabe/3/1/1h"
    assert 'lost a final "."' in warnings[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("nurikabe/4/4/2m2&ref=a", "may be cut short"),
        ("nurikabe/4/4/2m-1", "may be cut short"),
        ("heyawake/4/4/li0", "may be cut short"),
        ("nurikabe/4/4/2m2g2k3g", 'left over after the grid: "3g"'),
        ("tapa/2/1/e0g", "which is no clue"),
        ("pzprv3/cave/1/2/2 .", "ends before the end of its answer"),
        ("pzprv3/fillomino/1/2/2 ./. 2/1", "a wall between equal numbers"),
        ("pzprv3/yajilin/1/2/4,0 ./# ./0", "shades the clue at r1c1"),
    ],
)
def test_doubtful_data_is_warned_of(text, message):
    assert message in read_noting(text)[1][0]


def test_a_started_answer_is_whole_and_an_empty_one_is_none():
    assert setterkit.read("pzprv3/cave/1/3/2 . ./. . #").solution == {"shading": ("UUS",)}
    assert setterkit.read("pzprv3/cave/1/3/2 . ./. . .").solution == {}
    assert setterkit.read("pzprv3/fillomino/1/3/. . ./. . ./0 1").solution == {"digits": ("221",)}
    assert setterkit.read("pzprv3/fillomino/1/3/- . ./. 2 1/0 1").solution == {"digits": ("221",)}


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("pzprv3/cave/1/2/1 ./# .", "sight"),
        ("pzprv3/simpleloop/2/2/* ./. ./1/1/1 1", "lines"),
        ("pzprv3/kakuro/1/1/0 -1/-1 ./12", "digits"),
    ],
)
def test_answers_that_pzprjs_lets_through_are_found_out(text, rule):
    assert rule in [finding.rule for finding in setterkit.verify(setterkit.read(text))]


def test_an_open_loop_is_shown_by_two_solutions_and_not_by_candidates():
    report = setterkit.check(setterkit.read("slither/2/2/3i"), explain=True)
    assert (report.solutions, list(report.differences), report.openings) == ("multiple", ["walls"], None)
    assert report.warnings == []


def test_a_misfit_is_named():
    document = json.loads(setterkit.write(setterkit.read("akari/5/4/clbg6ah"), "json"))
    document["rules"][1]["value"] = 5
    with pytest.raises(setterkit.LossError, match="the rule shaded-neighbours"):
        setterkit.write(setterkit.read(json.dumps(document)), "puzzlink")
    grid = {"rows": 2, "cols": 2, "shading": True}
    with pytest.raises(setterkit.LossError, match=r"a nurikabe puzzle without its rule .There is no 2x2"):
        setterkit.write(make(["all-islands-given", {"type": "connected", "of": "shaded"}], grid=grid), "puzzlink")
    with pytest.raises(setterkit.LossError, match=r"no puzz.link genre has the puzzle's rules \(no-ring\)"):
        setterkit.write(make([{"type": "no-ring", "of": "shaded"}], grid=grid), "puzzlink")


def test_another_genre_is_bad_input_and_a_variant_is_undecided():
    refused = run("check", f"{HOST}slalom/2/2/j")
    assert (refused.exit_code, "genre slalom is not supported" in refused.stderr) == (2, True)
    assert run("check", f"{HOST}nurikabe/v:/4/4/2m2g2k").exit_code == 3
