import pytest
from hypothesis import given
from hypothesis import strategies as st

from setterkit.genres.hitori import HitoriCodec
from setterkit.genres.kakuro import KakuroBlocks
from setterkit.genres.kit import codecs
from setterkit.genres.kit.arrows import BLOCK, ArrowNumber
from setterkit.genres.kit.dots import DotCodec
from setterkit.genres.kit.pzpr_board import UNKNOWN
from setterkit.genres.minarism import FIRST_LARGER, SignsCodec
from setterkit.genres.tapa import TapaCodec


@pytest.mark.parametrize(
    ("codec", "items"),
    [
        (codecs.Packed(3, 3), st.integers(1, 2)),
        (codecs.Packed(2, 5), st.just(1)),
        (codecs.Number16(), st.integers(UNKNOWN, 99999)),
        (SignsCodec(), st.integers(FIRST_LARGER, 255).filter(lambda item: item != BLOCK)),
        (codecs.FourCell(), st.integers(UNKNOWN, 4)),
        (ArrowNumber(), st.tuples(st.integers(0, 4), st.integers(UNKNOWN, 4095)) | st.just((0, BLOCK))),
        (DotCodec(), st.integers(1, 2)),
        (HitoriCodec(), st.integers(UNKNOWN, 1295)),
        (TapaCodec(), st.lists(st.sampled_from([UNKNOWN, 1]), min_size=1, max_size=4).map(tuple)),
        (TapaCodec(), st.lists(st.integers(1, 3), min_size=1, max_size=3).map(tuple)),
        (KakuroBlocks(), st.tuples(st.integers(-1, 45), st.integers(-1, 45))),
    ],
)
@given(data=st.data())
def test_codecs(codec, items, data):
    values = data.draw(st.lists(st.none() | items, max_size=50))
    assert codec.read(codecs.Body(codec.write(values)), len(values)) == values
