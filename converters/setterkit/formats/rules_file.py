"""A rules file: sentence by sentence, what to make of a link's text where the reader cannot tell."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct, ValidationError, convert, structs

from setterkit.errors import InputError, OnWarning, check_limit, listed, quoted, suggestion
from setterkit.puzzle import Puzzle, ReadPuzzle, SentenceReading, checked
from setterkit.reading.sentences import split_sentences
from setterkit.rules import RULE_TYPES
from setterkit.rules.formula import Formula

MAX_RULES_FILE = 200_000

_SAYS_NOTHING = "\n\n\nHave fun.\n\n\n"
"""Stands in for a settled sentence. The blank lines keep a later "they" from reaching past it."""


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    formula: str = ""
    talk: bool = False
    read_as: str = ""
    replaces: tuple[str, ...] = ()

    @property
    def settles(self) -> bool:
        return bool(self.formula.strip() or self.talk or self.read_as.strip())


class RulesFile(Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1]
    sentence: tuple[Entry, ...] = ()


def is_rules_file(text: str) -> bool:
    """Tell a rules file from a plain rules text."""
    return bool(re.search(r"(?m)^[^\S\n]*(version\s*=|\[\[sentence\]\])", text))


def _key(sentence: str) -> str:
    """Return what must stay the same for an entry to apply: all but case, spacing and the final stop."""
    return " ".join(sentence.replace("’", "'").casefold().split()).rstrip(".! ")


def _entries(text: str) -> dict[str, Entry]:
    check_limit("the rules file", len(text), "characters", MAX_RULES_FILE)
    try:
        document = tomllib.loads(text.lstrip("\ufeff"))
        if isinstance(version := document.get("version"), int) and version > 1:
            raise InputError(f"the rules file is in format version {version}; upgrade setterkit to open it")
        file = convert(document, RulesFile)
    except (ValueError, ValidationError, RecursionError) as error:
        unknown = re.search(r"unknown field `(.*?)`", str(error))
        hint = suggestion(unknown[1], Entry.__struct_fields__ + RulesFile.__struct_fields__) if unknown else ""
        raise InputError(f"the rules file is not valid: {error}{hint}") from None
    entries: dict[str, Entry] = {}
    for entry in file.sentence:
        name = quoted(entry.text)
        if entries.setdefault(_key(entry.text), entry) is not entry:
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


def settled(puzzle: Puzzle, file: str, reread: Callable[[str], Puzzle] | None, warn: OnWarning) -> Puzzle:
    """Apply a rules file. `reread` reads the same link under another rules text; other formats have none."""
    entries = _entries(file)
    before = puzzle.reading if isinstance(puzzle, ReadPuzzle) else ()
    known = {_key(text) for text in (*(one.sentence for one in before), *puzzle.unread)}
    for key in sorted(entries.keys() - known):
        warn(f"the puzzle has no sentence {quoted(entries.pop(key).text, 100)}, so its entry was not used")
    for key, count in Counter(_key(one.sentence) for one in before).items():
        if count > 1 and key in entries:
            warn(f"the puzzle says {quoted(entries[key].text, 100)} {count} times, and its entry settles them all")
    result = puzzle
    if reread and any(_key(one.sentence) in entries for one in before):
        result = reread(_edited(puzzle.rules_text, entries))
    if not reread and any(entry.read_as for entry in entries.values()):
        raise InputError("read_as needs a link, whose drawing the sentence is read with")
    after = result.reading if isinstance(result, ReadPuzzle) else ()
    # A keyed rule outlives the sentence that stated it, so it is taken out by hand.
    replaced = {kind for one in before if _key(one.sentence) in entries for kind in one.rules}
    replaced -= {kind for one in after for kind in one.rules} | {"sudoku", "latin"}
    replaced |= {kind for entry in entries.values() for kind in entry.replaces}
    for one in after:
        # Rules go by type, so another sentence's would go too, and that sentence would still count as read.
        if kinds := sorted(replaced & one.rules.keys()):
            raise InputError(
                f"the rules file replaces {listed(kinds)}, which would also drop the rule of "
                f"{quoted(one.sentence, 100)}; give that sentence a formula, or talk = true if another covers it"
            )
    gone = [rule for rule in result.rules if rule.type in replaced]
    result = structs.replace(
        result,
        rules_text=puzzle.rules_text,
        rules=tuple(rule for rule in result.rules if rule.type not in replaced),
        drawing=(*result.drawing, *(shape for rule in gone for shape in rule.shapes(result.grid))),
        unread=tuple(text for text in result.unread if _key(text) not in entries),
    )
    if isinstance(result, ReadPuzzle):
        reread_as = {one.sentence: one for one in reversed(after)}
        result = structs.replace(result, reading=tuple(_reading(one, entries, reread_as) for one in before))
    formulas = [Formula(entry.formula.strip(), entry.text) for entry in entries.values() if entry.formula.strip()]
    return with_formulas(result, formulas)


def _edited(text: str, entries: dict[str, Entry]) -> str:
    parts, line = [], 0
    for sentence in split_sentences(text):
        entry = entries.get(_key(sentence.text))
        own = sentence.text if entry is None else f"\n{entry.read_as}\n" if entry.read_as.strip() else _SAYS_NOTHING
        # A dash keeps a line that starts in lower case from being joined to the one before.
        parts += ["\n" * min(sentence.line - line, 3) + "- " if sentence.line > line else " ", own]
        line = sentence.line
    return "".join(parts)


def _reading(before: SentenceReading, entries: dict[str, Entry], after: dict[str, SentenceReading]) -> SentenceReading:
    if (entry := entries.get(_key(before.sentence))) is None:
        return after.get(before.sentence, before)
    reworded = [one for one in after.values() if one.sentence in entry.read_as] if entry.read_as else []
    rules = {kind: count for one in reworded for kind, count in one.rules.items()}
    rules |= {"formula": 1} if entry.formula.strip() else {}
    note = "dismissed by your rules file" if entry.talk else "from your rules file"
    return SentenceReading(before.sentence, rules, all(one.is_read for one in reworded), note, True)


def with_formulas(puzzle: Puzzle, formulas: Sequence[Formula]) -> Puzzle:
    """Add formulas to a puzzle, and a shading layer if they need one."""
    needs_shading = any(formula.program.uses_shading for formula in formulas)
    grid = structs.replace(puzzle.grid, shading=puzzle.grid.shading or needs_shading)
    return checked(structs.replace(puzzle, grid=grid, rules=(*puzzle.rules, *formulas)))


def skeleton(puzzle: Puzzle, marks: Sequence[str]) -> str:
    """Return a rules file that settles nothing yet, with an entry for each unread sentence."""
    lines = [
        "# Settle each sentence with one of:",
        "#   formula = '''...'''   its rule",
        '#   read_as = "..."       the same rule in words that setterkit reads',
        "#   talk = true           it states no rule, or another entry covers it",
        "#",
        "# Marks that a formula can select:" if marks else "# No marks are drawn.",
        *(f"#   {mark}" for mark in marks),
        "",
        "version = 1",
    ]
    for text in {_key(text): text for text in puzzle.unread}.values():
        printable = json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False).replace("\x7f", "\\u007f")
        lines += ["", "[[sentence]]", f"text = {printable}", "formula = ''"]
    return "\n".join(lines) + "\n"
