"""What a setter asks to have changed."""

from collections.abc import Sequence

from msgspec import Struct


class Changes(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """They are made in this order. None leaves a text as it is."""

    remove: Sequence[str] = ()
    rules_text: str | None = None
    add: Sequence[str] = ()
    title: str | None = None
    author: str | None = None
    instruction: str | None = None
