"""Write schemas/ from the model: python3 scripts/run.py python scripts/generate_schemas.py"""

import json
from pathlib import Path

from setterkit.analysis.report import Report
from setterkit.formats.document.schema import puzzle_schema, schema_of

SCHEMAS = Path(__file__).resolve().parent.parent / "schemas"


def schema_files() -> dict[Path, str]:
    schemas = {"puzzle": puzzle_schema(), "report": schema_of(Report)}
    return {SCHEMAS / f"{name}.schema.json": json.dumps(schema, indent=2) + "\n" for name, schema in schemas.items()}


if __name__ == "__main__":
    for path, text in schema_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
