"""A game as the data that the page draws. `data.js` reads it.

Whatever recurs is listed once and then named by its place in the list. A stamp is recorded once
for all the ticks that it stays, so the page can show any tick without playing those before it.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import asdict
from typing import Any, TypeVar

from tickfold.core.frame import Caption
from tickfold.kit import shapes
from tickfold.kit.looks import PIECES
from tickfold.kit.shapes import Glyph, Polygon, Shape, Stamp
from tickfold.viewer.scenes import Scene, SceneReader
from tickfold.viewer.styler import Stamps
from tickfold.viewer.terminal import printable

MOST_SIZE = 10_000_000
"""About 300 MB of JSON, which a browser can still open. The unit is a stamp's stay, 30 bytes."""
_CAPTION, _SPRITE, _HANDLED = 4, 2, 0.5
"""The size of a distinct caption or sprite. And a charge for all that is in a scene, even if it
adds nothing to the page, so that making one takes a minute or two at most."""

_Key = TypeVar("_Key", bound=Hashable)
_Sprite = tuple[Glyph, float, str, str, str | None, tuple[str, str, str]]


class _Table(dict[_Key, int]):
    """Numbers its keys from 0 as they are first looked up."""

    def __missing__(self, key: _Key) -> int:
        return self.setdefault(key, len(self))


class _Stays:
    """For each layer, columns with a row for each stay of a stamp: ticks `first` to `gone` - 1."""

    def __init__(self) -> None:
        self.sprites: _Table[_Sprite] = _Table()
        self.layers: dict[int, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        self.count = 0
        self._showing: Stamps = {}
        self._since: dict[tuple[int, str], dict[Stamp, int]] = defaultdict(dict)

    def show(self, stamps: Stamps, time: int) -> None:
        for group in sorted({*stamps, *self._since}):
            if (new := stamps.get(group, ())) is not self._showing.get(group):
                since = self._since[group]
                self._since[group] = staying = {stamp: since.get(stamp, time) for stamp in new}
                self._end(group, [stay for stay in since.items() if stay[0] not in staying], time)
        self._showing = stamps

    def replace(self, replaced: Stamps, stamps: Stamps, time: int) -> None:
        """Change some stamps, at a cost that does not depend on how many others stay."""
        for group in sorted({*stamps, *replaced}):
            old, new, since = replaced.get(group, ()), stamps.get(group, ()), self._since[group]
            gone = [stamp for stamp in dict.fromkeys(old) if stamp in since and stamp not in new]
            self._end(group, [(stamp, since.pop(stamp)) for stamp in gone], time)
            since.update((stamp, time) for stamp in new if stamp not in old)
        self._showing = {}

    def sprite(self, stamp: Stamp) -> int:
        look = stamp.glyph, stamp.size, stamp.tint, stamp.label
        return self.sprites[*look, stamp.owner, stamp.words]

    def _end(self, group: tuple[int, str], stays: list[tuple[Stamp, int]], time: int) -> None:
        columns = self.layers[group[0]]
        self.count += len(stays)
        for stamp, first in stays:
            columns["sprite"].append(self.sprite(stamp))
            columns["x"].append(stamp.x)
            columns["y"].append(stamp.y)
            columns["until"].append(stamp.until or 0)
            columns["first"].append(first)
            columns["gone"].append(time)


def page_data(reader: SceneReader) -> dict[str, Any]:
    stays = _Stays()
    captions: _Table[Caption] = _Table()
    phrases: _Table[str] = _Table()
    ticks: list[dict[str, object]] = []
    handled = 0

    def is_full() -> bool:
        distinct = _CAPTION * len(captions) + _SPRITE * len(stays.sprites)
        return stays.count + distinct + _HANDLED * handled > MOST_SIZE

    for scene in reader.changing_scenes(is_full):
        handled += len(scene.captions) + sum(map(len, scene.stamps.values()))
        if scene.replaced is None:
            stays.show(scene.stamps, scene.time)
        else:
            stays.replace(scene.replaced, scene.stamps, scene.time)
        ticks.append(_tick(scene, captions, phrases))
    stays.show({}, scene.time + 1)
    legend = [
        {"sprite": stays.sprite(sample), "life": sample.until, "words": words}
        for sample, words in reader.styler.legend()
    ]
    glyphs: _Table[Glyph] = _Table()
    sprites = [
        (glyphs[glyph], size, tint, label, [phrases[word] for word in words], owner)
        for glyph, size, tint, label, owner, words in stays.sprites
    ]
    told = [_caption(caption, phrases) for caption in captions]
    return {
        "first": scene.time + 1 - len(ticks),
        "last": scene.time,
        "origin": reader.origin,
        "measure": printable(scene.measure[0]),
        "outcome": reader.outcome._asdict(),
        "emptyBoard": {**reader.empty_board._asdict(), "glyph": glyphs[reader.empty_board.glyph]},
        "glyphs": [_glyph(glyph) for glyph in glyphs],
        "sprites": sprites,
        "layers": [columns for _, columns in sorted(stays.layers.items()) if columns],
        "legend": legend,
        "captions": told,
        "phrases": ["\n".join(map(printable, phrase.split("\n"))) for phrase in phrases],
        "ticks": ticks,
        "style": {
            "label": shapes.LABEL,
            "life": shapes.LIFE,
            "edgeWidth": shapes.EDGE_WIDTH,
            "haloWidth": shapes.HALO_WIDTH,
            "letterWidth": shapes.LETTER_WIDTH,
            "baseline": shapes.BASELINE,
            "smallestText": shapes.SMALLEST_TEXT,
            "smallestPiece": shapes.SMALLEST_PIECE,
            "pieceLayer": PIECES,
        },
    }


def _tick(scene: Scene, captions: _Table[Caption], phrases: _Table[str]) -> dict[str, object]:
    return {
        "value": scene.measure[1],
        "captions": [captions[caption] for caption in scene.captions],
        "comments": [printable(comment) for comment in scene.comments],
        "notes": [phrases[note] for note in scene.notes],
    }


def _caption(caption: Caption, phrases: _Table[str]) -> tuple[object, ...]:
    at, weighed = caption.at and tuple(caption.at), [tuple(cell) for cell in caption.weighed]
    text, why = printable(caption.text), phrases[caption.reason]
    return text, caption.about, caption.notable, why, at, weighed


def _glyph(glyph: Glyph) -> dict[str, object]:
    drawn = [_shape(shape) for shape in glyph.shapes]
    return {
        "kind": printable(glyph.kind),
        "layer": glyph.layer,
        "least": glyph.least,
        "shapes": drawn,
    }


def _shape(shape: Shape) -> dict[str, object]:
    if isinstance(shape, Polygon):
        return {**asdict(shape), "points": [(round(x, 3), round(y, 3)) for x, y in shape.points]}
    return asdict(shape)
