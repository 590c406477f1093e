import tomllib

import pytest

import setterkit
from setterkit.tasks.settling.rules_editing import edited, merged

FILE = """\
# Ann's file
version = 1

[[sentence]]
text = "the MOON is full"  # as in v1
formula = ''  # to do

# About the owls
[[sentence]]
text = "Owls hoot."
talk = true
"""
INLINE = 'version = 1\nsentence = [\n  # hers\n  {text = "Owls hoot.", talk = true},\n]\n'


def entries(file):
    return tomllib.loads(file)["sentence"]


def test_only_the_entry_changes():
    file = edited(FILE, "The moon is full.", "formula", "True")
    assert file == FILE.replace("''  #", "'''\nTrue\n'''  #")


@pytest.mark.parametrize("how", ["formula", "read_as", "talk", "undo"])
@pytest.mark.parametrize("sentence", ["The moon is full.", "Owls hoot.", "Bats fly."])
@pytest.mark.parametrize("file", [FILE, INLINE, "\ufeff" + FILE.replace("\n", "\r\n")])
def test_no_edit_loses_a_comment(file, sentence, how):
    after = edited(file, sentence, how, "True")
    assert all(line[line.index("#") :] in after for line in file.splitlines() if "#" in line)
    own = [
        entry for entry in tomllib.loads(after).get("sentence", ()) if entry["text"].lower()[:8] == sentence.lower()[:8]
    ]
    assert [key for entry in own for key in entry if key != "text"] == ([] if how == "undo" else [how])


def test_undoing_the_only_entry_leaves_no_file():
    assert edited(edited("", "Owls hoot.", "talk"), "Owls hoot.", "undo") == ""


def test_an_entry_with_words_and_a_formula_keeps_both():
    file = 'version = 1\n[[sentence]]\ntext = "A."\nread_as = "B."\nformula = "False"\n'
    assert entries(edited(file, "A.", "formula", "True")) == [{"text": "A.", "read_as": "B.", "formula": "True\n"}]


@pytest.mark.parametrize("added", [FILE, INLINE])
def test_an_opened_file_takes_in_what_was_typed(added):
    own = edited(
        edited("version = 1 # mine", "The moon is full.", "formula", "1 == 1"), "Owls hoot.", "formula", "2 == 2"
    )
    file, overruled = merged(own, added)
    settled = {entry["text"].lower()[:8]: entry.get("formula") or entry["talk"] for entry in entries(file)}
    assert settled == {"the moon": "1 == 1\n", "owls hoo": True}
    assert overruled == ["Owls hoot."]
    assert "# mine" in file
    assert "2 == 2" in file


def test_opening_the_same_file_again_changes_nothing():
    assert merged(FILE, FILE) == (FILE, [])


def test_a_faulty_file_replaces_nothing():
    with pytest.raises(setterkit.InputError, match="not valid"):
        merged(FILE, "version = ")
