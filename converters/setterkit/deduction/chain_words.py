"""Tell a chain: suppose ..., then ..., which breaks ..."""

from setterkit.deduction.chains import Chain
from setterkit.deduction.singles import Peers
from setterkit.deduction.space import Space, Spot, union
from setterkit.deduction.technique import Move
from setterkit.errors import listed


def outcome(spot: Spot, removes: int, left: list[int]) -> str:
    """Say what a move leaves of a spot, where `left` is what remains after this and all earlier moves."""
    own = spot.values_in(~removes)
    is_last = len(left) == 1 and left != own
    return spot.holding(own) + (f", which leaves {spot.slab.layer.choice_token(left[0])}" if is_last else "")


def chain_move(space: Space, chain: Chain) -> Move:
    supposed, value = space.locate(chain.trial.candidate)
    state = chain.trial.start & ~supposed.other_than(value)
    sentences, cells = [f"Suppose {supposed.holding([value])}."], list(supposed.cells)
    unsaid: dict[Spot, list[Move]] = {}
    last_why = ""
    for move, technique in chain.links:
        before, state = state, state & ~move.removes
        spot = next(iter(space.spots_of(move.removes)), None)
        cells += [*move.cells, *(spot.cells if spot else ())]
        if spot is None or not (left := spot.values_in(state)):
            ending = _dead_end(spot, move, spot.values_in(before)) if spot else move.breach
            break
        # A reader sees a digit's effect on its houses without being told, until that settles a cell.
        if is_plain := isinstance(technique, Peers):
            unsaid.setdefault(spot, []).append(move)
        seen = unsaid.get(spot, []) if len(left) == 1 else []
        if not is_plain:
            why = "; ".join([move.brief or move.reason, *(one.reason for one in seen if one.removes & ~move.removes)])
            told = "for the same reason" if why == last_why else why
            sentences.append(f"Then {outcome(spot, move.removes, left)} ({told}).")
            last_why = why
        elif seen:
            had = listed(spot.values_in(state | union(one.removes for one in seen)), "or")
            sentences.append(f"Then {spot.holding(left)} (it was {had}, but {listed(one.reason for one in seen)}).")
            last_why = ""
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
