"""After a change to a puzzle's picture or text, bring its rules into step with what a solver would read."""

import re
from collections.abc import Iterable

from msgspec import structs

from setterkit.drawing import AnyShape
from setterkit.formats.common.link_wording import worded_for_link
from setterkit.formats.losses import Losses
from setterkit.formats.sudokupad.metadata import FLAGS
from setterkit.generating.editing import givens_of, read_back
from setterkit.grid import DIGITS, SHADING, Answer, Grid
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle, checked, given_values, sentence_readings, stored_solution
from setterkit.reading.formula_paths import with_worked_out_paths
from setterkit.reading.sentences import split_sentences
from setterkit.reading.wording import with_stones
from setterkit.rules import bare, meaning
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula
from setterkit.rules.houses import Diagonal, Windoku


def has_text(puzzle: Puzzle) -> bool:
    """Without a text the rules are the whole puzzle, and a link gets standard wording for them."""
    return bool(puzzle.rules_text.strip())


def reading_of(puzzle: Puzzle) -> Puzzle:
    """Return what the picture and the text state by themselves."""
    plain = structs.replace(puzzle, solution={})
    has_stones = SHADING in puzzle.givens and not puzzle.grid.digits
    reading = _read_without_flags(with_stones(plain) if has_stones else plain)
    if has_stones and SHADING not in reading.givens:  # a link would gain a sentence on them
        reading = _read_without_flags(plain)
    return with_worked_out_paths(checked(reading))


def _read_without_flags(puzzle: Puzzle) -> Puzzle:
    """A link would hold these rules as data, whatever its text says."""
    return read_back(structs.replace(puzzle, rules=tuple(rule for rule in puzzle.rules if rule not in FLAGS.values())))


def full_text(puzzle: Puzzle) -> str:
    """Return the rules text with standard wording for each rule that it does not state."""
    givens = {name: rows for name, rows in puzzle.givens.items() if name == DIGITS or not puzzle.grid.digits}
    plain = structs.replace(puzzle, givens=givens, solution={}, solution_code=None)
    return worded_for_link(plain, _read_without_flags, Losses()).rules_text


def says(text: str, sentence: str) -> bool:
    return " ".join(sentence.split()) in " ".join(text.split())


def with_sentences(puzzle: Puzzle, sentences: Iterable[str]) -> Puzzle:
    """Put them before a code's instruction, which would take in whatever follows it."""
    rules, *code = re.split(
        r"(?im)^(?=\W*(?:solution code|lösungscode|answer key)\W*?:)", puzzle.rules_text, maxsplit=1
    )
    lines = [rules.rstrip(), *sentences, *(part.strip("\n") for part in code)]
    return structs.replace(puzzle, rules_text="\n".join(filter(None, lines)))


def without_sentences(puzzle: Puzzle, sentences: Iterable[str]) -> Puzzle:
    text = puzzle.rules_text
    for sentence in sentences:
        if sentence in (one.text for one in split_sentences(text)):
            words = r"\s+".join(map(re.escape, sentence.split()))
            text = re.sub(rf"(?m)^[^\S\n]*{words}[^\S\n]*(?:\n|\Z|(?=\S))|[^\S\n]+{words}(?!\S)", "", text, count=1)
    return structs.replace(puzzle, rules_text=text.strip())


def overruled_types(puzzle: Puzzle, reading: Puzzle) -> set[str]:
    """Return the rule types that the text gives, but that the setter's rules file has replaced."""
    lacking = meaning(reading.rules, reading.grid) - meaning(puzzle.rules, puzzle.grid)
    return {rule.type for rule in lacking} - {"formula"}


def reread(before: Puzzle, after: Puzzle, new: Puzzle | None = None) -> Puzzle:
    """Apply to `after` all that has changed in the reading. `new` is its reading, if that is at hand.

    The reading is not taken whole, since JSON and rules files hold rules and settled sentences that it lacks.
    """
    if not has_text(after):
        return after
    old, new = reading_of(before), new or reading_of(after)
    was, now = meaning(old.rules, old.grid), meaning(new.rules, new.grid)
    settled = [entry for entry in old.unread if entry not in before.unread]
    # It is not recorded which rules a reworded sentence gave. So if one is gone, all must be settled anew.
    formula_texts = " ".join(rule.text for rule in before.rules if isinstance(rule, Formula))
    is_unsettled = any(
        says(before.rules_text, one) and not says(after.rules_text, one) and not says(formula_texts, one)
        for one in settled
    )
    own = {rule for rule in meaning(before.rules, before.grid) - was if not isinstance(rule, Formula)}
    if is_unsettled and own:
        was, settled = was | own, [one for one in settled if says(formula_texts, one)]

    def is_lost(rule: Rule) -> bool:
        if isinstance(rule, Formula) and says(before.rules_text, rule.text) and not says(after.rules_text, rule.text):
            return True
        return not meaning([rule], after.grid).isdisjoint(was - now)

    lost = list(filter(is_lost, after.rules))
    kept = [rule for rule in after.rules if rule not in lost]
    # A sentence that was overruled stays so, for as long as it stands.
    overruled = overruled_types(before, old) if says(after.rules_text, _overruled_text(before, old)) else set()
    known = meaning(kept, new.grid) | {
        rule for rule in was - meaning(before.rules, before.grid) if isinstance(rule, Formula)
    }
    gained = [rule for rule in new.rules if rule.type not in overruled and not meaning([rule], new.grid) <= known]

    # The marks of a lost rule stay, for another sentence to explain. These two only illustrate their own.
    drawing = [
        *after.drawing,
        *shapes_of((rule for rule in lost if not isinstance(rule, Diagonal | Windoku)), after.grid),
    ]
    taken = shapes_of(gained, new.grid)
    unread = [entry for entry in before.unread if entry not in old.unread and _still_applies(entry, before, after)]
    unread += (entry for entry in new.unread if entry not in settled)
    grid = _grid(after.grid, old.grid, new.grid)
    for rule in kept:
        grid = rule.with_own_layers(grid)
    return structs.replace(
        after,
        grid=grid,
        rules=(*kept, *(_with_plain_look(rule, grid) for rule in gained)),
        drawing=other_shapes(drawing, taken),
        unread=tuple(dict.fromkeys(unread)),
        proposed=tuple(one for one in after.proposed if _still_applies(one, before, after)),
        givens=format_answer(grid, _givens(after, old, new)),
        solution=format_answer(grid, stored_solution(after)),
        solution_code=after.solution_code if new.solution_code == old.solution_code else new.solution_code,
    )


def _overruled_text(puzzle: Puzzle, reading: Puzzle) -> str:
    types = overruled_types(puzzle, reading)
    return next((one.sentence for one in sentence_readings(reading) if not types.isdisjoint(one.rules)), "")


def _still_applies(entry: str, before: Puzzle, after: Puzzle) -> bool:
    return says(after.rules_text, entry) or not says(before.rules_text, entry)


def other_shapes(shapes: Iterable[AnyShape], than: Iterable[AnyShape]) -> tuple[AnyShape, ...]:
    """Shapes are compared by value, since a size that is 8 here comes back from a link as 8.0."""
    known = [structs.replace(shape, order=None) for shape in than]
    return tuple(shape for shape in shapes if structs.replace(shape, order=None) not in known)


def _with_plain_look(rule: Rule, grid: Grid) -> Rule:
    own, usual = rule.shapes(grid), bare(rule).draw(grid)
    return rule if other_shapes(own, usual) or other_shapes(usual, own) else bare(rule)


def shapes_of(rules: Iterable[Rule], grid: Grid) -> list[AnyShape]:
    return [shape for rule in rules for shape in rule.shapes(grid)]


def _grid(own: Grid, old: Grid, new: Grid) -> Grid:
    changed = [name for name in Grid.__struct_fields__ if getattr(old, name) != getattr(new, name)]
    return structs.replace(own, **{name: getattr(new, name) for name in changed})


def _givens(after: Puzzle, old: Puzzle, new: Puzzle) -> Answer:
    """A text may give cells too, as in "r1c1 is shaded"."""
    was, now = (set(givens_of(given_values(one))) for one in (old, new))
    givens: Answer = {}
    for given in [*(one for one in givens_of(given_values(after)) if one not in was - now), *sorted(now - was)]:
        givens.setdefault(given.layer, {})[given.cell] = given.value
    return givens
