"""The techniques of binary puzzles."""

from functools import partial
from typing import NamedTuple

from setterkit.deduction.space import SOUND, Space, State, bits, first_bit, union
from setterkit.deduction.technique import Level, Memoised, Move, Technique, number_word
from setterkit.errors import listed
from setterkit.grid import DIGITS
from setterkit.rules.base import span


class BinaryLine(NamedTuple):
    name: str
    places: int
    step: int
    half: int

    @property
    def start(self) -> int:
        return first_bit(self.places)


class BinaryTechnique(Technique):
    def __init__(self, space: Space) -> None:
        super().__init__(space)
        self.slab = space.slab(DIGITS)
        self.lines = [
            BinaryLine(name, space.places(cells), 1 if name.startswith("row") else space.stride, len(cells) // 2)
            for name, cells in space.grid.named_lines.items()
        ]

    def holders(self, state: State, digit: int) -> int:
        return ~state >> self.slab.offsets[1 - digit] & self.slab.places

    def holding(self, places: int, digit: int) -> int:
        """Return the candidates that are gone where these places hold the digit."""
        return places << self.slab.offsets[1 - digit]

    def lines_through(self, place: int) -> list[BinaryLine]:
        return [line for line in self.lines if line.places >> place & 1]

    def span(self, places: int) -> str:
        return span(self.space.cells(places))


class NoThird(BinaryTechnique):
    level = Level.EASY
    patterns: tuple[tuple[int, int], ...]
    """How far along the line two equal digits lie from the cell that they decide."""

    def explain(self, state: State, candidate: int) -> Move:
        spot, digit = self.space.locate(candidate)
        holders = self.holders(state, digit)
        line, two = next(
            (line, two)
            for line in self.lines_through(spot.place)
            for pattern in self.patterns
            if (two := union(1 << max(spot.place + far * line.step, 0) for far in pattern)) & holders == two
        )
        three, (first, second) = two | 1 << spot.place, self.space.cells(two)
        seen = f"{digit}, {digit} at {first}-{second}" if self.name == "pair" else ""
        return Move(
            1 << candidate,
            self.holding(two, digit),
            self.space.cells(three),
            f"{line.name} has {seen or f'{digit}, blank, {digit} at {self.span(three)}'}; "
            f"another {digit} {'next to' if seen else 'between'} them would make three",
            f"{line.name} has three {digit}s side by side at {self.span(three)}",
            f"{'next to' if seen else 'between'} the {digit}s at {first} and {second}",
        )


class Pair(NoThird):
    name = "pair"
    patterns = ((-2, -1), (1, 2))

    def sweep(self, state: State) -> int:
        found, down = 0, self.space.stride
        for digit, offset in enumerate(self.slab.offsets):
            held = self.holders(state, digit)
            across, upright = held & held >> 1, held & held >> down
            found |= ((across >> 1 | across << 2 | upright >> down | upright << 2 * down) & self.slab.places) << offset
        return found


class GapBetween(NoThird):
    name = "gap"
    patterns = ((-1, 1),)

    def sweep(self, state: State) -> int:
        found, down = 0, self.space.stride
        for digit, offset in enumerate(self.slab.offsets):
            held = self.holders(state, digit)
            found |= ((held << 1 & held >> 1 | held << down & held >> down) & self.slab.places) << offset
        return found


class Counting(BinaryTechnique):
    """A technique that looks at where one line holds one digit."""

    def __init__(self, space: Space) -> None:
        super().__init__(space)
        self._memos = [(line.places, Memoised(partial(self.barred, line), 2000)) for line in self.lines]
        self._sweeps = Memoised(self._barred_anywhere, 2000)

    def barred(self, line: BinaryLine, held: int) -> int:
        """Return the places of the line that cannot take the digit that it has in `held`, or else SOUND."""
        raise NotImplementedError

    def _barred_anywhere(self, held: int) -> int:
        found = 0
        for places, memo in self._memos:
            found |= memo[held & places]
        return found

    def sweep(self, state: State) -> int:
        zeros, ones = self._sweeps[self.holders(state, 0)], self._sweeps[self.holders(state, 1)]
        offsets = self.slab.offsets
        return (zeros | ones) & SOUND | (zeros & ~SOUND) << offsets[0] | (ones & ~SOUND) << offsets[1]

    def source(self, state: State, candidate: int) -> tuple[BinaryLine, int, int]:
        """Return the line and digit that rule the candidate out, and where that line holds that digit."""
        digits = [self.space.locate(candidate)[1]] if candidate else [0, 1]
        return next(
            (line, digit, held)
            for digit in digits
            for line in self.lines
            if self.barred(line, held := self.holders(state, digit) & line.places) >> candidate % self.space.plane_size
            & 1
        )


class Quota(Counting):
    name = "quota"
    level = Level.EASY

    def barred(self, line: BinaryLine, held: int) -> int:
        missing = line.half - held.bit_count()
        return 0 if missing > 0 else SOUND if missing else line.places ^ held

    def explain(self, state: State, candidate: int) -> Move:
        line, digit, held = self.source(state, candidate)
        quota = f"{number_word(line.half)} {digit}{'s' * (line.half > 1)}"
        return Move(
            1 << candidate,
            self.holding(held, digit),
            self.space.cells(line.places),
            f"{line.name} already has its {quota}",
            f"{line.name} has more than its {quota}",
        )


class LineCount(Counting):
    """Each three cells in a line need one of each digit. If those needs use up the quota, the rest go without."""

    name = "line count"
    level = Level.HARD

    def fits(self, missing: int) -> bool:
        return missing > 1

    def _needy(self, line: BinaryLine, held: int) -> list[int]:
        """Return as many runs of three cells without the digit as do not overlap."""
        step, free, runs = line.step, line.places & ~held, []
        starts = free & free >> step & free >> 2 * step
        while starts:
            start = starts & -starts
            runs.append(start | start << step | start << 2 * step)
            starts &= ~runs[-1]
        return runs

    def barred(self, line: BinaryLine, held: int) -> int:
        missing = line.half - held.bit_count()
        if not self.fits(missing) or len(runs := self._needy(line, held)) < missing:
            return 0
        if len(runs) > missing:
            return SOUND
        blanks = (1 << place for place in bits(line.places ^ held))
        return union(blank for blank in blanks if len(self._needy(line, held | blank)) == missing)

    def explain(self, state: State, candidate: int) -> Move:
        line, digit, held = self.source(state, candidate)
        missing = line.half - held.bit_count()
        runs = self._needy(line, held | 1 << candidate % self.space.plane_size)[: missing + 1]
        where = listed(map(self.span, runs))
        left = f"{number_word(missing)} more {digit}{'s' if missing > 1 else ''}"
        needs = f"{where} {'each need' if len(runs) > 1 else 'needs'} one to avoid three {1 - digit}s"
        return Move(
            1 << candidate,
            self.holding(held, digit),
            self.space.cells(line.places),
            f"{line.name} takes only {left}, and {needs}",
            f"{line.name} has too few {digit}s left: {needs}",
        )


class LastDigit(LineCount):
    name = "last 0 or 1"
    level = Level.MEDIUM

    def fits(self, missing: int) -> bool:
        return missing == 1


class DuplicateLine(BinaryTechnique):
    """A line whose digits of one kind are all, but for one, where a finished line has them. Needs the quota."""

    name = "duplicate line"
    level = Level.MEDIUM

    def __init__(self, space: Space) -> None:
        super().__init__(space)
        rows = space.grid.rows
        self._families = [[(line, line.start) for line in lines] for lines in (self.lines[:rows], self.lines[rows:])]

    def _copies(self, state: State) -> list[tuple[int, BinaryLine, BinaryLine, int]]:
        """Return each candidate that would finish a copy, with its line, the line copied, and the digit."""
        found = []
        held = self.holders(state, 0), self.holders(state, 1)
        filled = held[0] | held[1]
        for family in self._families:
            finished = [(line, start) for line, start in family if filled & line.places == line.places]
            for digit, offset in enumerate(self.slab.offsets) if finished else ():
                models = [(line, (held[digit] & line.places) >> start) for line, start in finished]
                for line, start in family:
                    own = (held[digit] & line.places) >> start
                    if own.bit_count() >= line.half - 1:
                        found += [
                            ((model ^ own) << start + offset or SOUND, line, other, digit)
                            for other, model in models
                            if model & own == own and other is not line and model.bit_count() == line.half
                        ]
        return found

    def sweep(self, state: State) -> int:
        return union(copy[0] for copy in self._copies(state))

    def explain(self, state: State, candidate: int) -> Move:
        _, line, other, digit = next(copy for copy in self._copies(state) if copy[0] == 1 << candidate)
        where = self.space.cell(candidate % self.space.plane_size)
        return Move(
            1 << candidate,
            self.holding(self.holders(state, digit) & (line.places | other.places), digit),
            self.space.cells(line.places | other.places),
            f"{line.name} takes one more {digit}, and at {where} that would make it a copy of {other.name}",
            f"{line.name} has its {digit}s just where {other.name} has them",
            f"otherwise {line.name} would copy {other.name}",
        )
