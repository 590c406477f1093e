"""`setterkit fog`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from setterkit.cli.options import AsJson, Kind, Offline, RulesFile, Source, Timeout, load
from setterkit.cli.printing import say, warn
from setterkit.cli.status import DONE, INVALID, UNDECIDED
from setterkit.errors import InputError, quoted
from setterkit.render import PICTURE_FORMATS
from setterkit.tasks.sources.files import Originals, write_file

EPILOG = "Example: setterkit fog draft.json --picture stuck.svg. Exit status: 0 solvable, 1 sticks, 3 undecided."


def fog(
    source: Source,
    as_json: AsJson = False,
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw how far a solver gets, as .svg or .png.")
    ] = None,
    timeout: Timeout = 60,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Say whether a fog puzzle can be solved from what is revealed, and show where it sticks."""
    from setterkit.cli.fog_text import fog_lines
    from setterkit.tasks.following_fog import draw_fog, follow_fog

    picture_format = picture.suffix.lower().removeprefix(".") if picture else ""
    if picture:
        if picture_format not in PICTURE_FORMATS:
            raise InputError(f"the picture's name must end in .svg or .png, and {quoted(picture, 200)} does not")
        Originals([source, rules]).protect(picture)
    puzzle = load(source, kind, rules, offline)
    report = follow_fog(puzzle, timeout)
    if as_json:
        print(json.dumps(report.to_dict()))
    else:
        say("\n".join(fog_lines(puzzle, report)))
    for warning in report.warnings:
        warn(warning)
    if picture:
        write_file(picture, draw_fog(puzzle, report, picture_format))
    return {"solvable": DONE, "sticks": INVALID, "undecided": UNDECIDED}[report.outcome]
