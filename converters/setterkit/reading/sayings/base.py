"""The two sorts of saying that give rules."""

from collections.abc import Iterable

from setterkit.reading.claim import Claim, Context
from setterkit.reading.statements import Saying
from setterkit.rules.base import Rule

EDGES: tuple[str, ...] = ("dot", "edge-diamond", "edge-square", "x", "v", "xv")
SPOTS = ("circle", "square", "diamond", "cell")


class AboutMarks(Saying, frozen=True):
    def rules(self, claim: Claim) -> Iterable[Rule]:
        """Return the rules of one mark of its `kinds`. Raise `UnfitError` wherever the words leave them open."""
        raise NotImplementedError


class AboutGrid(Saying, frozen=True):
    def rules(self, context: Context) -> Iterable[Rule]:
        """Return its rules, which need no mark. Raise `UnfitError` wherever the words leave them open."""
        raise NotImplementedError


class OfType(AboutGrid, frozen=True):
    type: str
    """A rule's tag."""

    @property
    def variant(self) -> tuple[str, ...]:
        return (self.type,)
