"""Made-up avatars and nights."""

from io import BytesIO
from random import Random

from PIL import Image

from bot.picture.scene import Arrow


def file_of(image, kind="PNG"):
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()


def static(seed):
    """An avatar that compresses worse than any photograph."""
    pixels = bytes(Random(seed).choices((0, 255), k=64 * 64 * 3))
    return file_of(Image.frombytes("RGB", (64, 64), pixels))


def walks(houses, count, seed):
    """A night on which everybody goes out, and some go twice."""
    chance = Random(seed)
    starts = [step % houses for step in range(count)]
    return tuple(Arrow(start + 1, (start + chance.randrange(1, houses)) % houses + 1) for start in starts)
