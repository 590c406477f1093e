import json
import re
from types import SimpleNamespace

import pytest

import setterkit
from setterkit.cli import watching
from setterkit.tasks import exploring
from tests.helpers import run

TWO_WAYS = "1234341.2......."


def test_a_rule_can_be_tried():
    result = run("explore", TWO_WAYS, "--rule", "r3c2.digit == 1")
    assert "Under your formulas, the puzzle has exactly 1 solution." in result.stdout


def test_progress_is_never_called_exact(monkeypatch):
    monkeypatch.setattr(exploring, "PROGRESS_SECONDS", 0)
    result = run("explore", "1234" + "." * 12, "--limit", 3, "--json")
    assert "still counting; found so far: 2 solutions and" in result.stderr
    assert "seeking further candidates" in result.stderr
    assert "exact" not in result.stderr
    assert not json.loads(result.stdout)["complete"]


def test_the_picture_pencils_the_open_digits(tmp_path):
    assert run("explore", TWO_WAYS, "--picture", tmp_path / "c.svg").exit_code == 0
    written = re.findall(r"<text[^>]*>(\d)</text>", (tmp_path / "c.svg").read_text())
    assert sorted(written) == sorted("1234" + "3412" + "24" + "42" + "13" * 4)


def test_the_picture_has_only_the_lines_that_every_solution_has():
    corner = setterkit.read("https://puzz.link/p?masyu/4/4/i00000")
    assert setterkit.explore(corner).count > 1
    strokes = re.search(r'd="([^"]*)" fill="none" stroke="#00A000"', setterkit.draw_candidates(corner).decode())[1]
    ends = {tuple(map(int, point)) for point in re.findall(r"(\d+)[ ,](\d+)", strokes)}
    assert {(160, 32), (32, 160)} <= ends
    assert (224, 224) not in ends


def test_candidates_that_are_not_exact_are_not_drawn(tmp_path):
    result = run("explore", TWO_WAYS, "--timeout", 0, "--picture", tmp_path / "c.svg")
    assert result.exit_code == 3
    assert "shows only the clues" in result.stderr
    assert (tmp_path / "c.svg").read_text().count("<text") == 8


def test_watching_outlives_a_bad_save(tmp_path, monkeypatch):
    (path := tmp_path / "draft.txt").write_text(TWO_WAYS)
    saves = iter(["{", None, "1234341221.....1\n", None])

    def sleep(_):
        if (text := next(saves, "")) == "":
            raise KeyboardInterrupt
        if text:
            path.write_text(text)

    monkeypatch.setattr(watching, "time", SimpleNamespace(sleep=sleep, strftime=str))
    result = run("explore", path, "--watch")
    assert re.findall(r"exactly (\d)", result.stdout) == ["2", "1"]
    assert (result.exit_code, result.stderr.count("error:")) == (0, 1)


@pytest.mark.parametrize(("options", "words"), [(["--watch"], "in files"), (["--picture", "c.gif"], ".svg or .png")])
def test_bad_options(options, words):
    result = run("explore", TWO_WAYS, *options)
    assert result.exit_code == 2
    assert words in result.stderr
