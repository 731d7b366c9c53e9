"""GIF, PNG and SVG."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from tests.viewer.games import MARKUP, strange_reel
from tickfold.viewer.bitmap import draw_png
from tickfold.viewer.poster import Poster
from tickfold.viewer.svg import draw_svg


@pytest.fixture
def draw(cli, logs, tmp_path):
    def draw(name, suffix, *flags):
        path = tmp_path / f"picture{suffix}"
        assert cli("view", logs[name], "-o", path, *flags).status == 0
        return path.read_bytes()

    return draw


def opened(data):
    return Image.open(io.BytesIO(data))


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall("{*}text")]


def test_an_svg_shows_sharks_and_their_scents(draw):
    words = texts(draw("shark", ".svg", "--tick", 1))
    scents, sharks = ["1", "2", "2", "2", "3", "2"], ["3", "1"]
    assert words[8:16] == scents + sharks  # After the numbers of four rows and four columns.
    assert {"Shark, tick 1", "sharks 2", "shark: number and facing"} < set(words)


def test_a_picture_shows_the_last_tick_and_why_it_is_the_last(draw):
    words = " ".join(texts(draw("snake", ".svg")))
    assert "Snake, tick 5" in words
    assert "the snake stops at (0, 2): an obstacle is ahead" in words


@pytest.mark.parametrize("name", ["shark", "snake", "illegal", "territory", "cut", "bare"])
def test_png_and_svg_are_of_one_size(draw, name):
    image, svg = opened(draw(name, ".PNG")), ElementTree.fromstring(draw(name, ".svg"))
    assert image.format == "PNG"
    assert image.size == (int(svg.get("width")), int(svg.get("height")))
    assert len(image.getcolors(2**24)) > 50


@pytest.mark.parametrize(
    ("flags", "frames"),
    [
        ((), 6),
        (("--tick", 2), 1),
        (("--ticks", "1-3"), 3),
        (("--ticks", "4-"), 2),
        (("--every", 2), 4),
        (("--every", 5), 2),
        (("--ticks", "0-3", "--every", 2), 3),
    ],
)
def test_a_gif_has_a_frame_for_each_chosen_tick_and_the_last(draw, flags, frames):
    assert opened(draw("snake", ".gif", "--cell", 20, *flags)).n_frames == frames


def test_each_frame_of_a_gif_is_that_tick_s_picture(draw):
    gif = opened(draw("shark", ".gif", "--ticks", "0-4"))
    assert gif.info["loop"] == 0
    for tick, frame in enumerate(ImageSequence.Iterator(gif)):
        still = opened(draw("shark", ".png", "--tick", tick))
        board = 0, 0, still.width, 420  # The legends differ.
        difference = ImageChops.difference(frame.convert("RGB").crop(board), still.crop(board))
        assert max(ImageStat.Stat(difference).mean) < 4
        assert max(high for _, high in difference.getextrema()) < 64


def test_kinds_never_seen_before_are_drawn_and_their_names_stay_text(logs):
    reel = strange_reel(logs["snake"], first=None)
    scenes = list(reel.scenes())
    poster = Poster(reel, scenes, None)
    assert {"robot", "R", MARKUP, "<&", "coin", "$"} < set(texts(draw_svg(poster, scenes[0])))
    assert opened(draw_png(poster, scenes[0])).size == (poster.width, poster.height)
