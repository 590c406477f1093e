"""`check` and `convert` over many puzzles."""

import csv
import io
import json
import os
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import setterkit
from setterkit import formats
from setterkit.cli.progress import batch_bar
from setterkit.tasks.batches import running
from setterkit.tasks.batches.jobs import CheckJob
from setterkit.tasks.batches.records import csv_line
from setterkit.tasks.sources import cache
from setterkit.tasks.sources.inputs import Input
from setterkit.tasks.sources.source_text import SourceText
from setterkit.tasks.workers.ordering import in_order
from tests.helpers import FIXTURES, document, fixture, run
from tests.tasks.samples import NINE, OPEN_NINE, TWO_WAYS, UNIQUE, Fatal

FIVE, SUDOKU = FIXTURES / "five-on-a-side.json", FIXTURES / "sudoku.json"
LINK = setterkit.write(fixture("sudoku"), "sudokupad")
UNREAD = json.dumps(document(["sudoku"], 4, unread=["One given lies."], title="=1+1\x1b[2J\nx"))
FORM = f'Name,Link,Title\n=cmd(),{NINE},"two\nlines"\nBo,{SUDOKU},-\nCy,{OPEN_NINE},"""é"""\n'
COMMAND = [sys.executable, "-m", "setterkit"]


@pytest.fixture(autouse=True)
def in_threads(monkeypatch, tmp_path):
    """Work in a scratch folder, and spare each test the start of worker processes."""
    monkeypatch.chdir(tmp_path)
    Path("form.csv").write_text(FORM, encoding="utf-8", newline="")
    with ThreadPoolExecutor(1) as executor:
        monkeypatch.setattr(running, "in_order", partial(in_order, executor=executor))
        yield


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def names(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_the_table_has_a_line_a_puzzle_and_totals():
    done = run("check", FIVE, UNREAD, "missing.json")
    heading, five, unread, missing, _, totals = done.stdout.splitlines()
    assert heading.split() == ["source", "title", "verdict", "remarks"]
    assert five.index("VALID") == unread.index("UNDECIDED") == missing.index("ERROR") == heading.index("verdict")
    assert five.endswith("code S364218957")
    assert "=1+1\\x1b[2J x" in unread
    assert (totals, done.exit_code) == ("3 puzzles: 1 valid, 1 undecided, 1 error", 2)


def test_a_line_is_the_report_of_one_puzzle_with_its_source():
    alone = [json.loads(run("check", one, "--json").stdout) | {"source": str(one)} for one in (FIVE, TWO_WAYS)]
    assert lines(run("check", FIVE, TWO_WAYS, "--json")) == alone


def test_full_prints_each_report():
    first, second = (run("check", one).stdout for one in (UNIQUE, TWO_WAYS))
    assert run("check", UNIQUE, TWO_WAYS, "--full").stdout == f"== {UNIQUE}\n{first}\n== {TWO_WAYS}\n{second}"


def test_the_options_reach_every_puzzle():
    done = run("check", UNIQUE, UNIQUE, "--json", "--code", "row 2", "--answer", "-", stdin="2143341212344321")
    assert [(line["verdict"], line["code"]) for line in lines(done)] == [("invalid", "3412")] * 2


def test_a_line_or_a_cell_is_never_a_file_name():
    done = run("check", "form.csv", "-", "--json", stdin=f"{NINE}\n{SUDOKU}\n-\n{NINE}")
    assert {line["source"]: line["verdict"] for line in lines(done)} == {
        **{"form.csv:2": "valid", "form.csv:3": "error", "form.csv:4": "invalid"},
        **{"-:1": "valid", "-:2": "error", "-:3": "error", "-:4": "valid"},
    }
    assert (lines(done)[0]["columns"], lines(done)[0]["input"]) == ({"Name": "=cmd()", "Title": "two\nlines"}, NINE)


def test_csv_keeps_the_forms_columns_and_holds_no_formula():
    ann, bo, cy, unread = csv.DictReader(io.StringIO(run("check", "form.csv", UNREAD, "--csv").stdout))
    assert (ann["Name"], ann["Title (2)"], ann["verdict"]) == ("'=cmd()", "two\nlines", "valid")
    assert (bo["Title (2)"], cy["Title (2)"], cy["solutions"]) == ("'-", '"é"', "multiple")
    assert (unread["title"], unread["problems"]) == ("'=1+1\\x1b[2J\nx", "unread: One given lies.")


@pytest.mark.parametrize("cell", ["=1", "+1", "-1", "@a", " =1", "\t=1", "\r=1", "＝1", "a;=1", "a\n=1", 'a;"=1'])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_cell_is_a_formula_whatever_delimiter_the_spreadsheet_expects(cell, delimiter):
    rows = csv.reader(io.StringIO(csv_line(["x", cell])), delimiter=delimiter)
    assert not [one for row in rows for one in row if one.strip().startswith(tuple("=+-@＝"))]


def test_a_rating_is_shown_only_when_asked_for():
    assert "Difficulty: easy" in run("check", UNIQUE, "--rate").stdout
    rows = csv.DictReader(io.StringIO(run("check", UNIQUE, TWO_WAYS, "--rate", "--csv").stdout))
    assert [row["difficulty"] for row in rows] == ["easy", ""]
    heading, first, *_ = run("check", UNIQUE, TWO_WAYS, "--rate").stdout.splitlines()
    assert first.index("easy") == heading.index("difficulty")
    assert "difficulty" not in run("check", UNIQUE, TWO_WAYS).stdout


def test_short_links_in_a_list_are_looked_up():
    cache.keep("sudokupad.app/known", LINK)
    done = run("check", "-", "--offline", "--json", stdin="sudokupad.app/known\nsudokupad.app/other")
    assert [line["verdict"] for line in lines(done)] == ["valid", "error"]
    assert "--offline forbids" in done.stderr


def test_a_dead_worker_gives_an_undecided_report(monkeypatch):
    monkeypatch.setattr(running, "in_order", in_order)
    monkeypatch.setattr(Input, "source_text", lambda one: SourceText(Fatal() if one.name == "fatal" else one.name))
    monkeypatch.setattr(SourceText, "looked_up", lambda source_text, lookup: source_text)
    done = run("check", "fatal", UNIQUE, "--json", "--jobs", 1)
    lost, valid = lines(done)
    assert (lost["verdict"], valid["verdict"], done.exit_code) == ("undecided", "valid", 3)
    assert lost.keys() == valid.keys()


@pytest.mark.parametrize("name", ["results.jsonl", "results.csv"])
def test_a_file_that_breaks_off_anywhere_is_resumed_to_the_same_end(name):
    command = ["check", "form.csv", UNIQUE, "--timeout", 0, "-o", name, "--resume"]
    assert run(*command).exit_code == 2
    whole = Path(name).read_bytes()
    breaks = [place + shift for place, byte in enumerate(whole) if byte == ord("\n") for shift in (-20, 0, 1, 3)]
    for length in [0, 2, *breaks]:
        Path(name).write_bytes(whole[:length])
        assert (run(*command).exit_code, Path(name).read_bytes()) == (2, whole)


def test_resuming_checks_only_what_is_new(monkeypatch):
    Path("list.txt").write_text(f"{OPEN_NINE}\n{NINE}\n")
    run("check", ".", "-o", "results.csv")
    Path("list.txt").write_text(f"{OPEN_NINE}\n{NINE}\n{LINK}\n")
    checked, check = Counter(), CheckJob.result
    monkeypatch.setattr(
        CheckJob, "result", lambda job, one, *rest: checked.update([one.title]) or check(job, one, *rest)
    )
    done = run("check", ".", "-o", "results.csv", "--resume")
    assert checked == {"Plain Nine": 1}
    assert "6 puzzles: 3 valid, 2 invalid, 1 error" in done.stderr


@pytest.mark.parametrize("name", ["results.jsonl", "results.csv"])
def test_results_of_other_puzzles_or_options_are_not_resumed(name):
    run("check", "form.csv", "-o", name)
    before = Path(name).read_bytes()
    refusals = [run("check", "form.csv", "-o", name, "--resume", "--ignore-unread")]
    Path("form.csv").write_text(FORM.replace(OPEN_NINE, NINE), encoding="utf-8", newline="")
    refusals.append(run("check", "form.csv", "-o", name, "--resume"))
    assert [(done.exit_code, "leave out --resume" in done.stderr) for done in refusals] == [(2, True)] * 2
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("check form.csv -o form.csv", "overwrite the input"),
        ("check form.csv -o ./form.csv --resume", "overwrite the input"),
        ("check . -o form.csv", "overwrite the input"),
        ("check . -o form.csv --resume", "was not written by -o"),
        ("check . -o a.json --resume", "was not written by -o"),
        ("check form.csv --rules a.json -o a.json", "overwrite the input"),
        ("check a.json --html a.json", "overwrite the input"),
        ("check a.json --answer form.csv --html form.csv", "overwrite the input"),
        ("check a.json --html new --skeleton new", "the same file"),
        ("check a.json --html new -o new", "two outputs"),
        ("check form.csv --html new -o new", "two outputs"),
        ("check form.csv --html . -o FORM.2.html", "two outputs"),
        ("check form.csv --html a.json", "cannot be written"),
        ("check form.csv -o no/such.csv", "cannot be written"),
        ("check form.csv --skeleton new", "for one puzzle"),
        ("check form.csv --resume", "needs the output"),
        ("check form.csv --json --csv", "give one of them"),
        ("check form.csv --json --full", "leave one out"),
        ("check form.csv --list --column 1", "give one of them"),
        ("convert . --to json -o .", "overwrite the input"),
        ("convert form.csv --to json -o form.csv", "overwrite the input"),
        ("convert a.json --to json --rules form.csv -o form.csv", "overwrite the input"),
        ("convert form.csv --to text", "give a folder"),
        ("convert form.csv --to png --json", "give a folder"),
        ("convert form.csv --to pgn", 'did you mean "png"'),
        ("convert a.json --to json --solution", "is for pictures"),
        ("convert a.json --to svg --solution --no-solution", "contradict"),
    ],
)
def test_a_refusal_touches_no_file(arguments, message):
    Path("a.json").write_text(json.dumps(document(["sudoku"], 4)))
    before = {path: path.read_bytes() for path in Path().iterdir()}
    done = run(*arguments.split())
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_pages():
    assert run("check", FIVE, "--html", "one.html").exit_code == 0
    assert "S364218957" in Path("one.html").read_text(encoding="utf-8")
    done = run("check", "form.csv", FIVE, "--html", "pages", "--json")
    assert names("pages") == ["five-on-a-side.html", "form.2.html", "form.4.html"]
    assert Path(lines(done)[-1]["file"]).read_bytes() == Path("one.html").read_bytes()


