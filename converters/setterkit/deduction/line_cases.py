"""Write out every way to finish one line of a binary puzzle, and keep what they all agree on."""

from functools import lru_cache

from setterkit.deduction.binary import BinaryLine, BinaryTechnique
from setterkit.deduction.space import SOUND, Space, State, bits, union
from setterkit.deduction.technique import Effort, Level, Memoised, Move, number_word
from setterkit.errors import listed

MOST_WAYS = 8
"""More than this cannot be checked by eye."""
MOST_BLANKS = 14


@lru_cache(maxsize=20_000)
def fillings(pattern: str) -> list[str] | None:
    """Return the balanced lines with no three alike that fit a pattern such as '1..0'; None if there are many."""
    if "000" in pattern or "111" in pattern or 2 * max(pattern.count("0"), pattern.count("1")) > len(pattern):
        return []
    if "." not in pattern:
        return [pattern]
    found: list[str] = []
    for digit in "01":
        if (more := fillings(pattern.replace(".", digit, 1))) is None or len(found := found + more) > MOST_WAYS:
            return None
    return found


class LineCases(BinaryTechnique):
    name = "line cases"
    level = Level.HARD
    effort = Effort.SLOW

    def __init__(self, space: Space, *, lines_differ: bool) -> None:
        super().__init__(space)
        self._lines_differ = lines_differ
        self._patterns = Memoised(self._pattern)

    def _pattern(self, key: tuple[int, int, int]) -> str:
        places, zeros, ones = key
        return "".join("0" if zeros >> place & 1 else "1" if ones >> place & 1 else "." for place in bits(places))

    def _cases(self, state: State) -> list[tuple[int, BinaryLine, list[str], list[BinaryLine]]]:
        """Return, for each line with few ways, what it rules out, its ways, and the lines that it must not copy."""
        zeros, ones, found = self.holders(state, 0), self.holders(state, 1), []
        patterns = {line: self._patterns[line.places, zeros & line.places, ones & line.places] for line in self.lines}
        finished = {(line.step, pattern): line for line, pattern in patterns.items() if self._lines_differ}
        for line, pattern in patterns.items():
            if 0 < pattern.count(".") <= MOST_BLANKS and (ways := fillings(pattern)) is not None:
                copied = [finished[line.step, way] for way in ways if (line.step, way) in finished]
                ways = [way for way in ways if (line.step, way) not in finished]
                barred = union(
                    1 << line.start + far * line.step + self.slab.offsets[1 - int(digits[0])]
                    for far, digits in enumerate(zip(*ways))
                    if pattern[far] == "." and len(set(digits)) == 1
                )
                found.append((barred if ways else SOUND, line, ways, copied))
        return found

    def sweep(self, state: State) -> int:
        return union(case[0] for case in self._cases(state))

    def explain(self, state: State, candidate: int) -> Move:
        cases = (case for case in self._cases(state) if case[0] >> candidate & 1)
        _, line, ways, copied = min(cases, key=lambda case: len(case[2]) + len(case[3]))
        places = line.places | union(other.places for other in copied)
        terms = "with its quota and no three alike"
        if copied:
            terms += f", and without copying {listed((other.name for other in copied), 'or')}"
        count = "only as" if len(ways) == 1 else f"in only {number_word(len(ways))} ways:"
        reason = f"{terms}, {line.name} can be finished {count} {listed(ways, 'or')}"
        return Move(
            1 << candidate,
            places * self.slab.stack & ~state,
            self.space.cells(places),
            reason,
            "" if candidate else f"{line.name} cannot be finished {terms}",
        )
