"""`--resume` keeps only what this very run would write."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from setterkit.tasks.batches import running
from setterkit.tasks.sources import cache
from setterkit.tasks.workers.ordering import in_order
from tests.helpers import FIXTURES, run

ONE, TWO, THREE = (f"https://puzz.link/p?nurikabe/3/1/{body}" for body in ("1h", "2h", "h2"))
CONVERT = ["convert", "list.txt", "--to", "puzzlink", "-o", "out/"]
SHORT = "https://sudokupad.app/abc123"


@pytest.fixture(autouse=True)
def in_threads(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    listing(ONE, TWO)
    with ThreadPoolExecutor(1) as executor:
        monkeypatch.setattr(running, "in_order", partial(in_order, executor=executor))
        yield


def listing(*lines):
    Path("list.txt").write_text("\n".join(lines))


def written():
    return [path.read_text().strip() for path in sorted(Path("out").iterdir())]


@pytest.mark.parametrize(
    ("lines", "summary"), [((ONE, TWO, THREE), "1 converted, 2 kept"), ((THREE, TWO, ONE), "2 converted, 1 kept")]
)
def test_a_folder_follows_a_list_that_grew_or_changed(lines, summary):
    run(*CONVERT)
    listing(*lines)
    assert summary in run(*CONVERT, "--resume").stdout
    assert written() == list(lines)


def test_files_made_with_other_options_are_made_again():
    command = ["convert", FIXTURES / "sudoku.json", "--to", "json", "-o", "out/"]
    run(*command)
    assert '"solution"' in written()[0]
    assert run(*command, "--resume", "--no-solution").exit_code == 0
    assert '"solution"' not in written()[0]


def test_an_edited_file_is_neither_kept_nor_replaced():
    run(*CONVERT)
    Path("out/list.2.txt").write_text("mine")
    done = run(*CONVERT, "--resume")
    assert (done.exit_code, "may have been edited" in done.stderr, written()) == (2, True, [ONE, "mine"])


def test_an_emptied_cache_costs_only_the_conversions():
    run(*CONVERT)
    shutil.rmtree(cache.folder().with_name("receipts"))
    assert "2 converted" in run(*CONVERT, "--resume").stdout


@pytest.mark.parametrize(
    ("lines", "message"),
    [((ONE, "", TWO), "holds no puzzle now"), ((ONE, "https://puzz.link/p?nurikabe/x", TWO), "no longer be converted")],
)
def test_a_file_whose_puzzle_has_gone_is_not_left_to_pass_for_new(lines, message):
    run(*CONVERT)
    listing(*lines)
    done = run(*CONVERT, "--resume")
    assert (done.exit_code, message in done.stderr, "list.2.txt" in done.stderr) == (2, True, True)


@pytest.mark.parametrize("name", ["results.csv", "results.jsonl"])
def test_results_are_kept_only_with_their_pages(name):
    command = ["check", "list.txt", "-o", name, "--html", "out"]
    run(*command)
    assert "2 of 2 were done before" in run(*command, "--resume").stderr
    Path("out/list.1.html").write_text("another run's")
    assert "its page has been changed" in run(*command, "--resume").stderr


def test_results_under_an_edited_rules_file_are_refused():
    command = ["check", "list.txt", "-o", "results.csv", "--rules", "rules.toml", "--resume"]
    Path("rules.toml").write_text("version = 1\n")
    run(*command)
    Path("rules.toml").write_text('version = 1\n[[sentence]]\ntext = "Hello."\ntalk = true\n')
    assert "leave out --resume" in run(*command).stderr


def test_a_short_link_counts_by_its_target():
    command = ["check", SHORT, ONE, "-o", "results.jsonl", "--offline", "--resume"]
    cache.keep(SHORT, ONE)
    run(*command)
    assert "2 of 2 were done before" in run(*command).stderr
    cache.keep(SHORT, TWO)
    assert "leave out --resume" in run(*command).stderr
