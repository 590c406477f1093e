"""A clue's name stands for its usual rule, but only as far as the text does not spell the rule out."""

from collections.abc import Sequence
from dataclasses import replace

from setterkit.reading.catalogue import usual_sentences
from setterkit.reading.statements import Slots, Statement, parse

HEADING, NAME = "heading", "name"
"""The values of the slot "basis", which marks a statement that only a name implies."""

QUALIFIERS = ("may-repeat", "has-shade", "distinct", "mix")
"""Relations that add to a clue's rule without defining it."""

_STATED_IN_PARTS = ("houses", "connected", "no-block", "layer")


def usual_meaning(name: str) -> tuple[Statement, ...]:
    return tuple(one for sentence in usual_sentences(name) for one in parse(sentence) or () if one.gives_rules)


def subject(statement: Statement) -> Statement | None:
    """Return the statement with the clue that it is about, which a bare name only implies."""
    if statement.get("kind"):
        return statement
    clues = {
        (usual.get("kind"), usual.get("colour")) for usual in usual_meaning(statement.get("name")) if usual.get("kind")
    }
    if len({kind for kind, _ in clues}) != 1:
        return None
    kind, colour = min(clues)
    has_own_colour = kind == "dot" and len(clues) == 1
    return statement.filled_from((("kind", kind), ("colour", colour)) if has_own_colour else (("kind", kind),))


def part_name(part: Statement) -> str:
    """Tell apart the parts of a name's usual rule, such as the two dots of Kropki."""
    return " ".join(value for _, value in part.clue) or part.relation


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
        usual = usual_meaning(statement.get("name"))
        if statement.relation in ("named", "is-named"):
            own = tuple(slot for slot in statement.slots if slot[0] != "kind")
            if statement.relation == "is-named" and statement.get("kind"):
                own += (("subject", "stated"),)  # in "all lines are renbans", the name does not pick the lines
            basis = ("basis", HEADING if statement.relation == "named" else NAME)
            left = [one for one in usual if not one.clue or part_name(one) not in statement.all("restated")]
            found += [replace(_hinted(one), sentence=statement.sentence).filled_from((*own, basis)) for one in left]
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


def is_only_a_title(statement: Statement) -> bool:
    """Say whether this is what is left of a name over its own definition: the black dots of "Kropki: white dots..."."""
    return bool(statement.get("restated"))


def _sense(statement: Statement) -> tuple[str, ...]:
    return statement.relation, statement.get("type"), *statement.all("direction")


def for_the_grid(statements: Sequence[Statement]) -> list[Statement]:
    """Return those statements about the whole grid that stand."""
    spelled_out = {_sense(one) for one in statements if not one.get("basis")}
    return [
        one
        for one in statements
        if not one.get("basis") or one.relation in _STATED_IN_PARTS or _sense(one) not in spelled_out
    ]


def for_one_mark(said: Sequence[Statement]) -> list[Statement]:
    """Return those of the statements about one mark that stand."""
    spelled_out = [one for one in said if not one.get("basis")]
    senses = set(map(_sense, spelled_out))
    if any(one.relation == "may-repeat" for one in spelled_out):
        senses.add(_sense(Statement("distinct")))
    is_defined = any(one.relation not in QUALIFIERS for one in spelled_out)
    return [
        one
        for one in said
        if not one.get("basis") or not (_sense(one) in senses or (is_defined and is_only_a_title(one)))
    ]
