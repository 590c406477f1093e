"""The tools as an assistant sees them. Each one's docstring is its description."""

import os
from functools import partial
from hashlib import sha256
from importlib.metadata import version
from threading import Event
from typing import Annotated

from anyio import CapacityLimiter, to_thread
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from setterkit import formats
from setterkit.analysis.no_result import NoResultError
from setterkit.errors import PuzzleError, listed, quoted
from setterkit.mcp import replies
from setterkit.mcp.replies import Reply, Task, encodable
from setterkit.tasks.checking import CheckOptions
from setterkit.tasks.converting import ConvertOptions
from setterkit.tasks.workers.ordering import patience
from setterkit.tasks.workers.pool import Pool
from setterkit.tasks.workers.worker import LostError

MOST_REMEMBERED = 100
_ID_START = "id:"
_TARGETS = (*formats.WRITTEN, "svg")
_INSTRUCTIONS = """\
setterkit proves that a logic puzzle has exactly one solution. Start with `read`, and give its `id` to the other tools.
If sentences are unread, get the `brief`, test each formula with `try_formula`, and pass your rules file to `check`.
A formula must say just what its sentence says: never add to it to make a puzzle unique, since that hides the fault
that the setter is looking for. Show the setter each formula's English, and what the verdict rests on."""

Source = Annotated[
    str,
    Field(description="The id from `read`, or a long link, puzzle JSON or a typed grid. No file name or short link."),
]
Rules = Annotated[str, Field(description="A rules file's content, or a rules text to read in place of the link's own.")]
Kind = Annotated[str, Field(description="For a typed grid: sudoku, latin, yin-yang, binary or sun-moon.")]


class Tools:
    def __init__(self, pool: Pool, timeout: float) -> None:
        self._pool, self._timeout, self._seconds = pool, timeout, patience(timeout)
        self._limiter = CapacityLimiter(os.cpu_count() or 1)
        # A link runs to thousands of characters, which a model copies slowly and not always rightly.
        self._sources: dict[str, tuple[str, str]] = {}
        """By id, the text and its kind."""

    async def read(self, puzzle: Source, rules: Rules = "", kind: Kind = "") -> Reply:
        """Say how each sentence of a puzzle's rules was read, and what is unread. Gives an id for the other tools."""
        text, kind = self._source(puzzle, kind)
        reply = await self._reply(replies.read, text, rules, kind)
        name = _ID_START + sha256(f"{kind}:{text}".encode(errors="backslashreplace")).hexdigest()[:12]
        self._sources.pop(name, None)
        self._sources[name] = text, kind
        if len(self._sources) > MOST_REMEMBERED:
            del self._sources[next(iter(self._sources))]
        return {"id": name} | reply

    async def brief(self, puzzle: Source, rules: Rules = "", kind: Kind = "") -> str:
        """Give all that is needed to write a rules file: sentences, marks, the formula language and its form."""
        reply = await self._reply(replies.brief, puzzle, rules, kind)
        return "".join([*(f"warning: {warning}\n" for warning in reply["warnings"]), reply["brief"]])

    async def try_formula(self, puzzle: Source, formula: str, rules: Rules = "", kind: Kind = "") -> Reply:
        """Say a formula back in English, and test it on the stored solution, with the cells that fail. No search."""
        return await self._reply(partial(replies.try_formula, formula), puzzle, rules, kind)

    async def check(
        self,
        puzzle: Source,
        rules: Rules = "",
        kind: Kind = "",
        solution: Annotated[bool, Field(description="Show solutions, the code, and the details of findings.")] = False,
        unique: Annotated[tuple[str, ...], Field(description="Ask only that these layers be unique.")] = (),
    ) -> Reply:
        """Prove that a puzzle has exactly one solution. The verdict is valid, invalid or undecided."""
        options = CheckOptions(self._timeout, unique=unique, explain=solution, spoilers=solution)
        return await self._reply(partial(replies.check, options), puzzle, rules, kind)

    async def explore(self, puzzle: Source, rules: Rules = "", kind: Kind = "", limit: int = 1000) -> Reply:
        """Count solutions up to a limit, and give what each cell can hold. This shows the answer."""
        return await self._reply(partial(replies.explore, limit, self._timeout), puzzle, rules, kind)

    async def convert(
        self,
        puzzle: Source,
        to: Annotated[str, Field(description=f"One of: {', '.join(_TARGETS)}.")],
        rules: Rules = "",
        kind: Kind = "",
        lossy: Annotated[bool, Field(description="Convert even if a rule or clue is dropped.")] = False,
        solution: Annotated[bool, Field(description="Keep the stored solution, for the answer check.")] = True,
    ) -> Reply:
        """Write a puzzle in another format."""
        if to not in _TARGETS:
            raise ToolError(f"{quoted(to)} is not a format that can be written here: use {listed(_TARGETS, 'or')}")
        options = ConvertOptions(to, lossy, solution, timeout=self._timeout)
        return await self._reply(partial(replies.convert, options), puzzle, rules, kind)

    async def code(
        self,
        puzzle: Source,
        instruction: Annotated[str, Field(description='Such as "Row 4". By default, the puzzle\'s own.')] = "",
        formula: Annotated[str, Field(description="In place of an instruction: its value is the code.")] = "",
        rules: Rules = "",
        kind: Kind = "",
    ) -> Reply:
        """Give a puzzle's solution code."""
        return await self._reply(partial(replies.code, instruction, formula, self._timeout), puzzle, rules, kind)

    def _source(self, puzzle: str, kind: str) -> tuple[str, str]:
        if puzzle.startswith(_ID_START) and puzzle not in self._sources:
            raise ToolError(f"no puzzle is known as {quoted(puzzle)}; give the puzzle itself to `read`")
        text, own_kind = self._sources.get(puzzle, (puzzle, ""))
        return text, kind or own_kind

    async def _reply(self, task: Task, puzzle: str, rules: str, kind: str) -> Reply:
        """Ask a worker, which is ended if it overruns the time limit or the call is cancelled."""
        text, kind = self._source(puzzle, kind)
        call, is_over = partial(replies.reply_to, task, text, rules, kind), Event()
        ask = partial(self._pool.run, call, self._seconds, is_over.is_set)
        try:
            return await to_thread.run_sync(ask, abandon_on_cancel=True, limiter=self._limiter)
        except NoResultError as error:
            raise ToolError(encodable(f"{error.verdict}: {error}")) from None
        except PuzzleError as error:
            raise ToolError(encodable(str(error))) from None
        except LostError as error:
            raise ToolError(f"undecided: {error}") from None
        finally:
            is_over.set()


def server_with(pool: Pool, timeout: float) -> MCPServer:
    server = MCPServer("setterkit", instructions=_INSTRUCTIONS, version=version("setterkit"), log_level="WARNING")
    tools, harmless = Tools(pool, timeout), ToolAnnotations(read_only_hint=True, open_world_hint=False)
    for tool in (tools.read, tools.try_formula, tools.check, tools.explore, tools.convert, tools.code):
        server.add_tool(tool, annotations=harmless)
    server.add_tool(tools.brief, annotations=harmless, structured_output=False)
    return server
