"""Tell a chain: suppose ..., then ..., which breaks ..."""

from setterkit.deduction.chains import Chain
from setterkit.deduction.singles import Peers
from setterkit.deduction.space import Space, Spot
from setterkit.deduction.technique import Move
from setterkit.errors import listed


def outcome(spot: Spot, removes: int, left: list[int]) -> str:
    """Say what a move leaves of a spot, where `left` is what remains after this and all earlier moves."""
    own = spot.values_in(~removes)
    return spot.holding(own) + f", which leaves {left[0]}" * (len(left) == 1 and left != own)


def chain_move(space: Space, chain: Chain) -> Move:
    supposed, value = space.locate(chain.trial.candidate)
    start = chain.trial.start
    state = start & ~supposed.other_than(value)
    sentences, cells = [f"Suppose {supposed.holding([value])}."], list(supposed.cells)
    unsaid: dict[Spot, list[str]] = {}
    for move, technique in chain.links:
        before, state = state, state & ~move.removes
        spot = next(iter(space.spots_of(move.removes)), None)
        cells += [*move.cells, *(spot.cells if spot else ())]
        if spot is None or not (left := spot.values_in(state)):
            ending = _dead_end(spot, move, spot.values_in(before)) if spot else move.breach
            break
        if not isinstance(technique, Peers):
            why = move.brief or move.reason
            is_repeat = any(sentence.endswith(f"({why}).") for sentence in sentences)
            why = f"{technique.name}, as before" if is_repeat else why
            sentences.append(f"Then {outcome(spot, move.removes, left)} ({why}).")
            continue
        # A reader sees a digit's effect on its houses without being told, until that settles a cell.
        unsaid.setdefault(spot, []).append(move.reason)
        if len(left) == 1:
            had = listed(spot.values_in(start), "or")
            sentences.append(f"Then {spot.holding(left)} (it was {had}, but {listed(unsaid[spot])}).")
    sentences.append(f"{'But then' if len(sentences) == 1 else 'Now'} {ending}, which breaks the rules")
    return Move(
        1 << chain.trial.candidate, chain.because, [*filter(space.grid.__contains__, cells)], " ".join(sentences)
    )


def _dead_end(spot: Spot, move: Move, last: list[int]) -> str:
    """Say how a move takes a spot's last values."""
    if move.breach:
        return move.breach
    needed = spot.holding(spot.values_in(~move.removes))
    for fact, need in ((" is not ", " cannot be "), (" is ", " must be "), (" has ", " must have ")):
        needed = needed.replace(fact, need)
    return f"{spot.holding(last)}, and yet {needed} ({move.brief or move.reason})"
