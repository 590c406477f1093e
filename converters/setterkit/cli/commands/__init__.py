"""The commands. Each is a module with an `EPILOG` as example, and a function of its name that returns a status."""

from collections.abc import Sequence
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
    "fog",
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


def app_for(arguments: Sequence[str] = ()) -> typer.Typer:
    """Return the program. If the arguments start with a command it has only that, as each takes time to set up."""
    app = typer.Typer(
        help="Convert logic puzzles, prove that they have one solution, and compute their solution codes.",
        epilog="Exit status: 0 valid or done, 1 invalid, 2 bad input, 3 undecided.",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for name in arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS:
        module = import_module(f"{__name__}.{name}")
        app.command(epilog=module.EPILOG)(exiting(getattr(module, name)))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"setterkit {version('setterkit')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", is_eager=True, callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass
