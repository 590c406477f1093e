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
    """Return the rules text with standard wording for each rule that it does not state.

    Beside a sentence that the setter settled there is none, since any such rule may be that sentence's.
    """
    if has_text(puzzle) and _settled(puzzle, reading_of(puzzle)):
        return puzzle.rules_text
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


def _overruled_sentences(puzzle: Puzzle, reading: Puzzle) -> list[str]:
    types = overruled_types(puzzle, reading)
    return [one.sentence for one in sentence_readings(reading) if not types.isdisjoint(one.rules)]


def _settled(puzzle: Puzzle, reading: Puzzle) -> list[str]:
    """Return what the puzzle takes otherwise than the reader does, on the setter's word."""
    return [entry for entry in reading.unread if entry not in puzzle.unread] + _overruled_sentences(puzzle, reading)


def reread(before: Puzzle, after: Puzzle, new: Puzzle | None = None) -> Puzzle:
    """Apply to `after` all that has changed in the reading. `new` is its reading, if that is at hand.

    The reading is not taken whole, since JSON and rules files hold rules and settled sentences that it lacks.
    """
    if not has_text(after):
        return after
    old, new = reading_of(before), new or reading_of(after)
    settled, voided = _settlements(before, after, old)
    outdated = (meaning(old.rules, old.grid) | voided) - meaning(new.rules, new.grid)

    def is_lost(rule: Rule) -> bool:
        if isinstance(rule, Formula) and not _still_applies(rule.text, before, after):
            return True
        return not meaning([rule], after.grid).isdisjoint(outdated)

    lost = list(filter(is_lost, after.rules))
    kept = [rule for rule in after.rules if rule not in lost]
    is_overruled = any(one in settled for one in _overruled_sentences(before, old))
    overruled = overruled_types(before, old) if is_overruled else set()
    replaced = {rule for rule in meaning(old.rules, old.grid) if isinstance(rule, Formula)}
    known = meaning(kept, new.grid) | (replaced - meaning(before.rules, before.grid))
    gained = [rule for rule in new.rules if rule.type not in overruled and not meaning([rule], new.grid) <= known]

    # The marks of a lost rule stay, for another sentence to explain. These two only illustrate their own.
    left = shapes_of((rule for rule in lost if not isinstance(rule, Diagonal | Windoku)), after.grid)
    unread = [entry for entry in before.unread if entry not in old.unread and _still_applies(entry, before, after)]
    unread += (entry for entry in new.unread if entry not in settled)
    grid = _grid(after.grid, old.grid, new.grid)
    for rule in kept:
        grid = rule.with_own_layers(grid)
    return structs.replace(
        after,
        grid=grid,
        rules=(*kept, *(_with_plain_look(rule, grid) for rule in gained)),
        drawing=other_shapes([*after.drawing, *left], shapes_of(gained, new.grid)),
        unread=tuple(dict.fromkeys(unread)),
        proposed=tuple(one for one in after.proposed if _still_applies(one, before, after)),
        dismissed=tuple(one for one in after.dismissed if says(after.rules_text, one) and one not in unread),
        givens=format_answer(grid, _givens(after, old, new)),
        solution=format_answer(grid, stored_solution(after)),
        solution_code=after.solution_code if new.solution_code == old.solution_code else new.solution_code,
    )


def _settlements(before: Puzzle, after: Puzzle, old: Puzzle) -> tuple[list[str], set[Rule]]:
    """Return the sentences that stay settled, and the setter's rules that have lost their grounds.

    Only a formula records its sentence. So if any other settled one is gone, all such must be settled anew.
    """
    settled = _settled(before, old)
    formulas = [rule for rule in before.rules if isinstance(rule, Formula)]
    texts = " ".join(rule.text for rule in formulas)
    unstated = meaning(before.rules, before.grid) - meaning([*old.rules, *formulas], old.grid)
    standing = [one for one in settled if _still_applies(one, before, after)]
    if unstated and any(one not in standing and not says(texts, one) for one in settled):
        return [one for one in standing if says(texts, one)], unstated
    return standing, set()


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
