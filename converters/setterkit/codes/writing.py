"""Build the expression that writes a part's lines, from the values of its items."""

from collections.abc import Iterator
from typing import NamedTuple

from setterkit.codes.items import Item, made, need
from setterkit.codes.letters import cases_of, lettering
from setterkit.codes.lines import Line, names_of
from setterkit.codes.misfits import TWO_WAYS, check_fit
from setterkit.codes.parts import Part
from setterkit.codes.spelling import sign_of
from setterkit.grid import Grid
from setterkit.language import tree, types
from setterkit.language.rewriting import substituted
from setterkit.reading.expressions.loose_ends import Presumed

_LINE = tree.Variable("line", types.CELLS)
_PLAIN = "the cells"
_CUTS = {"shade": "a.shaded != b.shaded", "box": "a.box != b.box", "region": "b not in a.region"}
_MAY_BE_SORTED = '"in order" can be read as sorted, or as the digits stand; give a direction instead'
_EMPTY = 'the instruction does not say what to write for a line with no such cell; add "0 if none"'


class Text(NamedTuple):
    """A part as it is written: the same for each line, and perhaps one number from them all."""

    lines: list[Line]
    items: tree.Expression
    """The list that is written for a line."""
    what: str
    notes: list[str]
    fold: Item | None
    sign: str
    is_pooled: bool = False
    """Whether the lines count as one."""

    @property
    def pieces(self) -> list[Line]:
        return [Line(tuple(cell for line in self.lines for cell in line.cells))] if self.is_pooled else self.lines

    def lists(self) -> list[tree.Expression]:
        lists = tree.Items(tuple(substituted(self.items, {_LINE: line.expression}) for line in self.pieces))
        if self.fold:
            return [made("[f([n for one in lists for n in one])]", f=self.fold.value("f"), lists=lists)]
        return list(lists.items)

    def words(self, grid: Grid) -> str:
        words = names_of(self.lines, grid)
        if self.what != _PLAIN:
            is_list = self.lines[1:] and not words.startswith("each")
            words = f"{self.what} in {'all of ' if self.is_pooled else 'each of ' if is_list else ''}{words}"
        sign = f'"{self.sign}", then ' if self.sign else ""
        fold = f"{self.fold.said('f')} of " if self.fold else ""
        return sign + fold + words + (f" ({', '.join(self.notes)})" if self.notes else "")


def between(sign: str, items: tree.Expression) -> tree.Expression:
    return made('[piece([sign if k else "", piece(x)]) for k, x in enumerate(items)]', sign=sign, items=items)


def texts_of(part: Part, grid: Grid, remarks: set[str]) -> Iterator[Text]:
    """Yield a part for each line, for its lines together, or both ways if it does not say."""
    check_fit(part, grid, remarks)
    text = _text(part, grid, remarks)
    if not (part.has("one") and part.lines[1:]) or part.has("each") or text.fold or "apiece" in remarks:
        need(part.kind != "cell" or not part.has("tested", "picked"), "it picks among the cells of a single cell")
        yield text
        return
    if part.kind == "cell" or part.has("total") or remarks & {"total", "together"}:
        cells = [cell for line in part.lines for cell in line.cells]
        need(len(set(cells)) == len(cells), "a cell that two lines share may count once or twice")
        need(not part.has("placed", "picked", "unasked"), TWO_WAYS)
    else:
        yield text
    yield text._replace(is_pooled=True)


def _text(part: Part, grid: Grid, remarks: set[str]) -> Text:
    what, keep, sort, otherwise, fold = map(part.only, ("what", "keep", "sort", "otherwise", "fold"))
    value: tree.Expression = _LINE
    notes = []
    if keep:
        negation = "not " if keep.has("not") else ""
        value = made(f"[c for c in line if {negation}t(c)]", line=_LINE, t=keep.value("t"))
        notes.append(f"only cells that are {negation}{keep.said('t')}")
    if what:
        value = made("f(s)", f=what.value("f"), s=value)
        _check_kinds(value)
    if types.item_of(value.type) is types.CELL:
        need(not (fold or part.has("of-number")), TWO_WAYS)
        value = _cells_written(value, part, grid, notes)
        if "in-order" in remarks and not (sort or part.all("way")) and (keep or part.has("tested")):
            value = made("presume(s, all(a <= b for a, b in pairwise(s)), why)", s=value, why=_MAY_BE_SORTED)
    else:
        need(not part.all("case", "choice", "asked", "mark"), TWO_WAYS)
    if sort:
        value = made("sorted(s)" if sort.has("rising") else "reversed(sorted(s))", s=value)
        notes.append("smallest first" if sort.has("rising") else "largest first")
    if part.all("units"):
        value = made("[n % 10 for n in s]", s=value)
        notes.append("last digits only")
    if fold:
        need(part.has("one") and part.has("each") if part.lines[1:] else part.has("runs"), TWO_WAYS)
    elif otherwise:
        sign = sign_of(otherwise.word("s"))
        need(sign == "0" or part.has("cells", "runs", "placed") or not what, TWO_WAYS)
        value = made("[piece(x) for x in s] if len(s) else [piece(sign)]", s=value, sign=sign)
        notes.append(f"{sign} if there is none")
    elif part.style:
        value = made("presume(s, len(s) > 0, why)", s=value, why=_EMPTY)
    is_twice = bool(twice := part.only("twice"))
    need(not is_twice or (part.is_bare and twice in part.trailing), "it is not clear what is written twice")
    lines = part.lines * 2 if is_twice else part.lines
    return Text(lines, value, what.said("f") if what else _PLAIN, notes, fold, sign_of(part.sign))


def _check_kinds(value: tree.Expression) -> None:
    """Refuse at once what is presumed of two written words, such as that "the top one" is a row."""
    for one in tree.walk(value):
        match one:
            case Presumed(_, tree.Comparison([tree.Constant(kind), tree.Constant(wanted)], ["=="]), complaint):
                need(kind == wanted, complaint)


def _cells_written(cells: tree.Expression, part: Part, grid: Grid, notes: list[str]) -> tree.Expression:
    cases = cases_of(part) if part.all("case", "choice", "asked") else []
    shown = lettering(cases, part, grid) if cases else made("lambda c: c.digit")
    notes += [case.words for case in cases]
    if not (mark := part.only("mark")):
        return made("[f(c) for c in s]", f=shown, s=cells)
    sign, by = sign_of(mark.word("sign")), mark.word("by")
    notes.append(f'"{sign}" at each change of {by}')
    return between(sign, made(f"[[f(c) for c in r] for r in segments(s, lambda a, b: {_CUTS[by]})]", f=shown, s=cells))
