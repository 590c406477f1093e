"""Read the sentences of a scene with the phrases, and tie them to its marks."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec import structs

from setterkit.drawing import AnyShape, Stamp
from setterkit.drawing.geometry import place_of
from setterkit.drawing.visibility import is_furniture
from setterkit.grid import DIGITS, Grid
from setterkit.grouping import grouped
from setterkit.layers import format_answer, names_of
from setterkit.layers.shading import Shading
from setterkit.marks.mark import shapes_of
from setterkit.marks.tidying import find_tidied, look_of
from setterkit.puzzle import ReadPuzzle, SentenceReading, SolutionCode, all_shapes
from setterkit.reading.ambiguity import two_readings
from setterkit.reading.catalogue import CONVENTION
from setterkit.reading.consistency import doubts
from setterkit.reading.drawing_remarks import drawing_doubts
from setterkit.reading.examples import Examples
from setterkit.reading.found_regions import region_doubts
from setterkit.reading.hidden_digits import hiding_doubts
from setterkit.reading.interpretation import Interpretation, not_found
from setterkit.reading.keyed_clues import gives_way, only_adds
from setterkit.reading.prose import Prose, read_prose
from setterkit.reading.sayings import KINDS_WITH_MEANINGS
from setterkit.reading.sayings.grid import Digits
from setterkit.reading.scene import Scene
from setterkit.reading.single_clues import single_clue_doubts
from setterkit.reading.statements import Statement, sayings_of
from setterkit.reading.uneven_cells import value_doubts, with_shared_givens
from setterkit.regexes import regex
from setterkit.rules import bare, count_by_type, meaning, without_shade
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula
from setterkit.rules.houses import Latin, Sudoku, boxes_in_use, is_normal_sudoku
from setterkit.rules.neighbours import AllSumsGiven

NO_TEXT = "the link has no rules text, so its drawing was read by convention"
NO_HOUSES = "the rules text does not say whether digits may repeat in rows, columns and boxes"
_COUNTS_IN_HOUSES = regex(r"all\(count_distinct\(digits\(part\)\) == [0-9]+ for part in rows \+ cols \+ boxes\)")


class PhraseReader:
    def __init__(self, scene: Scene, known: Mapping[int, Sequence[Statement]] = {}) -> None:
        """`known` holds the statements of the sentences that are parsed already, by their places."""
        self.scene = scene
        keyed_shapes = {repr(shape): shape for rule in scene.keyed for shape in rule.shapes(scene.grid)}
        places = {key: place for place, key in enumerate(keyed_shapes, len(scene.shapes))}
        drawn = [structs.replace(shape, order=order) for order, shape in enumerate(scene.shapes)]
        self.shapes = [*drawn, *keyed_shapes.values()]
        self.keyed_shapes = {
            bare(rule): {places[repr(shape)] for shape in rule.shapes(scene.grid)} for rule in scene.keyed
        }
        self.prose = read_prose(scene.text, known)
        self.is_by_convention = not (self.prose.statements or self.prose.unread or known or scene.keys_decide)
        needs_marks = self.is_by_convention or self.prose.statements
        self.marks = find_tidied(self.shapes, scene.grid, scene.margin, KINDS_WITH_MEANINGS) if needs_marks else []
        self.read = self._settled(read_prose(CONVENTION) if self.is_by_convention else self.prose)

    def _settled(self, prose: Prose) -> Interpretation:
        """Interpret the text again without each sentence that fails, until none does."""
        examples = Examples(self.scene, self.marks, self.shapes)
        while True:
            statements = [one for one in prose.statements if one.sentence not in prose.unread]
            read = Interpretation(self.scene, statements, self.marks, self.shapes)
            failures = read.failures or dict(doubts(statements, read.rules_of, self.scene.keyed))
            failures = failures or dict([*self._unrecognised_marks(read), *self._disagreements(read)])
            failures = failures or dict(drawing_doubts(statements, read.claims, self.scene.text))
            failures = failures or dict(single_clue_doubts(read.claims, prose.sentences))
            failures = failures or dict(region_doubts(read, self.scene, prose.sentences))
            failures = failures or dict(value_doubts(read, prose.sentences))
            failures = failures or dict(hiding_doubts(statements, read, prose.sentences))
            failures = failures or dict(examples.doubts(statements, read))
            if not failures:
                return read
            for statement in statements:
                if statement in failures:
                    prose.unread.setdefault(statement.sentence, failures[statement])

    def _unrecognised_marks(self, read: Interpretation) -> Iterator[tuple[Statement, str]]:
        """A shape that is left over, but looks like those of a clue, is that clue drawn in a way not understood."""
        claimed = read.claimed_shapes()
        looks = {
            look: said
            for mark, said in read.claims.items()
            for index in mark.shapes
            if index < len(self.scene.shapes) and (look := look_of(self.shapes[index]))
        }
        for index, shape in enumerate(self.scene.shapes):
            if index not in claimed and not is_furniture(shape):
                if isinstance(shape, Stamp):
                    yield from ((statement, not_found(statement)) for statement in read.undrawn)
                for statement in looks.get(look_of(shape), ()):
                    place = place_of(shape) or "an unknown place"
                    yield statement, f"a mark like these, at {place}, could not be made out"

    def _disagreements(self, read: Interpretation) -> Iterator[tuple[Statement, str]]:
        """Where the text gives a keyed clue any rule, the keyed rule must be among those that it gives."""
        stated = meaning(map(without_shade, read.marks_of), read.grid)
        explained = {
            index: said
            for mark, said in read.claims.items()
            for index in mark.shapes
            if not all(one.saying.is_about_shade for one in said)
        }
        for rule, own in self.keyed_shapes.items():
            if gives_way(rule, own, read) or only_adds(rule, own, read):
                continue
            if own and not own.isdisjoint(explained) and not meaning([rule], read.grid) <= stated:
                for statement in explained[min(own.intersection(explained))]:
                    yield statement, f"it disagrees with the link's {rule.type} constraint"

    def rules(self) -> list[Rule]:
        grid, read = self.read.grid, self.read
        shaded = {
            part for rule in read.marks_of if without_shade(rule) != rule for part in without_shade(rule).parts(grid)
        }
        kept = [rule for rule in self.scene.keyed if not meaning([rule], grid) <= shaded]
        kept = [rule for rule in kept if not gives_way(bare(rule), self.keyed_shapes[bare(rule)], read)]
        known = meaning(kept, grid)
        found = [
            structs.replace(
                rule, look=tuple(self.shapes[index] for index in shapes_of(marks)) if marks or rule.draw(grid) else None
            )
            for rule, marks in read.marks_of.items()
            if not meaning([rule], grid) <= known and not _is_part_of_another(rule, read.marks_of, grid)
        ]
        found.sort(key=lambda rule: min((shape.order or 0 for shape in rule.look or ()), default=-1))
        return [*kept, *found]

    @property
    def names_digits(self) -> bool:
        return bool(sayings_of(Digits, self.read.rules_of))

    def puzzle(self) -> ReadPuzzle:
        scene, prose, read = self.scene, self.prose, self.read
        rules, givens = with_shared_givens(self.rules(), dict(scene.givens))
        unread = [NO_TEXT] if self.is_by_convention else [prose.sentences[number] for number in sorted(prose.unread)]
        grid = read.grid
        has_digits = scene.givens or self.names_digits or any(rule.needs_digits for rule in rules)
        if not has_digits and names_of(grid, Shading):
            grid = structs.replace(grid, digits=None)
        elif not scene.lines_may_repeat and not any(map(_settles_repeats_in_lines, rules)):
            # A link's rows, columns and regions are constraints that the app enforces, stated or not.
            if scene.has_boxes and is_normal_sudoku(grid) and len(grid.digit_range) == grid.rows:
                rules = [Sudoku(), *rules]
            else:
                unread = unread or [NO_HOUSES]
        for rule in rules:
            grid = rule.with_own_layers(grid)
        plain = structs.replace(grid, regions=None)
        if grid.regions and boxes_in_use(rules, grid) == boxes_in_use(rules, plain) == set(grid.boxes):
            grid = plain
        in_looks = {shape.order for rule in rules for shape in rule.look or ()}
        puzzle = ReadPuzzle(
            rules_text=scene.text,
            grid=grid,
            givens=format_answer(grid, {DIGITS: givens} | read.shades),
            rules=tuple(rules),
            unread=tuple(unread),
            solution_code=SolutionCode(prose.instruction) if prose.instruction else None,
            drawing=tuple(shape for shape in self.shapes[: len(scene.shapes)] if shape.order not in in_looks),
            reading=tuple(self.sentence_readings()),
        )
        return without_standard_looks(puzzle)

    def sentence_readings(self) -> Iterator[SentenceReading]:
        by_sentence = grouped((statement.sentence, statement) for statement in self.prose.statements)
        for number, sentence in enumerate(self.prose.sentences):
            if number in self.prose.unread:
                yield SentenceReading(sentence, {}, False, self.prose.unread[number] or two_readings(sentence))
            else:
                rules = {rule: None for one in by_sentence.get(number, ()) for rule in self.read.rules_of.get(one, ())}
                formulas = tuple(rule.formula for rule in rules if isinstance(rule, Formula))
                yield SentenceReading(sentence, count_by_type(rules), True, formulas=formulas)


def _settles_repeats_in_lines(rule: Rule) -> bool:
    """To say how many different digits each row, column and box holds takes the place of the sudoku rule."""
    if isinstance(rule, Formula) and _COUNTS_IN_HOUSES.fullmatch(rule.formula):
        return True
    return isinstance(rule, Latin) or rule.keeps_lines_distinct


def _picture(puzzle: ReadPuzzle) -> list[AnyShape]:
    """Return the shapes as they are painted: in order, within each layer."""
    plain = (structs.replace(shape, order=None) for shape in all_shapes(puzzle))
    return sorted(plain, key=lambda shape: (type(shape).__name__, getattr(shape, "layer", "")))


def without_standard_looks(puzzle: ReadPuzzle) -> ReadPuzzle:
    """Leave looks and paint order unsaid where the standard drawing gives the very same picture."""
    drawing = tuple(structs.replace(shape, order=None) for shape in puzzle.drawing)
    plain = structs.replace(puzzle, rules=tuple(map(bare, puzzle.rules)), drawing=drawing)
    return plain if _picture(plain) == _picture(puzzle) else puzzle


def _is_part_of_another(rule: Rule, rules: Collection[Rule], grid: Grid) -> bool:
    """That all Xs are given adds nothing, if all Xs and Vs are."""
    if not isinstance(rule, AllSumsGiven):
        return False
    return any(meaning([rule], grid) < meaning([other], grid) for other in rules if isinstance(other, AllSumsGiven))
