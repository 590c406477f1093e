"""`setterkit publish`."""

from pathlib import Path
from typing import Annotated

import typer

from setterkit.cli.options import Kind, Offline, RulesFile, Source, Timeout, load
from setterkit.cli.printing import note, say, warn
from setterkit.cli.status import DONE
from setterkit.errors import InputError, quoted
from setterkit.tasks.sources.files import Originals, is_file, write_file, writing

EPILOG = 'Example: setterkit publish puzzle.json --code "Row 4" -o page'


def publish(
    source: Source,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help="Write the files into this folder.")],
    code: Annotated[
        str | None, typer.Option(metavar="INSTRUCTION", help="Use this instruction in place of the puzzle's own.")
    ] = None,
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help="sudokupad or penpa. Default: sudokupad if there are digits.")
    ] = None,
    timeout: Timeout = 60,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Check a puzzle, and write its page: rules, picture, play link, code instruction and, apart, the code."""
    from setterkit.tasks import publishing

    found = publishing.publish(load(source, kind, rules, offline), code, to, timeout, warn)
    files = {output / name: content for name, content in found.files.items()}
    originals = Originals([source, rules])
    for path in files:
        originals.protect(path)
    is_earlier_page = is_file(str(output / publishing.CODE_FILE))
    if not is_earlier_page and (taken := [path for path in files if is_file(str(path))]):
        raise InputError(f"{quoted(taken[0], 200)} is there already, and is no part of a page; give another folder")
    for folder in sorted({path.parent for path in files}):
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        write_file(path, content)
        say(str(path))
    note(f"the puzzle is valid; keep {output / publishing.CODE_FILE} to yourself")
    return DONE
