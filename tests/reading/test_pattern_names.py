"""A name that is defined again gains alternatives, so two files must not hit on one name by chance."""

import re
from collections import Counter
from pathlib import Path

import setterkit.reading

SHARED = """
AMOUNT AMOUNT_DOES AMOUNT_TEST ANY_OF_THEM AN_AMOUNT AN_EDGE A_CELL A_HOUSE A_LABEL A_LINE A_LIST A_PAIR A_PLACE
A_ROUTE BLOCKED CAGE CELL_ADJECTIVE CELL_DOES CELL_FILTER CELL_IS CELL_VERB CLAUSE COLOUR CONDITION CUT HAVE_THE_SAME
HEADING ITSELF LABEL_SENSE LINE LIST_DOES LIST_VERB LOOKS MEASURE MOVE NEXT OUTSIDE OUTSIDE_NAME PAIR_VERB PERMISSION
POINT RAYS_ALL_ROUND REMARK SAME_SUM SEEN SENTENCE TALK THE_CELL THE_LABEL THE_LIST THE_PLACE TWO_ARE TWO_DO
"""


def test_only_the_shared_patterns_are_defined_in_several_files():
    files = (Path(setterkit.reading.__file__).parent / "phrases").rglob("*.txt")
    defined = (set(re.findall(r"(?m)^([A-Z][A-Z_0-9]*) = ", file.read_text(encoding="utf-8"))) for file in files)
    counts = Counter(name for names in defined for name in names)
    assert {name for name, count in counts.items() if count > 1} - set(SHARED.split()) == set()
