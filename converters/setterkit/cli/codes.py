"""The work of the `code` command."""

from typing import Literal

from setterkit.analysis import coding
from setterkit.analysis.suggesting import suggested_instruction
from setterkit.cli.printing import say, tell, warn
from setterkit.codes import portal_warnings
from setterkit.errors import InputError
from setterkit.puzzle import Puzzle


def print_code(
    puzzle: Puzzle, instruction: str | None, timeout: float, *, expect: str | None, suggest: bool
) -> Literal["valid", "invalid", "undecided"]:
    if suggest and (instruction is not None or expect is not None):
        raise InputError("--suggest proposes its own instruction; leave out the instruction and --expect")
    text = suggested_instruction(puzzle) if suggest else instruction
    parsed = coding.instruction_for(puzzle, text)
    tell("read as", parsed.words)
    try:
        code = coding.solution_code(puzzle, parsed, timeout)
    except coding.UndecidedCodeError as error:
        tell("undecided", error)
        return "undecided"
    except coding.NoSingleCodeError as error:
        tell("invalid", error)
        return "invalid"
    say(f"{text}\n{code}" if suggest else code)
    if puzzle.unread:
        warn("the code was read off the stored solution, which could be held only against the rules understood")
    for warning in portal_warnings(code):
        warn(warning)
    if expect not in (None, code):
        tell("invalid", f"the expected code is {expect}, but the solution gives {code}")
        return "invalid"
    return "valid"
