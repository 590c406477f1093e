"""What a change means beyond itself: for the stored solution, for "all are given", and for the rules text."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from setterkit.analysis.verification import blanks, broken_rules
from setterkit.errors import OnWarning, listed, quoted
from setterkit.formats.spoilers import gives_answer_away, without_spoilers
from setterkit.generating.counted_clues import counts_in_text, tally
from setterkit.generating.editing import described, seen_by_formulas
from setterkit.generating.implied_clues import Negative
from setterkit.puzzle import Puzzle, all_shapes, sentence_readings, stored_solution
from setterkit.rules import meaning
from setterkit.rules.absence import AllMarksGiven
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula
from setterkit.tasks.editing.rereading import has_text, reading_of


def with_fitting_solution(before: Puzzle, after: Puzzle, warn: OnWarning) -> Puzzle:
    """Drop a solution that the change has made wrong, with the code and messages that belong to it.

    It stays while it lacks only the marks of an "all are given" rule that is newer than it, since `fill` draws those.
    """
    if not (faults := broken_rules(after, stored_solution(after)) if after.solution else []):
        if after.solution and blanks(after, stored_solution(after)) and not blanks(before, stored_solution(before)):
            warn("the stored solution does not cover all that the rules now ask for")
        return after
    unmet = [before.rules[one.index] for one in broken_rules(before, stored_solution(before)) if one.index is not None]
    broken = [None if one.index is None else after.rules[one.index] for one in faults]
    if all(isinstance(rule, Negative) and (rule in unmet or rule not in before.rules) for rule in broken):
        warn(f"the stored solution lacks marks that must all be given, which fill draws: {faults[0].message}")
        return after
    warn(f"the stored solution no longer fits, and was dropped: {faults[0].message}")
    return without_spoilers(after) if gives_answer_away(after) else after


def remarks(before: Puzzle, after: Puzzle) -> Iterator[str]:
    yield from _on_all_given(before, after)
    for layer in sorted(before.givens.keys() - set(after.grid.layer_names)):
        yield f"the given {layer} went, since the rules no longer ask for that layer"
    if new := [entry for entry in after.unread if entry not in before.unread]:
        notes = {one.sentence: one.note for one in sentence_readings(reading_of(after))} if has_text(after) else {}
        for entry in new:
            yield f"not understood: {quoted(entry, 200)}{f' ({notes[entry]})' if notes.get(entry) else ''}"
    own = [rule for rule in after.rules if isinstance(rule, Formula) and not rule.is_read and rule in before.rules]
    if own and len({tuple(seen_by_formulas(_with_only(own, one))) for one in (before, after)}) > 1:
        yield "a formula of yours selects what was changed, and applies to it as it now stands"
    if after.rules_text == before.rules_text:
        words = counts_in_text(before)
        was, now = tally(before, words), tally(after, words)
        if miscounted := sorted(f"{word}s" for word in words if was[word] != now[word]):
            yield f"the rules text counts the {listed(miscounted)}, and their number has changed; reword it"


def _with_only(rules: Sequence[Rule], puzzle: Puzzle) -> Puzzle:
    return structs.replace(puzzle, rules=tuple(rules), drawing=tuple(all_shapes(puzzle)))


def _on_all_given(before: Puzzle, after: Puzzle) -> Iterator[str]:
    """Under such a rule a gap is a clue too, so a mark that comes or goes does more than add or take a constraint."""
    grid = after.grid
    was, now = meaning(before.rules, before.grid), meaning(after.rules, grid)
    negatives = [rule for rule in after.rules if isinstance(rule, Negative) and rule in before.rules]
    for clues, effect in (
        (was - now, "without {} the rule holds there, so earlier solutions may be lost"),
        (now - was, "with {} the rule no longer holds there, so new solutions may appear"),
    ):
        for rule in negatives:
            if names := sorted(described(clue, grid) for clue in clues if _governs(rule, clue)):
                named = f"{names[0]} and {len(names) - 1} more" if names[1:] else names[0]
                yield f"{quoted(rule.wording(grid), 200)} makes a gap a clue: {effect.format(named)}"
                break


def _governs(rule: Negative, clue: Rule) -> bool:
    return clue.type == rule.clue if isinstance(rule, AllMarksGiven) else isinstance(clue, rule.marks)
