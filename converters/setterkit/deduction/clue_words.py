"""Words for what one rule forces: the fewest facts that it takes, and the rule as its own wording has it."""

from collections.abc import Callable, Sequence
from functools import cache

from msgspec import structs

from setterkit.deduction.space import SOUND, Space, Spot, State, union
from setterkit.deduction.technique import Move
from setterkit.errors import listed
from setterkit.grid import Grid
from setterkit.rules.base import Marked, Rule, span, state_words

MOST_FACTS_TOLD = 12

_fields_of = cache(structs.fields)


def fewest_facts(spots: Sequence[Spot], state: State, focus: Spot | None, suffice: Callable[[int], bool]) -> int:
    """Return the absent candidates of a few spots, near the focus if possible, which `suffice` accepts."""
    row, col = focus.cells[0] if focus else (0, 0)
    near_first = sorted(spots, key=lambda spot: abs(spot.cells[0].row - row) + abs(spot.cells[0].col - col))

    def shrunk(kept: int, facts: list[int], is_new: bool) -> int:
        if not facts or (is_new and suffice(kept)):
            return 0
        if len(facts) == 1:
            return facts[0]
        near, far = facts[: len(facts) // 2], facts[len(facts) // 2 :]
        from_far = shrunk(kept | union(near), far, True)
        return from_far | shrunk(kept | from_far, near, bool(from_far))

    return shrunk(0, [fact for spot in near_first if (fact := spot.mask & ~state)], True)


def clue_name(rule: Rule, grid: Grid) -> str:
    """Name a rule, with its place and its numbers: 'the killer clue at r1c1-r2c1 (total 10)'."""
    cells = rule.reach(grid)
    fields = ((field, getattr(rule, field.name)) for field in _fields_of(type(rule)))
    numbers = [
        f"{field.encode_name} {listed(value) if isinstance(value, tuple) else value}"
        for field, value in fields
        if value != field.default and _is_numeric(value)
    ]
    name = f"the {rule.type} clue at {span(cells)}" if cells else f"the {rule.type} rule"
    return f"{name} ({', '.join(numbers)})" if numbers else name


def _is_numeric(value: object) -> bool:
    return type(value) is int or (type(value) is tuple and bool(value) and all(type(item) is int for item in value))


def _saying(rule: Rule, grid: Grid) -> str:
    text = " ".join(rule.wording(grid).split()).rstrip(".")
    says = f' says "{text}"' if text else " applies"
    if isinstance(rule, Marked) and rule.shade:
        says += f" and has its cells {rule.state()}"
    if rule.when:
        says += f", if {listed(rule.when.cells) or 'its cells'} are {state_words(rule.when.shade, rule.when.layer)}"
    return says


def clue_move(space: Space, rule: Rule, removes: int, because: int, aside: str = "") -> Move:
    spots = space.spots_of(because)
    facts = [spot.holding(spot.values_in(~because)) for spot in spots]
    if len(facts) > MOST_FACTS_TOLD:
        facts[MOST_FACTS_TOLD - 2 :] = [f"{len(facts) - MOST_FACTS_TOLD + 2} more are as they stand"]
    name, known = clue_name(rule, space.grid), listed(facts)
    involved = spots + space.spots_of(removes)
    cells = [*rule.reach(space.grid), *(cell for spot in involved for cell in spot.cells if cell in space.grid)]
    return Move(
        removes,
        because,
        cells,
        f"{name}{_saying(rule, space.grid)}{aside}" + f"; {known}" * bool(known),
        f"{name} cannot be met" + f" where {known}" * bool(known) if removes == SOUND else "",
        f"by {name}" + f", as {known}" * bool(known),
        "digits and shading" if len({spot.sheet.kind for spot in involved} & {"digits", "two-state"}) == 2 else "",
    )
