"""The files of schemas/, from the model."""

import json
from pathlib import Path

from setterkit.analysis.report import Report
from setterkit.formats.document.schema import puzzle_schema, schema_of

SCHEMAS = Path(__file__).resolve().parents[2] / "schemas"


def schema_files() -> dict[Path, str]:
    schemas = {"puzzle": puzzle_schema(), "report": schema_of(Report)}
    return {SCHEMAS / f"{name}.schema.json": json.dumps(schema, indent=2) + "\n" for name, schema in schemas.items()}