@pytest.mark.parametrize("to", ["sudokupad", "json"])
def test_convert_prints_a_list_that_check_reads(to):
    done = run("convert", FIVE, "missing.json", SUDOKU, "--to", to)
    assert (done.exit_code, done.stderr.count("error: missing.json: ")) == (2, 1)
    assert [line["code"] for line in lines(run("check", "-", "--json", stdin=done.stdout))] == ["S364218957", None]


@pytest.mark.parametrize("to", formats.WRITTEN)
def test_convert_prints_every_format_that_fits_a_line(to):
    alone = run("convert", NINE, "--to", to).stdout
    done = run("convert", NINE, NINE, "--to", to)
    assert len(done.stdout.splitlines()) == (2 if to == "json" or alone.count("\n") == 1 else 0)


def test_convert_adds_a_column_to_a_form():
    ann, bo, _ = csv.DictReader(io.StringIO(run("convert", "form.csv", "--to", "puzzlink", "--csv").stdout))
    assert setterkit.read(ann["output"]).givens == fixture("sudoku").givens
    assert (ann["verdict"], bo["verdict"], bo["Name"], bo["output"]) == ("converted", "error", "Bo", "")


def test_files_of_the_same_name_get_outputs_of_their_own():
    for name in ["a/x.txt", "b/X.txt", "b/x-2.txt", "b/form.2.txt"]:
        (path := Path("in", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(NINE)
    command = ["convert", "in", "form.csv", UNIQUE, "--to", "json", "-o", "in/out"]
    run(*command)
    expected = ["X-3.json", "form-2.json", "form.2.json", "form.4.json", "puzzle-6.json", "x-2.json", "x.json"]
    assert names("in/out") == expected
    Path("in/out/x.json").unlink()
    assert "8 puzzles: 1 converted, 6 kept, 1 error" in run(*command, "--resume").stdout
    assert names("in/out") == expected


@pytest.mark.parametrize("to", ["svg", "png"])
def test_pictures(to):
    solved = setterkit.draw(setterkit.read(UNIQUE), to, solution=True)
    assert run("convert", UNIQUE, "--to", to, "--solution").stdout_bytes == solved
    assert run("convert", UNIQUE, "--to", to, "-o", "plain").exit_code == 0
    assert Path("plain").read_bytes() == setterkit.draw(setterkit.read(UNIQUE), to) != solved
    assert [run("convert", one, "--to", to, "--solution").exit_code for one in (TWO_WAYS, UNREAD)] == [1, 3]
    assert run("convert", UNIQUE, TWO_WAYS, "--to", to, "--solution", "-o", "many").exit_code == 1
    assert [path.read_bytes() for path in Path("many").iterdir()] == [solved]


def test_a_png_is_not_sent_to_a_terminal(monkeypatch):
    monkeypatch.setattr("setterkit.cli.commands.convert.is_terminal", lambda: True)
    done = run("convert", UNIQUE, "--to", "png")
    assert (done.exit_code, done.stdout_bytes) == (2, b"")


def test_the_bar_leaves_piped_results_alone(monkeypatch, capsys):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with batch_bar(3, 7) as advance:
        print("[red]result")
        advance()
    shown = capsys.readouterr()
    assert (shown.out, "4/7" in shown.err) == ("[red]result\n", True)


def test_a_redirection_into_the_folder_is_no_input():
    with Path("out.txt").open("w") as file:
        subprocess.run([*COMMAND, "check", ".", "--jobs", "1"], stdout=file, timeout=120)
    assert "3 puzzles" in Path("out.txt").read_text()


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process group")
@pytest.mark.parametrize("stop", ["ctrl-c", "closed pipe"])
def test_results_come_before_the_end_and_a_stopped_run_is_undecided(stop):
    Path("list.txt").write_text(f"{NINE}\n" * 5000)
    with subprocess.Popen(
        [*COMMAND, "check", "list.txt", "--json", "--jobs", "1"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert json.loads(process.stdout.readline())["verdict"] == "valid"
        if stop == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        messages = process.stderr.read()  # ends only when the workers have ended too
    assert process.returncode == 3
    assert messages.startswith("undecided: interrupted after") if stop == "ctrl-c" else not messages
    assert "Traceback" not in messages
