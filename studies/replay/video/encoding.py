"""JPEGs into a video file.

PyAV's wheels hold x264, which is under the GPL. Only the processes that make videos import this.
"""

from collections.abc import Iterable
from io import BytesIO
from itertools import groupby, pairwise
from typing import IO

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace
from PIL import Image

from studies.replay.video.filming import HEIGHT, WIDTH
from studies.replay.video.script import FRAMES_A_SECOND

CODECS = {
    "mp4": ("libx264", {"crf": "23", "preset": "veryfast"}),
    "webm": ("libvpx-vp9", {"crf": "32", "b": "0", "deadline": "realtime", "cpu-used": "7"}),
}
# Players guess the colours of a video that does not name them, and guess differently.
_COLOURS = {"colorspace": "bt709", "color_primaries": "bt709", "color_trc": "iec61966-2-1"}
_PALETTE_SAMPLES = 16


def encode(jpegs: Iterable[bytes], kind: str, file: IO[bytes]) -> None:
    """`kind` is "gif", or one of `CODECS`."""
    if kind == "gif":
        _encode_gif(list(jpegs), file)
        return
    codec, options = CODECS[kind]
    with av.open(file, "w", format=kind) as container:
        stream = container.add_stream(codec, FRAMES_A_SECOND, options | _COLOURS)
        assert isinstance(stream, av.VideoStream)
        stream.width, stream.height, stream.pix_fmt = WIDTH, HEIGHT, "yuv420p"
        number = 0
        for jpeg, repeats in groupby(jpegs):
            frame = _frame(jpeg)
            for _ in repeats:
                frame.pts, number = number, number + 1
                container.mux(stream.encode(frame))
        container.mux(stream.encode(None))


def _frame(jpeg: bytes) -> av.VideoFrame:
    frame = av.VideoFrame.from_ndarray(np.asarray(Image.open(BytesIO(jpeg))), "rgb24")
    return frame.reformat(
        format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
    )


def _encode_gif(jpegs: list[bytes], file: IO[bytes]) -> None:
    """One palette and no dithering, so that what does not move takes no room."""
    samples = jpegs[:: max(1, len(jpegs) // _PALETTE_SAMPLES)]
    sheet = Image.new("RGB", (WIDTH, HEIGHT * len(samples)))
    for place, jpeg in enumerate(samples):
        sheet.paste(Image.open(BytesIO(jpeg)), (0, HEIGHT * place))
    palette = sheet.resize(
        (sheet.width // 4, sheet.height // 4), Image.Resampling.NEAREST
    ).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2000)
    frames = (
        Image.open(BytesIO(jpeg)).quantize(palette=palette, dither=Image.Dither.NONE)
        for jpeg in jpegs
    )
    # A GIF counts in hundredths of a second.
    ends = [10 * round(100 * number / FRAMES_A_SECOND) for number in range(len(jpegs) + 1)]
    lengths = [end - start for start, end in pairwise(ends)]
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=lengths, loop=0)
