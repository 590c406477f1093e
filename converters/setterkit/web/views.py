"""The page's HTML."""

import re
from base64 import b64encode
from typing import Any, NamedTuple

from setterkit import formats
from setterkit.formats.detection import MAX_INPUT
from setterkit.formats.text.reader import KINDS
from setterkit.puzzle import Puzzle
from setterkit.render.report.templating import Inline, environment, inline
from setterkit.rules import RULE_TYPES
from setterkit.rules.lines.base import LineClue

_PACKAGES = ("setterkit.web", "setterkit.render.report")
PICTURES = {"png": "a PNG picture", "svg": "an SVG picture"}


class Download(NamedTuple):
    """A file that travels inside the HTML, and that the browser saves."""

    name: str
    base64: str


def download(puzzle: Puzzle, ending: str, content: str | bytes) -> Download:
    stem = "-".join(re.findall(r"\w+", puzzle.title.lower()))[:60] or "puzzle"
    data = content if isinstance(content, bytes) else content.encode(errors="replace")
    return Download(stem + ending, b64encode(data).decode())


def _styles() -> list[Inline]:
    return [
        inline("setterkit.render.report", "report.css"),
        inline("setterkit.web", "page.css", "rules.css", "draft.css"),
    ]


def _script() -> Inline:
    names = ("jobs", "memory", "menus", "marks", "rules", "controls", "board", "draft", "sources")
    return inline("setterkit.web", *(f"{name}.js" for name in names))


def content_policy() -> str:
    return (
        f"default-src 'none'; script-src {_script().digest}; style-src {' '.join(one.digest for one in _styles())}; "
        "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )


def render(template: str, **values: Any) -> str:
    return environment(*_PACKAGES).get_template(f"{template}.html").render(values)


def page(timeout: float) -> str:
    from setterkit.generating.clue_groups import SYMMETRIES
    from setterkit.generating.kinds import KINDS as GENERATED_KINDS
    from setterkit.tasks.editing.adding import LINE_COLOURS
    from setterkit.tasks.generating import LEVELS  # which the workers, who import this module, seldom need

    return render(
        "page",
        generated_kinds=GENERATED_KINDS,
        difficulties=LEVELS,
        line_types=sorted(name for name, kind in RULE_TYPES.items() if issubclass(kind, LineClue)),
        line_colours=LINE_COLOURS,
        symmetries=SYMMETRIES,
        styles=_styles(),
        script=_script(),
        targets={name: formats.FORMATS[name].title for name in formats.WRITTEN},
        pictures=PICTURES,
        text_kinds=KINDS,
        largest_file=MAX_INPUT,
        timeout=timeout,
    )


def in_page_terms(message: str) -> str:
    """Point to the page's own control where a message names an option of the command, or a place in the JSON."""
    message = re.sub(r"^(?:the puzzle does not fit together: )?rules\[\d+\] \(formula\): ", "in the formula, ", message)
    message = re.sub(r'^the formula (?:for )?".*?": ', "in the formula, ", message)
    message = message.replace("its entry was not used", "its entry in the rules file under Options was not used")
    message = message.replace("a rules text is read together", "the rules text under Options is read together")
    message = message.replace("give one, or a list with a puzzle on each line", "this page takes one at a time")
    return message.replace("give --kind", "under Options, choose").replace("with --kind", "as the kind")
