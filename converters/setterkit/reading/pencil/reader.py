"""Read a scene whose text names a pencil genre, or states pencil rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from setterkit.drawing import AnyShape, Stamp, centre, is_blank, is_invisible, off_centre
from setterkit.drawing.colours import hue
from setterkit.drawing.describing import may_be_clues
from setterkit.genres import GENRES, usual_digits
from setterkit.genres.kit.genre import Genre
from setterkit.grid import DIGITS, HIGHEST_DIGIT, Cell, Grid
from setterkit.grouping import grouped
from setterkit.layers import format_answer
from setterkit.marks.selecting import select
from setterkit.puzzle import ReadPuzzle, SentenceReading, SolutionCode
from setterkit.reading.catalogue import ANY_COUNT, samples_of
from setterkit.reading.pencil import board, clues
from setterkit.reading.pencil.clues import NUMBER, ClueSearch, FoundClue
from setterkit.reading.pencil.ledger import Ledger
from setterkit.reading.pencil.lifting import is_lifted
from setterkit.reading.pencil.said import Said
from setterkit.reading.phrase_reader import NO_HOUSES, PhraseReader, without_standard_looks
from setterkit.reading.scene import Scene
from setterkit.reading.statements import Statement
from setterkit.rules import bare, count_by_type
from setterkit.rules.base import Rule, rule_problems
from setterkit.rules.houses import Latin, boxes_in_use
from setterkit.rules.pencil.base import NumberClue
from setterkit.rules.pencil.fillomino import UNTRIED_NUMBERS
from setterkit.rules.pencil.rooms import ShadedPer, WalledRule

TAG = -1
"""The place in the text of a genre that only the link's tag names."""
UNUSED_REGIONS = "the link outlines regions that its text does not explain"


