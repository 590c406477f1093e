"""The commands. Each is a module with an `EPILOG` as example, and a function of its name that returns a status."""

from importlib import import_module
from typing import Annotated

import typer

from setterkit.cli.printing import say
from setterkit.cli.status import exiting

COMMANDS = (
    "convert",
    "check",
    "propose",
    "audit",
    "new",
    "edit",
    "explore",
    "fill",
    "pin",
    "trim",
    "publish",
    "diff",
    "solve",
    "code",
    "hint",
    "steps",
    "generate",
    "brief",
    "serve",
    "mcp",
)

app = typer.Typer(
    help="Convert logic puzzles, prove that they have one solution, and compute their solution codes.",
    epilog="Exit status: 0 valid or done, 1 invalid, 2 bad input, 3 undecided.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"setterkit {version('setterkit')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", is_eager=True, callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


for _name in COMMANDS:
    _module = import_module(f"{__name__}.{_name}")
    app.command(epilog=_module.EPILOG)(exiting(getattr(_module, _name)))
