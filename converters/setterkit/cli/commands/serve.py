"""`setterkit serve`."""

from importlib.util import find_spec
from threading import Thread
from typing import Annotated

import typer

from setterkit.cli.common import DONE, Offline, Timeout, guarded
from setterkit.cli.printing import say, tell
from setterkit.cli.sources import Given
from setterkit.errors import InputError

EPILOG = "Example: setterkit serve --timeout 300"


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="NUMBER", help="By default 8765, or a free one.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the page's address.")] = False,
    timeout: Timeout = 60,
    offline: Offline = False,
) -> None:
    """Open a page in the browser that checks, converts and generates puzzles on this computer."""

    def work() -> int:
        if find_spec("flask") is None:
            raise InputError('the page needs Flask; in setterkit\'s folder, run: pip install ".[serve]"')
        import webbrowser

        from setterkit.analysis.coding import deadline_after
        from setterkit.web.server import listening

        deadline_after(timeout)  # refuses a limit that is no number
        with listening(port, timeout, lambda source, use: Given(source).read(use, offline=offline)) as server:
            say(server.url)
            tell("note", "the page is at that address, for this computer only; Ctrl-C stops it")
            if not no_browser:
                # A browser that runs in the terminal would not return until it had its page.
                Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            server.serve_forever()
        return DONE

    raise typer.Exit(guarded(work))