class PencilReader:
    """Each of these genres has a rule about cells with no clue, so a mark that is not understood forbids a verdict."""

    def __init__(self, scene: Scene, said: dict[int, Said]) -> None:
        self.said = said
        names = (name for one in said.values() for name in (one.genre, one.describes) if name)
        self.genres = [GENRES[name] for name in dict.fromkeys(names)]
        self.failures: dict[int, str] = {}
        self.star_places: list[int] = []
        self.redrawn: set[int] = set()
        """The shapes that give way to a rule's standard look."""
        self.worded = [sample for one in said.values() for sample in one.samples]
        ledger = Ledger(scene.shapes, scene.grid)
        self.star_counts = {one.stars for one in said.values() if one.stars is not None}.union(
            self._drawn_stars(ledger)
        )
        self.samples = self._samples()
        self.scene = self._with_blocks_and_rooms(scene, ledger)
        self.phrased = PhraseReader(self.scene, other_statements(said))
        self.others = self.phrased.rules()
        self.grid = self._grid()
        self.givens = {cell: digit for cell, digit in scene.givens.items() if self.grid.digits and cell in self.grid}
        numbers = {cell: digit for cell, digit in scene.givens.items() if cell not in self.givens}
        written = [Stamp(center=centre(cell), text=str(digit), layer="given") for cell, digit in numbers.items()]
        self.shapes = [structs.replace(shape, order=order) for order, shape in enumerate([*scene.shapes, *written])]
        self.ledger = Ledger(self.shapes, self.grid)
        self.as_givens = set(self._written_givens())
        self.found = self._clues()
        if not self.others:
            self.grid = board.with_holes(self.grid, self._clue_holes())
        self.board_marks = set(board.furniture(self.ledger, self.grid, self._all_samples, self.scene.has_boxes))
        """What is understood, and belongs to no one rule."""
        self.board_marks.update(select(self.ledger.shown_by(self.star_places), "writing"))
        for place, reason in self._doubts():
            self.failures.setdefault(place, reason)

    @property
    def _all_samples(self) -> list[Rule]:
        return list(dict.fromkeys(sample for own in self.samples.values() for sample in own))

    def _samples(self) -> dict[int, list[Rule]]:
        """Return what each sentence stands for."""
        stars = min(self.star_counts) if len(self.star_counts) == 1 else None
        found = {}
        for place, one in self.said.items():
            named = _genre_samples(GENRES[one.genre], self.worded, stars) if one.genre else []
            found[place] = [*named, *(_with_count(sample, stars) for sample in one.samples)]
        return found

    def _with_blocks_and_rooms(self, scene: Scene, ledger: Ledger) -> Scene:
        grid = scene.grid
        if board.has_blocks(self._all_samples) or any(one.has_blocks for one in self.said.values()):
            grid = board.with_holes(grid, set(filter(ledger.dark_fill, ledger.fills)))
        if has_rooms := any(sample.needs_boxes for sample in self._all_samples):
            grid = board.with_rooms(grid, ledger, scene.has_boxes)
        return replace(scene, grid=grid, has_boxes=scene.has_boxes or has_rooms)

    def _drawn_stars(self, ledger: Ledger) -> Iterator[int]:
        """Yield the count of a Star Battle that shows it in the margin, as in '2★'."""
        margin = [one for cell, own in ledger.writing.items() if cell not in ledger.board for one in own]
        text = "".join(one.label for one in sorted(margin, key=lambda one: one.points[0][1]))
        has_count = any(genre.reading.has_star_count for genre in self.genres)
        if has_count and (match := re.fullmatch(r"([1-9]) ?[★☆⭐]|[★☆⭐] ?[=x×]? ?([1-9])", text)):
            self.star_places = [one.place for one in margin]
            yield int(match[1] or match[2])

    def _grid(self) -> Grid:
        grid, rules = self.phrased.read.grid, [*self.others, *self._all_samples]
        if self.phrased.names_digits:
            digits = grid.digits
        elif any(rule.needs_digits for rule in rules):
            digits = usual_digits(rules, grid) or grid.digits
        else:
            digits = None
        grid = board.with_layers(structs.replace(grid, digits=digits), self._all_samples)
        for rule in self.others:
            grid = rule.with_own_layers(grid)
        return grid if grid.layer_names else self.phrased.read.grid

    def _written_givens(self) -> Iterator[int]:
        """Where digits are all there is to find, a number in the middle of a cell is a given, unless it stands out."""
        if self.grid.layer_names != (DIGITS,) or any(isinstance(rule, Latin) for rule in self.others):
            return
        claimed = self.phrased.read.claimed_shapes()
        for cell, (one, *more) in self.ledger.writing.items():
            if more or cell not in self.grid or cell in self.givens or one.place in claimed:
                continue
            if self.scene.givens and hue(one.colour) and NUMBER.fullmatch(one.label):
                continue
            digit = int(one.label) if NUMBER.fullmatch(one.label) else None
            for genre in self.genres:
                digit = genre.reading.symbols.get(one.label.rstrip("\ufe0e\ufe0f"), digit)
            is_central = off_centre(one.points[0]) < 0.15 and not one.is_pencilled
            if digit is not None and is_central and self.ledger.shown_by([one.place]) == {one}:
                self.givens[cell] = digit
                yield one.place

    def _clues(self) -> dict[Rule, list[FoundClue]]:
        return {
            sample: clues.find(sample, ClueSearch(self.ledger, self.grid, self.scene.has_boxes, sample in self.worded))
            for sample in self._all_samples
        }

    def _rules_of(self, sample: Rule) -> list[Rule]:
        return [one.rule for one in self.found[sample] if one.rule]

    def _clue_holes(self) -> set[Cell]:
        kinds = tuple(kind for genre in self.genres if genre.reading.clues_are_holes for kind in genre.clues)
        found = (one for sample, own in self.found.items() if isinstance(sample, kinds) for one in own)
        return {one.marks[0].cells[0] for one in found}

    def _doubts(self) -> Iterator[tuple[int, str]]:
        owners = dict.fromkeys(self.ledger.shown_by(self.phrased.read.claimed_shapes()), 1)
        # A wall inside a room is a wall for every rule that speaks of walls.
        claims = grouped(
            (WalledRule if isinstance(sample, WalledRule) else sample, mark)
            for sample, found in self.found.items()
            for one in found
            for mark in one.marks
        )
        for marks in claims.values():
            for mark in set(marks):
                owners[mark] = owners.get(mark, 0) + 1
        for place, samples in self.samples.items():
            said = self.said[place]
            if place in self.phrased.prose.unread:
                yield place, self.phrased.prose.unread[place]
            if said.is_bare_name and self._is_drawn_as_sudoku():
                yield place, "the grid looks like a sudoku, so the name may be only a title"
            if said.genre:
                yield from ((place, reason) for reason in self._genre_doubts(said.genre, samples))
            elif said.describes and samples:
                yield from ((place, reason) for reason in self._description_doubts(GENRES[said.describes]))
            for sample in samples:
                # A text that describes a genre explains each kind of its clues, drawn or not.
                is_spare = said.describes and not isinstance(sample, NumberClue)
                if not self.found[sample] and not said.genre and not is_spare:
                    yield place, "no such clue was found in the drawing"
                if any(owners[mark] > 1 for one in self.found[sample] for mark in one.marks):
                    yield place, "its clues could as well be those of another sentence"
                for rule in self._rules_of(sample):
                    for problem in rule_problems(rule, self.grid):
                        yield place, f"as read, the rule {rule.type} {problem}"
                if sample.needs_boxes and len(self.grid.box_number) < len(self.grid.cells):
                    yield place, "some cells lie in no room"
                if is_lifted(sample, self.phrased.prose, is_hybrid=bool(self.others)):
                    yield place, "another sentence may lift one of its rules"

    def _is_drawn_as_sudoku(self) -> bool:
        """Its givens and boxes would pass for the numbers and rooms of a genre that has no digits."""
        grid = self.scene.grid
        sizes = {grid.rows, grid.cols, *map(len, grid.boxes)}
        return bool(self.scene.givens) and self.scene.has_boxes and len(sizes) == 1 and not self.grid.digits

    def _genre_doubts(self, name: str, samples: list[Rule]) -> Iterator[str]:
        genre = GENRES[name]
        rules = [rule for sample in samples for rule in self._rules_of(sample)]
        counts = {(type(rule), rule.count) for rule in self._all_samples if isinstance(rule, ShadedPer)}
        if len(self.genres) > 1:
            yield "the text names two genres, and it is not clear how they combine"
        if len(self.star_counts) > 1 or len(dict(counts)) < len(counts):
            yield "the text gives two different counts"
        if not set(map(type, self._all_samples)).issuperset(genre.varying):
            yield "it does not say how many stars there are"
        is_hybrid = self.others or (self.grid.digits and not any(sample.needs_digits for sample in samples))
        if is_hybrid and genre.clues and not any(isinstance(rule, genre.clues) for rule in rules):
            yield "its clues were not found in the drawing"
        if is_hybrid and not genre.reading.mixes_with_digits and self.grid.digits:
            yield "it is not clear which cells hold digits"
        yield from genre.reading.doubts(rules, self.worded, self.grid)

    def _description_doubts(self, genre: Genre) -> Iterator[str]:
        counts = self.star_counts.union(rule.count for rule in self._all_samples if isinstance(rule, ShadedPer))
        if ANY_COUNT in counts:
            yield "it does not say how many stars there are"
        if self.star_counts and len(counts) > 1:
            yield "the text gives two different counts"
        if self.others and self.grid.digits and not genre.reading.mixes_with_digits:
            yield "it is not clear which cells hold digits"

    def _rules(self) -> list[Rule]:
        """Return the rules of the sentences that stand, each with the shapes that it was read from."""
        failed = {sample for place in self.failures if not self.said[place].genre for sample in self.samples[place]}
        samples = (sample for place, own in self.samples.items() if place not in self.failures for sample in own)
        found = [one for sample in dict.fromkeys(samples) if sample not in failed for one in self.found[sample]]
        spare = self.board_marks.union(*(one.marks for one in found if not one.rule))
        marks = {one.rule: set(one.marks) for one in found if one.rule}
        if marks:
            # Rooms and black cells go with a rule, so that they do not pass for unexplained marks.
            marks[min(marks, key=lambda rule: not rule.needs_boxes)] |= spare
        places = {rule: sorted({mark.place for mark in own}) for rule, own in marks.items()}
        return [self._with_look(rule, places[rule]) for rule in sorted(places, key=lambda rule: places[rule][-1:])]

    def _with_look(self, rule: Rule, places: list[int]) -> Rule:
        look = tuple(self.shapes[place] for place in places)
        if getattr(rule, "at", None) in self.grid.holes and any(map(_is_dark_writing, look)):
            self.redrawn.update(places)
            return rule
        return structs.replace(rule, look=look or None)

    def puzzle(self) -> ReadPuzzle:
        grid, prose = self.grid, self.phrased.prose
        known = set(map(bare, self.others))
        rules = [*self.others, *(rule for rule in self._rules() if bare(rule) not in known)]
        readings = list(self._readings())
        unread = [reading.sentence for reading in readings if not reading.is_read]
        if TAG in self.failures:
            unread.append(f"the link is tagged {GENRES[self.said[TAG].genre].names[0]}, but {self.failures[TAG]}")
        gone = {shape.order for rule in rules for shape in rule.look or ()} | self.as_givens | self.redrawn
        puzzle = ReadPuzzle(
            rules_text=self.scene.text,
            grid=grid if boxes_in_use(rules, grid) or unread else structs.replace(grid, regions=None),
            givens=format_answer(grid, {DIGITS: self.givens} | self.phrased.read.shades),
            rules=tuple(rules),
            unread=tuple(unread or self._omissions(rules)),
            solution_code=SolutionCode(prose.instruction) if prose.instruction else None,
            drawing=tuple(shape for shape in self.shapes if shape.order not in gone),
            reading=tuple(readings),
            possible_clues=() if unread else tuple(self._left_over()),
        )
        return without_standard_looks(puzzle)

    def _readings(self) -> Iterator[SentenceReading]:
        for place, reading in enumerate(self.phrased.sentence_readings()):
            if place in self.failures:
                yield SentenceReading(reading.sentence, {}, False, self.failures[place])
            elif place in self.said:
                rules = (rule for sample in self.samples[place] for rule in self._rules_of(sample))
                yield reading._replace(rules=reading.rules | count_by_type(rules))
            else:
                yield reading

    def _left_over(self) -> list[AnyShape]:
        taken = self.board_marks.union(*(one.marks for own in self.found.values() for one in own))
        left = self.ledger.left_over(taken) - self.phrased.read.claimed_shapes() - self.as_givens
        return [self.shapes[place] for place in sorted(left)]

    def _omissions(self, rules: list[Rule]) -> Iterator[str]:
        """Yield what a text that was read in full still leaves open."""
        scene, grid = self.scene, self.grid
        yield from may_be_clues(self._left_over())
        if scene.has_boxes and len(grid.boxes) > 1 and not boxes_in_use(rules, grid):
            yield UNUSED_REGIONS
        is_filled = usual_digits(rules, grid) or any(isinstance(rule, Latin) for rule in rules)
        if grid.digits and not is_filled and not scene.lines_may_repeat:
            yield NO_HOUSES
        if grid.digits == (1, HIGHEST_DIGIT) and not self.phrased.names_digits:
            yield UNTRIED_NUMBERS


