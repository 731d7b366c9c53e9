"""Scenes as an animated GIF. Frames are encoded one by one, so that a long game fits in memory."""

from collections.abc import Iterator, Sequence

from PIL import GifImagePlugin, Image, ImageChops

from tickfold.progress import STATUS
from tickfold.viewer.bitmap import draw_bitmap
from tickfold.viewer.poster import Poster
from tickfold.viewer.reel import Scene

_COLOURS = 127
_CLEAR = _COLOURS
"""The palette entry that leaves a pixel as it was."""
_SAMPLES = 5
_USUAL_MS, _QUICKEST_MS, _SLOWEST_MS, _LAST_MS = 15_000, 70, 400, 2500
_LEAVE_IN_PLACE = 1


def draw_gif(poster: Poster, scenes: Sequence[Scene]) -> bytes:
    return b"".join(_blocks(poster, scenes))


def _blocks(poster: Poster, scenes: Sequence[Scene]) -> Iterator[bytes]:
    palette = _palette(poster, scenes)
    pause = min(max(round(_USUAL_MS // len(scenes), -1), _QUICKEST_MS), _SLOWEST_MS)
    earlier = None
    for scene in STATUS.counted(scenes, "frame", len(scenes)):
        frame = draw_bitmap(poster, scene).quantize(palette=palette, dither=Image.Dither.NONE)
        if earlier is None:
            yield from _header(frame)
        yield from GifImagePlugin.getdata(
            _changes(earlier, frame) if earlier else frame,
            duration=_LAST_MS if scene is scenes[-1] else pause,
            transparency=_CLEAR,
            disposal=_LEAVE_IN_PLACE,
        )
        earlier = frame
    yield b";"


def _header(frame: Image.Image) -> list[bytes]:
    blank = Image.new("P", frame.size)
    blank.putpalette([*(frame.getpalette() or []), *[0] * 3 * 256][: 3 * (_COLOURS + 1)])
    blocks, _ = GifImagePlugin.getheader(blank, info={"loop": 0})
    return blocks


def _palette(poster: Poster, scenes: Sequence[Scene]) -> Image.Image:
    """One palette for all frames, so that what stands still does not flicker."""
    picks = sorted({(len(scenes) - 1) * n // (_SAMPLES - 1) for n in range(_SAMPLES)})
    sheet = Image.new("RGB", (poster.width, poster.height * len(picks)))
    for row, pick in enumerate(picks):
        sheet.paste(draw_bitmap(poster, scenes[pick]), (0, row * poster.height))
    palette = Image.new("P", (1, 1))
    colours = sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE).getpalette() or []
    palette.putpalette(colours[: 3 * _COLOURS])
    return palette


def _changes(earlier: Image.Image, frame: Image.Image) -> Image.Image:
    """A frame that is clear wherever it is the same as the one before."""
    old, new = (Image.frombytes("L", image.size, image.tobytes()) for image in (earlier, frame))
    same = ImageChops.difference(old, new).point([255] + [0] * 255)
    changes = frame.copy()
    changes.paste(_CLEAR, mask=same)
    return changes
