"""Write a link whose text and drawing state the puzzle, and prove it by reading the link back."""

from collections.abc import Callable, Iterator

from msgspec import structs

from setterkit.errors import listed, quoted
from setterkit.formats.losses import Losses
from setterkit.grid import TWO_STATE, cell_names
from setterkit.layers.kinds import built_names
from setterkit.puzzle import Puzzle, given_values, sentence_readings
from setterkit.reading import wording
from setterkit.reading.formula_paths import with_worked_out_paths
from setterkit.reading.pencil.wording import genre_sentences, is_pencil
from setterkit.reading.sentences import split_sentences
from setterkit.rules import count_by_type, meaning
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula
from setterkit.rules.houses import boxes_in_use
from setterkit.rules.uneven_doubts import with_uneven_doubts


def worded_for_link(puzzle: Puzzle, read_back: Callable[[Puzzle], Puzzle], losses: Losses) -> Puzzle:
    """Return the puzzle with the text and marks that a link needs, and record what would not survive."""
    formulas = [rule for rule in puzzle.rules if isinstance(rule, Formula) and rule.text.strip()]
    others = tuple(rule for rule in puzzle.rules if rule not in formulas)
    worded = _with_standard_wording(
        _without_hidden_cells(structs.replace(puzzle, rules=others), formulas), read_back, losses
    )
    worded = structs.replace(worded, grid=puzzle.grid, solution=puzzle.solution)
    for name in _unspoken_structures(puzzle):
        losses.essential(f"the layer {quoted(name)}, which no rule states")
    if not formulas:
        return worded
    typed = " ".join(worded.rules_text.split())
    texts = [formula.text for formula in formulas if " ".join(formula.text.split()) not in typed]
    with_texts = structs.replace(
        worded, rules_text="\n\n".join(filter(None, [worded.rules_text, *dict.fromkeys(texts)]))
    )
    result = read_back(with_texts)
    lost = _unstated(worded, result)
    losses.rules(rule for rule in lost if rule not in _unstated(worded, read_back(worded)))
    for formula in formulas:
        sentences = {sentence.text for sentence in split_sentences(formula.text)}
        if formula.when:
            losses.essential(f'the formula {quoted(formula.formula)}; state its "when" in the formula and its text')
        elif not sentences.isdisjoint(result.unread):
            losses.note("a formula appears as its text, so the link will need a rules file to be checked")
        elif not any(one.formulas for one in sentence_readings(result) if one.sentence in sentences):
            losses.essential(f"the formula {quoted(formula.formula)}, since its text would be taken for something else")
        elif _unstated(structs.replace(puzzle, rules=(formula,)), result):
            losses.note("a formula appears as its text, so the link will be checked by what setterkit reads in that")
    return with_texts


def _without_hidden_cells(puzzle: Puzzle, formulas: list[Formula]) -> Puzzle:
    """Leave out the two-state layers that only the formulas speak of, since their texts state them."""
    grid, rules = puzzle.grid, puzzle.rules
    declared = {layer.name for formula in formulas for layer in formula.declared_layers if layer.kind == TWO_STATE}
    hidden = {
        name
        for name in declared - puzzle.givens.keys()
        if not any(rule.layer == name or rule.tells_shades_apart(name, grid, rules) for rule in rules)
    }
    if not hidden or hidden.issuperset(grid.layer_names):
        return puzzle
    return structs.replace(
        puzzle,
        grid=structs.replace(grid, layers=tuple(layer for layer in grid.layers if layer.name not in hidden)),
        solution={name: rows for name, rows in puzzle.solution.items() if name not in hidden},
    )


def _unspoken_structures(puzzle: Puzzle) -> list[str]:
    if not (built := built_names(puzzle.grid)):
        return []
    bare = structs.replace(
        puzzle.grid, shading=True, layers=tuple(one for one in puzzle.grid.layers if one.name not in built)
    )
    for rule in puzzle.rules:
        bare = rule.with_own_layers(bare)
    grid = with_worked_out_paths(structs.replace(puzzle, grid=bare, givens={}, solution={})).grid
    return [name for name in built if name not in grid.layer_names]


def _with_standard_wording(puzzle: Puzzle, read_back: Callable[[Puzzle], Puzzle], losses: Losses) -> Puzzle:
    puzzle = wording.with_stones(puzzle)
    as_typed = read_back(puzzle)
    has_text = bool(puzzle.rules_text.strip())
    # With no text, what is unread of a genre is a remark on the link, such as "marked as a variant", and no rule.
    has_only_remarks = not has_text and (is_pencil(puzzle.rules) or "pzpr" in puzzle.extras)
    if (puzzle.unread and not has_only_remarks) or (has_text and as_typed.unread and _has_unread_sentence(as_typed)):
        if not puzzle.unread and (unstated := _unstated(puzzle, as_typed)):
            puzzle, as_typed = _with_wording_beside_unread(puzzle, unstated, as_typed, read_back)
        if not puzzle.unread and (shades := list(wording.given_shade_sentences(puzzle, as_typed))):
            puzzle = structs.replace(puzzle, rules_text="\n\n".join([puzzle.rules_text, "\n".join(shades)]))
            as_typed = read_back(puzzle)
        _record_beside_unread(puzzle, as_typed, losses)
        return puzzle
    unstated = _unstated(puzzle, as_typed) if has_text else list(puzzle.rules)
    known = as_typed if has_text else structs.replace(as_typed, givens={})
    instruction = _instruction(puzzle)
    for added in _wordings(puzzle, unstated, known):
        sentences = [*added, *wording.given_shade_sentences(puzzle, known)]
        if instruction and not as_typed.solution_code:
            sentences.append(f"Solution code: {instruction}")
        text = "\n".join(filter(None, [puzzle.rules_text, *sentences]))
        worded = structs.replace(puzzle, rules_text=text)
        result = read_back(worded) if sentences else as_typed
        if remarks := [entry for entry in puzzle.unread if entry not in result.unread]:
            worded = structs.replace(puzzle, rules_text="\n\n".join([text, *remarks]))
            result = read_back(worded)
        differences = Losses()
        differences.unread(entry for entry in remarks if entry not in result.unread)
        _record_differences(puzzle, result, differences)
        for entry in result.unread:
            if entry not in puzzle.unread:
                differences.essential(f'a text that reads back in full; this part does not: "{entry}"')
        if not differences.essentials:
            break
    losses.essentials += differences.essentials
    if instruction and _instruction(result) != instruction:
        losses.note("the link's rules text gives another solution code instruction than the puzzle does")
    return worded


