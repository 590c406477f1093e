"""A rules file for each of many puzzles."""

import csv
import io
import json
import tomllib
from pathlib import Path

import pytest

from tests.cli.test_batches import in_threads, lines  # noqa: F401
from tests.helpers import run
from tests.reading.links import SUDOKU, line, small_link

HUMS = "Green lines hum."
LINK = small_link(SUDOKU + HUMS, ["..34", "3412", "..43", "4321"], line("r1c1 r1c2"), solution="1234341221434321")


def rules(sign="<"):
    formula = f'all(line[0].digit {sign} line[1].digit for line in lines("green"))'
    return f"version = 1\n[[sentence]]\ntext = '{HUMS}'\nformula = '{formula}'\n"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def results(*arguments):
    return lines(run("check", *arguments, "--json"))


def verdicts(*arguments):
    return [one["verdict"] for one in results(*arguments)]


def test_a_file_beside_the_puzzle_is_used_and_owned_up_to():
    write({"in/a.link": LINK, "in/a.rules.toml": rules(), "in/b.link": LINK, "in/b.rules.toml": rules(">")})
    write({"in/c.link": LINK, "in/c.toml": rules()})
    a, b, c = results("in")
    assert [one["verdict"] for one in (a, b, c)] == ["valid", "invalid", "undecided"]
    grounds = f"under your formulas (from {Path('in/a.rules.toml')}, picked up unasked)"
    assert (a["rests_on"], a["rules_file"]) == (grounds, str(Path("in/a.rules.toml")))
    assert "unasked" in b["reason"]
    assert f"VALID {grounds}: " in run("check", "in/a.link", "--html", "a.html").stdout
    assert "picked up unasked" in Path("a.html").read_text(encoding="utf-8")
    assert verdicts("in", "--no-rules") == ["undecided"] * 3


def test_a_folder_comes_before_what_lies_beside():
    write({"list.txt": f"{LINK}\n{LINK}\n", "mine/list.2.rules.toml": rules(), "list.1.rules.toml": rules()})
    write({"list.2.rules.toml": rules(">")})
    found = results("list.txt", "--rules", "mine")
    assert [(one["verdict"], "unasked" in one["reason"]) for one in found] == [("valid", True), ("valid", False)]
    assert verdicts("list.txt", "--rules", "mine", "--no-rules") == ["undecided", "valid"]
    converted = lines(run("convert", "list.txt", "--rules", "mine", "--to", "json"))
    assert [bool(one.get("unread")) for one in converted] == [True, False]


def test_files_of_one_name_do_not_share_a_rules_file():
    write({"in/ann/entry.txt": LINK, "in/bo/entry.txt": LINK, "mine/ann/entry.rules.toml": rules()})
    assert verdicts("in", "--rules", "mine") == ["valid", "undecided"]
    write({"mine/entry.rules.toml": rules()})
    assert verdicts("in", "--rules", "mine") == ["valid", "error"]


@pytest.mark.parametrize(("heading", "options"), [("Rules file", []), ("Our rules", ["--rules-column", "our rules"])])
def test_a_column_names_files_within_the_folder(heading, options):
    cells = ["good.toml", "", "lost.toml", "../outside.toml", str(Path("outside.toml").resolve()), "prose.toml"]
    write({"in/form.csv": f"Link,{heading}\n" + "".join(f"{LINK},{cell}\n" for cell in cells)})
    write({"in/good.toml": rules(), "outside.toml": rules(), "in/prose.toml": SUDOKU})
    found = results("in/form.csv", *options)
    assert [one["verdict"] for one in found] == ["valid", "undecided", "error", "error", "error", "error"]
    assert ("unasked" in found[0]["reason"]) == (not options)


def test_a_column_that_is_not_there_is_refused():
    write({"form.csv": f"Link,File\n{LINK},a.toml\n{LINK},b.toml\n"})
    done = run("check", "form.csv", "--rules-column", "Files")
    assert (done.exit_code, 'did you mean "File"' in done.stderr) == (2, True)


def test_a_mistaken_file_is_named_and_spoils_only_its_own_puzzle():
    write({"in/a.link": LINK, "in/a.rules.toml": "version = 1\n[[", "in/b.link": LINK, "in/b.rules.toml": rules()})
    a, b = results("in")
    assert (a["verdict"], "a.rules.toml" in a["reason"], b["verdict"]) == ("error", True, "valid")


def test_no_output_replaces_a_rules_file():
    write({"a.link": LINK, "a.rules.toml": rules()})
    assert [run("check", "a.link", option, "a.rules.toml").exit_code for option in ("-o", "--html")] == [2, 2]
    assert Path("a.rules.toml").read_text() == rules()


def test_each_form_says_what_is_missing():
    write({"in/a.link": LINK})
    missing = ["a reading of 1 sentence", "a rule or a decoration entry for 1 green line (at r1c1)"]
    assert results("in")[0]["missing"] == missing
    assert next(csv.DictReader(io.StringIO(run("check", "in", "--csv").stdout)))["missing"].splitlines() == missing
    assert f"{HUMS}; missing: {' and '.join(missing)}" in run("check", "in").stdout


def test_proposals_count_only_once_accepted_and_overwrite_nothing():
    own = "version = 1\n# mine\n"
    write({"in/a.link": LINK, "in/a.rules.toml": own, "in/b.link": LINK, "in/b.rules.toml": rules()})
    a, b = results("in", "--propose", "in")
    proposed = Path(a["proposals"])
    assert (proposed.name, "proposals" in b) == ("a.proposed.toml", False)
    assert [entry["text"] for entry in tomllib.loads(proposed.read_text())["sentence"]] == [HUMS]

    proposed.write_text(rules())
    again = run("check", "in", "--propose", "in", "--json")
    assert (lines(again)[0]["verdict"], "left as it is" in again.stderr) == ("undecided", True)
    assert (proposed.read_text(), Path("in/a.rules.toml").read_text()) == (rules(), own)
    proposed.replace("in/a.rules.toml")
    assert verdicts("in") == ["valid", "valid"]


@pytest.mark.parametrize(("before", "after"), [(None, rules()), (rules(), rules(">")), (rules(), None)])
def test_resuming_notices_a_new_changed_or_removed_rules_file(before, after):
    write({"a.link": LINK} | ({"a.rules.toml": before} if before else {}))
    command = "check", "a.link", "-o", "out.jsonl", "--resume"
    run(*command)
    assert "were done before" in run(*command).stderr
    Path("a.rules.toml").unlink(missing_ok=True)
    write({"a.rules.toml": after} if after else {})
    done = run(*command)
    assert (done.exit_code, "rules file" in done.stderr) == (2, True)
    assert json.loads(Path("out.jsonl").read_text())["verdict"] == ("valid" if before else "undecided")
