import setterkit
from tests.web.puzzles import drawn


def test_a_shortened_sentence_comes_with_the_meaning_of_its_rule():
    (sentence,) = setterkit.propose(drawn("Grey lines hum a perfect ten.", underlays=[])).sentences
    assert "segments that each sum to 10" in sentence.proposals[0].remark
