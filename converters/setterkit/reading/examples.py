"""Hold each example against the rule that it illustrates. One that says more, or something else, is unread."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from setterkit.drawing import AnyShape
from setterkit.grid import Grid
from setterkit.language.surroundings import Surroundings
from setterkit.marks.finder import Finder
from setterkit.marks.mark import Mark
from setterkit.reading.formula_marks import selectable_marks
from setterkit.reading.interpretation import Interpretation
from setterkit.reading.sayings.conditions import Holds, OfAnyMarks
from setterkit.reading.sayings.examples import Example, Illustrated, Restated, SupposedClue
from setterkit.reading.sayings.negatives import AllGiven
from setterkit.reading.scene import Scene
from setterkit.reading.statements import Statement, sayings_of
from setterkit.rules import meaning
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula
from setterkit.rules.houses import Latin

MOST_EXAMPLES, MOST_PROOFS = 100, 12
"""Beyond these an example is unread, which keeps reading time in step with the text's length."""

DISAGREES = "its example does not follow from the rule as it was read"


class Examples:
    """The examples of one text. Proofs are kept, since a text is interpreted again after each sentence that fails."""

    def __init__(self, scene: Scene, marks: Sequence[Mark], shapes: Sequence[AnyShape]) -> None:
        self._scene, self._marks, self._shapes = scene, marks, shapes
        self._proved: dict[tuple[Restated, tuple[Rule, ...]], bool] = {}

    def doubts(self, statements: Sequence[Statement], read: Interpretation) -> Iterator[tuple[Statement, str]]:
        examples = [(one, one.saying) for one in statements if isinstance(one.saying, Example)]
        for statement, example in examples[:MOST_EXAMPLES]:
            about = _illustrated(statement, statements)
            if isinstance(example, Restated):
                about = [*_kindred(about, statements), *about]
                key = example, _rules_of(about, read)
                if key not in self._proved and len(self._proved) < MOST_PROOFS:
                    self._proved[key] = self._follows(example, about, statements, read)
                if not self._proved.get(key):
                    yield statement, DISAGREES if key in self._proved else f"only {MOST_PROOFS} such claims are checked"
            elif not _is_undrawn(about, read) and not example.fits(_as_drawn(about, read)):
                yield statement, DISAGREES
        yield from ((one, f"only {MOST_EXAMPLES} examples are checked") for one, _ in examples[MOST_EXAMPLES:])

    def _follows(
        self, example: Restated, about: Sequence[Statement], statements: Sequence[Statement], read: Interpretation
    ) -> bool:
        """Read the claims as if they were rules, and require that they add nothing."""
        if not about:
            return False
        if supposed := sayings_of(SupposedClue, example.claims):
            return self._follows_from_supposed(supposed, example, about, statements, read.grid)
        last = replace(about[-1], is_universal=False)
        claims = [
            one.filled_from(last.clue) if one.refers_to(last) or one.clue.is_vaguely(last.clue) else one
            for one in example.claims
        ]
        tried = Interpretation(self._scene, [*statements, *claims], self._marks, self._shapes)
        is_told = all(isinstance(one.saying, OfAnyMarks) or tried.rules_of.get(one) for one in claims)
        if tried.failures or not is_told or (tried.grid, tried.shades) != (read.grid, read.shades):
            return False
        rules = _rules_of(about, read)
        known = meaning(rules, read.grid)
        further = [rule for rule in _rules_of(claims, tried) if not meaning([rule], read.grid) <= known]
        return all(isinstance(rule, Formula) and self._is_implied(rule, rules, read) for rule in further)

    def _follows_from_supposed(
        self,
        supposed: Sequence[SupposedClue],
        example: Restated,
        about: Sequence[Statement],
        statements: Sequence[Statement],
        grid: Grid,
    ) -> bool:
        """Prove the claims on a board that has the made-up clues and no others."""
        shapes = [clue.stamp(grid) for clue in supposed]
        scene = replace(self._scene, shapes=shapes, givens={}, keyed=())
        marks = Finder(shapes, grid).find("outside-clue")
        kept = [one for one in statements if one in about or not one.clue.kind]
        read = Interpretation(scene, kept, marks, shapes)
        claims = tuple(one for one in example.claims if not isinstance(one.saying, SupposedClue))
        if read.failures or len(marks) < len(supposed) or not claims:
            return False
        return Examples(scene, marks, shapes)._follows(Restated(claims), about, kept, read)

    def _is_implied(self, claim: Formula, rules: Sequence[Rule], read: Interpretation) -> bool:
        from setterkit.reading.implication import follows

        formulas = [rule for rule in (*rules, claim) if isinstance(rule, Formula)]
        selectors = {query.selector for formula in formulas for _, query in formula.source.selections()}
        marks = selectable_marks(self._shapes, read.grid, also=selectors) if selectors else ()
        givens = {cell: digit for cell, digit in dict(self._scene.givens).items() if cell in read.grid}
        houses = [rule for rule in read.marks_of if isinstance(rule, Latin)]
        return follows(claim, rules, houses, read.grid, Surroundings(marks, tuple(sorted(givens))), givens)


def _kindred(about: Sequence[Statement], statements: Sequence[Statement]) -> list[Statement]:
    """Return what one example may cover as well: the rest of the rule's sentence, and the same rule elsewhere."""
    sentences = {one.sentence for one in about}
    sayings = {(one.saying.tag, one.clue.kind) for one in about if one.saying.tag not in ("", "rule")}
    stated = (one for one in statements if one.gives_rules)
    return [one for one in stated if one.sentence in sentences or (one.saying.tag, one.clue.kind) in sayings]


def _is_undrawn(about: Sequence[Statement], read: Interpretation) -> bool:
    return bool(about) and not any(one in read.rules_of for one in about)


def _as_drawn(about: Sequence[Statement], read: Interpretation) -> Illustrated:
    # That all dots are given says nothing of the digits at a dot.
    about = [one for one in about if not isinstance(one.saying, AllGiven)] or about
    marks = [mark for mark, said in read.claims.items() if not set(said).isdisjoint(about)]
    illustrated = Illustrated(about, _rules_of(about, read), read.grid, marks, ())
    if not (conditions := sayings_of(Holds, dict.fromkeys(about))):
        return illustrated
    from setterkit.reading.expressions.samples import allows

    return illustrated._replace(conditions=[partial(allows, holds, marks, read.grid) for holds in conditions])


def _rules_of(statements: Sequence[Statement], read: Interpretation) -> tuple[Rule, ...]:
    return tuple(dict.fromkeys(rule for one in dict.fromkeys(statements) for rule in read.rules_of.get(one, ())))


def _illustrated(example: Statement, statements: Sequence[Statement]) -> list[Statement]:
    """Return all that is said of the last clue that the example could be about, or the last rules of the grid."""
    stated = [one for one in statements if one.gives_rules]
    fitting = [one for one in stated if one.sentence <= example.sentence and example.clue.covers(one.clue)]
    if not fitting:
        return []
    last = fitting[-1]
    if not last.clue.kind:
        return [one for one in fitting if one.sentence == last.sentence]
    return [one for one in stated if (one.clue.kind, one.clue.colour) == (last.clue.kind, last.clue.colour)]
