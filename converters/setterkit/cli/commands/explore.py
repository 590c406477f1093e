"""`setterkit explore`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from setterkit.cli.options import AsJson, IgnoreUnread, Kind, Offline, RulesFile, Source, Timeout, load
from setterkit.cli.printing import say, warn
from setterkit.cli.progress import status_line
from setterkit.cli.status import DONE, INVALID, UNDECIDED
from setterkit.errors import InputError, quoted
from setterkit.puzzle import Puzzle
from setterkit.render import PICTURE_FORMATS
from setterkit.tasks.sources.files import Originals, is_regular, write_file

if TYPE_CHECKING:
    from setterkit.tasks.exploring import Exploration

EPILOG = "Example: setterkit explore draft.json --watch --picture candidates.svg"


def explore(
    source: Source,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="Stop counting at this many solutions.")] = 1000,
    as_json: AsJson = False,
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw the true candidates, as .svg or .png.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Run again whenever the file is saved.")] = False,
    rule: Annotated[list[str] | None, typer.Option(metavar="FORMULA", help="Add a rule, for a quick try.")] = None,
    timeout: Timeout = 60,
    ignore_unread: IgnoreUnread = False,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Count a puzzle's solutions, and show what each cell can hold."""
    from setterkit.cli import watching
    from setterkit.cli.exploration_text import progress_line
    from setterkit.tasks import exploring

    if picture:
        if _format_of(picture) not in PICTURE_FORMATS:
            raise InputError(f"the picture's name must end in .svg or .png, and {quoted(picture, 200)} does not")
        Originals([source, rules]).protect(picture)

    def run(stop_if_saved: Callable[[], None]) -> int:
        puzzle = exploring.with_trial_rules(load(source, kind, rules, offline), rule or ())
        with status_line() as show:

            def on_progress(progress: exploring.Progress) -> None:
                stop_if_saved()
                show(progress_line(progress))

            found = exploring.explore(puzzle, limit, timeout, ignore_unread, on_progress)
        return _report(puzzle, found, as_json, picture)

    if not watch:
        return run(lambda: None)
    if not is_regular(source) or (rules and not is_regular(rules)):
        raise InputError("--watch needs the puzzle, and any --rules, in files; `setterkit convert -o` writes one")
    return watching.watch([Path(name) for name in (source, rules) if name], run)


def _format_of(picture: Path) -> str:
    return picture.suffix.lower().removeprefix(".")


def _report(puzzle: Puzzle, found: "Exploration", as_json: bool, picture: Path | None) -> int:
    from setterkit.cli.exploration_text import exploration_lines
    from setterkit.tasks.exploring import draw_candidates

    if as_json:
        print(json.dumps(found.to_dict()), flush=True)
    else:
        say("\n".join(exploration_lines(puzzle.grid, found)))
    for warning in found.warnings:
        warn(warning)
    if picture:
        write_file(picture, draw_candidates(puzzle, found, _format_of(picture), warn))
    if not found.complete:
        return UNDECIDED
    return DONE if found.count else INVALID
