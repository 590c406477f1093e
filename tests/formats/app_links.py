"""Small puzzles as each app saves them, and the data inside a written link."""

import json
from urllib.parse import unquote

import setterkit
from setterkit.formats import lzstring
from tests.helpers import SOLVED_4X4

SOLUTION = "".join(SOLVED_4X4)
SUDOKU = "Normal sudoku rules apply."
UNREAD = "The owl hoots twice at dusk."
APPS = ["sudokupad", "fpuzzles", "sudokumaker"]
LINKS = [*APPS, "penpa"]


def read(text):
    return setterkit.read(text, on_warning=lambda _: None)


def write(puzzle, form, **options):
    return setterkit.write(puzzle, form, on_warning=lambda _: None, **options)


def sudokupad(metadata=None, **keys):
    regions = [[[top + k // 2, left + k % 2] for k in range(4)] for top in (0, 2) for left in (0, 2)]
    document = {"cells": [[{}] * 4] * 4, "regions": regions, "metadata": {"rules": SUDOKU} | (metadata or {})}
    return read("https://sudokupad.app/scl" + lzstring.compress(json.dumps(document | keys)))


def fpuzzles(**keys):
    return read(json.dumps({"size": 4, "grid": [[{}] * 4] * 4} | keys))


def sudokumaker(*constraints, version="1.5.0", **keys):
    boxes = {"type": 1, "regions": [row // 2 * 2 + col // 2 for row in range(4) for col in range(4)]}
    body = {"size": 4, "cells": [], "constraints": [{"type": 0}, boxes, *constraints]}
    return read(json.dumps({"formatVersion": version, "puzzle": body | keys}))


def data_of(link):
    for start in ("/scl", "?load=", "?puzzle="):
        if start in link[:32]:
            return json.loads(lzstring.decompress(unquote(link.split(start, 1)[1]).replace("-", "/")))
    raise AssertionError(link)
