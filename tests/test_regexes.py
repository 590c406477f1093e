from importlib import import_module
from pathlib import Path

import setterkit
from setterkit import regexes


def waiting_in(value):
    if isinstance(value, regexes._Waiting):
        yield value
    elif isinstance(value, tuple | list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from waiting_in(item)


def test_every_expression_that_waits_compiles():
    root = Path(setterkit.__file__).parent
    users = [path for path in root.rglob("*.py") if "import regex" in path.read_text(encoding="utf-8")]
    names = [".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__") for path in users]
    constants = [value for name in names for key, value in vars(import_module(name)).items() if key.isupper()]
    assert {one.groups >= 0 for one in waiting_in(constants)} == {True}
