"""`setterkit propose`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from setterkit.cli.options import AsJson, Offline, RulesFile, Source, Timeout, reader_for
from setterkit.cli.printing import is_terminal, note, say, warn
from setterkit.cli.status import DONE, UNDECIDED
from setterkit.errors import InputError, counted, quoted
from setterkit.tasks.sources.files import is_file, write_file
from setterkit.tasks.sources.source_text import Lookup, text_of_source

EPILOG = "Example: setterkit propose puzzle.link -o rules.toml"


def propose(
    source: Source,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="RULES.toml", help="Write the proposals as a rules file.")
    ] = None,
    ask: Annotated[
        bool | None,
        typer.Option(
            "--ask/--no-ask",
            help="Ask, sentence by sentence, which proposal -o is to accept; default: in a terminal.",
            show_default=False,
        ),
    ] = None,
    as_json: AsJson = False,
    timeout: Timeout = 60,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Offer readings of the sentences that were not understood, for you to accept."""
    from setterkit.cli import proposal_text
    from setterkit.tasks import proposing

    if ask and (as_json or source == "-" or not output):
        raise InputError("--ask needs -o for your answers, and cannot go with --json or a puzzle on standard input")
    if output and is_file(str(output)):
        raise InputError(f"{quoted(output, 200)} exists, and may hold your formulas; give another file name")
    if ask is None:
        ask = bool(output) and not as_json and source != "-" and is_terminal() and sys.stdin.isatty()
    reader = reader_for(None, rules)
    if output and reader.rules_text is not None:
        raise InputError(
            "a check takes a rules text or a rules file, not both; put the text in the link, or leave out -o"
        )
    found = text_of_source(source).parsed_with_lookup(
        lambda text: proposing.propose(text, reader, timeout, warn), Lookup(offline, note)
    )
    for warning in found.warnings:
        warn(warning)
    accepted = proposal_text.asked(found) if ask else {one.sentence: one.first for one in found.sentences}
    if as_json:
        print(json.dumps(found.to_dict()))
    elif not (ask and found.sentences):
        say("\n".join(proposal_text.proposal_lines(found)))
    if output and found.sentences:
        write_file(output, proposing.accepting(found, accepted, reader))
        note(f"wrote {output}; {'' if ask else 'read it, then '}check again with --rules {output}")
    elif any(accepted.values()) and not as_json:
        note("a proposal is no proof; to accept some, run this again with -o rules.toml")
    if left := sum(one is None for one in accepted.values()):
        note(f"{counted(left, 'sentence')} will stay unread; a rules file can give any sentence a formula")
    return UNDECIDED if left else DONE
