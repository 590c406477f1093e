"""The type that a puzzle document is decoded into, and that its schema is made from."""

from functools import cache, reduce
from operator import or_

import msgspec

from setterkit.puzzle import Puzzle
from setterkit.rules import RULE_TYPES


@cache
def document_type() -> type[Puzzle]:
    """Return Puzzle with `version` required and `rules` typed as the union of all rule classes."""
    fields = [("version", Puzzle.__annotations__["version"]), ("rules", tuple[reduce(or_, RULE_TYPES.values()), ...])]  # type: ignore[misc]
    namespace = {"__doc__": "A setterkit puzzle."}
    return msgspec.defstruct("Document", fields, bases=(Puzzle,), kw_only=True, namespace=namespace)  # type: ignore[return-value]
