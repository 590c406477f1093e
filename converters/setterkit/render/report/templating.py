"""Jinja, set up so that a stranger's text stays text."""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from setterkit.errors import counted, listed
from setterkit.grid import LayerRows
from setterkit.grid.letters import place_named
from setterkit.layers import parse_answer
from setterkit.puzzle import Puzzle
from setterkit.render import svg
from setterkit.render.report import contents
from setterkit.render.text import harmless


class Inline(NamedTuple):
    """A style sheet or script, and the hash by which a content security policy admits it."""

    text: Markup
    digest: str


@cache
def inline(package: str, *names: str) -> Inline:
    text = "\n".join((files(package) / "templates" / name).read_text(encoding="utf-8") for name in names)
    return Inline(Markup(text), f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'")


def picture(puzzle: Puzzle, rows: LayerRows | None = None, marked: Iterable[str] = ()) -> Markup:
    answer = parse_answer(puzzle.grid, rows, "the answer") if rows else None
    return Markup(svg.picture(puzzle, answer, [place_named(name) for name in marked]))


def sentence(message: str) -> str:
    """Turn a message into a sentence. A cell's name keeps its small r."""
    start = message[:1] if message[1:2].isdigit() or message.startswith("setterkit") else message[:1].upper()
    stop = "" if message.endswith((".", "?", "!")) or "\n" in message else "."
    return start + message[1:] + stop


def _printable(value: object) -> object:
    return harmless(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def environment(*packages: str) -> Environment:
    """Return an environment that looks for templates in each package in turn."""
    jinja = Environment(
        loader=ChoiceLoader([PackageLoader(package) for package in packages]),
        autoescape=True,
        finalize=_printable,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.globals.update(picture=picture, contents=contents, counted=counted)
    jinja.filters.update(sentence=sentence, listed=listed)
    jinja.globals["sections"] = jinja.get_template("sections.html").module
    return jinja
