"""Arguments on Windows."""

import os
from collections.abc import Iterable


def with_wildcards(arguments: Iterable[str]) -> list[str]:
    """Expand `*.json` and `~`, which Windows' shells leave to the program.

    Typer would also expand variables, and so change a link that holds "%" or "$".
    """
    from glob import glob

    found = []
    for argument in arguments:
        path = os.path.expanduser(argument) if argument.startswith(("~/", "~\\")) else argument  # noqa: PTH111
        is_pattern = "*" in path and "**" not in path and len(path) < 260
        found += (is_pattern and sorted(glob(path.replace("[", "[[]")))) or [path]  # noqa: PTH207
    return found
