"""Install setterkit into a clean environment outside the checkout, and use it there.

python3 scripts/check_install.py          from a wheel built of the working tree
python3 scripts/check_install.py --git    from the last commit, by its git URL
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCHEMA_USE = """
import json, sys, jsonschema, setterkit
from importlib.resources import files
package = files("setterkit")
assert (package / "py.typed").is_file() and sys.prefix in str(package)
for name in ("puzzle", "report"):
    with open(name + ".json", encoding="utf-8") as document:
        schema = json.loads((package / "schemas" / (name + ".schema.json")).read_text(encoding="utf-8"))
        jsonschema.validate(json.load(document), schema)
"""


def run(folder: Path, *command: object, status: int = 0, says: str = "") -> str:
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    words = list(map(str, command))
    done = subprocess.run(words, cwd=folder, env=clean, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode != status or says not in done.stdout + done.stderr:
        sys.exit(f"error: {' '.join(words)[:300]} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def install(folder: Path, *, from_git: bool) -> Path:
    """Return the folder of the environment's programs."""
    run(folder, sys.executable, "-m", "venv", "env")
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = (programs / "python", "-m", "pip", "--quiet", "--disable-pip-version-check")
    if not from_git:
        run(folder, *pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    source = f"git+{ROOT.as_uri()}" if from_git else next(folder.glob("*.whl"))
    run(folder, *pip, "install", "--constraint", ROOT / "requirements.lock", source)
    return programs


def use(folder: Path, programs: Path) -> None:
    command = programs / "setterkit"
    shutil.copy(ROOT / "fixtures" / "five-on-a-side.json", folder / "puzzle.json")
    run(folder, programs / "python", "-m", "setterkit", "--version", says="setterkit ")
    link = run(folder, command, "convert", "puzzle.json", "--to", "sudokupad").strip()
    (folder / "puzzle.link").write_text(link, encoding="utf-8")
    report = run(folder, command, "check", "puzzle.link", "--json", "--html", "report.html", says='"S364218957"')
    (folder / "report.json").write_text(report, encoding="utf-8")
    run(folder, programs / "python", "-c", SCHEMA_USE)
    mistyped = json.dumps({"version": 1, "grid": {"rows": 4, "cols": 4}, "rules": [{"type": "sodoku"}]})
    (folder / "mistyped.json").write_text(mistyped, encoding="utf-8")
    run(folder, command, "check", "mistyped.json", status=2, says='did you mean "sudoku"')
    run(folder, command, "check", "https://puzz.link/p?nurikabe/4/4/2m2g2k", "puzzle.json")
    run(folder, command, "convert", "puzzle.json", "--to", "svg", says="<svg")
    run(folder, command, "hint", "puzzle.json")
    run(folder, command, "serve", "--no-browser", status=2, says="[serve]")
    run(folder, command, "mcp", status=2, says="[mcp]")
    run(folder, command, "brief", "puzzle.link", says="renban(line)")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install from the git URL, not from a wheel")
    from_git = parser.parse_args().git
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        use(folder, install(folder, from_git=from_git))
    print(f"setterkit works when installed from {'its git URL' if from_git else 'a wheel'}")


if __name__ == "__main__":
    main()
