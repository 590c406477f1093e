"""Other systems' consoles and shells, as far as they can be imitated; and outputs that harm nothing."""

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from setterkit.cli import batch_output, main
from setterkit.cli.wildcards import with_wildcards
from setterkit.tasks.sources import files
from tests.helpers import FIXTURES, run

POSIX = pytest.mark.skipif(os.name != "posix", reason="needs symbolic links, devices or resource limits")
SUDOKU = FIXTURES / "sudoku.json"
WRITERS = [
    ("convert", "--to", "json", "-o"),
    ("convert", "--to", "json", "--json", "-o"),
    ("check", "-o"),
    ("check", "--csv", "--resume", "-o"),
    ("check", "--html"),
    ("check", "--csv", "--html"),
    ("check", "--skeleton"),
]


@pytest.fixture
def puzzle(tmp_path):
    return Path(shutil.copy(SUDOKU, tmp_path / "puzzle.json"))


def printed_on_windows(monkeypatch, *arguments, is_console):
    """Return the bytes that reach a standard output in Windows-1252, which turns LF into CRLF."""
    raw = io.BytesIO()
    stream = io.TextIOWrapper(raw, "cp1252", newline="\r\n")
    monkeypatch.setattr(stream, "isatty", lambda: is_console)
    monkeypatch.setattr(sys, "stdout", stream)
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    monkeypatch.setattr(sys, "argv", ["setterkit", *map(str, arguments)])
    monkeypatch.setattr("setterkit.cli.gc", type("Collector", (), {"set_threshold": int, "freeze": int}))
    with pytest.raises(SystemExit, match="0"):
        main()
    stream.flush()
    return raw.getvalue()


def titled(puzzle):
    puzzle.write_text(json.dumps(json.loads(SUDOKU.read_bytes()) | {"title": "é数🎉"}), encoding="utf-8")
    return puzzle


def test_a_pipe_gets_the_bytes_of_a_file(puzzle, tmp_path, monkeypatch):
    run("convert", titled(puzzle), "--to", "json", "-o", tmp_path / "out.json")
    piped = printed_on_windows(monkeypatch, "convert", puzzle, "--to", "json", is_console=False)
    assert piped == (tmp_path / "out.json").read_bytes()


def test_an_old_console_gets_ascii_and_escapes(puzzle, monkeypatch):
    shown = printed_on_windows(monkeypatch, "check", titled(puzzle), "--rate", is_console=True).decode("cp1252")
    assert shown.startswith("é\\u6570\\U0001f389\r\n")
    assert "+---" in shown
    assert shown.count("Difficulty:") == 1


def test_wildcards_are_expanded_and_links_are_not(puzzle, monkeypatch):
    monkeypatch.chdir(puzzle.parent)
    monkeypatch.setenv("a0", "changed")
    others = ["https://puzz.link/p?hitori/2/2/%%a0%$a0", "1*" * 8, "**", "-"]
    assert with_wildcards(["*.json", *others]) == ["puzzle.json", *others]


def test_a_drive_that_does_not_number_its_files(puzzle, tmp_path, monkeypatch):
    status = files._status
    monkeypatch.setattr(files, "_status", lambda file: (one := status(file)) and os.stat_result((one[0], 0, *one[2:])))
    (other := tmp_path / "other.json").touch()
    assert run("convert", puzzle, "--to", "json", "-o", other).exit_code == 0
    assert run("convert", puzzle, "--to", "json", "-o", puzzle).exit_code == 2


@POSIX
@pytest.mark.parametrize("link", [None, os.link, os.symlink])
@pytest.mark.parametrize("writer", WRITERS)
def test_no_output_harms_the_input(writer, link, puzzle, tmp_path):
    output = tmp_path / "other.txt" if link else puzzle
    if link:
        link(puzzle, output)
    assert run(*writer, output, puzzle).exit_code == 2
    assert puzzle.read_bytes() == SUDOKU.read_bytes()


@POSIX
@pytest.mark.parametrize("writer", WRITERS)
def test_a_loop_of_symbolic_links_is_bad_input(writer, tmp_path):
    (loop := tmp_path / "loop.txt").symlink_to(loop)
    result = run(*writer, loop, SUDOKU)
    assert (result.exit_code, "cannot be" in result.stderr) == (2, True)


@POSIX
def test_an_output_keeps_its_link_and_permissions(tmp_path):
    (target := tmp_path / f"{'long' * 60}.txt").touch(0o600)
    (link := tmp_path / "link.txt").symlink_to(target)
    assert run("convert", SUDOKU, "--to", "json", "-o", link).exit_code == 0
    assert (link.is_symlink(), target.stat().st_mode & 0o777, target.read_bytes()[:1]) == (True, 0o600, b"{")


def command(*arguments, before="", **options):
    program = f"from setterkit.cli import main\n{before}\nmain()"
    return subprocess.run(
        [sys.executable, "-B", "-c", program, *map(str, arguments)], stderr=subprocess.PIPE, check=False, **options
    )


@POSIX
@pytest.mark.parametrize(("count", "name"), [(1, "out.txt"), (4, "out.txt"), (4, "out.jsonl")])
def test_a_full_disk_leaves_nothing_half_written(count, name, tmp_path):
    (output := tmp_path / name).write_bytes(b"old")
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({300 * count},) * 2)"
    result = command("convert", *[SUDOKU] * count, "--to", "json", "--jobs", 1, "-o", output, before=limit)
    assert (result.returncode, b"cannot be written" in result.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == [output]
    assert output.read_bytes() == b"old" if name == "out.txt" else output.read_bytes().endswith(b"}\n")


def test_an_interrupted_list_leaves_the_old_one(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(batch_output, "_remark_on", interrupt)
    (output := tmp_path / "links.txt").write_bytes(b"old")
    assert run("convert", SUDOKU, SUDOKU, "--to", "json", "--jobs", 1, "-o", output).exit_code == 3
    assert [(path, path.read_bytes()) for path in tmp_path.iterdir()] == [(output, b"old")]


@POSIX
def test_standard_output_by_name_and_closed():
    assert command("convert", SUDOKU, "--to", "json", "-o", "/dev/stdout", stdout=subprocess.PIPE).stdout[:1] == b"{"
    reading, writing = os.pipe()
    os.close(reading)
    result = command("convert", SUDOKU, "--to", "json", stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (3, b"")
