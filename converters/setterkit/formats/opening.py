"""From a text in any format to its puzzle."""

from setterkit.errors import InputError, OnWarning
from setterkit.formats.detection import detect
from setterkit.formats.table import FORMATS, format_module
from setterkit.puzzle import Puzzle, checked


def read(
    text: str, warn: OnWarning, kind: str | None = None, rules_text: str | None = None, rules_file: str | None = None
) -> Puzzle:
    name, content = detect(text)
    options = {"kind": kind} if name == "text" else {}
    if kind and not options:
        warn(f"the kind is only for plain text grids, and this is {FORMATS[name].title}")
    if rules_text is not None:
        if not FORMATS[name].has_prose:
            raise InputError(f"a rules text is read together with a link's drawing, and {FORMATS[name].title} has none")
        options["rules_text"] = rules_text
    puzzle = checked(format_module(name).read(content, warn, **options))
    if rules_file is None:
        return puzzle
    from setterkit.formats.rules_file import settled

    def reread(edited: str) -> Puzzle:
        return checked(format_module(name).read(content, lambda _: None, rules_text=edited))

    return settled(puzzle, rules_file, reread if FORMATS[name].has_prose else None, warn)
