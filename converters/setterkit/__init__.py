"""Convert logic puzzles, prove that they have one solution, and compute their solution codes.

The names in `__all__` are the whole public interface; the modules behind them may change.
"""

TYPE_CHECKING = False  # as typing's, which takes time to import
if TYPE_CHECKING:
    from setterkit.analysis.report import Report
    from setterkit.analysis.verification import Finding
    from setterkit.errors import CodeError, InputError, LossError, PuzzleError, PuzzleWarning
    from setterkit.library import (
        audit,
        check,
        check_many,
        diff,
        draw,
        draw_candidates,
        edit,
        explore,
        fill,
        follow_fog,
        generate,
        hint,
        look_up,
        new,
        pin,
        propose,
        publish,
        read,
        solution_code,
        steps,
        trim,
        verify,
        write,
    )
    from setterkit.puzzle import Puzzle
    from setterkit.tasks.batches.outcomes import Outcome

__all__ = [
    "CodeError",
    "Finding",
    "InputError",
    "LossError",
    "Outcome",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "Report",
    "audit",
    "check",
    "check_many",
    "diff",
    "draw",
    "draw_candidates",
    "edit",
    "explore",
    "fill",
    "follow_fog",
    "generate",
    "hint",
    "look_up",
    "new",
    "pin",
    "propose",
    "publish",
    "read",
    "solution_code",
    "steps",
    "trim",
    "verify",
    "write",
]


def __dir__() -> list[str]:
    return list({*globals(), *__all__})


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import the library on first use, so that the command is ready for Ctrl-C from its start."""
        if name not in __all__:
            raise AttributeError(f"module 'setterkit' has no attribute {name!r}")
        from setterkit import errors, library

        found = globals()[name] = getattr(errors if hasattr(errors, name) else library, name)
        return found
