"""Progress bars."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from setterkit.cli.printing import note


@contextmanager
def batch_bar(done: int, total: int) -> Iterator[Callable[[], None]]:
    """Yield a function to call after each puzzle. Only a terminal gets the bar."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    with Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True, soft_wrap=True),
        refresh_per_second=4,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),  # results then appear above the bar
    ) as bar:
        task = bar.add_task("", total=total, completed=done)
        yield lambda: bar.advance(task)


@contextmanager
def draft_bar(label: str) -> Iterator[Callable[[int, float], object]]:
    if not sys.stderr.isatty():
        yield lambda draft, share: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(label, total=1)
        yield lambda draft, share: progress.update(task, completed=share, description=f"{label}, draft {draft}")


@contextmanager
def share_bar(label: str) -> Iterator[Callable[[float], object]]:
    if not sys.stderr.isatty():
        yield lambda share: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(label, total=1)
        yield lambda share: progress.update(task, completed=share)


@contextmanager
def status_line() -> Iterator[Callable[[str], object]]:
    """Yield a function that shows how things stand. A terminal has one line for it, and a log gets a note each time."""
    if not sys.stderr.isatty():
        yield note
        return
    from rich.console import Console

    with Console(stderr=True).status("searching") as status:
        yield status.update
