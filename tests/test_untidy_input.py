"""Input as people bring it: the same puzzle, or words that say what is wrong."""

import html
import json
import quopri
import re
from functools import cache
from urllib.parse import quote

import pytest

import setterkit
from setterkit.formats import lzstring
from setterkit.formats.detection import detect, unwrapped
from tests.helpers import FIXTURES, SOLVED_4X4, fixture, make, read_noting, run, write_noting

TEXT = "数独 👩‍🎨 Ёж שלום"
SCF = "https://sudokupad.app/scf5NlQ19j9mGca3OIN1bWGk2m41TjS79"
LINKS = ["scl", "ctc", "fpuz", "scf", "fpuzzles", "sudokumaker", "penpa", "puzzlink"]
FILES = ["json", "pzprv3", "text", "fpuzzles file", "sudokumaker file"]


@cache
def sample(form):
    name, _, is_file = form.partition(" ")
    if is_file:
        return json.dumps(json.loads(lzstring.decompress(detect(sample(name))[1].replace("-", "/"))), indent=2)
    if name == "scf":
        return SCF
    if name in ("scl", "ctc"):
        return sample("sudokupad").replace("/scl", f"/{name}", 1)
    if name == "fpuz":
        return "https://sudokupad.app/fpuz" + quote(sample("fpuzzles").partition("=")[2], safe="")
    return write_noting(fixture("sudoku" if name == "text" else "kropki"), name, lossy=True)[0]


@cache
def tidy_reading(form):
    return read_noting(sample(form))


def broken(text, width=72, between="\r\n"):
    return between.join(text[start : start + width] for start in range(0, len(text), width))


def mail_quoted(text):
    return "".join(f"> {line}" for line in text.splitlines(keepends=True))


def with_escaped_data(link):
    return re.sub(r"(?<=[A-Za-z0-9]{16})[+/]", lambda sign: quote(sign[0], safe=""), link) if "+" in link else link


def google(link):
    return f"https://www.google.com/url?q={quote(link, safe=':/')}&sa=D&source=docs&usg=AOv"


