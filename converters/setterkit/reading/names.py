"""A clue's name stands for its usual rule, but only as far as the text does not spell the rule out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from msgspec import structs

from setterkit.reading.alternatives import without_definitions
from setterkit.reading.catalogue import usual_sentences
from setterkit.reading.clue import Clue
from setterkit.reading.coined import is_coined
from setterkit.reading.parsing import parse
from setterkit.reading.sayings.groups import Distinct, MayRepeat
from setterkit.reading.sayings.remarks import Coined, IsNamed, Named, Topic
from setterkit.reading.statements import Basis, Statement, sayings_of


@lru_cache(maxsize=256)
def usual_meaning(name: str) -> tuple[Statement, ...]:
    return tuple(one for sentence in usual_sentences(name) for one in parse(sentence) or () if one.gives_rules)


def usual_colour(clue: Clue) -> str:
    """Return the colour that lines of the clue's name usually have, which is only a hint."""
    usual = usual_meaning(clue.name)
    return usual[0].clue.colour if usual and clue.kind == "line" else ""


def subject(statement: Statement) -> Statement | None:
    """Return the statement with the clue that it is about, which a bare name only implies."""
    if statement.clue.kind:
        return statement
    clues = {(one.clue.kind, one.clue.colour) for one in usual_meaning(statement.clue.name) if one.clue.kind}
    if len({kind for kind, _ in clues}) != 1:
        return None
    kind, colour = min(clues)
    has_own_colour = kind == "dot" and len(clues) == 1
    return statement.filled_from(Clue(kind, colour if has_own_colour else ""))


def with_names_spelled_out(statements: Sequence[Statement]) -> list[Statement]:
    """Give each named clue the colour that the text gives that name, and turn a bare name into its usual rule."""
    statements = without_definitions(statements, usual_meaning)
    coloured: dict[str, set[Clue]] = {}
    for statement in statements:
        if statement.clue.name and statement.clue.colour:
            coloured.setdefault(statement.clue.name, set()).add(statement.clue)
    found: list[Statement] = []
    for statement in statements:
        if len(clues := coloured.get(statement.clue.name, set())) == 1 and not statement.clue.colour:
            statement = statement.filled_from(*clues)
        match statement.saying:
            case Named(restated):
                found += _usual_rule(statement, "title" if restated else "heading", restated)
            case IsNamed() if is_coined(statement.clue):
                found.append(replace(statement, saying=Topic()))
            case IsNamed():
                found += _usual_rule(statement, "called" if statement.clue.kind else "name", ())
            case _:
                found.append(statement)
    return found


def _usual_rule(named: Statement, basis: Basis, restated: Sequence[Clue]) -> Iterator[Statement]:
    details = structs.replace(named.clue, kind="")
    for part in usual_meaning(named.clue.name):
        if not part.clue or part.clue not in restated:
            # A dot's colour is part of the rule, but a line's is not.
            clue = structs.replace(part.clue, colour="") if part.clue.kind == "line" else part.clue
            yield replace(
                part, clue=clue.filled_from(details), limits=named.limits, basis=basis, sentence=named.sentence
            )


def coined_doubts(statements: Sequence[Statement]) -> dict[int, str]:
    """Return why a coined name leaves some sentences unread."""
    coined = [one for one in statements if is_coined(one.clue) and not isinstance(one.saying, Coined)]
    defined = {one.clue.name: one.clue.kind for one in coined if one.gives_rules}
    kinds = Counter(defined.values())
    unread = {}
    for one in coined:
        if one.clue.name not in defined:
            unread[one.sentence] = "it names a kind of clue whose rule is not given"
        elif one.gives_rules and one.clue.kind != "line" and not one.clue.colour and kinds[one.clue.kind] > 1:
            unread[one.sentence] = "it does not say which of these clues have this name"
    return unread


def for_the_grid(statements: Sequence[Statement]) -> list[Statement]:
    """Return those statements about the whole grid that stand."""
    spelled_out = {one.saying.sense for one in statements if not one.is_implied}
    return [
        one
        for one in statements
        if not one.is_implied or one.saying.is_stated_in_parts or one.saying.sense not in spelled_out
    ]


def for_one_mark(said: Sequence[Statement]) -> list[Statement]:
    """Return those of the statements about one mark that stand."""
    spelled_out = [one for one in said if not one.is_implied]
    senses = {one.saying.sense for one in spelled_out}
    if sayings_of(MayRepeat, spelled_out):
        senses.add(Distinct().sense)
    is_defined = not all(one.saying.only_qualifies for one in spelled_out)
    return [
        one
        for one in said
        if not one.is_implied or not (one.saying.sense in senses or (is_defined and one.basis == "title"))
    ]
