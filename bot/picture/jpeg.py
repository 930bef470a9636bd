"""JPEG within a size limit. PNG is several times slower and larger for these pictures."""

from io import BytesIO

from PIL import Image


def encode(image: Image.Image, max_bytes: int, qualities: tuple[int, ...]) -> bytes:
    """The image at the first of `qualities` that fits, or else at the last."""
    for quality in qualities:
        jpeg = BytesIO()
        image.save(jpeg, "JPEG", quality=quality)
        if jpeg.tell() <= max_bytes:
            break
    return jpeg.getvalue()