LINK_FAULTS = {
    "spaces for plus": lambda link: link.replace("+", " ").replace("%2B", " "),
    "percent-escapes": with_escaped_data,
    "wholly escaped": lambda link: quote(link, safe=""),
    "wholly escaped twice": lambda link: quote(quote(link, safe=""), safe=""),
    "line breaks": broken,
    "line breaks and indent": lambda link: broken(link, 30, " \n    "),
    "line breaks and spaces for plus": lambda link: broken(link.replace("+", " "), 31),
    "mail quoting": lambda link: mail_quoted(mail_quoted(broken(link))),
    "soft breaks": lambda link: broken(link, 40, "=\n"),
    "quoted-printable": lambda link: quopri.encodestring(f"<{link}>".encode()).decode(),
    "quotes": lambda link: f'"{link}"',
    "curly quotes": lambda link: f"“{link}”.",
    "angle brackets": lambda link: f" <{link}>\n",
    "emphasis": lambda link: f"**_{link}_**",
    "spoiler": lambda link: f"||{link}||",
    "code fence": lambda link: f"```\n{link}\n```",
    "Markdown": lambda link: f"[My puzzle]({link})",
    "Markdown with a shortened label": lambda link: f"[{link[:40]}…](<{link}>)",
    "Markdown, breaks and escapes": lambda link: mail_quoted(f"[Play\nit]({broken(with_escaped_data(link))})"),
    "HTML": lambda link: f'<a class="x" href="{html.escape(link)}" rel="nofollow">{link[:40]}...</a>',
    "entities": lambda link: html.escape(html.escape(link)).replace("+", "&#43;"),
    "a Windows shortcut": lambda link: f"[InternetShortcut]\r\nIDList=\r\nURL={link}\r\nIconIndex=0\r\n",
    "Slack": lambda link: f"<{link}|{link[8:45]}>",
    "twice, as Outlook writes it": lambda link: f"{link}<{link}>",
    "backslashes": lambda link: json.dumps(link).replace("/", "\\/").replace("&", "\\u0026"),
    "zero-width": lambda link: "\ufeff\u200e" + broken(link, 10, "\u200b") + "\u2060",
    "no scheme": lambda link: link.removeprefix("https://"),
    "http": lambda link: link.replace("https://", "HTTP://"),
    "another host": lambda link: (
        link.replace("sudokupad.app/", "app.crackingthecryptic.com/sudoku/")
        .replace("//f-puzzles", "//www.f-puzzles")
        .replace("//sudokumaker", "//beta.sudokumaker")
        .replace("swaroopg92.github.io/penpa-edit", "127.0.0.1:8000")
        .replace("puzz.link/p", "pzv.jp/p.html")
    ),
    "settings": lambda link: link + ("&" if re.search(r"[?#]", link) else "?") + "setting-nogrid=1&utm_source=x",
    "Google": google,
    "Facebook": lambda link: f"https://l.facebook.com/l.php?u={quote(link, safe='')}&h=AT0",
    "a redirect broken after its scheme": lambda link: f"https://t.example/?u={quote(link, safe='')}&h=1".replace(
        "%2F%2F", "%2F%2F\n", 1
    ),
    "two redirects in a mail": lambda link: broken(f"https://safe.example.com/?url={quote(google(link), safe='')}&d=5"),
}
SENTENCES = [
    "Try {} and tell me what you think!",
    "It's here: {}.",
    "My new one ({}), at last",
    "{} have fun",
    "新作です{}。どうぞ",
    "Hi Ann,\n\nhere it is,\n{}\nThanks,\nBob\n\nhttps://example.com/bob",
]
FILE_FAULTS = {
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "empty lines": lambda text: f"\n\n{text}\n\n\n",
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "code fence": lambda text: f"```json\r\n{text}\r\n```\r\n",
    "mail quoting": mail_quoted,
    "no-break spaces": lambda text: re.sub(r"(?m)(?:^|(?<=[:=.0-9])) +(?![A-Za-z])", "\u00a0", text),
    "zero-width": lambda text: text.replace("\n", "\u200b\n"),
}
ENCODINGS = {
    "UTF-8 with two marks": lambda text: f"\ufeff\ufeff{text}".encode(),
    "UTF-16": lambda text: f"\ufeff{text}\r\n".encode("utf-16-le"),
    "UTF-16, big end first": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
}


def converted(source, stdin=None, *options):
    result = run("convert", "--to", "json", "--offline", *options, "--", source, stdin=stdin)
    assert result.exit_code == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("fault", LINK_FAULTS)
@pytest.mark.parametrize("form", LINKS)
def test_a_link_gives_the_same_puzzle(form, fault):
    assert read_noting(LINK_FAULTS[fault](sample(form))) == tidy_reading(form)


@pytest.mark.parametrize("form", ["scl", "sudokumaker", "penpa", "puzzlink"])
def test_a_link_may_be_broken_anywhere(form):
    link = sample(form)
    for place in [*range(9, 60), *range(len(link) - 25, len(link))]:
        _, found = detect(f"Try this\n{link[:place]}\n{link[place:]}\n\nand have fun")
        # What follows the end mark is only padding.
        assert found.rstrip("=A").endswith(detect(link)[1].rstrip("=A").rpartition("edit/")[2])


@pytest.mark.parametrize("sentence", SENTENCES)
@pytest.mark.parametrize("form", LINKS)
def test_talk_round_a_link_changes_nothing(form, sentence):
    for link in (sample(form), broken(sample(form))):
        assert read_noting(sentence.format(link)) == tidy_reading(form)


def test_line_breaks_that_became_spaces():
    assert read_noting(broken(sample("scl"), 60, " ")) == tidy_reading("scl")


def test_the_raw_source_of_a_mail():
    source = f"Voil=C3=A0:\n{google(sample('puzzlink')).replace('=', '=3D')}".replace("&usg", "&u=\nsg")
    assert read_noting(source)[0] == tidy_reading("puzzlink")[0]


