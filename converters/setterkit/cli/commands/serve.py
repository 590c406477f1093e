"""`setterkit serve`."""

from importlib.util import find_spec
from threading import Thread
from typing import Annotated

import typer

from setterkit.cli.options import Offline, Timeout
from setterkit.cli.printing import note, say
from setterkit.cli.status import DONE
from setterkit.errors import InputError
from setterkit.tasks.sources.source_text import Lookup

EPILOG = "Example: setterkit serve --timeout 300"


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="NUMBER", help="By default 8765, or a free one.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the page's address.")] = False,
    timeout: Timeout = 60,
    offline: Offline = False,
) -> int:
    """Open a page in the browser that checks, converts and generates puzzles on this computer."""
    if find_spec("flask") is None:
        raise InputError('the page needs Flask; in setterkit\'s folder, run: pip install ".[serve]"')
    import webbrowser

    from setterkit.analysis.coding import deadline_after
    from setterkit.web.server import listening

    deadline_after(timeout)  # refuses a limit that is no number
    with listening(port, timeout, Lookup(offline, note)) as server:
        say(server.url)
        note("the page is at that address, for this computer only; Ctrl-C stops it")
        if not no_browser:
            # A browser that runs in the terminal would not return until it had its page.
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    return DONE
