"""Propose readings for the sentences that were not read."""

import time
from collections.abc import Mapping, Sequence

from msgspec import structs

from setterkit.analysis.coding import deadline_after
from setterkit.errors import OnWarning
from setterkit.formats.rules_file import SentenceEntry
from setterkit.proposing.proposal import NO_SOLUTION, OUT_OF_TIME, Proposal, Proposals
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
    warnings = [NO_SOLUTION] if sentences and not has_solution else []
    warnings += [OUT_OF_TIME] if sentences and time.monotonic() >= deadline else []
    return Proposals(tuple(sentences), has_solution, file, tuple(warnings))


def accepting(found: Proposals, accepted: Mapping[str, Proposal | None], reader: Reader) -> str:
    """Return the rules file in which each sentence has the proposal that the user chose."""
    return with_proposals(reader.rules_file, found.sentences, accepted)