@pytest.mark.parametrize("words", ["see attached", "Week 1", "TBD"])
def test_a_remark_is_not_taken_for_a_faulty_grid(words):
    with pytest.raises(setterkit.InputError, match="is not a link, a JSON document or a grid"):
        setterkit.read(words)


def test_links_to_two_puzzles_are_not_one_puzzle():
    with pytest.raises(setterkit.InputError, match="more than one puzzle"):
        setterkit.read(f"Either {sample('scl')} or {SCF}")


def test_a_short_link_is_unwrapped_for_its_look_up():
    for text in ("See https://sudokupad.app/ann/my-first_, it's good.", google("https://sudokupad.app/ann/my-first_")):
        assert unwrapped(text) == "https://sudokupad.app/ann/my-first_"


def test_a_link_in_a_grids_title_is_not_the_puzzle():
    puzzle, _ = read_noting(f"From https://sudokupad.app/abc\n{sample('text')}")
    assert puzzle.givens == fixture("sudoku").givens


@pytest.mark.parametrize("form", LINKS)
def test_the_command_takes_an_untidy_link_in_three_ways(form, tmp_path):
    expected, file = converted(sample(form)), tmp_path / "link.txt"
    letter = SENTENCES[-1].format(broken(sample(form)))
    for text in (letter, f"{google(sample(form))} from example.com", LINK_FAULTS["quoted-printable"](sample(form))):
        file.write_bytes(text.encode())
        assert converted(text) == converted(file) == converted("-", text) == expected


def test_a_list_may_have_words_on_its_lines():
    listing = f"# This week\nEasy: {sample('scl')}\nHard: [play]({sample('puzzlink')})\n"
    assert [json.loads(line)["grid"]["rows"] for line in converted("-", listing).splitlines()] == [6, 6]


@pytest.mark.parametrize("ending", ["", "…", "... Read more"])
@pytest.mark.parametrize("form", LINKS)
def test_a_link_cut_short_is_called_that(form, ending):
    link = sample(form).rstrip("=")
    # A shorter scf link cannot be told from a short link's id.
    first = link.index("scf") + 21 if form == "scf" else re.search(r"N4|p[=?]", link).end()
    last = len(link) - (3 if form not in ("scf", "puzzlink") else 0)  # compressed data may end in spare bits
    for length in {*range(first, min(first + 20, last)), *range(first, last, 13), last - 1} - {link.find("&a=")}:
        try:
            _, warnings = read_noting(link[:length] + ending)
        except setterkit.InputError as error:
            said = str(error)
        else:
            assert form in ("puzzlink", "scf")
            said = " ".join(warnings)
        assert re.search("cut short|one character short", said), link[:length]


def test_an_ellipsis_that_fills_a_puzz_link_grid_is_doubted():
    assert "cut short" in read_noting("https://puzz.link/p?nurikabe/3/3/2k...")[1][0]


def test_a_long_link_is_written_with_a_warning():
    title = "".join(chr(0x4E00 + number * number % 20_000) for number in range(3000))
    assert any("8,000" in warning for warning in write_noting(fixture("sudoku", title=title), "sudokupad")[1])


@pytest.mark.parametrize("fault", FILE_FAULTS)
@pytest.mark.parametrize("form", FILES)
def test_a_file_gives_the_same_puzzle(form, fault):
    assert read_noting(FILE_FAULTS[fault](sample(form))) == tidy_reading(form)


@pytest.mark.parametrize("title", ["My first puzzle", "数独", "🎉"])
@pytest.mark.parametrize("form", FILES)
def test_a_title_line(form, title):
    puzzle, _ = read_noting(f"{title}\n\n{sample(form)}")
    expected, _ = tidy_reading(form)
    assert (puzzle.givens, puzzle.rules) == (expected.givens, expected.rules)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("form", ["scl", "json", "pzprv3", "text"])
