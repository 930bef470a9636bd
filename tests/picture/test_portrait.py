from io import BytesIO

import pytest
from PIL import Image

from bot.picture.portrait import shrink
from tests.picture.samples import file_of, static


def middle(portrait):
    return Image.open(BytesIO(portrait)).getpixel((20, 20))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
@pytest.mark.parametrize("size", [(1, 1), (64, 64), (300, 100)])
def test_an_avatar_of_any_kind_keeps_its_colour(kind, size):
    portrait = shrink(file_of(Image.new("RGB", size, (200, 40, 90)), kind), 9)
    assert middle(portrait) == pytest.approx((200, 40, 90), abs=6)


def test_a_transparent_avatar_is_not_a_black_hole():
    assert min(middle(shrink(file_of(Image.new("RGBA", (64, 64))), 9))) > 200


def test_even_static_is_kept_in_3_kb():
    assert len(shrink(static(0), 4)) <= 3000


@pytest.mark.parametrize(
    "avatar",
    [b"", b"<html>Not found</html>", static(0)[:300], file_of(Image.new("1", (2000, 2000)))],
    ids=["empty", "web page", "cut off", "huge"],
)
def test_a_bad_avatar_gives_no_portrait(avatar):
    assert shrink(avatar, 9) is None
