"""Tell a chain: suppose ..., then ..., which breaks ..."""

from setterkit.deduction.chains import Chain
from setterkit.deduction.singles import Peers
from setterkit.deduction.space import Space, Spot
from setterkit.deduction.technique import Move
from setterkit.errors import listed


def outcome(spot: Spot, removes: int, left: list[int]) -> str:
    """Say what a move leaves of a spot, where `left` is what remains after this and all earlier moves."""
    own = spot.holding(spot.values_in(~removes))
    return own if len(left) > 1 or left == spot.values_in(~removes) else f"{own}, which leaves {left[0]}"


def chain_move(space: Space, chain: Chain) -> Move:
    supposed, value = space.locate(chain.trial.candidate)
    state = chain.trial.start & ~supposed.other_than(value)
    sentences, cells = [f"Suppose {supposed.holding([value])}."], list(supposed.cells)
    entered = {supposed.other_than(value)}
    ending = ""
    for move, technique in chain.links:
        cells += move.cells
        before, state = state, state & ~move.removes
        spot = next(iter(space.spots_of(move.removes)), None)
        is_peer = isinstance(technique, Peers)
        if is_peer and move.because not in entered:
            entered.add(move.because)
            (source,) = space.spots_of(move.because)
            if len(source.values_in(chain.trial.start)) > 1:
                sentences.append(f"Then {source.holding(source.values_in(~move.because))} (its last candidate).")
        if spot is None:
            ending = move.breach
            break
        cells += spot.cells
        if not (left := spot.values_in(state)):
            ending = _dead_end(spot, move, spot.values_in(before), spot.values_in(chain.trial.start), entered)
            break
        if not is_peer:
            sentences.append(f"Then {outcome(spot, move.removes, left)} ({move.brief or move.reason}).")
            if len(left) == 1:
                entered.add(spot.other_than(left[0]))
    sentences.append(f"{'But then' if len(sentences) == 1 else 'Now'} {ending}, which breaks the rules")
    return Move(
        1 << chain.trial.candidate, chain.because, [one for one in cells if one in space.grid], " ".join(sentences)
    )


def _dead_end(spot: Spot, move: Move, last: list[int], at_start: list[int], entered: set[int]) -> str:
    """Say how a move takes a spot's last values."""
    is_known = len(last) == 1 and (len(at_start) == 1 or spot.other_than(last[0]) in entered)
    why = move.brief or move.reason
    if not is_known:
        return f"{spot.name} has nothing left, since it cannot be {listed(last, 'or')} either ({why})"
    if move.breach:
        return move.breach
    return f"{spot.holding(last)}, and yet it cannot be ({why})"
