"""Let a sentence such as "This includes the cell itself" settle a point of the rule before it."""

from collections.abc import Callable, Sequence
from itertools import combinations

from setterkit.reading.headings import Passage
from setterkit.reading.parsing import points_in
from setterkit.reading.sayings.remarks import Settles
from setterkit.reading.sentences import Sentence
from setterkit.reading.statements import Statement, sayings_of

_REACH = 4
"""Sentences from a rule to the last one that may settle a point of it."""

Reader = Callable[[Sentence, frozenset[str]], Passage | None]


def with_points_settled(sentences: Sequence[Sentence], read: Reader) -> dict[int, Passage | None]:
    """Return the new reading of each sentence that heeds a point, and of the sentence that makes it."""
    waiting = {number: said for number, one in enumerate(sentences) if (said := points_in(one.text))}
    found: dict[int, Passage | None] = {}
    heeded_by: dict[int, int] = {}
    for number in reversed(range(max(waiting, default=0))):
        if number in waiting:
            continue
        near = [later for later in range(number + 1, number + _REACH + 1) if later in waiting]
        free = [later for later in near if later not in heeded_by]
        for chosen in (some for size in range(len(free), 0, -1) for some in combinations(free, size)):
            if passage := _heeding(sentences[number], [one for later in chosen for one in waiting[later]], read):
                found[number] = passage
                found |= {later: Passage(sentences[later].line, [], list(waiting[later])) for later in chosen}
                heeded_by |= dict.fromkeys(chosen, number)
                break
        else:
            # The point may be meant for this rule as well as for a nearer one, unless that one has its line to itself.
            rivals = (
                later for later in near if later in heeded_by and _may_reach(sentences, number, heeded_by[later], later)
            )
            heeding = [passage for later in rivals if (passage := _heeding(sentences[number], waiting[later], read))]
            if heeding and any(passage != read(sentences[number], frozenset()) for passage in heeding):
                found[number] = None
    return found


def _may_reach(sentences: Sequence[Sentence], *places: int) -> bool:
    further, nearer, point = (sentences[place].line for place in places)
    return further == nearer or nearer != point


def _heeding(sentence: Sentence, said: Sequence[Statement], read: Reader) -> Passage | None:
    passage = read(sentence, frozenset(one.point for one in sayings_of(Settles, said)))
    clues = [one.clue for one in passage.body] if passage else []
    return passage if all(any(map(one.clue.covers, clues)) for one in said) else None