def test_encodings_in_a_file_and_in_a_pipe(form, encoding, tmp_path):
    file, data = tmp_path / "puzzle.txt", ENCODINGS[encoding](sample(form))
    file.write_bytes(data)
    assert converted(file) == converted("-", data) == converted(sample(form))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encodings_of_a_list(encoding):
    listing = f"{sample('puzzlink')}\r\n{SCF}"
    assert converted("-", ENCODINGS[encoding](listing)).count("\n") == 2


@pytest.mark.parametrize("blank", "0._-–")
def test_blanks_between_box_drawing(blank):
    rows = [row.replace(".", blank) for row in fixture("sudoku").givens["digits"]]
    lines = [f"║{row[:3]}│{row[3:6]}│{row[6:]}║" for row in rows]
    text = "\n".join(["╔═══╤═══╤═══╗", *lines[:3], "╟───┼───┼───╢", *lines[3:], "╚═══╧═══╧═══╝"])
    assert read_noting(text) == tidy_reading("text")


def test_cell_names_in_capitals():
    assert read_noting(re.sub(r"r\dc\d", lambda name: name[0].upper(), sample("json"))) == tidy_reading("json")
    puzzle = fixture("sudoku")
    assert setterkit.solution_code(puzzle, "R4C1") == puzzle.solution["digits"][3][0]
    assert not setterkit.verify(make([{"type": "formula", "formula": "R4C1.digit == 4"}], 4), SOLVED_4X4)


@pytest.mark.parametrize("fault", FILE_FAULTS)
def test_an_answer(fault):
    puzzle = fixture("five-on-a-side")
    rows = "\n".join(row for layer in puzzle.solution.values() for row in layer)
    for answer in (rows, json.dumps(puzzle.solution, indent=1)):
        assert setterkit.verify(puzzle, FILE_FAULTS[fault](answer)) == []


@pytest.mark.parametrize("name", ["kropki", "five-on-a-side", "sun-and-moon"])
def test_a_grid_with_dots_goes_back_as_the_answer(name):
    drawn = run("solve", FIXTURES / f"{name}.json", "--draw").stdout
    assert re.search("[◦•×]", drawn)
    assert setterkit.verify(fixture(name), drawn) == []


def test_dots_that_may_be_cells_are_not_dropped():
    with pytest.raises(setterkit.InputError, match="•"):
        setterkit.read("●•○.\n.●•○\n○.●•\n•○.●", kind="yin-yang")


@pytest.mark.parametrize("fault", sorted(FILE_FAULTS.keys() - {"zero-width"}))
def test_a_rules_file(fault, tmp_path):
    link, rules, file = FIXTURES / "formulas/even-lines.link", FIXTURES / "formulas/even-lines.toml", tmp_path / "r"
    file.write_bytes(FILE_FAULTS[fault](rules.read_text(encoding="utf-8")).encode("utf-16"))
    puzzle = setterkit.read(converted(link, None, "--rules", file))
    assert [rule.formula.split() for rule in puzzle.rules if rule.type == "formula"] == [
        rules.read_text(encoding="utf-8").split("'''")[1].split()
    ]


@pytest.mark.parametrize("form", ["json", "sudokupad", "fpuzzles", "sudokumaker", "penpa", "pzprv3"])
def test_emoji_and_other_scripts_survive(form):
    rules_text = "" if form == "pzprv3" else f"Normal sudoku rules apply. {TEXT}"
    puzzle = fixture("sudoku", title=TEXT, author=TEXT, rules_text=rules_text)
    back = setterkit.read(converted("-", write_noting(puzzle, form)[0].encode("utf-16")))
    assert (back.author, back.rules_text) == (TEXT, rules_text)
    assert back.title == ("" if form == "pzprv3" else TEXT)


@pytest.mark.parametrize("text", [f"<{SCF}*t{TEXT}>", f"{SCF}*t{quote(TEXT)}", f"{TEXT}\n{'1' + '.' * 80}"])
def test_emoji_and_other_scripts_in_formats_that_are_only_read(text):
    assert read_noting(text)[0].title == TEXT
