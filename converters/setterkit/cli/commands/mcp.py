"""`setterkit mcp`."""

from contextlib import closing
from importlib.util import find_spec

from setterkit.cli.options import Timeout
from setterkit.cli.status import DONE
from setterkit.errors import InputError

EPILOG = "Example: setterkit mcp --timeout 30"


def mcp(timeout: Timeout = 60) -> int:
    """Serve setterkit's tools to an assistant, by the Model Context Protocol on standard input and output."""
    if find_spec("mcp") is None:
        raise InputError('this needs the MCP SDK; in setterkit\'s folder, run: pip install ".[mcp]"')
    from setterkit.mcp.server import server_with
    from setterkit.tasks.workers.pool import Pool

    with closing(Pool()) as pool:
        server_with(pool, timeout).run("stdio")
    return DONE
