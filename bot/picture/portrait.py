"""Avatars, kept small enough to stay in memory for every running game."""

from io import BytesIO

from PIL import Image, ImageOps

from bot.picture.jpeg import encode
from bot.picture.layout import Ring
from bot.picture.palette import CREAM

MAX_BYTES = 3000
MAX_AVATAR_PIXELS = 1024 * 1024


def shrink(avatar: bytes, houses: int) -> bytes | None:
    """The portrait for a village of that size, or None if the avatar is no image or is absurdly large."""
    side = Ring(houses).face_width
    try:
        with Image.open(BytesIO(avatar)) as image:
            if image.width * image.height > MAX_AVATAR_PIXELS:
                return None
            face = ImageOps.fit(image.convert("RGBA"), (side, side))
    except Exception:  # Each of Pillow's decoders fails in its own way on a damaged file.
        return None
    flat = Image.new("RGB", face.size, CREAM)
    flat.paste(face, mask=face)
    return encode(flat, MAX_BYTES, qualities=(88, 70, 40))
