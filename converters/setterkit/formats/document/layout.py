"""The one canonical way to write a document: one rule or row a line."""

import json
from typing import Any

_ROW_LISTS = ("givens", "solution", "regions")


def laid_out(value: Any, path: tuple[str, ...] = ()) -> str:
    indent = "  " * len(path)
    if not value or not _is_spread(value, path):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, dict):
        lines = [f"{json.dumps(key)}: {laid_out(item, (*path, key))}" for key, item in value.items()]
    else:
        lines = [json.dumps(item, ensure_ascii=False) for item in value]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return opening + ",".join(f"\n{indent}  {line}" for line in lines) + f"\n{indent}{closing}"


def _is_spread(value: Any, path: tuple[str, ...]) -> bool:
    if path == ("grid",):
        return "regions" in value
    return not path or path[0] in (*_ROW_LISTS, "rules", "unread", "drawing") or path == ("grid", "regions")
