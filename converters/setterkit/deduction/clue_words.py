"""Words for what one rule forces: the fewest facts that it takes, and the rule as its own wording has it."""

from collections.abc import Callable, Sequence
from functools import cache

from msgspec import structs

from setterkit.deduction.space import SOUND, Space, Spot, State, union
from setterkit.deduction.technique import Move
from setterkit.errors import counted, listed
from setterkit.grid import Grid
from setterkit.grouping import grouped
from setterkit.layers.digits import Digits
from setterkit.layers.shading import Shading, state_words
from setterkit.rules.base import Marked, Rule, span
from setterkit.rules.neighbours import Unrelated

MOST_FACTS_TOLD = 24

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


def _saying(rule: Rule, grid: Grid, *, is_about_shade: bool, is_plain: bool) -> str:
    text = " ".join(rule.wording(grid).split()).rstrip(".")
    says = f' says "{text}"' if text else " applies"
    if is_about_shade and isinstance(rule, Marked) and rule.shade:
        says = f" has its cells {rule.state()}" + ("" if is_plain else f", and{says}")
    if rule.when:
        says += f", if {listed(rule.when.cells) or 'its cells'} are {state_words(rule.when.shade, rule.when.layer)}"
    return says


def _facts(spots: Sequence[Spot], because: int) -> str:
    """Say what the spots hold, naming together those that hold the same."""
    alike = grouped(((spot.slab.layer.name, str(spot.values_in(~because))), spot) for spot in spots[:MOST_FACTS_TOLD])
    facts = [first.holding(first.values_in(~because), others) for first, *others in alike.values()]
    if untold := spots[MOST_FACTS_TOLD:]:
        facts.append(f"{counted(len(untold), 'more place')} {'are' if untold[1:] else 'is'} as in the grid")
    return ", and ".join(filter(None, [", ".join(facts[:-1]), *facts[-1:]]))


def clue_move(space: Space, rule: Rule, removes: int, because: int, aside: str = "") -> Move:
    spots = space.spots_of(because)
    name, known = clue_name(rule, space.grid), _facts(spots, because)
    involved = spots + space.spots_of(removes)
    cells = [*rule.reach(space.grid), *(cell for spot in involved for cell in spot.cells if cell in space.grid)]
    kinds = {type(spot.slab.layer) for spot in involved}
    pair = sorted({spot.cells[0] for spot in involved})
    if isinstance(rule, Unrelated) and rule.marks and len(pair) == 2:
        absence = f"no {rule.mark_name} between {listed(pair)}"
        known = f"{known}, with {absence}" if known else f"there is {absence}"
    is_own_shade = (
        not spots and kinds == {Shading} and {spot.cells[0] for spot in involved} <= {*rule.reach(space.grid)}
    )
    saying = _saying(rule, space.grid, is_about_shade=Shading in kinds or removes == SOUND, is_plain=is_own_shade)
    here, bracketed, since = (f". Here {known}", f" (as {known})", f", as {known}") if known else ("", "", "")
    return Move(
        removes,
        because,
        cells,
        f"{name}{saying}{aside}{here}",
        f"{name} cannot be met{bracketed}" if removes == SOUND else "",
        f"by {name}{since}",
        "digits and shading" if {Digits, Shading} <= kinds else "",
    )
