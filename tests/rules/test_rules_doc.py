from scripts.generated.rules_doc import PAGE, page
from setterkit.rules import RULE_TYPES


def test_the_page_is_in_step_with_the_rules():
    assert PAGE.read_text(encoding="utf-8") == page(), "run: python -m scripts.generate"


def test_every_rule_is_on_the_page_with_a_description_of_its_own():
    text = page()
    assert [name for name, kind in RULE_TYPES.items() if not kind.__doc__ or f"### `{name}`" not in text] == []
