"""Frames from the browser: two big-endian 32-bit numbers (tick, play time in ms), then a JPEG."""

import hashlib
import struct
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageStat

from simulators.core.errors import BadInputError

LARGEST_FRAME_BYTES = 200_000
LONGEST_SIDE = 1024
# Noise takes many bytes, and yet is an even grey when it is shrunk. No view is both.
_NOISY_BYTES_A_PIXEL, _EVEN_DEVIATION = 0.1, 12
STAMP = struct.Struct(">II")


@dataclass(frozen=True, slots=True)
class Upload:
    tick: int
    taken_ms: int
    jpeg: bytes
    sha256: str


def read_upload(message: bytes) -> Upload:
    """This decodes the image: keep it off the event loop."""
    jpeg = message[STAMP.size :]
    if len(jpeg) > LARGEST_FRAME_BYTES:
        raise BadInputError(f"A frame may have up to {LARGEST_FRAME_BYTES:,} bytes.")
    try:
        with Image.open(BytesIO(jpeg), formats=["JPEG"]) as image:
            too_large = max(image.size) > LONGEST_SIDE
            is_noise = len(jpeg) > _NOISY_BYTES_A_PIXEL * image.width * image.height + 1000
            if not too_large:
                # In grey and at an eighth of the size, every block is still read and checked.
                image.draft("L", (1, 1))
                image.load()
                is_noise = is_noise and ImageStat.Stat(image).stddev[0] < _EVEN_DEVIATION
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise BadInputError("The frame is not a valid JPEG.") from error
    if too_large:
        raise BadInputError(f"A frame may have up to {LONGEST_SIDE} pixels a side.")
    if is_noise:
        raise BadInputError("The frame is noise, as from a browser that resists fingerprinting.")
    tick, taken_ms = STAMP.unpack_from(message)
    return Upload(tick, taken_ms, jpeg, hashlib.sha256(jpeg).hexdigest())
