"""Proposals, as the terminal shows them and asks about them."""

from collections.abc import Iterator

from setterkit.cli.printing import say
from setterkit.errors import InputError
from setterkit.proposing.proposal import Proposal, Proposals, SentenceProposals

_NONE = "n"


def proposal_lines(found: Proposals) -> Iterator[str]:
    if not found.sentences:
        yield "All of the rules were understood, so there is nothing to propose."
    for place, one in enumerate(found.sentences):
        if place:
            yield ""
        yield from _sentence_lines(one)


def asked(found: Proposals) -> dict[str, Proposal | None]:
    """Return the proposal that the user accepts for each sentence, if any."""
    accepted: dict[str, Proposal | None] = {}
    for one in found.sentences:
        say("\n".join(_sentence_lines(one)))
        accepted[one.sentence] = _choice(one) if one.proposals else None
        say("")
    return accepted


def _choice(one: SentenceProposals) -> Proposal | None:
    choices: dict[str, Proposal | None] = {str(number): own for number, own in enumerate(one.proposals, 1)}
    question = f"Which says the same? {', '.join(choices)}, or {_NONE} for none: "
    choices[_NONE] = None
    try:
        while (answer := input(question).strip().lower()) not in choices:
            pass
    except EOFError:
        raise InputError("the answers ended before the sentences did, so nothing was written") from None
    return choices[answer]


def _sentence_lines(one: SentenceProposals) -> Iterator[str]:
    yield one.sentence
    if one.note:
        yield f"  Not understood: {one.note}"
    if not one.proposals:
        yield "  No proposal."
    for number, proposal in enumerate(one.proposals, 1):
        yield f"  {number}. {proposal.english}"
        yield from (f"     {detail}" for detail in proposal.details)
