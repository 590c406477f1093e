"""`setterkit brief`."""

from setterkit.cli.options import Kind, Offline, RulesFile, Source, reader_for
from setterkit.cli.printing import emit, note, warn
from setterkit.cli.status import DONE
from setterkit.tasks.sources.source_text import Lookup, text_of_source

EPILOG = "Example: setterkit brief puzzle.link > brief.txt"


def brief(source: Source, kind: Kind = None, rules: RulesFile = None, offline: Offline = False) -> int:
    """Print all that an assistant needs to write a puzzle's rules file, without the solution."""
    from setterkit.tasks import briefing

    reader = reader_for(kind, rules)
    puzzle = reader.load(text_of_source(source), Lookup(offline, note), warn)
    emit(briefing.brief(puzzle, reader.rules_file))
    return DONE
