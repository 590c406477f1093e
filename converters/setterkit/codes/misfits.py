"""Refuse a part whose items do not go together, or do not go with its lines."""

from setterkit.codes.items import need
from setterkit.codes.parts import Part
from setterkit.grid import Grid
from setterkit.grid.structures import REGIONS

TWO_WAYS = "the ways that it names to write the cells do not fit together"
_EACH_OR_ALL = "it can be read as one number for each line, or one for them all"

# A part is refused if it has one fact from each group on the left, and none of those in the middle.
_MISFITS = (
    ("every", "styled way choice mark sort digits", "it can be read as all the digits, or as one thing for each line"),
    ("unordered", "way one", "it does not say in what order the cells come"),
    ("untested", "keep", "it does not say which cells to count"),
    ("unasked", "each", "it can be read as the run's length or its digits; ask for its length"),
    ("plural", "several-lines", "it speaks of several, but names one"),
    ("measure, kind-cell", "several-lines", "it speaks of several, but names one"),
    ("measure, picked", "several", _EACH_OR_ALL),
    ("one, kind-area, way", "cells several-lines", _EACH_OR_ALL),
    ("cells, picked, tested", "of-digits", "it can be read as the cell's digit or as its position; say which"),
    ("along placed mark, kind-area kind-cell", "", "runs, changes and positions are read only along a line"),
    ("one, reverse", "cells", "it can be read as reversing the cells or the number that they give"),
    ("picked placed, backwards", "", "a place can be read as counted from either end of a line that is read backwards"),
    ("wayward", "kind-row", 'it can be read as a direction, or as sorting; say "sorted"'),
    ("total-said", "one", "it can be read as adding the digits up"),
    ("holes, position", "", "a position may or may not count the clue cells; ask for the row or column"),
    ("holes, along mark, others mark", "", "such runs are read only along an unbroken line"),
    ("holes, others case choice", "holes-said", 'the clue cells may or may not count; add "skipping the clue cells"'),
    ("holes, picked", "holes-said tested", 'the clue cells may or may not count; add "skipping the clue cells"'),
    ("holes-said", "has-holes", "no cell of this grid is out of play, so it is not clear which are skipped"),
    ("by-box", "boxes", "this grid has no boxes"),
    ("twice, several-lines styled linked kind-cell general", "", "it is not clear what is written twice"),
    ("unasked, fold", "", TWO_WAYS),
    ("unbroken, counted", "", TWO_WAYS),
    ("keep, along placed picked mark", "", TWO_WAYS),
    ("asked case choice, keep sort fold tested units otherwise", "", TWO_WAYS),
    ("mark, sort fold tested picked units otherwise", "", TWO_WAYS),
    ("fold, units otherwise", "", TWO_WAYS),
    ("sort, one", "several", TWO_WAYS),
    ("otherwise", "styled", TWO_WAYS),
)


def check_fit(part: Part, grid: Grid, remarks: set[str]) -> None:
    facts = _facts(part, grid) | {f"{role}-said" for role in remarks}
    for groups, excuses, complaint in _MISFITS:
        is_misfit = all(facts.intersection(group.split()) for group in groups.split(","))
        need(not is_misfit or facts.intersection(excuses.split()), complaint)
    for wanted in (word for item in part.own for word in item.words("lies")):
        need(part.kind == wanted, "it asks for what does not lie along this line")


def _facts(part: Part, grid: Grid) -> set[str]:
    """Return the roles and flags of the part's items, and what is true of its lines."""
    tests = " ".join(item.said("f") + item.said("t") for item in part.all("what", "keep")).split()
    holding = {
        "styled": part.style,
        "linked": part.link,
        "several-lines": part.lines[1:],
        "backwards": any(line.cells[0] > line.cells[-1] for line in part.lines),
        "reverse": any(way.word("way") == "reverse" for way in part.all("way")),
        "by-box": any(mark.word("by") == "box" for mark in part.all("mark")),
        "boxes": grid.has_boxes and (grid.digits or grid.regions) and REGIONS not in grid.layer_names,
        "has-holes": grid.holes,
        "holes": any(line.passes_holes(grid) for line in part.lines),
        # A hole has no digit, is not shaded and is not on the line, but it may count as one of the other cells.
        "others": not part.has("cells") and {"unshaded", "not", "off", "outside"}.intersection(tests),
    }
    facts = {fact for fact, holds in holding.items() if holds} | {f"kind-{line.kind}" for line in part.lines}
    return facts | {word for item in part.own for word in (item.role, *item.words("flag"))}
