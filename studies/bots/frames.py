"""The picture that a bot sends in place of a frame."""

from functools import cache
from io import BytesIO
from random import Random

from PIL import Image

FRAME_SIZE = 1024, 384


@cache
def blurred_jpeg() -> bytes:
    """About 32 KB, as a frame of a 3D world is. It shows nothing."""
    specks = Image.frombytes("RGB", (80, 30), Random(0).randbytes(80 * 30 * 3))
    file = BytesIO()
    specks.resize(FRAME_SIZE, Image.Resampling.BICUBIC).save(file, "JPEG", quality=50)
    return file.getvalue()
