"""GIF, PNG and SVG."""

import io
from collections import defaultdict
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

import tickfold
from tests.support import SHARK
from tests.viewer.games import MARKUP, strange_reader
from tickfold.games.logs import read_log
from tickfold.viewer.bitmap import draw_png
from tickfold.viewer.gif import draw_gif
from tickfold.viewer.layout import PictureLayout
from tickfold.viewer.scenes import SceneReader, TickRange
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
    scents, sharks = ["1", "2", "2", "2", "3", "2"], ["3", "3", "1", "3"]
    assert words[8:18] == scents + sharks  # After the numbers of four rows and four columns.
    assert {"Shark, tick 1", "sharks 2", "shark: number and facing"} < set(words)


def test_a_picture_shows_the_last_tick_and_why_it_is_the_last(draw):
    words = " ".join(texts(draw("snake", ".svg")))
    assert "Snake, tick 5" in words
    assert "The snake stops at (0, 2): an obstacle is ahead" in words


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


def test_a_picture_says_what_is_notable_in_its_tick(draw):
    assert "Shark 2 is evicted by shark 1 at (1, 2)." in texts(draw("shark", ".svg", "--tick", 1))
    ending = " ".join(texts(draw("crowd", ".svg")))
    assert all(f"Shark {n} is evicted by shark 1" in ending for n in (2, 3, 4))


def test_the_legend_promises_only_numbers_that_are_there(draw):
    usual, small, tiny = (
        texts(draw("shark", ".svg", "--tick", 3, "--cell", cell)) for cell in (80, 20, 10)
    )
    assert [word for word in small if word.isdigit()] == [word for word in usual if word.isdigit()]
    assert "scent: owner above, life below" in small
    assert "scent: numbers need a larger --cell" in tiny


def test_pets_keep_their_numbers_on_small_cells(draw):
    words = texts(draw("illegal", ".svg", "--cell", 13))
    assert {"6", "7", "8", "9"} < set(words)  # No human, row or column has these.


def test_a_gif_gives_each_shark_s_scents_their_own_colours(tmp_path):
    start = SHARK.generate(1, side=8, sharks=10, life=6)
    tickfold.write_log(log := tmp_path / "log", SHARK, start, tickfold.run(SHARK, start))
    reader = SceneReader(read_log(log), TickRange(0, 6))
    scenes = list(reader.scenes())
    layout, owners = PictureLayout(reader, scenes, 30), defaultdict(set)
    frames = ImageSequence.Iterator(opened(draw_gif(layout, scenes)))
    for scene, frame in zip(scenes, frames, strict=True):
        pixels = frame.convert("RGB")
        for stamp in layout.stamps(scene):
            # The upper right of a scent that no shark covers is bare.
            if stamp.glyph.kind == "scent" and len(stamp.glyph.shapes) > 1 and stamp.size == 30:
                owners[pixels.getpixel((stamp.x + 8, stamp.y - 9))].add(stamp.owner)
    assert len(owners) > 20
    assert all(len(names) == 1 for names in owners.values())


def test_kinds_never_seen_before_are_drawn_and_their_names_stay_text(logs):
    reader = strange_reader(logs["snake"], first=None)
    scenes = list(reader.scenes())
    layout = PictureLayout(reader, scenes, None)
    assert {"robot", "R", MARKUP, "<&", "coin", "$"} < set(texts(draw_svg(layout, scenes[0])))
    assert opened(draw_png(layout, scenes[0])).size == (layout.width, layout.height)
