"""One attempt to turn statements and marks into rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain

from msgspec import ValidationError, convert, structs

from setterkit.drawing import AnyShape
from setterkit.errors import InputError
from setterkit.grid import Answer, Cell
from setterkit.marks.mark import Mark, shapes_of
from setterkit.marks.selecting import select
from setterkit.puzzle import MAX_RULES
from setterkit.reading import names
from setterkit.reading.binding import Binder
from setterkit.reading.claim import Claim, Context, UnfitError
from setterkit.reading.clue import Clue
from setterkit.reading.implied_grid import implied_grid
from setterkit.reading.qualifiers import qualified
from setterkit.reading.sayings.base import AboutGrid, AboutMarks
from setterkit.reading.sayings.conditions import Holds, Mentioned, OfAnyMarks, leaves_repeats_open
from setterkit.reading.sayings.grid import NamesDiagonals
from setterkit.reading.sayings.groups import MayRepeat
from setterkit.reading.sayings.negatives import AllCellsMarked, AllGiven, AllGivenAmong
from setterkit.reading.sayings.remarks import Decoration
from setterkit.reading.sayings.shading import GivenShade, HasShade
from setterkit.reading.sayings.spelled import Spelled
from setterkit.reading.scene import Scene
from setterkit.reading.statements import Statement, sayings_of
from setterkit.rules import bare
from setterkit.rules.base import Rule, rule_problems
from setterkit.rules.cages import Clone
from setterkit.rules.declaration import SHADES, Shade
from setterkit.rules.formula import Formula
from setterkit.rules.houses import Diagonal, Sudoku, Windoku
from setterkit.rules.indexers import Indexer

MOST_ON_A_MARK = 100

_FAMILIES = ({"dot"}, {"x", "v", "xv"}, {"circle", "square"})
"""Clues that are explained together, so that a text may well explain one that is not drawn."""


class Interpretation:
    def __init__(
        self, scene: Scene, statements: Sequence[Statement], drawn: Sequence[Mark], shapes: Sequence[AnyShape] = ()
    ) -> None:
        self.grid = implied_grid(scene.grid, statements)
        self.rules_of: dict[Statement, list[Rule]] = {}
        self.marks_of: dict[Rule, list[Mark]] = {}
        """Each rule, in the order found, with the marks that it was read from."""
        self.shades: Answer = {}
        self.claims: dict[Mark, list[Statement]] = {}
        self.undrawn: list[Statement] = []
        """Statements about a clue that the puzzle seems not to have."""
        self.failures: dict[Statement, str] = {}
        self._bound: dict[Statement, list[Mark]] = {}
        self._scene, self._shapes, self._drawn, self._statements = scene, shapes, drawn, statements
        self._keyed = set(map(bare, scene.keyed))
        self._distinct = list(dict.fromkeys(statements))
        self._bind([statement for statement in statements if _is_about_marks(statement)])
        for statement in names.for_the_grid(statements):
            if isinstance(statement.saying, AboutGrid):
                self._read_global(statement, statement.saying)
        for mark, said in self.claims.items():
            self._read_mark(mark, said)
        for statement in self._distinct:
            if isinstance(statement.saying, Holds) and not self.failures:
                self._read_condition(statement, statement.saying)
            if isinstance(statement.saying, Spelled) and not self.failures:
                self._attempt(statement, (), partial(statement.saying.formulas, self._shapes, self.grid))
            if isinstance(statement.saying, AllGiven) and not self.failures:
                self._attempt(statement, (), partial(self._absences, statement, statement.saying))
            if isinstance(statement.saying, AllGivenAmong) and not self.failures:
                areas = self._bound[statement]
                self._attempt(statement, areas, partial(self._absences_among, statement.saying, areas))
            if isinstance(statement.saying, AllCellsMarked) and not self.failures:
                self._attempt(statement, (), partial(self._unmarked_cells, self._bound[statement]))
        for statement in statements:
            if statement.limits.at and statement.gives_rules and not _is_about_marks(statement):
                self.failures[statement] = "this rule cannot be limited to some cells"
            if isinstance(statement.saying, Decoration) and any(
                _is_meant(mark, statement.clue) for mark in self.claims
            ):
                self.failures[statement] = "another sentence gives these marks a rule"

    def claimed_shapes(self) -> set[int]:
        return set(shapes_of([*self.claims, *(mark for marks in self.marks_of.values() for mark in marks)]))

    def _bind(self, statements: Sequence[Statement]) -> None:
        binder = Binder(self._drawn, statements, self.grid)
        unbound = []
        for statement in sorted(statements, key=binder.turn):
            is_optional = isinstance(statement.saying, MayRepeat) or statement.basis == "title"
            try:
                self._bound[statement] = binder.bind(statement)
            except UnfitError as reason:
                if not is_optional:
                    self.failures[statement] = str(reason)
                continue
            if any(len(self.claims.get(mark, ())) >= MOST_ON_A_MARK for mark in self._bound[statement]):
                raise InputError(f"the text says more than {MOST_ON_A_MARK} things of one clue, which is the limit")
            for mark in self._bound[statement]:
                self.claims.setdefault(mark, []).append(statement)
            if not self._bound[statement] and not is_optional:
                unbound.append(statement)
        explained = {one for said in self.claims.values() for one in said}
        drawn = {one.clue.kind for one in explained}
        may_lack = {kind for family in _FAMILIES if drawn & family for kind in family}
        may_lack.update(kind for one in sayings_of(AllGiven, self._statements) for kind in one.marks)
        for statement in unbound:
            # "They" are clues that are drawn, so a rule that does not fit those would be lost.
            is_of_drawn = statement.names_no_clue and any(one.clue == statement.clue for one in explained)
            if statement.clue.kind in may_lack and not (is_of_drawn or isinstance(statement.saying, OfAnyMarks)):
                self.undrawn.append(statement)
            else:
                self.failures[statement] = not_found(statement)

    def _read_global(self, statement: Statement, saying: AboutGrid) -> None:
        context = Context(statement, self._statements, self._distinct, self.grid)
        self._attempt(statement, (), partial(saying.rules, context))
        if isinstance(saying, GivenShade):
            self._give_shade(statement, saying.shade, saying.cell)

    def _read_condition(self, statement: Statement, holds: Holds) -> None:
        from setterkit.reading.expressions.formulas import formulas_of

        others = {
            one.saying.place: self._bound[one]
            for one in self._distinct
            if isinstance(one.saying, Mentioned) and one.saying.by == holds
        }
        bound = [self._bound[statement], *(others[place] for place in sorted(others))] if statement.clue else []
        explained, givens = self.claimed_shapes(), list(self._scene.givens)
        marks = [mark for own in bound for mark in own]
        open_cages = tuple(mark.cells for mark in marks if leaves_repeats_open(mark, self.claims[mark], self.grid))
        make = partial(formulas_of, holds, bound, self._shapes, explained, self.grid, givens)
        marks += self._diagonals_named_with(statement)
        self._attempt(statement, marks, lambda: [structs.replace(one, open_cages=open_cages) for one in make()])

    def _absences(self, statement: Statement, saying: AllGiven) -> Sequence[Rule]:
        if not (definitions := saying.beyond_the_catalogue(statement.clue, self._distinct)):
            return ()
        return self._absences_of(definitions)

    def _absences_among(self, saying: AllGivenAmong, areas: Sequence[Mark]) -> Sequence[Rule]:
        return self._absences_of(saying.definitions(self._distinct), areas)

    def _absences_of(self, definitions: Sequence[Statement], *areas: Sequence[Mark]) -> Sequence[Rule]:
        from setterkit.reading.expressions.absences import absence_of
        from setterkit.reading.expressions.formulas import formulas_of

        marks = list(dict.fromkeys(mark for one in definitions for mark in self._bound[one]))
        explained, givens = self.claimed_shapes(), list(self._scene.givens)
        absence = absence_of(definitions, marks, is_in_areas=bool(areas))
        return formulas_of(absence, [marks, *areas], self._shapes, explained, self.grid, givens)

    def _unmarked_cells(self, marks: Sequence[Mark]) -> Sequence[Rule]:
        if not sayings_of(Holds, said := self.claims[marks[0]]):
            return ()
        from setterkit.reading.expressions.unmarked_cells import none_elsewhere

        return none_elsewhere(said, {mark.cells[0] for mark in marks}, self.grid)

    def _diagonals_named_with(self, statement: Statement) -> list[Mark]:
        beside = [one for one in self._distinct if one.sentence == statement.sentence]
        ways = {way for one in sayings_of(NamesDiagonals, beside) for way in one.direction}
        return [mark for way in sorted(ways) for mark in self._marks_under(Diagonal(direction=way))]

    def _read_mark(self, mark: Mark, said: list[Statement]) -> None:
        if mark.doubt:
            self.failures |= dict.fromkeys(said, f"{mark.doubt}, at {mark.cells[0]}")
            return
        stacked = (other for other in self.claims if (other.kind, other.cells) == (mark.kind, mark.cells))
        if mark.kind == "corner-circle" and any(self.claims[other] != said for other in stacked):
            self.failures |= dict.fromkeys(said, f"circles of two kinds lie on one corner, at {mark.cells[0]}")
            return
        standing = names.for_one_mark(said)
        called = {one.clue.name for one in said}
        rule_count = 0
        for statement in standing:
            claim = Claim(statement, mark, standing, called, self.grid, self._bound[statement], self._keyed)
            if isinstance(statement.saying, AboutMarks):
                rule_count += self._attempt(statement, [mark], partial(statement.saying.rules, claim))
        for statement in standing:
            if isinstance(statement.saying, HasShade) and not rule_count:
                self._give_shade(statement, statement.saying.shade, mark.cells)

    def _give_shade(self, statement: Statement, shade: Shade, cells: Iterable[Cell]) -> None:
        given = self.shades.setdefault(statement.limits.layer, {})
        for cell in cells:
            if given.setdefault(cell, SHADES[shade]) != SHADES[shade]:
                self.failures[statement] = f"{cell} would have both shades"

    def _attempt(self, statement: Statement, marks: Sequence[Mark], make: Callable[[], Iterable[Rule]]) -> int:
        """Record the rules that a statement gives, or why it gives none. Return how many there are."""
        try:
            said = self.claims[marks[0]] if marks and not isinstance(statement.saying, Holds | AllGivenAmong) else ()
            rules = [qualified(rule, statement.limits, said, self.grid) for rule in make()]
            for rule in rules:
                if (rule.needs_boxes or isinstance(rule, Sudoku)) and not self._scene.has_boxes:
                    raise UnfitError("no boxes are drawn")
                grid = rule.with_own_layers(self.grid) if isinstance(rule, Formula) else self.grid
                if problem := next(chain(_numbers_out_of_range(rule), rule_problems(rule, grid)), None):
                    raise UnfitError(f"as read, the rule {rule.type} {problem}")
        except UnfitError as reason:
            self.failures[statement] = str(reason)
            return 0
        self.rules_of.setdefault(statement, []).extend(rules)
        for rule in rules:
            self.marks_of.setdefault(rule, []).extend(marks or self._marks_under(rule))
        if len(self.marks_of) > MAX_RULES:
            raise InputError(f"the text and drawing make more than {MAX_RULES:,} rules, which is the limit")
        return len(rules)

    def _marks_under(self, rule: Rule) -> list[Mark]:
        """Return the marks that go with a rule which the text states in full by itself."""
        if isinstance(rule, Diagonal):
            step = (1, 1) if rule.direction == "down" else (-1, 1)
            return [mark for mark in select(self._drawn, "diagonal") if mark.direction == step]
        if not isinstance(rule, Windoku | Clone | Indexer):
            return []
        cells = set(rule.reach(self.grid)).union(*rule.distinct_groups(self.grid))
        return [mark for mark in select(self._drawn, "cell") if mark.cells[0] in cells]


@cache
def _field_types(kind: type[Rule]) -> dict[str, object]:
    return {field.name: field.type for field in structs.fields(kind)}


def _numbers_out_of_range(rule: Rule) -> Iterator[str]:
    """Hold the rule's numbers to the bounds that its JSON has."""
    for name, annotation in _field_types(type(rule)).items():
        value = getattr(rule, name)
        if type(value[0] if type(value) is tuple and value else value) is int:
            try:
                convert(value, annotation)
            except ValidationError:
                yield f"cannot have the {name} {value}"


def _is_meant(mark: Mark, clue: Clue) -> bool:
    kinds = ("line", "piece") if clue.kind == "line" else ("cell", "region")
    return mark.kind in kinds and clue.colour in ("", "coloured", *mark.colours[:1])


def not_found(statement: Statement) -> str:
    return f"no {statement.clue} clue was found in the drawing"


def _is_about_marks(statement: Statement) -> bool:
    if isinstance(statement.saying, MayRepeat):
        return statement.clue.kind in MayRepeat.kinds
    if isinstance(statement.saying, Holds):
        return bool(statement.clue)
    return isinstance(statement.saying, AboutMarks)
