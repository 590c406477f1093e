"""Write proposals as a rules file."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence

import tomlkit
from msgspec import structs

from setterkit.formats.rules_file import SentenceEntry, entries_in
from setterkit.proposing.proposal import Proposal, SentenceProposals

_HEADING = (
    "# Proposals by setterkit. They are no proof: keep one only if it says what its sentence says.",
    "# To take another, take the # from its formula, read_as or talk, and remove the one that is there.",
)


def with_entries(own_file: str | None, entries: Iterable[SentenceEntry]) -> str:
    """Return a rules file with all that the user's own settles, and these entries."""
    tables = ("\n".join(["", "[[sentence]]", *_keys(entry)]) + "\n" for entry in entries)
    return "version = 1\n" + "".join([*_own_part(own_file), *tables])


def with_proposals(
    own_file: str | None, sentences: Sequence[SentenceProposals], accepted: Mapping[str, Proposal | None]
) -> str:
    """Return a rules file that settles each sentence by its accepted proposal, and has the others as comments."""
    lines = [*_HEADING, "", with_entries(own_file, ()).rstrip("\n")]
    for one in sentences:
        lines += ["", "[[sentence]]", *_table(one, accepted.get(one.sentence))]
    return "\n".join(lines) + "\n"


def _own_part(own_file: str | None) -> Iterator[str]:
    if not own_file:
        return
    for entry in entries_in(own_file).values():
        yield "\n".join(["", "[[sentence]]", *_keys(entry), ""])
    if decoration := tomllib.loads(own_file.lstrip("\ufeff")).get("decoration"):
        yield "\n" + tomlkit.dumps({"decoration": decoration})


def _table(one: SentenceProposals, accepted: Proposal | None) -> Iterator[str]:
    yield _key("text", one.sentence)
    if accepted:
        yield "proposed = true"
        yield from _comments(accepted, "")
        yield _way(accepted)
    elif not one.proposals:
        yield "# There is no proposal. Give a formula, read_as, or talk = true."
    for other in one.proposals:
        if other != accepted:
            yield from _comments(other, "Or: " if accepted else "Not accepted: ")
            yield from (f"# {line}" for line in _way(other).split("\n"))


def _comments(proposal: Proposal, lead: str) -> Iterator[str]:
    for line in [lead + proposal.english, *(f"  {detail}" for detail in proposal.details)]:
        yield "# " + re.sub(r"[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]+", " ", line)


def _way(proposal: Proposal) -> str:
    if proposal.talk:
        return "talk = true"
    return _key("formula", proposal.formula) if proposal.formula else _key("read_as", proposal.read_as)


def _keys(entry: SentenceEntry) -> Iterator[str]:
    return (_key(key, value) for key, value in structs.asdict(entry).items() if value)


def _key(key: str, value: str | bool | tuple[str, ...]) -> str:
    if isinstance(value, str):
        text = value.encode(errors="replace").decode()
        if "\n" in text and "'''" not in text and text.replace("\n", "").isprintable():
            return f"{key} = '''\n{text}\n'''"
        is_literal = '"' in text and "'" not in text and text.isprintable()
        return f"{key} = {tomlkit.string(text, literal=is_literal).as_string()}"
    return f"{key} = {tomlkit.item(value).as_string()}"
