"""A clue's name stands for its usual rule, but only as far as the text does not spell the rule out."""

from collections.abc import Sequence
from dataclasses import replace

from setterkit.reading.statements import Slots, Statement, parse, phrases

HEADING, NAME = "heading", "name"
"""The values of the slot "basis", which marks a statement that only a name implies."""

_QUALIFIERS = ("may-repeat", "has-shade", "distinct", "mix")
"""Relations that add to a clue's rule without defining it."""

_STATED_IN_PARTS = ("houses", "connected", "no-block", "layer")


def usual_meaning(statement: Statement) -> tuple[Statement, ...]:
    return parse(phrases().defaults.get(statement.get("name"), "")) or ()


def with_names_spelled_out(statements: Sequence[Statement]) -> list[Statement]:
    """Give each named clue the colour that the text gives that name, and turn a bare name into its usual rule."""
    colours: dict[str, set[Slots]] = {}
    for statement in statements:
        if statement.get("name") and statement.get("colour"):
            colours.setdefault(statement.get("name"), set()).add(statement.clue)
    found = []
    for statement in statements:
        if len(clues := colours.get(statement.get("name"), set())) == 1 and not statement.get("colour"):
            statement = statement.filled_from(*clues)
        usual = usual_meaning(statement)
        if statement.relation in ("named", "is-named"):
            own = tuple(slot for slot in statement.slots if slot[0] != "kind")
            if statement.relation == "is-named" and statement.get("kind"):
                own += (("subject", "stated"),)  # in "all lines are renbans", the name does not pick the lines
            basis = ("basis", HEADING if statement.relation == "named" else NAME)
            found += [replace(_hinted(one), sentence=statement.sentence).filled_from((*own, basis)) for one in usual]
        elif usual and statement.get("kind") == "line" and usual[0].get("colour"):
            found.append(statement.filled_from((("hint", usual[0].get("colour")),)))
        else:
            found.append(statement)
    return found


def _hinted(statement: Statement) -> Statement:
    """A line's usual colour is only a hint; a dot's colour is part of the rule."""
    if statement.get("kind") != "line":
        return statement
    slots = tuple(("hint" if key == "colour" else key, value) for key, value in statement.slots)
    return replace(statement, slots=slots)


def is_only_a_title(statement: Statement, statements: Sequence[Statement]) -> bool:
    """Say whether a name heads a sentence that defines the clue, so that its usual meaning is not needed."""
    return statement.get("basis") == HEADING and any(
        other.sentence == statement.sentence
        or (other.sentence == statement.sentence + 1 and other.get("kind") == statement.get("kind"))
        for other in statements
        if other.gives_rules and not other.get("basis") and other.relation not in _QUALIFIERS
    )


def for_the_grid(statements: Sequence[Statement]) -> list[Statement]:
    """Return those statements about the whole grid that stand."""
    spelled_out = {(one.relation, one.get("type")) for one in statements if not one.get("basis")}
    return [
        one
        for one in statements
        if not one.get("basis")
        or one.relation in _STATED_IN_PARTS
        or (one.relation, one.get("type")) not in spelled_out
    ]


def for_one_mark(said: Sequence[Statement], statements: Sequence[Statement]) -> list[Statement]:
    """Return those of the statements about one mark that stand."""
    spelled_out = {one.relation for one in said if not one.get("basis")}
    if "may-repeat" in spelled_out:
        spelled_out.add("distinct")
    is_defined = bool(spelled_out.difference(_QUALIFIERS))
    return [
        one
        for one in said
        if not one.get("basis")
        or not (
            one.relation in spelled_out
            or (is_defined and one.relation != "distinct" and is_only_a_title(one, statements))
        )
    ]
