"""Bring the schemas and docs/rules.md up to date, and add each new rule type to the saved document of all rules."""

import json
from pathlib import Path

import setterkit
from scripts.generated import rules_doc, schemas
from setterkit.rules import RULE_TYPES

FIXTURES = Path(__file__).parents[1] / "fixtures"
EVERY_RULE = FIXTURES / "version-1" / "every-rule.json"


def with_new_rules() -> str:
    documents = {path: json.loads(path.read_text(encoding="utf-8")) for path in FIXTURES.rglob("*.json")}
    saved = {rule["type"] for document in documents.values() for rule in document["rules"]}
    documents[EVERY_RULE]["rules"] += [rules_doc.example_of(name) for name in RULE_TYPES if name not in saved]
    return setterkit.write(setterkit.read(json.dumps(documents[EVERY_RULE])), "json") + "\n"


if __name__ == "__main__":
    for path, text in (
        schemas.schema_files() | {rules_doc.PAGE: rules_doc.page(), EVERY_RULE: with_new_rules()}
    ).items():
        path.write_text(text, encoding="utf-8", newline="\n")
