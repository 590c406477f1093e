"""One part of a code: some lines of cells, and how each is written."""

from itertools import groupby
from math import prod
from typing import NamedTuple

from setterkit.errors import CodeError
from setterkit.grid import DIGITS, SHADING, Answer, Cell, Cells

SHADES = ("unshaded", "shaded")
POSITIONS = ("first", "last", "only")


class NamedLine(NamedTuple):
    name: str
    cells: Cells


class Style(NamedTuple):
    """How a line is written. By default, as its digits."""

    measure: str = ""
    """runs, or one number: longest, shortest, count, run count, sum, product, or one of the POSITIONS."""
    state: str = ""
    """The cells that count: shaded, unshaded, odd or even. By default, all."""
    letters: tuple[str, str] = ("", "")
    """For an unshaded and a shaded cell. An empty one stands for the digit."""
    mark: str = ""
    boxes: tuple[Cells, ...] = ()
    """If given, the mark stands at their borders and not at changes of shade."""
    otherwise: str = ""
    """The position or run length to give when no cell is in the state."""
    coordinate: int = 0
    """A position is the cell's row (0) or its column (1)."""
    last_digit: bool = False

    @property
    def layers(self) -> tuple[str, ...]:
        shows_digits = self.measure in ("", "sum", "product") and not all(self.letters)
        has_runs = self.measure in ("runs", "longest", "shortest", "run count") or bool(self.mark and not self.boxes)
        uses = {
            DIGITS: shows_digits or self.state in ("odd", "even"),
            SHADING: has_runs or self.state in SHADES or any(self.letters),
        }
        return tuple(layer for layer, is_used in uses.items() if is_used)

    @property
    def words(self) -> str:
        state = self.state or "same-shade"
        measures = {
            "": f"the {self.state} digits of " if self.state else "",
            "runs": f"the lengths of the {state} runs in ",
            "longest": f"the length of the longest {state} run in ",
            "shortest": f"the length of the shortest {state} run in ",
            "run count": f"the number of {state} runs in ",
            "count": f"the number of {state} cells in ",
            "sum": f"the sum of the {self.state or 'placed'} digits in ",
            "product": f"the product of the {self.state or 'placed'} digits in ",
        }
        return measures.get(self.measure, f"the position of the {self.measure} {state} cell in ")

    def items(self, cells: Cells, answer: Answer) -> list[str]:
        return [item[-1] if self.last_digit else item for item in self._items(cells, answer)]

    def _items(self, cells: Cells, answer: Answer) -> list[str]:
        digits, shades = answer.get(DIGITS, {}), answer.get(SHADING, {})

        def counts(cell: Cell) -> bool:
            if self.state in SHADES:
                return SHADES[shades[cell]] == self.state
            return not self.state or digits[cell] % 2 == (self.state == "odd")

        def shown(cell: Cell) -> str:
            return (any(self.letters) and self.letters[shades[cell]]) or str(digits[cell])

        kept = list(filter(counts, cells))
        if self.mark:
            keys = {cell: number for number, box in enumerate(self.boxes) for cell in box} or shades
            return [self.mark.join("".join(map(shown, run)) for _, run in groupby(cells, keys.get))]
        if not self.measure:
            return list(map(shown, kept))
        if self.measure == "count":
            return [str(len(kept))]
        if self.measure in ("sum", "product"):
            values = [digits[cell] for cell in kept]
            return [str(sum(values) if self.measure == "sum" else prod(values))]
        if self.measure in POSITIONS:
            if not (kept or self.otherwise):
                raise CodeError(f"the instruction does not say what to write for a line with no {self.state} cell")
            if self.measure == "only" and kept[1:]:
                raise CodeError(f"{kept[0]} and {kept[1]} are both {self.state}; ask for the first or the last")
            return [str(kept[-1 if self.measure == "last" else 0][self.coordinate]) if kept else self.otherwise]
        runs = [len(run) for run in _runs(cells, shades) if counts(run[0])]
        if self.measure == "runs":
            return [self.otherwise] if self.otherwise and not runs else list(map(str, runs))
        if self.measure == "run count":
            return [str(len(runs))]
        return [str((max if self.measure == "longest" else min)(runs, default=0))]


def _runs(cells: Cells, shades: dict[Cell, int]) -> list[list[Cell]]:
    runs: list[list[Cell]] = []
    for cell in cells:
        if runs and runs[-1][-1].touches(cell) and shades[runs[-1][-1]] == shades[cell]:
            runs[-1].append(cell)
        else:
            runs.append([cell])
    return runs


class Part(NamedTuple):
    lines: tuple[NamedLine, ...]
    style: Style
    name: str
    fold: str = ""
    """sum or product, to make one number of the lines' numbers."""
    before: str = ""
    between_lines: str = ""
    between_items: str = ""

    @property
    def words(self) -> str:
        style = self.style
        notes = [f"{letter} for {shade}" for letter, shade in zip(style.letters, SHADES) if letter][::-1]
        details = {
            f'"{style.mark}" at each change of {"box" if style.boxes else "shade"}': style.mark,
            f"{style.otherwise} if there is none": style.otherwise,
            f'"{self.between_lines}" between the lines': self.between_lines and self.lines[1:],
            f'"{self.between_items}" between the numbers': self.between_items,
            "last digits only": style.last_digit,
        }
        notes += [note for note, applies in details.items() if applies]
        before = f'"{self.before}", then ' if self.before else ""
        fold = f"the {self.fold} of " if self.fold else ""
        return before + fold + style.words + self.name + (f" ({', '.join(notes)})" if notes else "")

    def texts(self, answer: Answer) -> list[str]:
        """Return what is written for each line."""
        texts = [self.between_items.join(self.style.items(line.cells, answer)) for line in self.lines]
        if "" in texts:
            name = self.lines[texts.index("")].name
            raise CodeError(f"the instruction does not say what to write for {name}, with no {self.style.state} cell")
        if self.fold:
            return [str(sum(map(int, texts)) if self.fold == "sum" else prod(map(int, texts)))]
        return texts
