"""Scenes as an animated GIF. Frames are encoded one by one, so that a long game fits in memory."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from PIL import GifImagePlugin, Image, ImageChops, ImageColor

from tickfold.core.messages import N_
from tickfold.kit.shapes import TINT, Polygon
from tickfold.progress import counted
from tickfold.viewer.bitmap import draw_bitmap
from tickfold.viewer.colours import LIGHT
from tickfold.viewer.layout import PictureLayout, colour_of
from tickfold.viewer.scenes import Scene

_COLOURS, _MOST_FILLS = 255, 160
_CLEAR = _COLOURS
"""The palette entry that leaves a pixel as it was."""
_SAMPLES = 5
_USUAL_MS, _QUICKEST_MS, _SLOWEST_MS, _LAST_MS = 15_000, 70, 400, 2500
_LEAVE_IN_PLACE = 1


def draw_gif(layout: PictureLayout, scenes: Sequence[Scene]) -> bytes:
    return b"".join(_blocks(layout, scenes))


def _blocks(layout: PictureLayout, scenes: Sequence[Scene]) -> Iterator[bytes]:
    palette = _palette(layout, scenes)
    pause = min(max(round(_USUAL_MS // len(scenes), -1), _QUICKEST_MS), _SLOWEST_MS)
    earlier = None
    for scene in counted(scenes, N_("frame {number} of {total}"), len(scenes)):
        frame = draw_bitmap(layout, scene).quantize(palette=palette, dither=Image.Dither.NONE)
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


def _palette(layout: PictureLayout, scenes: Sequence[Scene]) -> Image.Image:
    """One palette for all frames, so that what stands still does not flicker."""
    picks = sorted({(len(scenes) - 1) * n // (_SAMPLES - 1) for n in range(_SAMPLES)})
    sheet = Image.new("RGB", (layout.width, layout.height * len(picks)))
    for row, pick in enumerate(picks):
        sheet.paste(draw_bitmap(layout, scenes[pick]), (0, row * layout.height))
    palette = Image.new("P", (1, 1))
    fills = _fills(scenes)
    others = min(_COLOURS - len(fills), _COLOURS // 2)
    colours = sheet.quantize(others, Image.Quantize.FASTOCTREE).getpalette() or []
    palette.putpalette([*chain.from_iterable(fills), *colours[: 3 * others]])
    return palette


def _fills(scenes: Sequence[Scene]) -> list[tuple[int, ...]]:
    """The commonest colours that tell one owner from another. Sampling would merge the faint."""
    looks = Counter(
        (stamp.glyph, stamp.tint)
        for scene in scenes
        for stamps in scene.stamps.values()
        for stamp in stamps
    )
    fills = (
        _on_board(colour_of(TINT, tint), shape.opacity)
        for (glyph, tint), _ in looks.most_common()
        for shape in glyph.shapes
        if isinstance(shape, Polygon) and shape.fill == TINT
    )
    return list(dict.fromkeys(fills))[:_MOST_FILLS]


def _on_board(colour: str, opacity: float) -> tuple[int, ...]:
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(LIGHT["board"]), strict=True)
    return tuple(round(over * opacity + under * (1 - opacity)) for over, under in channels)


def _changes(earlier: Image.Image, frame: Image.Image) -> Image.Image:
    """A frame that is clear wherever it is the same as the one before."""
    old, new = (Image.frombytes("L", image.size, image.tobytes()) for image in (earlier, frame))
    same = ImageChops.difference(old, new).point([255] + [0] * 255)
    changes = frame.copy()
    changes.paste(_CLEAR, mask=same)
    return changes
