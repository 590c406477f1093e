"""The JSON Schema of a puzzle, and every fault of a document against it."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import count, islice
from typing import Any

import msgspec
from jsonschema import Draft202012Validator, ValidationError, validators

from setterkit.errors import listed, quoted, suggestion
from setterkit.formats.document.typed import document_type
from setterkit.grid.cell import CELL_PATTERN

DIALECT = "https://json-schema.org/draft/2020-12/schema"
MOST_LOOKS = 10_000
MOST_FAULTS = 200
_TYPE_WORDS = {
    "object": "an object in braces",
    "array": "a list",
    "string": "text in quotes",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "null",
}


class _EnoughError(Exception):
    """The validator, which is a hundred times slower than the decoder, has seen its share of values."""


def schema_of(kind: type) -> dict[str, Any]:
    return {"$schema": DIALECT} | msgspec.json.schema(
        kind, schema_hook=lambda _: {"type": "string", "pattern": CELL_PATTERN}
    )


@cache
def puzzle_schema() -> dict[str, Any]:
    schema = schema_of(document_type())
    schema["$defs"]["Document"]["properties"]["$schema"] = {"type": "string"}
    return schema


def faults(document: object) -> list[str]:
    """Return the faults; of a very large document, those near its start."""
    looks = count()

    def check_type(*arguments: Any) -> Any:
        if next(looks) > MOST_LOOKS:
            raise _EnoughError
        return Draft202012Validator.VALIDATORS["type"](*arguments)

    keywords = {"anyOf": _intended_branch, "type": check_type}
    validator = validators.extend(Draft202012Validator, keywords)(puzzle_schema())  # type: ignore[no-untyped-call]
    messages = (
        f"{error.json_path.removeprefix('$').removeprefix('.') or 'the top level'}: {message}"
        for error in validator.iter_errors(document)
        for message in _messages(error)
    )
    found: dict[str, None] = {}
    with suppress(_EnoughError):
        for message in islice(messages, MOST_FAULTS):
            found[message] = None
    return list(found)


def _intended_branch(validator: Any, branches: list[Any], instance: Any, schema: Any) -> Iterator[ValidationError]:
    """Validate against the one branch of a union that the writer meant, so that its faults are the ones told."""
    if "discriminator" not in schema:
        if instance is not None or {"type": "null"} not in branches:
            yield from validator.descend(instance, next(branch for branch in branches if branch != {"type": "null"}))
        return
    key, kinds = schema["discriminator"]["propertyName"], schema["discriminator"]["mapping"]
    if not isinstance(instance, dict) or key not in instance:
        yield ValidationError(f'must be an object with a "{key}"')
    elif (kind := str(instance[key])) in kinds:
        yield from validator.descend(instance, {"$ref": kinds[kind]})
    else:
        yield ValidationError(
            f"unknown {'rule type' if key == 'type' else key} {quoted(kind)}{suggestion(kind, kinds)}"
        )


def _messages(error: ValidationError) -> Iterable[str]:
    found: Any = error.instance
    wanted: Any = error.validator_value
    schema: Any = error.schema
    shown = quoted(found) if isinstance(found, str) else json.dumps(found)[:60]
    match error.validator:
        case "additionalProperties":
            known = schema["properties"]
            return (f"unknown key {quoted(key)}{suggestion(key, known)}" for key in found if key not in known)
        case "required":
            return [f'"{key}" is missing' for key in wanted if key not in found]
        case "type":
            return [f"must be {_TYPE_WORDS[wanted]}, not {shown}"]
        case "pattern" if wanted == CELL_PATTERN:
            return [f'{shown} is not a cell name; write row and column as in "r4c1"']
        case "pattern":
            return [f"{shown} must be lower-case letters, digits and hyphens"]
        case "enum":
            return [f"must be {listed((json.dumps(one) for one in wanted), 'or')}, not {shown}"]
        case "minimum" | "maximum":
            return [f"must be at {'least' if error.validator == 'minimum' else 'most'} {wanted}, not {shown}"]
        case "minItems" | "maxItems" | "items":
            return [f"must list exactly {schema['minItems']} items"]
    return [error.message]
