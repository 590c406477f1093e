"""Spell out the short ways in which an example names several cells."""

import re

from setterkit.regexes import regex

_RANGE = regex(r"\br([1-9])c([1-9])-([1-9])\b", re.IGNORECASE)
_LISTED = regex(r"\br([1-9]{3,9})c([1-9])\b|\br([1-9])c([1-9]{3,9})\b", re.IGNORECASE)
"""Two figures could be one row or column of a large grid."""


def with_cells_listed(text: str) -> str:
    """Turn "r2c123" into "r2c1, r2c2, r2c3", and "r2c1-3" into "r2c1 to r2c3"."""
    text = _RANGE.sub(lambda found: f"r{found[1]}c{found[2]} to r{found[1]}c{found[3]}", text)
    return _LISTED.sub(_each_cell, text)


def _each_cell(found: re.Match[str]) -> str:
    rows, columns = found[1] or found[3], found[2] or found[4]
    return ", ".join(f"r{row}c{column}" for row in rows for column in columns)