def other_statements(said: dict[int, Said]) -> dict[int, Sequence[Statement]]:
    """Return what the pencil sentences leave to the reader of sudoku variants."""
    return {place: one.others for place, one in said.items()}


def _genre_samples(genre: Genre, worded: Sequence[Rule], stars: int | None) -> list[Rule]:
    """Return what a genre's name stands for, apart from what the text puts more exactly."""
    samples = [rule for rule in genre.rules if not _is_worded_as_full(rule, worded)]
    for kind in (*genre.varying, *genre.clues):
        if not issubclass(kind, ShadedPer):
            samples += filter(genre.reading.is_usual_clue, samples_of(kind))
        elif stars is not None:
            samples.append(kind(count=stars))
    refined = {type(rule).__base__ for rule in worded if isinstance(rule, genre.clues)}
    return [sample for sample in samples if type(sample) not in refined]


def _is_worded_as_full(rule: Rule, worded: Sequence[Rule]) -> bool:
    return getattr(rule, "full", None) is False and structs.replace(rule, full=True) in worded


def _with_count(sample: Rule, stars: int | None) -> Rule:
    is_open = isinstance(sample, ShadedPer) and sample.count == ANY_COUNT
    return structs.replace(sample, count=stars) if is_open and stars is not None else sample


def _is_dark_writing(shape: AnyShape) -> bool:
    """Say whether the shape could not be seen on a hole, which is drawn black."""
    is_white = isinstance(shape, Stamp) and bool(shape.color) and is_blank(shape.color)
    return isinstance(shape, Stamp) and bool(shape.text) and not is_white and is_invisible(shape.fill)
