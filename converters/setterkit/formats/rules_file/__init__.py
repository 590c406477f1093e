"""A rules file: sentence by sentence, what to make of a link's text where the reader cannot tell."""

import re
import tomllib
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, ValidationError, convert, structs

from setterkit.drawing.describing import may_be_clues
from setterkit.errors import InputError, OnWarning, check_limit, listed, quoted, suggestion
from setterkit.formats.common.waiting_layers import with_waiting_layers
from setterkit.formats.rules_file.changes import changed, with_decoration, with_decoration_readings
from setterkit.formats.rules_file.rereading import Change
from setterkit.formats.table import Reread
from setterkit.grid import DIGITS
from setterkit.layers import format_answer
from setterkit.marks.decoration import BACKGROUND_IMAGE, Decoration
from setterkit.marks.selectors import inventory
from setterkit.puzzle import Puzzle, checked, sentence_readings, stored_solution
from setterkit.reading.app_settings import has_background_image
from setterkit.reading.formula_marks import marks_inventory, other_marks
from setterkit.reading.formula_paths import with_worked_out_paths
from setterkit.reading.sentences import sentence_key, split_sentences
from setterkit.reading.unexplained import with_possible_clues_renewed
from setterkit.rules import RULE_TYPES
from setterkit.rules.formula import Formula
from setterkit.rules.schrodinger import without_stand_ins
from setterkit.rules.values import CellValue

MAX_RULES_FILE = 200_000
_MOST_PIECES = 4


