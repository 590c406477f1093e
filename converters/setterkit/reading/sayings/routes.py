"""A loop, a snake or a path that the solver draws."""

from collections.abc import Iterable
from typing import Literal

from setterkit.reading.claim import Context, UnfitError
from setterkit.reading.clue import IT
from setterkit.reading.sayings.base import AboutGrid
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula

Trait = Literal[
    "drawn", "orthogonal", "narrow", "simple", "untouched", "sides-apart", "corners-apart", "sides-meet", "corners-meet"
]
"""Simple: it visits no cell twice. Untouched: it does not touch itself, which leaves its corners open."""


class Route(AboutGrid, frozen=True):
    """Some of how it runs. It gives a rule only if the text as a whole says how it moves and how it touches itself."""

    tag = "route"
    goes_with_any_name = True
    route: tuple[Literal["loop", "snake", "path"], ...] = ()
    runs: tuple[Trait, ...] = ()

    def rules(self, context: Context) -> Iterable[Rule]:
        names = {name for one in context.said(Route) for name in one.route}
        traits = {trait for one in context.said(Route) for trait in one.runs}
        is_of_a_clue = context.statement.clue.kind not in ("", IT)  # "it", after a sentence on a drawn line
        if "drawn" not in traits or names >= {"loop", "snake"} or not names or is_of_a_clue:
            raise UnfitError("it is not clear which loop or snake is meant")
        if "orthogonal" not in traits:
            raise UnfitError("the text does not say whether it may move diagonally")
        way = "loop()" if "loop" in names else "snake()"
        yield Formula(_touching(traits, is_snake="snake" in names).format(way), is_read=True)


def _touching(traits: set[Trait], *, is_snake: bool) -> str:
    sides = traits & {"sides-apart", "sides-meet"}
    corners = traits & {"corners-apart", "corners-meet"}
    if "untouched" in traits:
        sides.add("sides-apart")
    if sides == {"sides-apart"} and corners == {"corners-apart"}:
        return "not touches_itself({})"
    if sides == {"sides-apart"} and (corners == {"corners-meet"} or not (corners or "untouched" in traits)):
        return "not touches_itself_orthogonally({})"
    # "Snake" and "one cell wide" suggest a ban on touching, without saying which.
    is_free = not sides and not is_snake and "narrow" not in traits
    if "simple" in traits and (sides == {"sides-meet"} or is_free) and "corners-apart" not in corners:
        return "len({}) > 1"
    raise UnfitError("the text does not say in full how it may touch itself")
