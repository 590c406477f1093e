"""One attempt to turn statements and marks into rules."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import structs

from setterkit.grid import MAX_DIGIT, SHADED, SHADING, UNSHADED, Answer, Cell, Grid, Layer
from setterkit.reading import clue_meanings, grid_meanings
from setterkit.reading.binding import Binder
from setterkit.reading.clue_meanings import Claim, UnfitError
from setterkit.reading.marks.feature import Feature, shapes_of
from setterkit.reading.scene import Scene
from setterkit.reading.statements import Statement
from setterkit.rules.base import Marked, Rule, When, rule_problems
from setterkit.rules.binary import BinaryRule
from setterkit.rules.cages import Clone
from setterkit.rules.houses import Sudoku, Windoku

SILENT = ("talk", "topic", "not-all-given")
"""Relations that give no rule."""

_FAMILIES = ({"dot"}, {"x", "v", "xv"}, {"circle", "square"})
"""Clues that are explained together, so that a text may well explain one that is not drawn."""


class Interpretation:
    def __init__(self, scene: Scene, statements: Sequence[Statement], features: Sequence[Feature]) -> None:
        self.grid = _grid_for(scene, statements)
        self.rules: dict[Statement, list[Rule]] = {}
        self.marks: dict[Rule, list[Feature]] = {}
        """Each rule, in the order found, with the marks that it was read from."""
        self.shades: Answer = {}
        self.claims: dict[Feature, list[Statement]] = {}
        self.failures: dict[Statement, str] = {}
        self._bound: dict[Statement, list[Feature]] = {}
        self._scene, self._features = scene, features
        statements = self._statements = _without_overruled(statements)
        self._bind([one for one in statements if _is_about_marks(one)])
        for statement in statements:
            if statement.relation in grid_meanings.MEANINGS:
                context = grid_meanings.Context(statement, statements, self.grid)
                self._attempt(
                    statement, None, lambda context=context: grid_meanings.MEANINGS[context.statement.relation](context)
                )
            if statement.relation == "given-shade":
                self._give_shade(statement, map(Cell.parse, statement.all("cell")))
        for mark, said in self.claims.items():
            self._read_mark(mark, said)

    def _bind(self, statements: Sequence[Statement]) -> None:
        binder = Binder(self._features, statements)
        unbound = []
        for statement in sorted(statements, key=binder.turn):
            is_optional = statement.get("basis") == "heading" or statement.relation == "may-repeat"
            try:
                marks = binder.bind(statement)
            except UnfitError as reason:
                if not (is_optional and _has_definition(statement, statements)):
                    self.failures[statement] = str(reason)
                continue
            self._bound[statement] = marks
            for mark in marks:
                self.claims.setdefault(mark, []).append(statement)
            if not marks and not (is_optional and _has_definition(statement, statements)):
                unbound.append(statement)
        drawn = {one.get("kind") for said in self.claims.values() for one in said}
        all_given = {kind for one in self._statements if one.relation == "all-given" for kind in one.all("marks")}
        for statement in unbound:
            kind = statement.get("kind")
            if kind in all_given or any(kind in family and drawn & family for family in _FAMILIES):
                continue
            words = " ".join(filter(None, [statement.get("colour"), kind.replace("-", " ")]))
            self.failures[statement] = f"no {words} clue was found in the drawing"

    def _read_mark(self, mark: Feature, said: list[Statement]) -> None:
        explicit = {one.relation for one in said if not one.get("basis")} - {"may-repeat", "has-shade", "distinct"}
        for statement in said:
            if statement.get("basis") == "heading" and explicit:
                continue
            if statement.get("basis") and statement.relation in explicit:
                continue
            if mark.doubt:
                self.failures[statement] = f"{mark.doubt}, at {mark.cells[0]}"
                continue
            others = [one for one in said if not one.get("basis") or one.relation not in explicit]
            others = [
                one
                for one in others
                if not (
                    one.get("basis")
                    and one.relation == "distinct"
                    and any(other.relation == "may-repeat" for other in said)
                )
            ]
            if statement in others:
                claim = Claim(
                    statement,
                    mark,
                    others + [Statement("topic", one.clue) for one in said],
                    self.grid,
                    self._bound[statement],
                )
                self._attempt(
                    statement,
                    mark,
                    lambda claim=claim: clue_meanings.MEANINGS[claim.statement.relation, mark.kind](claim),
                )
        for statement in said:
            if statement.relation == "has-shade" and not any(
                mark in marks and isinstance(rule, Marked) for rule, marks in self.marks.items()
            ):
                self._give_shade(statement, mark.cells)

    def _give_shade(self, statement: Statement, cells: Iterable[Cell]) -> None:
        given = self.shades.setdefault(statement.get("layer", SHADING), {})
        shade = SHADED if statement.get("shade") == "shaded" else UNSHADED
        for cell in cells:
            if given.setdefault(cell, shade) != shade:
                self.failures[statement] = f"{cell} would have both shades"

    def _attempt(self, statement: Statement, mark: Feature | None, make: Any) -> None:
        try:
            rules = [self._qualified(rule, statement, mark) for rule in make()]
            for rule in rules:
                if (rule.needs_boxes or isinstance(rule, Sudoku)) and not self._scene.has_boxes:
                    raise UnfitError("no boxes are drawn")
                if problem := next(rule_problems(rule, self.grid), None):
                    raise UnfitError(f"as read, the rule {rule.type} {problem}")
        except UnfitError as reason:
            self.failures[statement] = str(reason)
            return
        self.rules.setdefault(statement, []).extend(rules)
        for rule in rules:
            self.marks.setdefault(rule, []).extend([mark] if mark else self._marks_under(rule))

    def _marks_under(self, rule: Rule) -> list[Feature]:
        """Return the marks that go with a rule which the text states in full by itself."""
        if rule.type == "diagonal":
            step = (1, 1) if rule.direction == "down" else (-1, 1)  # type: ignore[attr-defined]
            return [mark for mark in self._features if mark.kind == "diagonal" and mark.direction == step]
        if not isinstance(rule, Windoku | Clone) and not rule.type.endswith("indexer"):
            return []
        cells = set(rule.reach(self.grid)).union(*rule.distinct_groups(self.grid))
        return [mark for mark in self._features if mark.kind == "cell" and mark.cells[0] in cells]

    def _qualified(self, rule: Rule, statement: Statement, mark: Feature | None) -> Rule:
        """Return the rule with the shades and conditions that the text puts on it."""
        fields: dict[str, Any] = {}
        forced = (
            [
                (one.get("shade"), one.get("layer", SHADING))
                for one in self.claims.get(mark, ())
                if one.relation == "has-shade"
            ]
            if mark
            else []
        )
        if statement.get("force"):
            forced.append((statement.get("force"), statement.get("force_layer", SHADING)))
        if len(set(forced)) > 1:
            raise UnfitError("it gives one clue two shades")
        if forced and isinstance(rule, Marked):
            fields["shade"], fields["layer"] = forced[0]
        if statement.get("within"):
            if "within" not in rule.__struct_fields__:
                if len(rule.reach(self.grid)) != 2:
                    raise UnfitError("this clue cannot be limited to the cells of one shade")
                shade: Any = statement.get("within")
                fields["when"] = When(shade, layer=statement.get("layer", SHADING))
            else:
                fields["within"], fields["layer"] = statement.get("within"), statement.get("layer", SHADING)
        if statement.get("when"):
            shade = statement.get("when")
            fields["when"] = When(
                shade, tuple(map(Cell.parse, statement.all("when_cell"))), statement.get("when_layer", SHADING)
            )
        return structs.replace(rule, **fields) if fields else rule

    def claimed_shapes(self) -> Iterable[int]:
        return shapes_of([*self.claims, *(mark for marks in self.marks.values() for mark in marks)])


def _is_about_marks(statement: Statement) -> bool:
    if statement.relation == "may-repeat":
        return statement.get("kind") == "cage" or (statement.get("kind") == "line" and bool(statement.get("colour")))
    return statement.relation not in SILENT and statement.relation not in grid_meanings.MEANINGS


def _has_definition(heading: Statement, statements: Sequence[Statement]) -> bool:
    """Say whether a heading is only the title of what follows it, so that its usual meaning is not needed."""
    return heading.relation == "may-repeat" or any(
        0 <= other.sentence - heading.sentence <= 1 and not other.get("basis") for other in statements
    )


def _without_overruled(statements: Sequence[Statement]) -> list[Statement]:
    """Drop the usual meaning of a named rule of the whole grid, where the text spells the rule out."""
    spelled_out = {(one.relation, one.get("type")) for one in statements if not one.get("basis")}
    return [
        one
        for one in statements
        if not one.get("basis")
        or one.relation not in grid_meanings.MEANINGS
        or one.relation in ("houses", "connected", "no-block", "layer")
        or (one.relation, one.get("type")) not in spelled_out
    ]


def _layers(statement: Statement) -> Iterator[str]:
    if statement.relation in SILENT:
        return
    if statement.relation in _SHADING_RELATIONS or statement.get("within"):
        yield statement.get("layer", SHADING)
    yield from (statement.get(f"{slot}_layer", SHADING) for slot in ("force", "when") if statement.get(slot))
    yield from statement.all("apart")


_SHADING_RELATIONS = ("layer", "layer-rule", "same-shade", "times", "has-shade", "mix", "cell-mix", "given-shade")


def _grid_for(scene: Scene, statements: Sequence[Statement]) -> Grid:
    grid = scene.grid
    layers = {layer for statement in statements for layer in _layers(statement)}
    if not layers and any(one.relation == "connected" for one in statements):
        layers.add(SHADING)
    ranges = [(one.number("low"), one.number("high")) for one in statements if one.relation == "digits"]
    ranges += [
        (0, 1) for one in statements if issubclass(grid_meanings.RULE_TYPES.get(one.get("type"), Rule), BinaryRule)
    ]
    corners = next((list(map(Cell.parse, one.all("corner"))) for one in statements if one.get("corner")), None)
    side = corners[1].row - corners[0].row + 1 if corners else max(grid.rows, grid.cols)
    usable = (found for found in [*ranges, grid.digits, (1, side)] if found and 0 <= found[0] <= found[1] <= MAX_DIGIT)
    return structs.replace(
        grid,
        digits=next(usable, (1, grid.rows)),
        shading=SHADING in layers,
        layers=tuple(Layer(name) for name in sorted(layers - {SHADING, "digits"})),
    )
