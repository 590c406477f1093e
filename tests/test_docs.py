"""The docs' examples work as written, each page in a folder of its own with a copy of the fixtures.

In a `sh` block a command must exit with 0, or as its comment says. In a `console` block it must print the lines shown.
"""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

from setterkit.cli.commands import COMMANDS
from tests.helpers import FIXTURES, ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=[page.stem for page in PAGES])


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def run_line(line):
    program, *arguments = shlex.split(line.removeprefix("python3 scripts/run.py "), comments=True)
    return run(*arguments) if program == "setterkit" else None


def check_commands(block):
    for line in block.splitlines():
        status = re.search(r"# .*exits with (\d)", line)
        if result := run_line(line):
            assert result.exit_code == int(status[1] if status else 0), f"{line}\n{result.output}"


def check_transcript(block):
    for part in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        line, *shown = part.splitlines()
        result = run_line(line)
        printed = iter(one.rstrip() for one in result.output.splitlines())
        assert shown or result.exit_code == 0, f"{line}\n{result.output}"
        assert all(one in printed for one in shown if one != "..."), f"{line}\n{result.output}"


def check_program(block, folder):
    if "import setterkit" in block:
        (folder / "example.py").write_text(block, encoding="utf-8")
        done = subprocess.run([sys.executable, "example.py"], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr


@every_page
def test_the_examples_work(page, tmp_path, monkeypatch):
    shutil.copytree(FIXTURES, tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    checks = {"sh": check_commands, "console": check_transcript, "python": lambda one: check_program(one, tmp_path)}
    for language, block in blocks(page):
        if language in checks:
            checks[language](block)


def test_examples_of_each_kind_are_found():
    assert {"sh", "console", "python"} <= {language for page in PAGES for language, _ in blocks(page)}


@every_page
def test_no_example_escapes_the_test(page):
    """An indented command is a synopsis, which has a placeholder in capitals."""
    indented = re.findall(r"^    (setterkit \w+ .*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    assert [line for line in indented if not re.search(r"\b[A-Z]{4,}\b", line)] == []


@every_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings], path


def test_every_page_is_listed_and_every_command_described():
    readme, commands = (path.read_text(encoding="utf-8") for path in (PAGES[0], ROOT / "docs" / "commands.md"))
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
    assert [name for name in COMMANDS if f"setterkit {name}" not in commands] == []
