"""Propose readings for the sentences that were not read."""

from collections.abc import Sequence

from msgspec import structs

from setterkit.analysis.coding import deadline_after
from setterkit.errors import OnWarning
from setterkit.formats.rules_file import SentenceEntry
from setterkit.proposing.proposal import NO_SOLUTION, Proposals
from setterkit.proposing.rules_file import with_entries, with_proposals
from setterkit.proposing.search import proposals_for
from setterkit.puzzle import Puzzle, stored_solution
from setterkit.tasks.reading import Reader


def propose(text: str, reader: Reader, timeout: float, warn: OnWarning) -> Proposals:
    """Propose for what the reader leaves unread, its rules file applied. A short link raises ShortLinkError."""
    deadline = deadline_after(timeout)
    puzzle = reader.read(text, warn)

    def read_with(entries: Sequence[SentenceEntry]) -> Puzzle:
        return structs.replace(reader, rules_file=with_entries(reader.rules_file, entries)).read(text, lambda _: None)

    sentences = proposals_for(puzzle, read_with, deadline)
    has_solution = bool(stored_solution(puzzle))
    file = with_proposals(reader.rules_file, sentences, {one.sentence: one.first for one in sentences})
    return Proposals(tuple(sentences), has_solution, file, (NO_SOLUTION,) if sentences and not has_solution else ())
