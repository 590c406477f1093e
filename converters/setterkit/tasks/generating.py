"""Make a new puzzle: draft, thin and prove, until one has the difficulty asked for."""

import secrets
from collections.abc import Callable
from functools import partial
from random import Random

from setterkit.analysis.coding import deadline_after
from setterkit.analysis.counting import count_solutions
from setterkit.analysis.no_result import UndecidedError
from setterkit.deduction.explaining import NAMES, explain
from setterkit.deduction.technique import Level
from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.generating.kinds import KINDS, Draft
from setterkit.generating.thinning import Thinner
from setterkit.puzzle import Puzzle, checked
from setterkit.solver.model import Model, OutOfTimeError

LEVELS: dict[str, Level] = {name: level for level, name in NAMES.items()}
MOST_DRAFTS = 500

OnProgress = Callable[[int, float], object]
"""Hears the number of the draft, and how far it has come, from 0 to 1."""


def new_seed() -> int:
    """Short enough for a person to note down."""
    return secrets.randbelow(1_000_000)


def generate(
    kind: str,
    size: int | None,
    difficulty: str,
    seed: int | None,
    timeout: float,
    on_progress: OnProgress = lambda draft, share: None,
) -> Puzzle:
    size, level = _request(kind, size, difficulty, seed)
    deadline, wanted = deadline_after(timeout), f"{difficulty} {size}x{size} {kind} puzzle"
    # Seeded with text, since Random takes 7 and -7 for the same seed.
    random = Random(None if seed is None else f"{kind} {size} {difficulty} {seed}")
    try:
        for number in range(1, MOST_DRAFTS + 1):
            on_progress(number, 0)
            draft = KINDS[kind].draft(size, level, random, deadline)
            if draft and (puzzle := _finished(draft, level, random, deadline, partial(on_progress, number))):
                return puzzle
        failure = f"no {wanted} was found in {MOST_DRAFTS} tries; at this size there may be none"
    except OutOfTimeError:
        failure = f"no {wanted} was found in {timeout:g} seconds; allow more time, or ask for less"
    raise UndecidedError(failure if seed is None else f"{failure} (seed {seed})")


def _request(kind: str, size: int | None, difficulty: str, seed: int | None) -> tuple[int, Level]:
    for what, word, choices in (("kind", kind, [*KINDS]), ("difficulty", difficulty, [*LEVELS])):
        if word not in choices:
            advice = suggestion(str(word), choices)
            raise InputError(f"the {what} is {listed(choices, 'or')}, not {quoted(word)}{advice}")
    if seed is not None and type(seed) is not int:
        raise InputError(f"the seed is a whole number, not {quoted(seed)}")
    _, usual_size, sizes = KINDS[kind]
    if size is not None and (type(size) is not int or size not in sizes):
        allowed = listed(sizes, "or")
        if isinstance(sizes, range):
            allowed = f"{'an even number ' if sizes.step == 2 else ''}from {sizes[0]} to {sizes[-1]}"
        raise InputError(f"the size of a {kind} puzzle is {allowed}, not {size!r}")
    return size or usual_size, LEVELS[difficulty]


def _finished(
    draft: Draft, level: Level, random: Random, deadline: float, on_progress: Callable[[float], object]
) -> Puzzle | None:
    thinner = Thinner(draft, deadline)
    # Suppositions are slow, so a hard puzzle is first made as bare as it can be without them.
    passes = sorted({min(level, Level.MEDIUM), level})
    if not thinner.is_solved_at(passes[0]):
        return None
    for done, one in enumerate(passes):
        for share in thinner.thin(one, random):
            on_progress((done + share) / len(passes))
    if level > Level.EASY and thinner.is_solved_at(Level(level - 1)):
        return None
    puzzle = checked(thinner.puzzle())
    path = explain(puzzle, {}, deadline, ignore_unread=False, only_next=False)
    tally = count_solutions(puzzle, deadline, puzzle.grid.layer_names, twins_are_one=False)
    if tally.stopped.endswith("interrupted"):
        raise KeyboardInterrupt
    # A draft that the clock cut short must end the run, or the next draft would depend on the machine's speed.
    Model(deadline).check_time()
    is_proved = tally.count == "unique" and tally.first == draft.solution
    return puzzle if is_proved and path.solved and path.difficulty == NAMES[level] else None
