"""Remarks that are idle beside sudoku rules, such as "Digits may repeat", but gainsay a pencil rule."""

from setterkit.reading.clue import IT
from setterkit.reading.prose import Prose
from setterkit.reading.sayings.groups import MayRepeat
from setterkit.reading.sayings.negatives import NotAllGiven
from setterkit.reading.sayings.remarks import Talk
from setterkit.regexes import regex
from setterkit.rules.base import Rule
from setterkit.rules.pencil.bridges import StraightBridges
from setterkit.rules.pencil.capes import AllCapesGiven
from setterkit.rules.pencil.galaxies import AllGalaxiesGiven
from setterkit.rules.pencil.islands import AllIslandsGiven
from setterkit.rules.pencil.rectangles import AllRectanglesGiven
from setterkit.rules.pencil.runs import DistinctRuns
from setterkit.rules.pencil.sights import UnshadedOnce
from setterkit.rules.pencil.spacing import RoomDigits

_SOME_ARE_MISSING = regex(r"(?i)\b(?:negative|given|not (?:necessarily )?(?:all|every|each))\b")


def is_lifted(rule: Rule, prose: Prose, *, is_hybrid: bool) -> bool:
    if isinstance(rule, DistinctRuns | RoomDigits | UnshadedOnce):
        return any(isinstance(one.saying, MayRepeat) and one.clue.kind in ("", IT) for one in prose.statements)
    has_round_clues = isinstance(rule, AllCapesGiven | AllGalaxiesGiven | StraightBridges)
    if not (has_round_clues or isinstance(rule, AllIslandsGiven | AllRectanglesGiven)):
        return False
    missing = {mark for one in prose.statements if isinstance(one.saying, NotAllGiven) for mark in one.saying.marks}
    if is_hybrid and not has_round_clues:  # a remark on dots or circles is then about the sudoku's
        return "any" in missing
    talk = (prose.sentences[one.sentence] for one in prose.statements if isinstance(one.saying, Talk))
    return not missing.isdisjoint(["any", "dot"]) or any(map(_SOME_ARE_MISSING.search, talk))
