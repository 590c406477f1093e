"""Change a rules file, and keep its comments, its layout and all else that it holds."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal

import tomlkit
from msgspec import convert
from tomlkit.container import Container
from tomlkit.items import AoT, Array, InlineTable, Item, Table, Whitespace

from setterkit.errors import InputError
from setterkit.formats.rules_file import SentenceEntry, entries_in
from setterkit.marks.decoration import Decoration
from setterkit.reading.sentences import sentence_key

Way = Literal["formula", "read_as", "talk", "undo"]
Replaces = Sequence[str] | None
"""The rule types that an entry is to drop. None leaves them as they are."""

_EMPTY = "version = 1\n"
_WAYS = ("formula", "read_as", "talk")


def entries(file: str) -> list[SentenceEntry]:
    """Return what a rules file settles, or raise an InputError that says why it is not valid."""
    return list(entries_in(file).values()) if file.strip() else []


def edited(
    file: str, sentence: str, how: Way, text: str = "", *, is_proposed: bool = False, replaces: Replaces = None
) -> str:
    """Return the rules file with a sentence settled anew, or no longer."""
    if how in ("formula", "read_as") and not text.strip():
        raise InputError("write the rule in the box first")
    document = _parsed(file)
    entry = _entry_for(document, sentence)
    if entry is None:
        entry = _added(document, "sentence", {"text": sentence})
    # One way is edited at a time, so an entry that has both a formula and words keeps the other.
    has_both = how in ("formula", "read_as") and entry.get("formula") and entry.get("read_as") and not is_proposed
    unwanted = ["proposed"] if has_both else ["proposed", *(way for way in _WAYS if way != how)]
    for key in [*unwanted, "replaces"] if how == "undo" else unwanted:
        entry.pop(key, None)
    if how == "talk":
        entry["talk"] = True
    elif how != "undo":
        entry[how] = _block(text.strip()) if how == "formula" else text.strip()
    elif list(entry) == ["text"] and not any(_comments(entry)):
        _remove(document, "sentence", entry)
    if replaces is not None and how != "undo" and list(replaces) != entry.get("replaces", []):
        entry.pop("replaces", None)
        if replaces:
            entry["replaces"] = list(replaces)
    if is_proposed and how != "undo":
        entry["proposed"] = True
    return _written(file, document)


def says(file: str, sentence: str, text: str) -> bool:
    """Say whether the file has this formula, or these words, for the sentence."""
    own = (entry for entry in entries(file) if sentence_key(entry.text) == sentence_key(sentence))
    return any(text.strip() in (entry.formula.strip(), entry.read_as.strip()) for entry in own)


def decorations(file: str) -> list[Decoration]:
    return [_decoration(table) for table in _parsed(file).get("decoration", ())]


def decorated(file: str, decoration: Decoration, *, undo: bool = False) -> str:
    """Return the rules file with some marks called decoration, or no longer."""
    document = _parsed(file)
    for table in [table for table in document.get("decoration", ()) if _decoration(table) == decoration]:
        _remove(document, "decoration", table)
    if not undo:
        places = {"at": list(decoration.at)} if decoration.at else {}
        _added(document, "decoration", {"marks": decoration.marks} | places)
    return _written(file, document)


def _decoration(table: Any) -> Decoration:
    return convert(table.unwrap(), Decoration)


def _remove(document: Any, key: str, item: Any) -> None:
    document[key].remove(item)
    if not document[key]:
        del document[key]


def _written(before: str, document: Any) -> str:
    text = _with_comments_of(before, document)
    return "" if text.strip() == _EMPTY.strip() else text


def merged(own: str, added: str) -> tuple[str, list[str]]:
    """Return `added` with all of `own` in it, and the sentences that they settle differently.

    For those, the entry in `own` is kept as a comment.
    """
    if not (own.strip() and added.strip()):
        return (own if own.strip() else added), []
    document, overruled, remarks = _parsed(added), [], []
    for key, value in _parsed(own).items():
        if key == "sentence":
            for entry in value:
                rival = _entry_for(document, entry["text"])
                if rival is None:
                    _added(document, key, entry)
                elif not _settles(rival):
                    rival.update(entry)
                elif _settles(entry) and _meaning(entry) != _meaning(rival):
                    overruled.append(str(entry["text"]))
                    remarks.append(tomlkit.dumps({"sentence": [entry.unwrap()]}))
        elif key not in document:
            document[key] = value
        elif isinstance(value, list):
            for item in value:
                if item not in document[key]:
                    _added(document, key, item)
        elif value != document[key]:
            remarks.append(tomlkit.dumps({key: value}))
    text = _with_comments_of(own, document)
    for remark in remarks:
        text += "\n# Until another file was opened:\n" + "".join(f"# {line}\n" for line in remark.strip().split("\n"))
    return text, overruled


def _parsed(file: str) -> Any:
    entries(file)  # refuses a file that is not valid
    # A box in the browser holds only bare line feeds.
    return tomlkit.parse(file.lstrip("\ufeff").replace("\r\n", "\n").rstrip() + "\n" if file.strip() else _EMPTY)


def _entry_for(document: Any, sentence: str) -> Any:
    wanted = sentence_key(sentence)
    return next((entry for entry in document.get("sentence", ()) if sentence_key(entry["text"]) == wanted), None)


def _added(document: Any, key: str, item: Any) -> Any:
    if key not in document:
        document.add(tomlkit.nl())
        document[key] = tomlkit.aot()
    items = document[key]
    if isinstance(items, AoT) and items and not items[-1].as_string().endswith("\n\n"):
        items[-1].add(tomlkit.nl())
    is_in_its_form = isinstance(items, AoT) == isinstance(item, Table)
    items.append(item if is_in_its_form or not isinstance(item, Item) else item.unwrap())
    return items[-1]


def _settles(entry: Any) -> bool:
    return any(way in _meaning(entry) for way in _WAYS)


def _meaning(entry: Any) -> dict[str, object]:
    values = {key: value.strip() if isinstance(value, str) else value for key, value in entry.unwrap().items()}
    return {key: value for key, value in values.items() if value and key != "text"}


def _block(text: str) -> Item:
    if "'''" not in text and text.replace("\n", "").isprintable():
        return tomlkit.value(f"'''\n{text}\n'''")
    return tomlkit.string(text)


def _with_comments_of(before: str, document: Any) -> str:
    """Return the document's text. A comment whose line has gone moves to the end."""
    text = tomlkit.dumps(document).rstrip() + "\n"
    kept = set(_comments(_parsed(text)))
    return text + "".join(f"{one}\n" for one in dict.fromkeys(_comments(_parsed(before))) if one not in kept)


def _comments(item: object) -> Iterator[str]:
    if isinstance(item, Item) and not isinstance(item, Whitespace) and item.trivia.comment:
        yield item.trivia.comment
    if isinstance(item, Container):
        for _, part in item.body:
            yield from _comments(part)
    elif isinstance(item, Table | InlineTable):
        yield from _comments(item.value)
    elif isinstance(item, Array):
        yield from re.findall(r"(?m)(?:^|[,\[])\s*(#.*)$", item.as_string())
    elif isinstance(item, AoT):
        for table in item.body:
            yield from _comments(table)