class SentenceEntry(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    formula: str = ""
    talk: bool = False
    read_as: str = ""
    replaces: tuple[str, ...] = ()
    proposed: bool = False
    """Whether it is a proposal that was accepted. A verdict then says so."""

    @property
    def settles(self) -> bool:
        return bool(self.formula.strip() or self.talk or self.read_as.strip())

    @property
    def change(self) -> Change:
        formula = Formula(self.formula.strip(), self.text) if self.formula.strip() else None
        return Change(self.read_as.strip(), formula, self.replaces, self.proposed)


class RulesFile(Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1]
    sentence: tuple[SentenceEntry, ...] = ()
    decoration: tuple[Decoration, ...] = ()


def is_rules_file(text: str) -> bool:
    """Tell a rules file from a plain rules text."""
    return bool(re.search(r"(?m)^[^\S\n]*(version\s*=|\[\[(?:sentence|decoration)\]\])", text))


def _parsed(text: str) -> RulesFile:
    check_limit("the rules file", len(text), "characters", MAX_RULES_FILE)
    try:
        document = tomllib.loads(text.lstrip("\ufeff"))
        if isinstance(version := document.get("version"), int) and version > 1:
            raise InputError(f"the rules file is in format version {version}; upgrade setterkit to open it")
        file = convert(document, RulesFile)
    except (ValueError, ValidationError, RecursionError) as error:
        unknown = re.search(r"unknown field `(.*?)`", str(error))
        keys = SentenceEntry.__struct_fields__ + RulesFile.__struct_fields__ + Decoration.__struct_fields__
        hint = suggestion(unknown[1], set(keys) - {unknown[1]}) if unknown else ""
        raise InputError(f"the rules file is not valid: {error}{hint}") from None
    for decoration in file.decoration:
        decoration.selection()
    return file


def entries_in(text: str) -> dict[str, SentenceEntry]:
    entries: dict[str, SentenceEntry] = {}
    for entry in _parsed(text).sentence:
        name = quoted(entry.text)
        if entries.setdefault(sentence_key(entry.text), entry) is not entry:
            raise InputError(f"the rules file has two entries for {name}")
        if entry.talk and (entry.formula.strip() or entry.read_as.strip()):
            raise InputError(f"the rules file calls {name} talk, and also gives it a rule")
        for kind in set(entry.replaces) - RULE_TYPES.keys():
            raise InputError(
                f"the entry for {name} replaces an unknown rule type {quoted(kind)}{suggestion(kind, RULE_TYPES)}"
            )
        if entry.replaces and not entry.settles:
            raise InputError(f"the entry for {name} replaces a rule, and so needs a formula, read_as or talk = true")
    return {key: entry for key, entry in entries.items() if entry.settles}


def settled(puzzle: Puzzle, file: str, reread: Reread | None, warn: OnWarning) -> Puzzle:
    """Apply a rules file. Formats that have no rules text have no `reread`."""
    entries, decoration = entries_in(file), _parsed(file).decoration
    sentences = [one.sentence for one in sentence_readings(puzzle)]
    entries = _cut_as_the_text_is(entries, {sentence_key(text) for text in (*sentences, *puzzle.unread)})

    def entries_for(texts: Sequence[str]) -> dict[str, SentenceEntry]:
        return {text: entries[sentence_key(text)] for text in texts if sentence_key(text) in entries}

    used = entries_for([*sentences, *puzzle.unread])
    result = _applied(puzzle, used, decoration, reread)
    # Some doubts arise only once every sentence is settled.
    while late := entries_for([text for text in result.unread if text not in used]):
        used |= late
        result = _applied(puzzle, used, decoration, reread)
    for key in sorted(entries.keys() - set(map(sentence_key, used))):
        warn(f"the puzzle has no sentence {quoted(entries[key].text, 100)}, so its entry was not used")
    for key, count in Counter(map(sentence_key, sentences)).items():
        if count > 1 and key in entries:
            warn(f"the puzzle says {quoted(entries[key].text, 100)} {count} times, and its entry settles them all")
    for one in decoration:
        if one not in result.decoration:
            there = listed([*marks_inventory(result), *selectors_for_decoration(result)]) or "no marks"
            warn(f"the decoration {one} was not used: it matches no mark, or only clues; the puzzle has {there}")
    for kinds in _kinds_with_idle_values(result) if any(entry.formula.strip() for entry in used.values()) else ():
        warn(
            f"a sentence changes cells' values only in {kinds} clues, and none is read as such; for your formulas to "
            "count those values, give that sentence a formula that defines value(c)"
        )
    if puzzle.solution_code and (code := result.solution_code) != puzzle.solution_code:
        now = f"is now {quoted(code.instruction, 100)}" if code else "is gone"
        warn(f"your rules file settles part of the solution code's instruction, which {now}")
    return result


def _cut_as_the_text_is(entries: dict[str, SentenceEntry], own: set[str]) -> dict[str, SentenceEntry]:
    """An entry may quote a sentence with its bullet, or several at once; or entries in a row may each quote a piece."""
    found = {key: entry for key, entry in entries.items() if key in own}
    strays = [entry for key, entry in entries.items() if key not in own]
    while strays:
        for size in range(1, min(len(strays), _MOST_PIECES) + 1):
            whole = _joined(strays[:size])
            keys = [sentence_key(one.text) for one in split_sentences(whole.text)]
            if keys and own.issuperset(keys) and found.keys().isdisjoint(keys):
                found |= dict.fromkeys(keys[1:], SentenceEntry(whole.text, talk=True, proposed=whole.proposed))
                found[keys[0]], strays = whole, strays[size:]
                break
        else:
            found[sentence_key(strays[0].text)], strays = strays[0], strays[1:]
    return found


def _joined(entries: Sequence[SentenceEntry]) -> SentenceEntry:
    return SentenceEntry(
        " ".join(one.text for one in entries),
        formula="\n".join(one.formula.strip() for one in entries).strip(),
        talk=all(one.talk for one in entries),
        read_as=" ".join(one.read_as.strip() for one in entries).strip(),
        replaces=tuple(kind for one in entries for kind in one.replaces),
        proposed=any(one.proposed for one in entries),
    )


def _kinds_with_idle_values(puzzle: Puzzle) -> list[str]:
    present = {rule.type for rule in puzzle.rules}
    scopes = (rule.only_in for rule in puzzle.rules if isinstance(rule, CellValue))
    return [listed(scope) for scope in dict.fromkeys(scopes) if scope and present.isdisjoint(scope)]


def _applied(
    puzzle: Puzzle, entries: dict[str, SentenceEntry], decoration: Sequence[Decoration], reread: Reread | None
) -> Puzzle:
    changes = {text: entry.change for text, entry in entries.items()}
    formulas = dict.fromkeys(change.formula for change in changes.values() if change.formula)
    result = with_formulas(with_decoration(changed(puzzle, changes, reread), decoration), list(formulas))
    result = with_decoration_readings(result, decoration)
    # A pencil genre's doubt about stray marks is worded anew once formulas and decoration have taken some.
    doubts = may_be_clues(result.possible_clues)
    dismissed = entries.keys() & doubts
    return structs.replace(result, unread=tuple(text for text in result.unread if text not in dismissed))


def with_formulas(puzzle: Puzzle, formulas: Sequence[Formula]) -> Puzzle:
    """Add formulas to a puzzle, with the layers that they speak of, and what a link stores of those."""
    extended = with_worked_out_paths(checked(structs.replace(puzzle, rules=(*puzzle.rules, *formulas)), formulas))
    for formula in formulas:
        _ = formula.statements  # so that a mistake of type is never converted or saved
    if extended.grid.has_double_cells and not puzzle.grid.has_double_cells:
        extended = _without_stand_ins(extended)
    faults: list[str] = []
    with_layers = with_waiting_layers(extended, faults.append)
    # A damaged layer goes on waiting, so that the link's reader can report it.
    return with_possible_clues_renewed(extended if faults else with_layers)


def _without_stand_ins(puzzle: Puzzle) -> Puzzle:
    """The solution was read before a formula let cells hold two digits."""
    stored = stored_solution(puzzle)
    digits = without_stand_ins(puzzle.grid, stored.get(DIGITS, {}))
    return structs.replace(puzzle, solution=format_answer(puzzle.grid, stored | {DIGITS: digits}))


def selectors_for_decoration(puzzle: Puzzle) -> list[str]:
    return inventory(other_marks(puzzle)) + ([f"{BACKGROUND_IMAGE}()"] if has_background_image(puzzle) else [])
