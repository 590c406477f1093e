"""Run setterkit or a development tool from .venv, after installing what it needs at the locked versions.

    python3 scripts/run.py setterkit check fixtures/five-on-a-side.json
    python3 scripts/run.py pytest

Needs only Python 3.11 or later. After a change to the dependencies in pyproject.toml, renew the lock:

    uv pip compile --universal --python-version 3.11 --all-extras --group dev pyproject.toml -o requirements.lock
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
LOCK = "requirements.lock"


def set_up(*command: str) -> None:
    # Standard input and output belong to the tool, which may be part of a pipe.
    if subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit(f"error: this step of the installation failed: {' '.join(command)}")


def install(*, with_tools: bool) -> None:
    """Install the package, and the development tools if asked, unless the same lock is already installed."""
    recipe = b"".join([os.fsencode(ROOT), (ROOT / LOCK).read_bytes(), (ROOT / "pyproject.toml").read_bytes()])
    fingerprint = hashlib.sha256(recipe).hexdigest()
    stamps = [VENV / "installed-package", VENV / "installed-tools"][: 1 + with_tools]
    has_python = shutil.which("python", path=PROGRAMS)
    if has_python and all(stamp.exists() and stamp.read_text() == fingerprint for stamp in stamps):
        return
    print(f"Installing into {VENV}; later runs skip this.", file=sys.stderr, flush=True)
    if not has_python:
        set_up(sys.executable, "-m", "venv", "--clear", str(VENV))
    if not shutil.which("pip3", path=PROGRAMS):  # uv makes environments without it
        set_up(PYTHON, "-m", "ensurepip")
    lock_as = "--requirement" if with_tools else "--constraint"
    set_up(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", lock_as, LOCK, "--editable", ".")
    for stamp in stamps:
        stamp.write_text(fingerprint)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("error: setterkit needs Python 3.11 or later")
    if not arguments or arguments[0] in ("-h", "--help"):
        print(__doc__)
        return 0
    tool, *rest = arguments
    install(with_tools=tool != "setterkit")
    if not (program := shutil.which(tool, path=PROGRAMS)):
        sys.exit(f"error: {tool} is not installed; try setterkit, pytest, ruff, mypy, lint-imports or python")
    if os.name != "nt":
        os.execv(program, [program, *rest])
    # Windows cannot replace a process. Ctrl-C reaches the tool too, which decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run([program, *rest]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