def _instruction(puzzle: Puzzle) -> str:
    return " ".join(puzzle.solution_code.instruction.split()) if puzzle.solution_code else ""


def _wordings(puzzle: Puzzle, unstated: list[Rule], known: Puzzle) -> Iterator[list[str]]:
    """Yield ways to state what the text lacks, the most readable first."""
    if len(unstated) == len(puzzle.rules) and (whole := genre_sentences(puzzle)):
        yield whole
    for with_places in (False, True):
        yield [
            *wording.grid_sentences(puzzle, known),
            *wording.rule_sentences(unstated, puzzle.grid, with_places=with_places),
        ]


def _has_unread_sentence(puzzle: Puzzle) -> bool:
    return any(not reading.is_read for reading in getattr(puzzle, "reading", ()))


def _unstated(puzzle: Puzzle, read: Puzzle) -> list[Rule]:
    known = meaning(map(_comparable, read.rules), read.grid)
    return [rule for rule in puzzle.rules if not meaning([_comparable(rule)], puzzle.grid) <= known]


def _comparable(rule: Rule) -> Rule:
    """Two formulas that have the same English differ only in their names."""
    return Formula(rule.english, when=rule.when) if isinstance(rule, Formula) else rule


def _record_differences(puzzle: Puzzle, read: Puzzle, losses: Losses) -> None:
    losses.rules(_unstated(puzzle, read))
    if extra := _unstated(read, puzzle):
        kinds = listed(count_by_type(extra))
        losses.essential(f"the puzzle as it stands: its rules text or drawing also gives {kinds}, which its rules lack")
    _record_grid_differences(puzzle, read, losses)


def _record_grid_differences(puzzle: Puzzle, read: Puzzle, losses: Losses) -> None:
    grid, other = puzzle.grid, read.grid
    for field in ("rows", "cols", "digits", "shading", "holes"):
        if getattr(grid, field) != getattr(other, field):
            losses.essential(f"the grid's {field}")
    # A structure is stated by the rules that speak of it.
    built = built_names(grid)
    if any(layer.name not in built for layer in set(grid.layers) ^ set(other.layers)):
        losses.essential("the grid's further layers")
    if boxes_in_use(puzzle.rules, grid) != boxes_in_use(puzzle.rules, other):
        losses.essential("the grid's regions")
    for layer in grid.layer_names:
        ours, theirs = (given_values(one).get(layer, {}).items() for one in (puzzle, read))
        if changed := sorted({cell for cell, _ in ours ^ theirs}):
            losses.essential(f"the given {layer} at {cell_names(changed)}")


def _with_wording_beside_unread(
    puzzle: Puzzle, unstated: list[Rule], as_typed: Puzzle, read_back: Callable[[Puzzle], Puzzle]
) -> tuple[Puzzle, Puzzle]:
    """Return a puzzle whose rules are all known with wording for those unstated, if that works, and its reading."""
    for added in _wordings(puzzle, unstated, as_typed):
        worded = structs.replace(puzzle, rules_text="\n\n".join([puzzle.rules_text, "\n".join(added)]))
        result = read_back(worded)
        if not _unstated(puzzle, result) and len(_unstated(result, puzzle)) <= len(_unstated(as_typed, puzzle)):
            return worded, result
    return puzzle, as_typed


def _record_beside_unread(puzzle: Puzzle, read: Puzzle, losses: Losses) -> None:
    """A rule is lost unless it reads back. Unread text may redefine its clue, so wording for it would be a guess."""
    if not puzzle.unread or given_values(puzzle).keys() - given_values(read).keys():
        _record_grid_differences(puzzle, read, losses)
    losses.rules(_unstated(puzzle, read), ", which cannot be put into words beside text that was not understood")
    # Doubts about empty and double cells are no part of the text, and arise again when the link is opened.
    again = with_uneven_doubts(read.unread, read.rules, read.grid)
    losses.unread(entry for entry in puzzle.unread if entry not in again and entry not in puzzle.rules_text)
    if not read.unread:
        losses.unread(entry for entry in puzzle.unread if entry in puzzle.rules_text)
    elif not puzzle.unread:
        losses.note("part of the rules text is not understood, so the link by itself will check as undecided")
    if puzzle.solution_code and not read.solution_code:
        losses.dropped(puzzle, "solution_code")
