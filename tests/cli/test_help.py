import os
import subprocess
import sys

import pytest

from setterkit.cli.commands import COMMANDS
from tests.helpers import run


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_has_an_example(command):
    assert f"setterkit {command}" in " ".join(run(command, "--help").stdout.split()).partition("Example")[2]


@pytest.mark.parametrize(("typed", "offered"), [("setterkit con", "convert"), ("setterkit check --ht", "--html")])
def test_a_shell_gets_completions(typed, offered):
    asking = {"_SETTERKIT_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    done = subprocess.run([sys.executable, "-m", "setterkit"], env=os.environ | asking, capture_output=True, text=True)
    assert done.stdout.split() == [offered]
