"""What changes in reading where the text has the solver find the regions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from setterkit.marks.finder import Finder
from setterkit.reading.interpretation import Interpretation
from setterkit.reading.sayings.grid import Digits, Houses
from setterkit.reading.sayings.shading import Connected, Layer
from setterkit.reading.sayings.structures import PlacedBoxes, Regions, RegionsHoldDigits
from setterkit.reading.scene import Scene
from setterkit.reading.statements import Statement, sayings_of
from setterkit.rules.base import Rule
from setterkit.rules.chaos import Chaos
from setterkit.rules.houses import Sudoku


def with_regions_found(statements: Sequence[Statement], sentences: Sequence[str]) -> list[Statement]:
    """The phrases take "each row, column and region" for a sudoku's houses. Here the regions are the solver's."""
    regions, are_placed = sayings_of(Regions, statements), bool(sayings_of(PlacedBoxes, statements))
    if not (are_placed or any("found" in one.are for one in regions)):
        return list(statements)
    are_sized = are_placed or any(one.cells or one.count for one in regions)
    with_digits = {one.sentence for one in statements if isinstance(one.saying, Digits)}
    found = []
    for statement in statements:
        saying, text = statement.saying, sentences[statement.sentence].lower()
        # A region of any size can be without repeats.
        are_filled = are_sized or (statement.sentence in with_digits and ("once" in text or "repeat" not in text))
        if isinstance(saying, Houses) and "box" in saying.house and (saying.loosely or are_placed) and are_filled:
            lines = tuple(house for house in saying.house if house != "box")
            if not saying.normal and not saying.box_size:
                found.append(replace(statement, saying=RegionsHoldDigits()))
                found += [replace(statement, saying=structs.replace(saying, house=lines))] if lines else []
                continue
        is_of_regions = isinstance(saying, Connected) and saying.needs and not sayings_of(Layer, statements)
        found.append(replace(statement, saying=Regions(are=("connected",))) if is_of_regions else statement)
    return found


def region_doubts(read: Interpretation, scene: Scene, sentences: Sequence[str]) -> Iterator[tuple[Statement, str]]:
    dividing = [one for one, rules in read.rules_of.items() if any(isinstance(rule, Chaos) for rule in rules)]
    if not dividing:
        return
    about_boxes = [one for one, rules in read.rules_of.items() if any(map(_uses_boxes, rules))]
    for statement in about_boxes:
        if "region" in sentences[statement.sentence].lower():  # The phrases take a region for a box.
            yield statement, "it is not clear whether the boxes are meant, or the regions that the solver finds"
    if _has_spare_borders(scene, are_boxes_used=bool(about_boxes) or any(map(_uses_boxes, scene.keyed))):
        yield from ((one, "the thick lines in the grid may be given borders of these regions") for one in dividing)


def _uses_boxes(rule: Rule) -> bool:
    return rule.needs_boxes or isinstance(rule, Sudoku)


def _has_spare_borders(scene: Scene, *, are_boxes_used: bool) -> bool:
    if scene.has_boxes and len(scene.grid.boxes) > 1 and not are_boxes_used:
        return True
    box = scene.grid.box_number if are_boxes_used else {}
    for mark in Finder(scene.shapes, scene.grid).find("thick-edge", "outlined-area"):
        if mark.kind == "thick-edge" and len({box.get(cell) for cell in mark.cells}) == 1:
            return True
        if mark.kind == "outlined-area" and not (are_boxes_used and mark.cells in scene.grid.boxes):
            return True
    return False
